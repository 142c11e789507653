"""Reading players."""

import hashlib
from uuid import UUID

from django.db.models import Q

from games import shapes
from games.models import Block, Game, Player, sql
from games.queries.devices import staff_recovery

Bearer = sql.Bearer
now = sql.now


def token_digest(token: str) -> bytes:
    # A token is 256 random bits, so a fast hash is enough.
    return hashlib.sha256(token.encode(errors="replace")).digest()


def bearer_of(authorization: str) -> Bearer | None:
    """Whom an Authorization header signs in."""
    scheme, _, token = authorization.strip().partition(" ")
    return sql.bearer(token_digest(token.strip())) if scheme.lower() == "bearer" else None


def profile(player: Player) -> shapes.Json:
    blocked = player.blocks.order_by("blocked__name", "blocked_id").values_list("blocked_id", "blocked__name")
    return shapes.me(
        player,
        sql.now(),
        dict(blocked),
        has_recovery_code=player.codes.filter(kind="recovery").exists(),
        has_email=player.channels.filter(kind="email", confirmed_at__isnull=False).exists(),
    ) | {"staff_recovery": staff_recovery(player.id)}


def is_blocked(player_id: UUID | None, *, by: UUID | None) -> bool:
    return bool(player_id and by) and Block.objects.filter(player=by, blocked=player_id).exists()


def have_played(one: UUID, other: UUID) -> bool:
    return Game.objects.filter(Q(white=one, black=other) | Q(white=other, black=one)).exists()


def past_opponents(player_id: UUID, *, after: UUID | None, limit: int) -> list[Player]:
    """Those who block the player are listed too: leaving them out would give the block away."""
    as_black = Game.objects.filter(white=player_id, black__isnull=False).values("black")
    as_white = Game.objects.filter(black=player_id, white__isnull=False).values("white")
    opponents = Player.objects.filter(id__in=as_black.union(as_white), erased_at=None).order_by("id")
    return list((opponents.filter(id__gt=after) if after else opponents)[:limit])
