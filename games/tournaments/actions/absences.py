"""Players and organisers whom a tournament can no longer count on. The caller holds its lock, and saves it."""

from django.db.models import Exists, OuterRef, Q, QuerySet

from games.core.change import Change
from games.models import Entrant, FeedEntry, Membership, NewsItem, RemovedMember, Tournament
from games.tournaments.actions import withdrawals
from games.tournaments.actions.telling import tell

Kind = NewsItem.Kind

IS_ABSENT = Q(player__erased_at__isnull=False) | Q(player__suspended_at__isnull=False)


def settle_absences(change: Change, tournament: Tournament) -> bool:
    """Withdraw those who cannot play, and replace an organiser who is gone. False if there was nothing to do."""
    if tournament.status not in Tournament.LIVE:
        return False
    cannot_play = IS_ABSENT
    if tournament.club_id and tournament.status == Tournament.Status.OPEN:
        cannot_play |= Q(player__in=RemovedMember.objects.filter(club=tournament.club_id).values("player"))
    absent = list(tournament.entrants.filter(cannot_play, withdrawn_in=None).order_by("id"))
    for entrant in absent:
        withdrawals.withdraw(change, tournament, entrant)
        tell(change, tournament, entrant.player_id, Kind.TOURNAMENT_WITHDRAWN, reason="")
    return hand_over(change, tournament) or _do_without_organiser(change, tournament) or bool(absent)


def hand_over(change: Change, tournament: Tournament) -> bool:
    """A club's tournament stays with the club's organisers, even once it is over, since a ruling moves its ratings.

    Only a club has someone to take over: a rival must not come to rule on the games.
    """
    if tournament.club_id is None:
        return False
    former_id = tournament.organiser_id
    organisers = _able_members(tournament).filter(role=Membership.Role.ORGANISER)
    if organisers.filter(player=former_id).exists():
        return False
    plays = Exists(tournament.entrants.filter(player=OuterRef("player"), withdrawn_in=None))
    if (heir := organisers.select_related("player").order_by(plays, "number").first()) is None:
        return False
    tournament.organiser, tournament.organiser_lost_at = heir.player, None
    change.news.show([heir.player_id], FeedEntry.Type.TOURNAMENT, tournament.id)
    if not tournament.entrants.filter(player=former_id).exclude(withdrawn_in=Entrant.BEFORE_START).exists():
        change.news.remove([former_id], FeedEntry.Type.TOURNAMENT, tournament.id, change.now)
    if tournament.status in Tournament.LIVE:
        tell(change, tournament, heir.player_id, Kind.TOURNAMENT_HANDED_OVER)
    return True


def _do_without_organiser(change: Change, tournament: Tournament) -> bool:
    organiser = tournament.organiser
    gone_at = max(filter(None, (organiser.erased_at, organiser.suspended_at)), default=None)
    if gone_at is None or (tournament.organiser_lost_at and tournament.organiser_lost_at >= gone_at):
        return False
    tournament.organiser_lost_at = gone_at
    needs_starting = tournament.status == Tournament.Status.OPEN and tournament.starts_at is None
    # A club that has members is about to make one of them its organiser, who then takes over.
    if needs_starting and not (tournament.club_id and _able_members(tournament).exists()):
        withdrawals.cancel(change, tournament, Tournament.CancelReason.NO_ORGANISER)
    return True


def _able_members(tournament: Tournament) -> QuerySet[Membership]:
    return Membership.objects.filter(~IS_ABSENT, club=tournament.club_id)
