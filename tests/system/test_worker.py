"""The real worker, against the real clock."""

import signal

import psycopg
import pytest

from tests.servers import Server, wait_until
from tests.system.playing import under_way


@pytest.fixture
def server():
    with Server(worker=False) as server:
        yield server


@pytest.fixture
def start_worker(server):
    workers = []

    def start(**env):
        workers.append(server.spawn("worker", env=env))
        return workers[-1]

    yield start
    for worker in workers:
        worker.kill()
        worker.wait()


def fall_due(server, interval="0 seconds"):
    server.sql(
        "UPDATE games_game SET deadline = now() + %s::interval, due_at = now() WHERE status = 'active'", [interval]
    )


def test_two_workers_end_each_overdue_game_once(server, start_worker):
    boards = [under_way(server) for _ in range(30)]
    workers = start_worker(), start_worker()
    wait_until(lambda: server.sql("SELECT count(*) FROM procrastinate_workers") == [(2,)])

    fall_due(server)

    wait_until(lambda: all(board.refresh()["termination"] == "timeout" for board in boards))
    assert server.sql("SELECT count(*) FROM games_event WHERE kind = 'finished'") == [(30,)]
    for worker in workers:
        worker.send_signal(signal.SIGTERM)
    assert [worker.wait(60) for worker in workers] == [0, 0]


def test_a_killed_workers_job_is_taken_up_again(server, start_worker):
    board = under_way(server)
    fall_due(server)
    running = "SELECT id FROM procrastinate_jobs WHERE task_name = 'attend_clocks' AND status = 'doing'"
    with psycopg.connect(server.database_url) as holder:
        holder.execute("LOCK games_event IN EXCLUSIVE MODE")
        doomed = start_worker(KINGPOST_LOCK_SECONDS=600)
        orphans = set(wait_until(lambda: server.sql(running)))
        doomed.kill()
        doomed.wait()
    server.sql("UPDATE procrastinate_workers SET last_heartbeat = now() - interval '1 minute'")

    start_worker()

    wait_until(lambda: board.refresh()["termination"] == "timeout")
    wait_until(lambda: not orphans & set(server.sql(running)))


FAIL_TO_FINISH_ONCE = """
CREATE SEQUENCE endings;
CREATE FUNCTION fail_once() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF nextval('endings') = 1 THEN RAISE connection_failure; END IF;
    RETURN OLD;
END $$;
CREATE TRIGGER fail_once BEFORE DELETE ON procrastinate_jobs FOR EACH ROW WHEN (OLD.task_name = 'follow_results')
EXECUTE FUNCTION fail_once()
"""


def test_a_job_whose_end_could_not_be_stored_holds_up_no_later_one(server, start_worker):
    first, second = under_way(server), under_way(server)
    server.sql(FAIL_TO_FINISH_ONCE)
    start_worker()
    first.act(first.white, "resign")
    wait_until(lambda: server.sql("SELECT FROM endings WHERE is_called"), what="the first job to end")

    second.act(second.white, "resign")

    wait_until(lambda: not server.sql("SELECT FROM games_resultchange"), what="the second result to be followed up")


def test_a_command_that_loses_the_database_says_so_in_one_line(server):
    statement = "SELECT pg_terminate_backend(pg_backend_pid())"
    cut_off = f"from django.db import connection; connection.cursor().execute({statement!r})"

    ended = server.manage("shell", "-v0", "-c", cut_off, check=False)

    assert ended.returncode == 1
    assert ended.stderr.startswith("kingpost: cannot use the database: ")
    assert ended.stderr.count("\n") == 1


def test_one_locked_game_keeps_the_worker_from_no_other(server, start_worker):
    stuck, *others = sorted((under_way(server) for _ in range(4)), key=lambda board: board.id)
    fall_due(server)
    with psycopg.connect(server.database_url) as holder:
        holder.execute("SELECT FROM games_game WHERE id = %s FOR UPDATE", [stuck.id])

        start_worker(KINGPOST_LOCK_SECONDS=600)

        wait_until(lambda: all(board.refresh()["termination"] == "timeout" for board in others))
    wait_until(lambda: stuck.refresh()["termination"] == "timeout")


def test_a_worker_outlives_the_loss_of_its_connections(server, start_worker):
    board = under_way(server)
    worker = start_worker()
    wait_until(lambda: server.sql("SELECT FROM procrastinate_workers"))
    others = "FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()"
    server.sql(f"SELECT pg_terminate_backend(pid) {others}")

    fall_due(server)

    wait_until(lambda: server.sql("SELECT FROM games_game WHERE termination = 'timeout'"))
    assert (worker.poll(), board.refresh()["winner"]) == (None, "black")


def test_a_deadline_that_passes_while_the_server_is_stopped_ends_nothing():
    with Server() as server:
        board = under_way(server)
        server.stop()
        # As if it had stopped ten days ago, with seven days more to come after the deadline.
        server.sql("UPDATE games_heartbeat SET beat_at = beat_at - interval '10 days'")
        times = ", ".join(f"{name} = {name} - interval '10 days'" for name in ("turn_started_at", "deadline", "due_at"))
        server.sql(f"UPDATE games_game SET {times}")

        server.start()

        (credit,) = wait_until(lambda: board.timeline("outage_credited"))
        assert credit["seconds"] >= 10 * 86_400
        assert board.refresh()["status"] == "active"
        assert board.play("d4")["ply"] == 3
