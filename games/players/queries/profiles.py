"""Reading players."""

from uuid import UUID

from games.core.shapes.base import Json
from games.core.shapes.games import player_name_shape
from games.db import database
from games.models import AuditEntry, Block, Calendar, Player
from games.players.queries.devices import staff_recovery
from games.players.shapes import own_row_shape


def profile(player: Player) -> Json:
    blocked = player.blocks.order_by("blocked__name", "blocked_id").values_list("blocked_id", "blocked__name")
    return own_row_shape(player, database.now()) | {
        "blocked": [player_name_shape(player_id, name) for player_id, name in blocked],
        "has_recovery_code": player.codes.filter(kind="recovery").exists(),
        "has_email": player.channels.filter(kind="email", confirmed_at__isnull=False).exists(),
        "has_calendar": Calendar.objects.filter(player=player).exists(),
        "device_count": player.apps.count(),
        "staff_recovery": staff_recovery(player.id),
        "suspension": _suspension(player),
    }


def _suspension(player: Player) -> Json | None:
    if player.suspended_at is None:
        return None
    rulings = AuditEntry.objects.filter(player_id=player.id, action=AuditEntry.Action.SUSPEND).order_by("-id")
    return {"reason": rulings.values_list("reason", flat=True).first() or "", "at": player.suspended_at}


def is_blocked(player_id: UUID | None, *, by: UUID | None) -> bool:
    return bool(player_id and by) and Block.objects.filter(player=by, blocked=player_id).exists()


def living_player(player_id: UUID) -> Player | None:
    return Player.objects.filter(id=player_id, erased_at=None).first()


def is_erased(player_id: UUID) -> bool:
    return Player.objects.filter(id=player_id, erased_at__isnull=False).exists()
