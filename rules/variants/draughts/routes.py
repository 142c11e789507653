"""How draughts pieces step and capture."""

from collections.abc import Iterator
from dataclasses import dataclass

from rules.values import Side
from rules.variants.draughts.board import ALL_DARK, LAST_RANK, RAYS, Position, Route, squares_in


@dataclass(frozen=True)
class Movement:
    """The points on which the 8×8 games with flying kings differ."""

    crowns_in_passing: bool  # A man that touches the last rank in mid-capture goes on as a king.
    must_take_most: bool

    def legal(self, position: Position, origins: int = ALL_DARK) -> list[Route]:
        """The legal moves that start on these squares."""
        if not position.enemy:
            return []
        routes = self.captures(position)
        if not routes:
            return steps(position, origins)
        least = max(len(route.victims) for route in routes) if self.must_take_most else 0
        return [route for route in routes if len(route.victims) >= least and origins >> route.path[0] & 1]

    def captures(self, position: Position) -> list[Route]:
        """Every capture that goes on for as long as it can."""
        routes = []
        for origin in squares_in(position.own & (position.kings | _before_a_victim(position))):
            routes += self._finish(position, Route((origin,)))
        return routes

    def beginnings(self, position: Position, origin: int) -> Iterator[Route]:
        """Every series of jumps from a square, whether or not it may stop there."""
        unexplored = [Route((origin,))]
        while unexplored:
            for landings in self._jumps(position, unexplored.pop()):
                yield from landings
                unexplored += landings

    def _finish(self, position: Position, route: Route) -> list[Route]:
        """The ways to go on with a capture, each to its end."""
        finished: list[Route] = []
        for landings in self._jumps(position, route):
            # A king lands where it likes behind its victim, but only where the capture goes on, if it can.
            longer = [whole for landing in landings for whole in self._finish(position, landing)]
            finished += longer or [_crowned_at_end(position, landing) for landing in landings]
        return finished

    def _jumps(self, position: Position, route: Route) -> list[list[Route]]:
        """For each piece that can be jumped next, the route extended to each square behind it."""
        origin = 1 << route.path[0]
        flies = position.kings & origin or route.crowned_at is not None
        # Victims stay on the board until the move ends; only the moving piece has left its square.
        occupied = (position.white | position.black) ^ origin
        enemy = position.enemy
        jumps = []
        for ray in RAYS[route.path[-1]]:
            victim, landings = None, []
            for square in ray if flies else ray[:2]:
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
        return _crowned_at_end(position, longer) if self.crowns_in_passing else longer


def steps(position: Position, origins: int = ALL_DARK) -> list[Route]:
    """The moves that capture nothing, whether or not a capture forbids them."""
    occupied = position.white | position.black
    forward = slice(0, 2) if position.turn is Side.WHITE else slice(2, 4)
    last_rank = LAST_RANK[position.turn]
    routes = []
    for origin in squares_in(position.own & origins):
        is_king = position.kings >> origin & 1
        for ray in RAYS[origin] if is_king else RAYS[origin][forward]:
            for target in ray if is_king else ray[:1]:
                if occupied >> target & 1:
                    break
                routes.append(Route((origin, target), (), 1 if not is_king and last_rank >> target & 1 else None))
    return routes


def _before_a_victim(position: Position) -> int:
    """The squares that touch an enemy with a free square behind it."""
    enemy, free, found = position.enemy, ALL_DARK & ~(position.white | position.black), 0
    # A diagonal step is 7 or 9 squares. One that wraps round the edge ends on a light square, where nothing stands.
    for step in (7, 9):
        found |= (enemy & free >> step) >> step | (enemy & free << step) << step
    return found


def _crowned_at_end(position: Position, route: Route) -> Route:
    is_man = route.crowned_at is None and not position.kings >> route.path[0] & 1
    if is_man and LAST_RANK[position.turn] >> route.path[-1] & 1:
        return Route(route.path, route.victims, len(route.path) - 1)
    return route
