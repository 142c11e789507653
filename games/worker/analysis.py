"""The worker's jobs for the admin: engine review, and the front page's figures."""

from collections.abc import Callable
from typing import Any

from django.conf import settings

from games.actions import analysis, figures
from games.models import Game
from games.queries.analysis import analyses_due, engine_path
from games.queries.figures import first_day_due
from games.queries.moves import moves_of
from games.worker.tasks import app


# The lock allows one engine at a time, so that clocks always have a free thread and moves a free core.
@app.task(name="analyse_game", queueing_lock="analyse_game", lock="engine")
def analyse_game() -> None:
    from games.worker import engine

    wanted = analysis.take_next()
    if wanted is None or (row := Game.objects.filter(id=wanted.game_id).first()) is None:
        return
    if (path := engine_path()) is None:
        analysis.fail(wanted, "Stockfish is not installed where the worker runs.")
        return
    fens = [row.initial_fen, *(move.fen for move in moves_of(row, after=0, limit=row.ply))]
    try:
        analysis.store(wanted, *engine.evaluate(path, row.rules.uci_options or {}, fens, settings.ANALYSIS_SECONDS))
    except engine.EngineFailed as error:
        analysis.fail(wanted, str(error))


@app.task(name="count_play", queueing_lock="count_play", lock="count_play")
def count_play() -> None:
    figures.recount()


CHORES: list[tuple[Any, Callable[[], bool]]] = [
    (analyse_game, lambda: analyses_due().exists()),
    (count_play, lambda: first_day_due() is not None),
]
