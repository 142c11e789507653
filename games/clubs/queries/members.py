"""Reading a club's members, and the challenges that they have posted."""

import re
from uuid import UUID

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.db.models.functions import Coalesce

from games.clubs.queries.clubs import require_member, require_organiser
from games.clubs.queries.names import likeness
from games.db import database
from games.errors import ErrorCode, Refused
from games.models import Block, Game, Membership, Player, RemovedMember

# A place in the list is a number, with this added for those who come after the organisers.
AFTER_ORGANISERS = 2**32
MEMBER_NUMBER = re.compile("#[0-9]+")


def members_of(club_id: UUID) -> QuerySet[Membership]:
    """Organisers first, and then in the order of joining. An erasure takes a moment to reach each club."""
    living = Membership.objects.filter(club=club_id, player__erased_at=None)
    return living.select_related("player").order_by("-role", "number")


def place_of(member: Membership) -> int:
    return member.number + (0 if member.role == Membership.Role.ORGANISER else AFTER_ORGANISERS)


def members_after(club_id: UUID, place: int) -> QuerySet[Membership]:
    is_past_organisers, number = divmod(place, AFTER_ORGANISERS)
    plain, later = Q(role=Membership.Role.MEMBER), Q(number__gt=number)
    return members_of(club_id).filter(plain & later if is_past_organisers else plain | later)


def member_page(club_id: UUID, viewer_id: UUID, *, named: str, after: int, limit: int) -> list[Membership]:
    require_member(club_id, viewer_id)
    members = members_after(club_id, after)
    if named:
        members = members.filter(player__in=_called(club_id, named))
    return list(members[:limit])


def _called(club_id: UUID, text: str) -> list[UUID]:
    """Not by the database, whose idea of letter case depends on its host's locale."""
    members = members_of(club_id).values_list("player", "number", "player__name")
    if MEMBER_NUMBER.fullmatch(text):
        return [player_id for player_id, number, _ in members if text == f"#{number}"]
    wanted = likeness(text)
    return [player_id for player_id, _, name in members if wanted and wanted in likeness(name)]


def member_of(club_id: UUID, player_id: UUID) -> Membership:
    if member := members_of(club_id).filter(player=player_id).first():
        return member
    raise Refused(ErrorCode.NOT_FOUND)


def removed_page(club_id: UUID, viewer_id: UUID, *, after: int, limit: int) -> list[RemovedMember]:
    require_organiser(club_id, viewer_id)
    removed = RemovedMember.objects.filter(club=club_id, number__gt=after, player__erased_at=None)
    return list(removed.select_related("player").order_by("number")[:limit])


def open_challenges(club_id: UUID, viewer_id: UUID, *, skip: int, limit: int) -> list[UUID]:
    """Newest first: the viewer's own, and those that the viewer could take."""
    require_member(club_id, viewer_id)
    poster = OuterRef("poster")
    is_blocked = Exists(Block.objects.filter(Q(player=viewer_id, blocked=poster) | Q(player=poster, blocked=viewer_id)))
    can_play = Exists(Player.objects.filter(id=poster, suspended_at=None, erased_at=None))
    waiting = Game.objects.filter(
        club=club_id, status=Game.Status.WAITING, open_challenge=True, expires_at__gt=database.NOW
    )
    offered = waiting.annotate(poster=Coalesce("white", "black")).filter(can_play, ~is_blocked)
    return list(offered.order_by("-created_at", "id").values_list("id", flat=True)[skip : skip + limit])
