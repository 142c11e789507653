"""The worker's look for waiting work, once a second."""

from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.db.watchlist import Watchlist
from games.models import Player
from games.worker.jobs import COMPUTER, WATCHLIST
from tests.api import Board


def test_an_idle_look_is_one_statement_and_finds_nothing(clock):
    Board().play("e4")

    with CaptureQueriesContext(connection) as statements:
        assert WATCHLIST.look() == []

    assert len(statements) == 1


def test_the_same_statement_follows_the_time_and_the_work(clock):
    board = Board()
    board.play("e4", "e5")
    assert WATCHLIST.look() == []

    clock.advance(days=3)
    assert WATCHLIST.look() == ["attend_clocks"]

    clock.run_worker()
    assert WATCHLIST.look() == ["follow_results"]


def test_a_game_that_waits_for_the_computer_is_seen(clock, stranger):
    stranger.guest().post("games", {"variant": "shashki", "color": "black", "computer": {"level": 1}})

    assert WATCHLIST.look() == [COMPUTER]


def test_a_look_reads_the_large_tables_by_their_small_indexes(clock):
    with CaptureQueriesContext(connection) as statements:
        WATCHLIST.look()
    with connection.cursor() as cursor:
        cursor.execute("SET LOCAL enable_seqscan = off")
        cursor.execute(f"EXPLAIN {statements[0]['sql']}")
        plan = "\n".join(line for (line,) in cursor.fetchall())

    for index in ("game_due", "game_running_clock", "player_away", "player_booked", "player_daily"):
        assert f"using {index} " in plan


def test_values_in_a_query_stay_values(stranger):
    stranger.guest("100%s O'Neil")
    named = {name: lambda name=name: [Player.objects.filter(name=name)] for name in ("100%s O'Neil", "100")}

    assert Watchlist(named | {"never": list}).look() == ["100%s O'Neil"]
