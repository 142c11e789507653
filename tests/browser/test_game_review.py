"""A player's review of a game that is over."""

import pytest

from tests.browser.admin import admin_session, review, rule
from tests.browser.layout import load_axe, passes_inspection, with_board
from tests.browser.visitor import DESKTOP, SMALL_PHONE, expect, start

REVIEW = "**/api/v1/games/*/review"
FOOLS_MATE = ("f3", "e5", "g4", "Qh4")
SCHOLARS_MATE = ("e4", "e5", "Qh5", "Nc6", "Bc4", "Nf6", "Qxf7")
NOTHING_YET = {"progress": 0, "engine": None, "built_in": False, "cut_short": False, "start_chance": None, "plies": []}


@pytest.fixture
def ola(visit, no_engines):
    return visit("Ola", server=no_engines)


@pytest.fixture
def taras(visit, no_engines):
    return visit("Тарас", server=no_engines)


def judged(ply, white_chance, judgement=None, best=None, squares=""):
    steps = [{"from": squares[:2], "to": squares[2:], "captures": None, "becomes": None}] if best else None
    return {
        "ply": ply,
        "white_chance": white_chance,
        "judgement": judgement,
        "best": squares or None,
        "best_notation": best,
        "best_steps": steps,
    }


# Of the scholar's mate. What a real engine makes of the lesser moves depends on the time that it has.
WRITTEN_REVIEW = {
    "status": "done",
    "progress": 1,
    "engine": "Stockfish 15",
    "built_in": False,
    "cut_short": False,
    "start_chance": 0.5,
    "plies": [
        judged(1, 0.5),
        judged(2, 0.56, "inaccuracy", "c5", "c7c5"),
        judged(3, 0.45, "mistake", "Nf3", "g1f3"),
        judged(4, 0.45),
        judged(5, 0.45),
        judged(6, 1, "blunder", "Qe7", "d8e7"),
        judged(7, 1),
    ],
}


def with_review(player, answer=WRITTEN_REVIEW):
    player.page.route(REVIEW, lambda route: route.fulfill(json=answer))
    return player


def says(player, text):
    expect(player.page.locator(".prompt")).to_contain_text(text)


def test_one_review_serves_a_reload_a_second_device_and_the_opponent_until_the_game_is_reopened(
    visit, chromium, no_engines, ola, taras
):
    game = start(ola, taras, "f3", "e5", "g4")
    taras.api("POST", f"/games/{game}/resign")
    ola.open(game).press("Review")
    blunder = "g4 Blunder"
    expect(ola.button(blunder)).to_be_visible()

    for player in (ola, visit(ola, server=no_engines), taras):
        player.open(game).press(blunder)
        says(player, "White’s chances fell" if player is taras else "your chances fell")

    arbiter = visit(server=no_engines, storage_state=admin_session(chromium, no_engines, "reopener"))
    review(arbiter, game)
    rule(arbiter, "Reopen…", "A slip of the finger.")
    taras.sees("Your move")
    expect(taras.page.locator(".review-figure, .review-list, .glyph, .arrows")).to_have_count(0)
    taras.play("d8 h4")
    expect(taras.button("Review")).to_be_visible()
    expect(taras.page.locator(".review-figure")).to_have_count(0)


def test_the_arrow_passes_through_every_landing_of_a_capture(ola, taras):
    # On a5 the man is shut in by the one on c7, and lost.
    game = start(ola, taras, "c3:a5", variant="shashki", initial_fen="W:Wc3:Bb4,d4,f6,c7")
    ola.api("POST", f"/games/{game}/resign")
    ola.open(game).press("Review", "My mistakes (1)")

    says(ola, "c3:e5:g7 was better")
    # In squares from the top left corner: the centres of c3 and e5, and then of g7.
    assert ola.page.locator(".better polyline").get_attribute("points").startswith("2.5,5.5 4.5,3.5 ")
    assert ola.page.locator(".better polygon").get_attribute("points").startswith("6.5,1.5 ")
    expect(ola.page.locator(".better path")).to_have_count(2)


def test_an_imported_game_is_reviewed_for_both_sides(ola):
    ola.page.goto("/import")
    ola.page.get_by_label("Or paste the moves").fill("1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 *")
    ola.press("Import")
    ola.page.get_by_role("link", name="Game 1").click()

    ola.press("Review", "Nf6 Blunder")

    says(ola, "Black’s chances fell")


def test_i_step_through_my_own_mistakes_and_each_is_shown_before_it_was_played(ola, taras):
    with_review(taras).open(start(ola, taras, *SCHOLARS_MATE)).sees("Reviewed by Stockfish 15.")
    expect(taras.page.locator(".moves button")).to_have_text(["e4", "e5 ?!", "Qh5 ?", "Nc6", "Bc4", "Nf6 ??", "Qxf7#"])

    taras.press("My mistakes (2)")
    says(taras, "c5 was better: your chances fell from 50% to 44%.")
    taras.press("Next mistake")
    says(taras, "Qe7 was better: your chances fell from 55% to 0%.")
    taras.sees_piece("g8", "black_knight")
    expect(taras.page.locator(".moves [aria-current]")).to_have_text("Nf6 ??")

    taras.press("Next move")
    taras.sees_piece("f6", "black_knight")
    expect(taras.page.locator(".arrows")).to_have_count(0)
    taras.press("Better move")
    expect(taras.page.locator(".arrows")).to_be_visible()
    taras.press("Previous mistake")
    says(taras, "1… e5?! Inaccuracy")
    taras.press("Next mistake", "Back to the result")
    says(taras, "You lost")


def test_the_graph_answers_to_clicks_dragging_and_keys_and_is_told_in_words(ola, taras):
    with_review(ola).open(start(ola, taras, *SCHOLARS_MATE))
    graph = ola.page.get_by_role("slider", name="Chances, move by move")
    box = graph.bounding_box()

    graph.click(position={"x": box["width"] * 3 / 7, "y": 10})
    says(ola, "2. Qh5? Mistake")
    ola.page.keyboard.press("ArrowRight")
    expect(graph).to_have_attribute("aria-valuetext", "2… Nc6. Your chances: 45%")
    ola.page.keyboard.press("Home")
    ola.sees_piece("e2", "white_pawn")
    ola.page.mouse.down()
    ola.page.mouse.move(box["x"] + box["width"] * 5 / 7, box["y"] + 10)
    says(ola, "3. Bc4")
    ola.page.mouse.up()

    ola.page.get_by_text("Both sides’ mistakes (3)").click()
    ola.press("3… Nf6?? Blunder Qe7 was better: Black’s chances fell from 55% to 0%.")
    says(ola, "3… Nf6?? Blunder")


def test_the_wait_a_failure_and_a_review_cut_short_are_each_told(ola, taras):
    answer = NOTHING_YET | {"status": "queued"}
    with_review(ola, answer).open(start(ola, taras, *SCHOLARS_MATE)).sees("The review is waiting for its turn")

    answer.update(status="running", progress=0.4)
    ola.sees("Reviewing the game")
    expect(ola.page.get_by_role("progressbar")).to_have_attribute("value", "0.4")
    answer.update(status="failed")
    ola.sees("The review failed")

    answer.update(WRITTEN_REVIEW, plies=WRITTEN_REVIEW["plies"][:2], cut_short=True)
    ola.press("Review")
    ola.hears("The review is ready.")
    ola.sees("The review goes only as far as 1… e5.")
    ola.does_not_see("No mistakes")
    ola.press("Bc4")
    says(ola, "The review does not cover this position.")
    answer.update(WRITTEN_REVIEW)
    ola.press("Try again")
    says(ola, "Your chances: 45%")


def test_a_hidden_tab_does_not_ask_how_the_review_is_going(ola, taras):
    game, asked = start(ola, taras, *FOOLS_MATE), []
    ola.page.clock.install()
    ola.page.add_init_script('Object.defineProperty(document, "hidden", {get: () => !window.isShown})')
    ola.page.on("request", lambda request: request.url.endswith("/review") and asked.append(request))
    with_review(ola, NOTHING_YET | {"status": "running"}).open(game).sees("Reviewing the game")

    ola.page.clock.run_for(10_000)
    assert len(asked) == 1
    ola.page.evaluate("window.isShown = true")
    ola.until(lambda: len(asked) > 1)


def test_a_review_whose_answer_was_lost_comes_all_the_same(ola, taras):
    ola.open(start(ola, taras, *FOOLS_MATE)).lose_answers(REVIEW, "POST")

    ola.press("Review")

    expect(ola.button("g4 Blunder")).to_be_visible()


def test_what_shows_a_review_is_fetched_only_once_there_is_one(ola, taras):
    fetched = []
    ola.page.on("request", lambda request: fetched.append(request.url))
    ola.open(start(ola, taras, *FOOLS_MATE))
    expect(ola.button("Review")).to_be_visible()
    assert not [url for url in fetched if url.endswith(("review.css", "review/view.js"))]

    ola.press("Review")
    expect(ola.page.get_by_role("slider")).to_be_visible()
    assert len([url for url in fetched if url.endswith(("review.css", "review/view.js"))]) == 2


@pytest.mark.parametrize(("locale", "better"), [("en-GB", "Qe7"), ("pl-PL", "He7"), ("uk-UA", "Фe7")])
def test_on_a_small_phone_the_board_the_lesson_and_the_graph_are_in_view_and_keep_still(
    visit, no_engines, ola, locale, better
):
    me = visit("Тарас", server=no_engines, locale=locale, **SMALL_PHONE)
    with_review(me).open(start(ola, me, *SCHOLARS_MATE))
    with_board(me, ".review-figure", ".prompt.ended", ".prompt .study")
    graph = me.page.get_by_role("slider")
    box = graph.bounding_box()

    graph.tap(position={"x": box["width"] * 6 / 7 + 8, "y": 10})

    says(me, better)
    with_board(me, ".review-figure", ".prompt", ".prompt .study")
    assert graph.bounding_box() == box


@pytest.mark.parametrize(("screen", "scheme"), [(SMALL_PHONE, "dark"), (DESKTOP, "light")])
def test_axe_finds_nothing_in_a_review(visit, no_engines, ola, screen, scheme):
    me = visit("Тарас", server=no_engines, color_scheme=scheme, **screen)
    load_axe(me)
    with_review(me).open(start(ola, me, *SCHOLARS_MATE)).press("My mistakes (2)")
    me.page.get_by_text("Both sides’ mistakes (3)").click()

    passes_inspection(me, "review")
