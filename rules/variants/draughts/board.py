"""The 8×8 draughts board. A square is a number from a1 = 0 to h8 = 63; a set of squares is a bit mask."""

from collections.abc import Iterator
from typing import NamedTuple

from rules.values import Side

NAMES = tuple(file + rank for rank in "12345678" for file in "abcdefgh")
DARK = tuple(square for square in range(64) if (square // 8 + square) % 2 == 0)
ALL_DARK = sum(1 << square for square in DARK)
BY_NAME = {name: square for square, name in enumerate(NAMES)}
# PDN numbers the dark squares as one reads a diagram: 1 is b8 and 32 is g1.
BY_NUMBER = dict(enumerate(sorted(DARK, key=lambda square: (-(square // 8), square)), start=1))
LAST_RANK = {Side.WHITE: 0xFF << 56, Side.BLACK: 0xFF}
LONG_DIAGONAL = sum(1 << square for square in range(0, 64, 9))


def _ray(square: int, up: int, right: int) -> tuple[int, ...]:
    rank, file = divmod(square, 8)
    steps = ((rank + up * distance, file + right * distance) for distance in range(1, 8))
    return tuple(rank * 8 + file for rank, file in steps if 0 <= rank < 8 and 0 <= file < 8)


# From each square, the squares along each diagonal, nearest first. The first two diagonals lead up the board.
RAYS = tuple(tuple(_ray(square, up, right) for up in (1, -1) for right in (-1, 1)) for square in range(64))


def squares_in(mask: int) -> Iterator[int]:
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


class Position(NamedTuple):
    turn: Side
    white: int
    black: int
    kings: int

    @property
    def own(self) -> int:
        return self.white if self.turn is Side.WHITE else self.black

    @property
    def enemy(self) -> int:
        return self.black if self.turn is Side.WHITE else self.white


class Route(NamedTuple):
    """A move: every square on which the piece stands, the pieces that it jumps, and at which stop it is crowned."""

    path: tuple[int, ...]
    victims: tuple[int, ...] = ()
    crowned_at: int | None = None

    def __str__(self) -> str:
        return (":" if self.victims else "-").join([NAMES[square] for square in self.path])

    @property
    def effect(self) -> tuple[int, int, frozenset[int], bool]:
        """Routes with the same effect are one move."""
        return self.path[0], self.path[-1], frozenset(self.victims), self.crowned_at is not None


def after(position: Position, route: Route) -> Position:
    origin, target = 1 << route.path[0], 1 << route.path[-1]
    taken = sum(1 << victim for victim in route.victims)
    own, enemy = position.own & ~origin | target, position.enemy & ~taken
    kings = position.kings & ~origin & ~taken
    if position.kings & origin or route.crowned_at is not None:
        kings |= target
    if position.turn is Side.WHITE:
        return Position(Side.BLACK, own, enemy, kings)
    return Position(Side.WHITE, enemy, own, kings)
