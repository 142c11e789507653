"""What a move and a read cost, in CPU time of the whole server with its PostgreSQL, and in waiting.

    python -m tests.benchmarks.moves [--variant KEY] [--rounds N]

Four clients play seeded games of 240 plies with few captures, so that late moves have a long history to weigh.
The server is a real one, on the shipped settings, with its own PostgreSQL and `fsync` on. Linux only.
"""

import argparse
import json
import random
import statistics
import time
import uuid
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from functools import partial
from http.client import HTTPConnection

import psutil

from games.engines.cores import usable_cores
from rules import referee
from rules.registry import VARIANTS
from rules.values import DrawRules
from tests.api import Board
from tests.servers import Server

CLIENTS, PLIES, STRETCH, READS, NEW_GAMES = 4, 240, 40, 100, 20


def long_game(variant, seed):
    """Moves that end nothing, and that reset the draw counts only when they must."""
    chance = random.Random(seed)
    while True:
        history, moves = referee.opening(variant, None, DrawRules.OFFICIAL), []
        while len(moves) < PLIES:
            options = referee.assess(variant, history).legal_moves
            tried = [referee.play(variant, history, move) for move in chance.sample(options, min(len(options), 4))]
            if not (going_on := [verdict for verdict in tried if not verdict.standing.outcome]):
                break
            wants_reset = len(moves) < STRETCH or len(history.recent) > 120
            best = going_on[0] if wants_reset else max(going_on, key=lambda verdict: len(verdict.history.recent))
            history, moves = best.history, [*moves, best.ply.move]
        else:
            return moves


def cpu_seconds(root):
    total = 0
    for process in (root, *root.children(recursive=True)):
        # The process's own CPU clock: /proc counts only in ticks of 10 ms.
        with suppress(OSError):
            total += time.clock_gettime(~process.pid << 3 | 2)
    return total


class Table:
    def __init__(self, server, moves, board, with_keys=False):
        self.port, self.moves, self.board, self.with_keys = server.port, moves, board, with_keys

    def send(self, count, *, play):
        board, waits = self.board, []
        with closing(HTTPConnection("127.0.0.1", self.port)) as link:
            for _ in range(count):
                headers, started = {"Authorization": f"Bearer {board.mover.token}"}, time.perf_counter()
                if play:
                    body = {"move": self.moves[board.game["ply"]], "turn_id": board.game["turn_id"]}
                    headers |= {"Idempotency-Key": uuid.uuid4().hex} if self.with_keys else {}
                    link.request("POST", f"/api/v1/{board.path}/moves", json.dumps(body).encode(), headers)
                else:
                    link.request("GET", f"/api/v1/{board.path}", None, headers)
                response = link.getresponse()
                board.game = json.load(response)
                assert response.status == (201 if play else 200), board.game
                waits.append(time.perf_counter() - started)
        return waits

    def make_and_join(self, count):
        board, waits = self.board, []
        with closing(HTTPConnection("127.0.0.1", self.port)) as link:

            def post(player, path, body):
                link.request("POST", f"/api/v1/{path}", json.dumps(body), {"Authorization": f"Bearer {player.token}"})
                return json.load(link.getresponse())

            for _ in range(count):
                started = time.perf_counter()
                code = post(board.white, "games", {"variant": board.game["variant"]})["invite"]["code"]
                assert post(board.black, f"invites/{code}/accept", {})["status"] == "active"
                waits.append(time.perf_counter() - started)
        return waits


PLAY = partial(Table.send, count=STRETCH, play=True)


def burst(server, tables, work):
    def cpu():
        whole, database = (cpu_seconds(root) for root in (psutil.Process(server.process.pid), server.postmaster()))
        is_inside = server.postmaster().ppid() == server.process.pid
        return (whole if is_inside else whole + database), database

    before, started = cpu(), time.perf_counter()
    with ThreadPoolExecutor(CLIENTS) as pool:
        waits = [wait for waits in pool.map(work, tables) for wait in waits]
    seconds = time.perf_counter() - started
    time.sleep(0.1)  # Work that is left until after the answer counts too.
    whole, database = (1000 * (after - earlier) / len(waits) for after, earlier in zip(cpu(), before, strict=True))
    return whole, database, len(waits) / seconds, 1000 * statistics.quantiles(waits, n=100, method="inclusive")[-1]


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--variant", choices=VARIANTS, default="chess")
    parser.add_argument("--rounds", type=int, default=6)
    options = parser.parse_args()
    variant, figures = VARIANTS[options.variant], defaultdict(list)
    games = [long_game(variant, seed) for seed in range(CLIENTS)]
    with Server({"KINGPOST_RATE_LIMITS": None}, private=True, web_processes=min(usable_cores(), CLIENTS)) as server:
        for number in range(options.rounds + 1):
            print(f"round {number} of {options.rounds}" if number else "warming up", flush=True)
            terms = {"url": server.url, "draw_rules": "official", "initial_fen": variant.start_fen}
            tables, keyed = (
                [Table(server, moves, Board(variant.key, **terms), with_keys) for moves in games]
                for with_keys in (False, True)
            )
            early = {"move, plies 1-40": tables, "the same with a key": keyed}
            rows = dict.fromkeys(early)
            # Each goes first in turn, since the second finds the server warm.
            for name in sorted(early, reverse=number % 2):
                rows[name] = burst(server, early[name], PLAY)
            *_, rows["move, plies 201-240"] = (burst(server, tables, PLAY) for _ in range(PLIES // STRETCH - 1))
            rows["read at ply 240"] = burst(server, tables, partial(Table.send, count=READS, play=False))
            rows["make and join a game"] = burst(server, keyed, partial(Table.make_and_join, count=NEW_GAMES))
            for name, row in rows.items() if number else ():
                figures[name].append(row)
    print(f"{'medians':22}{'CPU ms':>10}{'of it SQL':>10}{'a second':>10}{'p99 ms':>10}")
    for name, rows in figures.items():
        print(f"{name:22}" + "".join(f"{statistics.median(column):10.2f}" for column in zip(*rows, strict=True)))


if __name__ == "__main__":
    main()
