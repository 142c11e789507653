"""What every change to a club goes through. It is here that a club keeps an organiser."""

import secrets
from datetime import timedelta
from uuid import UUID

from django.db.models import Count, Exists, OuterRef, QuerySet

from games.clubs.queries.members import members_of
from games.clubs.queries.names import namesakes
from games.core.broadcasts import broadcast
from games.core.change import Change, changing
from games.core.lock_order import Lock
from games.errors import ErrorCode, Refused
from games.models import Club, ClubCheck, Device, Membership, Notice, Rating, Tournament

# The larger a club, the more often it changes and the more each broadcast costs, so the longer one waits.
DELAY_PER_MEMBER = timedelta(milliseconds=30)
SEEN_LATELY = timedelta(days=30)


def lock_club(change: Change, club_id: UUID) -> Club:
    for club in change.lock_rows(Lock.CLUBS, Club.objects.all(), [club_id]):
        return club
    raise Refused(ErrorCode.NOT_FOUND)


def new_code() -> str:
    return secrets.token_urlsafe(12)


def save_club(change: Change, club: Club, *, is_urgent: bool = False) -> None:
    """Work out afresh all that follows from its members, and tell them."""
    members = list(members_of(club.id).values_list("player", "number", "player__name"))
    club.member_count, club.namesakes = len(members), namesakes(members)
    if members:
        club.invite_code = club.invite_code or new_code()
        _keep_an_organiser(change, club)
        if organisers := list(able_organisers(club).values_list("player", flat=True)):
            mark_tournaments_stale(club, club.tournaments.exclude(organiser__in=organisers))
    else:
        club.invite_code, club.listed = None, False
    club.version += 1
    club.save()
    broadcast(change, club.id, within=timedelta() if is_urgent else club.member_count * DELAY_PER_MEMBER)


def mark_tournaments_stale(club: Club, tournaments: QuerySet[Tournament]) -> None:
    """The caller saves the club, and the worker then brings them in step with it."""
    if first := tournaments.order_by("id").values_list("id", flat=True).first():
        club.tournaments_stale_from = min(first, club.tournaments_stale_from or first)


def give_role(change: Change, club: Club, member: Membership, role: Membership.Role, *, tell: bool = True) -> None:
    """The caller saves the club."""
    member.role = role
    member.save(update_fields=["role"])
    change.news.refresh([member.player_id], club.id)
    if tell:
        tell_member(change, club, member.player_id, f"made_{role}")


def tell_member(change: Change, club: Club, player_id: UUID, action: str) -> None:
    change.notify(player_id, Notice.Kind.CLUB, action=action, club={"id": str(club.id), "name": club.name})


def able_organisers(club: Club) -> QuerySet[Membership]:
    return members_of(club.id).filter(role=Membership.Role.ORGANISER, player__suspended_at=None)


def _keep_an_organiser(change: Change, club: Club) -> None:
    """The heir is the member of longest standing, among those seen lately if there are any."""
    if able_organisers(club).exists():
        return
    apps = Device.objects.filter(kind=Device.Kind.APP)
    was_seen = Exists(apps.filter(player=OuterRef("player"), last_seen_at__gt=change.now - SEEN_LATELY))
    in_line = members_of(club.id).annotate(was_seen=was_seen).order_by("-was_seen", "number")
    # If all are suspended, one of them holds the office until somebody can use it.
    heir = in_line.filter(player__suspended_at=None).first() or members_of(club.id).first()
    if heir and heir.role != Membership.Role.ORGANISER:
        give_role(change, club, heir, Membership.Role.ORGANISER)


def answer_checks(club_id: UUID) -> None:
    """Bring the club up to date for the features that left a `ClubCheck`, since they could not lock it."""
    with changing(in_background=True) as change:
        for club in change.lock_rows(Lock.CLUBS, Club.objects.all(), [club_id]):
            # First, so that whatever is committed after the club has been read keeps its row.
            ClubCheck.objects.filter(club=club).delete()
            played = Rating.objects.filter(rating_list__club=club).values("rating_list__variant")
            by_players = played.annotate(players=Count("*")).order_by("-players", "rating_list__variant")
            club.rated_variants = [each["rating_list__variant"] for each in by_players]
            save_club(change, club)
