"""Reading channels: which kinds this server sends, and a player's own."""

from uuid import UUID

from django.conf import settings

from games.models import Channel
from games.shapes import Json

Kind = Channel.Kind


def enabled_kinds() -> dict[str, bool]:
    return {
        Kind.WEBPUSH.value: settings.WEBPUSH_ENABLED,
        Kind.FCM.value: bool(settings.FCM_CREDENTIALS_FILE),
        Kind.APNS.value: bool(settings.APNS_KEY_FILE),
        Kind.EMAIL.value: bool(settings.EMAIL_HOST),
        Kind.WEBHOOK.value: settings.WEBHOOKS_ENABLED,
    }


def channels_of(player_id: UUID, *, after: UUID | None, limit: int) -> list[Channel]:
    channels = Channel.objects.filter(player=player_id).order_by("id")
    return list((channels.filter(id__gt=after) if after else channels)[:limit])


def is_confirmed(player_id: UUID, address: str) -> bool:
    return Channel.objects.filter(
        player=player_id, kind=Kind.EMAIL, address=address, confirmed_at__isnull=False
    ).exists()


def channel_shape(channel: Channel) -> Json:
    return {
        "id": channel.id,
        "kind": channel.kind,
        "label": _label(channel),
        "confirmed": channel.confirmed_at is not None,
        "unsubscribed": channel.unsubscribed_at is not None,
        "device_id": channel.token_id,
        "created_at": channel.created_at,
        "last_sent_at": channel.last_sent_at,
        "last_error": channel.last_error or None,
    }


def _label(channel: Channel) -> str:
    """Enough to tell channels apart. A URL's path, or a whole device token, would let its reader send there."""
    if channel.kind == Kind.EMAIL:
        return channel.address
    return f"…{channel.address[-6:]}" if channel.kind in (Kind.FCM, Kind.APNS) else channel.receiver
