"""The snippets of docs/apps/guide.md, run as a reader would, and then put through what the guide promises of them."""

import base64
import json
import os
import queue
import re
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import http_ece
import httpx
import pytest
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from tests.api import Board, Caller
from tests.databases import ROOT
from tests.servers import PATIENCE_SECONDS, Server

GUIDE = ROOT / "docs" / "apps" / "guide.md"


@pytest.fixture(scope="module")
def push_service():
    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            service.pushes.put(self.rfile.read(int(self.headers["Content-Length"])))
            self.send_response(201)
            self.send_header("Content-Length", "0")
            self.end_headers()

    with HTTPServer(("127.0.0.1", 0), Handler) as service:
        service.pushes, service.address = queue.Queue(), f"127.0.0.1:{service.server_port}"
        threading.Thread(target=service.serve_forever, daemon=True).start()
        yield service
        service.shutdown()


@pytest.fixture(scope="module")
def server(push_service):
    with Server({"KINGPOST_RATE_LIMITS": None, "KINGPOST_OUTBOUND_ALLOWED_HOSTS": push_service.address}) as running:
        yield running


@pytest.fixture(scope="module")
def guide(server):
    """The names that the snippets leave behind."""
    names, text = {}, GUIDE.read_text()
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("KINGPOST_URL", server.url)
        patch.setenv("no_proxy", "127.0.0.1")
        for snippet in re.finditer(r"^```python\n(.*?)^```", text, re.MULTILINE | re.DOTALL):
            exec(compile("\n" * text.count("\n", 0, snippet.start(1)) + snippet[1], GUIDE, "exec"), names)
        yield names


def phone_of(guide, player):
    phone = guide["Phone"]()
    guide["sign_in"](phone, {"token": player.token})
    guide["sync"](phone)
    return phone


def test_the_story_ends_as_it_is_told(guide, server):
    tablet, game_id = guide["tablet"], guide["game_id"]

    assert guide["headline"](tablet, tablet.games[game_id]).startswith("Shashki: You won. ")
    assert [message["text"] for message in tablet.messages.values()] == ["Sent from a tunnel", "That was quick!"]
    with pytest.raises(guide["Refused"]) as refusal:
        guide["sync"](guide["ola"])
    assert refusal.value.code == "unauthenticated"
    assert Caller(server.url).post("tokens", {"code": guide["recovery_code"]})["player"]["name"] == "Ola"


def test_a_note_written_on_two_devices_keeps_both_texts(guide, server):
    board = Board(url=server.url)
    phone, tablet = phone_of(guide, board.white), phone_of(guide, board.white)

    guide["save_note"](phone, board.id, "From the phone")

    assert guide["save_note"](tablet, board.id, "From the tablet")["text"] == "From the phone\nFrom the tablet"


def test_the_outbox_outlasts_lost_answers_and_nothing_happens_twice(guide, server):
    board = Board(url=server.url)
    phone = phone_of(guide, board.white)
    guide["queue"](phone, board.id, "messages", text="once")
    guide["queue"](phone, board.id, "moves", move="e4")

    def lose(response):
        raise httpx.ReadError("in a tunnel")

    phone.http.event_hooks["response"].append(lose)
    with pytest.raises(guide["Offline"]):
        guide["flush"](phone)
    phone.http.event_hooks["response"].clear()

    assert guide["flush"](phone) == []
    assert board.moves() == ["e4"]
    assert [row["text"] for row in board.black.get(f"{board.path}/messages")["results"]] == ["once"]


@pytest.mark.parametrize(
    "answer",
    [
        httpx.Response(200, html="<p>Welcome to our hotel"),
        httpx.Response(502, html="<p>Bad gateway"),
        httpx.Response(429, headers={"Content-Type": "application/problem+json", "Retry-After": "86400"}),
    ],
    ids=["a hotel's page", "a proxy's page", "a long wait"],
)
def test_a_move_stays_queued_until_the_server_has_judged_it(guide, server, answer):
    board = Board(url=server.url)
    phone = phone_of(guide, board.white)
    guide["queue"](phone, board.id, "moves", move="e4")
    phone.http = httpx.Client(base_url=server.url, transport=httpx.MockTransport(lambda request: answer))

    with pytest.raises(guide["Offline"]):
        guide["flush"](phone)

    assert [item["body"]["move"] for item in phone.outbox] == ["e4"]


@pytest.mark.parametrize(
    ("action", "outcome"),
    [("draw/offer", "draw_offered"), ("takeback/offer", "takeback_offered"), ("resign", "finished")],
)
def test_an_action_queued_behind_my_move_follows_it(guide, server, action, outcome):
    board = Board(url=server.url)
    board.play("e4", "e5")
    phone = phone_of(guide, board.white)
    guide["queue"](phone, board.id, "moves", move="Nf3")
    guide["queue"](phone, board.id, action)

    assert guide["flush"](phone) == []
    assert [(event["kind"], event["ply"]) for event in board.timeline()][-1] == (outcome, 3)


def test_an_action_queued_behind_my_move_is_refused_if_the_opponent_has_replied(guide, server):
    board = Board(url=server.url)
    board.black.put(f"{board.path}/conditionals", {"turn_id": board.game["turn_id"], "lines": [["e4", "e5"]]})
    phone = phone_of(guide, board.white)
    guide["queue"](phone, board.id, "moves", move="e4")
    guide["queue"](phone, board.id, "draw/offer")

    assert [refusal.code for refusal in guide["flush"](phone)] == ["stale_turn"]
    assert board.moves() == ["e4", "e5"]


@pytest.mark.parametrize(
    ("variant", "fen"),
    [
        ("chess", "r3k3/1P6/8/3pP3/8/8/8/R3K2R w KQ d6 0 1"),
        ("chess960", "4k3/8/8/8/8/8/8/R4KR1 w KQ - 0 1"),
        ("shashki", "W:Wb6:Bc7,f6,a3"),
        ("shashki", "W:Wd2:Bc3,c5,e5,e3,h8"),
    ],
)
def test_the_preview_of_every_move_is_the_servers_board(guide, server, variant, fen):
    anyone = Caller(server.url)
    position = anyone.post("positions?expand=legal_moves", {"variant": variant, "fen": fen})

    assert position["legal_move_details"]
    for move in position["legal_move_details"]:
        after = anyone.post("positions", {"variant": variant, "fen": move["fen"]})
        assert guide["board_after"](position["board"], move["steps"]) == after["board"], move["move"]


def test_a_push_brings_the_phone_up_to_date(guide, server, push_service):
    board = Board(url=server.url)
    phone = phone_of(guide, board.black)
    key, secret = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
    public = key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    keys = {"p256dh": base64.urlsafe_b64encode(public).decode(), "auth": base64.urlsafe_b64encode(secret).decode()}
    subscription = {"endpoint": f"http://{push_service.address}/push", "keys": keys}

    assert guide["register_push"](phone, fcm={"token": "unused"}, webpush=subscription)["kind"] == "webpush"
    board.play("e4")
    sealed = push_service.pushes.get(timeout=PATIENCE_SECONDS)
    guide["on_push"](phone, json.loads(http_ece.decrypt(sealed, private_key=key, auth_secret=secret)))

    assert phone.games[board.id]["ply"] == 1


def test_a_push_is_understood_as_fcm_writes_it(guide, server):
    board = Board(url=server.url)
    phone = phone_of(guide, board.black)
    guide["on_push"](phone, {"type": "test", "version": "0"})
    board.play("e4")

    guide["on_push"](phone, {"type": "your_turn", "game_id": board.id, "version": str(board.game["version"])})

    assert phone.games[board.id]["ply"] == 1


def test_a_game_that_was_called_off_is_not_shown_as_a_draw(guide, server):
    board = Board(url=server.url)
    phone = phone_of(guide, board.white)

    assert guide["headline"](phone, board.white.post(f"{board.path}/abort")).startswith("Chess: Called off. ")
