"""Creating, joining, listing and reading games."""

from typing import Any
from uuid import UUID

from django.http import HttpResponse
from rest_framework.request import Request

from games import limits
from games.core.expansions import NO_EXPANSION, games_that_fit
from games.core.queries import visible_snapshot
from games.core.shapes.base import page_of
from games.core.shapes.games import GameSerializer
from games.core.terms import Terms
from games.db.history import find_games
from games.errors import ErrorCode
from games.history.api.filters import GameFilters, filters_of
from games.lobby.actions import creation, seating
from games.lobby.api.input import NewGame
from games.lobby.queries import invitation_preview
from games.lobby.shapes import InvitationSerializer
from games.records.api.deleting import DeletesImports
from games.rest import paging
from games.rest.buttons import button
from games.rest.endpoint import Access, Endpoint, answer, without_body
from games.rest.game_input import ExpandQuery, TurnInput
from games.rest.handling import Handling, Lane
from games.rest.routes import routes_of
from games.rest.schema.operations import operation
from games.rest.schema.tags import Tag


class GamesQuery(paging.PageQuery, GameFilters, ExpandQuery):
    limit = paging.limit_field(50, 200)


class GamesView(Endpoint):
    handling = Handling(Lane.PAGES)  # A list shows 200 games, and a new game may copy a long one.
    rate_limits = {"POST": limits.NEW_GAMES}

    @operation("listGames", {200: page_of(GameSerializer)}, query=GamesQuery)
    def get(self, request: Request) -> HttpResponse:
        """List my games, last changed first. A game must pass every filter that is given."""
        query, me = self.query(GamesQuery), self.player.id
        filters = filters_of(query, self.player.time_zone)
        seats = find_games(me, filters, past=query.get("cursor"), limit=query["limit"] + 1)
        expansion = query.get("expand", NO_EXPANSION)
        return paging.page(
            request,
            seats,
            query["limit"],
            show=lambda shown: games_that_fit([seat.game_id for seat in shown], me, expansion),
            cursor_of=lambda seat: seat.stamp,
        )

    @operation(
        "createGame",
        {201: GameSerializer},
        body=NewGame,
        example={"variant": "chess", "color": "white", "time_control": {"kind": "per_move", "seconds": 259200}},
        refusals=[
            ErrorCode.NOT_FOUND,
            ErrorCode.GAME_DAMAGED,
            ErrorCode.GAME_NOT_OVER,
            ErrorCode.NOT_ALLOWED,
            ErrorCode.INVALID_POSITION,
            ErrorCode.LIMIT_REACHED,
            ErrorCode.TOO_MANY_OFFERS,
        ],
    )
    def post(self, request: Request) -> HttpResponse:
        """Create a game.

        It waits for whoever accepts its invitation, for the `opponent` that it challenges or, in a `club` with no
        `opponent`, for any member. A game with the `computer` starts at once.
        """
        body = self.body(NewGame)
        from_game, from_ply = body.pop("from_game", None), body.pop("from_ply", None)
        source = creation.Source(from_game, from_ply, self.network) if from_game else None
        seats: dict[str, Any] = {name: body.pop(name) for name in ("color", "opponent") if name in body}
        seats["computer_level"] = body.pop("computer", {}).get("level")
        terms = Terms(body.pop("variant", ""), club_id=body.pop("club", None), **body)
        return self.game_answer(creation.create_game(player=self.player, terms=terms, source=source, **seats), 201)


class GameView(DeletesImports):
    access = {"GET": Access.VIEWER}

    @operation("getGame", {200: GameSerializer, 304: None}, query=ExpandQuery)
    def get(self, request: Request, game_id: UUID) -> HttpResponse:
        """Read a game.

        A `private` game is for its players; a `link` game is for anyone who has its id.
        """
        query = self.query(ExpandQuery) if self.meta.get("QUERY_STRING") else {}
        game = visible_snapshot(game_id, self.viewer_id)
        if self.client_has(etag := game.etag(game.row.side_of(self.viewer_id))):
            return without_body(304, {"ETag": etag})
        return self.game_answer(game, 200, query.get("expand", NO_EXPANSION))


class InvitationView(Endpoint):
    access = {"GET": Access.ANYONE}

    @operation("getInvite", {200: InvitationSerializer})
    def get(self, request: Request, code: str) -> HttpResponse:
        """Read an invitation. This takes no seat."""
        return answer(invitation_preview(code))


class AcceptInvitationView(Endpoint):
    @operation(
        "acceptInvite",
        {200: GameSerializer},
        refusals=[
            ErrorCode.OWN_INVITE,
            ErrorCode.INVITE_TAKEN,
            ErrorCode.GAME_DAMAGED,
            ErrorCode.GAME_NOT_ACTIVE,
            ErrorCode.LIMIT_REACHED,
        ],
    )
    def post(self, request: Request, code: str) -> HttpResponse:
        """Take the free seat, which starts the game. Accepting again changes nothing."""
        self.body(TurnInput)
        return self.game_answer(seating.accept_invitation(player=self.player, code=code))


class RematchView(Endpoint):
    rate_limits = {"POST": limits.NEW_GAMES}

    @operation(
        "rematch",
        {201: GameSerializer, 200: GameSerializer},
        body=TurnInput,
        refusals=[
            ErrorCode.GAME_NOT_OVER,
            ErrorCode.NOT_ALLOWED,
            ErrorCode.LIMIT_REACHED,
            ErrorCode.TOO_MANY_OFFERS,
            ErrorCode.INVALID_POSITION,
        ],
        game_action=True,
    )
    def post(self, request: Request, game_id: UUID) -> HttpResponse:
        """Ask for a rematch with colours swapped (201), or accept the opponent's (200).

        The computer accepts at once.
        """
        game, is_new = creation.rematch(self.game_request(game_id, self.body(TurnInput)))
        return self.game_answer(game, 201 if is_new else 200)


AcceptChallengeView = button(
    "acceptChallenge",
    seating.accept_challenge,
    "Accept a challenge to me, or take an open one in my club.",
    ErrorCode.OWN_INVITE,
    ErrorCode.INVITE_TAKEN,
    ErrorCode.LIMIT_REACHED,
)
DeclineChallengeView = button(
    "declineChallenge", seating.decline_challenge, "Decline a challenge.", ErrorCode.OWN_INVITE, ErrorCode.NO_OFFER
)


routes = routes_of(
    Tag.GAMES,
    {
        "games/<uuid:game_id>": GameView,
        "games": GamesView,
        "games/<uuid:game_id>/accept": AcceptChallengeView,
        "games/<uuid:game_id>/decline": DeclineChallengeView,
        "games/<uuid:game_id>/rematch": RematchView,
        "invites/<str:code>": InvitationView,
        "invites/<str:code>/accept": AcceptInvitationView,
    },
)
