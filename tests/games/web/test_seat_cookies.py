"""The seat's cookie over HTTPS, and what the server makes of odd ones. tests/browser has it in a real browser."""

from uuid import UUID

import pytest

from tests.api import Caller

OURS = "https://localhost"


class Jar:
    """A browser's cookies."""

    def __init__(self):
        self.cookies = {}

    def send(self, method, path, player=None, *, origin=OURS, **extra):
        headers = {"Cookie": "; ".join(f"{name}={cookie.value}" for name, cookie in self.cookies.items())}
        response = (player or Caller()).send(
            method, path, None, headers | ({"Origin": origin} if origin else {}), **extra
        )
        self.cookies = {name: each for name, each in {**self.cookies, **response.cookies}.items() if each["max-age"]}
        return response

    def keep(self, player):
        assert self.send("PUT", f"/seats/{player.id}", player).status_code == 204

    def tokens(self, **options):
        return [seat["token"] for seat in self.send("POST", "/seats", **options).json()["results"]]


@pytest.fixture
def jar(ola):
    jar = Jar()
    jar.keep(ola)
    return jar


def test_over_https_the_cookie_is_for_this_host_alone_and_works_from_any_network(jar, ola):
    [(name, cookie)] = jar.cookies.items()

    assert name == f"__Host-seat-{UUID(ola.id).hex}"
    assert [cookie[each] for each in ("secure", "httponly", "samesite", "path", "domain")] == [
        True,
        True,
        "Strict",
        "/",
        "",
    ]
    assert cookie["max-age"] == 400 * 86_400
    assert jar.tokens(REMOTE_ADDR="203.0.113.9") == [ola.token]
    assert "no-store" in jar.send("POST", "/seats")["Cache-Control"]


def test_the_api_takes_the_cookie_neither_as_a_cookie_nor_as_a_token(jar):
    [cookie] = jar.cookies.values()

    assert jar.send("GET", "me").status_code == 401
    assert Caller(token=cookie.value).send("GET", "me").status_code == 401


@pytest.mark.parametrize("origin", [None, "null", "https://localhost:8443", "https://blog.localhost"])
def test_only_the_servers_own_page_is_answered(jar, ola, origin):
    for method, path in ("POST", "/seats"), ("PUT", f"/seats/{ola.id}"), ("DELETE", f"/seats/{ola.id}"):
        assert jar.send(method, path, ola, origin=origin).status_code == 403
    assert jar.tokens() == [ola.token]


def test_a_page_over_plain_http_cannot_open_a_cookie_made_over_https(jar):
    jar.cookies = {name.removeprefix("__Host-"): cookie for name, cookie in jar.cookies.items()}

    assert jar.tokens(origin="http://localhost") == []


def test_a_token_keeps_and_signs_out_only_its_own_player(jar, ola, stranger):
    taras, elsewhere = stranger.guest("Тарас"), Jar()

    assert elsewhere.send("PUT", f"/seats/{ola.id}", taras).status_code == 401
    assert elsewhere.send("DELETE", f"/seats/{ola.id}", taras).status_code == 204
    assert (elsewhere.cookies, jar.tokens(), taras.get("me")["id"]) == ({}, [ola.token], taras.id)


def test_the_ten_players_last_used_are_kept(jar, stranger):
    later = [stranger.guest() for _ in range(10)]
    for player in later:
        jar.keep(player)

    assert len(jar.cookies) == 10
    assert jar.tokens() == [player.token for player in reversed(later)]


@pytest.mark.parametrize("value", ["", "A", "AAAA", "!?", "A" * 200, "\xff"])
def test_a_spoilt_cookie_spoils_no_other(jar, ola, value):
    [(name, cookie)] = jar.cookies.items()
    sent = f"__Host-seat-{'0' * 32}={value}; __Host-seat-x={cookie.value}; {name}={cookie.value}"

    assert len(Caller().post("/seats", None, {"Origin": OURS, "Cookie": sent})["results"]) == 1
