"""Django's PostgreSQL backend, with a health check that costs no round trip, and a commit that means it."""

import select
from typing import Any

from django.db import OperationalError
from django.db.backends.postgresql import base
from psycopg.errors import Diagnostic


class DatabaseWrapper(base.DatabaseWrapper):
    _standby_was_skipped = False

    def get_new_connection(self, conn_params: Any) -> Any:
        connection = super().get_new_connection(conn_params)
        connection.add_notice_handler(self._note)
        return connection

    def _note(self, notice: Diagnostic) -> None:
        # By its source, since its text is in the server's language.
        if notice.source_function == "SyncRepWaitForLSN" and notice.severity_nonlocalized == "WARNING":
            self._standby_was_skipped = True

    def commit(self) -> None:
        """When its wait for a synchronous standby is cancelled, PostgreSQL only warns, and reports success."""
        self._standby_was_skipped = False
        super().commit()
        if self._standby_was_skipped:
            raise OperationalError("The commit was not confirmed by the standby.")

    def is_usable(self) -> bool:
        if self.connection is None or self.connection.closed:
            return False
        # A server that has stopped or crashed leaves an error or an end of file to be read. A quiet one is well.
        socket = select.poll()
        socket.register(self.connection.fileno(), select.POLLIN)
        return not (self.errors_occurred or socket.poll(0)) or super().is_usable()
