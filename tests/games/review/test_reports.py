import json

from tests.api import Board, part

COMPLAINT = {"reason": "wrong_result", "text": "I was winning."}


def test_a_report_is_seen_by_its_author_alone():
    board = Board()
    version = board.game["version"]

    report = board.white.expect([201], "POST", f"{board.path}/reports", COMPLAINT)

    assert part(report, "game", "text", "status", "outcome") == (board.id, "I was winning.", "open", None)
    assert board.white.get("me/reports")["results"] == [report]
    assert board.black.get("me/reports")["results"] == []
    assert board.refresh()["version"] == version


def test_only_a_player_may_report(stranger):
    private, watched, other = Board(), Board(visibility="link"), stranger.guest()

    assert private.refusal(other, "reports", COMPLAINT)["code"] == "not_found"
    assert watched.refusal(other, "reports", COMPLAINT)["code"] == "not_a_player"


def test_a_report_needs_a_known_reason_and_a_short_text():
    board = Board()

    for body in ({"text": "?"}, {"reason": "spite"}, {"reason": "other", "text": "x" * 2001}):
        assert board.refusal(board.white, "reports", body)["code"] == "invalid_request"


def test_a_repeat_is_the_same_report_and_one_game_cannot_flood_the_queue():
    board = Board()
    path = f"{board.path}/reports"
    ids = [board.white.post(path, {"reason": "other", "text": str(number)})["id"] for number in range(10)]

    assert board.white.post(path, {"reason": "other", "text": "3"})["id"] == ids[3]
    assert board.refusal(board.white, "reports", COMPLAINT)["code"] == "limit_reached"
    first = board.white.get("me/reports?limit=6")
    rest = board.white.get(first["next"].removeprefix("http://localhost"))
    assert [each["id"] for each in first["results"] + rest["results"]] == ids[::-1]


def test_a_report_waits_in_the_queue_until_it_is_dismissed_and_its_author_learns_why(arbiter):
    board = Board()
    report = board.white.post(f"{board.path}/reports", COMPLAINT)
    cursor, close = board.white.get("sync")["cursor"], f"games/report/{report['id']}/close/"
    assert arbiter.finds("") == arbiter.finds("games/report/") == arbiter.finds(reported="on") == [board.id]

    arbiter.post(close, status="dismissed", reason="The game is still running.", confirm="yes")

    assert part(board.white.get("me/reports")["results"][0], "status", "outcome") == (
        "dismissed",
        "The game is still running.",
    )
    assert board.white.get(f"sync?cursor={cursor}")["me"] is not None
    assert arbiter.finds("games/report/") == arbiter.finds(reported="on") == []
    assert arbiter.finds("games/report/", status="dismissed") == [board.id]
    assert arbiter.post(close, status="resolved", reason="Twice.", confirm="yes").status_code == 409


def test_a_ruling_resolves_the_reports_that_the_arbiter_ticks(arbiter):
    board = Board()
    ticked, _ = (player.post(f"{board.path}/reports", COMPLAINT) for player in (board.white, board.black))

    arbiter.rule(board, "abort", reports=ticked["id"], reason="Start afresh.")

    assert part(board.white.get("me/reports")["results"][0], "status", "outcome") == ("resolved", "Start afresh.")
    assert board.black.get("me/reports")["results"][0]["status"] == "open"


def test_a_players_reports_are_exported_and_their_words_are_erased_with_them(arbiter):
    board = Board()
    report = board.white.post(f"{board.path}/reports", COMPLAINT)
    assert json.loads(board.white.send("GET", "me/export").getvalue())["reports"] == [report]

    board.white.delete("me")

    assert "winning" not in arbiter.review(board)
    assert "Ola" not in arbiter.reads("games/report/")
