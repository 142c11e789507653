"""Chat and private notes."""

from uuid import UUID

from django.http import HttpResponse
from rest_framework.request import Request

from games import shapes
from games.actions.chat import post_message, save_note
from games.api import limits, paging
from games.api.endpoint import Endpoint, answer
from games.api.fields import Input, String
from games.api.games import TurnInput
from games.api.schema import answers
from games.api.schema.operations import operation
from games.errors import Code
from games.queries.chat import messages_for, note_of
from games.queries.games import own_game


class MessageInput(TurnInput):
    text = String(2000)


class NoteInput(Input):
    text = String(10_000, allow_blank=True, trim_whitespace=False)


class MessagesView(Endpoint):
    limits = {"POST": limits.MESSAGES}

    @operation(
        "listMessages", {200: answers.page_of(answers.Message)}, query=paging.PageQuery, refusals=[Code.NOT_A_PLAYER]
    )
    def get(self, request: Request, game_id: UUID) -> HttpResponse:
        """Read my game's chat, oldest first."""
        query, me = self.query(paging.PageQuery), self.player.id
        return paging.page(
            request,
            messages_for(own_game(game_id, me), me, after=query.get("cursor", 0), limit=query["limit"] + 1),
            query["limit"],
            show=lambda shown: list(map(shapes.message, shown)),
            cursor_of=lambda message: message.number,
        )

    @operation(
        "postMessage",
        {201: answers.Message},
        body=MessageInput,
        example={"text": "Good luck!"},
        refusals=[Code.LIMIT_REACHED],
        game_action=True,
    )
    def post(self, request: Request, game_id: UUID) -> HttpResponse:
        """Write to my opponent, during the game or after it."""
        body = self.body(MessageInput)
        return answer(shapes.message(post_message(self.intent(game_id, body), text=body["text"])), 201)


class NoteView(Endpoint):
    @operation("getNote", {200: answers.Note}, refusals=[Code.NOT_A_PLAYER])
    def get(self, request: Request, game_id: UUID) -> HttpResponse:
        """Read my private note on a game."""
        return answer({"text": note_of(own_game(game_id, self.player.id), self.player.id)})

    @operation(
        "setNote", {200: answers.Note}, body=NoteInput, example={"text": "Watch f7."}, refusals=[Code.NOT_A_PLAYER]
    )
    def put(self, request: Request, game_id: UUID) -> HttpResponse:
        """Replace my private note."""
        body = self.body(NoteInput)
        save_note(player=self.player, game_id=game_id, text=body["text"])
        return answer(body)
