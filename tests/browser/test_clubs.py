"""A club, as its organiser and its members use it."""

import re

import pytest

from tests.browser.admin import admin_session, rule
from tests.browser.layout import BROKEN_WORDS, load_axe, passes_inspection
from tests.browser.visitor import DESKTOP, SMALL_PHONE, expect


def make_club(organiser, *members, name="Caissa"):
    club = organiser.api("POST", "/clubs", name=name)
    for member in members:
        member.api("POST", f"/club-invites/{club['invite']['code']}/accept")
    return club


def open_club(member, club):
    member.page.goto(f"/clubs/{club['id']}")
    member.page.locator(".club .rows").first.wait_for()


def win(club, winner, loser):
    game = winner.api("POST", "/games", variant="chess", club=club["id"], opponent=loser.id, rated=True)
    loser.api("POST", f"/games/{game['id']}/accept")
    loser.api("POST", f"/games/{game['id']}/resign")


def test_a_newcomer_makes_a_club_and_another_joins_by_its_link(visit):
    ola, taras = visit(**SMALL_PHONE), visit(**SMALL_PHONE)
    ola.page.goto("/clubs")
    ola.page.get_by_label("The club’s name").fill("<b>Каїса</b>")
    ola.page.get_by_label("Your name").fill("Ola")
    ola.page.reload()
    ola.press("Make the club")
    expect(ola.page.get_by_role("heading", name="<b>Каїса</b>")).to_be_visible()
    ola.page.locator(".qr[src]").wait_for()
    ola.press("Rename")
    ola.page.get_by_label("The club’s name").fill("Kaisa")
    ola.press("Save")
    ola.sees("Kaisa")
    expect(ola.page.locator(".qr[src]")).to_be_visible()
    link = ola.page.get_by_label("The club’s link").input_value()

    taras.page.goto(link)
    taras.page.get_by_label("Your name").fill("Тарас")
    taras.press("Join the club")

    for member in (ola, taras):
        member.sees("2 members")
    expect(ola.button("Challenge Тарас")).to_be_visible()
    expect(taras.button("Invite players")).to_have_count(0)
    taras.page.goto(link)
    expect(taras.page).to_have_url(ola.page.url)


def test_a_lost_answer_and_a_second_press_make_one_club(ola):
    ola.page.goto("/clubs")
    mend = ola.lose_answers("**/api/v1/clubs", "POST")
    ola.page.get_by_label("The club’s name").fill("Caissa")
    ola.press("Make the club")
    expect(ola.page.locator(".refusal")).to_be_visible()

    mend()
    ola.press("Make the club")

    expect(ola.page.get_by_role("heading", name="Caissa")).to_be_visible()
    assert [club["role"] for club in ola.api("GET", "/clubs")["results"]].count("organiser") == 1


def test_an_open_challenge_is_seen_with_its_terms_taken_by_one_and_rated(visit, ola, taras):
    zofia = visit("Zofia")
    club = make_club(ola, taras, zofia)
    for member in (ola, taras, zofia):
        open_club(member, club)
    ola.press("Post a challenge", "Post a challenge")
    ola.sees("Waiting for a member of the club")
    for member in (taras, zofia):
        member.press("Play")
        member.sees("Rated, in the club “Caissa”")
        member.sees("No takebacks")

    taras.press("Accept")
    ola.sees("Chess · rated")
    zofia.press("Accept")
    zofia.sees("Someone else has already accepted")
    zofia.press("Close")
    taras.api("POST", f"/games/{ola.page.url.rpartition('/')[2]}/resign")

    expect(zofia.page.locator(".ratings tbody tr")).to_have_text(["1Ola1662?1", "2Тарас1338?1"])
    ola.press("Rematch")
    ola.sees("Rated, in the club “Caissa”")


def test_a_members_graph_and_games(ola, taras):
    club = make_club(ola, taras)
    for winner, loser in ((ola, taras), (taras, ola), (ola, taras)):
        win(club, winner, loser)
    open_club(taras, club)
    expect(taras.page.locator(".ratings .mine td").last).to_have_text("3")

    taras.click(taras.page.locator(".ratings").get_by_role("button", name="Ola"))

    expect(taras.page.get_by_role("img", name=re.compile("after each game, from 1662 to"))).to_be_visible()
    expect(taras.page.locator(".graph circle")).to_have_count(3)
    taras.page.get_by_text("Latest games").click()
    taras.page.get_by_role("link", name="Lost to Тарас").click()
    expect(taras.page.get_by_role("grid")).to_be_visible()


def test_namesakes_have_their_numbers_in_the_club_in_games_and_at_home(visit, ola, taras):
    double = visit("Ola")
    open_club(taras, make_club(ola, taras, double))
    expect(taras.button("Challenge Ola #1")).to_be_visible()

    taras.press("Challenge Ola #3", "Send the challenge")

    taras.sees("Ola #3 has not answered yet")
    assert [game["challenged"]["id"] for game in double.api("GET", "/games")["results"]] == [double.id]
    taras.page.goto("/")
    expect(taras.page.locator(".game-card .name")).to_have_text("Ola #3")


def test_an_organiser_renames_names_another_removes_and_replaces_the_link(visit, ola, taras):
    zofia = visit("Zofia")
    club = make_club(ola, taras, zofia)
    old_link = f"/c/{club['invite']['code']}"
    for member in (ola, taras, zofia):
        open_club(member, club)

    ola.press("Rename")
    ola.page.get_by_label("The club’s name").fill("Kaisa")
    ola.press("Save")
    taras.sees("Kaisa")
    ola.press("Тарас", "Make an organiser", "Make an organiser")
    taras.sees("You are now an organiser of the club “Kaisa”.")
    taras.press("Zofia", "Remove from the club", "Remove from the club")
    zofia.sees("An organiser removed you from the club “Kaisa”.")
    zofia.page.goto(old_link)
    zofia.press("Join the club")
    zofia.sees("Only an organiser can let you join again.")
    ola.press("Removed members", "Allow back")
    ola.sees("There is nobody.")
    ola.press("Close", "Replace the link", "Replace the link")
    new_link = ola.page.get_by_label("The club’s link").input_value()

    zofia.page.goto(old_link)
    zofia.sees("This link leads to no club")
    zofia.page.goto(new_link)
    zofia.press("Join the club")
    zofia.sees("3 members")


def test_leaving_asks_first_and_reaches_my_other_device(visit, ola, taras):
    club, phone = make_club(ola, taras), visit(ola)
    for device in (ola, phone):
        open_club(device, club)

    ola.press("Leave the club")
    ola.sees("a member of long standing takes over")
    ola.press("Leave the club")

    for device in (ola, phone):
        device.sees("A new club")
        device.does_not_see("My clubs")
    assert taras.api("GET", f"/clubs/{club['id']}")["role"] == "organiser"


def test_a_long_list_of_members_grows_and_is_searched_and_a_change_keeps_what_is_typed(visit, ola):
    club = make_club(ola, *(visit(f"Member {name}{name}") for name in "ABCDEFGHJKMNPQRSTUVW"))
    open_club(ola, club)
    members = ola.page.locator("section", has=ola.page.get_by_role("heading", name="Members")).get_by_role("listitem")
    expect(members).to_have_count(15)
    ola.press("Show more")
    expect(members).to_have_count(21)

    ola.page.get_by_label("Find by name").fill("ww")
    expect(members).to_have_count(1)
    visit("Wwanda").api("POST", f"/club-invites/{club['invite']['code']}/accept")

    expect(members).to_have_count(2)
    expect(ola.page.get_by_label("Find by name")).to_be_focused()


def test_a_clubs_tournaments_are_listed_and_an_organiser_is_led_to_a_new_one(ola, taras):
    club = make_club(ola, taras)
    open_club(taras, club)
    open_club(ola, club)

    made = ola.api("POST", "/tournaments", name="Winter Cup", variant="chess", club=club["id"])

    expect(taras.page.get_by_role("link", name="Winter Cup")).to_have_attribute("href", f"/t/{made['id']}")
    new = ola.page.get_by_role("link", name="New tournament")
    expect(new).to_have_attribute("href", f"/tournaments/new?club={club['id']}")


def test_a_style_sheet_that_did_not_come_is_asked_for_again(ola):
    ola.page.route("**/clubs.css", lambda route: route.abort(), times=1)
    ola.page.goto("/clubs")
    ola.sees("A new club")
    ola.click(ola.page.get_by_role("link", name="My games"))

    ola.click(ola.page.get_by_role("link", name="Clubs", exact=True))

    expect(ola.page.locator(".apart").first).to_have_css("justify-content", "space-between")


def test_the_host_lists_a_club_and_a_stranger_finds_and_joins_it(chromium, client_server, visit, ola, taras):
    club = make_club(ola, name="The lobby")
    host, stranger = visit(storage_state=admin_session(chromium, client_server, "keeper")), visit()
    host.page.goto(f"/admin/games/club/{club['id']}/")
    rule(host, "List for everyone…", "A place for strangers.")

    # An organiser's link to a new tournament must not put the club among a passer-by's own.
    taras.page.goto(f"/tournaments/new?club={club['id']}")
    expect(taras.button("Create the tournament")).to_be_visible()
    taras.click(taras.page.get_by_role("link", name="My games"))
    taras.sees("Tournaments and clubs")
    taras.does_not_see("The lobby")

    stranger.page.goto("/clubs")
    stranger.page.get_by_role("link", name="The lobby").click()
    stranger.press("Join the club")

    expect(stranger.button("Challenge Ola")).to_be_visible()


@pytest.mark.parametrize(
    ("screen", "scheme", "locale"),
    [(SMALL_PHONE, "dark", "uk"), (SMALL_PHONE, "light", "pl"), (DESKTOP, "light", "en")],
    ids=["uk", "pl", "en"],
)
def test_every_view_passes_axe_fits_the_screen_and_cuts_no_word(visit, taras, screen, scheme, locale):
    me = visit("Aleksandra", color_scheme=scheme, locale=locale, **screen)
    club = make_club(me, taras, visit("Ж " * 30), name="Klub korespondencyjny " * 3)
    for _ in range(2):
        win(club, me, taras)
    taras.api("POST", "/games", variant="shashki", club=club["id"], rated=True)
    alone, others = make_club(me), make_club(taras)
    page = f"/clubs/{club['id']}"
    scenes = [
        ("/clubs", None, ".rows"),
        (f"/c/{others['invite']['code']}", None, ".terms"),
        (f"/clubs/{alone['id']}", None, ".qr[src]"),
        (page, None, ".ratings"),
        (page, ".ratings tr:last-child .named", ".graph"),
        (page, ".club .apart .primary", "dialog form"),
        (page, ".club li:has(strong) .button", "dialog .terms"),
    ]
    load_axe(me)

    for path, control, ready in scenes:
        me.page.goto(path)
        if control:
            me.page.locator(control).last.click()
        me.page.locator(ready).first.wait_for()
        passes_inspection(me, ready)
        assert me.page.evaluate(BROKEN_WORDS) == [], ready
