"""A page that is open, or a list that is stored, meets a server that has gained a variant or an ending."""

import re

from tests.browser.visitor import expect, start


def watch_as(stranger, game):
    stranger.page.route(re.compile(f"/api/v1/games/{game['id']}(\\?.*)?$"), lambda route: route.fulfill(json=game))
    stranger.open(game["id"])


def first_list_lacks(visitor, key):
    """The first list that the page gets is from before the upgrade."""
    older = {"results": [each for each in visitor.api("GET", "/variants")["results"] if each["key"] != key]}
    visitor.page.route("**/api/v1/variants", lambda route: route.fulfill(json=older), times=1)


def test_an_unknown_variant_and_termination_are_shown_as_they_come(ola, taras, visit):
    game, stranger = start(ola, taras, "e4", "e5", visibility="link"), visit()
    ended = taras.api("POST", f"/games/{game}/resign")

    watch_as(stranger, ended | {"variant": "fog", "termination": "king_lost", "you": None})

    stranger.sees("White won")
    stranger.sees("king lost")
    stranger.sees_piece("e4", "white_pawn")


def test_an_unknown_draw_counter_is_shown_with_its_count(ola, taras, visit):
    game, stranger = ola.api("GET", f"/games/{start(ola, taras, 'e4', visibility='link')}"), visit()
    counters = [{"rule": "bare_kings", "count": 7, "limit": 10}]

    watch_as(stranger, game | {"draw": game["draw"] | {"counters": counters}, "you": None})

    stranger.sees("Near a draw. bare kings")
    stranger.sees("7 of 10")


def test_a_game_of_a_variant_that_came_after_the_page_gets_its_own_board(ola, taras):
    first_list_lacks(ola, "international")
    ola.page.goto("/")
    expect(ola.button("Shashki")).to_be_visible()

    start(ola, taras, variant="international")
    ola.click(ola.page.locator(".game-card"))

    expect(ola.page.locator("[data-number]")).to_have_count(50)


def test_an_invitation_names_a_variant_that_the_stored_list_lacks(ola, taras):
    first_list_lacks(ola, "international")

    ola.page.goto(f"/i/{taras.api('POST', '/games', variant='international')['invite']['code']}")

    ola.sees("International draughts")
