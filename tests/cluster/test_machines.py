"""Two nodes and two workers are one server."""

import time
from datetime import datetime
from email.utils import parsedate_to_datetime

import httpx
import psycopg
import pytest

from games.core.notify import CHANNEL
from tests.api import DAY, Board, Caller
from tests.cluster.faults import all_nodes_down
from tests.devices import Device
from tests.servers import PATIENCE_SECONDS, wait_until


def seconds(moment):
    return datetime.fromisoformat(moment).timestamp()


@pytest.mark.parametrize("live", ["events", "poll"])
def test_a_move_sent_to_one_node_reaches_a_client_of_the_other(machines, live):
    first, second = machines.node_urls
    board = Board(url=first)
    with Device(second, board.black.token, live=live) as device:
        wait_until(lambda: board.id in device.mirror.games)
        board.play("e4")
        wait_until(lambda: device.mirror.games[board.id]["ply"] == 1)

    assert device.mirror.games[board.id] == board.black.get(board.path)


def test_nodes_wake_each_other_past_the_pooler(machines):
    """Polling would deliver the move too, only seconds later, so this looks at the wake-up itself."""
    board = Board(url=machines.node_urls[0])
    direct = machines.database.settings["KINGPOST_DIRECT_DATABASE_URL"]
    listeners = "SELECT 1 FROM pg_stat_activity WHERE query LIKE 'LISTEN kingpost%' AND application_name = 'kingpost'"
    with Device(machines.node_urls[1], board.black.token), psycopg.connect(direct, autocommit=True) as connection:
        wait_until(lambda: machines.database.sql(listeners), what="the node to listen")
        connection.execute(f"LISTEN {CHANNEL}")
        board.play("e4")
        black = board.black.id.replace("-", "")
        assert any(black in notice.payload for notice in connection.notifies(timeout=PATIENCE_SECONDS))


def test_a_key_used_at_one_node_is_known_at_the_other(machines):
    token = Caller(machines.url).guest().token
    first, second = (
        Caller(url, token).send("POST", "games", {"variant": "chess"}, {"Idempotency-Key": "one"})
        for url in machines.node_urls
    )

    assert (second.json(), second.headers["Idempotent-Replayed"]) == (first.json(), "true")
    assert first.json()["invite"]["url"].startswith(machines.url)


@pytest.mark.parametrize(("node", "error"), [(0, DAY), (1, -DAY)])
def test_a_deadline_follows_the_databases_clock_whatever_the_nodes_says(machines, node, error):
    url = machines.node_urls[node]
    nodes_time = parsedate_to_datetime(httpx.get(f"{url}/healthz", trust_env=False).headers["Date"]).timestamp()
    assert nodes_time - time.time() == pytest.approx(error, abs=600)
    board = Board(url=url, time_control={"kind": "per_move", "seconds": 3600})

    before = time.time()
    game = board.play("e4", "e5")

    assert before - 1 <= seconds(game["deadline"]) - 3600 <= time.time() + 1


@pytest.mark.parametrize("worker", [0, 1])
def test_either_worker_ends_games_when_they_are_overdue_whatever_its_clock_says(machines, worker):
    with machines.workers[1 - worker].down():
        in_time = Board(url=machines.url, time_control={"kind": "per_move", "seconds": 3600})
        late = Board(url=machines.url, time_control={"kind": "per_move", "seconds": 1})
        deadline = seconds(late.game["deadline"])
        wait_until(lambda: late.refresh()["status"] == "aborted")

    assert seconds(late.game["updated_at"]) >= deadline
    assert in_time.refresh()["status"] == "active"


def test_a_worker_whose_clock_is_ahead_takes_up_a_dead_workers_job_at_once(machines):
    sql = machines.database.sql
    columns = "queue_name, task_name, queueing_lock, status"
    orphan = f"INSERT INTO procrastinate_jobs ({columns}) VALUES ('default', %s, %s, 'doing') RETURNING id"
    with machines.workers[1].down():
        ((job_id,),) = sql(orphan, ["catch_up_on_ratings"] * 2)

        wait_until(lambda: not sql("SELECT FROM procrastinate_jobs WHERE id = %s", [job_id]), what="the job to be done")


def test_a_worker_forgets_jobs_that_failed_over_a_week_ago(machines):
    sql = machines.database.sql
    job = "INSERT INTO procrastinate_jobs (queue_name, task_name, status) VALUES ('default', 'prune', 'failed')"
    event = "INSERT INTO procrastinate_events (job_id, type, at) VALUES (%s, 'failed', now() - %s::interval)"
    ((old,),), ((recent,),) = (sql(f"{job} RETURNING id") for _ in range(2))
    sql(event, [recent, "6 days"])
    sql(event, [old, "8 days"])

    machines.workers[0].kill()  # It prunes when it starts, and then hourly.
    wait_until(lambda: not sql("SELECT 1 FROM procrastinate_jobs WHERE id = %s", [old]))

    assert sql("SELECT 1 FROM procrastinate_jobs WHERE id = %s", [recent])


def test_the_proxy_refuses_in_the_form_that_clients_know(machines):
    assert Caller(machines.url).refusal("POST", "imports", b" " * 7_000_000)["code"] == "too_large"
    assert Caller(machines.url).refusal("GET", "games/%00")["code"] == "not_found"
    with all_nodes_down(machines):
        answer = Caller(machines.url).send("GET", "variants")

    assert (answer.status_code, answer.json()["code"], answer.headers["Retry-After"]) == (503, "unavailable", "2")
