"""Replaying stored games from their first move, trusting nothing else that was stored about them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple
from uuid import UUID

from django.db.models import QuerySet

from games.core.events import EventKind
from games.core.queries import by_plies
from games.db.isolation import one_moment
from games.models import Event, Game, Move
from games.review.queries.evidence import OFF_THE_BOARD, last_ending, shows_ending
from games.review.queries.replay import Replay, differences
from rules import referee
from rules.errors import InvalidPosition
from rules.history import History
from rules.referee import Standing
from rules.registry import VARIANTS
from rules.values import Reason, Side

BATCH = 100


class Verified(NamedTuple):
    game_id: UUID
    plies: int
    faults: list[str]


def stored_games(game_ids: Sequence[UUID] = ()) -> QuerySet[Game]:
    return Game.objects.filter(id__in=game_ids) if game_ids else Game.objects.all()


def verify(games: QuerySet[Game]) -> Iterator[Verified]:
    """Safe beside a running server: each batch is read at one moment."""
    remaining = games = games.order_by("id")
    while True:
        with one_moment():
            rows = next(by_plies((row, row.ply) for row in remaining[:BATCH]), [])
            moves = defaultdict(list)
            for move in Move.objects.filter(game__in=rows).order_by("game_id", "ply"):
                moves[move.game_id].append(move)
            endings = Event.objects.filter(game__in=rows, kind__in=[EventKind.FINISHED, EventKind.ABORTED])
            last_endings = {event.game_id: event for event in endings.order_by("id")}
        if not rows:
            return
        for row in rows:
            yield Verified(row.id, len(moves[row.id]), faults_of(row, moves[row.id], last_endings.get(row.id)))
        remaining = games.filter(id__gt=rows[-1].id)


def faults_of_game(row: Game) -> list[str]:
    return faults_of(row, list(row.moves.order_by("ply")), last_ending(list(row.events.order_by("id"))))


def faults_of(row: Game, moves: Sequence[Move], ending: Event | None) -> list[str]:
    try:
        return list(_faults(row, moves, ending))
    except Exception as error:
        # A damaged row can hold anything, and must not hide the games after it.
        return [f"it cannot be replayed ({type(error).__name__}: {error})"]


def _faults(row: Game, moves: Sequence[Move], ending: Event | None) -> Iterator[str]:
    if row.variant not in VARIANTS:
        yield f"its variant, {row.variant!r}, is unknown"
        return
    try:
        replay = Replay(row)
    except InvalidPosition:
        yield f"its initial position, {row.initial_fen!r}, is impossible"
        return
    yield from replay.faults(moves)
    if not replay.reached_the_end:
        return
    history = replay.history
    standing = referee.assess(row.rules, history, search=row.termination == Reason.DEAD_POSITION)
    yield from differences(row, {"ply": len(moves), "fen": standing.fen, "turn": standing.turn.value})
    if fault := _result_fault(row, history, standing, ending) or _timeline_fault(row, ending):
        yield fault


def _result_fault(row: Game, history: History, standing: Standing, ending: Event | None) -> str | None:
    stored = f"it is stored as {_result(row)}"
    if row.termination not in (None, *OFF_THE_BOARD):
        return None if shows_ending(standing, row) else f"{stored}, but the rules say {_verdict(standing)}"
    if row.imported:
        return None
    if row.termination == Reason.ADJUDICATION or row.abort_reason == Game.AbortReason.ARBITER:
        return None if row.ruling else f"{stored}, but has no ruling"
    if standing.outcome:
        return f"{stored}, but the rules say {_verdict(standing)}"
    return None if _is_possible(row, history, ending) else f"{stored}, which the rules do not allow here"


def _is_possible(row: Game, history: History, ending: Event | None) -> bool:
    """Whether people or the clock could have brought about the stored result."""
    if row.abort_reason in (Game.AbortReason.WITHDRAWAL, Game.AbortReason.TOURNAMENT_CANCELLED):
        return row.tournament is not None
    if row.termination is None:
        return not (row.abort_reason and row.both_have_moved)
    if row.termination == Reason.FORFEIT:
        is_no_show = row.no_show_loses and not row.both_have_moved and row.winner == row.side_to_move.opponent
        has_left = (
            row.tournament is not None and row.winner is not None and not (ending and "deadline" in ending.details)
        )
        return is_no_show or has_left
    if row.termination == Reason.TIMEOUT:
        return row.winner == referee.on_flag(row.rules, history).winner
    if row.termination == Reason.RESIGNATION:
        resigners = [side for side in Side if ending is None or row.winner or ending.by == side]
        return any(row.winner == referee.on_resignation(row.rules, history, side).winner for side in resigners)
    return row.termination == Reason.AGREEMENT and row.winner is None


def _timeline_fault(row: Game, ending: Event | None) -> str | None:
    """Only the timeline knows who resigned."""
    if ending is None:
        return None
    if row.status in Game.OPEN:
        return None if row.ruling else f"it is stored as {row.status}, but its timeline says that it ended"
    said = tuple(ending.details.get(name) for name in ("termination", "winner", "reason"))
    if said == (row.termination, row.winner, row.abort_reason) and ending.ply == row.ply:
        return None
    told = ", ".join(filter(None, said))
    return f"it is stored as {_result(row)}, but its timeline says {told} at ply {ending.ply}"


def _result(row: Game) -> str:
    if row.termination:
        return f"{row.result} by {row.termination}"
    return f"aborted ({row.abort_reason})" if row.abort_reason else row.status


def _verdict(standing: Standing) -> str:
    if standing.outcome is None:
        return "that it goes on"
    reason, winner = standing.outcome
    return f"that {winner} won by {reason}" if winner else f"that it is drawn by {reason}"
