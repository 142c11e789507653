"""Django's PostgreSQL backend, with a health check that costs no round trip, and a commit that means it."""

import select
from functools import cached_property
from typing import Any

import psycopg
from django.db import OperationalError
from django.db.backends.postgresql import base
from django.db.utils import DatabaseErrorWrapper
from psycopg.errors import Diagnostic


class _Errors(DatabaseErrorWrapper):
    def __exit__(self, kind: Any, error: Any, traceback: Any) -> None:
        # A connection cut just after BEGIN or COMMIT is answered gives psycopg "2 results", which it calls internal.
        if isinstance(error, psycopg.InternalError) and error.sqlstate is None:
            kind = psycopg.OperationalError
        super().__exit__(kind, error, traceback)


class DatabaseWrapper(base.DatabaseWrapper):
    _standby_was_skipped = False

    @cached_property
    def wrap_database_errors(self) -> DatabaseErrorWrapper:
        return _Errors(self)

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
