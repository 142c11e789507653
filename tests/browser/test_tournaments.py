"""A tournament's pages, for its organiser, its players and the public."""

import csv
import io
import threading
from datetime import UTC, datetime, timedelta
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from tests.browser.layout import BROKEN_WORDS, load_axe, passes_inspection
from tests.browser.tournaments import cup_of, running
from tests.browser.visitor import DESKTOP, SMALL_PHONE, expect

MARKUP = '<img src=x>"&'


def look_at(visitor, cup):
    visitor.page.goto(f"/t/{cup.id}")
    expect(visitor.page.locator(".card.state")).to_be_visible()


def sees_points(visitor, *points):
    expect(visitor.page.locator("td.points")).to_have_text(list(points))


def give_reason(organiser, reason, action):
    organiser.page.get_by_label("Reason").fill(reason)
    organiser.press(action)
    expect(organiser.page.locator("dialog")).to_have_count(0)


def test_the_form_outlasts_a_reload_and_a_lost_answer_and_sends_every_option(visit):
    me = visit("Ola", timezone_id="UTC")
    me.page.goto("/tournaments/new")
    me.page.get_by_label("Name of the tournament").fill("Winter cup")
    me.page.get_by_text("Options").click()
    choices = {"variant": "shashki", "format": "groups", "games_per_pair": "2", "pace": "by_round"}
    for name, value in (choices | {"tie_break_0": "direct_encounter", "tie_break_1": ""}).items():
        me.page.locator(f"[name={name}]").select_option(value)
    me.page.get_by_label("How many go on").fill("6")
    me.page.get_by_label("Start when").fill("24")
    me.page.get_by_label("Vacation").uncheck()

    me.page.reload()
    me.press("Create the tournament")
    expect(me.page.locator(".said.refusal")).to_contain_text("group")
    me.page.get_by_text("Options").click()
    me.page.get_by_label("How many go on").fill("2")
    mend = me.lose_answers("**/tournaments", "POST")
    me.press("Create the tournament")
    me.sees("may or may not")
    mend()
    me.press("Create the tournament")

    expect(me.page.locator(".qr[src]")).to_be_visible()
    me.sees("Only this browser knows who you are.")
    [made] = me.api("GET", "/tournaments")["results"]
    wanted = {"name": "Winter cup", "variant": "shashki", "games_per_pair": 2, "pace": "by_round", "group_size": 6}
    wanted |= {"advance": 2, "max_players": 24, "tie_breaks": ["direct_encounter"], "allow_vacation": False}
    assert {name: made[name] for name in wanted} == wanted
    expect(me.page.get_by_label("Link to enter")).to_have_value(f"{me.url}/ti/{made['invite']['code']}")


def test_a_newcomer_sees_every_term_and_chooses_a_name_and_a_team(visit, ola):
    club = ola.api("POST", "/clubs", name="Hetman")
    options = {"format": "team_match", "teams": ["Lwów", "Львів"], "games_per_pair": 2, "allow_vacation": False}
    cup = cup_of(ola, club=club["id"], rated=True, visibility="link", **options)
    link, newcomer = cup.read()["invite"]["url"], visit(**SMALL_PHONE)
    look_at(ola, cup)

    newcomer.page.goto(link)
    for term in (
        "member of Hetman",
        "rated",
        "Anyone with",
        "Two games",
        "3 days",
        "Vacation does not",
        "no first move",
    ):
        newcomer.sees(term)
    newcomer.page.get_by_label("Your name").fill("Тарас")
    newcomer.page.get_by_label("Your team").select_option("Львів")
    newcomer.press("Enter the tournament")

    newcomer.sees("You play for Львів.")
    ola.sees("Львів: 1")
    newcomer.page.goto(link)
    newcomer.sees("You play for Львів.")
    newcomer.press("Withdraw from it", "Withdraw from it")
    ola.sees("Львів: 0")


def test_a_member_is_not_warned_that_entering_joins_the_club(ola):
    look_at(ola, cup_of(ola, club=ola.api("POST", "/clubs", name="Hetman")["id"]))

    ola.press("Play in it myself")

    ola.sees("The members of Hetman can see")
    ola.does_not_see("makes you a member")


def test_a_link_that_comes_too_late_says_so_and_a_private_table_stays_closed(visit, ola):
    cup = cup_of(ola, "Ann", "Bob").start()
    stranger = visit()

    stranger.page.goto(cup.read()["invite"]["url"])
    stranger.sees("takes no more entries")
    stranger.does_not_see("See the table")
    stranger.page.goto(f"/t/{cup.id}")
    stranger.sees("Nothing here")


def test_an_organiser_gives_time_rules_and_withdraws_and_the_players_see_who_did(ola, taras):
    cup = running(cup_of(ola, taras, "Ann", "Bob").start(), 3)
    look_at(ola, cup)
    taras.open(cup.game_of(0, 1)["id"])
    taras.tab("More")
    expect(taras.button("Resign")).to_be_visible()
    taras.does_not_see("Private game")
    for missing in ("Call off the game", "Ask for a takeback", "Set the result"):
        expect(taras.button(missing)).to_have_count(0)

    ola.page.get_by_role("link", name="Тарас – Ann").click()
    ola.press("Give time")
    give_reason(ola, "In hospital.", "Give time")
    taras.sees("The organiser gave White 1 day more.")
    ola.press("Set the result")
    ola.page.locator("[name=result]").select_option(label="Тарас (White) wins")
    give_reason(ola, "Agreed at the club.", "Set the result")

    for text in ("Organiser’s decision", "The organiser set the result: White won.", "Agreed at the club."):
        taras.sees(text)
    ola.sees("The organiser set the result.")
    expect(taras.button("Rematch")).to_have_count(0)
    taras.page.get_by_role("link", name="Winter cup · Round").click()
    sees_points(taras, "1", "0", "0")
    ola.page.get_by_role("link", name="Table").click()
    ola.press("Bob", "Withdraw player")
    give_reason(ola, "Moved abroad.", "Withdraw player")
    expect(taras.page.locator(".player.gone")).to_have_text("Bob")
    for text in ("Moved abroad.", "In hospital.", "The organiser withdrew this player.", "Winner: Тарас"):
        ola.sees(text)
    taras.does_not_see("Moved abroad.")


def test_a_cancellation_reaches_the_players_home_page_with_its_reason(ola, taras):
    cup = running(cup_of(ola, taras, "Ann").start(), 1)
    taras.page.goto("/")
    taras.sees("Winter cup · Round 1")
    look_at(ola, cup)

    ola.press("Cancel the tournament")
    give_reason(ola, "The season is put off.", "Cancel the tournament")

    taras.sees("The season is put off.")
    taras.page.locator(".news").get_by_role("link", name="Winter cup").first.click()
    taras.sees("The organiser cancelled it.")


def test_a_visitor_follows_stages_tells_namesakes_apart_and_learns_of_a_correction(visit, ola):
    cup = running(cup_of(ola, "Ann", "Bob", "Ann", "Dan", group_size=2, visibility="link").start(), 2)
    visitor = visit(**SMALL_PHONE)
    look_at(visitor, cup)
    expect(visitor.page.locator("tbody .player")).to_have_text(["Ann #1", "Dan", "Bob", "Ann #3"])

    running(cup.play_out(), 1)
    visitor.sees("Final")
    cup.award(3, 0)

    visitor.sees("That stage stands as it was drawn.")
    visitor.click(visitor.page.get_by_role("button", name="Stage 1 · Group 1"))
    sees_points(visitor, "0", "0", "1", "0")
    visitor.click(visitor.page.get_by_text("Signs and tie-breaks"))
    visitor.sees("each win adds that opponent’s points")


def test_the_files_are_saved_as_a_polish_spreadsheet_expects(visit):
    me = visit("Ola", locale="pl-PL")
    cup = running(cup_of(me, "Łucja", "Тарас", name="Puchar: zima/2031").start(), 1)
    cup.draw(cup.game_of(0, 1))
    look_at(me, cup)
    sees_points(me, "½", "½")
    saved = {}

    for label in ("Tabela (CSV)", "Wszystkie partie (PGN)"):
        with me.page.expect_download() as download:
            me.press(label)
        saved[download.value.suggested_filename] = download.value.path().read_text("utf-8-sig")

    rows = csv.DictReader(io.StringIO(saved["Puchar-zima-2031.csv"]), delimiter=";")
    assert [(row["player"], row["points"]) for row in rows] == [("Łucja", "0,5"), ("Тарас", "0,5")]
    assert '[Event "Puchar: zima/2031"]' in saved["Puchar-zima-2031.pgn"]


def test_the_snippet_shows_the_table_on_a_clubs_site_even_to_a_player_with_the_app(visit):
    me = visit("Ola", service_workers="allow")
    cup = running(cup_of(me, MARKUP, "Bob", name=MARKUP, visibility="link").start(), 1)
    look_at(me, cup)
    me.until(lambda: me.page.evaluate("Boolean(navigator.serviceWorker.controller)"))
    me.press("Put it on a website")
    snippet = me.page.locator("dialog textarea").input_value()

    class ClubSite(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.send_header("Content-Type", "text/html")
            self.end_headers()
            self.wfile.write(snippet.encode())

    with HTTPServer(("127.0.0.1", 0), ClubSite) as site:
        threading.Thread(target=site.handle_request, daemon=True).start()
        me.page.goto(f"http://127.0.0.1:{site.server_port}/")

    expect(me.page.frame_locator("iframe").locator("tbody .player")).to_have_text([MARKUP, "Bob"])
    assert me.page.locator("body *").count() == 1


def test_58_games_fit_a_home_page_and_30_players_a_phone(visit, ola):
    me = visit("Тарас", **SMALL_PHONE)
    cup = running(cup_of(ola, me, *(f"Player {number}" for number in range(29)), games_per_pair=2).start(), 870)

    me.page.goto("/")
    expect(me.page.locator("summary")).to_have_text([f"Winter cup · {count} more games" for count in (26, 28)])
    expect(me.page.locator(".game-card")).to_have_count(4)
    look_at(me, cup)
    last = me.page.get_by_role("link", name="Player 28 – Player 27").last
    last.scroll_into_view_if_needed()
    me.page.locator(".scrolling").evaluate("(table) => table.scrollIntoView()")

    assert me.page.evaluate("document.documentElement.scrollWidth") == 375
    for part in ("tbody tr:last-child .entrant", "tbody tr:last-child .points", ".against:nth-last-child(4)"):
        expect(me.page.locator(part)).to_be_in_viewport(ratio=0.9)
    me.click(last)
    me.sees("You are watching")
    cup.organiser.post(f"{cup.path}/cancel")


@pytest.mark.parametrize(
    ("screen", "scheme", "locale"),
    [(SMALL_PHONE, "dark", "uk"), (SMALL_PHONE, "light", "pl"), (DESKTOP, "light", "en")],
)
def test_axe_finds_nothing_and_no_word_is_cut(visit, taras, screen, scheme, locale):
    me = visit("Ola", color_scheme=scheme, locale=locale, **screen)
    club = me.api("POST", "/clubs", name="Hetman")["id"]
    waiting = cup_of(me, "Ann", "Bob", club=club, rated=True)
    cup = running(cup_of(me, me, "Ann", "Bob", "Ann", visibility="link", games_per_pair=2).start(), 12)
    ruled = cup.award(1, 2)
    match = running(cup_of(me, "Ann", "Bob", "Cy", format="team_match", teams=["Lwów", "Львів"]).start(), 1)
    scenes = [
        ("/", ".game-card", []),
        (f"/tournaments/new?club={club}", "form", ["summary"]),
        (cup_of(taras, variant="chess960").read()["invite"]["url"], "form", []),
        (f"/t/{waiting.id}", ".qr[src]", [".folded summary", ".entrants button"]),
        (f"/t/{cup.id}", ".score.won", ['[data-key="key"] summary', ".mine summary", ".player"]),
        (f"/t/{match.id}", ".boards", []),
        (f"/t/{cup.id}/embed", ".crosstable", []),
        (f"/g/{ruled['id']}", ".organiser", [".organiser button"]),
    ]
    load_axe(me)

    for path, ready, clicks in scenes:
        me.page.goto(path)
        me.page.locator(ready).first.wait_for()
        for selector in [None, *clicks]:
            if selector:
                me.click(me.page.locator(selector).first)
            passes_inspection(me, (path, selector))
            assert me.page.evaluate(BROKEN_WORDS) == [], (path, selector)


def test_the_organiser_corrects_the_name_and_the_date(visit):
    me = visit("Ola", timezone_id="Asia/Tokyo", **SMALL_PHONE)
    day = (datetime.now(UTC) + timedelta(days=9)).date()
    cup = cup_of(me, name="Wnter cup", starts_at=f"{day}T03:00:00Z")
    look_at(me, cup)

    me.press("Change the name or date")
    expect(me.page.get_by_label("Start by itself on")).to_have_value(f"{day}T12:00")
    me.page.get_by_label("Name of the tournament").fill("Winter cup")
    me.page.get_by_label("Start by itself on").fill(f"{day}T18:00")
    me.press("Save")

    expect(me.page.locator("h1")).to_have_text("Winter cup")
    assert datetime.fromisoformat(cup.read()["starts_at"]) == datetime.fromisoformat(f"{day}T09:00Z")
    me.press("Change the name or date")
    me.page.get_by_label("Start by itself on").fill("")
    me.press("Save")
    me.sees("It starts when the organiser says so")


def test_the_organiser_replaces_the_link_and_is_shown_the_new_one(visit):
    me = visit("Ola")
    cup = cup_of(me)
    look_at(me, cup)

    me.press("Replace the link", "Replace the link")

    expect(me.page.locator("dialog")).to_have_count(0)
    code = cup.read()["invite"]["code"]
    assert code not in cup.invite
    assert me.page.get_by_label("Link to enter").input_value().endswith(f"/ti/{code}")


def test_a_visitor_to_a_public_table_sees_that_a_result_was_ruled(visit):
    cup = running(cup_of(visit("Ola"), "Taras", "Zofia", visibility="link").start(), 1)
    cup.award(1, 0)
    visitor = visit(None)

    look_at(visitor, cup)

    visitor.sees("The organiser set the result")
    visitor.does_not_see("Agreed at the club.")


def test_a_game_that_nobody_claims_is_pointed_out_until_the_organiser_rules(visit):
    me = visit("Ola", **SMALL_PHONE)
    cup = cup_of(me, "Taras", "Zofia", on_timeout="claim", time_control={"kind": "per_move", "seconds": 1}).start()
    me.until(lambda: cup.games("stalled=true"))

    look_at(me, cup)

    expect(me.page.locator(".stalled a")).to_have_text(["Taras – Zofia"])
    cup.award(0, 1)
    me.sees("Winner: Taras")
    me.does_not_see("Games that hold it up")
