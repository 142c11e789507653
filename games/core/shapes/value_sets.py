"""Sets of values, as the named enums of generated clients.

Most generators make a client throw on an enum value that it does not know. So a field whose set may grow is a plain
string that lists today's values, and its enum stands beside it as constants to compare with.
"""

from collections.abc import Iterable, Sequence
from enum import Enum, auto
from typing import Any, NamedTuple

KNOWN_VALUES = "x-extensible-enum"


class Openness(Enum):
    CLOSED = auto()
    IN_ANSWERS = auto()
    EVERYWHERE = auto()  # A client sends back values that it has learnt from the server.


class ValueSet(NamedTuple):
    name: str
    values: Sequence[str]
    description: str
    openness: Openness = Openness.IN_ANSWERS
    constants: Sequence[str] = ()  # For values that make no identifier.

    def component(self) -> dict[str, Any]:
        names = {"x-enum-varnames": list(self.constants)} if self.constants else {}
        return {"type": "string", "enum": list(map(str, self.values)), "description": self.description, **names}

    def is_open(self, direction: str) -> bool:
        return self.openness is Openness.EVERYWHERE or (self.openness is Openness.IN_ANSWERS and direction != "request")

    def open_field(self, description: str) -> dict[str, Any]:
        described = f"{description or self.description} A value of `{self.name}`, or one added later."
        return {"type": "string", KNOWN_VALUES: list(map(str, self.values)), "description": described.strip()}


BY_VALUES: dict[frozenset[str], ValueSet] = {}


def value_set(
    name: str,
    values: Iterable[str],
    description: str,
    openness: Openness = Openness.IN_ANSWERS,
    constants: Sequence[str] = (),
) -> list[str]:
    """Name a set for the OpenAPI document. Returns its values, as the choices of a field."""
    distinct = list(dict.fromkeys(map(str, values)))
    BY_VALUES[frozenset(distinct)] = ValueSet(name, distinct, description, openness, constants)
    return distinct
