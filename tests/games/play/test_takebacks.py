from tests.api import DAY, KNIGHTS_OUT_AND_BACK, Board, part
from tests.games.asking import take_back


def test_a_takeback_goes_to_before_the_askers_last_move_and_keeps_what_it_withdrew():
    board = Board()
    board.play("e4", "e5")
    before = board.game
    board.play("Qh5", "Nc6")

    game = take_back(board, board.white)

    assert part(game, "ply", "fen", "last_move", "draw") == part(before, "ply", "fen", "last_move", "draw")
    assert game["history_version"] == before["history_version"] + 1
    assert game["turn_id"] != before["turn_id"]
    (event,) = board.timeline("takeback_accepted")
    assert [move["notation"] for move in event["withdrawn"]] == ["Qh5", "Nc6"]


def test_the_first_move_can_be_taken_back():
    board = Board("shashki")
    board.play("a3-b4")

    assert part(take_back(board, board.white), "ply", "last_move", "turn") == (0, None, "white")


def test_taking_back_a_capture_brings_back_the_counts_from_before_it():
    board = Board()
    board.play("e4", "d5", *KNIGHTS_OUT_AND_BACK)
    counters = board.game["draw"]["counters"]
    board.play("exd5")

    assert take_back(board, board.white)["draw"]["counters"] == counters
    assert board.play(*KNIGHTS_OUT_AND_BACK)["termination"] == "repetition"


def test_an_offer_lapses_with_a_move_by_either_side():
    board = Board()
    board.play("e4", "e5")
    board.act(board.white, "takeback/offer")

    assert board.play("d4")["takeback_offered_by"] is None
    assert board.refusal(board.black, "takeback/accept")["code"] == "no_offer"
    assert len(board.timeline("takeback_lapsed")) == 1


def test_both_banks_go_back_and_the_mover_starts_afresh(clock):
    board = Board(time_control={"kind": "bank", "seconds": 10 * DAY, "increment": DAY})
    for move, days in (("e4", 2), ("e5", 3), ("Qh5", 8), ("Nc6", 1)):
        clock.advance(days=days)
        board.play(move)
    clock.advance(days=1)

    game = take_back(board, board.white)

    assert (game["clock"]["white"]["seconds"], game["clock"]["black"]["seconds"]) == (9 * DAY, 8 * DAY)
    assert game["deadline"] == clock.after(days=9)


def test_a_withdrawn_move_is_not_replayed_by_its_retry():
    board = Board()
    retry = {"move": "e4", "turn_id": board.game["turn_id"]}
    board.play("e4")
    take_back(board, board.white)

    assert board.refusal(board.white, "moves", retry)["code"] == "stale_turn"
