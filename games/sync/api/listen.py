"""Hears each NOTIFY that any process sends, on a connection of its own."""

import asyncio
import logging
from collections.abc import Callable

import psycopg
from django.conf import settings

from games.core.notify import CHANNEL
from games.db.listening import ListeningConnection

RECONNECT_SECONDS = 1

logger = logging.getLogger(__name__)


async def listen(*, on_notify: Callable[[list[str]], None], on_connect: Callable[[], None]) -> None:
    """Until cancelled. `on_notify` gets players' ids in hex; after `on_connect`, earlier ones may have been missed."""
    was_listening = True
    while True:
        try:
            address = {**settings.DIRECT_DATABASE, "autocommit": True}
            async with await ListeningConnection.connect(**address) as connection:
                await connection.execute(f"LISTEN {CHANNEL}")
                was_listening = True
                on_connect()
                async for notice in connection.notifies():
                    on_notify(notice.payload.split(","))
        except (psycopg.Error, OSError) as error:
            if was_listening:
                logger.warning("Not listening for changes, only polling: %s", str(error).partition("\n")[0])
            was_listening = False
        await asyncio.sleep(RECONNECT_SECONDS)
