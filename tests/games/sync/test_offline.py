"""One request takes my games offline."""

import pytest

from games import limits
from games.models import Event, Game, Move
from tests.api import Board, part
from tests.games.asking import games_on, pages_of

BOTH = "expand=legal_moves,moves"


@pytest.mark.parametrize("route", ["sync", "games"])
@pytest.mark.parametrize("query", [BOTH, "expand=moves,legal_moves", "expand=moves&expand=legal_moves"])
def test_each_game_comes_with_its_moves_and_legal_moves(route, query):
    chess = Board()
    chess.play("e4", "e5")
    shashki = Board("shashki", players=(chess.white, chess.black))
    shashki.play("c3-d4")

    shown = {game["id"]: game for game in games_on(chess.white.get(f"{route}?{query}"))}

    for board in chess, shashki:
        alone = board.white.get(f"{board.path}?expand=legal_moves")
        assert shown[board.id] == alone | {"moves": board.white.get(f"{board.path}/moves")["results"]}
        assert shown[board.id] == board.white.get(f"{board.path}?{query}")


@pytest.mark.parametrize(
    ("query", "added"), [("", set()), ("expand=moves", {"moves"}), ("expand=legal_moves", {"legal_move_details"})]
)
def test_only_what_is_asked_for_is_added(query, added):
    (game,) = Board().white.get(f"sync?{query}")["games"]

    assert {"moves", "legal_move_details"} & set(game) == added


def test_an_unknown_expansion_is_refused_by_name():
    assert Board().white.refusal("GET", "sync?expand=moves,chat")["errors"][0]["field"] == "expand"


@pytest.mark.parametrize("route", ["sync", "games"])
def test_a_page_ends_with_the_game_that_fills_it_and_no_game_is_missed(route, monkeypatch):
    monkeypatch.setattr(limits, "EXPANDED_MOVES_PER_PAGE", 100)  # The first position's 20 legal moves weigh 60.
    first = Board()
    boards = [first, *(Board(players=(first.white, first.black)) for _ in range(4))]

    pages = pages_of(first.white, f"{route}?{BOTH}")

    assert [len(games_on(page)) for page in pages] == [2, 2, 1]
    assert {game["id"] for page in pages for game in games_on(page)} == {board.id for board in boards}


@pytest.mark.parametrize("route", ["sync", "games"])
def test_a_page_of_imports_with_the_longest_tags_stays_small(route, stranger):
    player, tags = stranger.guest(), "".join(f'[Note{n} "{"x" * 4000}"]\n' for n in range(99))
    made = player.post("imports", "".join(f'[Round "{n}"]\n{tags}\n1. e4 *\n\n' for n in range(1, 6)).encode())

    pages = pages_of(player, f"{route}?limit=200")

    assert [len(games_on(page)) for page in pages] == [2, 2, 1]
    assert {game["id"] for page in pages for game in games_on(page)} == {game["id"] for game in made["games"]}


def test_a_very_long_game_gives_its_first_moves(monkeypatch):
    board = Board()
    board.play("e4", "e5", "Nf3")
    monkeypatch.setattr(limits, "MOVES_PER_PAGE", 2)

    (game,) = board.white.get(f"sync?{BOTH}")["games"]

    assert (game["ply"], [move["ply"] for move in game["moves"]]) == (3, [1, 2])


def test_a_damaged_game_does_not_stop_the_others():
    sound = Board()
    damaged = Board(players=(sound.white, sound.black))
    sound.play("d4")
    damaged.play("Nf3", "Nf6", "Nc3")
    Move.objects.filter(game=damaged.id, ply=2).delete()
    Game.objects.filter(id=damaged.id).update(initial_fen="nonsense")

    shown = {game["id"]: game for game in sound.white.get(f"sync?{BOTH}")["games"]}

    assert part(shown[damaged.id], "damaged", "moves", "legal_move_details") == (True, [], [])
    assert len(shown[sound.id]["moves"]) == 1


@pytest.mark.parametrize(
    ("variant", "fen", "moves", "numbers"),
    [
        ("chess", None, "e4 e5 Nf3", [1, 1, 2, 2]),
        ("chess", "4k3/p7/8/8/8/8/8/4K1N1 b - - 0 31", "a5 Nf3 a4", [31, 32, 32, 33]),
        ("english", None, "11-15 23-19", [1, 1, 2]),
        ("shashki", "B:Wa1,c1:Bh8,f8", "h8-g7 a1-b2", [1, 2, 2]),
    ],
)
def test_moves_are_numbered_as_in_the_games_record(variant, fen, moves, numbers):
    board = Board(variant, initial_fen=fen)
    board.play(*moves.split())

    game = board.white.get(f"{board.path}?expand=moves")

    assert [*(move["number"] for move in game["moves"]), game["move_number"]] == numbers


def test_moves_that_were_withdrawn_before_they_had_numbers_are_given_them():
    board = Board()
    board.play("e4", "e5", "Nf3")
    board.act(board.white, "takeback/offer")
    board.act(board.black, "takeback/accept")
    event = Event.objects.get(kind="takeback_accepted")
    del event.details["withdrawn"][0]["number"]
    event.save()

    assert board.timeline("takeback_accepted")[0]["withdrawn"][0]["number"] == 2


def imported_by(player):
    (game,) = player.post("imports", b"1. e4 e5 *")["games"]
    player.put(f"games/{game['id']}/note", {"text": "From a book"})
    return game["id"]


def test_imports_and_my_work_in_them_can_be_left_out():
    board = Board()
    board.white.put(f"{board.path}/note", {"text": "Mind the knight"})
    imported = imported_by(board.white)

    whole, played = board.white.get("sync"), board.white.get("sync?imports=false&limit=2")

    assert {game["id"] for game in whole["games"]} == {row["game"] for row in whole["private"]} == {board.id, imported}
    assert [game["id"] for game in played["games"]] == [row["game"] for row in played["private"]] == [board.id]
    assert part(played, "more", "cursor") == (False, whole["cursor"])
