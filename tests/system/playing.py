"""Just enough of a client to leave a game on a server and find it again."""

import httpx

from tests.api import Board
from tests.servers import PATIENCE_SECONDS, wait_until

# The starting position comes back once, so the draw counters have something to remember.
KNIGHTS_OUT_AND_BACK = ["Nf3", "Nf6", "Ng1", "Ng8"]
WAITING = "SELECT pid FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'"


def get(url, **options):
    return httpx.get(url, timeout=PATIENCE_SECONDS, trust_env=False, **options)


def is_healthy(server):
    try:
        return get(f"{server.url}/healthz").status_code == 200
    except httpx.TransportError:
        return False


def wait_until_healthy(server):
    wait_until(lambda: is_healthy(server), what="/healthz to answer 200")


def under_way(server, **terms):
    board = Board(url=server.url, **terms)
    board.play("e4", "e5")
    return board


class Table:
    """Two guests at a game of chess. `url` can be changed to follow the game to another server."""

    def __init__(self, server, moves=KNIGHTS_OUT_AND_BACK):
        self.url = server.url
        self.tokens = [self.call("POST", "/players", name=name)["token"] for name in ("Ola", "Тарас")]
        game = self.call("POST", "/games", 0, variant="chess", color="white")
        self.id, self.invite = game["id"], game["invite"]
        self.last_answer = self.call("POST", f"/invites/{self.invite['code']}/accept", 1)
        self.play(moves)

    def request(self, method, path, seat=None, **body):
        headers = {} if seat is None else {"Authorization": f"Bearer {self.tokens[seat]}"}
        options = {"json": body or None, "headers": headers, "timeout": PATIENCE_SECONDS, "trust_env": False}
        return httpx.request(method, f"{self.url}/api/v1{path}", **options)

    def call(self, method, path, seat=None, **body):
        response = self.request(method, path, seat, **body)
        assert response.is_success, response.text
        return response.json()

    def read(self):
        return self.call("GET", f"/games/{self.id}", 0)

    def moves(self):
        return [move["notation"] for move in self.call("GET", f"/games/{self.id}/moves", 0)["results"]]

    def play(self, moves):
        seat = self.read()["ply"]
        for ply, move in enumerate(moves, seat):
            self.last_answer = self.call("POST", f"/games/{self.id}/moves", ply % 2, move=move)
        return self.last_answer
