"""Run Kingpost behind nginx and PgBouncer, with two nodes, two workers and a synchronous standby, until Ctrl-C.

    python -m tests.benchmarks.cluster [--port N] [--rate-limits]

Everything listens on loopback only, and its data is thrown away at the end.
"""

import argparse
import signal
from contextlib import suppress

from tests.cluster.machines import Machines, or_exit


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--port", type=int, help="the proxy's; default: a free one")
    parser.add_argument("--rate-limits", action="store_true", help="leave them on")
    options = parser.parse_args()
    print("Starting…", flush=True)
    env = {"KINGPOST_RATE_LIMITS": "on" if options.rate_limits else "off"}
    with or_exit(), Machines(env, port=options.port) as machines, suppress(KeyboardInterrupt):
        print(f"Nodes: {', '.join(machines.node_urls)}\nLogs and configuration: {machines.folder}")
        print(f"The cluster is ready at {machines.url}", flush=True)
        signal.pause()


if __name__ == "__main__":
    main()
