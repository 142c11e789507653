"""Django's PostgreSQL backend, with a health check that costs no round trip."""

import select

from django.db.backends.postgresql import base


class DatabaseWrapper(base.DatabaseWrapper):
    def is_usable(self) -> bool:
        if self.connection is None or self.connection.closed:
            return False
        # A server that has stopped or crashed leaves an error or an end of file to be read. A quiet one is well.
        socket = select.poll()
        socket.register(self.connection.fileno(), select.POLLIN)
        return not (self.errors_occurred or socket.poll(0)) or super().is_usable()
