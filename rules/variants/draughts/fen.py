"""PDN's FEN. We write squares as the game's players do, and read letters, numbers and ranges."""

import re
from functools import cache, lru_cache

from rules.errors import InvalidPosition, OffTheBoard, quote
from rules.text import InContext, Plural, Text
from rules.values import SIDE_NAMES, Side
from rules.variants.draughts.board import Position
from rules.variants.draughts.geometry import LETTERED, Geometry, squares_in
from rules.variants.typed import DASHES, LATIN_TWINS

LONGEST_FEN = 300
MOST_PIECES = LETTERED.men  # A public name of release 1.

_TIDY = str.maketrans(dict.fromkeys(DASHES, "-") | {"К": "K", "к": "k", "\ufeff": "", "\u200b": ""})
# Some programs add move counters after the pieces, as H0:F1.
_SHAPE = re.compile(r"([wb]):([wb])([^:]*):(?!\2)[wb]([^:]*?)(?::[hf][0-9]{1,5}){0,2}[:.]?")
_NUMBERS = re.compile(r"([0-9]{1,2})(?:-([0-9]{1,2}))?")

_NOT_A_FEN = Text("This is not a draughts FEN. It gives the side to move, then each side's pieces, as in {example}")
_NOT_A_SQUARE = Text("“{found}” is not a square. Squares run from a1 to {corner}, or from 1 to {last}.")
LIGHT_SQUARE = Text("{square} is a light square, and draughts is played on the dark ones.")
_TWICE = Text("Two pieces stand on {square}.")
_UNCROWNED = Text("A man on {square} would have been crowned. Write K{square} for a king.")
_TOO_MANY = Plural(
    "{side} cannot have more than {most} piece.", "{side} cannot have more than {most} pieces.", by="most"
)
_EMPTY = InContext("draughts", "The board is empty.")


def write(position: Position, geometry: Geometry = LETTERED) -> str:
    turn, white, black, kings = position
    bands = _bands(geometry)
    whites = ",".join([_named(geometry, part, kings & part) for band in bands if (part := white & band)])
    blacks = ",".join([_named(geometry, part, kings & part) for band in bands if (part := black & band)])
    return f"{'W' if turn is Side.WHITE else 'B'}:W{whites}:B{blacks}"


@cache
def _bands(geometry: Geometry) -> list[int]:
    """Pairs of ranks, in a FEN's order. Few enough arrangements fit on two ranks for their names to be remembered."""
    width = 2 * geometry.size
    bands = [(1 << width) - 1 << square for square in range(0, len(geometry.names), width)]
    return bands[::-1] if geometry.numbered else bands


@lru_cache(maxsize=8192)
def _named(geometry: Geometry, pieces: int, kings: int) -> str:
    labels, squares = geometry.labels, list(squares_in(pieces))
    if geometry.numbered:
        squares.sort(key=lambda square: int(labels[square]))
    return ",".join([f"K{labels[square]}" if kings >> square & 1 else labels[square] for square in squares])


def load(fen: str, geometry: Geometry = LETTERED) -> Position:
    """Read a FEN that `write` made."""
    turn, *sides = fen.split(":")
    masks, kings, known = [0, 0], 0, _pieces(geometry)
    for index, pieces in enumerate(sides):
        for piece in filter(None, pieces[1:].split(",")):
            masks[index] |= known[piece]
            if piece[0] == "K":
                kings |= known[piece]
    return Position(Side.WHITE if turn == "W" else Side.BLACK, masks[0], masks[1], kings)


@cache
def _pieces(geometry: Geometry) -> dict[str, int]:
    """The square of each piece that a FEN can list, as a mask."""
    return {king + label: 1 << square for square, label in enumerate(geometry.labels) for king in ("", "K")}


def read(text: str, geometry: Geometry = LETTERED) -> Position:
    """Read and check a FEN from outside."""
    tidy = "".join(text.translate(_TIDY).translate(LATIN_TWINS).split()).lower() if len(text) <= LONGEST_FEN else ""
    if not (shape := _SHAPE.fullmatch(tidy)):
        raise InvalidPosition(_NOT_A_FEN, example="W:W21-24,K29:B1,5" if geometry.numbered else "W:Wa1,Kd4:Bb8,h6")
    turn, first = (Side.WHITE if letter == "w" else Side.BLACK for letter in shape.group(1, 2))
    masks, kings = dict.fromkeys(Side, 0), 0
    for side, pieces in ((first, shape[3]), (first.opponent, shape[4])):
        for piece in filter(None, pieces.split(",")):
            for square in _squares(piece.removeprefix("k"), geometry):
                if any(mask >> square & 1 for mask in masks.values()):
                    raise InvalidPosition(_TWICE, square=geometry.labels[square])
                masks[side] |= 1 << square
                if piece.startswith("k"):
                    kings |= 1 << square
                elif geometry.last_rank[side] >> square & 1:
                    raise InvalidPosition(_UNCROWNED, square=geometry.labels[square])
        if masks[side].bit_count() > geometry.men:
            raise InvalidPosition(_TOO_MANY, side=SIDE_NAMES[side], most=geometry.men)
    if not any(masks.values()):
        raise InvalidPosition(_EMPTY)
    return Position(turn, masks[Side.WHITE], masks[Side.BLACK], kings)


def _squares(text: str, geometry: Geometry) -> list[int]:
    if (square := geometry.by_name.get(text)) is not None:
        if square not in geometry.dark:
            raise InvalidPosition(LIGHT_SQUARE, square=text)
        return [square]
    if numbers := _NUMBERS.fullmatch(text):
        first, last = int(numbers[1]), int(numbers[2] or numbers[1])
        if 1 <= first <= last <= len(geometry.dark):
            return [geometry.by_number[number] for number in range(first, last + 1)]
    raise OffTheBoard(_NOT_A_SQUARE, found=quote(text), corner=geometry.names[-1], last=len(geometry.dark))
