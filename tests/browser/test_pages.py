"""What the server gives the client, and programs that run no script. No browser is needed."""

import html
import json
import re

import httpx
import pytest

from tests.servers import Server


@pytest.fixture(scope="module")
def site():
    with (
        Server(env={"KINGPOST_RATE_LIMITS": None}, worker=False) as server,
        httpx.Client(base_url=server.url, timeout=60, trust_env=False) as http,
    ):
        yield http


def test_every_page_has_a_policy_that_allows_nothing_inline_or_foreign(site):
    for path in ("/", "/g/anything", "/i/unknown", "/rules/chess", "/settings/", "/signin", "/confirm", "/unsubscribe"):
        response = site.get(path)
        policy = dict(part.split(" ", 1) for part in response.headers["Content-Security-Policy"].split("; "))
        assert response.status_code == (404 if path == "/i/unknown" else 200)
        assert policy["default-src"] == policy["frame-ancestors"] == "'none'"
        assert {source for sources in policy.values() for source in sources.split()} == {"'none'", "'self'", "data:"}
        assert "Set-Cookie" not in response.headers


def test_an_invitation_has_a_preview_with_the_name_as_text(site):
    name = '"><script>{name}</script>'
    token = site.post("/api/v1/players", json={"name": name}).json()["token"]
    game = site.post("/api/v1/games", json={"variant": "shashki"}, headers={"Authorization": f"Bearer {token}"}).json()

    page = site.get(game["invite"]["url"], headers={"Accept-Language": "de, uk;q=0.8"}).text

    tags = dict(re.findall(r'property="og:(\w+)" content="([^"]*)"', page))
    assert html.unescape(tags["title"]) == f"{name} запрошує вас зіграти"
    assert tags["description"].startswith("Шашки")
    assert site.get(tags["image"]).content.startswith(b"\x89PNG")
    assert "<script>" not in page


def test_every_file_that_the_service_worker_stores_exists(site):
    release = json.loads(re.match(r"const RELEASE = (.*);", site.get("/service-worker.js").text)[1])

    assert "/pieces/draughts/white_king.svg" in release["files"]
    assert [path for path in release["files"] if site.get(path).status_code != 200] == []


@pytest.mark.parametrize("path", ["/pieces/chess/white_man.svg", "/pieces/go/black_stone.svg", "/icon-99999.png"])
def test_a_picture_that_does_not_exist_is_not_found(site, path):
    assert site.get(path).status_code == 404


def test_a_qr_code_is_drawn_only_for_a_short_link_and_is_never_stored(site):
    drawn = site.post("/qr", content="https://example.org/signin#secret")

    assert drawn.text.startswith("<svg")
    assert "no-store" in drawn.headers["Cache-Control"]
    assert site.post("/qr", content="https://example.org/" + "x" * 500).status_code == 413
    assert site.post("/qr", content=b"\xff\x00").status_code == 400
    assert site.get("/qr").status_code == 405
