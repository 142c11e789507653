"""The thread that beats, and that stores refusals between its beats."""

import time
from threading import Event
from uuid import UUID

import pytest
from django.db import connection, connections

from games.core import heartbeat
from games.core.refused_moves import RefusedMoves
from games.db.obstacles import tables_are_held
from games.models import Refusal
from games.rest.auth import player_id_of
from tests.api import Board
from tests.servers import wait_until


@pytest.fixture
def refused():
    return RefusedMoves(player_id_of)


@pytest.fixture
def resting(commits, refused, monkeypatch):
    """A thread whose next beat is an hour away."""
    monkeypatch.setattr(heartbeat, "BEAT_SECONDS", 3600)
    has_looked = Event()
    thread = heartbeat.HeartbeatThread(refused, may_beat=lambda: bool(has_looked.set()))
    thread.start()
    wait_until(has_looked.is_set)
    yield thread
    thread.stop()
    thread.join()


def test_a_refusal_is_stored_without_waiting_for_the_next_beat(resting, refused):
    board = Board()

    refused.note(UUID(board.id), f"Bearer {board.white.token}", sent_at=time.monotonic())

    wait_until(Refusal.objects.exists)
    assert Refusal.objects.get().side == "white"


def test_the_thread_stops_without_waiting_for_the_next_beat(resting):
    resting.stop()

    resting.join(20)

    assert not resting.is_alive()


@pytest.mark.parametrize("table", ["games_token", "games_seat"])
def test_a_look_at_the_tables_sees_a_lock_and_keeps_none(commits, table):
    # Often enough for psycopg to prepare it, which PostgreSQL would refuse for two statements.
    assert not any(tables_are_held() for _ in range(4))
    other = connections.create_connection(connection.alias)
    try:
        with other.cursor() as cursor:
            cursor.execute("BEGIN")
            cursor.execute(f"LOCK {table} NOWAIT")
            assert all(tables_are_held() for _ in range(4))
            cursor.execute("ROLLBACK")
    finally:
        other.close()

    assert not tables_are_held()
