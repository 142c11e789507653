"""How the web processes of one machine show that they can take moves: to their supervisor, and to each other."""

import ctypes
import time
from multiprocessing.sharedctypes import RawArray
from typing import Any

PULSE_SECONDS = 1
_MISSED_SECONDS = 3


class Pulses:
    """In shared memory, with no lock: a process that hangs could not give one back."""

    def __init__(self, processes: int) -> None:
        self._alive_at: Any = RawArray(ctypes.c_double, processes)
        self._serving_at: Any = RawArray(ctypes.c_double, processes)

    def give(self, number: int, *, is_serving: bool) -> None:
        self._alive_at[number] = now = time.monotonic()
        if is_serving:
            self._serving_at[number] = now

    def last_of(self, number: int) -> float:
        return float(self._alive_at[number])

    def forget(self, number: int) -> None:
        """A process that has ended gets no connections, so it refuses nobody. The next may be slow to start."""
        self._serving_at[number] = self._alive_at[number] = 0

    def all_are_serving(self) -> bool:
        """Any of them may be handed a move, so one that cannot take it is enough to stop the heartbeat."""
        lately = time.monotonic() - _MISSED_SECONDS
        return all(at > lately for at in self._serving_at if at)


class OwnPulse:
    """This process's place among them. With no supervisor it stands alone."""

    def __init__(self) -> None:
        self.pulses, self.number = Pulses(1), 0


own = OwnPulse()
