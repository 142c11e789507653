"""Having the configured database at hand for the length of a command."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

import psycopg
from django.conf import settings
from django.db import InterfaceError, OperationalError, connections

from config.console import Failure, one_line, say
from config.database.addresses import connect
from config.hosting.postgres.cluster import Cluster


@contextmanager
def database() -> Iterator[Cluster | None]:
    """Yields the private cluster, running, or None for another database that has answered."""
    try:
        with _database() as cluster:
            yield cluster
    except (OperationalError, InterfaceError, psycopg.OperationalError) as error:
        # It may go away at any moment, and a pooler lets a command connect even while it is away.
        raise Failure(f"cannot use the database: {one_line(error)}") from None


@contextmanager
def _database() -> Iterator[Cluster | None]:
    if not settings.DATABASE_IS_PRIVATE:
        with connect(settings.DIRECT_DATABASE, setting=settings.DIRECT_DATABASE_SETTING) as connection:
            if settings.SECRET_KEY_IS_NEW and not os.environ.get("_KINGPOST_RESTORING"):
                _point_out_new_key(connection)
        if settings.MAIN_DATABASE != settings.DIRECT_DATABASE:
            connect(settings.MAIN_DATABASE).close()
        yield None
        return
    with Cluster(settings.DATA_DIR, settings.POSTGRES_BIN).in_use() as cluster:
        try:
            yield cluster
        finally:
            connections.close_all()


def _point_out_new_key(connection: psycopg.Connection[Any]) -> None:
    """A new data folder beside a database in use: a second machine, or a folder that was lost whole."""
    with suppress(psycopg.errors.UndefinedTable):
        if connection.execute("SELECT FROM games_player LIMIT 1").rowcount:
            say(
                f"Warning: this database has players, but a new secret key was made in {settings.DATA_DIR}/secret_key. "
                "Put the earlier key there or in KINGPOST_SECRET_KEY. Without it, Web Push subscriptions end, "
                "webhooks' secrets change and a repeated request may act twice."
            )
