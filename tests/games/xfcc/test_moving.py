"""MakeAMove: what is played, and what is never played twice."""

import re

import pytest

from games import limits
from games.core import results
from games.core.change import changing
from games.models import Game, Move, Player
from tests.api import DAY, KNIGHTS_OUT_AND_BACK, Board, at_once, part
from tests.games.asking import take_back
from tests.xfcc import LikeScid, Program, chat

SCOTCH = ("e4", "e5", "Nf3", "Nc6", "d4", "exd4", "Nxd4")


def at(*moves, side="white", program=LikeScid, **terms):
    """A game after these moves, and a program that has fetched it."""
    board = Board(**terms)
    board.play(*moves)
    sender = program(getattr(board, side))
    sender.number(board)
    return board, sender


def test_a_move_its_offer_and_its_message_happen_once_however_late_the_resend():
    board, scid = at()
    request = {"offerDraw": 1, "myMessage": "Café?"}

    assert scid.send(board, 1, "Nf3", **request) == "Success"
    assert board.refresh()["draw"]["offered_by"] == "white"
    board.play("Nf6", "Ng1", "Ng8")
    version = board.game["version"]

    assert scid.send(board, 1, "Nf3", **request) == "Success"
    assert (board.refresh()["version"], chat(board)) == (version, ["Café?"])


def test_a_resend_after_a_conditional_reply_is_not_played_again():
    board, scid = at("e4", "e5")
    board.black.put(f"{board.path}/conditionals", {"lines": [["d4", "exd4", "Nf3", "c5", "Nxd4", "cxd4"]]})

    assert [scid.send(board, 2, "d4", myMessage="Hi") for _ in range(2)] == ["Success"] * 2
    assert (board.moves(), chat(board)) == (["e4", "e5", "d4", "exd4"], ["Hi"])


@pytest.mark.parametrize(
    ("move", "fields", "events"),
    [
        ("Nf3", {"offerDraw": 1}, ["draw_offered"]),
        ("", {"offerDraw": 1}, ["draw_offered"]),
        ("", {"resign": 1}, ["finished"]),
        ("", {}, []),
    ],
)
def test_two_copies_that_arrive_at_once_act_once(commits, move, fields, events):
    board, program = at("e4", "e5", program=Program)

    answers = at_once(*[lambda: program.send(board, 2, move, myMessage="Hi", **fields)] * 2)

    assert (answers, chat(board), len(board.moves())) == (["Success"] * 2, ["Hi"], 2 + bool(move))
    assert [event["kind"] for event in board.timeline()] == ["started", *events]


@pytest.mark.parametrize(
    ("number", "move", "fields", "answer"),
    [
        (3, "Ke3", {}, "InvalidMove"),
        (3, "hello", {}, "InvalidMove"),
        (3, "", {}, "InvalidMove"),
        (3, "Nd2", {}, "MoveIsAmbigous"),
        (2, "e4", {}, "InvalidMoveNumber"),
        (4, "e4", {}, "InvalidMoveNumber"),
        (-(2**31), "e4", {}, "InvalidMoveNumber"),
        (3, "", {"acceptDraw": 1}, "NoDrawWasOffered"),
        (3, "e4", {"claimDraw": 1}, "InvalidMove"),
        (3, "e4", {"gameId": 7}, "InvalidGameID"),
    ],
)
def test_a_refused_request_changes_nothing(number, move, fields, answer):
    board, program = at("Nf3", "a6", "d3", "a5", program=Program)
    message = {"myMessage": "Hi"} if move or fields else {}

    assert program.send(board, number, move, **fields, **message) == answer
    assert (board.game["version"], chat(board)) == (board.refresh()["version"], [])


def test_only_the_player_on_move_can_move(stranger):
    board, scid = at("e4")
    outsider = Program(stranger.guest())
    outsider.number = scid.number

    assert scid.send(board, 2, "d4") == "NotYourTurn"
    assert outsider.send(board, 1, "e5") == "InvalidGameID"
    Game.objects.update(visibility="link")
    assert outsider.send(board, 1, "e5") == "NotYourGame"


def test_a_move_is_read_in_english_whatever_its_player_speaks():
    board, scid = at("e4", "e5")
    board.white.patch("me", {"language": "uk"})

    assert (scid.send(board, 2, "Ke2"), board.moves()[-1]) == ("Success", "Ke2")
    assert board.white.get("me")["language"] == "uk"


def test_a_late_move_is_lost_on_time_before_the_worker_comes_and_after(clock):
    board, scid = at("e4", "e5", time_control={"kind": "per_move", "seconds": DAY})
    clock.advance(days=1)

    assert scid.send(board, 2, "d4") == "LostOnTime"
    clock.run_worker()
    assert (scid.send(board, 2, "d4"), scid.send(board, 1, "e4")) == ("LostOnTime", "Success")


def test_a_suspended_player_can_fetch_but_not_play(clock):
    board, scid = at()
    Player.objects.filter(id=board.white.id).update(suspended_at=clock.now)

    assert "suspended" in scid.send(board, 1, "e4")
    assert scid.game(board)["moves"] == ""
    assert board.white.refusal("POST", "me/xfcc-logins")["code"] == "suspended"


@pytest.mark.parametrize(
    ("moves", "side", "number"),
    [(SCOTCH, "black", 4), (SCOTCH, "white", 4), (SCOTCH[:6], "white", 4), (SCOTCH[:6], "black", 4)],
)
def test_scid_resigns_with_the_last_move_and_its_comment_and_neither_is_new(moves, side, number):
    board, scid = at(*moves, side=side)

    answers = [scid.send(board, number, moves[-1], resign=1, myMessage="Their words") for _ in range(2)]

    assert (answers, chat(board)) == (["Success"] * 2, [])
    assert part(board.refresh(), "termination", "ply") == ("resignation", len(moves))
    assert board.game["winner"] != side


def test_in_a_set_position_moves_count_from_the_fen_and_scids_resignation_from_one():
    board, scid = at(initial_fen="4k3/p7/8/8/8/8/P7/R3K3 w - - 0 30")

    assert (scid.send(board, 1, "a3"), scid.send(board, 30, "a3")) == ("InvalidMoveNumber", "Success")
    board.refresh()
    board.play("a6")
    assert (scid.send(board, 2, "a6", resign=1), board.refresh()["winner"]) == ("Success", "black")


def test_scid_resigns_before_the_first_move_without_posting_its_own_heading():
    board, scid = at()

    assert scid.send(board, 1, resign=1, myMessage="kingpost-7") == "Success"
    assert (board.refresh()["winner"], chat(board)) == ("black", [])


def test_a_move_that_was_tried_before_resigning_is_not_played():
    board, scid = at("e4", "e5")

    assert scid.send(board, 2, "d4", resign=1, myMessage="Well played") == "Success"
    assert (board.refresh()["winner"], board.moves(), chat(board)) == ("black", ["e4", "e5"], ["Well played"])


def test_scid_accepts_a_draw_once():
    board, scid = at("e4")
    board.play("e5", offer_draw=True)

    answers = [scid.send(board, 1, "e5", acceptDraw=1, myMessage="Shall we? - Draw -") for _ in range(2)]

    assert (answers, board.refresh()["termination"], chat(board)) == (["Success"] * 2, "agreement", [])
    assert scid.send(board, 2, "e5", resign=1) == "NotYourTurn"


@pytest.mark.parametrize(("plies", "side"), [(8, "white"), (7, "black")])
def test_a_claim_is_made_on_the_position_or_with_the_move_that_makes_it(plies, side):
    board, scid = at(*(KNIGHTS_OUT_AND_BACK * 2)[:plies], side=side, draw_rules="official")

    assert [scid.send(board, 4, "Nb8", claimDraw=1) for _ in range(2)] == ["Success"] * 2
    assert part(board.refresh(), "termination", "ply") == ("repetition", 8)


def test_blacks_recapture_is_a_move_unless_it_comes_with_a_claim():
    board, scid = at(*SCOTCH, side="black")

    assert (scid.send(board, 4, "Nxd4", claimDraw=1), len(board.moves())) == ("InvalidMove", 7)
    assert (scid.send(board, 4, "Nxd4", offerDraw=1), len(board.moves())) == ("Success", 8)


def comment_sent_back(scid, board):
    """The last move's, as Scid has it from a fetch."""
    game = scid.game(board)
    comment = re.search(r"{(.*)}$", game["moves"])
    return re.sub(r"\[[^]]*]", "", comment[1]) if comment else game["message"]


@pytest.mark.parametrize("words", ["", "Your move", "Привіт, мамо"])
@pytest.mark.parametrize(
    ("moves", "number"),
    [(SCOTCH, 4), (("e4", "e5", "Nf3", "Nf6", "Bc4", "Bc5", "O-O"), 4), (("Nf3", "Nc6", "Nd4"), 2)],
)
def test_whites_move_sent_back_is_never_played_for_black(moves, number, words):
    board, scid = at(*moves, side="black")
    if words:
        board.act(board.white, "messages", {"text": words})
    comment = comment_sent_back(scid, board)

    assert words in comment
    assert scid.send(board, number, moves[-1], myMessage=comment) == "InvalidMove"
    assert scid.send(board, number, moves[-1], offerDraw=1, myMessage=comment) == "Success"
    assert (board.refresh()["ply"], board.game["draw"]["offered_by"]) == (len(moves), "black")
    assert chat(board) == [words] * bool(words)


def test_whites_move_is_not_played_from_a_copy_that_a_takeback_has_replaced():
    board, scid = at(*SCOTCH, side="black")
    comment = comment_sent_back(scid, board)
    take_back(board, board.white)
    board.play("Qxd4")
    scid.games()

    assert (scid.send(board, 4, "Nxd4", myMessage=comment), len(board.moves())) == ("InvalidMoveNumber", 7)


def test_a_quiet_move_sent_back_without_its_comment_is_not_read_as_a_capture():
    board, scid = at("Nf3", "Nc6", "Nd4", side="black")

    assert (scid.send(board, 2, "Nd4", offerDraw=1), len(board.moves())) == ("Success", 3)


def test_a_recapture_is_played_after_an_offer_that_named_the_same_move():
    board, scid = at(*SCOTCH, side="black")
    scid.send(board, 4, "Nxd4", offerDraw=1, myMessage=comment_sent_back(scid, board))

    assert (scid.send(board, 4, "Nxd4", offerDraw=1), len(board.moves())) == ("Success", 8)


def test_blacks_recapture_sent_back_with_an_offer_is_no_resend_of_whites_capture():
    board, scid = at(*SCOTCH[:6])
    scid.send(board, 4, "Nxd4", offerDraw=1)
    board.refresh()
    board.play("Nxd4")

    assert (scid.send(board, 4, "Nxd4", offerDraw=1), board.refresh()["draw"]["offered_by"]) == ("Success", None)
    scid.send(board, 4, "Nxd4", offerDraw=1, myMessage=comment_sent_back(scid, board))
    assert board.refresh()["draw"]["offered_by"] == "white"


def test_an_offer_that_follows_its_move_is_made_once():
    board, scid = at()
    scid.send(board, 1, "e4", myMessage="Hi")

    assert scid.send(board, 1, "e4", offerDraw=1, myMessage="Hi") == "Success"
    board.act(board.black, "draw/decline")
    assert scid.send(board, 1, "e4", offerDraw=1, myMessage="Hi") == "Success"
    assert (len(board.timeline("draw_offered")), chat(board)) == (1, ["Hi"])


def test_an_offer_that_follows_its_move_is_refused_once_the_opponent_has_replied():
    board, scid = at("e4", "e5")

    assert scid.send(board, 1, "e4", offerDraw=1) == "InvalidMoveNumber"


def test_a_move_and_offer_that_were_taken_back_can_be_made_again_after_a_fetch():
    board, scid = at("e4", "e5")
    scid.send(board, 2, "Qh5", offerDraw=1)
    take_back(board, board.white)

    assert scid.send(board, 2, "Qh5", offerDraw=1) == "InvalidMoveNumber"
    scid.games()
    assert (scid.send(board, 2, "Qh5", offerDraw=1), len(board.moves())) == ("Success", 3)


def test_an_offer_with_no_move_is_not_made_again_after_it_was_declined():
    board, scid = at("e4", "e5")

    assert scid.send(board, 1, "e5", offerDraw=1, myMessage="Their words") == "Success"
    board.act(board.black, "draw/decline")
    board.act(board.black, "draw/offer")
    scid.games()

    assert scid.send(board, 1, "e5", offerDraw=1, myMessage="Their words") == "Success"
    assert (board.refresh()["draw"]["offered_by"], chat(board)) == ("black", [])


@pytest.mark.parametrize("flag", ["resign", "acceptDraw", "claimDraw"])
@pytest.mark.parametrize("move", ["Nc6", ""])
def test_a_copy_that_the_game_has_left_behind_cannot_end_it(flag, move):
    board, scid = at(*(KNIGHTS_OUT_AND_BACK * 3)[:10], draw_rules="official")
    board.act(board.black, "draw/offer")

    assert (scid.send(board, 1, move, **{flag: 1}), board.refresh()["status"]) == ("InvalidMoveNumber", "active")


def test_after_a_takeback_nothing_is_played_until_this_login_has_fetched():
    board, scid = at("e4", "e5")
    take_back(board, board.black)
    board.play("c5")
    Program(board.white).games()

    assert scid.send(board, 2, "Nf3") == "InvalidMoveNumber"
    scid.games()
    assert scid.send(board, 2, "Nf3") == "Success"


def test_a_resend_does_not_bring_back_a_move_that_was_taken_back():
    board, scid = at("e4", "e5")
    scid.send(board, 2, "Qh5")
    take_back(board, board.white)

    assert (scid.send(board, 2, "Qh5"), board.moves()) == ("InvalidMoveNumber", ["e4", "e5"])


def test_a_resent_resignation_does_not_end_a_game_that_was_reopened():
    board, scid = at("e4", "e5")
    scid.send(board, 2, "e5", resign=1)
    scid.games()
    with changing() as change:
        results.set_result(change.lock_game(Game.objects.get().id), None)

    assert (scid.send(board, 2, "e5", resign=1), board.refresh()["status"]) == ("InvalidMoveNumber", "active")
    scid.games()
    assert (scid.send(board, 2, "e5", resign=1), board.refresh()["status"]) == ("Success", "finished")


def test_a_damaged_game_can_only_be_resigned():
    board, scid = at("e4", "e5", "d4", "d5")
    Move.objects.filter(ply=4).delete()

    assert scid.send(board, 3, "c4").startswith("ServerError")
    assert scid.send(board, 3, "d5", resign=1) == "Success"
    assert Game.objects.get().winner == "black"


@pytest.mark.parametrize(
    "text",
    ["Cześć", "miłej gry", "dzień dobry", "ja też", "Привіт", "мама Ц", "дякую", "Так", "ні", "ок", "шах", "x" * 2001],
)
def test_a_message_that_scid_has_damaged_is_dropped_and_the_move_is_kept(text):
    board, scid = at()

    assert (scid.send(board, 1, "e4", myMessage=text), board.moves(), chat(board)) == ("Success", ["e4"], [])


@pytest.mark.parametrize(
    ("program", "text"),
    [
        *(
            (LikeScid, text)
            for text in ("Grüße & <3", "GG :D", "OK, 1-0 AT 10:30?", "2ND TIME?", "ChessBase xD", ":)", "1/2-1/2?")
        ),
        (Program, "Cześć, Тарас 😀 a|b"),
    ],
)
def test_a_whole_message_is_posted_as_it_was_written(program, text):
    board, sender = at(program=program)

    assert (sender.send(board, 1, "e4", myMessage=text), chat(board)) == ("Success", [text])


@pytest.mark.parametrize(
    ("limit", "value"),
    [("MESSAGES", limits.MESSAGES._replace(hits=0)), ("MESSAGES_PER_GAME", 0), ("WORDS_MB_PER_PLAYER", 0)],
)
def test_a_limit_of_the_chat_stops_the_message_and_not_the_move(settings, monkeypatch, limit, value):
    board, program = at(program=Program)
    settings.RATE_LIMITS = True
    monkeypatch.setattr(limits, limit, value)

    assert program.send(board, 1, myMessage="Alone").startswith("ServerError")
    assert (program.send(board, 1, "e4", myMessage="Hi"), board.moves(), chat(board)) == ("Success", ["e4"], [])
