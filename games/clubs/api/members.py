"""A club's members, and their open challenges."""

from functools import partial
from uuid import UUID

from django.http import HttpResponse
from rest_framework.request import Request

from games import limits
from games.clubs.actions import members, organising
from games.clubs.api.clubs import ClubEndpoint
from games.clubs.queries.clubs import require_member
from games.clubs.queries.members import member_of, member_page, open_challenges, place_of, removed_page
from games.clubs.queries.ratings import ratings_of_member
from games.clubs.shapes.clubs import ROLES
from games.clubs.shapes.members import (
    MemberSerializer,
    RatedMemberSerializer,
    RemovedMemberSerializer,
    member_shape,
    removed_shape,
)
from games.core.expansions import games_that_fit
from games.core.shapes.base import page_of
from games.core.shapes.games import GameSerializer
from games.errors import ErrorCode
from games.rest import paging
from games.rest.endpoint import answer, no_content
from games.rest.fields import Choice, Input, String
from games.rest.routes import routes_of
from games.rest.schema.operations import operation
from games.rest.schema.tags import Tag


class MembersQuery(paging.PageQuery):
    q = String(
        limits.NAME_LENGTH,
        required=False,
        allow_blank=True,
        help_text="A part of a name, in any letter case, or a member's number after `#`.",
    )


class ChallengesQuery(paging.PageQuery):
    limit = paging.limit_field(50, 200)


class NewRole(Input):
    role = Choice(ROLES)


class MembersView(ClubEndpoint):
    @operation("listClubMembers", {200: page_of(MemberSerializer)}, query=MembersQuery)
    def get(self, request: Request, club_id: UUID) -> HttpResponse:
        """List the members: organisers first, and then in the order of joining."""
        query = self.query(MembersQuery)
        limit, after = query["limit"], query.get("cursor", 0)
        found = member_page(club_id, self.player.id, named=query.get("q", ""), after=after, limit=limit + 1)
        return paging.page(request, found, limit, show=lambda rows: list(map(member_shape, rows)), cursor_of=place_of)


class MemberView(ClubEndpoint):
    open_to_suspended = ("GET", "DELETE")  # They may leave.
    rate_limits = dict.fromkeys(("PATCH", "DELETE"), limits.MEMBER_CHANGES)

    @operation("getClubMember", {200: RatedMemberSerializer})
    def get(self, request: Request, club_id: UUID, player_id: UUID) -> HttpResponse:
        """Read a member, with their ratings."""
        require_member(club_id, self.player.id)
        return answer(member_shape(member_of(club_id, player_id)) | {"ratings": ratings_of_member(club_id, player_id)})

    @operation(
        "setClubRole",
        {200: MemberSerializer},
        body=NewRole,
        example={"role": "organiser"},
        refusals=[ErrorCode.NOT_AN_ORGANISER, ErrorCode.NOT_ALLOWED],
    )
    def patch(self, request: Request, club_id: UUID, player_id: UUID) -> HttpResponse:
        """Name an organiser, or make one a plain member. The last organiser cannot step down."""
        member = organising.set_role(player=self.player, club_id=club_id, member_id=player_id, **self.body(NewRole))
        return answer(member_shape(member))

    @operation("removeClubMember", {204: None}, refusals=[ErrorCode.NOT_AN_ORGANISER, ErrorCode.SUSPENDED])
    def delete(self, request: Request, club_id: UUID, player_id: UUID) -> HttpResponse:
        """Leave the club or, as an organiser, remove a member.

        Their waiting challenges in the club are called off. If the last organiser leaves, another member becomes one.
        A removed member cannot join again until `allowBackInClub`.
        """
        if player_id == self.player.id:
            members.leave_club(player=self.player, club_id=club_id)
        else:
            members.remove_member(player=self.player, club_id=club_id, member_id=player_id)
        return no_content()


class RemovedMembersView(ClubEndpoint):
    @operation(
        "listRemovedClubMembers",
        {200: page_of(RemovedMemberSerializer)},
        query=paging.PageQuery,
        refusals=[ErrorCode.NOT_AN_ORGANISER],
    )
    def get(self, request: Request, club_id: UUID) -> HttpResponse:
        """List those whom an organiser has removed."""
        query = self.query(paging.PageQuery)
        return paging.page(
            request,
            removed_page(club_id, self.player.id, after=query.get("cursor", 0), limit=query["limit"] + 1),
            query["limit"],
            show=lambda rows: list(map(removed_shape, rows)),
            cursor_of=lambda row: row.number,
        )


class RemovedMemberView(ClubEndpoint):
    rate_limits = {"DELETE": limits.MEMBER_CHANGES}

    @operation("allowBackInClub", {204: None}, refusals=[ErrorCode.NOT_AN_ORGANISER])
    def delete(self, request: Request, club_id: UUID, player_id: UUID) -> HttpResponse:
        """Let a removed member join again."""
        organising.allow_back(player=self.player, club_id=club_id, removed_id=player_id)
        return no_content()


class ChallengesView(ClubEndpoint):
    @operation("listClubChallenges", {200: page_of(GameSerializer)}, query=ChallengesQuery)
    def get(self, request: Request, club_id: UUID) -> HttpResponse:
        """List the open challenges, newest first. Take one with `acceptChallenge`.

        Mine are among them. Those of a player whom I block, or who blocks me, are not.
        """
        query, me = self.query(ChallengesQuery), self.player.id
        read = partial(open_challenges, club_id, me)
        return paging.by_place(request, query, read, show=lambda game_ids: games_that_fit(game_ids, me))


routes = routes_of(
    Tag.CLUBS,
    {
        "clubs/<uuid:club_id>/members": MembersView,
        "clubs/<uuid:club_id>/members/<uuid:player_id>": MemberView,
        "clubs/<uuid:club_id>/removed": RemovedMembersView,
        "clubs/<uuid:club_id>/removed/<uuid:player_id>": RemovedMemberView,
        "clubs/<uuid:club_id>/challenges": ChallengesView,
    },
)
