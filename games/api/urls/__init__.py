"""Every route of the API, by area."""

from typing import Any

from django.urls import URLResolver, re_path
from django.urls.resolvers import RoutePattern

from games.api import service
from games.api.schema import pages
from games.api.urls import devices, live, playing, records, review


class SlashTolerantPrefix(RoutePattern):
    """Accepts a trailing slash on every route below it. A redirect would lose a POST's body."""

    def match(self, path: str) -> tuple[str, tuple[Any, ...], dict[str, Any]] | None:
        return super().match(path.removesuffix("/"))


routes = [*playing.routes, *live.routes, *devices.routes, *records.routes, *review.routes]

urlpatterns = [
    URLResolver(SlashTolerantPrefix("api/v1/"), routes),
    re_path(r"^healthz/?\Z", service.health),
    re_path(r"^api/openapi\.json/?\Z", pages.document, name="openapi"),
    re_path(r"^api/docs/?\Z", pages.reference),
    re_path(r"^api(?:/|\Z)", service.no_such_route),
    *devices.site_routes,
]
