from games.models.chat import Block, Message, Note
from games.models.codes import Code
from games.models.delivery import Channel, Delivery, Notice
from games.models.feed import Feed, FeedEntry, Seat
from games.models.games import Game
from games.models.moves import Move, Plan
from games.models.players import Player, Token
from games.models.requests import RateCounter, StoredAnswer
from games.models.review import Analysis, AuditEntry, DailyFigures, Report
from games.models.timeline import Event
from games.models.uptime import Heartbeat, Outage

__all__ = [
    "Analysis",
    "AuditEntry",
    "Block",
    "Channel",
    "Code",
    "DailyFigures",
    "Delivery",
    "Event",
    "Feed",
    "FeedEntry",
    "Game",
    "Heartbeat",
    "Message",
    "Move",
    "Note",
    "Notice",
    "Outage",
    "Plan",
    "Player",
    "RateCounter",
    "Report",
    "Seat",
    "StoredAnswer",
    "Token",
]
