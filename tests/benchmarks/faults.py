"""Play games and tournaments on a local cluster while it is broken again and again, then check that nothing was lost.

    python -m tests.benchmarks.faults [--faults N] [--outages N] [--seed N] [--players N] [--asynchronous]

Exits with 1 if anything is wrong. Needs nginx and pgbouncer.
"""

import argparse
import statistics
import sys

from tqdm import tqdm

from tests.cluster.machines import Machines, or_exit
from tests.cluster.trial import run_trial, schedule

DAY = 86_400


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--faults", type=int, default=200, help="short faults; default: 200")
    parser.add_argument("--outages", type=int, default=6, help="outages that outlast a game's clock; default: 6")
    parser.add_argument("--seed", type=int, default=1, help="decides the faults' order; default: 1")
    parser.add_argument("--players", type=int, default=12, help="four or more, each with two devices; default: 12")
    parser.add_argument(
        "--asynchronous", action="store_true", help="do not wait for the standby, to see that moves are then lost"
    )
    options = parser.parse_args()

    print("Starting the cluster…", file=sys.stderr)
    with or_exit(), Machines(clock_errors=(DAY, -DAY)) as machines:
        if options.asynchronous:
            for server in (machines.database.primary, machines.database.standby):
                machines.database.sql("ALTER SYSTEM SET synchronous_standby_names = ''", on=server)
                machines.database.sql("SELECT pg_reload_conf()", on=server)
        faults = schedule(options.seed, options.faults, 0 if options.asynchronous else options.outages)
        progress = tqdm(faults, unit="fault", mininterval=0.2 if sys.stderr.isatty() else 30)
        outcome = run_trial(machines, progress, seed=options.seed, pairs=max(options.players // 2, 2))
    show(outcome)
    sys.exit(bool(outcome.wrongs))


def show(outcome):
    print(f"\n{'Seconds until play went on':<44}{'times':>7}{'median':>8}{'worst':>8}")
    for name, seconds in sorted(outcome.recoveries.items()):
        print(f"{name:<44}{len(seconds):>7}{statistics.median(seconds):>8.1f}{max(seconds):>8.1f}")
    print()
    for name, count in outcome.figures.items():
        print(f"{name:<44}{count:>7,}")
    print()
    for heading, found in outcome.findings.items():
        print(f"{heading:<44}{len(found):>7,}", *(f"    {each}" for each in found[:5]), sep="\n")


if __name__ == "__main__":
    main()
