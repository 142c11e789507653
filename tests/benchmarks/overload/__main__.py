"""Others' moves, while one guest does their worst on each operation of the OpenAPI document in turn.

    python -m tests.benchmarks.overload [OPERATION_ID…] [--seconds S] [--web-processes N] [--keep FOLDER]

The guest keeps 40 requests in flight, from the same address as everyone else. The server is a real one, on loopback,
with the shipped settings. It ends with status 1 if a move was refused, or if the moves' median was more than 3 times
what it was in the quiet before. Three more floods are `madeUpTokens`, with a new token each time, `xfccGetMyGames`
and `xfccMakeAMove`. Linux only.
"""

import argparse
import json
import os
import shutil
import statistics
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection, HTTPException
from pathlib import Path

from rules.registry import variant_for
from tests.api import Board
from tests.benchmarks.moves import long_game
from tests.benchmarks.overload.flood import flooding
from tests.benchmarks.overload.guest import Guest
from tests.benchmarks.overload.hoard import store, wait_for_the_worker
from tests.servers import Server, is_alive, wait_until

MOST_TIMES_SLOWER = 3
TABLES, SECONDS_BETWEEN_MOVES = 6, 0.04
# The quiet median is of the latest moves, since a virtual machine's speed drifts.
QUIET_SAMPLE = 48


class Table:
    def __init__(self, server, moves):
        self.server, self.moves = server, moves
        self.board = Board(url=server.url, draw_rules="official")

    def connect(self):
        self.link = HTTPConnection("127.0.0.1", self.server.port, timeout=15)
        for player in (self.board.white, self.board.black):
            self._send("GET", "me", player)

    def move(self):
        """Its milliseconds, or None if it was refused."""
        board = self.board
        if board.game["ply"] == len(self.moves):
            board = self.board = Board(url=self.server.url, players=(board.white, board.black), draw_rules="official")
        body = {"move": self.moves[board.game["ply"]], "turn_id": board.game["turn_id"]}
        began = time.perf_counter()
        try:
            status, answer = self._send("POST", f"{board.path}/moves", board.mover, json.dumps(body).encode())
        except (OSError, HTTPException):
            self.link.close()
            return None
        if status not in (200, 201):
            return None
        milliseconds, board.game = 1000 * (time.perf_counter() - began), json.loads(answer)
        return milliseconds

    def _send(self, method, path, player, body=None):
        self.link.request(method, f"/api/v1/{path}", body, {"Authorization": f"Bearer {player.token}"})
        response = self.link.getresponse()
        return response.status, response.read()


def play(tables, seconds):
    """By a timetable, so that a slow spell is not made to look short by the moves that it holds back."""
    began, count = time.monotonic(), round(seconds / SECONDS_BETWEEN_MOVES)

    def play_at(first):
        times = []
        for number in range(first, count, TABLES):
            time.sleep(max(began + number * SECONDS_BETWEEN_MOVES - time.monotonic(), 0))
            is_far_behind = times and time.monotonic() > began + seconds + 1
            times.append(times[-1] if is_far_behind else tables[first].move())
        return times

    with ThreadPoolExecutor(TABLES) as pool:
        return [each for times in pool.map(play_at, range(TABLES)) for each in times]


def stock(server, kept):
    """Give the server the guest's games, and start it again with the limits on."""
    is_kept = kept and (kept / "hoard.json").exists()
    if is_kept:
        hoard = json.loads((kept / "hoard.json").read_text())
    else:
        print("storing the guest's games", flush=True)
        hoard = store(server)
        server.sql("VACUUM ANALYZE")
    server.stop()
    if is_kept:
        shutil.rmtree(server.data_dir)
        subprocess.run(["cp", "-a", kept / "data", server.data_dir], check=True)
    elif kept:
        kept.mkdir(parents=True, exist_ok=True)
        subprocess.run(["cp", "-aT", server.data_dir, kept / "data"], check=True)
        (kept / "hoard.json").write_text(json.dumps(hoard))
    server.env["KINGPOST_RATE_LIMITS"] = None
    server.start()
    return hoard


def start_afresh(server, guest, web_processes):
    """The last flood leaves no work behind, and the guest has every allowance again."""
    old = server.children("web")
    for process in old:
        process.kill()
    wait_until(lambda: not any(map(is_alive, old)) and len(server.children("web")) == web_processes)
    server.sql("DELETE FROM games_ratecounter; DELETE FROM games_analysis WHERE status = 'queued'")
    guest.withdraw_invitations()
    guest.keep_a_game_running()
    wait_for_the_worker(server)


def measure(server, tables, requests, seconds, quiet):
    for table in tables:
        table.connect()
    for table in tables * 2:
        table.move()  # Statements are prepared at their third use.
    quiet += play(tables, 0.4 if quiet else QUIET_SAMPLE * SECONDS_BETWEEN_MOVES)
    with flooding(server.port, requests, seconds + 0.1) as statuses:
        time.sleep(0.1)
        times = play(tables, seconds)
    for table in tables:
        table.link.close()
    return times, statuses


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("names", nargs="*", metavar="OPERATION_ID", help="default: all")
    parser.add_argument("--seconds", type=float, default=1.4, help="of each flood; 60 at most")
    parser.add_argument("--web-processes", type=int, default=min(len(os.sched_getaffinity(0)), 8))
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="for the guest's games, to use them again")
    options = parser.parse_args()
    began, misses, only_refused, quiet = time.monotonic(), [], [], []
    with Server(private=True, web_processes=options.web_processes) as server:
        guest, moves = Guest(server, stock(server, options.keep)), long_game(variant_for("chess"), 0)[:80]
        floods = guest.floods()
        if unknown := set(options.names) - set(floods):
            parser.error(f"no such operation: {', '.join(unknown)}")
        tables = [Table(server, moves) for _ in range(TABLES)]

        print(f"{'ms':24}{'quiet':>7}{'median':>8}{'ratio':>7}{'worst':>7}{'refused':>9}  the guest's answers")
        for name, requests in floods.items():
            if options.names and name not in options.names:
                continue
            start_afresh(server, guest, options.web_processes)
            times, statuses = measure(server, tables, requests(), min(options.seconds, 60), quiet)
            played = [each for each in times if each is not None] or [float("inf")]
            usual, median = statistics.median(quiet[-QUIET_SAMPLE:]), statistics.median(played)
            if is_miss := None in times or median > MOST_TIMES_SLOWER * usual:
                misses.append(name)
            if not any(status < 300 for status in statuses):
                only_refused.append(name)
            figures = f"{usual:7.1f}{median:8.1f}{median / usual:7.1f}{max(played):7.0f}{times.count(None):9}"
            print(f"{name:24}{figures}  {dict(sorted(statuses.items()))}{'  MISS' * is_miss}", flush=True)
    print(f"The guest got no success in: {', '.join(only_refused) or 'none'}")
    print(f"{time.monotonic() - began:.0f} s. Missed: {', '.join(misses) or 'none'}")
    sys.exit(bool(misses))


if __name__ == "__main__":
    main()
