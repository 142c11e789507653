"""Games whose legal moves take long to find fill a page sooner."""

import pytest

from tests.api import Board
from tests.games.asking import games_on, pages_of

# A composed position with over 4,000 routes of 14 jumps.
THOUSANDS_OF_ROUTES = "W:WK1,K6,K14,K25,K26,K37,K45,K46,K48,K50:BK7-10,K17,K20,K23,K30-32,K39-42"
TERMS = {"variant": "international", "initial_fen": THOUSANDS_OF_ROUTES}
GAMES = 6


def ids_by_page(player, path):
    return [[game["id"] for game in games_on(page)] for page in pages_of(player, path)]


def assert_short_pages_hold_each_once(pages, ids):
    assert max(map(len, pages)) <= 3
    assert sorted(each for page in pages for each in page) == sorted(ids)


@pytest.mark.parametrize("path", ["games?limit=50", "games?expand=legal_moves", "sync?limit=50"])
def test_my_games_come_a_few_to_a_page(path, stranger):
    players = stranger.guest(), stranger.guest()
    ids = [Board(players=players, **TERMS).id for _ in range(GAMES)]

    assert_short_pages_hold_each_once(ids_by_page(players[0], path), ids)


def test_a_clubs_challenges_come_a_few_to_a_page(stranger):
    member = stranger.guest()
    club = member.post("clubs", {"name": "Composers"})["id"]
    ids = [member.post("games", {"club": club, **TERMS})["id"] for _ in range(5)]

    assert_short_pages_hold_each_once(ids_by_page(member, f"clubs/{club}/challenges?limit=50"), ids)


def test_real_positions_fill_no_page(stranger):
    players = stranger.guest(), stranger.guest()
    for _ in range(GAMES):
        Board("international", players=players).play("32-28", "19-23")

    assert [len(page) for page in ids_by_page(players[0], "games?limit=50")] == [GAMES]
