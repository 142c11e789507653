"""The engine's part of a game's review page: what it found, and its graph."""

from typing import Any

from django.conf import settings

from games.engines.programs import BUILT_IN_NAME, program_for, programs_for
from games.models import Analysis, Game
from games.review.judging import Evaluation, Review
from games.review.queries.analysis import can_be_analysed, is_whole
from rules.registry import VARIANTS


def engine_card(row: Game, stored: Analysis | None, engine: Review | None) -> dict[str, Any]:
    if row.variant not in VARIANTS or not can_be_analysed(row):
        return {}
    last_ply = engine and engine.first_ply + len(engine.evaluations) - 1
    return {
        "can_be_analysed": True,
        "is_switched_on": settings.COMPUTER,
        "could_have_stockfish": bool(programs_for(row.rules)) and not program_for(row.rules),
        "is_built_in": stored and stored.engine == BUILT_IN_NAME,
        "stops_at": last_ply if last_ply != row.ply else None,
        "ran_out_of_time": stored and engine and not is_whole(stored, row),
        "graph": engine and _graph(row, engine),
    }


def score_text(row: Game, evaluation: Evaluation) -> str:
    if evaluation.mate is None:
        return f"{evaluation.score / 100:+.2f}"
    winner = "White" if evaluation.score > 0 else "Black"
    verb = "wins" if row.rules.uci_options is None else "mates"
    return f"{winner} {verb}" + (f" in {abs(evaluation.mate)}" if evaluation.mate else "")


def _graph(row: Game, engine: Review) -> dict[str, Any]:
    """In percent of the graph's width and height. White's share rises from the bottom."""
    step = 100 / max(len(engine.evaluations) - 1, 1)
    points = [
        (round(ply * step, 2), round(100 - 100 * each.white_share, 2)) for ply, each in enumerate(engine.evaluations)
    ]
    return {
        "outline": " ".join(f"{x},{y}" for x, y in points),
        "step": round(step, 3),
        "columns": [
            (ply, round(x - step / 2, 2), score_text(row, each))
            for ply, ((x, _), each) in enumerate(zip(points, engine.evaluations, strict=True), engine.first_ply)
        ],
        "slips": [(each.slip, *points[each.move.ply - engine.first_ply]) for each in engine.judgements if each.slip],
    }
