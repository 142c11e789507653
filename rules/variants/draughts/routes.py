"""How draughts pieces step and capture."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from rules.values import Side
from rules.variants.draughts import longest
from rules.variants.draughts.board import Position, Route
from rules.variants.draughts.geometry import LETTERED, Geometry, Rays, squares_in

# Past this many routes, which only a composed position has, a list of legal moves gives one route for each move.
MOST_LISTED = 500

_EVERYWHERE = -1
_FORWARD = {Side.WHITE: slice(0, 2), Side.BLACK: slice(2, 4)}


@dataclass(frozen=True)
class Movement:
    """The points on which the games differ."""

    crowns_in_passing: bool  # A man that touches the last rank in mid-capture goes on as a king.
    must_take_most: bool
    kings_fly: bool = True  # Otherwise a king steps one square, and jumps only a piece beside it.
    men_capture_backward: bool = True
    geometry: Geometry = LETTERED

    def legal(self, position: Position, origins: int = _EVERYWHERE) -> list[Route]:
        """The legal moves that start on these squares."""
        if not position.enemy:
            return []
        if capturers := self._may_capture(position):
            routes = self._longest(position, capturers).routes if self.must_take_most else self.captures(position)
            if routes:
                return [route for route in routes if origins >> route.path[0] & 1]
        return self.steps(position, origins)

    def effort(self, position: Position) -> int:
        """How many steps it takes to find the longest captures. Where any capture will do, few are ever found."""
        return self._longest(position, self._may_capture(position)).effort if self.must_take_most else 0

    def steps(self, position: Position, origins: int = _EVERYWHERE) -> list[Route]:
        """The moves that capture nothing, whether or not a capture forbids them."""
        occupied, kings = position.white | position.black, position.kings
        of_men, of_kings = self._men_steps[position.turn], self._king_steps
        routes = []
        for origin in squares_in(position.own & origins):
            for ray in of_kings[origin] if kings >> origin & 1 else of_men[origin]:
                for target, route in ray:
                    if occupied & target:
                        break
                    routes.append(route)
        return routes

    def captures(self, position: Position) -> list[Route]:
        """Every capture that goes on for as long as it can."""
        routes = []
        for origin in squares_in(self._may_capture(position)):
            routes += self._finish(position, Route((origin,)))
        return routes

    def beginnings(self, position: Position, origin: int) -> Iterator[Route]:
        """Every series of jumps from a square, whether or not it may stop there."""
        unexplored = [Route((origin,))]
        while unexplored:
            for landings in self._jumps(position, unexplored.pop()):
                yield from landings
                unexplored += landings

    def _may_capture(self, position: Position) -> int:
        """The side to move's kings, and its men that touch an enemy with a free square behind it."""
        enemy, found, size = position.enemy, position.kings, self.geometry.size
        free = self.geometry.all_dark & ~(position.white | position.black)
        # A diagonal step that wraps round the edge ends on a light square, where nothing stands.
        for step in (size - 1, size + 1):
            found |= (enemy & free >> step) >> step | (enemy & free << step) << step
        return found & position.own

    def _longest(self, position: Position, capturers: int) -> longest.Found:
        return longest.find(position, capturers, self._jumping[position.turn])

    def _finish(self, position: Position, route: Route) -> list[Route]:
        """The ways to go on with a capture, each to its end."""
        finished: list[Route] = []
        for landings in self._jumps(position, route):
            # A king lands where it likes behind its victim, but only where the capture goes on, if it can.
            longer = [whole for landing in landings for whole in self._finish(position, landing)]
            finished += longer or [self._crowned_at_end(position, landing) for landing in landings]
        return finished

    def _jumps(self, position: Position, route: Route) -> list[list[Route]]:
        """For each piece that can be jumped next, the route extended to each square behind it."""
        origin, jumping = 1 << route.path[0], self._jumping[position.turn]
        reach = jumping.king if position.kings & origin or route.crowned_at is not None else jumping.man
        # Victims stay on the board until the move ends; only the moving piece has left its square.
        occupied = (position.white | position.black) ^ origin
        enemy = position.enemy
        jumps = []
        for ray in reach[route.path[-1]]:
            victim, landings = None, []
            for square in ray:
                if not occupied >> square & 1:
                    if victim is not None:
                        landings.append(self._extended(position, route, victim, square))
                elif victim is None and enemy >> square & 1 and square not in route.victims:
                    victim = square
                else:
                    break
            if landings:
                jumps.append(landings)
        return jumps

    def _extended(self, position: Position, route: Route, victim: int, landing: int) -> Route:
        longer = Route((*route.path, landing), (*route.victims, victim), route.crowned_at)
        return self._crowned_at_end(position, longer) if self.crowns_in_passing else longer

    def _crowned_at_end(self, position: Position, route: Route) -> Route:
        is_man = route.crowned_at is None and not position.kings >> route.path[0] & 1
        if is_man and self.geometry.last_rank[position.turn] >> route.path[-1] & 1:
            return Route(route.path, route.victims, len(route.path) - 1)
        return route

    @cached_property
    def _jumping(self) -> dict[Side, longest.Jumping]:
        def reach(diagonals: slice, length: int | None) -> tuple[Rays, ...]:
            return tuple(tuple(ray[:length] for ray in rays[diagonals] if len(ray) > 1) for rays in self.geometry.rays)

        every_way = slice(None)
        king = reach(every_way, None if self.kings_fly else 2)
        return {
            side: longest.Jumping(
                man=reach(every_way if self.men_capture_backward else _FORWARD[side], 2),
                king=king,
                last_rank=self.geometry.last_rank[side],
                crowns_in_passing=self.crowns_in_passing,
            )
            for side in Side
        }

    @cached_property
    def _men_steps(self) -> dict[Side, "_Steps"]:
        return {side: _steps(self.geometry, _FORWARD[side], 1, self.geometry.last_rank[side]) for side in Side}

    @cached_property
    def _king_steps(self) -> "_Steps":
        return _steps(self.geometry, slice(None), None if self.kings_fly else 1, crowning=0)


_Steps = list[list[list[tuple[int, Route]]]]  # By origin, then by diagonal: each target as a mask, and the move to it.


def _steps(geometry: Geometry, diagonals: slice, length: int | None, crowning: int) -> _Steps:
    def step(origin: int, target: int) -> tuple[int, Route]:
        return 1 << target, Route((origin, target), (), 1 if crowning >> target & 1 else None)

    return [
        [[step(origin, target) for target in ray[:length]] for ray in rays[diagonals]]
        for origin, rays in enumerate(geometry.rays)
    ]


_FLYING = Movement(crowns_in_passing=True, must_take_most=False)


def steps(position: Position, origins: int = _EVERYWHERE) -> list[Route]:
    """`Movement.steps` for flying kings on the 8×8 board. A public name of release 1."""
    return _FLYING.steps(position, origins)


def distinct(routes: Iterable[Route]) -> list[Route]:
    """The different moves among some routes, each by its first route."""
    moves: dict[object, Route] = {}
    for route in routes:
        moves.setdefault(route.effect, route)
    return list(moves.values())


def listed(routes: list[Route]) -> list[Route]:
    """The legal routes that a player is shown. The others are read all the same."""
    return routes if len(routes) <= MOST_LISTED else distinct(routes)
