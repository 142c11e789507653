"""Each web process beats while it serves. A gap in the beats is an outage, and is given back to every clock."""

import logging
import threading

from django import db

from games.actions.uptime import beat

BEAT_SECONDS = 2

logger = logging.getLogger(__name__)


class Pulse(threading.Thread):
    def __init__(self) -> None:
        super().__init__(name="pulse", daemon=True)
        self._stopped = threading.Event()

    def run(self) -> None:
        was_beating = True
        while not self._stopped.is_set():
            try:
                db.close_old_connections()
                beat()
                was_beating = True
            except db.Error as error:
                db.connection.close()
                if was_beating:
                    logger.warning("The heartbeat has stopped: %s", str(error).partition("\n")[0])
                was_beating = False
            self._stopped.wait(BEAT_SECONDS)
        db.connection.close()

    def stop(self) -> None:
        self._stopped.set()
