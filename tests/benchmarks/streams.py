"""What idle event streams cost one web process, and how soon a move reaches the opponent among them.

python -m tests.benchmarks.streams [--streams 10000] [--moves 1000] [--rate 20]

Each stream is another player's, with rate limits and the cap on. Memory is the growth of the process's resident set,
without the kernel's socket buffers. A move's time runs from sending it to reading its event on the opponent's stream.
"""

from tests import isolation  # noqa: F401 (first, to keep away from the user's data)

# isort: split
import argparse
import asyncio
import gc
import json
import random
import resource
import statistics
import time

import psutil

from tests.api import Board
from tests.servers import Server

GAMES = 20
BUSY = b"HTTP/1.1 503"
IDLE_SECONDS = 40  # Two rounds of keep-alive comments.
GUESTS = """
WITH guest AS (SELECT gen_random_uuid() AS id, 'idle-' || n AS token FROM generate_series(1, %s) n),
players AS (
    INSERT INTO games_player (id, name, language, muted, vacation_spent, vacation_year, created_at)
    SELECT id, 'Guest', 'en', '[]', '0', 0, now() FROM guest
),
feeds AS (INSERT INTO games_feed (player_id, counter, me_stamp, horizon) SELECT id, 0, 0, 0 FROM guest),
tokens AS (
    INSERT INTO games_token (id, player_id, digest, device, created_at, last_seen_at)
    SELECT gen_random_uuid(), id, sha256(token::bytea), '', now(), now() FROM guest
)
SELECT token FROM guest
"""


def request(method, path, token, body=""):
    head = f"{method} /api/v1/{path} HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {token}\r\n"
    return f"{head}User-Agent: benchmark\r\nAccept-Language: en\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode()


class IdleStream(asyncio.Protocol):
    def __init__(self):
        self.answered = asyncio.get_running_loop().create_future()
        self.is_open, self.heard_at, self.longest_silence = True, None, 0

    def data_received(self, data):
        now = time.monotonic()
        if self.heard_at is None:
            self.answered.set_result(data)
        self.longest_silence, self.heard_at = max(self.longest_silence, now - (self.heard_at or now)), now

    def connection_lost(self, error):
        self.is_open = False


async def open_idle(port, tokens):
    streams, waiting = [], iter(tokens)

    async def open_some():
        for token in waiting:
            head = BUSY
            while head.startswith(BUSY):
                transport, stream = await asyncio.get_running_loop().create_connection(IdleStream, "127.0.0.1", port)
                transport.write(request("GET", "events", token))
                head = await stream.answered
            assert head.startswith(b"HTTP/1.1 200"), head
            streams.append(stream)

    await asyncio.gather(*(open_some() for _ in range(8)))
    return streams


class Table:
    """A game whose two players each follow a stream."""

    def __init__(self, board):
        self.game, self.tokens = board.game, {"white": board.white.token, "black": board.black.token}
        self.streams = {}

    async def connect(self, port):
        for side, token in self.tokens.items():
            reader, writer = self.streams[side] = await asyncio.open_connection("127.0.0.1", port)
            writer.write(request("GET", "events", token))
            await reader.readuntil(b"\r\n\r\n")

    async def time_a_move(self, port, dice):
        side, ply = self.game["turn"], self.game["ply"] + 1
        body = json.dumps({"move": dice.choice(self.game["legal_moves"]), "turn_id": self.game["turn_id"]})
        began, status = time.perf_counter(), BUSY
        while status.startswith(BUSY):
            reader, writer = await asyncio.open_connection("127.0.0.1", port)
            writer.write(request("POST", f"games/{self.game['id']}/moves", self.tokens[side], body))
            status = await reader.readline()
            writer.close()
        assert status.startswith(b"HTTP/1.1 20"), status
        async with asyncio.timeout(30):
            async for line in self.streams["black" if side == "white" else "white"][0]:
                if line.startswith(b"data: ") and (game := json.loads(line[6:]))["ply"] == ply:
                    break
        self.game = game
        return time.perf_counter() - began


async def time_moves(port, tables, *, count, rate):
    """Moves come at random moments, whether or not the earlier ones have arrived."""
    dice, resting, moving = random.Random(1), asyncio.Queue(), []
    for table in tables:
        resting.put_nowait(table)

    async def move(table):
        seconds = await table.time_a_move(port, dice)
        if table.game["status"] == "active":
            resting.put_nowait(table)
        return seconds

    for _ in range(count):
        moving.append(asyncio.create_task(move(await asyncio.wait_for(resting.get(), 60))))
        await asyncio.sleep(dice.expovariate(rate))
    return await asyncio.gather(*moving)


def percentiles(seconds):
    cuts = statistics.quantiles([1000 * each for each in seconds], n=100, method="inclusive")
    return f"p50 {cuts[49]:.1f} ms, p99 {cuts[98]:.1f} ms, worst {1000 * max(seconds):.1f} ms, of {len(seconds)}"


async def measure(server, options):
    web, port = server.children("web")[0], server.port
    tokens = [row[0] for row in server.sql(GUESTS, [options.streams])]
    server.sql("ANALYZE")
    tables = [Table(Board(url=server.url)) for _ in range(max(GAMES, options.moves // 20))]
    for table in tables:
        await table.connect(port)
    alone = await time_moves(port, tables, count=max(options.moves // 5, 2), rate=options.rate)
    print(f"Move to opponent, no idle streams: {percentiles(alone)}", flush=True)

    before, began = web.memory_info().rss, time.monotonic()
    streams = await open_idle(port, tokens)
    print(f"Opened {len(streams):,} streams in {time.monotonic() - began:.0f} s", flush=True)
    gc.freeze()  # Or this process would add pauses of its own.
    await asyncio.sleep(5)
    cpu = sum(web.cpu_times()[:2])
    await asyncio.sleep(IDLE_SECONDS)
    print(f"Idle: {(sum(web.cpu_times()[:2]) - cpu) / IDLE_SECONDS:.1%} of a core in the web process")
    print(f"Memory: {(web.memory_info().rss - before) / len(streams) / 1000:.1f} KB a stream", flush=True)

    among = await time_moves(port, tables, count=options.moves, rate=options.rate)
    print(f"Move to opponent, among them: {percentiles(among)}")
    connections = server.sql("SELECT count(*) - 1 FROM pg_stat_activity WHERE datname = current_database()")[0][0]
    print(f"Threads: {web.num_threads()}; database connections: {connections}")
    silence = max(max(each.longest_silence, time.monotonic() - each.heard_at) for each in streams)
    print(f"Still open: {sum(each.is_open for each in streams):,}; longest silence: {silence:.1f} s")
    print(f"Load average: {psutil.getloadavg()[0]:.1f} on {psutil.cpu_count()} cores")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--streams", type=int, default=10_000)
    parser.add_argument("--moves", type=int, default=1000)
    parser.add_argument("--rate", type=float, default=20, help="moves a second")
    options = parser.parse_args()
    needed, (_, most) = options.streams + options.moves + 1000, resource.getrlimit(resource.RLIMIT_NOFILE)
    if most != resource.RLIM_INFINITY and most < needed:
        parser.error(f"this needs {needed} open files, and `ulimit -Hn` allows {most}")
    resource.setrlimit(resource.RLIMIT_NOFILE, (needed, most))
    with Server({"KINGPOST_RATE_LIMITS": "on"}, private=True, worker=False) as server:
        asyncio.run(measure(server, options))


if __name__ == "__main__":
    main()
