import pytest

from tests.api import DAY
from tests.cluster.machines import Machines


@pytest.fixture(scope="package")
def started_machines():
    """The first node and worker are a day ahead, and the second a day behind."""
    with Machines(clock_errors=(DAY, -DAY)) as machines:
        yield machines


@pytest.fixture
def machines(started_machines):
    started_machines.wait_until_well()
    return started_machines
