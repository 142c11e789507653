"""Who may wait in a lane, and whose turn is next. Time is always an argument."""

from collections import Counter
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from config.http.askers import Asker, Crowd
from config.http.usage import Company, Usage

_CLIENTS_PART, _NETWORKS_PART = 0.25, 0.5


class Size(NamedTuple):
    threads: int
    places: int  # For requests that wait.

    @property
    def threads_of_a_client(self) -> int:
        return max(self.threads // 2, 1)

    @property
    def threads_of_a_network(self) -> int:
        return max(self.threads - 1, 1)

    @property
    def places_of_a_network(self) -> int:
        return max(self.places * 3 // 4, 1)

    def places_of(self, client: Hashable) -> int:
        """A crowd may be a whole school."""
        return self.places_of_a_network if isinstance(client, Crowd) else max(self.places // 4, 1)


@dataclass(slots=True, eq=False)
class Ticket:
    asker: Asker
    # What the request will lock. Two with one subject never run together: the second would only wait on a thread.
    subject: Hashable | None


T = TypeVar("T", bound=Ticket)


class Visitors:
    """Who has come to any lane lately."""

    def __init__(self) -> None:
        self.clients, self.networks = Company(), Company()


class Shares(Generic[T]):
    """Without `limited`, as in a load run from one machine, turns are still fair but nobody rests or is blamed."""

    def __init__(self, size: Size, visitors: Visitors, *, limited: bool) -> None:
        self._size, self._visitors, self._limited = size, visitors, limited
        self._clients, self._networks = Usage(_CLIENTS_PART), Usage(_NETWORKS_PART)
        self._waiting: dict[Asker, list[T]] = {}
        self._places: Counter[Hashable] = Counter()  # Taken, by client and by network.
        self._count = 0
        self.running: list[T] = []

    @property
    def is_busy(self) -> bool:
        return len(self.running) >= self._size.threads

    @property
    def has_waiting(self) -> bool:
        return bool(self._count)

    def add(self, ticket: T, now: float) -> T | None:
        """Returns whoever is turned away for want of a place: this one, or the newest of someone who holds more."""
        asker = ticket.asker
        self._visitors.clients.note(asker.client, now)
        self._visitors.networks.note(asker.network, now)
        if self._limited and self._places[asker.client] >= self._size.places_of(asker.client):
            return ticket
        network_is_full = self._limited and self._places[asker.network] >= self._size.places_of_a_network
        self._enqueue(ticket)
        if not network_is_full and self._count <= self._size.places:
            return None
        rivals = [each for each in self._waiting if each.network == asker.network or not network_is_full]
        turned_away = self._waiting[max([asker, *rivals], key=self._places_of)][-1]
        self.remove(turned_away)
        return turned_away

    def remove(self, ticket: T) -> None:
        """Take a ticket that has not started out of the queue."""
        tickets = self._waiting[ticket.asker]
        tickets.remove(ticket)
        if not tickets:
            del self._waiting[ticket.asker]
        self._take_places(ticket.asker, -1)

    def reassign(self, crowd: Asker, whose: Callable[[T], Asker]) -> None:
        """A token has become known. The requests that wait with it are its player's, or they would never rest."""
        for ticket in list(self._waiting.get(crowd, ())):
            if (asker := whose(ticket)) != crowd:
                self.remove(ticket)
                ticket.asker = asker
                self._enqueue(ticket)

    def start_next(self, now: float) -> T | None:
        """Whoever has least of the lane goes first, and among equals whoever has waited longest."""
        if self.is_busy or not self._count:
            return None
        clients = [each.asker.client for each in self.running]
        networks = [each.asker.network for each in self.running]
        subjects = [each.subject for each in self.running if each.subject is not None]
        best: tuple[tuple[float, ...], T] | None = None
        for asker, tickets in self._waiting.items():
            of_network, of_client = networks.count(asker.network), clients.count(asker.client)
            rank = (of_network, of_client, self._clients.owed(asker.client, now))
            if (best and rank >= best[0]) or not self._may_start(asker, of_client, of_network, now):
                continue
            if ticket := next((each for each in tickets if each.subject not in subjects), None):
                best = (rank, ticket)
        if best is None:
            return None
        ticket = best[1]
        self.remove(ticket)
        if ticket.asker in self._waiting:
            self._waiting[ticket.asker] = self._waiting.pop(ticket.asker)  # To the back of the line.
        self.running.append(ticket)
        return ticket

    def finish(self, ticket: T, asker: Asker, seconds: float, now: float) -> None:
        """`asker` is whose the request turned out to be."""
        self.running.remove(ticket)
        if self._limited:
            self._clients.charge(asker.client, seconds, now)
            self._networks.charge(asker.network, seconds, now)

    def is_demanding(self, asker: Asker, now: float) -> bool:
        """Ask as a request starts. True if its asker has others in the lane, or has lately taken much of its time."""
        has_more = asker in self._waiting or sum(each.asker == asker for each in self.running) > 1
        return self._limited and (has_more or self._clients.is_demanding(asker.client, now))

    def is_heavy(self, asker: Asker, now: float) -> bool:
        return self._clients.is_heavy(asker.client, now)

    def is_overloading(self, asker: Asker, now: float) -> bool:
        """Whether a refusal is the asker's own doing."""
        places, size = self._places, self._size
        return self._limited and (
            self._clients.is_heavy(asker.client, now)
            or self._networks.is_heavy(asker.network, now)
            or places[asker.client] >= size.places_of(asker.client)
            or places[asker.network] >= size.places_of_a_network
        )

    def _may_start(self, asker: Asker, of_client: int, of_network: int, now: float) -> bool:
        client, network = asker
        if not self._limited:
            return of_client < self._size.threads_of_a_client or client == Crowd(network, has_token=False)
        most = 1 if self._clients.is_heavy(client, now) else self._size.threads_of_a_client
        if of_client >= most or of_network >= self._size.threads_of_a_network:
            return False
        if self._clients.is_spent(client, now) and self._visitors.clients.has_others_than(client, now):
            return False
        return not (self._networks.is_spent(network, now) and self._visitors.networks.has_others_than(network, now))

    def _enqueue(self, ticket: T) -> None:
        self._waiting.setdefault(ticket.asker, []).append(ticket)
        self._take_places(ticket.asker, 1)

    def _places_of(self, asker: Asker) -> tuple[int, int]:
        return self._places[asker.network], self._places[asker.client]

    def _take_places(self, asker: Asker, number: int) -> None:
        self._count += number
        for who in asker:
            self._places[who] += number
            if not self._places[who]:
                self._places.pop(who)
