"""Why a game ended, with the plies that prove it. The proof is worked out afresh from the stored moves."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import UTC, tzinfo
from typing import NamedTuple
from uuid import UUID

from games.core.events import EventKind
from games.core.queries import history_at, visible_snapshot
from games.core.shapes.base import Json
from games.db.isolation import one_moment
from games.db.snapshot import Snapshot
from games.errors import ErrorCode, Refused
from games.models import Event, Game
from games.review.queries import evidence_texts
from games.review.queries.deadlines import Reckoning, reckoning
from games.review.queries.explaining import Explainer, last_event
from rules import referee
from rules.referee import Standing
from rules.values import Counter, Reason

# Endings that people or the clock bring about, and that no position can show.
OFF_THE_BOARD = frozenset(
    {Reason.RESIGNATION, Reason.AGREEMENT, Reason.TIMEOUT, Reason.ADJUDICATION, Reason.IMPORTED, Reason.FORFEIT}
)


class Count(NamedTuple):
    counter: Counter
    claimable: bool
    explanation: str


@dataclass(frozen=True)
class Evidence:
    explanation: str
    plies: Sequence[int]
    consistent: bool  # False if the stored ending is one that the moves should show, and do not.
    counts: Sequence[Count]
    clock: Reckoning | None


def evidence_for(game_id: UUID, player_id: UUID, language: str, zone: tzinfo = UTC) -> Json:
    with one_moment():
        game = visible_snapshot(game_id, player_id)
        if player_id not in game.row.member_ids:
            raise Refused(ErrorCode.NOT_A_PLAYER)
        events = list(Event.objects.filter(game=game.row).order_by("id"))
        row, found = game.row, evidence_of(game, events, language, zone)
    clock = found.clock
    return {
        "status": row.status,
        "termination": row.termination,
        "winner": row.winner,
        "abort_reason": row.abort_reason,
        "ruling": row.ruling,
        "ply": row.ply,
        "explanation": found.explanation,
        "plies": found.plies,
        "counters": [
            {"rule": each.rule, "count": each.count, "limit": each.limit, "plies": each.plies}
            | {"claimable": claimable, "explanation": explanation}
            for each, claimable, explanation in found.counts
        ],
        "clock": clock and clock._asdict() | {"additions": [each._asdict() for each in clock.additions]},
    }


def evidence_of(game: Snapshot, events: Sequence[Event], language: str = "en", zone: tzinfo = UTC) -> Evidence:
    row = game.row
    if game.history.earlier:
        game = _with_whole_history(game)
    ending = None if row.status in Game.OPEN else last_ending(events)
    clock = reckoning(row, events, ending, game.now)
    explainer = Explainer(game, events, ending, clock, dict(row.moves.values_list("ply", "notation")), language, zone)
    consistent = row.termination in (None, *OFF_THE_BOARD) or shows_ending(_final_standing(game), row)
    if consistent:
        sentences, plies = explainer.account()
    else:
        sentences, plies = [explainer.say(evidence_texts.UNPROVEN, termination=row.termination)], [row.ply]
    if clock:
        sentences.append(clock.say(language, zone))
    counts = [
        Count(
            each,
            row.status == Game.Status.ACTIVE and each.rule in game.standing.claimable,
            " ".join([explainer.count(each), *explainer.remarks(each)]),
        )
        for each in game.standing.counters
    ]
    return Evidence(" ".join(sentences), plies, consistent, counts, clock)


def _with_whole_history(game: Snapshot) -> Snapshot:
    history, _ = history_at(game.row, game.row.ply, reach=game.row.ply)
    return replace(game, history=history, judged=referee.assess(game.row.rules, history, search=False))


def last_ending(events: Sequence[Event]) -> Event | None:
    return last_event(events, EventKind.FINISHED, EventKind.ABORTED)


def shows_ending(standing: Standing, row: Game) -> bool:
    """Whether the rules give the stored result here, by themselves or on a claim."""
    claimed = row.winner is None and row.termination in standing.claimable
    return claimed or standing.outcome == (row.termination, row.winner)


def _final_standing(game: Snapshot) -> Standing:
    is_dead = game.row.termination == Reason.DEAD_POSITION
    return referee.assess(game.row.rules, game.history) if is_dead else game.standing
