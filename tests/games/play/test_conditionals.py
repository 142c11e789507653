import pytest

from games.models import ConditionalLines
from tests.api import DAY, KNIGHTS_OUT_AND_BACK, Board, part
from tests.games.asking import held_by


def save(board, *lines):
    body = {"turn_id": board.game["turn_id"], "lines": [line.split() for line in lines]}
    return board.waiter.put(f"{board.path}/conditionals", body)


@pytest.fixture
def board():
    board = Board()
    board.play("d4")
    return board


def test_a_tree_answers_at_once_and_keeps_only_the_branch_that_was_played(board):
    save(board, "d5 c4 e6 Nc3", "d5 c4 dxc4 e3", "Nf6 Bg5")

    game = board.play("d5")

    assert part(game["last_move"], "notation", "conditional") == ("c4", True)
    assert held_by(board.white, board)["notation"] == [["e6", "Nc3"], ["dxc4", "e3"]]
    assert board.play("c6")["turn"] == "white"
    assert not ConditionalLines.objects.exists()


def test_lines_are_stored_canonical_and_without_repeats(board):
    saved = save(board, "d5 c4", "d7-d5 c2c4 e6 Sc3", "d5 c4 e6 Nc3")

    assert saved["lines"] == [["d7d5", "c2c4", "e7e6", "b1c3"]]
    assert held_by(board.white, board) == saved


def test_saving_changes_nothing_that_the_opponent_can_see(board):
    def view():
        return [board.black.get(path) for path in (board.path, f"{board.path}/timeline", f"{board.path}/conditionals")]

    before = view()
    save(board, "d5 c4")

    assert view() == before


def test_an_empty_list_clears_the_lines(board):
    save(board, "d5 c4")
    save(board)

    assert board.play("d5")["ply"] == 2


@pytest.mark.parametrize(
    ("lines", "code"),
    [
        ([["d5", "c4", "e6"]], "invalid_request"),
        ([[]], "invalid_request"),
        ([["d5", "c4"], ["d7d5", "Nf3"]], "invalid_request"),
        ([["d5", "c4"]] * 201, "invalid_request"),
        ([["Nf6", "Nf3", "Ng8", "Ng1"] * 25] * 21, "invalid_request"),
        ([["d5", "Nf3", "e6", "Nd2"]], "ambiguous_move"),
        ([["d5", "hello"]], "unreadable_move"),
    ],
)
def test_bad_lines_are_refused_and_the_old_ones_stay(board, lines, code):
    saved = save(board, "e6 e4")

    assert board.refusal(board.white, "conditionals", {"lines": lines}, "PUT")["code"] == code
    assert held_by(board.white, board) == saved


def test_a_bad_move_is_pointed_at(board):
    problem = board.refusal(board.white, "conditionals", {"lines": [["e6", "e4"], ["d5", "d5"]]}, "PUT")

    assert part(problem, "code", "line", "index") == ("illegal_move", 1, 1)
    assert problem["detail"].startswith("Line 2, move 2: ")


def test_lines_are_not_saved_on_my_own_turn_or_for_an_old_one(board):
    body = {"turn_id": board.game["turn_id"], "lines": [["d5", "c4"]]}

    assert board.refusal(board.black, "conditionals", body, "PUT")["code"] == "not_your_turn"
    board.play("d5", "c4")
    assert board.refusal(board.white, "conditionals", body, "PUT")["code"] == "stale_turn"


def test_a_reply_earns_its_increment_and_starts_the_opponents_clock(clock):
    board = Board(time_control={"kind": "bank", "seconds": 5 * DAY, "increment": DAY})
    board.play("d4")
    save(board, "d5 c4")
    clock.advance(days=2)

    game = board.play("d5")

    assert (game["clock"]["white"]["seconds"], game["deadline"]) == (7 * DAY, clock.after(days=4))


def test_a_line_stops_at_a_draw_offer_and_goes_on_if_its_owner_plays_the_reply(board):
    save(board, "d5 c4 e6 Nc3")

    assert board.play("d5", offer_draw=True)["ply"] == 2
    assert part(held_by(board.white, board), "lines", "stopped_notation") == ([], [["c4", "e6", "Nc3"]])
    board.play("c4")
    assert board.play("e6")["last_move"]["notation"] == "Nc3"


def test_a_line_stops_where_its_owner_could_claim_a_draw():
    board = Board(draw_rules="official")
    board.play(*KNIGHTS_OUT_AND_BACK, *KNIGHTS_OUT_AND_BACK[:3])
    save(board, "Nb8 e4")

    assert part(board.play("Nb8"), "ply", "turn") == (8, "white")
    assert board.act(board.white, "draw/claim")["termination"] == "repetition"


def test_a_line_stops_where_its_owner_could_claim_with_the_reply():
    board = Board(draw_rules="official")
    board.play(*KNIGHTS_OUT_AND_BACK, *KNIGHTS_OUT_AND_BACK[:2])
    save(board, "Nb1 Nb8")

    assert part(board.play("Nb1"), "ply", "turn") == (7, "black")


def test_a_reply_can_bring_a_draw_that_needs_no_claim():
    board = Board()
    board.play(*KNIGHTS_OUT_AND_BACK, *KNIGHTS_OUT_AND_BACK[:2])
    save(board, "Nb1 Nb8 e4 e5")

    assert part(board.play("Nb1"), "ply", "termination") == (8, "repetition")
    assert not ConditionalLines.objects.exists()


def test_both_players_lines_play_against_each_other(board):
    save(board, "d5 c4 e6 Nc3 Nf6 Bg5")
    board.play("d5", offer_draw=True)
    save(board, "c4 e6 Nc3 Nf6")

    board.play("c4")

    assert board.moves() == ["d4", "d5", "c4", "e6", "Nc3", "Nf6", "Bg5"]


def test_a_line_matches_any_route_of_the_same_capture():
    board = Board("shashki", initial_fen="W:WKh8:Bg7,c3,a7")
    save(board, "h8:e5:a1 a7-b6")

    assert board.play("h8:f6:a1")["last_move"]["move"] == "a7-b6"


def test_a_takeback_drops_all_lines(board):
    save(board, "d5 c4")
    board.act(board.white, "takeback/offer")
    board.act(board.black, "takeback/accept")

    assert board.play("d4", "d5")["ply"] == 2
