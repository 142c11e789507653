"""The API's addresses, gathered from the features."""

from typing import Any

from django.urls import URLResolver, re_path
from django.urls.resolvers import RoutePattern

from games.calendars import api as calendars
from games.chat import api as chat
from games.clubs import api as clubs
from games.history import api as history
from games.lobby import api as lobby
from games.news import api as news
from games.notifications import api as notifications
from games.play import api as play
from games.players import api as players
from games.privacy import api as privacy
from games.records import api as records
from games.rest import service
from games.rest.schema import pages
from games.review import api as review
from games.study import api as study
from games.sync import api as sync
from games.tournaments import api as tournaments
from games.xfcc import api as xfcc

FEATURES = (
    play,
    lobby,
    sync,
    chat,
    study,
    news,
    players,
    history,
    clubs,
    notifications,
    calendars,
    records,
    review,
    tournaments,
    xfcc,
    privacy,
)
# Routes are tried in order, so these come first.
BUSIEST = ("games/<uuid:game_id>/moves", "games/<uuid:game_id>", "sync", "games", "invites/<str:code>/accept")
ROUTES = sorted(
    (route for feature in FEATURES for route in feature.routes), key=lambda route: str(route.pattern) not in BUSIEST
)


class SlashTolerantPrefix(RoutePattern):
    """Accepts a trailing slash on every route below it. A redirect would lose a POST's body."""

    def match(self, path: str) -> tuple[str, tuple[Any, ...], dict[str, Any]] | None:
        return super().match(path.removesuffix("/"))


urlpatterns = [
    URLResolver(SlashTolerantPrefix("api/v1/"), ROUTES),
    xfcc.service_route,
    re_path(r"^healthz/?\Z", service.health),
    re_path(r"^api/openapi\.json/?\Z", pages.document, name="openapi"),
    re_path(r"^api/docs/?\Z", pages.reference),
    re_path(r"^api(?:/|\Z)", service.no_such_route),
]
