"""The worker's jobs. Each may run twice, or be cut short, without harm."""

import logging
from datetime import timedelta
from uuid import UUID

from django import db
from django.conf import settings
from procrastinate import PsycopgConnector
from procrastinate.contrib.django import DjangoApp

from games.actions import clocks, pruning, vacations
from games.queries import due
from games.worker import deliveries

BATCH = 25
BATCHES_PER_JOB = 200

logger = logging.getLogger(__name__)

# The direct connection, since LISTEN hears nothing through a pooler.
app = DjangoApp(connector=PsycopgConnector(kwargs=settings.DIRECT_DATABASE, min_size=1, max_size=2, timeout=5))


def clocks_are_due() -> bool:
    return bool(due.games_due(1) or due.players_back(1))


@app.task(name="attend_clocks", queueing_lock="attend_clocks")
def attend_clocks() -> None:
    """End overdue games and invitations, remind, end vacations and credit outages."""
    for player_id in due.players_back(BATCH * BATCHES_PER_JOB):
        vacations.note_return(player_id)
    for _ in range(BATCHES_PER_JOB):
        if not (game_ids := due.games_due(BATCH)):
            return
        _attend(game_ids)


def _attend(game_ids: list[UUID]) -> None:
    try:
        clocks.attend(game_ids)
    except (db.OperationalError, db.InterfaceError):
        raise
    except Exception:
        if len(game_ids) > 1:
            for game_id in game_ids:
                _attend([game_id])
        else:
            logger.exception("Game %s could not be attended to, and is put off.", game_ids[0])
            clocks.postpone(game_ids[0], timedelta(minutes=10))


@app.periodic(cron="17 * * * *")
@app.task(name="prune", queueing_lock="prune")
def prune(timestamp: int = 0) -> None:
    pruning.forget_requests()
    pruning.forget_removals()
    pruning.forget_invitations()
    deliveries.prune()


@app.periodic(cron="43 3 * * *")
@app.task(name="prune_guests", queueing_lock="prune_guests")
def prune_guests(timestamp: int = 0) -> None:
    pruning.forget_guests()
