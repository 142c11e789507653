import pytest

from tests.games.computer.worker import Worker


@pytest.fixture(scope="session")
def _one_worker():
    worker = Worker()
    yield worker
    worker.thinker.close()


@pytest.fixture
def worker(_one_worker):
    """Its engines are kept from test to test, as they are from game to game."""
    worker = Worker()
    worker.thinker = _one_worker.thinker
    return worker


@pytest.fixture
def new_worker():
    worker = Worker()
    yield worker
    worker.thinker.close()
