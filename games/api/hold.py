"""How a view asks for its client to be kept waiting, which a thread must not do: in a header that is never sent."""

import json
from typing import NamedTuple, Self
from uuid import UUID

from games.actions.places import Place
from games.queries.feed import Cursor, Device

HEADER = "kingpost-hold"


class Hold(NamedTuple):
    device: Device
    cursor: Cursor
    place: Place | None
    seconds: int = 0  # Of a long poll.

    def as_header(self) -> dict[str, str]:
        return {HEADER: json.dumps(self, default=str)}

    @classmethod
    def from_header(cls, value: bytes) -> Self:
        device, cursor, place, seconds = json.loads(value)
        return cls(Device(*map(UUID, device)), Cursor(*cursor), place and Place(*place), seconds)
