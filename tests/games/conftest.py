"""Each test runs in a transaction that is rolled back, unless it asks for `commits`."""

from datetime import UTC, datetime, timedelta

import pytest
from django.db import connection

from games.core import heartbeat, notify
from games.models import Heartbeat
from games.play.tasks import attend_clocks
from tests.api import Caller
from tests.contract.watching import documented_answers  # noqa: F401
from tests.programs import require
from tests.staff import Staff

CLOCK = "CREATE OR REPLACE FUNCTION kingpost_now() RETURNS timestamptz LANGUAGE sql AS $$SELECT {}$$"


def set_database_clock(expression):
    with connection.cursor() as cursor:
        cursor.execute(CLOCK.format(expression))


@pytest.fixture(autouse=True)
def _database(request, settings):
    settings.RATE_LIMITS = False
    request.getfixturevalue("commits" if "commits" in request.fixturenames else "db")
    Heartbeat.objects.update_or_create(id=1, defaults={"beat_at": datetime.now(UTC), "last_outage": 0, "epoch": "test"})


@pytest.fixture
def commits(transactional_db):
    """For tests with several connections: what they write is really committed."""
    yield
    set_database_clock("clock_timestamp()")
    notify.close()


@pytest.fixture
def stranger():
    """A caller with no token."""
    return Caller()


@pytest.fixture
def ola(stranger):
    return stranger.guest("Ola")


@pytest.fixture
def taras(stranger):
    return stranger.guest("Тарас")


@pytest.fixture
def arbiter(_database):
    return Staff("Arbiters")


class Clock:
    """The database's clock, standing still until a test moves it."""

    def __init__(self):
        self.now = datetime(2031, 3, 1, 12, tzinfo=UTC)
        self.advance()

    def advance(self, **time):
        """Time passes with the server up."""
        self.stop_server_for(**time)
        Heartbeat.objects.update(beat_at=self.now)

    def stop_server_for(self, **time):
        """Time passes with no heartbeat."""
        self.now += timedelta(**time)
        set_database_clock(f"'{self.now.isoformat()}'::timestamptz")

    def beat(self):
        heartbeat.beat()

    def run_worker(self):
        attend_clocks()

    def after(self, **time):
        """A time to come, as the API writes it."""
        return (self.now + timedelta(**time)).isoformat().replace("+00:00", "Z")


@pytest.fixture
def clock(_database):
    return Clock()


@pytest.fixture
def no_engines(settings):
    settings.STOCKFISH = settings.FAIRY_STOCKFISH = "/nowhere/engine"


@pytest.fixture
def engines(settings):
    hint = "install it (Debian: apt install stockfish fairy-stockfish)"
    settings.STOCKFISH, settings.FAIRY_STOCKFISH = (
        require("stockfish", hint=hint),
        require("fairy-stockfish", hint=hint),
    )
