"""What release 2 added, left in the middle of its use: clubs, tournaments, the computer, analysis and the rest."""

from datetime import UTC, datetime, timedelta
from urllib.parse import urlsplit

from tests.api import Board, Caller
from tests.duel import Duel
from tests.games.clubs.club import Club
from tests.servers import wait_until
from tests.tournaments import Cup
from tests.xfcc import Program

SICILIAN = "1. e4 {Najlepszy.} 1... e5 (1... c5 $1 2. Nf3) 2. Nf3"
ANNOTATED = "1. d4 {Ферзевий пішак.} 1... d5 (1... Nf6 $5) 2. c4"


def use_features(url):
    """Needs a worker. Returns what a later test must know to go on, and what the first player could read."""
    players = ewa, ivan = Caller(url).guest("Ewa"), Caller(url).guest("Іван")
    club = Club(*players)
    club.play(ewa, ivan, "1-0")
    ratings = f"{club.path}/ratings?variant=chess"
    wait_until(lambda: ewa.get(ratings)["results"], what="the ratings")

    finished, running = _cup(players), _cup(players, games_per_pair=2, pace="by_round")
    wait_until(finished.play_out().winners, what="the tournament to end")
    wait_until(running.play_out().running, what="the second round")

    duel = Duel("english", player=ewa)
    wait_until(lambda: duel.refresh()["ply"] == 1, what="the computer's move")

    # Draughts, which the built-in engine reviews, so that the recording needs no other.
    reviewed = Board("shashki", players=players)
    reviewed.play("c3-d4", "f6-e5")
    reviewed.act(ewa, "resign")
    ewa.post(f"{reviewed.path}/review")
    wait_until(lambda: ewa.get(f"{reviewed.path}/review")["status"] == "done", what="the review")

    studied = Board(players=players)
    ewa.put(f"{studied.path}/analysis", {"revision": 0, "movetext": SICILIAN})
    (imported,) = ewa.post("imports", f"{ANNOTATED} *".encode())["games"]
    program = Program(ewa)
    starts_at = datetime.now(UTC).replace(microsecond=0) + timedelta(days=30)
    booking = {"starts_at": starts_at.isoformat(), "until": (starts_at + timedelta(days=7)).isoformat()}
    tournaments = [cup.path + part for cup in (finished, running) for part in ("", "/games", "/standings")]
    paths = ["me", club.path, f"{club.path}/members", ratings, *tournaments, duel.path]
    paths += [f"{reviewed.path}/review", f"{studied.path}/analysis", f"games/{imported['id']}/analysis"]
    return {
        "club": {"id": club.id, "code": club.code},
        "tournaments": {"finished": finished.id, "running": running.id},
        "games": {"computer": duel.id, "reviewed": reviewed.id, "studied": studied.id, "imported": imported["id"]},
        "vacation": ivan.put("me/vacation/booking", booking)["booked"],
        "calendar": urlsplit(ewa.post("me/calendar")["url"]).path,
        "xfcc": {"login": program.credentials, "number": program.number(studied)},
        "players": [{"id": each.id, "token": each.token} for each in players],
        "read": {path: ewa.get(path) for path in paths},
    }


def _cup(players, **options):
    cup = Cup(0, url=players[0].url, organiser=players[0], **options)
    for player in players:
        cup.enter(player)
    wait_until(cup.start().running, what="the tournament's first game")
    return cup
