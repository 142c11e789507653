"""What routes declare to the gateway."""

from uuid import UUID

import pytest

from config.http.routing import resolve
from games import urls
from games.rest.handling import API, PAGE, SLOW_PAGE, Handling, Lane

GAME = f"/api/v1/games/{UUID(int=1)}"
DECLARED = {
    API: [f"{GAME}/moves", f"{GAME}/board.svg", "/api/v1/variants/", "/api/docs", "/api/v2/nothing"],
    Handling(any_host=True): ["/healthz"],
    Handling(waits=True): ["/api/v1/events/"],
    Handling(waits=True, expanded_lane=Lane.PAGES): ["/api/v1/sync"],
    Handling(Lane.PAGES, body_limit=128 * 1024): ["/api/v1/positions"],
    Handling(Lane.SLOW): ["/api/v1/me/export", "/api/v1/me/records", f"{GAME}/board.png", "/api/openapi.json"],
    Handling(Lane.UPLOADS, body_limit=5 * 1024 * 1024): ["/api/v1/imports", "/api/v1/imports/"],
    PAGE: ["/", "/static/games/client/main.js", "/metrics", "/nothing"],
    SLOW_PAGE: ["/admin/", "/admin/login/", "/admin/games/game/", "/admin/auth/user/1/change/", "/icon-192.png"],
}


@pytest.mark.parametrize(("path", "handling"), [(path, each) for each, paths in DECLARED.items() for path in paths])
def test_a_route_has_the_lane_and_body_limit_that_its_work_needs(path, handling):
    assert resolve(path).handling == handling


@pytest.mark.parametrize(
    ("query", "lane"), [(b"cursor=1", Lane.QUICK), (b"expand=moves", Lane.PAGES), (b"%65xpand=moves", Lane.PAGES)]
)
def test_an_expanded_sync_keeps_off_the_moves_lane(query, lane):
    assert resolve("/api/v1/sync", query).handling.lane is lane


def test_the_api_is_served_with_no_middleware_here_as_in_production(stranger):
    assert "X-Frame-Options" in stranger.send("GET", "/").headers
    assert "X-Frame-Options" not in stranger.send("GET", "variants").headers


def test_the_busiest_routes_are_tried_first():
    assert {str(route.pattern) for route in urls.ROUTES[: len(urls.BUSIEST)]} == set(urls.BUSIEST)
