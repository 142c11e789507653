from uuid import UUID

import pytest

from games.review.actions.audit import Authority
from games.review.actions.suspensions import set_suspended
from tests.api import Caller
from tests.games.notifications.conftest import deliver, dispatch, services  # noqa: F401


@pytest.fixture
def club(_database):
    """Its organiser's copy of it, and its organiser."""
    organiser = Caller().guest("Secretary")
    return organiser.post("clubs", {"name": "Caissa"}), organiser


@pytest.fixture
def suspend(arbiter):
    return lambda player: set_suspended(Authority(arbiter.user.id, "Cheating."), UUID(player.id), suspended=True)


@pytest.fixture(params=["erased", "suspended"])
def lose(request, suspend):
    return suspend if request.param == "suspended" else lambda player: player.delete("me")
