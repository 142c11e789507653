"""What the lists share: the search box, and paging by time."""

from datetime import UTC, datetime
from typing import Any
from uuid import UUID

from django import forms
from django.db.models import Q, QuerySet
from django.http import HttpRequest

from games.admin.pages import PAGE, Paged, paged
from games.db.search import PageEnd


class Search(forms.Form):
    q = forms.CharField(label="Search", required=False, max_length=500)


def cursor_at(at: datetime, row_id: UUID) -> str:
    return f"{at.astimezone(UTC):%Y%m%dT%H%M%S.%f}Z_{row_id.hex}"


def page_end(request: HttpRequest) -> PageEnd | None:
    at, _, row_id = request.GET.get("cursor", "").partition("Z_")
    try:
        return PageEnd(datetime.fromisoformat(f"{at}Z"), UUID(row_id))
    except ValueError:
        return None


def paged_by_age(found: QuerySet[Any], request: HttpRequest, *, oldest_first: bool = False) -> Paged[Any]:
    if end := page_end(request):
        beyond = "gt" if oldest_first else "lt"
        found = found.filter(**{f"created_at__{beyond}e": end.at})
        found = found.filter(~Q(created_at=end.at) | Q(**{f"id__{beyond}": end.id}))
    found = found.order_by("created_at", "id")
    rows = list((found if oldest_first else found.reverse())[: PAGE + 1])
    return paged(rows, lambda row: cursor_at(row.created_at, row.id))


def by_name_or_link(text: str) -> Q:
    """For clubs and tournaments: a part of a name, or an id or a code, alone or at the end of its link."""
    last = text.rstrip("/").rpartition("/")[2]
    try:
        return Q(id=UUID(last))
    except ValueError:
        return Q(name__icontains=text) | Q(invite_code=last)
