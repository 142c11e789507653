"""Some paths hold what lets one in. Neither a log nor another site is told them."""

import logging
import re

import pytest

from config.http.logs import Formatter
from games import urls

SECRET = "56386ee0-2d1e-4ef0-b069-8d5652ffb498"
PAGES = [f"/{start}/{SECRET}" for start in ("i", "c", "ti", "g", "t")]
SECRET_PARAMETER = re.compile(r"<str:\w+>|<uuid:(game|tournament)_id>")


def api_paths():
    patterns = [str(route.pattern) for route in urls.urlpatterns[0].url_patterns]
    return [f"/api/v1/{SECRET_PARAMETER.sub(SECRET, each, 1)}" for each in patterns if SECRET_PARAMETER.search(each)]


def test_no_log_line_holds_the_secret_of_any_route(settings):
    formatter = Formatter("json", settings.LOGGING["formatters"]["line"]["secret_after"])

    def logged(path):
        return formatter.format(logging.makeLogRecord({"msg": f"Internal Server Error: {path}"}))

    paths = [*PAGES, *api_paths()]

    assert f"/api/v1/calendars/{SECRET}.ics" in paths
    assert [path for path in paths if SECRET in logged(path)] == []


@pytest.mark.parametrize("path", PAGES)
def test_a_page_does_not_pass_its_address_on(path, stranger):
    assert stranger.send("GET", path)["Referrer-Policy"] == "no-referrer"
