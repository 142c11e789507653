"""Players who keep playing whatever happens, and their own record of what the server acknowledged."""

import threading
import time
from collections import Counter
from contextlib import ExitStack, contextmanager, suppress
from itertools import cycle

from tests.api import Caller
from tests.devices import Device, Playing, everything, server_state
from tests.servers import PATIENCE_SECONDS, wait_until

VARIANTS = ("chess", "shashki", "antichess")
GAMES_PER_PAIR = 3
CLOCK = {"kind": "per_move", "seconds": 300}
THINKING_SECONDS = 0.2


class Witness(Device):
    """Also notes each move that the server called new, which it may do only once."""

    def __init__(self, *arguments, **options):
        super().__init__(*arguments, **options)
        self.created = []
        self.is_dismissed = False

    def request(self, method, path, body=None):
        status, answer = super().request(method, path, body)
        if status == 201 and path.endswith("/moves"):
            self.created.append((answer["id"], answer["ply"]))
        return status, answer

    def deliver(self, turn):
        super().deliver(turn)
        time.sleep(THINKING_SECONDS)

    def _open(self, *arguments, **options):
        if self.is_dismissed:
            raise SystemExit  # Ends this thread, which would otherwise retry for minutes.
        return super()._open(*arguments, **options)


class Crowd:
    """Each player has a device on the event stream and one on long polls, and both send every move."""

    def __init__(self, url, *, pairs, seed):
        self._url, self._seed = url, seed
        players = [Witness.sign_up(url, f"Player {number}") for number in range(2 * pairs)]
        self._pairs = list(zip(players[::2], players[1::2], strict=True))
        self.devices = players + [Witness(url, player.token, live="poll") for player in players]
        self.game_ids = []
        self._following = ExitStack()
        self._failures = []

    def __enter__(self):
        for device in self.devices:
            self._following.enter_context(device)
        return self

    def __exit__(self, *exception):
        self._following.close()

    @property
    def acknowledgements(self):
        return sum(len(device.ledger) for device in self.devices)

    @contextmanager
    def playing(self):
        stopped = threading.Event()
        dealer = threading.Thread(target=self._start_games, args=[stopped], daemon=True)
        with Playing(self.devices, seed=self._seed, threads=1) as playing:
            self._failures = playing.failures
            dealer.start()
            try:
                yield
            except BaseException:
                for device in self.devices:
                    device.is_dismissed = True
                raise
            finally:
                stopped.set()
                dealer.join()

    def wait_for_play(self):
        """Until more moves are acknowledged than can have been on their way."""
        enough = self.acknowledgements + len(self.devices) + 1
        wait_until(lambda: self._failures or self.acknowledgements >= enough, what="play to go on")
        if self._failures:
            raise self._failures[0]

    def _start_games(self, stopped):
        variants, open_games = cycle(VARIANTS), {pair: [] for pair in self._pairs}
        try:
            while not stopped.wait(0.2):
                for (host, guest), mine in open_games.items():
                    mine[:] = [each for each in mine if not host.has_finished([each])]
                    if len(mine) < GAMES_PER_PAIR:
                        mine.append(host.start_game(guest, next(variants), time_control=CLOCK))
                        self.game_ids.append(mine[-1])
        except Exception as failure:
            self._failures.append(failure)

    def audit(self, patience=PATIENCE_SECONDS):
        """For a crowd at rest: the number of acknowledged moves, and under each heading what is wrong."""
        states = {token: server_state(Caller(self._url, token)) for token in {each.token for each in self.devices}}
        games, stored, chat = {}, {}, {}
        for host, _ in self._pairs:
            games |= states[host.token]["games"]
            chat |= states[host.token]["messages"]
            for game_id in states[host.token]["games"]:
                moves = everything(Caller(self._url, host.token), f"games/{game_id}/moves")
                stored |= {(game_id, row["ply"]): row["move"] for row in moves}

        def out_of_step():
            return [each for each in self.devices if each.mirror.state != states[each.token]]

        with suppress(AssertionError):
            wait_until(lambda: not out_of_step(), seconds=patience)
        ledger = {entry for device in self.devices for entry in device.ledger.items()}
        created = Counter(turn for device in self.devices for turn in device.created)
        said = Counter(text for device in self.devices for text in device.said)
        kept = Counter(row["text"] for row in chat.values())
        refusals = [problem for device in self.devices for problem in device.refusals]
        return len(ledger), {
            "acknowledged moves lost": sorted(ledger - set(stored.items())),
            "moves stored twice or never sent": sorted(set(stored.items()) - ledger),
            "moves acknowledged as new twice": [turn for turn, times in created.items() if times > 1],
            "games lost or doubled": sorted(set(games) ^ set(self.game_ids)),
            "messages lost or doubled": [*(said - kept), *(kept - said)],
            # An answer to a move that was seen on a lost primary, and never acknowledged, is rightly stale.
            "moves wrongly refused": [problem for problem in refusals if problem["code"] != "stale_turn"],
            "devices out of step with the server": [f"{each.live}: {each.mirror.cursor}" for each in out_of_step()],
            "games ended on time": [key for key, game in games.items() if ended_on_time(game)],
        }


def ended_on_time(game):
    return game["termination"] == "timeout" or game["abort_reason"] == "no_first_move"
