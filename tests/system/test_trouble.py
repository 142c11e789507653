"""A real server under held locks, hung statements and hung processes."""

import signal
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import psycopg
import pytest

from rules.registry import VARIANTS
from tests.api import Caller
from tests.benchmarks.moves import long_game
from tests.servers import Server, is_alive, wait_until
from tests.system.playing import WAITING, is_healthy, under_way

IMPATIENT = {
    "KINGPOST_RATE_LIMITS": "on",
    "KINGPOST_LOCK_SECONDS": 1,
    "KINGPOST_REQUEST_SECONDS": 3,
    "KINGPOST_OUTAGE_SECONDS": 6,
}


@pytest.fixture(scope="module")
def server():
    with Server(IMPATIENT) as server:
        yield server


def try_move(board):
    return board.white.send("POST", f"{board.path}/moves", {"move": "d4", "turn_id": board.game["turn_id"]})


@contextmanager
def holding(server, statement, *values):
    with psycopg.connect(server.database_url) as holder:
        holder.execute(statement, values or None)
        yield
        holder.rollback()


def holding_game(server, board):
    return holding(server, "SELECT FROM games_game WHERE id = %s FOR UPDATE", board.id)


def seconds_pass(server, seconds):
    ((end,),) = server.sql("SELECT now() + %s * interval '1 second'", [seconds])
    return lambda: server.sql("SELECT now() > %s", [end])[0][0]


def test_moves_that_wait_for_one_game_hold_up_no_other_and_are_refused_in_the_end(server):
    stuck = under_way(server)
    other = under_way(server, players=(stuck.white, stuck.black))

    with holding_game(server, stuck), ThreadPoolExecutor(30) as pool:
        waiting = [pool.submit(try_move, stuck) for _ in range(30)]
        wait_until(lambda: server.sql(WAITING))

        assert other.play("d4", "d5")["ply"] == 4
        assert is_healthy(server)
        assert {each.result().status_code for each in waiting} == {503}
        assert server.sql(WAITING) == []

    assert try_move(stuck).status_code == 201


def test_a_request_that_is_given_up_leaves_nothing_waiting_in_the_database(server):
    player = Caller(server.url).guest()

    with holding(server, "LOCK games_token"), ThreadPoolExecutor() as pool:
        reading = pool.submit(player.send, "GET", "me")
        (waiter,) = wait_until(lambda: server.sql(WAITING))

        assert reading.result().status_code == 503
        wait_until(lambda: waiter not in server.sql(WAITING), seconds=30)

    assert player.send("GET", "me").status_code == 200


def test_a_player_whose_game_is_locked_past_its_deadline_does_not_lose_on_time(server):
    board, other = under_way(server), under_way(server)
    soon = "now() + interval '5 seconds'"
    server.sql(f"UPDATE games_game SET deadline = {soon}, due_at = {soon} WHERE id = %s", [board.id])

    with holding_game(server, board):
        assert try_move(board).status_code == 503
        wait_until(seconds_pass(server, 10))

    assert wait_until(lambda: board.timeline("outage_credited", "finished"))[0]["seconds"] >= 10
    assert try_move(board).status_code == 201
    assert other.timeline("outage_credited") == []


def test_a_player_who_overloads_the_server_gains_no_time(server):
    board = under_way(server)
    long_line = {"variant": "chess", "moves": long_game(VARIANTS["chess"], 0), "draw_rules": "official"}
    stop = threading.Event()

    def overload():
        while not stop.is_set():
            board.white.send("POST", "positions", long_line)

    with holding_game(server, board), ThreadPoolExecutor(4) as pool:
        for _ in range(4):
            pool.submit(overload)
        try:
            wait_until(seconds_pass(server, 3))
            status = try_move(board).status_code
            wait_until(seconds_pass(server, 1))
        finally:
            stop.set()

        assert (status, server.sql("SELECT FROM games_refusal WHERE game_id = %s", [board.id])) == (503, [])


def test_a_locked_table_is_an_outage_for_every_clock(server):
    board = under_way(server)

    with holding(server, "LOCK games_move IN SHARE MODE"):
        assert try_move(board).status_code == 503
        wait_until(seconds_pass(server, 7))

    wait_until(lambda: server.sql("SELECT FROM games_outage WHERE ended_at > %s", [board.game["created_at"]]))
    wait_until(lambda: sum(each["seconds"] for each in board.timeline("outage_credited")) >= 7)


def test_a_hung_web_process_is_replaced_and_its_time_is_given_back_although_another_was_well():
    with Server(IMPATIENT | {"KINGPOST_HUNG_SECONDS": 10}, web_processes=2) as server:
        board = under_way(server)
        hung, well = server.children("web")

        hung.send_signal(signal.SIGSTOP)

        wait_until(lambda: not is_alive(hung) and len(server.children("web")) == 2, seconds=60)
        assert is_alive(well)
        assert wait_until(lambda: board.timeline("outage_credited"), seconds=30)[0]["seconds"] >= 6
        assert "has hung" in server.log


def test_a_server_that_stood_still_as_a_whole_kills_nobody():
    with Server({"KINGPOST_HUNG_SECONDS": 3}, worker=False) as server:
        (web,) = server.children("web")
        for process in (server.process, web):
            process.send_signal(signal.SIGSTOP)
        wait_until(seconds_pass(server, 4))
        for process in (server.process, web):
            process.send_signal(signal.SIGCONT)
        wait_until(seconds_pass(server, 1))

        assert is_healthy(server)
        assert server.children("web") == [web]
