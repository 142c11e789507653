"""The worker's part in play: whatever the passing of time does to games."""

import logging
from datetime import timedelta
from uuid import UUID

from django import db

from games.core.jobs import Job
from games.db.obstacles import held_games
from games.db.waits import is_lock_timeout
from games.play.actions import clocks
from games.play.queries import due
from games.players.actions import vacations

BATCH = 25
BATCHES_PER_JOB = 200

logger = logging.getLogger(__name__)


def attend_clocks() -> None:
    """End overdue games and invitations, remind, begin and end vacations, and credit outages."""
    for player_id in due.players_off_or_back(BATCH * BATCHES_PER_JOB):
        try:
            vacations.note_departure_or_return(player_id)
        except db.OperationalError as error:
            if not is_lock_timeout(error):
                raise
    # Locked games are left till last: waiting for one would keep its batch locked, and later games unattended.
    passed_over: set[UUID] = set()
    for _ in range(BATCHES_PER_JOB):
        game_ids = [each for each in due.games_due(BATCH + len(passed_over)) if each not in passed_over][:BATCH]
        if not game_ids:
            break
        passed_over |= _attend_unless_held(game_ids)
    refused = due.games_refused(BATCH * BATCHES_PER_JOB)
    for start in range(0, len(refused), BATCH):
        _attend_unless_held(refused[start : start + BATCH])
        clocks.forget_refusals(refused[start : start + BATCH])
    # Most were held only for a move, or by another worker, which has dealt with them.
    for game_id in passed_over.intersection(due.games_due(len(passed_over)) if passed_over else ()):
        # After one wait in vain, the rest are for the next run.
        if _attend([game_id]):
            return


def _attend_unless_held(game_ids: list[UUID]) -> set[UUID]:
    held = held_games(game_ids)
    return held.union(_attend([each for each in game_ids if each not in held]))


def _attend(game_ids: list[UUID]) -> list[UUID]:
    """Returns the games that had to wait too long for a lock."""
    try:
        clocks.attend(game_ids)
    except Exception as error:
        if isinstance(error, db.OperationalError | db.InterfaceError) and not is_lock_timeout(error):
            raise
        if len(game_ids) > 1:
            return [left for game_id in game_ids for left in _attend([game_id])]
        if is_lock_timeout(error):
            return game_ids
        logger.exception("Game %s could not be attended to, and is put off.", game_ids[0])
        clocks.postpone(game_ids[0], timedelta(minutes=10))
    return []


JOBS = [Job("attend_clocks", attend_clocks, waiting=due.waiting)]
