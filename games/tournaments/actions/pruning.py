"""Forgetting tournaments that never started. One that did is kept, as its games are."""

from datetime import timedelta
from uuid import UUID

from games import limits
from games.core.change import changing
from games.db import database
from games.models import FeedEntry, Tournament
from games.tournaments.actions import withdrawals
from games.tournaments.actions.locking import lock_tournament, save_tournament
from games.tournaments.actions.telling import TOLD_AT_ONCE

KEEP_CANCELLED = timedelta(days=30)
BATCH = 200


def prune_tournaments() -> None:
    now = database.now()
    abandoned = Tournament.objects.filter(
        status=Tournament.Status.OPEN, starts_at=None, created_at__lt=now - limits.LATEST_START
    )
    for tournament_id in abandoned.values_list("id", flat=True)[:BATCH]:
        with changing(in_background=True) as change:
            tournament = lock_tournament(change, tournament_id)
            # It may have been started, or given a date, during the wait for the lock.
            if abandoned.filter(id=tournament_id).exists():
                withdrawals.cancel(change, tournament, Tournament.CancelReason.NO_ORGANISER)
                save_tournament(change, tournament)
    dead = Tournament.objects.filter(started_at=None, ended_at__lt=now - KEEP_CANCELLED)
    for tournament_id in dead.values_list("id", flat=True)[:BATCH]:
        while _forget_some(tournament_id):
            pass


def _forget_some(tournament_id: UUID) -> bool:
    """Its entrants a batch at a time, and then itself. False once it has gone."""
    with changing(in_background=True) as change:
        tournament = lock_tournament(change, tournament_id)
        batch = list(tournament.entrants.values_list("player", flat=True)[:TOLD_AT_ONCE])
        change.news.remove(batch or [tournament.organiser_id], FeedEntry.Type.TOURNAMENT, tournament_id, change.now)
        if batch:
            tournament.entrants.filter(player__in=batch).delete()
        else:
            tournament.delete()
    return bool(batch)
