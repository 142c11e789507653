"""A draughts position, and a move in it. `geometry` says how squares are counted."""

from typing import NamedTuple

from rules.values import Side
from rules.variants.draughts.geometry import LETTERED, Geometry
from rules.variants.draughts.geometry import squares_in as squares_in

# Release 1 had the 8×8 board here, so these names stay importable.
NAMES, BY_NAME, BY_NUMBER = LETTERED.names, LETTERED.by_name, LETTERED.by_number
DARK, ALL_DARK, RAYS = LETTERED.dark, LETTERED.all_dark, LETTERED.rays
LAST_RANK, LONG_DIAGONAL = LETTERED.last_rank, LETTERED.long_diagonal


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
        return self.written(LETTERED)

    def written(self, geometry: Geometry) -> str:
        path, labels = self.path, geometry.labels
        if not self.victims and len(path) == 2:
            return f"{labels[path[0]]}-{labels[path[1]]}"
        return geometry.capture_sign.join([labels[square] for square in path])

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
