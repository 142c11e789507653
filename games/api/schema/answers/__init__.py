"""The shapes of answers, for the OpenAPI document. games.shapes builds the answers themselves."""

from games.api.schema.answers.base import Shape, page_of
from games.api.schema.answers.games import Conditionals, Game, Invitation, Message, Note, TimeControl
from games.api.schema.answers.players import Me, Player, PlayerName, SignedIn, Vacation
from games.api.schema.answers.positions import DrawCounter, Move, Position, Variant
from games.api.schema.answers.timeline import TimelineEvent

__all__ = [
    "Conditionals",
    "DrawCounter",
    "Game",
    "Invitation",
    "Me",
    "Message",
    "Move",
    "Note",
    "Player",
    "PlayerName",
    "Position",
    "Shape",
    "SignedIn",
    "TimeControl",
    "TimelineEvent",
    "Vacation",
    "Variant",
    "page_of",
]
