"""The members of a club, who play one another, tournaments and the computer. Whatever ends is started anew."""

import random
import threading
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from itertools import cycle

from tests.cluster.witness import Witness
from tests.devices import Playing
from tests.servers import wait_until

VARIANTS = ("chess", "shashki", "antichess")
CLOCK = {"kind": "per_move", "seconds": 300}


class Crowd:
    """Each player has a device on the event stream and one on long polls, and both send every move."""

    def __init__(self, url, *, pairs, seed):
        """A tournament of groups needs two pairs."""
        self.url, self._seed = url, seed
        self.players = [Witness.sign_up(url, f"Player {number}") for number in range(2 * pairs)]
        self.devices = self.players + [Witness(url, player.token, live="poll") for player in self.players]
        self.organiser = Witness.sign_up(url, "Organiser")
        club = self.organiser.post("clubs", {"name": "Caissa"})
        for player in self.players:
            player.post(f"club-invites/{club['invite']['code']}/accept")
        self._rated = {"club": club["id"], "rated": True, "time_control": CLOCK}
        self._ids = {player: player.request("GET", "me")[1]["id"] for player in self.players}
        self._chance, self._variants = random.Random(seed), cycle(VARIANTS)
        self.game_ids = []  # Those that the players started themselves.
        self.tournaments = {}  # Id -> its entrants' ids, and the number of stages that it must have.
        self._following = ExitStack()
        self._failures, self._dealers = [], []
        self._closing = threading.Event()

    def __enter__(self):
        for device in self.devices:
            self._following.enter_context(device)
        return self

    def __exit__(self, *exception):
        self._following.close()

    @property
    def acknowledgements(self):
        return sum(len(device.ledger) for device in self.devices)

    @property
    def tournaments_over(self):
        return sum(map(self._is_over, list(self.tournaments)))

    @contextmanager
    def playing(self):
        pairs = list(zip(self.players[::2], self.players[1::2], strict=True))
        kinds = (self._start_game, self._start_game, self._start_rated_game, self._start_computer_game)
        games = [partial(start, *pair) for pair in pairs for start in kinds]
        tournaments = [self._start_all_play_all, self._start_groups]
        self._dealers = [threading.Thread(target=self._deal, args=[each], daemon=True) for each in (games, tournaments)]
        with Playing(self.devices, seed=self._seed, threads=1) as playing:
            self._failures = playing.failures
            for dealer in self._dealers:
                dealer.start()
            try:
                yield
            except BaseException:
                for device in (*self.devices, self.organiser):
                    device.is_dismissed = True
                raise
            finally:
                self._start_no_more()

    def wait_for_play(self):
        """Until more moves are acknowledged than can have been on their way."""
        enough = self.acknowledgements + len(self.devices) + 1
        wait_until(lambda: self._failures or self.acknowledgements >= enough, what="play to go on")
        if self._failures:
            raise self._failures[0]

    def finish_tournaments(self):
        """Call it while they play. One that does not finish is for the audit to report."""
        wait_until(lambda: self._failures or len(self.tournaments) >= 2, what="a tournament of each kind")
        self._start_no_more()
        with suppress(AssertionError):
            wait_until(lambda: self._failures or self.tournaments_over == len(self.tournaments))

    def _start_no_more(self):
        self._closing.set()
        for dealer in self._dealers:
            dealer.join()

    def _deal(self, starters):
        """Each starts something, and returns a function that says when it is over."""
        try:
            running = [start() for start in starters]
            while not self._closing.wait(0.2):
                running = [start() if is_over() else is_over for start, is_over in zip(starters, running, strict=True)]
        except Exception as failure:
            self._failures.append(failure)

    def _start_game(self, host, guest):
        return self._note_game(host, host.start_game(guest, next(self._variants), time_control=CLOCK))

    def _start_rated_game(self, host, guest):
        challenge = host.post("games", {"variant": next(self._variants), "opponent": self._ids[guest], **self._rated})
        return self._note_game(host, guest.post(f"games/{challenge['id']}/accept")["id"])

    def _start_computer_game(self, *pair):
        player = self._chance.choice(pair)
        game = player.post("games", {"variant": self._chance.choice(VARIANTS), "computer": {"level": 1}})
        return self._note_game(player, game["id"])

    def _note_game(self, player, game_id):
        self.game_ids.append(game_id)
        return partial(player.has_finished, [game_id])

    def _start_all_play_all(self):
        """Three rounds."""
        return self._start_tournament(4, stages=1)

    def _start_groups(self):
        """Two groups, and a final between their winners."""
        size = min(len(self.players), 6)
        return self._start_tournament(size, stages=2, group_size=size // 2)

    def _start_tournament(self, size, *, stages, **options):
        options |= {"name": "Cup", "variant": self._chance.choice(VARIANTS), "pace": "by_round", "max_players": size}
        made = self.organiser.post("tournaments", options | self._rated)
        entrants = self._chance.sample(self.players, size)
        for entrant in entrants:
            entrant.post(f"tournament-invites/{made['invite']['code']}/accept")
        self.tournaments[made["id"]] = {self._ids[each] for each in entrants}, stages
        return partial(self._is_over, made["id"])

    def _is_over(self, tournament_id):
        return any(each.mirror.tournaments.get(tournament_id, {}).get("status") == "finished" for each in self.players)
