"""What the shapes are made of."""

from functools import cache
from typing import Any

from rest_framework.serializers import CharField, Serializer

Shape = Serializer[Any]


def shape(name: str, description: str, fields: dict[str, Any]) -> type[Shape]:
    """For fields whose names a class body cannot hold."""
    return type(name, (Shape,), {"__doc__": description, **fields})


@cache
def page_of(row: type[Shape]) -> type[Shape]:
    following = CharField(allow_null=True, help_text="The next page's URL, or null on the last page.")
    return shape(f"{row.__name__}Page", "One page of a list.", {"results": row(many=True), "next": following})
