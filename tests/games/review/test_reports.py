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
