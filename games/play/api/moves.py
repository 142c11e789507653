"""Playing and listing moves."""

from uuid import UUID

from django.http import HttpResponse
from rest_framework import serializers
from rest_framework.request import Request

from games import limits
from games.core.queries import moves_of, visible_snapshot
from games.core.shapes.base import page_of
from games.core.shapes.games import GameSerializer
from games.core.shapes.moves import MoveSerializer, move_shape
from games.errors import Damaged, ErrorCode
from games.play.actions.moves import play_move
from games.play.api.conditionals import LinesField
from games.rest import paging, wording
from games.rest.endpoint import Access, Endpoint
from games.rest.fields import Boolean, Input, String
from games.rest.game_input import TurnInput
from games.rest.idempotency import GameAnswer
from games.rest.routes import routes_of
from games.rest.schema.operations import MOVE_REFUSALS, operation
from games.rest.schema.tags import Tag


class MoveInput(TurnInput):
    move = String(limits.MOVE_LENGTH, wording.MOVE, help_text="One of `legal_moves`, or whatever a person would type.")
    offer_draw = Boolean(required=False)
    claim_draw = Boolean(required=False, help_text="If the claim is wrong, the move is not played.")
    conditionals = LinesField(
        limits.MOVES_IN_CARRIED_LINES,
        required=False,
        help_text="My conditional lines from the position after this move. If one is refused, the move is not played.",
    )


class MovesQuery(Input):
    after = serializers.IntegerField(
        min_value=0, max_value=limits.LAST_PLY, default=0, help_text="The last ply you have."
    )
    limit = paging.limit_field(limits.MOVES_PER_PAGE, limits.MOVES_PER_PAGE)


class MovesView(Endpoint):
    access = {"GET": Access.VIEWER}

    def rate_limit_of(self, method: str) -> limits.RateLimit | None:
        body = self.unchecked_body if method == "POST" else None
        return limits.LINES if isinstance(body, dict) and body.get("conditionals") else None

    @operation("listMoves", {200: page_of(MoveSerializer)}, query=MovesQuery)
    def get(self, request: Request, game_id: UUID) -> HttpResponse:
        """List a game's moves in order."""
        query = self.query(MovesQuery)
        game = visible_snapshot(game_id, self.viewer_id).row
        moves = moves_of(game, after=query["after"], limit=query["limit"] + 1)
        if moves and moves[-1].ply != query["after"] + len(moves):
            raise Damaged(game_id)
        return paging.page(
            request,
            moves,
            query["limit"],
            show=lambda shown: [move_shape(move, game) for move in shown],
            cursor_of=lambda move: move.ply,
            parameter="after",
        )

    @operation(
        "playMove",
        {201: GameSerializer, 200: GameSerializer},
        body=MoveInput,
        example={"move": "e4", "turn_id": "3f9c1d27a08b64e5"},
        refusals=[ErrorCode.NOT_YOUR_TURN, ErrorCode.CLAIM_REFUSED, *MOVE_REFUSALS],
        game_action=True,
    )
    def post(self, request: Request, game_id: UUID) -> HttpResponse:
        """Play a move.

        201 means that it is committed. With `turn_id` a retry is safe: if the move already stands, the answer is
        200 with the game as it is now. A repeat with an `Idempotency-Key` gets the first status, and also the game
        as it is now.
        """
        body = self.body(MoveInput)
        game, is_new = play_move(
            self.game_request(game_id, body),
            text=body["move"],
            offer_draw=body.get("offer_draw", False),
            claim_draw=body.get("claim_draw", False),
            lines=body.get("conditionals"),
        )
        return GameAnswer(game, self.player.id, 201 if is_new else 200)


routes = routes_of(Tag.PLAY, {"games/<uuid:game_id>/moves": MovesView})
