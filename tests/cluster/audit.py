"""Comparing what a crowd at rest was told with what the server holds."""

from collections import Counter, defaultdict
from contextlib import suppress
from datetime import datetime
from itertools import combinations, permutations

from tests.api import Caller
from tests.cluster.witness import is_with_computer
from tests.devices import everything, server_state
from tests.servers import PATIENCE_SECONDS, wait_until

WORK_LEFT = """
SELECT 'a result' FROM games_resultchange
UNION SELECT 'a tournament' FROM games_tournament WHERE due_at IS NOT NULL
UNION SELECT 'a rating list' FROM games_ratinglist WHERE stale_from IS NOT NULL
UNION SELECT 'a club' FROM games_clubcheck
UNION SELECT 'a broadcast' FROM games_broadcast
UNION SELECT 'a computer game' FROM games_game WHERE computer_due_at IS NOT NULL
UNION SELECT task_name FROM procrastinate_jobs WHERE scheduled_at > now()
"""


class Audit:
    """`findings` says under each heading what is wrong, and `figures` how much there was to check."""

    def __init__(self, machines, crowd, patience=PATIENCE_SECONDS):
        self._crowd, self._organiser = crowd, Caller(crowd.url, crowd.organiser.token)
        with suppress(AssertionError):
            wait_until(lambda: not machines.database.sql(WORK_LEFT), seconds=patience)
        self._read(machines)
        with suppress(AssertionError):
            wait_until(lambda: not self._out_of_step(), seconds=patience)
        rebuilt = _complaints(machines.manage("rebuild_results", "--check"))
        self.findings = {
            **self._of_play(),
            **self._of_the_computer(),
            **self._of_tournaments(),
            "tables that differ from a rebuild": [line for line in rebuilt if line.startswith("Tournament")],
            "ratings that differ from a rebuild": [line for line in rebuilt if line.startswith("Club")],
            "failures of rebuild_results": []
            if any(each.startswith(("Tournament", "Club")) for each in rebuilt)
            else rebuilt,
            "faults found by verify_games": _complaints(machines.manage("verify_games", "-v0")),
            "work that the workers left undone": [what for (what,) in machines.database.sql(WORK_LEFT)],
        }
        games = self._games.values()
        self.figures = {
            "games": len(games),
            "acknowledged moves": len(self._ledger),
            "tournaments": len(self._tournaments),
            "tournament rounds": len({tuple(game["tournament"].values()) for game in games if game["tournament"]}),
            "tournament games": sum(bool(game["tournament"]) for game in games),
            "rated results": sum(game["rated"] and game["status"] == "finished" for game in games),
            "computer games": sum(map(is_with_computer, games)),
            "the computer's moves": len(self._computers),
        }

    def _read(self, machines):
        self._states, self._games, self._chat = {}, {}, {}
        for player in self._crowd.players:
            caller = Caller(self._crowd.url, player.token)
            shared = {name: _by_id(everything(caller, name)) for name in ("clubs", "tournaments")}
            state = self._states[player.token] = server_state(caller) | shared
            self._games |= state["games"]
            self._chat |= state["messages"]
        self._tournaments = _by_id(everything(self._organiser, "tournaments"))
        self._ledger = {entry for device in self._crowd.devices for entry in device.ledger.items()}
        # Not through the API, which refuses to list the moves of a damaged game.
        rows = machines.database.sql("SELECT game_id::text, ply, move, color FROM games_move")
        rows = [row for row in rows if row[0] in self._games]
        self._computers = {(key, ply) for key, ply, _, side in rows if self._games[key][side].get("computer")}
        self._stored = {((key, ply), move) for key, ply, move, _ in rows if (key, ply) not in self._computers}

    def _out_of_step(self):
        return [each for each in self._crowd.devices if each.mirror.state != self._states[each.token]]

    def _of_play(self):
        devices, games = self._crowd.devices, self._games
        created = Counter(turn for device in devices for turn in device.created)
        said = Counter(text for device in devices for text in device.said)
        kept = Counter(row["text"] for row in self._chat.values())
        own_games = {key for key, game in games.items() if not game["tournament"]}
        return {
            "acknowledged moves lost": sorted(self._ledger - self._stored),
            "moves stored twice or never sent": sorted(self._stored - self._ledger),
            "moves acknowledged as new twice": [turn for turn, times in created.items() if times > 1],
            "acknowledged resignations lost": [
                key
                for device in devices
                for key, side in device.resigned.items()
                if not self._was_resigned(key) or games[key]["winner"] == side
            ],
            "games lost or doubled": sorted(own_games ^ set(self._crowd.game_ids)),
            "messages lost or doubled": [*(said - kept), *(kept - said)],
            "moves wrongly refused": [
                each for device in devices for each in device.refusals if not self._is_fair(each)
            ],
            "devices out of step with the server": [
                f"{each.live}: {each.mirror.cursor}" for each in self._out_of_step()
            ],
            "games ended on time": list(filter(_ended_on_time, games.values())),
        }

    def _was_resigned(self, game_id):
        return self._games.get(game_id, {}).get("termination") == "resignation"

    def _is_fair(self, refusal):
        """A reply to a move that only a lost primary had is stale. By its arrival, the game may be over.

        A tournament's game that only that primary had is made again, with another id.
        """
        code, game_id = refusal["code"], refusal["game_id"]
        if code == "not_found":
            return game_id not in self._games and game_id not in self._crowd.game_ids
        return code == "stale_turn" or (code == "game_not_active" and self._was_resigned(game_id))

    def _of_the_computer(self):
        return {
            "computer moves doubled": sorted(
                (key, ply) for key, ply in self._computers if (key, ply - 1) in self._computers
            ),
            "computer games left waiting": [
                key
                for key, game in self._games.items()
                if game["status"] == "active" and game[game["turn"]].get("computer")
            ],
        }

    def _of_tournaments(self):
        lost, doubled, early = [], [], []
        games = defaultdict(list)
        for game in self._games.values():
            if game["tournament"]:
                games[game["tournament"]["id"]].append(game)
        for key in self._crowd.tournaments.keys() & self._tournaments:
            due = self._pairings_due(key)
            played = Counter((game["tournament"]["stage"], frozenset(_players(game))) for game in games[key])
            seats = Counter((*_round(game), each) for game in games[key] for each in _players(game))
            lost += [(key, *each) for each in due - played]
            doubled += [(key, *each) for each in (*(played - due), *(seats - Counter(set(seats))))]
            early += sorted({(key, *_round(b)) for a, b in permutations(games[key], 2) if _overtakes(b, a)})
        return {
            "tournaments lost or doubled": sorted(self._crowd.tournaments.keys() ^ self._tournaments),
            "tournaments that never finished": [
                key for key, each in self._tournaments.items() if each["status"] != "finished" or not each["winners"]
            ],
            "pairings lost": lost,
            "pairings or rounds made twice": doubled,
            "rounds begun before the last had ended": early,
        }

    def _pairings_due(self, tournament_id):
        """Each two of a group meet once. The first stage has every entrant, and a later one at least two."""
        entrants, stages = self._crowd.tournaments[tournament_id]
        groups, table = defaultdict(list), everything(self._organiser, f"tournaments/{tournament_id}/standings")
        if all(row["rank"] == 1 for row in table):
            stages = 1  # Nobody would drop out.
        for row in table:
            groups[row["stage"], row["group"]].append(row["player"]["id"])
        due = Counter((stage, frozenset(pair)) for (stage, _), ids in groups.items() for pair in combinations(ids, 2))
        placed = {each for (stage, _), ids in groups.items() if stage == 1 for each in ids}
        due.update((1, frozenset([each])) for each in entrants - placed)
        due.update((stage, frozenset()) for stage in range(1, stages + 1) if (stage, 1) not in groups)
        return due


def _complaints(command):
    return (command.stdout + command.stderr).splitlines() if command.returncode else []


def _by_id(rows):
    return {row["id"]: row for row in rows}


def _players(game):
    return game["white"]["id"], game["black"]["id"]


def _round(game):
    return game["tournament"]["stage"], game["tournament"]["round"]


def _overtakes(game, other):
    """It is of a later round, and yet began while the other was running."""
    if _round(game) <= _round(other):
        return False
    return not other["ended_at"] or datetime.fromisoformat(game["started_at"]) < datetime.fromisoformat(
        other["ended_at"]
    )


def _ended_on_time(game):
    return game["termination"] in ("timeout", "forfeit") or game["abort_reason"] == "no_first_move"
