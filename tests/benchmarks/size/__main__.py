"""What the same work costs with 1,000 games stored and with 1,000,000, and the bytes that a move takes.

    python -m tests.benchmarks.size [--games N] [--rounds N] [--keep FOLDER]

A million games need about 8 GB of disk. Linux only. Exits with 1 if any work takes over 1.5 times as long, or if
a sample of the games, tables and ratings differs from what the product works out afresh.
"""

import argparse
import statistics
import sys
from contextlib import ExitStack
from pathlib import Path

from tqdm import tqdm

from tests.benchmarks.size.stock import GAMES_PER_CLUB, Stock, build
from tests.benchmarks.size.subject import IN_TOURNAMENT, PLAIN, WARM_UP_ROUNDS, WITH_COMPUTER, Subject
from tests.servers import new_folder

GOAL = 1.5
SMALL = Stock(1000, 200)
SAMPLE = 100  # Games of each kind that are checked at the end.
TABLES_SHOWN = (
    *("move", "game", "seat", "searchtext", "event", "player", "token", "feed"),
    *("club", "membership", "rating", "ratingstep", "tournament", "entrant", "pairing", "standing"),
)


def show_times(small, large):
    """Returns whether the goal is met."""
    print(f"\n{'Medians, in ms':<40}{'time':>24}{'CPU, with PostgreSQL':>28}")
    print(f"{'games stored':<40}" + f"{small.stock.games:>9,}{large.stock.games:>11,}{'ratio':>6}" * 2)
    worst = 0
    for work in filter(None, small.times):
        pairs = list(zip(small.medians(work), large.medians(work), strict=True))
        print(f"{work:<40}" + "".join(f"{few:>9.1f}{many:>11.1f}{many / few:>6.2f}" for few, many in pairs))
        worst = max(worst, pairs[0][1] / pairs[0][0])
    return worst <= GOAL


def show_bytes(subject):
    print(f"\n{'Bytes a row':<14}{'rows':>12}{'table':>8}{'indexes':>9}")
    counts = {}
    for table in TABLES_SHOWN:
        sizes = f"SELECT count(*), pg_table_size('games_{table}'), pg_indexes_size('games_{table}') FROM games_{table}"
        counts[table], heap, indexes = subject.sql(sizes).fetchone()
        print(f"{table:<14}{counts[table]:>12,}{heap / counts[table]:>8.0f}{indexes / counts[table]:>9.0f}")
    (total,) = subject.sql("SELECT pg_database_size(current_database())").fetchone()
    print(f"The whole database: {total / 1e9:.2f} GB, or {total / counts['move']:.0f} bytes for each move.")


def check_sample(subject):
    """Returns whether all is well. `verify_games` raises if it is not."""
    kinds = (PLAIN, WITH_COMPUTER, IN_TOURNAMENT)
    sample = [str(each) for kind in kinds for (each,) in subject.some_games(kind, SAMPLE)]
    print("Of a sample:", subject.server.manage("verify_games", "-v0", *sample).stdout, end="")
    checked = subject.work(None, "differences", sample)
    differences = checked.pop("differences")
    counts = ", ".join(f"{count} {name}" for name, count in checked.items())
    print(f"Differences from a rebuild, in {counts}: {len(differences)}", *differences[:5], sep="\n    ")
    return not differences


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--games", type=int, default=1_000_000, help="in the large stock; default: 1000000")
    parser.add_argument("--rounds", type=int, default=100, help="default: 100")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="keep both databases there, for two weeks' re-runs")
    options = parser.parse_args()
    if options.games < 10_000 or options.games % GAMES_PER_CLUB or options.rounds < 1:
        parser.error(f"--games must be 10000 or more and a multiple of {GAMES_PER_CLUB}, and --rounds 1 or more")
    folder = (options.keep or new_folder()).resolve()
    folder.mkdir(parents=True, exist_ok=True)
    stocks = {stock: folder / f"{stock.games}-games" for stock in (SMALL, Stock(options.games, 2000))}
    for stock, data_dir in stocks.items():
        build(stock, data_dir)

    with ExitStack() as stack:
        small, large = subjects = [Subject(stock, data_dir, stack) for stock, data_dir in stocks.items()]
        for _ in tqdm(range(WARM_UP_ROUNDS + options.rounds), "Measuring", unit="round", mininterval=5):
            # In turns, so that whatever else the machine does slows both alike.
            subjects.reverse()
            for _ in zip(*(subject.round() for subject in subjects), strict=True):
                pass
        is_met = show_times(small, large)
        show_bytes(large)
        for subject in (small, large):
            logged = statistics.median(subject.log_bytes["a move"]) / 1000
            print(f"With {subject.stock.games:,} games, a move wrote {logged:.1f} kB of WAL (median).")
        is_sound = check_sample(large)
    sys.exit(not (is_met and is_sound))


if __name__ == "__main__":
    main()
