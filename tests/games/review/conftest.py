import pytest

from tests.staff import Staff


@pytest.fixture
def arbiter(_database):
    return Staff("Arbiters")
