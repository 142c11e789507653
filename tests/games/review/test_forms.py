"""The admin's forms off the straight path: repeats, races, defaults, and the way back."""

import re
from html import unescape

import pytest
from django.contrib.sessions.models import Session

from games.admin.drafts import MOST_DRAFTS
from games.models import AuditEntry, SignInCode
from tests import endings
from tests.api import Board, at_once, part
from tests.staff import Staff, empty_audit_log, words_of

KEY = f"?decision={'a' * 32}"
CONFIRMED = {"reason": "So ruled.", "confirm": "yes"}


def report(board, player, reason="other"):
    return player.post(f"{board.path}/reports", {"reason": reason})["id"]


def form_of(staff, path):
    return staff.client.get(f"/admin/{path}", follow=True)


def link_on(response):
    return re.search(r'id="link"[^>]*>([^<]+)', response.text)[1]


def test_no_report_and_no_side_is_chosen_in_advance(arbiter):
    board = Board()
    filed = report(board, board.white)

    form = form_of(arbiter, f"games/game/{board.id}/add-time/?reports={filed}")

    assert "Other, from Ola" in words_of(form)
    assert "checked" not in form.text


def test_reopen_offers_the_latest_ply_from_which_play_can_go_on(arbiter):
    drawn, overruled, mated, resigned = Board(), Board(), Board(), Board()
    overruled.play(*endings.REPEATED)
    arbiter.rule(overruled, "adjudicate", result="white")
    drawn.play(*endings.REPEATED)
    mated.play(*endings.FOOLS_MATE)
    resigned.play("e4", "e5")
    resigned.act(resigned.white, "resign")

    for board, ply in ((drawn, 10), (overruled, 10), (mated, 3), (resigned, 2)):
        assert f'name="ply" value="{ply}"' in form_of(arbiter, f"games/game/{board.id}/reopen/").text


def test_every_form_confirmed_twice_acts_once_and_says_the_same(arbiter):
    board = Board()
    game, player = f"games/game/{board.id}", f"games/player/{board.white.id}"
    filed = f"games/report/{report(board, board.white)}"
    message = board.black.post(f"{board.path}/messages", {"text": "Hurry up."})
    forms = {
        f"{game}/add-time/": {"side": "white", "days": 1},
        f"{game}/hide-message/": {"message": message["id"]},
        f"{game}/adjudicate/": {"result": "draw"},
        f"{game}/abort/": {},
        f"{game}/reopen/": {"ply": 0},
        f"{player}/suspend/": {},
        f"{player}/reinstate/": {},
        f"{filed}/close/": {"status": "dismissed"},
        f"{filed}/reopen-report/": {},
    }

    for done, (path, fields) in enumerate(forms.items(), 1):
        form = CONFIRMED | fields | {"seen": arbiter.seen(board)}
        first, second = (arbiter.reads_after(arbiter.post(path + KEY, **form)) for _ in range(2))
        assert first == second
        assert AuditEntry.objects.count() == done
        assert "Already done" in arbiter.reads(path + KEY)


def test_an_old_confirmation_does_not_suspend_a_player_again(arbiter):
    board = Board()
    player = f"games/player/{board.white.id}"
    arbiter.post(f"{player}/suspend/{KEY}", **CONFIRMED)
    arbiter.post(f"{player}/reinstate/", **CONFIRMED)

    again = arbiter.post(f"{player}/suspend/{KEY}", **CONFIRMED)

    assert board.white.get("me")["suspended"] is False
    assert "Already done" in words_of(again)


def test_two_clicks_that_race_both_show_the_one_link(commits):
    keeper, board = Staff("Seat recovery"), Board()
    path = f"games/player/{board.white.id}/recovery-link/{KEY}"
    keeper.get(path)

    def click():
        return link_on(keeper.post(path, **CONFIRMED))

    try:
        assert len(set(at_once(click, click, click))) == 1
        assert SignInCode.objects.count() == AuditEntry.objects.count() == 1
    finally:
        empty_audit_log()


def test_a_pending_link_is_replaced_only_by_a_tick_and_the_database_cannot_show_it(clock):
    keeper, board = Staff("Seat recovery"), Board()
    player = f"games/player/{board.white.id}/"
    path = f"{player}recovery-link/"
    keeper.get(path + KEY)
    link = link_on(keeper.post(path + KEY, **CONFIRMED))

    assert "A link is pending" in words_of(keeper.post(path, **CONFIRMED))
    assert "Yet another link" in words_of(keeper.post(path, replace=0, **CONFIRMED))
    assert link_on(keeper.get(path + KEY)) == link
    assert link.partition("#")[2] not in str(Session.objects.get().get_decoded())
    del keeper.client.cookies["csrftoken"]
    assert "cannot be shown again" in keeper.reads(path + KEY)

    clock.advance(days=1)
    assert "expired unused" in keeper.reads(player)
    keeper.post(path, **CONFIRMED)
    board.white.delete("me/staff-recovery")
    assert "the player cancelled it" in keeper.reads(player)


@pytest.mark.parametrize("others", [0, 1])
def test_a_ticked_report_that_was_closed_meanwhile_is_said_to_be(arbiter, others):
    board = Board()
    ticked = report(board, board.white)
    for _ in range(others):
        report(board, board.black)
    arbiter.post(f"games/report/{ticked}/close/", status="dismissed", **CONFIRMED)

    page = words_of(arbiter.attempt(board, "abort", reports=ticked, reason="My long reason."))

    assert "has been closed meanwhile" in page
    assert "My long reason." in page
    assert ticked not in page
    assert board.refresh()["status"] == "active"


def test_a_reopened_report_loses_its_answer_and_the_audit_log_keeps_it(arbiter):
    board = Board()
    path = f"games/report/{report(board, board.white)}"
    assert arbiter.post(f"{path}/reopen-report/", **CONFIRMED).status_code == 409
    arbiter.post(f"{path}/close/", status="dismissed", reason="Nothing in it.", confirm="yes")
    cursor = board.white.get("sync")["cursor"]
    assert len(board.white.get("me/news")["results"]) == 1
    assert Staff("Reviewers", name="reviewer").post(f"{path}/reopen-report/", **CONFIRMED).status_code == 403

    arbiter.post(f"{path}/reopen-report/", **CONFIRMED)

    assert part(board.white.get("me/reports")["results"][0], "status", "outcome", "closed_at") == ("open", None, None)
    assert board.white.get(f"sync?cursor={cursor}")["me"] is not None
    assert board.white.get("me/news")["results"] == []
    assert arbiter.finds("games/report/") == [board.id]
    assert re.search("Reopened a report.*Closed a report.*Nothing in it", arbiter.reads("games/auditentry/"))


def test_answering_a_report_leads_back_to_where_it_was_read_and_never_off_the_site(arbiter):
    board = Board()
    review = f"/admin/games/game/{board.id}/review/"

    for start in (review, "/admin/", "/admin/games/report/?status=open"):
        report(board, board.white)
        answer = unescape(re.search(r'href="/admin/([^"]+)">Answer', arbiter.get(start).text)[1])
        assert arbiter.post(answer, status="resolved", **CONFIRMED).url == start
    elsewhere = f"games/report/{report(board, board.white)}/close/?next=//example.org/admin/"
    assert arbiter.post(elsewhere, status="resolved", **CONFIRMED).url == review


def test_an_erased_player_is_called_so_everywhere_and_is_never_said_to_be_told(arbiter):
    board = Board()
    filed = report(board, board.white)
    board.white.delete("me")
    assert "(erased) – " in arbiter.reads("games/report/")

    closed = arbiter.post(f"games/report/{filed}/close/", status="resolved", **CONFIRMED)

    assert "Its author has been erased, so no player is told." in arbiter.reads_after(closed)
    assert "(erased) – " in arbiter.reads("games/auditentry/")
    assert form_of(arbiter, f"games/player/{board.white.id}/suspend/").status_code == 409


def test_a_players_page_has_the_reports_against_them(arbiter):
    board = Board()
    report(board, board.white, "cheating")

    assert "Reports by their opponents Cheating" in arbiter.reads(f"games/player/{board.black.id}/")
    assert "by their opponents" not in arbiter.reads(f"games/player/{board.white.id}/")


def test_a_session_keeps_only_the_latest_drafts(arbiter):
    path = f"games/player/{Board().white.id}/suspend/"

    for number in range(MOST_DRAFTS + 2):
        arbiter.post(path, reason=str(number))

    assert len(arbiter.client.session["drafts"]) == MOST_DRAFTS


def test_every_refusal_is_a_page_with_a_way_back(arbiter):
    board = Board()
    answers = [arbiter.get(path) for path in ("auth/user/", "nowhere/", f"games/game/{board.white.id}/review/")]
    arbiter.client.handler.enforce_csrf_checks = True
    answers.append(arbiter.attempt(board, "abort"))

    assert [each.status_code for each in answers] == [403, 404, 404, 403]
    for answer in answers:
        assert 'href="/admin/">Go to the overview' in answer.text


def test_the_recovery_form_names_all_that_using_the_link_ends(stranger):
    page = Staff("Seat recovery").post(f"games/player/{stranger.guest().id}/recovery-link/", reason="She phoned.")

    for lost in ("notes", "analysis", "conditional lines", "calendar feed", "XFCC logins"):
        assert lost in words_of(page)
