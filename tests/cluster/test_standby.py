"""Nothing is acknowledged that the standby lacks.

A commit that waits for the standby is already on the primary's disk. If its wait is broken off, it shows there.
"""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest

from tests.api import Board, Caller
from tests.devices import Mirror
from tests.servers import wait_until

WAITING = "FROM pg_stat_activity WHERE wait_event = 'SyncRep'"
HAS_WRITTEN = "pid IN (SELECT pid FROM pg_locks WHERE relation = %s::regclass)"


@contextmanager
def standby_away(database):
    with ThreadPoolExecutor() as threads, database.standby.down():
        yield threads


def release(database, how, table):
    """Break off the wait of the commit that has used this table."""
    statement = f"SELECT pg_{how}_backend(pid) {WAITING} AND {HAS_WRITTEN}"
    wait_until(lambda: database.sql(statement, [table]), what="a commit to wait for the standby")


def assert_not_acknowledged(request):
    time.sleep(1)
    assert not request.done() or request.result().status_code == 503


@pytest.mark.parametrize("how", ["cancel", "terminate"])
def test_neither_a_move_nor_its_retry_is_acknowledged_without_the_standby(machines, how):
    board = Board(url=machines.url)
    move = ("POST", f"{board.path}/moves", {"move": "e4", "turn_id": board.game["turn_id"]})

    with standby_away(machines.database) as threads:
        first = threads.submit(board.white.send, *move)
        release(machines.database, how, "games_seat")
        assert first.result().status_code == 503
        assert board.refresh()["ply"] == 1
        assert_not_acknowledged(threads.submit(board.white.send, *move))

    machines.wait_until_well()
    assert board.white.send(*move).status_code == 200
    assert board.moves() == ["e4"]


def test_an_answer_is_not_replayed_without_the_standby(machines):
    player = Caller(machines.url).guest()
    create = ("POST", "games", {"variant": "chess"}, {"Idempotency-Key": "one"})

    with standby_away(machines.database) as threads:
        first = threads.submit(player.send, *create)
        release(machines.database, "terminate", "games_storedanswer")
        assert first.result().status_code == 503
        assert len(player.get("games")["results"]) == 1
        assert_not_acknowledged(threads.submit(player.send, *create))

    machines.wait_until_well()
    assert player.send(*create).headers["Idempotent-Replayed"] == "true"


def test_a_client_that_saw_a_move_which_a_failover_took_back_is_set_right(machines):
    database, board = machines.database, Board(url=machines.url)
    move = ("POST", f"{board.path}/moves", {"move": "e4", "turn_id": board.game["turn_id"]})
    with standby_away(database) as threads:
        first = threads.submit(board.white.send, *move)
        release(database, "terminate", "games_seat")
        assert first.result().status_code == 503
        mirror = Mirror().catch_up(board.black)
        seen = board.black.send("GET", board.path)
        assert mirror.games[board.id]["ply"] == 1
        database.primary.stop()
    database.promote()
    database.clone()
    machines.wait_until_well()

    # Another move brings the game to the same version and the feed to the same counter.
    assert board.play("d4")["version"] == seen.json()["version"]

    assert mirror.catch_up(board.black).games[board.id]["last_move"]["notation"] == "d4"
    assert board.black.send("GET", board.path, headers={"If-None-Match": seen.headers["ETag"]}).status_code == 200
    assert (
        board.refusal(board.black, "moves", {"move": "e5", "turn_id": seen.json()["turn_id"]})["code"] == "stale_turn"
    )
