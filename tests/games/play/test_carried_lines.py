"""A move that carries the conditional lines that follow it."""

import pytest

from games import limits
from games.play.actions import moves
from tests.api import KNIGHTS_OUT_AND_BACK, Board, part
from tests.games.asking import held_by


def carrying(board, move, *lines):
    return {"move": move, "turn_id": board.game["turn_id"], "conditionals": [line.split() for line in lines]}


def send(board, body, status=201, player=None):
    board.game = (player or board.mover).expect([status], "POST", f"{board.path}/moves", body)
    return board.game


@pytest.mark.parametrize(
    ("variant", "move", "line", "reply"),
    [("chess", "e4", "e5 Nf3", "Nf3"), ("shashki", "c3-d4", "f6-e5 d4:f6", "d4:f6")],
)
def test_the_lines_start_from_the_position_after_the_move(variant, move, line, reply):
    board = Board(variant)
    send(board, carrying(board, move, line))

    assert held_by(board.white, board)["notation"] == [line.split()]
    assert held_by(board.black, board)["lines"] == []
    assert part(board.play(line.split()[0])["last_move"], "notation", "conditional") == (reply, True)


def test_they_answer_the_opponents_conditional_reply_at_once():
    board = Board()
    board.black.put(f"{board.path}/conditionals", {"lines": [["e4", "c5"]]})

    send(board, carrying(board, "e4", "e5 Nf3", "c5 c3 d5 exd5"))

    assert board.moves() == ["e4", "c5", "c3"]
    assert held_by(board.white, board)["notation"] == [["d5", "exd5"]]


def test_they_reach_my_other_devices_by_sync_and_never_the_opponent():
    board = Board()
    send(board, carrying(board, "e4", "e5 Nf3"))

    (mine,) = board.white.other_device().get("sync")["private"]
    assert part(mine["conditionals"], "notation", "turn_id") == ([["e5", "Nf3"]], board.game["turn_id"])
    assert board.black.get("sync")["private"] == []


def test_a_resent_move_does_not_bring_back_lines_that_were_changed_since():
    board = Board()
    body = carrying(board, "e4", "e5 Nf3")
    send(board, body)
    board.white.put(f"{board.path}/conditionals", {"lines": [["e5", "f4"]]})

    send(board, body, 200, board.white)

    assert held_by(board.white, board)["notation"] == [["e5", "f4"]]


def test_a_bad_line_is_named_and_the_move_is_not_played():
    board = Board()

    refusal = board.refusal(board.white, "moves", carrying(board, "e4", "e5 Nf3", "c5 Ke3"))

    assert part(refusal, "code", "line", "index") == ("illegal_move", 1, 1)
    assert board.moves() == []


def test_a_bad_move_is_refused_as_it_is_with_no_lines():
    board = Board()

    refusal = board.refusal(board.white, "moves", carrying(board, "e5", "e6 Nf3"))

    assert refusal == board.refusal(board.white, "moves", {"move": "e5"})
    assert board.refusal(board.black, "moves", carrying(board, "e4", "e5 Nf3"))["code"] == "not_your_turn"


@pytest.mark.parametrize("lines", [["e5 Nf3 Nc6"], ["e5 Nf3", "e5 f4"], ["Nf6 Nf3 Ng8 Ng1 " * 25] * 5])
def test_lines_that_could_not_be_saved_alone_are_refused_under_their_own_field(lines):
    board = Board()

    refusal = board.refusal(board.white, "moves", carrying(board, "e4", *lines))

    assert [error["field"] for error in refusal["errors"]] == ["conditionals"]
    assert board.moves() == []


def test_lines_are_never_kept_for_a_position_that_they_were_not_checked_in(monkeypatch):
    board = Board()
    check = moves.lines_after_move

    def check_while_the_game_goes_on(*arguments):
        checked = check(*arguments)
        board.play("d4", "d5")
        return checked

    monkeypatch.setattr(moves, "lines_after_move", check_while_the_game_goes_on)

    refusal = board.refusal(board.white, "moves", {"move": "e4", "conditionals": [["e5", "Nf3"]]})

    assert (refusal["code"], board.moves()) == ("stale_turn", ["d4", "d5"])


def test_a_move_that_ends_the_game_keeps_no_lines():
    board = Board()
    board.play(*(KNIGHTS_OUT_AND_BACK * 2)[:-1])

    game = send(board, carrying(board, KNIGHTS_OUT_AND_BACK[-1], "e4 e5"))

    assert game["status"] == "finished"
    assert held_by(board.black, board)["lines"] == []


@pytest.mark.parametrize(("more", "left"), [({}, [["Nc6", "Bb5"]]), ({"conditionals": []}, [])])
def test_an_empty_list_drops_lines_that_had_stopped_and_no_list_leaves_them(more, left):
    board = Board()
    send(board, carrying(board, "e4", "e5 Nf3 Nc6 Bb5"))
    board.play("e5", offer_draw=True)

    board.play("Nf3", **more)

    assert held_by(board.white, board)["notation"] == left


def test_carried_lines_count_against_the_rate_of_lines_and_a_plain_move_does_not(settings, monkeypatch):
    settings.RATE_LIMITS = True
    monkeypatch.setattr(limits, "LINES", limits.LINES._replace(hits=1, seconds=limits.DAY))
    board = Board()
    send(board, carrying(board, "e4", "c5 c3"))
    board.play("e5")

    assert board.refusal(board.white, "moves", carrying(board, "Nf3", "Nc6 Bb5"))["code"] == "rate_limited"
    assert board.play("Nf3")["ply"] == 3
