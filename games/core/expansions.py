"""Games as a list shows them: how many fit on a page, and what `?expand=` adds so that they can be played offline."""

from collections.abc import Sequence
from typing import NamedTuple
from uuid import UUID

from games import limits
from games.core.queries import with_damage_noted
from games.core.shapes.base import Json, Shown
from games.core.shapes.games import game_shape
from games.core.shapes.moves import legal_move_shapes, move_shape
from games.db.games import load_snapshots
from games.db.snapshot import Snapshot
from games.models import Game, Move
from rules import referee

LEGAL_MOVE_WEIGHT = 3  # It must be played and written, where a stored move is only read.


class Expansion(NamedTuple):
    legal_moves: bool = False
    moves: bool = False


NO_EXPANSION = Expansion()


def games_that_fit(game_ids: Sequence[UUID], viewer_id: UUID | None, expansion: Expansion = NO_EXPANSION) -> Shown:
    """For ids that the caller has already found the viewer may see. Games past the page's end are never judged."""
    games = load_snapshots(game_ids)
    fitting = _as_many_as_fit(games, expansion)
    used = game_ids.index(fitting[-1].row.id) + 1 if len(fitting) < len(games) else len(game_ids)
    return Shown(expanded_shapes(with_damage_noted(fitting), viewer_id, expansion), used)


def _as_many_as_fit(games: list[Snapshot], expansion: Expansion) -> list[Snapshot]:
    """A page ends with the game that fills it: with moves, with an import's tags, or with the search for captures."""
    moves = tag_characters = effort = 0
    for count, game in enumerate(games, 1):
        tag_characters += sum(map(len, (game.row.tags or {}).values()))
        if game.is_sound():
            effort += referee.effort(game.row.rules, game.row.fen)
        if expansion.moves:
            moves += min(game.row.ply, limits.MOVES_PER_PAGE)
        if expansion.legal_moves and _is_in_play(game):
            moves += LEGAL_MOVE_WEIGHT * len(game.standing.legal_moves)
        if (
            moves >= limits.EXPANDED_MOVES_PER_PAGE
            or tag_characters >= limits.TAG_CHARACTERS_PER_PAGE
            or effort >= limits.CAPTURE_EFFORT_PER_PAGE
        ):
            return games[:count]
    return games


def expanded_shapes(games: Sequence[Snapshot], viewer_id: UUID | None, expansion: Expansion) -> list[Json]:
    shapes = [game_shape(game, viewer_id) for game in games]
    if expansion.legal_moves:
        for shown, game in zip(shapes, games, strict=True):
            plies = referee.options(game.row.rules, game.row.fen) if _is_in_play(game) else []
            shown["legal_move_details"] = legal_move_shapes(plies)
    if expansion.moves:
        moves = _first_moves([game.row for game in games if not game.is_damaged])
        for shown, game in zip(shapes, games, strict=True):
            shown["moves"] = moves.get(game.row.id, [])
    return shapes


def _is_in_play(game: Snapshot) -> bool:
    return game.row.status == Game.Status.ACTIVE and game.is_sound()


def _first_moves(games: Sequence[Game]) -> dict[UUID, list[Json]]:
    """Each list has no gap, and none runs past its game's `ply`, though a move may have been played since."""
    rows = {row.id: row for row in games}
    shown: dict[UUID, list[Json]] = {game_id: [] for game_id in rows}
    for move in Move.objects.filter(game__in=rows, ply__lte=limits.MOVES_PER_PAGE).order_by("game", "ply"):
        row, earlier = rows[move.game_id], shown[move.game_id]
        if move.ply == len(earlier) + 1 <= row.ply:
            earlier.append(move_shape(move, row))
    return shown
