"""A device that keeps playing whatever happens, and its own record of what the server acknowledged."""

import random
import time

from tests.devices import Device, Mirror

THINKING_SECONDS = 0.2
RESIGN = "resign"


class WideMirror(Mirror):
    """Also holds clubs and tournaments."""

    def __init__(self):
        super().__init__()
        self.clubs, self.tournaments = {}, {}

    @property
    def state(self):
        return super().state | {"clubs": dict(self.clubs), "tournaments": dict(self.tournaments)}

    def take(self, kind, data):
        if kind == "reset":
            self.clubs, self.tournaments = {}, {}
        super().take(kind, data)

    def take_page(self, page):
        super().take_page(page)
        for kind in ("club", "tournament"):
            for row in page[f"{kind}s"]:
                self.take(kind, row)
        return page


def is_with_computer(game):
    return any(game[side].get("computer") for side in ("white", "black"))


def _urgency(game):
    return not game["tournament"], game["updated_at"]


class Witness(Device):
    """Plays ordinary games to their end, and soon resigns the others, so that many results fall among the faults."""

    def __init__(self, *arguments, **options):
        super().__init__(*arguments, **options)
        self.mirror = WideMirror()
        self.created = []  # Each move that the server called new, which it may do only once.
        self.resigned = {}  # Game id -> my side, once the server has acknowledged it.
        self.is_dismissed = False
        self._refused_resignations = {}  # Turn -> how often the mirror had been reset when it was sent.
        self._with_computer = set()  # Not read from the mirror, which a failover empties.

    def request(self, method, path, body=None):
        status, answer = super().request(method, path, body)
        if path.endswith("/moves") and status == 201:
            self.created.append((answer["id"], answer["ply"]))
        elif path.endswith("/moves") and status >= 400:
            answer["game_id"] = path.split("/")[1]
        return status, answer

    def queue_move(self, choose):
        """In a tournament, or else in the game that has waited longest: the oldest would get all the moves."""
        with self._lock:
            # What refused it may have been a resignation that a failover has since taken back.
            for turn, resets in list(self._refused_resignations.items()):
                if resets < self.mirror.resets:
                    self._answered.discard(turn)
                    del self._refused_resignations[turn]
            for game in sorted(self.mirror.games.copy().values(), key=_urgency):
                turn = game["id"], game["turn_id"], game["ply"] + 1
                if game["status"] == "active" and game["turn"] == game["you"] and turn not in self._answered:
                    self._answered.add(turn)
                    if is_with_computer(game):
                        self._with_computer.add(game["id"])
                    self.outbox[turn] = RESIGN if self._gives_up(game) else choose(game)
                    return turn
        return None

    def deliver(self, turn):
        if self.outbox[turn] != RESIGN:
            super().deliver(turn)
            time.sleep(THINKING_SECONDS)
            return
        (game_id, turn_id, _), resets = turn, self.mirror.resets
        status, answer = self.request("POST", f"games/{game_id}/resign", {"turn_id": turn_id})
        if status == 200:
            self.resigned[game_id] = answer["you"]
        else:
            # The other device was first, or an answer was lost, or a failover took the turn back.
            assert answer["code"] in ("game_not_active", "stale_turn", "not_found"), answer
            self._refused_resignations[turn] = resets
        del self.outbox[turn]

    def say(self, game_id, text):
        if game_id not in self._with_computer:
            super().say(game_id, text)

    def _gives_up(self, game):
        """Both of a player's devices decide alike."""
        chance = random.Random(game["id"])
        if is_with_computer(game):
            return game["ply"] >= chance.randint(8, 16)
        return game["rated"] and game["ply"] >= chance.randint(1, 4)

    def _open(self, *arguments, **options):
        if self.is_dismissed:
            raise SystemExit  # Ends this thread, which would otherwise retry for minutes.
        return super()._open(*arguments, **options)
