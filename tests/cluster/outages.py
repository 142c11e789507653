"""A game whose deadline falls inside an outage must get the outage back."""

import time
from datetime import datetime

from tests.devices import Device
from tests.servers import wait_until

# Longer than the silence that Kingpost calls an outage.
OUTAGE_SECONDS = 22
CLOCK_SECONDS = 10
# The last beat may come a little after the trouble begins.
LEEWAY_SECONDS = 8


class Bystander:
    """A game in which nobody moves, so that it ends on time sooner or later."""

    def __init__(self, url, outage_seconds):
        self._outage_seconds = outage_seconds
        self._player, opponent = Device.sign_up(url, "Bystander"), Device.sign_up(url, "Bystander")
        clock = {"kind": "per_move", "seconds": CLOCK_SECONDS}
        self._path = f"games/{self._player.start_game(opponent, 'chess', time_control=clock)}"
        self._first_deadline = _seconds(self._game()["deadline"])

    def sit_through(self, outage):
        """False if the trouble came too late to matter, as it can on a busy machine."""
        with outage:
            if time.time() > self._first_deadline - 1:
                return False
            time.sleep(self._outage_seconds)
        return True

    @property
    def has_ended(self):
        return self._game()["status"] != "active"

    def was_robbed(self):
        """Waits for the game to end, which also shows that a worker is running."""
        wait_until(lambda: self.has_ended, what="a worker to end an overdue game")
        return _seconds(self._game()["updated_at"]) < self._first_deadline + self._outage_seconds - LEEWAY_SECONDS

    def _game(self):
        return self._player.request("GET", self._path)[1]


def bystander_through(outage, url, seconds=OUTAGE_SECONDS):
    """`outage()` gives a context in which nobody can move."""
    for _ in range(3):
        if (bystander := Bystander(url, seconds)).sit_through(outage()):
            return bystander
    raise AssertionError(f"an outage could not be started within {CLOCK_SECONDS} s")


def _seconds(moment):
    return datetime.fromisoformat(moment).timestamp()
