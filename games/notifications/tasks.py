"""Moves notices from the outbox to their receivers.

Sending is not a procrastinate job: a job holds one of a few slots while it waits, and a slow receiver would hold up
the clocks. One thread does the database's part, and hands the waiting to the courier's event loop.
"""

import logging
import threading
from concurrent.futures import Future, wait

from django import db
from django.conf import settings

from games.core.jobs import Job
from games.models import Delivery
from games.notifications.actions import daily, queue
from games.notifications.keys import Purpose, sign_channel
from games.notifications.queries.daily import day_of, players_due
from games.notifications.queries.deliveries import Parcel, parcels
from games.notifications.senders.courier import MAX_IN_FLIGHT, Courier
from games.notifications.senders.daily import compose_daily
from games.notifications.senders.message import DeadAddress, Message, TryLater, Undelivered
from games.notifications.senders.wording import compose
from games.players.actions import devices

GRACE_SECONDS = 2
DAILY_EMAILS_PER_JOB = 2000

logger = logging.getLogger(__name__)


class Dispatch:
    def __init__(self) -> None:
        self.woken = threading.Event()
        self.under_way: dict[Future[Undelivered | None], Delivery] = {}
        self._courier = Courier()

    def step(self) -> None:
        """Record what has finished, and start all that is due and has a slot. Never waits for a receiver."""
        self._record_finished()
        if queue.fan_out() == queue.BATCH:
            self.woken.set()
        while self._start_some():
            pass

    def close(self) -> None:
        """Give what is under way a moment, and hand the rest back for another worker."""
        wait(self.under_way, GRACE_SECONDS)
        try:
            self._record_finished()
        finally:
            self._courier.close()
        queue.release([delivery.id for delivery in self.under_way.values()])

    def _start_some(self) -> bool:
        # Channels that are failing may have only the first half of the slots.
        busy, half = len(self.under_way), MAX_IN_FLIGHT // 2
        slots = (half if busy < half else MAX_IN_FLIGHT) - busy
        if not slots or not (leased := queue.lease(slots, spare_failing=busy >= half)):
            return False
        fresh, stale = parcels(leased)
        queue.record_stale(stale)
        for parcel in fresh:
            try:
                self._start(parcel)
            except db.Error:
                raise
            except Exception:
                logger.exception("Delivery %s could not be put into words.", parcel.delivery.id)
                queue.record_failure(parcel.delivery, "a fault in this server; its log has more", retry_after=None)
        return True

    def _start(self, parcel: Parcel) -> None:
        if (message := _message(parcel)) is None:
            queue.record_stale([parcel.delivery])
            return
        attempt = self._courier.send(parcel.channel, message)
        self.under_way[attempt] = parcel.delivery
        attempt.add_done_callback(lambda _: self.woken.set())

    def _record_finished(self) -> None:
        """An attempt is forgotten only once it is recorded, so a database that is away causes no second sending."""
        outcomes = {attempt: attempt.result() for attempt in self.under_way if attempt.done()}
        queue.record_sent([self.under_way[attempt] for attempt, failure in outcomes.items() if failure is None])
        for attempt, failure in outcomes.items():
            if failure is not None:
                _record_failure(self.under_way[attempt], failure)
            del self.under_way[attempt]


def _message(parcel: Parcel) -> Message | None:
    """None if there turns out to be nothing to send."""
    delivery = parcel.delivery
    match delivery.kind:
        case Delivery.CONFIRM_ADDRESS:
            code = sign_channel(parcel.channel.id, Purpose.CONFIRM)
            return compose(parcel, link=f"{settings.PUBLIC_URL}/confirm#{code}")
        case Delivery.SIGN_IN:
            link = devices.make_email_link(parcel.channel)
            return compose(parcel, link=link) if link else None
        case Delivery.DAILY:
            day = day_of(delivery.player, delivery.details, parcel.now)
            return compose_daily(parcel, day) if day and queue.begin_only_attempt(delivery) else None
    return compose(parcel)


def _record_failure(delivery: Delivery, failure: Undelivered) -> None:
    # A player's own receiver may do as it likes; a failing service is for the host to mend.
    level = logging.INFO if delivery.receiver != delivery.channel_kind else logging.WARNING
    logger.log(level, "A delivery by %s failed: %s", delivery.channel_kind, failure)
    if isinstance(failure, DeadAddress):
        queue.record_dead(delivery, str(failure))
    else:
        retry_after = failure.after_seconds if isinstance(failure, TryLater) else None
        queue.record_failure(delivery, str(failure), retry_after=retry_after)


class _Sending(threading.Thread):
    def __init__(self) -> None:
        super().__init__(name="deliveries", daemon=True)
        self.dispatch = Dispatch()
        self.is_stopping = False

    def run(self) -> None:
        while self.dispatch.woken.wait():
            self.dispatch.woken.clear()
            is_last = self.is_stopping
            try:
                db.close_old_connections()
                if is_last:
                    self.dispatch.close()
                else:
                    self.dispatch.step()
            except (db.OperationalError, db.InterfaceError):
                logger.debug("The database is away.", exc_info=True)
            except Exception:
                logger.exception("Sending notifications failed.")
            if is_last:
                db.connection.close()
                return


_sending: _Sending | None = None


def tick(*, is_waiting: bool) -> None:
    """Called once a second. Until there is something to send, no thread is started."""
    global _sending
    if is_waiting or (_sending and _sending.dispatch.under_way):
        if _sending is None:
            _sending = _Sending()
            _sending.start()
        _sending.dispatch.woken.set()


def stop() -> None:
    global _sending
    if _sending:
        _sending.is_stopping = True
        _sending.dispatch.woken.set()
        _sending.join(2 * GRACE_SECONDS)
        _sending = None


def make_daily_emails() -> None:
    for _ in range(DAILY_EMAILS_PER_JOB):
        if not daily.make_next_daily_email():
            return


JOBS = [Job("make_daily_emails", make_daily_emails, waiting=lambda: [players_due()])]
