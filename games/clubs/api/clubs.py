"""Making, finding and joining clubs."""

from functools import partial
from uuid import UUID

from django.http import HttpResponse
from rest_framework.request import Request

from games import limits
from games.clubs.actions import members, organising
from games.clubs.queries.clubs import club_preview, clubs_for, listed_clubs, visible_club
from games.clubs.shapes.clubs import ClubPreviewSerializer, ClubSerializer
from games.core.shapes.base import page_of
from games.errors import ErrorCode
from games.rest import paging
from games.rest.endpoint import Access, Endpoint, answer
from games.rest.fields import Input, Name
from games.rest.handling import Handling, Lane
from games.rest.routes import routes_of
from games.rest.schema.operations import operation
from games.rest.schema.tags import Tag

JOIN_REFUSALS = [ErrorCode.NOT_ALLOWED, ErrorCode.LIMIT_REACHED]


class ClubInput(Input):
    name = Name(limits.CLUB_NAME_LENGTH)


class ClubsQuery(paging.PageQuery):
    limit = paging.limit_field(100, 100)


class ClubEndpoint(Endpoint):
    handling = Handling(Lane.PAGES)  # A change to a club reads all its members.

    def club_answer(self, club_id: UUID, status: int = 200) -> HttpResponse:
        return answer(visible_club(club_id, self.player.id), status)


class ClubsView(ClubEndpoint):
    rate_limits = {"POST": limits.NEW_CLUBS}

    @operation("listClubs", {200: page_of(ClubSerializer)}, query=ClubsQuery)
    def get(self, request: Request) -> HttpResponse:
        """List my clubs, and then those that the host has listed."""
        return paging.by_place(request, self.query(ClubsQuery), partial(clubs_for, self.player.id))

    @operation(
        "createClub",
        {201: ClubSerializer},
        body=ClubInput,
        example={"name": "Caissa"},
        refusals=[ErrorCode.LIMIT_REACHED],
    )
    def post(self, request: Request) -> HttpResponse:
        """Make a club, with me as its organiser."""
        return self.club_answer(organising.create_club(player=self.player, **self.body(ClubInput)).id, 201)


class ListedClubsView(ClubEndpoint):
    access = {"GET": Access.ANYONE}

    @operation("listListedClubs", {200: page_of(ClubSerializer)}, query=ClubsQuery)
    def get(self, request: Request) -> HttpResponse:
        """List the clubs that the host has listed, as someone who is in none of them sees them."""
        return paging.by_place(request, self.query(ClubsQuery), listed_clubs)


class ClubView(ClubEndpoint):
    rate_limits = {"PATCH": limits.CLUB_CHANGES}

    @operation("getClub", {200: ClubSerializer})
    def get(self, request: Request, club_id: UUID) -> HttpResponse:
        """Read one of my clubs, or a listed one."""
        return self.club_answer(club_id)

    @operation(
        "renameClub",
        {200: ClubSerializer},
        body=ClubInput,
        example={"name": "Caissa Lviv"},
        refusals=[ErrorCode.NOT_AN_ORGANISER],
    )
    def patch(self, request: Request, club_id: UUID) -> HttpResponse:
        """Rename a club that I organise."""
        organising.rename_club(player=self.player, club_id=club_id, **self.body(ClubInput))
        return self.club_answer(club_id)


class LinkView(ClubEndpoint):
    rate_limits = {"POST": limits.CLUB_CHANGES}

    @operation("replaceClubInvite", {200: ClubSerializer}, refusals=[ErrorCode.NOT_AN_ORGANISER])
    def post(self, request: Request, club_id: UUID) -> HttpResponse:
        """Replace the club's link. The old one stops working, and its members stay."""
        self.body(Input)
        organising.replace_link(player=self.player, club_id=club_id)
        return self.club_answer(club_id)


class JoinView(ClubEndpoint):
    rate_limits = {"POST": limits.CLUB_JOINS}

    @operation("joinClub", {200: ClubSerializer}, refusals=JOIN_REFUSALS)
    def post(self, request: Request, club_id: UUID) -> HttpResponse:
        """Join a listed club. Joining again changes nothing."""
        self.body(Input)
        return self.club_answer(members.join_listed(player=self.player, club_id=club_id).id)


class PreviewView(ClubEndpoint):
    access = {"GET": Access.ANYONE}

    @operation("getClubInvite", {200: ClubPreviewSerializer})
    def get(self, request: Request, code: str) -> HttpResponse:
        """Read a club's invitation. This joins nothing."""
        return answer(club_preview(code, self.viewer_id))


class AcceptView(ClubEndpoint):
    rate_limits = {"POST": limits.CLUB_JOINS}

    @operation("acceptClubInvite", {200: ClubSerializer}, refusals=JOIN_REFUSALS)
    def post(self, request: Request, code: str) -> HttpResponse:
        """Join a club by its link. Joining again changes nothing."""
        self.body(Input)
        return self.club_answer(members.join_by_link(player=self.player, code=code).id)


routes = routes_of(
    Tag.CLUBS,
    {
        "clubs": ClubsView,
        "clubs/<uuid:club_id>": ClubView,
        "clubs/<uuid:club_id>/invite": LinkView,
        "clubs/<uuid:club_id>/join": JoinView,
        "listed-clubs": ListedClubsView,
        "club-invites/<str:code>": PreviewView,
        "club-invites/<str:code>/accept": AcceptView,
    },
)
