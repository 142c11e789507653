"""Runs procrastinate's worker, beside a dispatcher that gives it work as work falls due.

A move enqueues nothing, since enqueueing would NOTIFY inside its transaction. It leaves a due time or an outbox
row instead, and the dispatcher looks for those.
"""

import asyncio
import logging
import signal
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any

import psycopg
from django import db
from procrastinate import exceptions

from games.computer.tasks import threads as computer
from games.core import notify
from games.engines import shutdown
from games.notifications import tasks as deliveries
from games.worker.jobs import COMPUTER, DELIVERIES, TASKS, WAIT_LIMITS, WATCHLIST, app, job_manager
from games.worker.rescue import STALLED_AFTER_SECONDS

JOBS_AT_ONCE = 3
KEEP_FAILED_JOBS_HOURS = 7 * 24
DATABASE_ERRORS = (db.Error, psycopg.Error, exceptions.ConnectorException)


logger = logging.getLogger(__name__)


def run() -> None:
    asyncio.run(_run())
    computer.stop()
    deliveries.stop()
    notify.close()


async def _run() -> None:
    loop = asyncio.get_running_loop()
    # Each thread keeps a database connection.
    loop.set_default_executor(ThreadPoolExecutor(JOBS_AT_ONCE + 1))
    stop = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        loop.add_signal_handler(number, stop.set)
    working = asyncio.create_task(_work_through_failures())
    working.add_done_callback(lambda _: stop.set())
    await stop.wait()
    shutdown.begin()
    working.cancel()
    with suppress(asyncio.CancelledError):
        await working


def _is_cancelled() -> bool:
    """Cancelled in a query that then fails, a task gets the database's error in place of CancelledError."""
    task = asyncio.current_task()
    return task is not None and task.cancelling() > 0


async def _work_through_failures() -> None:
    while not _is_cancelled():
        try:
            async with app.open_async():
                await _work()
        except DATABASE_ERRORS as error:
            logger.warning("The worker is waiting for the database: %s", str(error).partition("\n")[0])
        await asyncio.sleep(1)


async def _work() -> None:
    """Returns or raises when procrastinate gives up on its database connection."""
    beside = [
        asyncio.create_task(_every(seconds, step))
        for seconds, step in ((1, _dispatch), (10, job_manager.rescue), (3600, _forget_failed_jobs))
    ]
    try:
        await app.run_worker_async(
            concurrency=JOBS_AT_ONCE,
            install_signal_handlers=False,
            delete_jobs="successful",
            abort_job_polling_interval=3600,  # Nothing aborts a job.
            update_heartbeat_interval=5,
            stalled_worker_timeout=STALLED_AFTER_SECONDS,
            shutdown_graceful_timeout=3,
        )
    finally:
        for task in beside:
            task.cancel()


async def _every(seconds: float, step: Callable[[], Awaitable[None]]) -> None:
    while not _is_cancelled():
        try:
            await step()
        except DATABASE_ERRORS:
            logger.debug("The database is away.", exc_info=True)
        except Exception:
            logger.exception("The worker's dispatcher failed.")
        await asyncio.sleep(seconds)


async def _dispatch() -> None:
    def look() -> list[Any]:
        db.close_old_connections()
        waiting = WATCHLIST.look()
        deliveries.tick(is_waiting=DELIVERIES in waiting)
        if COMPUTER in waiting:
            computer.tick(WAIT_LIMITS)
        return [task for job, task in TASKS.items() if job.name in waiting]

    for task in await asyncio.to_thread(look):
        with suppress(exceptions.AlreadyEnqueued):
            await task.defer_async()


async def _forget_failed_jobs() -> None:
    await job_manager.delete_old_jobs(
        KEEP_FAILED_JOBS_HOURS, include_failed=True, include_cancelled=True, include_aborted=True
    )
