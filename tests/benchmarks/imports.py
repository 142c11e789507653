"""How fast games are imported, in how much memory, and what an upload does to other people's moves.

    python -m tests.benchmarks.imports [--games N] [--file GAMES.pgn]

Without a file, the games are seeded random ones of 80 plies.
"""

import argparse
import random
import statistics
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import count
from pathlib import Path

import psutil

from rules import referee
from rules.records.record import Record, RecordedMove
from rules.records.writing import write
from rules.registry import VARIANTS
from tests.api import Board, Caller
from tests.servers import Server

PLIES, DISTINCT = 80, 40


def random_games(key, how_many):
    variant, chance, lines = VARIANTS[key], random.Random(1), []
    while len(lines) < DISTINCT:
        moves = []
        while len(moves) < PLIES and (
            options := referee.options(variant, moves[-1].fen if moves else variant.start_fen)
        ):
            ply = chance.choice(options)
            moves.append(RecordedMove(ply.move, ply.notation, ply.fen))
        if len(moves) == PLIES:
            lines.append(write(Record(variant, variant.start_fen, moves, "1-0", {"Round": "ROUND", "White": "Żak"})))
    return "".join(lines[number % DISTINCT].replace("ROUND", str(number)) for number in range(how_many)).encode()


def time_command(server, label, path):
    before = server.sql("SELECT count(*), coalesce(sum(ply), 0) FROM games_game")[0]
    owner = Caller(server.url).guest().id
    began, peak, busy = time.monotonic(), 0, 0
    with server.spawn("import_games", path, "--player", owner, "-v", 0, stdout=subprocess.DEVNULL) as command:
        while command.poll() is None:
            with suppress(psutil.NoSuchProcess):
                process = psutil.Process(command.pid)
                peak, busy = max(peak, process.memory_info().rss), sum(process.cpu_times()[:2])
            time.sleep(0.05)
    seconds = time.monotonic() - began
    assert command.returncode == 0
    games, plies = (
        now - then for now, then in zip(server.sql("SELECT count(*), sum(ply) FROM games_game")[0], before, strict=True)
    )
    print(
        f"{label}: {games} games of {plies / games:.0f} plies, {games / seconds:.0f} a second "
        f"({games / busy:.0f} a second of the command's processor time), {peak / 2**20:.0f} MB"
    )


def time_upload(server, data):
    """The importer plays all the while, so any lock that the upload holds shows in their moves."""
    players, waits = (Caller(server.url).guest(), Caller(server.url).guest()), []
    with ThreadPoolExecutor() as pool:
        began = time.monotonic()
        upload = pool.submit(lambda: (players[0].post("imports", data), time.monotonic() - began))
        for turn in count():
            if upload.done():
                break
            if turn % 2 == 0:  # No game can end within two plies.
                board = Board(url=server.url, players=players)
            sent = time.monotonic()
            board.play(board.game["legal_moves"][turn % len(board.game["legal_moves"])])
            waits.append(1000 * (time.monotonic() - sent))
            time.sleep(0.05)
    report, seconds = upload.result()
    print(
        f"upload: {len(report['games'])} games in {seconds:.1f} s; the importer's {len(waits)} moves meanwhile took "
        f"{statistics.median(waits):.0f} ms (median) and {max(waits):.0f} ms (most)"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--file", type=Path)
    options = parser.parse_args()
    with Server(worker=False) as server:
        if options.file:
            return time_command(server, options.file.name, options.file.resolve())
        for key, how_many in (("shashki", options.games), ("chess", options.games), ("chess", 5 * options.games)):
            (server.folder / "games").write_bytes(random_games(key, how_many))
            time_command(server, key, server.folder / "games")
        return time_upload(server, random_games("chess", min(options.games, 2000)))


if __name__ == "__main__":
    main()
