"""A guest's worst requests for any operation of the OpenAPI document, and for XFCC."""

import json
import secrets
from functools import partial
from itertools import product
from typing import NamedTuple
from urllib.parse import urlencode
from uuid import uuid4

from games import limits
from tests.api import Board, Caller
from tests.benchmarks.overload.costliest import LAST, Use, known_uses, longest_lines
from tests.benchmarks.overload.hoard import LONG_IMPORTS, LONGEST_PAGE, shuffling_games
from tests.xfcc import ADDRESS, NO_FLAGS, Program, envelope

PROSE = ("text", "name", "device", "reason")


class Request(NamedTuple):
    method: str
    path: str
    token: str
    body: bytes = b""


class Guest:
    def __init__(self, server, hoard):
        self._server, self.url, self.hoard = server, server.url, hoard
        self.me, self.friend, *self.recruits = (Caller(server.url, *player) for player in hoard["players"])
        self.document = self.me.get("/api/openapi.json")
        self.lines = longest_lines()
        self.calendar = self.me.post("me/calendar")["url"].rpartition("/")[2].removesuffix(".ics")
        self.cursor = self.me.get("sync?limit=1")["cursor"]
        self._program, self.running = Program(self.me), None

    def stored(self, source, most=LONGEST_PAGE):
        """One column's values, as text."""
        return [str(each) for (each,) in self._server.sql(f"SELECT {source} LIMIT {most}")]

    def withdraw_invitations(self):
        """A flood may have made so many that the guest could start no more games."""
        for game in self.me.get(f"games?status=waiting&limit={LONGEST_PAGE}")["results"]:
            self.me.post(f"games/{game['id']}/abort")

    def keep_a_game_running(self):
        """With all the conditional moves and the longest note, since some operations end the game."""
        if self.running and self.running.refresh()["status"] == "active":
            return
        self.running = Board(url=self.url, players=(self.friend, self.me), draw_rules="official")
        self.me.put(f"{self.running.path}/conditionals", {"lines": self.lines})
        self.me.put(f"{self.running.path}/note", {"text": "x" * limits.NOTE_LENGTH})

    def floods(self):
        """By name, a function that gives each flood's requests. What destroys the data comes last."""
        order = ("GET", "PUT", "PATCH", "POST", "DELETE")
        found = [
            (operation["operationId"], (method.upper(), path, operation))
            for path, methods in self.document["paths"].items()
            for method, operation in methods.items()
        ]
        assert not (gone := {*known_uses(self), *LAST} - {name for name, _ in found}), f"no such operations: {gone}"
        found.sort(key=lambda pair: (LAST.index(pair[0]) if pair[0] in LAST else -1, order.index(pair[1][0])))
        floods = [(name, partial(self._worst_requests, *operation)) for name, operation in found]
        # After the floods that cost most with the guest on move in every game.
        floods.insert([name for name, _ in floods].index("playMove"), ("xfccMakeAMove", self._xfcc_moves))
        return {"madeUpTokens": self._made_up_tokens, "xfccGetMyGames": self._xfcc_fetches} | dict(floods)

    def _worst_requests(self, method, path, operation):
        """Several, where the worst is not known beforehand. They are sent together, and the slowest takes the time."""
        use = known_uses(self).get(operation["operationId"], Use())
        usual = _Ids(player_id=self.friend.id, club_id=self.hoard["club"], tournament_id=self.hoard["tournament"])
        if path.startswith("/api/v1/invites/"):
            usual["code"] = self.me.post("games", {"from_game": self.hoard["unfinished"]})["invite"]["code"]
        games = [{"game_id": self.running.id}, {"game_id": self.hoard["imports"][0]}]
        paths = dict.fromkeys(path.format_map(_Ids(usual | ids)) for ids in use.ids or games)
        queries = [urlencode(self._query(operation) | each) for each in use.queries or [{}]]
        combinations = product(paths, queries, self._bodies(operation, use), use.callers or [self.me])
        return [
            Request(method, f"{each}?{query}".rstrip("?"), caller.token, body)
            for each, query, body, caller in combinations
        ]

    def _made_up_tokens(self):
        return [Request("GET", "/api/v1/games", secrets.token_urlsafe(32)) for _ in range(1000)]

    def _xfcc(self, call, **fields):
        return Request("POST", ADDRESS, "", envelope(call, self._program.credentials | fields).encode())

    def _xfcc_fetches(self):
        return [self._xfcc("GetMyGames")]

    def _xfcc_moves(self):
        """In half of the long games, with the longest message."""
        listed, said = self._program.games(), "😀" * limits.MESSAGE_LENGTH
        plies = self.me.get(f"games/{self.hoard['running'][-1]}")["ply"]
        move = NO_FLAGS | {"movecount": plies // 2 + 1, "myMove": "Nf3", "myMessage": said}
        chosen = [listed[each] for each in self.hoard["running"][::2] if each in listed]
        return [self._xfcc("MakeAMove", gameId=game["id"], **move) for game in chosen]

    def _query(self, operation):
        query = {}
        for parameter in map(self._resolved, operation.get("parameters", [])):
            name, schema = parameter["name"], self._resolved(parameter["schema"])
            choices = schema.get("enum") or schema.get("x-extensible-enum")
            if name == "limit":
                query[name] = schema["maximum"]
            elif parameter["in"] == "query" and choices and (name == "expand" or parameter.get("required")):
                query[name] = max(choices, key=len) if name == "expand" else choices[0]
        return query

    def _bodies(self, operation, use):
        if operation["operationId"] == "importGames":
            return [shuffling_games("Sent", LONG_IMPORTS)]
        content = operation.get("requestBody", {}).get("content", {}).get("application/json")
        if not content:
            return [b""]
        example = next(iter(content.get("examples", {}).values()), {}).get("value", {})
        # An example may name an address, to which the server would then send. Only its own is ever given to it.
        example = {name: self.url if "://" in str(value) else value for name, value in example.items()}
        example.pop("turn_id", None)
        fields = self._resolved(content["schema"]).get("properties", {})
        longest = [
            example | {name: face * fields[name]["maxLength"] for name in PROSE if "maxLength" in fields.get(name, {})}
            for face in "😀😎"  # Two, so that each is a change.
        ]
        junk = {str(number): [number] for number in range(3500)}
        return [json.dumps(body).encode() for body in (*(use.bodies or longest), junk)]

    def _resolved(self, part):
        for name in part["$ref"].split("/")[1:] if "$ref" in part else ():
            part = self.document[name] if name == "components" else part[name]
        return part


class _Ids(dict):
    def __missing__(self, name):
        return uuid4()
