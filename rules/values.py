"""The words that every game shares."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

# Release 1 had these two here, so they stay importable.
from rules.catalogues import LANGUAGES as LANGUAGES
from rules.text import Text as Text


class Side(StrEnum):
    WHITE = "white"
    BLACK = "black"

    @property
    def opponent(self) -> "Side":
        return Side.BLACK if self is Side.WHITE else Side.WHITE


class DrawRules(StrEnum):
    SIMPLE = "simple"
    OFFICIAL = "official"


class Reason(StrEnum):
    """Why a game ended, on the board or off it."""

    CHECKMATE = "checkmate"
    STALEMATE = "stalemate"
    NO_PIECES = "no_pieces"
    NO_MOVES = "no_moves"
    RESIGNATION = "resignation"
    TIMEOUT = "timeout"
    AGREEMENT = "agreement"
    REPETITION = "repetition"
    FIFTY_MOVES = "fifty_moves"
    FIFTEEN_MOVES = "fifteen_moves"
    INSUFFICIENT_MATERIAL = "insufficient_material"
    FIVEFOLD_REPETITION = "fivefold_repetition"
    SEVENTY_FIVE_MOVES = "seventy_five_moves"
    KINGS_ONLY = "kings_only"
    SMALL_ENDING = "small_ending"
    LONG_DIAGONAL = "long_diagonal"
    UNCHANGED_BALANCE = "unchanged_balance"
    ADJUDICATION = "adjudication"
    IMPORTED = "imported"
    DEAD_POSITION = "dead_position"
    SIXTEEN_MOVES = "sixteen_moves"
    FORTY_MOVES = "forty_moves"
    FORFEIT = "forfeit"


class Outcome(NamedTuple):
    reason: Reason
    winner: Side | None


class Obstacle(StrEnum):
    """What keeps a side from ever winning."""

    MATERIAL = "material"  # Its pieces could not win wherever they stood.
    PAWN_WALL = "pawn_wall"  # Neither king can pass the pawns, and no mate can be set up on either side of them.
    SHUT_IN = "shut_in"  # No mate can be set up on the squares that the pieces can reach.
    LASTING_PIECE = "lasting_piece"  # Antichess: one of its pieces is never taken, and it never runs out of moves.
    GAME_OVER = "game_over"  # The game has ended otherwise.
    EVERY_LINE = "every_line"  # Every series of legal moves was followed, to its end or to one of the above.


class Proof(NamedTuple):
    """Why a side cannot win: after the `forced` moves, each the only legal one, the obstacle stands."""

    obstacle: Obstacle
    forced: tuple[str, ...] = ()  # In the game's notation.


class Step(NamedTuple):
    """One piece going from one square to another: a whole move, one jump of a capture, or half of castling."""

    origin: str
    target: str
    captures: str | None = None
    becomes: str | None = None


@dataclass(frozen=True, slots=True)
class Counter:
    """How near a draw rule is, in occurrences or in moves per player.

    `plies` is the proof: where the position stood, or the one ply from which the moves are counted.
    """

    rule: Reason
    count: int
    limit: int
    plies: tuple[int, ...]


SIDE_NAMES = {Side.WHITE: Text("White"), Side.BLACK: Text("Black")}
