"""Checks of how a page looks: to axe, on a narrow screen, and beside other pages' style sheets."""

from games.web import client
from games.web.pages import STYLES
from tests.browser.visitor import expect
from tests.databases import ROOT
from tests.programs import leave_out

AXE = ROOT / ".ci" / "web" / "node_modules" / "axe-core" / "axe.min.js"
FINDINGS = """async () => (await axe.run({resultTypes: ["violations"]})).violations
    .flatMap(({id, nodes}) => nodes.map(({html}) => `${id}: ${html}`))"""
# Words that are broken over two lines, or cut off by their box, though they are not longer than any line.
BROKEN_WORDS = """() => {
    const broken = [], walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    for (let node; (node = walker.nextNode()); ) {
        if (node.parentElement.closest(".unseen, .lead h1, option, textarea, noscript, .scrolling thead")) continue;
        for (const {0: word, index} of node.data.matchAll(/\\p{L}{2,}/gu)) {
            const range = new Range();
            range.setStart(node, index);
            range.setEnd(node, index + word.length);
            const boxes = [...range.getClientRects()].filter(({width}) => width);
            if (boxes.some(({top, right}) => top !== boxes[0].top || right > innerWidth)) broken.push(word);
        }
    }
    return broken;
}"""
# The sheets that a page fetches for itself stay loaded when the player goes on to another page.
LATER_SHEETS = {
    path.name: path.read_text("utf-8") for path in (client.ROOT / "styles").glob("*.css") if path.stem not in STYLES
}
RESIZED_BY_OTHER_SHEETS = """(sheets) => {
    const foreign = Object.keys(sheets).filter((name) => !document.querySelector(`link[href$="/${name}"]`));
    const parts = [...document.body.querySelectorAll("*")];
    const sizes = () => parts.map((part) => `${part.offsetWidth} ${part.offsetHeight}`);
    const before = sizes();
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(foreign.map((name) => sheets[name]).join(""));
    document.adoptedStyleSheets = [sheet];
    const after = sizes();
    document.adoptedStyleSheets = [];
    return parts.filter((_, index) => before[index] !== after[index]).map((part) => part.className || part.tagName);
}"""


def load_axe(visitor):
    if not AXE.exists():
        leave_out("axe-core is not installed: run .ci/web/check, which needs Node.js")
    visitor.page.add_init_script(path=AXE)


def passes_inspection(visitor, scene):
    """Axe finds nothing, nothing is wider than the screen, and no other page's style sheet changes it."""
    page = visitor.page
    expect(page.locator("[aria-busy]")).to_have_count(0)
    assert page.evaluate(FINDINGS) == [], scene
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"], scene
    assert page.evaluate(RESIZED_BY_OTHER_SHEETS, LATER_SHEETS) == [], scene


def in_view(player, *selectors):
    """Whole, uncovered, and with the page unscrolled."""
    for selector in selectors:
        part = player.page.locator(selector).first
        expect(part).to_be_in_viewport(ratio=0.99)
        assert part.evaluate("""(part) => {
            const {x, y, width, height} = part.getBoundingClientRect();
            return part.contains(document.elementFromPoint(x + width / 2, y + height / 2));
        }"""), selector
    assert player.page.evaluate("scrollY") == 0
    assert player.page.evaluate(BROKEN_WORDS) == []


def with_board(player, *selectors):
    in_view(player, *selectors, ".board")
    assert player.page.locator(".board").bounding_box()["width"] >= 230
