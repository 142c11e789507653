"""How soon a warm `./run` answers, and how much memory and CPU it takes when idle, with its worker and PostgreSQL.

    python -m tests.benchmarks.footprint

On the shipped settings. Memory is the summed PSS, taken after games have been played and pages served. Linux only.
"""

import statistics
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import httpx
import psutil

from tests.api import Board
from tests.benchmarks.size.subject import cpu_by_thread
from tests.databases import ROOT
from tests.servers import Server, wait_until

STARTS, GAMES, PLIES = 5, 24, 30
IDLE_SECONDS = 60


def answers(server):
    with suppress(httpx.TransportError):
        return httpx.get(f"{server.url}/healthz", trust_env=False).status_code == 200
    return False


def use(server):
    def play(variant):
        board = Board(variant, url=server.url)
        while board.game["status"] == "active" and board.game["ply"] < PLIES:
            board.play(board.game["legal_moves"][board.game["ply"] % len(board.game["legal_moves"])])
        for path in ("/", "/admin/login/", "/api/openapi.json", "sync", f"{board.path}/board.png"):
            assert board.white.send("GET", path).status_code == 200

    with ThreadPoolExecutor(8) as pool:
        list(pool.map(play, ["chess", "shashki"] * (GAMES // 2)))


def processes_of(server):
    roots = psutil.Process(server.process.pid), server.postmaster()
    return {process for root in roots for process in (root, *root.children(recursive=True))}


def megabytes(server):
    return sum(process.memory_full_info().pss for process in processes_of(server)) / 10**6


def idle_percent(server):
    """Of one core, by the name of the process. Processes that come and go, as autovacuum's do, are missed."""
    names = {process.pid: process.name() for process in processes_of(server)}
    before = {pid: cpu_by_thread([pid]) for pid in names}
    time.sleep(IDLE_SECONDS)
    used = Counter()
    for pid, name in names.items():
        used[name] += sum(spent - before[pid].get(thread, 0) for thread, spent in cpu_by_thread([pid]).items())
    return {name: 100 * seconds / IDLE_SECONDS for name, seconds in used.items()}


def main():
    with Server({"KINGPOST_RATE_LIMITS": None}, private=True, web_processes=2, command=[ROOT / "run"]) as server:
        seconds = []
        for _ in range(STARTS):
            server.stop()
            began = time.perf_counter()
            server.start(wait=False)
            wait_until(lambda: answers(server))
            seconds.append(time.perf_counter() - began)
        print(f"warm start, median of {STARTS}: {statistics.median(seconds):.1f} s")
        time.sleep(5)
        print(f"idle after the start: {megabytes(server):.0f} MB")
        use(server)
        time.sleep(5)
        print(f"idle after use: {megabytes(server):.0f} MB")
        used = idle_percent(server)
        parts = ", ".join(f"{name} {percent:.2f}" for name, percent in sorted(used.items()))
        print(f"idle for {IDLE_SECONDS} s: {sum(used.values()):.2f}% of a core ({parts})")


if __name__ == "__main__":
    main()
