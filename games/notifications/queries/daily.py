"""What can wait for a player's daily e-mail, and what that has to say."""

from collections.abc import Mapping
from datetime import datetime, timedelta
from typing import Any, NamedTuple
from uuid import UUID

from django.db.models import OuterRef, Q, QuerySet, Subquery

from games import limits
from games.db import database
from games.models import Block, Game, Move, Notice, Player
from games.players.queries.turns import games_awaiting, open_games
from rules.clock import NO_TIME, warning

Kind = Notice.Kind

DAY = timedelta(days=1)
# The e-mail reads turns, offers and challenges from the games as they then stand. These two leave nothing to read.
HELD_KINDS = (Kind.GAME_OVER, Kind.MESSAGE)
DAILY_KINDS = (Kind.YOUR_TURN, Kind.CHALLENGE, Kind.OFFER, *HELD_KINDS)


def players_due() -> QuerySet[Player]:
    return Player.objects.filter(daily_due_at__lte=database.NOW).order_by("daily_due_at")


def can_wait(kind: str, game: Game | None, player: Player) -> bool:
    """Whether news may be left to the daily e-mail. Waiting must never cost a game."""
    if player.daily_hour is None or player.daily_due_at is None or game is None or kind not in DAILY_KINDS:
        return False
    if kind == Kind.CHALLENGE:
        return game.expires_at is None or game.expires_at > player.daily_due_at + DAY
    deadline, time = game.runs_out_at, game.time_of(game.side_to_move)
    if kind in HELD_KINDS or deadline is None or time is None:
        return True
    is_warned = Kind.REMINDER not in player.muted and warning(time, player.warning) >= warning(time)
    # With no reminder in good time to fall back on, two daily e-mails must come first.
    return deadline > player.daily_due_at + (NO_TIME if is_warned else DAY)


class Chat(NamedTuple):
    game: Game
    messages: int


class Day(NamedTuple):
    """Each list has one more than is shown, if there are more."""

    waiting: list[Game]
    last_moves: dict[UUID, str]
    offers: list[tuple[Game, str]]
    challenges: list[Game]
    ended: list[Game]
    chats: list[Chat]


def day_of(player: Player, held: Mapping[str, Any], now: datetime) -> Day | None:
    """None if there is nothing to say. `held` has the ids of ended games, and each game's count of new messages."""
    most = limits.DAILY_EMAIL_GAMES + 1
    blocked = Block.objects.filter(player=player).values("blocked")
    last_move = Move.objects.filter(game=OuterRef("id"), ply=OuterRef("ply"), ply__gt=OuterRef("first_ply"))
    awaiting = games_awaiting(player.id).filter(computer_level=None)
    waiting = list(awaiting.annotate(last_move=Subquery(last_move.values("notation")))[:most])
    mine = open_games(player.id).filter(computer_level=None).order_by("created_at", "id")
    offered = mine.filter(
        (Q(draw_offered_by="black") | Q(takeback_offered_by="black")) & Q(white=player) & ~Q(black__in=blocked)
        | (Q(draw_offered_by="white") | Q(takeback_offered_by="white")) & Q(black=player) & ~Q(white__in=blocked)
    )
    challenges = mine.filter(status=Game.Status.WAITING, challenged=player)
    ended = Game.objects.filter(id__in=held["ended"]).exclude(status__in=Game.OPEN).select_related("club")
    talked_in = Game.objects.filter(id__in=held["messages"]).select_related("club").order_by("created_at", "id")
    day = Day(
        waiting=sorted(waiting, key=lambda game: (game.runs_out_at is None, game.runs_out_at or now)),
        last_moves={game.id: game.last_move for game in waiting if game.last_move},
        offers=[] if Kind.OFFER in player.muted else _offers(player, list(offered[:most])),
        challenges=[] if Kind.CHALLENGE in player.muted else list(challenges[:most]),
        ended=list(ended.order_by("ended_at")),
        chats=[Chat(game, held["messages"][str(game.id)]) for game in talked_in],
    )
    is_pressing = not all(_is_resting(game, now) for game in day.waiting)
    return day if is_pressing or day.offers or day.challenges or day.ended or day.chats else None


def _offers(player: Player, games: list[Game]) -> list[tuple[Game, str]]:
    return [
        (game, offer)
        for game in games
        for offer, by in (("draw", game.draw_offered_by), ("takeback", game.takeback_offered_by))
        if by and by != game.side_of(player.id)
    ]


def _is_resting(game: Game, now: datetime) -> bool:
    """Its player has been told of this turn, and their clock will still stand at the next daily e-mail."""
    away_until, since = game.away_until(game.side_to_move), game.turn_started_at
    return away_until is not None and away_until > now + DAY and since is not None and since < now - DAY
