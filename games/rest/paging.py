"""Lists, a page at a time."""

from collections.abc import Callable, Mapping, Sequence
from operator import itemgetter
from typing import Any, TypeVar
from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpResponse
from rest_framework import serializers
from rest_framework.request import Request

from games.core.shapes.base import Json, Shown
from games.rest.endpoint import answer
from games.rest.fields import Input

Row = TypeVar("Row")

LARGEST_CURSOR = 2**63 - 1
LAST_PLACE = 2**31


def limit_field(default: int, most: int) -> serializers.IntegerField:
    return serializers.IntegerField(min_value=1, max_value=most, default=default, help_text="Rows on one page.")


def number_field(help_text: str) -> serializers.IntegerField:
    """A filter by something that is counted from 1."""
    return serializers.IntegerField(min_value=1, max_value=10_000, required=False, help_text=help_text)


class PageQuery(Input):
    limit = limit_field(200, 1000)
    cursor = serializers.IntegerField(
        min_value=0, max_value=LARGEST_CURSOR, required=False, help_text="Taken from `next`; do not build one."
    )


class IdPageQuery(Input):
    limit = limit_field(200, 1000)
    cursor = serializers.UUIDField(required=False, help_text="Taken from `next`; do not build one.")


def page(
    request: Request,
    rows: Sequence[Row],
    limit: int,
    *,
    show: Callable[[Sequence[Row]], list[Json] | Shown],
    cursor_of: Callable[[Row], object],
    parameter: str = "cursor",
) -> HttpResponse:
    """`rows` holds one more than the limit if there is a next page. `show` may end the page early, with a `Shown`."""
    shown = show(rows[:limit])
    results, used = shown if isinstance(shown, Shown) else (shown, limit)
    following = url_from(request, cursor_of(rows[used - 1]), parameter) if len(rows) > used else None
    return answer({"results": results, "next": following})


def url_from(request: Request, cursor: object, parameter: str = "cursor") -> str:
    query = request.query_params.copy()
    query[parameter] = str(cursor)
    return _absolute(request, f"{request.path}?{query.urlencode()}")


def by_place(
    request: Request,
    query: Mapping[str, int],
    read: Callable[..., Sequence[Any]],
    show: Callable[[list[Any]], list[Json] | Shown] = list,
) -> HttpResponse:
    """For a short list in an order that changes, so that its cursor is a place. `read` takes `skip` and `limit`."""
    skip, limit = min(query.get("cursor", 0), LAST_PLACE), query["limit"]
    placed = list(enumerate(read(skip=skip, limit=limit + 1), skip + 1))
    return page(request, placed, limit, show=lambda rows: show([row for _, row in rows]), cursor_of=itemgetter(0))


def _absolute(request: Request, path: str) -> str:
    """The client will send its token there, so https must stay https, even if the proxy does not say that it was."""
    if request.get_host() == urlsplit(settings.PUBLIC_URL).netloc:
        return f"{settings.PUBLIC_URL}{path}"
    return request.build_absolute_uri(path)
