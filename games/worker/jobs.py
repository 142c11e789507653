"""The features' jobs, as procrastinate's tasks."""

from typing import Any

from django.conf import settings
from procrastinate import PsycopgConnector
from procrastinate.contrib.django import DjangoApp

from games.clubs import tasks as clubs
from games.computer.queries import games_due
from games.core import broadcasts
from games.core.jobs import Job
from games.db.listening import ListeningConnection
from games.db.waits import WaitLimits, limit_waits
from games.db.watchlist import Watchlist
from games.notifications import tasks as notifications
from games.notifications.queries import deliveries
from games.play import tasks as play
from games.privacy import tasks as privacy
from games.review import tasks as review
from games.tournaments import tasks as tournaments
from games.worker import results
from games.worker.rescue import RescuingJobManager

JOBS = (
    *play.JOBS,
    *results.JOBS,
    *broadcasts.JOBS,
    *clubs.JOBS,
    *tournaments.JOBS,
    *review.JOBS,
    *notifications.JOBS,
    *privacy.JOBS,
)

# These two have threads of their own, and are no jobs.
DELIVERIES, COMPUTER = "deliveries", "computer"
WATCHLIST = Watchlist(
    {job.name: job.waiting for job in JOBS if job.waiting}
    | {DELIVERIES: deliveries.waiting, COMPUTER: lambda: [games_due().order_by("computer_due_at")]}
)

# A job that waits for one lock keeps moves waiting for those that it holds. One that fails is run again.
WAIT_LIMITS = WaitLimits(settings.LOCK_SECONDS, 30 * settings.REQUEST_SECONDS)

# The direct connection, since LISTEN hears nothing through a pooler.
_connector = PsycopgConnector(
    kwargs=settings.DIRECT_DATABASE, connection_class=ListeningConnection, min_size=1, max_size=2, timeout=5
)
app = DjangoApp(connector=_connector)
app.job_manager = job_manager = RescuingJobManager(app.connector)


def _register(job: Job) -> Any:
    def run(timestamp: int = 0) -> None:
        limit_waits(WAIT_LIMITS)
        job.run()

    task = app.task(name=job.name, queueing_lock=job.name, lock=job.lock)(run)
    return app.periodic(cron=job.cron)(task) if job.cron else task


TASKS = {job: _register(job) for job in JOBS}
