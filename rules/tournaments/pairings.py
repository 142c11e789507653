"""Who plays whom, with which colour, in which round. Players are given in seeding order, the strongest first."""

from collections.abc import Hashable, Mapping, Sequence
from math import ceil
from typing import Generic, NamedTuple, TypeVar

Player = TypeVar("Player", bound=Hashable)


class Pairing(NamedTuple, Generic[Player]):
    """One game to be played. Rounds and boards count from 1."""

    round: int
    board: int
    white: Player
    black: Player


def seeded(entrants: Sequence[Player], ratings: Mapping[Player, float], unrated: float) -> list[Player]:
    """The entrants by rating, and then by entry."""
    return sorted(entrants, key=lambda player: -ratings.get(player, unrated))


def round_robin(players: Sequence[Player], games_per_pair: int = 1) -> list[Pairing[Player]]:
    """An all-play-all by the Berger tables. In an odd field each round leaves one player out."""
    _check_distinct(players)
    seats = len(players) + len(players) % 2
    cycle = []
    for number in range(1, seats):
        # In an odd field the last seat is empty.
        pairs = [pair for pair in _berger_round(seats, number) if max(pair) < len(players)]
        cycle += [
            Pairing(number, board, players[white], players[black]) for board, (white, black) in enumerate(pairs, 1)
        ]
    return _repeated(cycle, games_per_pair)


def _berger_round(seats: int, number: int) -> list[tuple[int, int]]:
    """White's and Black's seat on each board, counted from 0.

    All seats but the last stand in a circle. One of them meets the last seat, and the others meet across the circle.
    """
    circle = last = seats - 1
    pivot = (number - 1) * (seats // 2) % circle
    first_board = (pivot, last) if number % 2 else (last, pivot)
    return [first_board, *(((pivot + step) % circle, (pivot - step) % circle) for step in range(1, seats // 2))]


def team_match(first: Sequence[Player], second: Sequence[Player], games_per_pair: int = 1) -> list[Pairing[Player]]:
    """Board 1 meets board 1, and so on. The first team has White on the odd boards of round 1."""
    _check_distinct([*first, *second])
    boards = enumerate(zip(first, second, strict=False), 1)
    cycle = [Pairing(1, board, *(pair if board % 2 else pair[::-1])) for board, pair in boards]
    return _repeated(cycle, games_per_pair)


def sitting_out(first: Sequence[Player], second: Sequence[Player]) -> list[Player]:
    """The larger team's lowest boards, who have nobody to play."""
    return [*first[len(second) :], *second[len(first) :]]


def deal_groups(players: Sequence[Player], group_size: int) -> list[list[Player]]:
    """As few groups as `group_size` allows, dealt in a snake: A B C, C B A, A B C. Each keeps the seeding order."""
    if group_size < 2:
        raise ValueError("A group needs room for at least two players.")
    count = ceil(len(players) / group_size)
    groups: list[list[Player]] = [[] for _ in range(count)]
    for index, player in enumerate(players):
        lap, place = divmod(index, count)
        groups[count - 1 - place if lap % 2 else place].append(player)
    return groups


def _repeated(cycle: list[Pairing[Player]], games_per_pair: int) -> list[Pairing[Player]]:
    """A second game for each pair comes in a second cycle of rounds, with the colours swapped."""
    if games_per_pair not in (1, 2):
        raise ValueError("A pair plays one game or two.")
    if games_per_pair == 1 or not cycle:
        return cycle
    rounds = cycle[-1].round
    return cycle + [Pairing(each.round + rounds, each.board, each.black, each.white) for each in cycle]


def _check_distinct(players: Sequence[Player]) -> None:
    if len(set(players)) < len(players):
        raise ValueError("A player is listed twice.")
