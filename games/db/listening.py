"""A connection that can wait for a NOTIFY all day at little cost."""

from typing import Any

import psycopg

_WAKE_SECONDS = 2


class ListeningConnection(psycopg.AsyncConnection[Any]):
    async def wait(self, gen: Any, interval: float = 0, *more: Any, **options: Any) -> Any:
        """psycopg wakes ten times a second to look for Ctrl-C. Our event loops are told of signals at once."""
        return await super().wait(gen, _WAKE_SECONDS, *more, **options)
