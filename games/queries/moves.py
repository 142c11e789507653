"""Reading a game's stored moves."""

from collections.abc import Sequence

from games.models import Game, Move
from rules.history import History
from rules.values import DrawRules


def moves_of(row: Game, *, after: int, limit: int) -> list[Move]:
    return list(Move.objects.filter(game=row, ply__gt=after).order_by("ply")[:limit])


def history_at(row: Game, ply: int, moves: Sequence[Move] | None = None) -> tuple[History, Move | None]:
    """The game's history as it stood at a ply, and the move that led there. Pass `moves` if they are at hand."""
    if moves is None:
        moves = moves_of(row, after=0, limit=ply)
    restarts = {rule: at for rule, at in row.restarts.items() if at <= ply}
    traces = tuple(move.trace for move in moves)
    history = History(row.initial_fen, DrawRules(row.draw_rules), len(traces), traces, restarts, row.rules_revision)
    return history, moves[-1] if moves else None
