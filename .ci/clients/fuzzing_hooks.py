"""Gives schemathesis a player and a running game, so that its requests get further than 401 and 404."""

import os
from functools import cache

import requests
import schemathesis

API = f"{os.environ['SERVER_URL']}/api/v1"

# Cases are made ahead of their calls, and may carry the token of an earlier table.
earlier_tokens = set()


def post(path, body, token=None):
    response = requests.post(f"{API}/{path}", json=body, headers={"Authorization": f"Bearer {token}"}, timeout=120)
    response.raise_for_status()
    return response.json()


@cache
def table():
    """The fuzzer is White and on move, with a draw offer to answer and an invitation to accept."""
    white, black = post("players", {}), post("players", {})
    game = post("games", {"variant": "chess", "color": "white"}, white["token"])
    post(f"invites/{game['invite']['code']}/accept", {}, black["token"])
    game = post(f"games/{game['id']}/draw/offer", {}, black["token"])
    code = post("games", {"variant": "shashki"}, black["token"])["invite"]["code"]
    ids = {"game_id": game["id"], "player_id": black["player"]["id"], "code": code}
    return {"token": white["token"], "ids": ids, "turn_id": game["turn_id"]}


@schemathesis.auth(refresh_interval=None)
class Guest:
    def get(self, case, context):
        return table()["token"]

    def set(self, case, data, context):
        case.headers["Authorization"] = f"Bearer {data}"


def is_kept(made_up):
    """Some of the made-up values go out as they are."""
    return not isinstance(made_up, str) or not made_up or len(made_up) % 5 == 4


@schemathesis.hook
def before_call(context, case, kwargs):
    if case.headers.get("Authorization") in earlier_tokens:
        case.headers["Authorization"] = f"Bearer {table()['token']}"
    for name, real in table()["ids"].items():
        if not is_kept(case.path_parameters.get(name)):
            case.path_parameters[name] = real
    if case.meta.generation.mode.is_positive:
        if isinstance(case.body, dict) and not is_kept(case.body.get("turn_id")):
            case.body["turn_id"] = table()["turn_id"]
        if case.query.get("wait"):
            case.query["wait"] = 1


@schemathesis.hook
def after_call(context, case, response):
    """A success may have ended the game, or erased the player."""
    if response.status_code < 300 and case.method != "GET" and (case.path_parameters or case.method == "DELETE"):
        earlier_tokens.add(f"Bearer {table()['token']}")
        table.cache_clear()
