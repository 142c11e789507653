"""The buttons beside the board: each calls one action, and answers with the game."""

from collections.abc import Callable
from typing import TYPE_CHECKING
from uuid import UUID

from django.http import HttpResponse
from rest_framework.request import Request

from games.actions import clocks, offers, seating, takebacks
from games.actions.intent import Intent
from games.api import limits
from games.api.endpoint import Endpoint
from games.api.fields import Integer
from games.api.games import TurnInput
from games.api.schema import answers
from games.api.schema.operations import operation
from games.errors import Code

if TYPE_CHECKING:
    from games.models.snapshot import Snapshot

LARGEST_GIFT = 365 * 86_400


def button(name: str, action: Callable[[Intent], "Snapshot"], summary: str, *refusals: Code) -> type[Endpoint]:
    class ButtonView(Endpoint):
        @operation(name, {200: answers.Game}, body=TurnInput, refusals=refusals, game_action=True, summary=summary)
        def post(self, request: Request, game_id: UUID) -> HttpResponse:
            return self.game_answer(action(self.intent(game_id, self.body(TurnInput))))

    return ButtonView


BUTTONS = {
    "resign": button("resign", offers.resign, "Resign."),
    "abort": button("abort", offers.abort, "Call the game off, until both sides have moved.", Code.TOO_LATE),
    "accept": button("acceptChallenge", seating.accept_challenge, "Accept a challenge.", Code.OWN_INVITE),
    "decline": button(
        "declineChallenge", seating.decline_challenge, "Decline a challenge.", Code.OWN_INVITE, Code.NO_OFFER
    ),
    "draw/offer": button(
        "offerDraw", offers.offer_draw, "Offer a draw. Crossed offers are an agreement.", Code.TOO_MANY_OFFERS
    ),
    "draw/accept": button("acceptDraw", offers.accept_draw, "Accept the opponent's draw offer.", Code.NO_OFFER),
    "draw/decline": button("declineDraw", offers.decline_draw, "Decline the opponent's draw offer.", Code.NO_OFFER),
    "draw/claim": button(
        "claimDraw", offers.claim_draw, "Claim what `draw.claimable` lists.", Code.NOT_YOUR_TURN, Code.CLAIM_REFUSED
    ),
    "takeback/offer": button(
        "offerTakeback",
        takebacks.offer_takeback,
        "Ask to go back to before my last move.",
        Code.NOTHING_TO_TAKE_BACK,
        Code.TOO_MANY_OFFERS,
    ),
    "takeback/accept": button("acceptTakeback", takebacks.accept_takeback, "Grant a takeback.", Code.NO_OFFER),
    "takeback/decline": button("declineTakeback", takebacks.decline_takeback, "Refuse a takeback.", Code.NO_OFFER),
    "clock/claim": button(
        "claimTime", clocks.claim_time, "End a game whose deadline the opponent has missed.", Code.CLAIM_REFUSED
    ),
}


class GiftInput(TurnInput):
    seconds = Integer(1, LARGEST_GIFT)


class GiveTimeView(Endpoint):
    limits = {"POST": limits.GIFTS}

    @operation("giveTime", {200: answers.Game}, body=GiftInput, example={"seconds": 86400}, game_action=True)
    def post(self, request: Request, game_id: UUID) -> HttpResponse:
        """Add time to the opponent's clock."""
        body = self.body(GiftInput)
        return self.game_answer(clocks.give_time(self.intent(game_id, body), seconds=body["seconds"]))
