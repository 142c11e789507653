"""Creating, joining, listing and reading games."""

from collections.abc import Sequence
from typing import Any
from uuid import UUID

from django.http import HttpResponse
from rest_framework import serializers
from rest_framework.request import Request

from games import shapes
from games.actions import games, seating
from games.api import limits, paging
from games.api.endpoint import Access, Endpoint, answer, without_body
from games.api.fields import NOT_ONE_OF, Choice, Input, String, wrong
from games.api.imports import DeletesImports
from games.api.schema import answers, choices
from games.api.schema.operations import operation
from games.api.terms import NewGame
from games.errors import Code
from games.queries import games as queries


class TurnInput(Input):
    turn_id = String(40, required=False, help_text="The game's, as you saw it. If it has changed: `stale_turn`.")


class ExpandQuery(Input):
    expand = Choice(choices.EXPANSIONS, required=False, help_text="Adds `legal_move_details`.")


class GamesQuery(paging.PageQuery):
    limit = paging.limit_field(50, 200)
    status = String(60, required=False, help_text="One status, or several with commas between.")
    variant = Choice(choices.VARIANTS, required=False)
    my_turn = serializers.BooleanField(required=False)

    def validate_status(self, value: str) -> list[str]:
        statuses = value.split(",")
        if not set(statuses) <= set(choices.STATUSES):
            raise wrong(NOT_ONE_OF, choices=", ".join(choices.STATUSES))
        return statuses


class GamesView(Endpoint):
    limits = {"POST": limits.NEW_GAMES}

    @operation("listGames", {200: answers.page_of(answers.Game)}, query=GamesQuery)
    def get(self, request: Request) -> HttpResponse:
        """List my games, last changed first."""
        query, me = self.query(GamesQuery), self.player.id
        seats = queries.my_games(
            me,
            before=query.get("cursor"),
            limit=query["limit"] + 1,
            status=query.get("status", ()),
            variant=query.get("variant"),
            my_turn=query.get("my_turn"),
        )

        def show(shown: Sequence[tuple[int, UUID]]) -> list[dict[str, Any]]:
            return [shapes.game(game, me) for game in queries.snapshots([game_id for _, game_id in shown])]

        return paging.page(request, seats, query["limit"], show=show, cursor_of=lambda seat: seat[0])

    @operation(
        "createGame",
        {201: answers.Game},
        body=NewGame,
        example={"variant": "chess", "color": "white", "time_control": {"kind": "per_move", "seconds": 259200}},
        refusals=[Code.NOT_FOUND, Code.INVALID_POSITION, Code.LIMIT_REACHED, Code.TOO_MANY_OFFERS],
    )
    def post(self, request: Request) -> HttpResponse:
        """Create a game.

        It waits for whoever accepts its invitation, or for the `opponent` that it challenges.
        """
        return self.game_answer(games.create_game(player=self.player, terms=games.Terms(**self.body(NewGame))), 201)


class GameView(DeletesImports):
    access = {"GET": Access.VIEWER}

    @operation("getGame", {200: answers.Game, 304: None}, query=ExpandQuery)
    def get(self, request: Request, game_id: UUID) -> HttpResponse:
        """Read a game.

        A `private` game is for its players; a `link` game is for anyone who has its id.
        """
        expand = bool(self.meta.get("QUERY_STRING") and self.query(ExpandQuery))
        game = queries.visible_snapshot(game_id, self.viewer_id)
        if self.client_has(etag := game.etag(game.row.side_of(self.viewer_id))):
            return without_body(304, {"ETag": etag})
        return self.game_answer(game, expand=expand)


class TimelineView(Endpoint):
    @operation(
        "listTimeline",
        {200: answers.page_of(answers.TimelineEvent)},
        query=paging.PageQuery,
        refusals=[Code.NOT_A_PLAYER],
    )
    def get(self, request: Request, game_id: UUID) -> HttpResponse:
        """List all that happened in my game and was not a move, oldest first."""
        query = self.query(paging.PageQuery)
        game = queries.own_game(game_id, self.player.id)
        events = queries.timeline(game, after=query.get("cursor", 0), limit=query["limit"] + 1)
        return paging.page(
            request,
            events,
            query["limit"],
            show=lambda shown: list(map(shapes.event, shown)),
            cursor_of=lambda row: row.id,
        )


class InvitationView(Endpoint):
    access = {"GET": Access.ANYONE}

    @operation("getInvite", {200: answers.Invitation})
    def get(self, request: Request, code: str) -> HttpResponse:
        """Read an invitation. This takes no seat."""
        return answer(shapes.invitation(queries.invitation(code)))


class AcceptInvitationView(Endpoint):
    @operation(
        "acceptInvite",
        {200: answers.Game},
        refusals=[Code.OWN_INVITE, Code.INVITE_TAKEN, Code.GAME_NOT_ACTIVE, Code.LIMIT_REACHED],
    )
    def post(self, request: Request, code: str) -> HttpResponse:
        """Take the free seat, which starts the game. Accepting again changes nothing."""
        self.body(TurnInput)
        return self.game_answer(seating.accept_invitation(player=self.player, code=code))


class RematchView(Endpoint):
    limits = {"POST": limits.NEW_GAMES}

    @operation(
        "rematch",
        {201: answers.Game, 200: answers.Game},
        body=TurnInput,
        refusals=[Code.GAME_NOT_OVER, Code.LIMIT_REACHED, Code.TOO_MANY_OFFERS, Code.INVALID_POSITION],
        game_action=True,
    )
    def post(self, request: Request, game_id: UUID) -> HttpResponse:
        """Ask for a rematch with colours swapped (201), or accept the opponent's (200)."""
        game, is_new = games.rematch(self.intent(game_id, self.body(TurnInput)))
        return self.game_answer(game, 201 if is_new else 200)
