"""What the stock is copied from: single games and one whole club, played through the API of a server with a worker."""

import random
from functools import cache
from typing import NamedTuple

import psycopg
from tqdm import tqdm

from tests.api import DAY, Board, Caller
from tests.servers import Server, wait_until
from tests.tournaments import Cup

SINGLE_GAMES, COMPUTER_GAMES, MEAN_PLIES = 80, 10, 20
MEMBERS, ENTRANTS, CLUB_GAMES = 12, 6, 40
VARIANTS = ("chess", "shashki", "antichess")
CLOCK = {"kind": "per_move", "seconds": 30 * DAY}

# Each table that is copied, and the column that says which original a row belongs to.
OWNERS = {
    "club": "id",
    "membership": "club_id",
    "ratinglist": "id",
    "rating": "rating_list_id",
    "ratingstep": "rating_list_id",
    "tournament": "id",
    "entrant": "tournament_id",
    "pairing": "tournament_id",
    "standing": "tournament_id",
    "feedentry": "subject_id",
    "game": "id",
    "move": "game_id",
    "event": "game_id",
    "seat": "game_id",
    "searchtext": "game_id",
}
TABLES = (*OWNERS, "player", "token")
_IDS = " UNION ".join(f"SELECT id FROM games_{table}" for table, column in OWNERS.items() if column == "id")
_UNSETTLED = """
SELECT FROM games_resultchange UNION ALL SELECT FROM games_clubcheck
UNION ALL SELECT FROM games_tournament WHERE due_at IS NOT NULL
"""


class Original(NamedTuple):
    players: list  # Their ids. The n-th is named "Player %n$s", which a copy fills in with SQL's `format`.
    parts: list  # The ids of its games, and of its club, tournaments and rating lists.


@cache
def originals():
    """The single games and then the club; and all their rows, in COPY's format, by table."""
    chance, made, seen = random.Random(1), [], set()
    with Server() as server, psycopg.connect(server.database_url, autocommit=True) as connection:
        for number in tqdm(range(SINGLE_GAMES + 1), "Playing", unit="original", mininterval=5):
            if number == SINGLE_GAMES:
                players = _play_club(server, chance)
            elif number % (SINGLE_GAMES // COMPUTER_GAMES) == 0:
                players = _play_computer(server.url, number, chance)
            else:
                players = _guests(server.url, 2)
                board = Board(VARIANTS[number % 3], players=players, time_control=CLOCK)
                _play(board, number, chance, goes_on=_goes_on(number))
            parts = {each for (each,) in connection.execute(_IDS)} - seen
            seen |= parts
            made.append(Original([player.id for player in players], list(parts)))
        wait_until(lambda: not server.sql(_UNSETTLED), what="the worker to follow every result")
        rows = {}
        for table in TABLES:
            with connection.cursor().copy(f"COPY games_{table} TO STDOUT") as copy:
                rows[table] = b"".join(copy)
    return made, rows


def _guests(url, count):
    return [Caller(url).guest(f"Player %{place}$s") for place in range(1, count + 1)]


def _goes_on(number):
    return number % 10 in (0, 1, 5)


def _plies(number):
    """From 2 to 38. Each two that follow one another have the mean."""
    return MEAN_PLIES + (-1) ** number * (7 * (number // 2) % (MEAN_PLIES - 1))


def _play(board, number, chance, *, goes_on):
    while board.game["status"] == "active" and board.game["ply"] < _plies(number):
        board.play(chance.choice(board.game["legal_moves"]))
    if board.game["status"] == "active" and not goes_on:
        board.act(board.mover, "resign")


def _play_computer(url, number, chance):
    (player,) = _guests(url, 1)
    terms = {"variant": VARIANTS[number % 3], "color": "white", "computer": {"level": 1}}
    board = Board.of(player.post("games", terms), player, None)
    while board.game["status"] == "active" and board.game["ply"] < MEAN_PLIES:
        board.play(chance.choice(board.game["legal_moves"]))
        wait_until(lambda: board.refresh()["turn"] == "white" or board.game["status"] != "active", what="its answer")
    if board.game["status"] == "active" and not _goes_on(number * COMPUTER_GAMES // SINGLE_GAMES):
        board.act(player, "resign")
    return [player]


def _play_club(server, chance):
    """All its games are rated: a tournament that is over, one that is running, and ten challenges."""
    organiser, *others = members = _guests(server.url, MEMBERS)
    club, by_id = organiser.post("clubs", {"name": "Caissa"}), {member.id: member for member in members}
    for member in others:
        member.post(f"club-invites/{club['invite']['code']}/accept")
    terms = {"variant": "chess", "club": club["id"], "rated": True, "time_control": CLOCK}
    numbers = iter(range(CLUB_GAMES))

    def play(game, *, goes_on):
        board = Board.of(game, by_id[game["white"]["id"]], by_id[game["black"]["id"]])
        _play(board, next(numbers), chance, goes_on=goes_on)

    def start_cup(entrants, pace):
        cup = Cup(0, url=server.url, organiser=organiser, pace=pace, **terms)
        for entrant in entrants:
            cup.enter(entrant)
        return cup.start()

    over = start_cup(members[:ENTRANTS], "by_round")
    while wait_until(lambda: over.running() or over.read()["status"] == "finished", what="a round") is not True:
        for game in over.running():
            play(game, goes_on=False)
    running = start_cup(members[ENTRANTS:], "at_once")
    wait_until(lambda: not server.sql("SELECT FROM games_pairing WHERE is_due"), what="its games to start")
    for place, game in enumerate(running.running()):
        play(game, goes_on=place % 5 < 3)
    for place in range(CLUB_GAMES - ENTRANTS * (ENTRANTS - 1)):
        host, guest = chance.sample(members, 2)
        challenge = host.post("games", terms | {"opponent": guest.id})
        play(guest.post(f"games/{challenge['id']}/accept"), goes_on=_goes_on(place))
    return members
