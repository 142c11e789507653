"""How a tournament runs itself. Each step is one small transaction that decides afresh under the tournament's lock.

So a step that is cut off leaves nothing behind, and two workers only take turns.
"""

from datetime import datetime, timedelta
from uuid import UUID

from games.core.change import Change, changing
from games.db import database
from games.models import NewsItem, Player, Tournament
from games.tournaments.actions import absences, games, stages, tables, telling, withdrawals
from games.tournaments.actions.locking import lock_tournament, save_tournament
from games.tournaments.queries.due import disturbed_by


def take_step(tournament_id: UUID) -> None:
    with changing(in_background=True) as change:
        batch = games.lock_next_players(change, tournament_id)
        tournament = lock_tournament(change, tournament_id)
        before = (tournament.status, tournament.stage, tournament.round)
        if (
            absences.settle_absences(change, tournament)
            or _start_on_its_date(change, tournament)
            or tables.score_stale_group(tournament)
            or games.carry_out(change, tournament, batch)
        ):
            save_tournament(change, tournament, is_urgent=tournament.status != before[0])
        elif telling.tell_some(change, tournament):
            _look_again(tournament, change.now)
        elif stages.move_on(change, tournament):
            save_tournament(
                change, tournament, is_urgent=before != (tournament.status, tournament.stage, tournament.round)
            )
        else:
            _look_again(tournament, tournament.starts_at if tournament.status == Tournament.Status.OPEN else None)


def _look_again(tournament: Tournament, at: datetime | None) -> None:
    tournament.due_at = at
    tournament.save(update_fields=["due_at"])


def _start_on_its_date(change: Change, tournament: Tournament) -> bool:
    if tournament.status != Tournament.Status.OPEN or tournament.starts_at is None or tournament.starts_at > change.now:
        return False
    if stages.can_begin(tournament):
        begin_by_itself(change, tournament)
    else:
        why = Tournament.CancelReason.TOO_FEW_PLAYERS
        withdrawals.cancel(change, tournament, why)
        telling.tell_organiser(
            change, tournament, NewsItem.Kind.TOURNAMENT_CANCELLED, cancel_reason=why.value, reason=""
        )
    return True


def begin_by_itself(change: Change, tournament: Tournament) -> None:
    stages.begin(change, tournament)
    telling.tell_organiser(change, tournament, NewsItem.Kind.TOURNAMENT_STARTED, stage=1)


def postpone(tournament_id: UUID, delay: timedelta) -> None:
    Tournament.objects.filter(id=tournament_id).update(due_at=database.now() + delay)


def release_from_next(change: Change, player: Player) -> bool:
    """Take an erased player out of one tournament. False if none is left."""
    for tournament_id in disturbed_by(Player.objects.filter(id=player.id)):
        tournament = lock_tournament(change, tournament_id)
        absences.settle_absences(change, tournament)
        save_tournament(change, tournament, is_urgent=True)
        return True
    return False
