"""Reading games and their moves, on behalf of a viewer."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar
from uuid import UUID

from games.core.damage import note_damage, require_readable
from games.db.games import load_by_invitation, load_history, load_snapshots
from games.db.snapshot import Snapshot
from games.errors import Damaged, ErrorCode, Refused
from games.models import Game, Move, Tournament
from rules.history import REACH, History
from rules.values import Side

PLIES_AT_ONCE = 10_000

Key = TypeVar("Key")


def may_see(row: Game, viewer_id: UUID | None) -> bool:
    if row.is_visible_to(viewer_id):
        return True
    if row.tournament is None or viewer_id is None:
        return False
    return Tournament.objects.visible_to(viewer_id).filter(id=row.tournament["id"]).exists()


def visible_game(game_id: UUID, viewer_id: UUID | None) -> Game:
    row = Game.objects.filter(id=game_id).first()
    if row is None or not may_see(row, viewer_id):
        raise Refused(ErrorCode.NOT_FOUND)
    return row


def visible_snapshot(game_id: UUID, viewer_id: UUID | None) -> Snapshot:
    """Refuses a damaged game. `visible_game` does not, so it is for what needs no moves."""
    for snapshot in load_snapshots([game_id]):
        if may_see(snapshot.row, viewer_id):
            require_sound(snapshot)
            return snapshot
    raise Refused(ErrorCode.NOT_FOUND)


def snapshots(game_ids: Sequence[UUID]) -> list[Snapshot]:
    """For ids that the caller has already found to be the viewer's. Damaged games are among them, and are noted."""
    return with_damage_noted(load_snapshots(game_ids))


def with_damage_noted(games: list[Snapshot]) -> list[Snapshot]:
    newly_damaged = [game.row.id for game in games if not game.is_sound() and game.row.damaged_at is None]
    for game_id in newly_damaged:
        note_damage(game_id)
    return load_snapshots([game.row.id for game in games]) if newly_damaged else games


def require_sound(game: Snapshot) -> None:
    if not game.is_sound():
        raise Damaged(game.row.id)


def require_not_damaged(game: Snapshot) -> None:
    """As far as is known. Unlike `require_sound`, it does not have the rules read the position."""
    if game.is_damaged:
        raise Damaged(game.row.id)


def require_side(row: Game, player_id: UUID) -> Side:
    if side := row.side_of(player_id):
        return side
    raise Refused(ErrorCode.NOT_A_PLAYER if may_see(row, player_id) else ErrorCode.NOT_FOUND)


def own_game(game_id: UUID, player_id: UUID) -> Game:
    """A game that the player plays in or imported."""
    row = visible_game(game_id, player_id)
    if player_id not in row.member_ids:
        raise Refused(ErrorCode.NOT_A_PLAYER)
    return row


def invitation(code: str) -> Game:
    row = load_by_invitation(code) if code.isascii() and code.isprintable() else None
    if row is None:
        raise Refused(ErrorCode.NOT_FOUND)
    return row


def moves_of(row: Game, *, after: int, limit: int) -> list[Move]:
    return list(Move.objects.filter(game=row, ply__gt=after).order_by("ply")[:limit])


def history_at(row: Game, ply: int, *, reach: int = REACH) -> tuple[History, Move | None]:
    """The game's history as it stood at a ply, and the move that led there."""
    if (history := load_history(row, ply, reach=reach)) is None:
        raise Damaged(row.id)
    move = Move.objects.filter(game=row, ply=ply).first()
    require_readable(row, move)
    return history, move


def by_plies(games: Iterable[tuple[Key, int]], most_games: int = 200) -> Iterator[list[Key]]:
    """Groups games, each given with its length, so that a group's moves can be held in memory together."""
    group: list[Key] = []
    plies = 0
    for game, length in games:
        if group and (plies + length > PLIES_AT_ONCE or len(group) == most_games):
            yield group
            group, plies = [], 0
        group.append(game)
        plies += length
    if group:
        yield group
