"""From the command line to a running server."""

import argparse
import gc
import os
import resource
import socket
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from config.console import command_name
from config.hosting.server import listening
from games.engines.cores import usable_cores

_MOST_WEB_PROCESSES = 8
_OPEN_FILES = 65536


def main(arguments: Sequence[str]) -> None:
    options = _parser().parse_args(arguments)
    with listening.bind(options.host, options.port) as listener:
        # Before the settings are read: this is the default public address.
        os.environ["_KINGPOST_SERVED_AT"] = listening.url(listener)
        _raise_open_files_limit()
        _serve(listener, web_processes=options.web_processes, worker=options.worker)


def _serve(listener: socket.socket, *, web_processes: int, worker: bool) -> None:
    import django
    from django.db import connections

    from config.database import schema
    from config.hosting.database import database
    from config.hosting.server import children, welcome
    from config.hosting.server.supervisor import Supervisor
    from config.http import metrics
    from config.http.pulse import Pulses

    with database() as cluster, metrics.shared_between_processes(listener.getsockname()[1]):
        django.setup()
        schema.migrate()
        greeting = welcome.message(listener)
        connections.close_all()

        # Loaded once and frozen, the code's memory stays shared between the processes forked from this one.
        children.load_application()
        gc.collect()
        gc.freeze()

        pulses = Pulses(web_processes)
        with Supervisor(cluster, pulses) as supervisor:
            for number in range(web_processes):
                supervisor.add("web", partial(children.web, listener, pulses, number), pulse=number)
            if worker:
                supervisor.add("worker", partial(children.worker, listener))
            supervisor.watch(when_ready=lambda: print(greeting, flush=True))
            listener.close()


def _parser() -> argparse.ArgumentParser:
    name = "./run" if command_name().startswith("./run") else "kingpost serve"
    parser = argparse.ArgumentParser(prog=name, description="Run Kingpost. Settings are in docs/hosts/settings.md.")
    parser.add_argument(
        "--port", type=partial(_number, 0, 65535), default=8000, metavar="N", help="default: 8000; 0 takes a free one"
    )
    parser.add_argument(
        "--host",
        nargs="?",
        const="0.0.0.0",
        default="127.0.0.1",
        metavar="ADDRESS",
        help="serve other devices too: on every network of this machine, or on one address",
    )
    parser.add_argument(
        "--web-processes",
        type=partial(_number, 1, 256),
        default=min(usable_cores(), _MOST_WEB_PROCESSES),
        metavar="N",
        help=f"default: one for each core, {_MOST_WEB_PROCESSES} at most",
    )
    parser.add_argument(
        "--no-worker", dest="worker", action="store_false", help="leave clocks and notifications to a separate worker"
    )
    return parser


def _number(least: int, most: int, text: str) -> int:
    if not (text.isdecimal() and least <= int(text) <= most):
        raise argparse.ArgumentTypeError(f"must be a number from {least} to {most}, not {text!r}")
    return int(text)


def _raise_open_files_limit() -> None:
    """Each open stream is a file, and the usual limit is 1,024."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    # macOS calls its limit infinite, yet may refuse more than 10,240.
    for wanted in (_OPEN_FILES, 10240):
        with suppress(ValueError, OSError):
            allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, allowed), hard))
            return
