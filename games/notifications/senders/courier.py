"""Sends many messages at once on one event loop, so that a slow receiver holds only its own socket."""

import asyncio
import logging
import threading
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Protocol

from django.utils.module_loading import import_string

from games.models import Channel
from games.notifications.senders.message import Message, TryLater, Undelivered

logger = logging.getLogger(__name__)

MAX_IN_FLIGHT = 256
MAX_SECONDS_PER_MESSAGE = 120

# By name: a server whose players use no channel never loads its libraries.
_SENDERS: dict[str, str] = {
    Channel.Kind.WEBPUSH: "games.notifications.senders.webpush.WebPushSender",
    Channel.Kind.FCM: "games.notifications.senders.fcm.FcmSender",
    Channel.Kind.APNS: "games.notifications.senders.apns.ApnsSender",
    Channel.Kind.EMAIL: "games.notifications.senders.mail.MailSender",
    Channel.Kind.WEBHOOK: "games.notifications.senders.webhook.WebhookSender",
}


class Sender(Protocol):
    async def send(self, channel: Channel, message: Message) -> None:
        """Return when the receiver has taken the message; otherwise raise `Undelivered`."""

    async def close(self) -> None: ...


class Courier:
    """Uses no database connection: the caller reads what to send, and records what became of it."""

    def __init__(self) -> None:
        self._senders: dict[str, Sender] = {}
        self._loop = asyncio.new_event_loop()
        # Name look-ups and SMTP block a thread each. With the usual few, slow ones would hold up the rest.
        self._loop.set_default_executor(ThreadPoolExecutor(MAX_IN_FLIGHT, "courier"))
        self._thread = threading.Thread(target=self._loop.run_forever, name="courier", daemon=True)
        self._thread.start()

    def send(self, channel: Channel, message: Message) -> Future[Undelivered | None]:
        return asyncio.run_coroutine_threadsafe(self._attempt(channel, message), self._loop)

    def close(self) -> None:
        asyncio.run_coroutine_threadsafe(self._wind_up(), self._loop).result()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    async def _attempt(self, channel: Channel, message: Message) -> Undelivered | None:
        try:
            if channel.kind not in self._senders:
                self._senders[channel.kind] = import_string(_SENDERS[channel.kind])()
            async with asyncio.timeout(MAX_SECONDS_PER_MESSAGE):
                await self._senders[channel.kind].send(channel, message)
        except Undelivered as failure:
            return failure
        except TimeoutError:
            return TryLater("no answer in time")
        except Exception as error:
            logger.exception("Could not send delivery %s by %s", message.id, channel.kind)
            return TryLater(f"a fault in this server ({type(error).__name__}); its log has more")
        return None

    async def _wind_up(self) -> None:
        unfinished = asyncio.all_tasks() - {asyncio.current_task()}
        for task in unfinished:
            task.cancel()
        await asyncio.gather(*unfinished, return_exceptions=True)
        for sender in self._senders.values():
            await sender.close()
        await self._loop.shutdown_asyncgens()
