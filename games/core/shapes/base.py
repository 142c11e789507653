"""What answers and their schemas are made of.

A `*_shape` function builds an answer. The serializer beside it only describes that answer to the OpenAPI document,
which names it without the word `Serializer`.
"""

from functools import cache
from typing import Any, NamedTuple

import orjson
from rest_framework.serializers import CharField, Serializer

Json = dict[str, Any]
Shape = Serializer[Any]


class Shown(NamedTuple):
    """What a page shows, and how many of the rows that it was given it has dealt with. The next page has the rest."""

    results: list[Json]
    rows_used: int


def shape(name: str, description: str, fields: dict[str, Any]) -> type[Shape]:
    """For fields whose names a class body cannot hold."""
    return type(name, (Shape,), {"__doc__": description, **fields})


@cache
def page_of(row: type[Shape]) -> type[Shape]:
    following = CharField(allow_null=True, help_text="The next page's URL, or null on the last page.")
    return shape(
        f"{row.__name__.removesuffix('Serializer')}Page",
        "One page of a list.",
        {"results": row(many=True), "next": following},
    )


def encode(data: object) -> bytes:
    return orjson.dumps(data, option=orjson.OPT_UTC_Z)


def plain(data: object) -> Any:
    """With times and ids as the strings that the API shows, ready for a JSON column."""
    return orjson.loads(encode(data))
