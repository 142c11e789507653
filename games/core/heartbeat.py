"""Each web process beats while moves can be made. A gap in the beats is an outage, which every clock gets back."""

import logging
import threading
import time
from collections.abc import Callable
from datetime import datetime

from django import db
from django.conf import settings
from django.db import transaction

from games.core.refused_moves import RefusedMoves
from games.db import database, obstacles
from games.db.heartbeat import last_beat, write_beat
from games.db.waits import WaitLimits, limit_waits
from games.models import Heartbeat, Outage

DISK_CHECK_SECONDS = 5
BEAT_SECONDS = 2
# A refusal must be stored before the worker, which looks once a second, finds the deadline passed.
LOOK_SECONDS = 0.25

logger = logging.getLogger(__name__)


def is_outage(beat_at: datetime, now: datetime) -> bool:
    return (now - beat_at).total_seconds() > settings.OUTAGE_SECONDS


@transaction.atomic
def beat() -> tuple[datetime, int]:
    """Say that players can move. Whoever first sees a gap records it. Returns the time and the last outage."""
    beat_at, last_outage, _ = last_beat(lock=True)
    now = database.now()
    # A beat needs no new room, so it would go on while a full disk refuses every move.
    if now.timestamp() // DISK_CHECK_SECONDS != beat_at.timestamp() // DISK_CHECK_SECONDS:
        database.require_disk_room()
    if is_outage(beat_at, now):
        last_outage = Outage.objects.create(started_at=beat_at, ended_at=now).id
    beat_at = max(now, beat_at)
    write_beat(beat_at, last_outage)
    return beat_at, last_outage


class HeartbeatThread(threading.Thread):
    def __init__(self, refused: RefusedMoves, *, may_beat: Callable[[], bool]) -> None:
        super().__init__(name="heartbeat", daemon=True)
        self._refused, self._may_beat = refused, may_beat
        self._next_beat, self._has_just_failed = 0.0, False
        self._stopped = threading.Event()

    def run(self) -> None:
        limit_waits(WaitLimits(settings.LOCK_SECONDS, settings.REQUEST_SECONDS))
        was_beating = True
        while not self._stopped.is_set():
            try:
                db.close_old_connections()
                # First, since a beat lets the worker hold the time before it against players.
                self._refused.store()
                if self._beat_if_due():
                    was_beating = True
            except (db.Error, Heartbeat.DoesNotExist) as error:
                db.connection.close()
                if was_beating:
                    logger.warning("The heartbeat has stopped: %s", str(error).partition("\n")[0])
                was_beating = False
                self._has_just_failed = True
            self._rest()
        db.connection.close()

    def _rest(self) -> None:
        """Until the next beat or the next refusal, so that an idle server is seldom woken."""
        self._refused.noted.clear()
        until_beat = self._next_beat - time.monotonic()
        has_work = self._has_just_failed or not self._refused.is_empty
        if until_beat > 0 and not has_work and not self._stopped.is_set():
            self._refused.noted.wait(until_beat)
        else:
            self._stopped.wait(LOOK_SECONDS)

    def _beat_if_due(self) -> bool:
        now = time.monotonic()
        if self._has_just_failed:
            # When the database is back, the other processes must store their refusals before anyone beats.
            db.connection.ensure_connection()
            self._next_beat, self._has_just_failed = time.monotonic() + 4 * LOOK_SECONDS, False
        if now < self._next_beat:
            return False
        self._next_beat = now + BEAT_SECONDS
        if not self._may_beat() or obstacles.tables_are_held():
            return False
        beat()
        return True

    def stop(self) -> None:
        self._stopped.set()
        self._refused.noted.set()  # It may be resting on that.
