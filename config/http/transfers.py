"""Uploads and downloads under way. They hold no thread, but they hold memory, for as long as the client likes."""

from config.http.askers import Asker
from config.http.shares import Size


class Transfers:
    def __init__(self, size: Size, *, limited: bool) -> None:
        self._size, self._limited = size, limited
        self._askers: list[Asker] = []

    def has_had_share(self, asker: Asker) -> bool:
        of_client = sum(each.client == asker.client for each in self._askers)
        of_network = sum(each.network == asker.network for each in self._askers)
        size = self._size
        return self._limited and (of_client >= size.places_of(asker.client) or of_network >= size.places_of_a_network)

    @property
    def is_full(self) -> bool:
        return len(self._askers) >= self._size.places

    def begin(self, asker: Asker) -> None:
        self._askers.append(asker)

    def end(self, asker: Asker) -> None:
        self._askers.remove(asker)
