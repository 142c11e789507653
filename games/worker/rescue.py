"""Taking up the jobs that nobody is running, though the queue says so. Such a job keeps every later one waiting."""

from datetime import UTC, datetime

from procrastinate import exceptions
from procrastinate.jobs import Job, Status
from procrastinate.manager import JobManager

STALLED_AFTER_SECONDS = 20
# procrastinate would take this machine's time. If that is ahead of the database's, the job waits for the difference.
AT_ONCE = datetime(2000, 1, 1, tzinfo=UTC)


class RescuingJobManager(JobManager):
    # procrastinate tries only once to store that a job has ended, and its worker lives on if that fails.
    _unfinished: frozenset[int | None] = frozenset()

    async def finish_job(self, job: Job, status: Status, delete_job: bool) -> None:
        try:
            await super().finish_job(job, status, delete_job)
        except exceptions.ConnectorException:
            self._unfinished |= {job.id}
            raise

    async def rescue(self) -> None:
        """Those of workers that were killed, and those whose end this worker could not store."""
        for job in await self.get_stalled_jobs(seconds_since_heartbeat=STALLED_AFTER_SECONDS):
            await self._run_again(job)
        for job_id in self._unfinished:
            for job in await self.list_jobs_async(id=job_id, status=Status.DOING.value):
                await self._run_again(job)
            self._unfinished -= {job_id}

    async def _run_again(self, job: Job) -> None:
        try:
            await self.retry_job(job, retry_at=AT_ONCE)
        except exceptions.UniqueViolation:
            # Its twin is already waiting, and will do the same work.
            await self.finish_job(job, Status.FAILED, delete_job=True)
