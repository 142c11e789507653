"""Keyboards, screen readers, small screens, slow lines and three languages."""

import pytest

from tests.browser.layout import load_axe, passes_inspection
from tests.browser.visitor import DESKTOP, PHONE, expect, start


def focused(player, attribute):
    return player.page.evaluate("(name) => document.activeElement.getAttribute(name)", attribute)


def key_to(player, square, *, facing):
    here = focused(player, "data-square")
    for axis, keys in enumerate((("ArrowLeft", "ArrowRight"), ("ArrowDown", "ArrowUp"))):
        distance = (ord(square[axis]) - ord(here[axis])) * facing
        for _ in range(abs(distance)):
            player.page.keyboard.press(keys[distance > 0])


def play_by_keys(player, squares, *, facing):
    player.awaits_turn()
    for square in squares.split():
        key_to(player, square, facing=facing)
        player.page.keyboard.press("Enter")
    expect(player.button("Confirm")).to_be_focused()
    player.page.keyboard.press("Enter")


def test_a_whole_game_is_played_by_keyboard_and_announced(ola, taras):
    game = start(ola, taras)
    for player in (ola, taras):
        player.open(game).sees("Only this browser knows")
        for _ in range(6):
            player.page.keyboard.press("Tab")
    assert focused(ola, "aria-label") == "e2, white pawn"

    play_by_keys(ola, "f2 f3", facing=1)
    ola.hears("Can go to")
    taras.hears("Ola: white pawn from f2 to f3")
    play_by_keys(taras, "e7 e5", facing=-1)
    play_by_keys(ola, "g2 g4", facing=1)
    play_by_keys(taras, "d8 h4", facing=-1)

    ola.hears("Тарас: black queen from d8 to h4")
    ola.hears("You lost. Checkmate")


@pytest.mark.parametrize(("screen", "scheme", "locale"), [(PHONE, "dark", "uk"), (DESKTOP, "light", "en")])
def test_axe_finds_nothing_and_no_page_is_wider_than_the_screen(visit, screen, scheme, locale):
    me = visit("Ola", color_scheme=scheme, locale=locale, **screen)
    friend = visit("Ж" * 60)
    running = start(me, friend, "Nf3", "Nf6", "Ng1", "Ng8")
    friend.api("POST", f"/games/{running}/draw/offer")
    friend.api("POST", f"/games/{running}/messages", text="ш" * 300)
    planned = start(me, friend, "c3-d4", variant="shashki")
    me.api("PUT", f"/games/{planned}/conditionals", lines=[["f6-e5", "d4:f6"]])
    ended = start(me, friend, "f3", "e5", "g4", "Qh4")
    waiting = me.api("POST", "/games", variant="chess960")["id"]
    invitation = friend.api("POST", "/games", variant="antichess")["invite"]["code"]
    scenes = [
        ("/", ".game-card", [".variants button", "summary"]),
        (f"/g/{running}", ".movable", ['[data-square="e2"]', '[data-square="e4"]', "#tab-chat", "#tab-more"]),
        (f"/g/{planned}", ".lines", [".line"]),
        (f"/g/{ended}", ".game:has(.score a) .evidence", ["#tab-note"]),
        (f"/g/{waiting}", ".qr[src]", ["#seat .primary"]),
        (f"/i/{invitation}", ".terms", []),
        ("/settings", ".rows", []),
        ("/rules/shashki", "h1", []),
        ("/import", "form", []),
        ("/signin", "form", []),
    ]
    load_axe(me)

    for path, ready, clicks in scenes:
        me.page.goto(path)
        me.page.locator(ready).first.wait_for()
        for selector in [None, *clicks]:
            if selector:
                me.click(me.page.locator(selector).first)
            passes_inspection(me, (path, selector))


@pytest.mark.parametrize("where", ["home", "invitation", "game"])
def test_a_first_view_is_under_150_kb_and_all_from_this_server(visit, ola, taras, where):
    path, ready = {
        "home": ("/", ".variants"),
        "invitation": (f"/i/{ola.api('POST', '/games', variant='chess')['invite']['code']}", ".terms"),
        "game": (f"/g/{start(ola, taras, 'e4', visibility='link')}", ".moves"),
    }[where]
    stranger = visit(locale="uk")
    stranger.page.goto(path, wait_until="networkidle")
    stranger.page.locator(ready).wait_for()

    loaded = stranger.page.evaluate(
        "performance.getEntries().filter((each) => each.transferSize).map((e) => e.toJSON())"
    )

    assert 20_000 < sum(each["transferSize"] for each in loaded) < 150_000
    assert all(each["name"].startswith(stranger.url) for each in loaded)


@pytest.mark.parametrize(
    ("locale", "moves", "clocks"),
    [
        ("pl-PL", ["e4", "e5", "Sf3", "Ke7", "Gc4", "He8", "Wg1"], ["4 dni 23 godziny", "5 dni"]),
        ("uk-UA", ["e4", "e5", "Кf3", "Крe7", "Сc4", "Фe8", "Тg1"], ["4 дні 23 години", "5 днів"]),
    ],
)
def test_each_language_has_its_piece_letters_and_plurals(visit, taras, locale, moves, clocks):
    me = visit("Ola", locale=locale)
    control = {"kind": "per_move", "seconds": 5 * 24 * 3600}
    me.open(start(me, taras, "e4", "e5", "Nf3", "Ke7", "Bc4", "Qe8", "Rg1", time_control=control))

    expect(me.page.locator(".moves button")).to_have_text(moves)
    expect(me.page.locator(".clock")).to_have_text(clocks)


def test_the_language_is_chosen_for_the_page_and_for_notifications(ola):
    ola.page.goto("/settings")
    ola.press("Polski")

    ola.sees("Ustawienia")
    expect(ola.page.locator("html")).to_have_attribute("lang", "pl")
    assert ola.api("GET", "/me")["language"] == "pl"
