"""What is news, and to whom."""

from uuid import UUID

import pytest

from games.models import Report
from games.review.actions.audit import Authority
from games.review.actions.reports import close_report
from games.review.actions.suspensions import set_suspended
from tests.api import DAY, Board, part

BY_ARBITER = {"kind": "ruling", "by": "arbiter", "reason": "So ruled."}


@pytest.fixture
def board():
    board = Board()
    board.play("e4", "e5")
    return board


def told(player):
    """Oldest first, without what differs from run to run."""
    items = reversed(player.get("me/news")["results"])
    return [{name: value for name, value in item.items() if name not in ("id", "at", "game")} for item in items]


def both_told(board):
    return told(board.white), told(board.black)


def aborted(by, reason, *, rematch=False):
    return {"kind": "aborted", "by": by, "reason": reason, "rematch": rematch}


def test_moves_and_offers_are_no_news(board):
    board.act(board.white, "draw/offer")
    board.act(board.black, "takeback/offer")

    assert both_told(board) == ([], [])


def test_an_ending_is_news_to_the_other_player_with_its_game_and_time(clock, board):
    board.act(board.white, "resign")

    assert both_told(board) == (
        [],
        [{"kind": "finished", "by": "white", "termination": "resignation", "winner": "black"}],
    )
    assert part(board.black.get("me/news")["results"][0], "game", "at") == (board.id, clock.after())


def test_both_are_told_of_an_ending_on_time(clock, board):
    clock.advance(days=4)
    clock.run_worker()

    assert both_told(board) == ([{"kind": "finished", "by": None, "termination": "timeout", "winner": "black"}],) * 2


def test_i_am_told_that_my_conditional_move_ended_the_game():
    board = Board()
    board.play("f3", "e5")
    board.black.put(f"{board.path}/conditionals", {"lines": [["g4", "Qh4"]]})

    board.play("g4")

    assert told(board.black) == [{"kind": "finished", "by": None, "termination": "checkmate", "winner": "black"}]


@pytest.mark.parametrize("with_move", [False, True])
def test_a_declined_draw_is_news_to_who_offered_it(board, with_move):
    board.act(board.black, "draw/offer")

    board.play("Nf3") if with_move else board.act(board.white, "draw/decline")

    assert both_told(board) == ([], [{"kind": "draw_declined", "by": "white", "with_move": with_move}])


@pytest.mark.parametrize(
    ("answer", "item"),
    [
        ("accept", {"kind": "takeback_accepted", "to_ply": 0, "withdrawn": ["e4", "e5"]}),
        ("decline", {"kind": "takeback_declined"}),
        ("offer", {"kind": "takeback_lapsed"}),
    ],
)
def test_what_became_of_a_takeback_is_news_to_the_asker(board, answer, item):
    board.act(board.white, "takeback/offer")

    board.act(board.black, f"takeback/{answer}")

    assert both_told(board) == ([item | {"by": "black"}], [])


def test_a_takeback_that_lapses_is_news_unless_the_asker_moved(board):
    board.act(board.white, "takeback/offer")
    board.play("Nf3")
    assert both_told(board) == ([], [])

    board.act(board.white, "takeback/offer")
    board.white.put(f"{board.path}/conditionals", {"lines": [["Nc6", "Bb5"]]})
    board.play("Nc6")
    assert both_told(board) == ([{"kind": "takeback_lapsed", "by": "black"}], [])


def test_a_gift_of_time_is_news_to_who_got_it(board):
    board.act(board.white, "clock/give", {"seconds": DAY})

    assert both_told(board) == ([], [{"kind": "time_given", "by": "white", "side": "black", "seconds": DAY}])


def test_a_declined_and_a_withdrawn_challenge_are_news_to_the_other_player(board):
    challenge = {"variant": "chess", "color": "white", "opponent": board.black.id}

    board.black.post(f"games/{board.white.post('games', challenge)['id']}/decline")
    board.white.post(f"games/{board.white.post('games', challenge)['id']}/abort")

    assert both_told(board) == ([aborted("black", "declined")], [aborted("white", "player")])


def test_a_declined_rematch_says_that_it_was_one(board):
    board.act(board.white, "resign")

    board.black.post(f"games/{board.white.post(f'{board.path}/rematch')['id']}/decline")

    assert told(board.white) == [aborted("white", "declined", rematch=True)]


def test_an_expired_invitation_is_news(stranger, clock):
    ola = stranger.guest()
    ola.post("games", {"variant": "chess"})

    clock.advance(days=15)
    clock.run_worker()

    assert told(ola) == [aborted(None, "expired")]


def test_a_blocked_players_challenges_tell_me_nothing_and_look_declined_to_them(board):
    challenge = {"variant": "chess", "color": "white", "opponent": board.black.id}
    board.white.post("games", challenge)

    board.black.put(f"me/blocks/{board.white.id}")
    board.white.refusal("POST", "games", challenge)

    assert both_told(board) == ([aborted("black", "declined")], [])


def test_an_erasure_is_told_as_such_in_each_game_that_it_ends(board):
    board.white.post("games", {"variant": "chess", "color": "white", "opponent": board.black.id})

    board.black.delete("me")

    gone = {"kind": "opponent_gone", "by": "black"}
    assert sorted(told(board.white), key=lambda item: "winner" in item) == [
        gone | {"reason": "declined", "rematch": False},
        gone | {"termination": "resignation", "winner": "white"},
    ]


@pytest.mark.parametrize(
    ("ruling", "form", "details"),
    [
        ("abort", {}, {"action": "abort"}),
        ("adjudicate", {"result": "black"}, {"action": "adjudicate", "winner": "black"}),
        ("add-time", {"side": "white", "days": 2}, {"action": "add_time", "side": "white", "seconds": 2 * DAY}),
        ("reopen", {"ply": 1}, {"action": "reopen", "to_ply": 1}),
    ],
)
def test_a_ruling_is_one_item_for_each_player(board, arbiter, ruling, form, details):
    arbiter.rule(board, ruling, **form)

    assert both_told(board) == ([BY_ARBITER | details],) * 2


@pytest.mark.parametrize("is_withheld", [False, True])
def test_a_hidden_message_is_news_to_those_who_could_read_it(board, arbiter, is_withheld):
    if is_withheld:
        board.black.put(f"me/blocks/{board.white.id}")
    message = board.white.post(f"{board.path}/messages", {"text": "Rude."})

    arbiter.rule(board, "hide-message", message=message["id"])

    item = BY_ARBITER | {"action": "hide_message"}
    assert both_told(board) == ([item], [] if is_withheld else [item])


def test_an_unread_ending_is_withdrawn_when_the_game_is_reopened(board, arbiter):
    board.act(board.white, "resign")
    page = board.black.get("sync")

    arbiter.rule(board, "reopen", ply=2)

    assert told(board.black) == [BY_ARBITER | {"action": "reopen", "to_ply": 2}]
    assert board.black.get(f"sync?cursor={page['cursor']}")["removed"] == [
        {"type": "news", "id": page["news"][0]["id"]}
    ]


def test_a_suspended_player_is_told_why_and_may_read_it(clock, board, arbiter):
    by, ola = Authority(arbiter.user.id, "So ruled."), board.white
    set_suspended(by, UUID(ola.id), suspended=True)
    (item,) = ola.get("me/news")["results"]
    assert part(item, "action", "reason", "game") == ("suspend", "So ruled.", None)
    assert ola.get("me")["suspension"] == {"reason": "So ruled.", "at": clock.after()}
    ola.post("me/news/read", {"ids": [item["id"]]})

    set_suspended(by, UUID(ola.id), suspended=False)

    assert both_told(board) == ([BY_ARBITER | {"action": "reinstate"}], [])
    assert ola.get("me")["suspension"] is None


def test_the_answer_to_a_report_is_news_to_the_reporter_alone(board, arbiter):
    report = board.white.post(f"{board.path}/reports", {"reason": "other", "text": "Look."})

    close_report(Authority(arbiter.user.id, "All is well."), UUID(report["id"]), status=Report.Status.DISMISSED)

    answered = {"report": report["id"], "status": "dismissed", "outcome": "All is well."}
    assert both_told(board) == ([{"kind": "report_answered", "by": "arbiter"} | answered], [])
