"""Engine review."""

from collections.abc import Callable
from typing import Any

CHORES: list[tuple[Any, Callable[[], bool]]] = []
