"""A server on one stock, and the work that is timed on it."""

import json
import random
import statistics
import subprocess
import time
from collections import defaultdict
from contextlib import contextmanager, suppress
from pathlib import Path
from uuid import UUID

import httpx
import psutil
import psycopg

from tests.benchmarks.size.originals import ENTRANTS
from tests.benchmarks.size.stock import ADMIN, BUSY_PLAYER, name_of, token_of
from tests.servers import Server

WARM_UP_ROUNDS, OVERDUE_GAMES = 10, 25
ADMIN_LIST = "/admin/games/game/"
WORKER = "from tests.benchmarks.size.worker import serve; serve()"

# Kinds of game.
PLAIN, RUNNING = "club_id IS NULL AND computer_level IS NULL", "status = 'active'"
IN_TOURNAMENT, WITH_COMPUTER = "tournament IS NOT NULL", "computer_level IS NOT NULL"

MAKE_OVERDUE = """
CREATE TEMP TABLE before AS SELECT * FROM games_game WHERE id = ANY(%(ids)s) AND status = 'active';
UPDATE games_game SET deadline = now() - interval '1 minute', due_at = now() - interval '1 minute'
WHERE id IN (SELECT id FROM before)
"""
REOPEN = """
DELETE FROM games_event WHERE game_id = ANY(%(ids)s) AND game_id IN (SELECT id FROM before) AND kind = 'finished';
UPDATE games_game game SET (status, winner, termination, ended_at, deadline, due_at)
    = ('active', NULL, NULL, NULL, before.deadline, before.due_at) FROM before WHERE game.id = before.id;
UPDATE games_seat SET status = 'active', my_turn = player_id = CASE turn WHEN 'white' THEN white_id ELSE black_id END,
    ending = NULL, ended_at = NULL
FROM before WHERE game_id = before.id;
DELETE FROM games_newsitem WHERE game_id = ANY(%(ids)s);
DELETE FROM games_resultchange WHERE game_id = ANY(%(ids)s);
DROP TABLE before
"""


class Subject:
    """A server as `./run` starts it, but with one web process, and a worker that works only when asked."""

    def __init__(self, stock, data_dir, stack):
        self.stock, self.chance = stock, random.Random()
        self.times = defaultdict(list)  # Work -> (wall, CPU) in seconds.
        self.log_bytes = defaultdict(list)  # By kind of move.
        self.server = stack.enter_context(Server(private=True, data_dir=data_dir, worker=False))
        stack.callback(self.server.stop)
        connection = stack.enter_context(psycopg.connect(self.server.database_url, autocommit=True))
        self.sql = psycopg.ClientCursor(connection).execute
        self.http = stack.enter_context(httpx.Client(base_url=self.server.url, trust_env=False, timeout=300))
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        self.worker = stack.enter_context(self.server.spawn("shell", "-v0", "-c", WORKER, **pipes))
        self.http.get("/admin/login/")
        signed_in = self.http.post(
            "/admin/login/", data=ADMIN | {"csrfmiddlewaretoken": self.http.cookies["csrftoken"]}
        )
        assert signed_in.status_code == 302, signed_in.text
        self._parents = [psutil.Process(self.server.process.pid), self.server.postmaster()]

    def round(self):
        """Yields after each piece of work, so that the other server can do the same piece next."""
        self._forget_outages()
        yield from self._play()
        yield self._ask("my list, 10 games", self._anyone(), "games")
        yield self._ask("first sync, 10 games", self._anyone(), "sync")
        yield self._ask("busy player's list, 50 games", name_of(BUSY_PLAYER), "games")
        yield self._ask("busy player's list, my turn, 20 games", name_of(BUSY_PLAYER), "games?my_turn=true&limit=20")
        yield self._ask("busy player's sync, 100 games", name_of(BUSY_PLAYER), "sync")
        yield self._ask("search of my games", *self._search())
        yield self._ask("search of the busy player's, 20 games", name_of(BUSY_PLAYER), "games?q=computer&limit=20")
        yield from self._in_clubs()
        yield from self._sweep()
        yield self._ask("admin's list", None, ADMIN_LIST)
        yield self._ask("admin's list, active shashki", None, f"{ADMIN_LIST}?status=active&variant=shashki")

    def _anyone(self):
        return name_of(self.chance.randint(1, self.stock.players))

    def some_games(self, kind, count, columns="id"):
        """At random. The busy player's are left as they are."""
        found = set()
        while len(found) < count:
            others = "%s NOT IN (white_name, black_name)"
            first = (
                f"SELECT {columns} FROM games_game WHERE id > %s AND ({kind} AND {others}) IS TRUE ORDER BY id LIMIT 1"
            )
            found.update(self.sql(first, [UUID(int=self.chance.getrandbits(128)), name_of(BUSY_PLAYER)]))
        return list(found)

    def _turn_in(self, kind):
        """In a running game: who is to move, who waits, and the game's path."""
        ((game_id, white, black, turn),) = self.some_games(
            f"{kind} AND {RUNNING}", 1, "id, white_name, black_name, turn"
        )
        return *((white, black) if turn == "white" else (black, white)), f"games/{game_id}"

    def _move(self, work, mover, path):
        game = self._ask(None, mover, path).json()
        move = {"move": self.chance.choice(game["legal_moves"]), "turn_id": game["turn_id"]}
        logged = self._log_position()
        ply = self._ask(work, mover, f"{path}/moves", move).json()["ply"]
        self.log_bytes[work].append(self._log_position() - logged)
        return ply

    def _play(self):
        mover, waiter, path = self._turn_in(PLAIN)
        cursor = self._ask(None, waiter, "sync").json()["cursor"]
        ply = self._move("a move", mover, path)
        yield
        news = self._ask("sync after a move", waiter, f"sync?cursor={cursor}").json()
        assert [each["ply"] for each in news["games"]] == [ply]
        yield
        for work, kind in (("a move in a tournament", IN_TOURNAMENT), ("a move against the computer", WITH_COMPUTER)):
            self.work(None, "settle")
            mover, _, path = self._turn_in(kind)
            yield self._move(work, mover, path)
        yield self.work("the computer's answer, level 1", "settle")

    def _search(self):
        """Somebody looks for an opponent by name."""
        ((white, black),) = self.some_games(PLAIN, 1, "white_name, black_name")
        return white, f"games?q={black}"

    def _in_clubs(self):
        ((name, tournament_id),) = self.some_games(IN_TOURNAMENT, 1, "white_name, tournament ->> 'id'")
        table = self._ask("a tournament's table", name, f"tournaments/{tournament_id}/standings")
        assert len(table.json()["results"]) == ENTRANTS
        yield
        ((name, club_id),) = self.some_games("rated", 1, "white_name, club_id")
        assert self._ask("a club's rating list", name, f"clubs/{club_id}/ratings?variant=chess").json()["results"]
        yield
        (game_id,) = self.some_games(f"{IN_TOURNAMENT} AND NOT {RUNNING}", 1)
        self.sql("INSERT INTO games_resultchange (game_id, due_at) VALUES (%s, now())", game_id)
        yield self.work("checking a table after a result", "settle")

    def _log_position(self):
        return int(self.sql("SELECT pg_current_wal_insert_lsn() - '0/0'").fetchone()[0])

    def _sweep(self):
        # A table's news waits a little before it goes out, and could fall due just before the look.
        self.sql("UPDATE games_broadcast SET due_at = now()")
        self.work(None, "settle")
        waiting = self.work("the worker's idle look", "look")
        assert not waiting, waiting
        yield
        chosen = {"ids": [each for (each,) in self.some_games(f"{PLAIN} AND {RUNNING}", OVERDUE_GAMES)]}
        self.sql(MAKE_OVERDUE, chosen)
        try:
            self.work(f"sweep, {OVERDUE_GAMES} games overdue", "sweep")
            left = self.sql("SELECT 1 FROM games_game WHERE id = ANY(%(ids)s) AND status = 'active'", chosen)
            assert not left.fetchall()
        finally:
            self.sql(REOPEN, chosen)
        yield

    def _ask(self, work, name, path, body=None):
        if name:
            # Or a player's first request of the hour, which is rarer in the small stock, would also write.
            visit = "UPDATE games_token SET last_seen_at = now() WHERE digest = sha256(%s)"
            self.sql(visit, [token_of(name).encode()])
        headers = {"Authorization": f"Bearer {token_of(name)}"} if name else {}
        path = f"/api/v1/{path}" if name else path
        with self._timing(work):
            response = self.http.request("POST" if body else "GET", path, json=body, headers=headers)
        assert response.is_success, f"{path}: {response.status_code} {response.text[:300]}"
        return response

    def _forget_outages(self):
        """The time that this server was stopped, or starved, would otherwise be credited to every running game."""
        self.sql("UPDATE games_heartbeat SET last_outage = 0 WHERE last_outage > 0")

    def work(self, work, function, *arguments):
        self._forget_outages()
        with self._timing(work):
            print(json.dumps([function, *arguments]), file=self.worker.stdin, flush=True)
            return json.loads(self.worker.stdout.readline())

    @contextmanager
    def _timing(self, work):
        pids = [self.worker.pid, *(child.pid for parent in self._parents for child in parent.children())]
        before, began = cpu_by_thread(pids), time.perf_counter()
        yield
        wall, after = time.perf_counter() - began, cpu_by_thread(pids)
        self.times[work].append((wall, sum(spent - before.get(thread, 0) for thread, spent in after.items())))

    def medians(self, work):
        return [statistics.median(column) * 1000 for column in zip(*self.times[work][WARM_UP_ROUNDS:], strict=True)]


def cpu_by_thread(pids):
    """The scheduler's own count, which is in nanoseconds where the usual one is in ticks of 10 ms."""
    seconds = {}
    for pid in pids:
        with suppress(OSError):
            for thread in Path(f"/proc/{pid}/task").iterdir():
                seconds[thread] = int((thread / "schedstat").read_text().split()[0]) / 1e9
    return seconds
