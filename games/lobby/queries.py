"""Invitations, and what a new game may start from."""

from uuid import UUID

from django.db.models import Q

from games.core.queries import history_at, invitation, visible_snapshot
from games.core.shapes.base import Json
from games.errors import invalid
from games.lobby.shapes import invitation_shape
from games.models import Game, Move
from rules.history import History
from rules.text import Text

OTHER_VARIANT = Text("That game's variant is {variant}.")
NO_SUCH_PLY = Text("That game's last ply is {ply}.")


def invitation_preview(code: str) -> Json:
    row = invitation(code)
    return invitation_shape(row, _first_fen(row))


def _first_fen(row: Game) -> str:
    """Where play began. Whoever kept an invitation must not watch a private game through it."""
    if row.ply == row.first_ply:
        return row.fen
    return Move.objects.filter(game=row, ply=row.first_ply).values_list("fen", flat=True).first() or row.initial_fen


def have_played(one: UUID, other: UUID) -> bool:
    return Game.objects.filter(Q(white=one, black=other) | Q(white=other, black=one)).exists()


def stored_start(
    game_id: UUID, viewer_id: UUID | None, *, variant: str | None, ply: int | None, ply_field: str
) -> tuple[Game, History, Move | None]:
    """A game that the viewer can see, with its history up to a ply, and the move that led there."""
    source = visible_snapshot(game_id, viewer_id).row
    if variant not in (None, source.variant):
        raise invalid("variant", OTHER_VARIANT, variant=source.variant)
    if ply is not None and ply > source.ply:
        raise invalid(ply_field, NO_SUCH_PLY, ply=source.ply)
    return source, *history_at(source, source.ply if ply is None else ply)
