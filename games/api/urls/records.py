from django.urls import path

from games.api import imports, records

routes = [
    path("games/<uuid:game_id>/record", records.RecordView.as_view()),
    path("games/<uuid:game_id>/board.svg", records.SvgView.as_view()),
    path("games/<uuid:game_id>/board.png", records.PngView.as_view()),
    path("invites/<str:code>/board.png", records.InvitationPictureView.as_view()),
    path("me/records", records.CollectionView.as_view()),
    path("imports", imports.ImportsView.as_view()),
]
