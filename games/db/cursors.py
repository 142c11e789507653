"""Runs hand-written statements on Django's connection, keeping a cursor for each.

A new cursor must look up how to send and read every column again, which costs more than a small query does.
"""

import threading
from collections.abc import Sequence
from typing import Any

import psycopg
from django.db import DEFAULT_DB_ALIAS, connections

# Django's own loader is written in Python. The connection's zone is UTC, so psycopg's compiled one gives the same.
TIMESTAMP = psycopg.adapters.types["timestamptz"].oid
TIMESTAMP_LOADER = psycopg.adapters.get_loader(TIMESTAMP, psycopg.pq.Format.TEXT)


class _Cursors(threading.local):
    def __init__(self) -> None:
        self.database = connections[DEFAULT_DB_ALIAS]
        self.made_for: tuple[object, bool] = (None, False)
        self.by_statement: dict[str, Any] = {}

    def cursor_for(self, statement: str) -> Any:
        database = self.database
        database.close_if_health_check_failed()
        database.ensure_connection()
        if self.made_for != (current := (database.connection, database.queries_logged)):
            self.made_for, self.by_statement = current, {}
        if (cursor := self.by_statement.get(statement)) is None:
            cursor = self.by_statement[statement] = database.cursor()
            cursor.adapters.register_loader(TIMESTAMP, TIMESTAMP_LOADER)
        return cursor


_cursors = _Cursors()


def rows(statement: str, values: Sequence[Any] | dict[str, Any] = ()) -> list[Any]:
    """`statement` must be a constant, since each different one keeps a cursor. A write must end in a result too."""
    cursor = _cursors.cursor_for(statement)
    cursor.execute(statement, values)
    found: list[Any] = cursor.cursor.fetchall()
    return found
