"""What a second core gives the work that is done in bulk: ending overdue games, and `verify_games`.

python -m tests.benchmarks.cores [--rounds N]
"""

import argparse
import shutil
import statistics
import subprocess
import time
from collections import defaultdict
from contextlib import ExitStack

from games.engines.cores import usable_cores
from tests.benchmarks.size.stock import Stock, build
from tests.servers import Server, new_folder, wait_until

OVERDUE, VERIFIED = 2000, 3000
RUNNING = "SELECT id FROM games_game WHERE deadline IS NOT NULL AND club_id IS NULL ORDER BY id"
STILL_RUNNING = "SELECT FROM games_game WHERE id = ANY(%s) AND status = 'active' LIMIT 1"
MAKE_OVERDUE = """
UPDATE games_game SET deadline = now() - interval '1 minute', due_at = now() - interval '1 minute' WHERE id = ANY(%s)
"""
SPAN = "SELECT extract(epoch FROM max(ended_at) - min(ended_at))::float FROM games_game WHERE id = ANY(%s)"


def ended_a_second(server, workers, game_ids):
    with ExitStack() as stack:
        for _ in range(workers):
            worker = stack.enter_context(server.spawn("worker", stderr=subprocess.DEVNULL))
            stack.callback(worker.terminate)
        wait_until(lambda: len(server.sql("SELECT FROM procrastinate_workers")) == workers)
        time.sleep(3)  # The jobs that every worker begins with.
        server.sql(MAKE_OVERDUE, [game_ids])
        while server.sql(STILL_RUNNING, [game_ids]):
            time.sleep(1)
        wait_until(lambda: time.sleep(1) or not server.sql("SELECT FROM games_resultchange LIMIT 1"), seconds=300)
    return len(game_ids) / server.sql(SPAN, [game_ids])[0][0]


def verified_a_second(server, jobs, game_ids):
    began = time.perf_counter()
    server.manage("verify_games", "-v0", "--jobs", jobs, *game_ids)
    return len(game_ids) / (time.perf_counter() - began)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--rounds", type=int, default=3)
    rounds, folder, figures = parser.parse_args().rounds, new_folder(), defaultdict(list)
    needed = 2 * rounds * OVERDUE
    stock = Stock(6 * needed, 200)  # One game in five is running between two players, outside any club.
    try:
        build(stock, folder / "data")
        with Server(private=True, data_dir=folder / "data", worker=False) as server:
            # The time that the stock took to load would otherwise be credited to every running game first.
            wait_until(lambda: server.sql("SELECT FROM games_heartbeat WHERE beat_at > now() - interval '5 seconds'"))
            server.sql("UPDATE games_heartbeat SET last_outage = 0")
            running = [each for (each,) in server.sql(RUNNING)]
            for jobs in (1, usable_cores()) * rounds:
                figures[f"verify_games --jobs {jobs}"].append(verified_a_second(server, jobs, running[:VERIFIED]))
            for number, workers in enumerate((1, 2) * rounds):
                chosen = running[number * OVERDUE :][:OVERDUE]
                figures[f"overdue games, workers: {workers}"].append(ended_a_second(server, workers, chosen))
    finally:
        shutil.rmtree(folder)
    for name, rates in figures.items():
        print(f"{name:28}{statistics.median(rates):6.0f} games a second ({min(rates):.0f} to {max(rates):.0f})")


if __name__ == "__main__":
    main()
