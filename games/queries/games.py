"""Reading games, always on behalf of a viewer."""

from collections.abc import Sequence
from uuid import UUID

from games.errors import Code, Refused
from games.models import Event, Game, Plan, Seat, sql
from games.models.snapshot import Snapshot
from rules.conditionals import Lines
from rules.values import Side


def visible_game(game_id: UUID, viewer_id: UUID | None) -> Game:
    row = Game.objects.filter(id=game_id).first()
    if row is None or not row.is_visible_to(viewer_id):
        raise Refused(Code.NOT_FOUND)
    return row


def visible_snapshot(game_id: UUID, viewer_id: UUID | None) -> Snapshot:
    for snapshot in snapshots([game_id]):
        if snapshot.row.is_visible_to(viewer_id):
            return snapshot
    raise Refused(Code.NOT_FOUND)


def snapshots(game_ids: Sequence[UUID]) -> list[Snapshot]:
    """For ids that the caller has already found to be the viewer's."""
    return [loaded.snapshot for loaded in sql.load_games(game_ids)]


def require_side(row: Game, player_id: UUID) -> Side:
    if side := row.side_of(player_id):
        return side
    raise Refused(Code.NOT_A_PLAYER if row.is_visible_to(player_id) else Code.NOT_FOUND)


def own_game(game_id: UUID, player_id: UUID) -> Game:
    """A game that the player plays in or imported."""
    row = visible_game(game_id, player_id)
    if player_id not in row.member_ids:
        raise Refused(Code.NOT_A_PLAYER)
    return row


def invitation(code: str) -> Game:
    row = Game.objects.filter(invite_code=code).first() if code.isascii() and code.isprintable() else None
    if row is None:
        raise Refused(Code.NOT_FOUND)
    return row


def my_games(
    player_id: UUID, *, before: int | None, limit: int, status: Sequence[str], variant: str | None, my_turn: bool | None
) -> list[tuple[int, UUID]]:
    """The stamps and ids of the player's games, last changed first."""
    seats = Seat.objects.filter(player_id=player_id).order_by("-stamp")
    if before is not None:
        seats = seats.filter(stamp__lt=before)
    if status:
        seats = seats.filter(status__in=status)
    if variant:
        seats = seats.filter(variant=variant)
    if my_turn is not None:
        # Naming the status lets the index of open games serve.
        seats = seats.filter(my_turn=True, status=Game.Status.ACTIVE) if my_turn else seats.filter(my_turn=False)
    return list(seats.values_list("stamp", "game_id")[:limit])


def timeline(row: Game, *, after: int, limit: int) -> list[Event]:
    return list(Event.objects.filter(game=row, id__gt=after).order_by("id")[:limit])


def my_lines(game_id: UUID, player_id: UUID) -> tuple[Game, Lines]:
    """A game and the player's lines from its position."""
    row = visible_game(game_id, player_id)
    # Read with its game, so that a move in between cannot leave the lines at another position.
    plan = Plan.objects.filter(game=row, side=require_side(row, player_id)).select_related("game").first()
    return (plan.game, plan.lines) if plan else (row, [])
