"""Analysis for a screen reader, on a small phone, and at its largest."""

import random

import pytest

from rules import referee
from rules.registry import VARIANTS
from rules.values import DrawRules
from tests.browser.analysis import analyse, put
from tests.browser.layout import BROKEN_WORDS, load_axe, passes_inspection
from tests.browser.visitor import DESKTOP, SMALL_PHONE, expect, plan, start

RICH = "{Plans} 1. e4 c5 (1... e5 2. Nf3) 2. Nf3 $1 {" + "ш" * 80 + "} d6 (2... Nc6 3. d4 $14 (3. Bb5 g6)) 3. d4 cxd4"


def random_tree(size):
    """Nodes as the API takes them: lines of up to 20 plies, each from a move of an earlier one."""
    rng, chess = random.Random(19), VARIANTS["chess"]
    nodes, fens, ids = [], {None: referee.opening(chess, None, DrawRules.SIMPLE).fen}, {}
    while len(nodes) < size:
        parent = rng.choice(list(fens))
        for _ in range(20):
            if len(nodes) == size or not (plies := referee.options(chess, fens[parent])):
                break
            ply = rng.choice(plies)
            if (parent, ply.move) not in ids:
                nodes.append({"id": len(nodes) + 1, "parent": parent, "move": ply.move})
                ids[parent, ply.move], fens[len(nodes)] = len(nodes), ply.fen
            parent = ids[parent, ply.move]
    return nodes


@pytest.mark.parametrize(("screen", "scheme", "locale"), [(SMALL_PHONE, "dark", "uk"), (DESKTOP, "light", "pl")])
def test_axe_finds_nothing_and_no_word_is_cut(visit, taras, screen, scheme, locale):
    me = visit("Ola", color_scheme=scheme, locale=locale, **screen)
    game = start(me, taras, "e4", "c5", "Nf3")
    put(me, game, RICH)
    me.api("PUT", f"/games/{game}/conditionals", lines=[["d6", "c3"]])
    load_axe(me)
    me.open(game).page.locator(".summary").wait_for()
    close, paste, copy = ".dialog-head button", ".exchange :nth-child(1)", ".exchange :nth-child(2)"

    for selector in [None, ".summary button", ".fold", ".prompt .primary", close, paste, close, copy]:
        if selector:
            me.click(me.page.locator(selector).first)
        expect(me.page.locator("[aria-busy]")).to_have_count(0)
        me.page.evaluate("scrollTo(0, 0)")
        passes_inspection(me, selector)
        assert set(me.page.evaluate(BROKEN_WORDS)) <= {"ш" * 80}, selector


def test_on_a_small_phone_the_board_stays_in_view_above_the_tree_and_its_tools(visit, taras):
    ola = visit("Ola", **SMALL_PHONE)
    game = start(ola, taras, "e4")
    put(ola, game, RICH)
    plan(analyse(ola, game), "e7 e6")
    expect(ola.page.locator(".steps")).to_be_in_viewport(ratio=0.99)

    ola.press("! good move")

    expect(ola.page.locator(".tree [aria-current]")).to_have_text("1… e6!")
    assert ola.page.evaluate("scrollY") > 0
    expect(ola.page.locator(".board")).to_be_in_viewport(ratio=0.99)


def test_a_large_tree_lists_only_some_of_its_moves_and_each_can_be_reached(ola, taras):
    game, nodes = start(ola, taras), random_tree(3000)
    saved = ola.api("PUT", f"/games/{game}/analysis", nodes=nodes)["nodes"]
    line = [saved[-1]]
    while line[0]["parent"]:
        line.insert(0, next(node for node in saved if node["id"] == line[0]["parent"]))
    analyse(ola, game).sees("Analysis saved")
    assert ola.page.locator(".tree .move").count() <= 500

    for node in line:
        ola.page.keyboard.press("ArrowRight")
        siblings = [each for each in saved if each["parent"] == node["parent"]]
        for _ in range(siblings.index(node)):
            ola.page.keyboard.press("ArrowDown")

    expect(ola.page.locator(".tree [aria-current]")).to_contain_text(line[-1]["notation"])
    ola.press("Copy PGN or FEN")
    expect(ola.page.get_by_label("This position, as FEN")).to_have_value(line[-1]["fen"])
