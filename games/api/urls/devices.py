from django.urls import path

from games.api import app_links, channels, devices, export

routes = [
    path("tokens", devices.TokensView.as_view()),
    path("me/tokens", devices.DevicesView.as_view()),
    path("me/tokens/<uuid:token_id>", devices.DeviceView.as_view()),
    path("me/link-codes", devices.LinkCodesView.as_view()),
    path("me/recovery-code", devices.RecoveryCodeView.as_view()),
    path("me/staff-recovery", devices.StaffRecoveryView.as_view()),
    path("me/export", export.ExportView.as_view()),
    path("channels", channels.OfferedChannelsView.as_view()),
    path("me/channels", channels.ChannelsView.as_view()),
    path("me/channels/<uuid:channel_id>", channels.ChannelView.as_view()),
    path("me/channels/<uuid:channel_id>/test", channels.ChannelTestView.as_view()),
    path("email/sign-in", channels.EmailSignInView.as_view()),
    path("email/confirm", channels.ConfirmView.as_view()),
    path("email/unsubscribe", channels.UnsubscribeView.as_view()),
    path("email/unsubscribe/<str:code>", channels.OneClickUnsubscribeView.as_view()),
]

site_routes = [
    path(".well-known/apple-app-site-association", app_links.apple),
    path(".well-known/assetlinks.json", app_links.android),
]
