"""On a small phone, the board and whatever is said about it are in view together."""

import pytest

from tests.browser.layout import BROKEN_WORDS, in_view, with_board
from tests.browser.visitor import SMALL_PHONE, expect, plan, start

SHUFFLE = ("Nf3", "Nf6", "Ng1", "Ng8")


@pytest.fixture(params=[("en-GB", 375, 553), ("uk-UA", 375, 553), ("pl-PL", 390, 664)], ids=str)
def ola(visit, request):
    locale, width, height = request.param
    return visit("Aleksandra", locale=locale, **SMALL_PHONE | {"viewport": {"width": width, "height": height}})


def test_a_refusal_the_move_to_confirm_the_result_and_the_next_step(ola, taras):
    start(ola, taras, variant="shashki")
    ola.open(start(ola, taras, "e4", "e5", "Bc4", "Nc6", "Qh5", "Nf6")).awaits_turn()
    with_board(ola, ".prompt", ".reminder .primary")
    assert ola.page.locator("#nav").bounding_box()["x"] >= ola.page.locator(".reminder").evaluate(
        "each => each.getBoundingClientRect().right"
    )
    board = ola.page.locator(".board").bounding_box()

    ola.tap("c4 c6")
    with_board(ola, ".prompt .refusal")
    ola.tap("h5 f7")
    with_board(ola, "#confirm")
    assert ola.page.locator(".board").bounding_box() == board
    ola.click(ola.page.locator("#confirm"))
    with_board(ola, ".prompt.ended", ".prompt .next", ".prompt .primary")


def test_a_repetition_warning_beside_an_offer_and_a_move_to_confirm(ola, taras):
    game = start(ola, taras, *SHUFFLE)
    ola.open(game).awaits_turn()
    with_board(ola, ".counters")

    taras.api("POST", f"/games/{game}/draw/offer")
    with_board(ola, '[data-key="draw"]')
    ola.tap("e2 e4")
    with_board(ola, "#confirm", ".counters", '[data-key="draw"]')


def test_saving_a_line_and_the_next_game(ola, taras):
    start(ola, taras)
    ola.open(start(ola, taras, "e4"))
    with_board(ola, ".prompt .next")

    ola.click(ola.page.locator(".prompt button"))
    plan(ola, "e7 e5", "g1 f3")
    with_board(ola, ".prompt .primary:not([aria-disabled])")


def test_a_move_made_offline_and_an_opponent_out_of_time(ola, taras):
    ola.open(start(ola, taras, "e4", time_control={"kind": "per_move", "seconds": 1}, on_timeout="claim"))
    with_board(ola, '[data-key="late"]')

    ola.open(start(ola, taras)).awaits_turn()
    ola.page.context.set_offline(True)
    ola.play("e2 e4")
    with_board(ola, ".prompt button:not(#confirm)", ".offline")


def test_every_term_of_an_invitation_and_its_button(visit, ola, taras):
    terms = {"initial_fen": "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1", "allow_vacation": False, "visibility": "link"}
    ola.page.goto(f"/i/{taras.api('POST', '/games', variant='chess', **terms)['invite']['code']}")
    in_view(ola, ".terms", ".picture", "[type=submit]")

    start(ola, taras)
    ola.open(taras.api("POST", "/games", variant="chess", opponent=ola.id, **terms)["id"])
    in_view(ola, ".waiting .terms", ".waiting .primary")


def test_no_page_cuts_a_word_and_a_forms_answer_covers_nothing(ola, taras):
    game = start(ola, taras, "e4")
    ola.api("POST", f"/games/{game}/draw/offer")
    taras.api("POST", f"/games/{game}/draw/decline")
    for path, last in (("/", ".news"), ("/rules/brazilian", ".rules"), ("/import", "form"), ("/settings", ".rows")):
        ola.page.goto(path)
        expect(ola.page.locator(last).first).to_be_visible()
        assert ola.page.evaluate(BROKEN_WORDS) == [], path

    ola.click(ola.page.locator("form [type=submit]").first)
    in_view(ola, "form .said", "form input", "form [type=submit]")
