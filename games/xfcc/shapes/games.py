"""A game as GetMyGames shows it."""

from collections.abc import Mapping
from datetime import UTC, datetime, timedelta
from enum import StrEnum
from typing import NamedTuple
from uuid import UUID

from django.conf import settings

from games.models import Game
from games.records.shapes import EVENT
from games.xfcc.shapes.numbering import is_numbered_from_one, movetext
from games.xfcc.shapes.text import as_comment, as_name, as_tag
from games.xfcc.soap.calls import RECEIVED
from rules.clock import NO_TIME, Kind, TimeControl
from rules.values import Reason, Side


class GameResult(StrEnum):
    ONGOING = "Ongoing"
    WHITE_WINS = "WhiteWins"
    BLACK_WINS = "BlackWins"
    DRAW = "Draw"
    WHITE_WIN_ADJUDICATED = "WhiteWinAdjudicated"
    BLACK_WIN_ADJUDICATED = "BlackWinAdjudicated"
    DRAW_ADJUDICATED = "DrawAdjudicated"
    CANCELLED = "Cancelled"


# By the winner: as played, and as adjudicated.
_RESULTS = {
    "white": (GameResult.WHITE_WINS, GameResult.WHITE_WIN_ADJUDICATED),
    "black": (GameResult.BLACK_WINS, GameResult.BLACK_WIN_ADJUDICATED),
    None: (GameResult.DRAW, GameResult.DRAW_ADJUDICATED),
}


class Listed(NamedTuple):
    """A game, with all else that is read to show it to one of its players."""

    row: Game
    side: Side
    moves: list[str]
    last_moved_at: datetime | None
    message: str  # The opponent's latest.
    ratings: Mapping[UUID | None, float]
    now: datetime


class XfccGame(NamedTuple):
    """The names and their order are the protocol's."""

    id: int
    white: str
    black: str
    event: str
    site: str
    myTurn: bool
    hasWhite: bool
    daysPlayer: int
    hoursPlayer: int
    minutesPlayer: int
    daysOpponent: int
    hoursOpponent: int
    minutesOpponent: int
    moves: str
    drawOffered: bool
    message: str
    gameLink: str
    setup: bool
    fen: str
    variant: str
    eventDate: str
    round: str
    timeControl: str
    whiteElo: int
    blackElo: int
    result: GameResult


def game_shape(game: Listed, number: int, *, is_marked: bool) -> XfccGame:
    row, side = game.row, game.side
    is_running = row.status == Game.Status.ACTIVE
    my_turn = is_running and row.side_to_move is side
    message, link = as_comment(game.message), f"{settings.PUBLIC_URL}/g/{row.id}"
    moves = movetext(row, game.moves)
    # Scid fails unless the last move has a comment. It makes one of the message, but not on the opponent's turn.
    stamp = f"[%ccsnt {(game.last_moved_at or row.created_at).astimezone(UTC):%Y.%m.%d,%H:%M}]"
    if is_marked:
        moves += " {" + f"{stamp} {RECEIVED} {message}".strip() + "}"
    elif moves and not (message and (my_turn or not is_running)):
        moves += f" {{{stamp}}}"
    mine, theirs = _time_left(row, side, game.now), _time_left(row, side.opponent, game.now)
    is_set_up = row.variant != "chess" or row.initial_fen != row.rules.start_fen
    return XfccGame(
        id=number,
        white=as_name(row.white_name),
        black=as_name(row.black_name),
        event=(row.tournament and as_tag(row.tournament["name"])) or EVENT,
        site=link + _edition(row, side),
        myTurn=my_turn,
        hasWhite=side is Side.WHITE,
        daysPlayer=mine.days,
        hoursPlayer=mine.seconds // 3600,
        minutesPlayer=mine.seconds // 60 % 60,
        daysOpponent=theirs.days,
        hoursOpponent=theirs.seconds // 3600,
        minutesOpponent=theirs.seconds // 60 % 60,
        moves=moves,
        drawOffered=row.draw_offered_by == side.opponent,
        message=message,
        gameLink=link,
        setup=is_set_up,
        fen=row.initial_fen if is_set_up else "",
        variant=row.variant,
        eventDate=f"{(row.started_at or row.created_at).astimezone(UTC):%Y.%m.%d}",
        round=str(row.tournament["round"]) if row.tournament else "-",
        timeControl=_time_control(row.control),
        whiteElo=round(game.ratings.get(row.white_id, 0)),
        blackElo=round(game.ratings.get(row.black_id, 0)),
        result=_result(row),
    )


def _edition(row: Game, side: Side) -> str:
    """Scid knows a game by its site, and only appends moves. Where that would go wrong, it is given a new game.

    That is after a takeback, and after each move of the opponent in a game that does not start with White's first
    move, where Scid loses count.
    """
    if not is_numbered_from_one(row):
        return f"#{row.history_version}.{row.ply - (row.side_to_move is not side) + 1}"
    return f"#{row.history_version}" if row.history_version > 1 else ""


def _time_left(row: Game, side: Side, now: datetime) -> timedelta:
    clock = row.clock_at(now) if side is row.side_to_move else None
    return max(clock.left(now) if clock else row.time_of(side) or NO_TIME, NO_TIME)


def _time_control(control: TimeControl) -> str:
    if control.kind is Kind.NONE:
        return "-"
    if control.kind is Kind.BANK:
        return f"{control.seconds}+{control.increment}"
    return f"{control.moves or 1}/{control.seconds}"


def _result(row: Game) -> GameResult:
    if row.status == Game.Status.FINISHED:
        return _RESULTS[row.winner][row.termination == Reason.ADJUDICATION]
    return GameResult.ONGOING if row.status == Game.Status.ACTIVE else GameResult.CANCELLED
