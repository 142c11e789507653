"""Bringing the tables up to date, safely when several machines start at once."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.core.management import call_command
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor

from config.console import Failure, one_line, say
from config.database.addresses import django_database

_MIGRATION_LOCK = int.from_bytes(b"kingpost")


@contextmanager
def direct_connection() -> Iterator[None]:
    """Point Django past any pooler for a while."""
    usual = dict(connection.settings_dict)
    connection.close()
    connection.settings_dict.update(django_database(settings.DIRECT_DATABASE, prepare=False))
    try:
        yield
    finally:
        connection.close()
        connection.settings_dict.update(usual)


@contextmanager
def migration_lock() -> Iterator[None]:
    with direct_connection():
        # Waiting inside a query would hold a snapshot, and so deadlock with an index being built concurrently.
        if not _try_lock():
            say("Waiting for another Kingpost to finish updating the database…")
            while not _try_lock():
                time.sleep(0.2)
        yield


def _try_lock() -> bool:
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_try_advisory_lock(%s)", [_MIGRATION_LOCK])
        return bool(cursor.fetchone()[0])


def is_empty() -> bool:
    return "django_migrations" not in connection.introspection.table_names()


def migrate() -> None:
    try:
        with migration_lock():
            _require_utf8()
            executor = MigrationExecutor(connection)
            if executor.migration_plan(executor.loader.graph.leaf_nodes()):
                say("Updating the database's tables…" if executor.loader.applied_migrations else "Creating the tables…")
                call_command("migrate", interactive=False, verbosity=0, skip_checks=True)
    except DatabaseError as error:
        raise Failure(f"could not set up the database's tables: {one_line(error)}") from None


def _require_utf8() -> None:
    encoding = connection.connection.info.parameter_status("server_encoding")
    if encoding != "UTF8":
        raise Failure(f"the database is in {encoding}, and must be in UTF8: createdb -E UTF8 -T template0 NAME")
