"""Bringing a club's tournaments in step with its name, its organisers and whom it has removed."""

from uuid import UUID

from games.core.change import changing
from games.core.lock_order import Lock
from games.models import Club
from games.tournaments.actions import absences
from games.tournaments.actions.locking import lock_tournament, save_tournament


def follow_club(club_id: UUID) -> None:
    """The next of its stale tournaments."""
    with changing(in_background=True) as change:
        for club in change.lock_rows(Lock.CLUBS, Club.objects.all(), [club_id]):
            if club.tournaments_stale_from is None:
                return
            stale = club.tournaments.filter(id__gte=club.tournaments_stale_from).order_by("id")
            ids = list(stale.values_list("id", flat=True)[:2])
            if ids:
                tournament = lock_tournament(change, ids[0])
                if not absences.settle_absences(change, tournament):
                    absences.hand_over(change, tournament)
                save_tournament(change, tournament)
            club.tournaments_stale_from = ids[1] if len(ids) > 1 else None
            club.save(update_fields=["tournaments_stale_from"])
