"""Retakes the manual's pictures, on a server of its own: `python -m tests.browser.screenshots [NAME...]`.

The pages use the machine's fonts; the pictures in docs/images have Roboto. They are made smaller with pngquant.
"""

import base64
import itertools
import subprocess
import sys
from contextlib import ExitStack, closing

import psycopg

from tests.api import Board, Caller
from tests.browser import analysis
from tests.browser.admin import admin_session, review
from tests.browser.chromium import launch
from tests.browser.tournaments import cup_of, running
from tests.browser.visitor import PHONE, Visitor, expect, start
from tests.databases import ROOT
from tests.programs import require
from tests.servers import Server, wait_until

SHARPNESS = 1.5
WIDE = {"viewport": {"width": 1060, "height": 740}}
LARGE = {"viewport": {"width": 1240, "height": 880}}
MEMBERS = ("Zofia", "Taras", "Marek", "Oksana", "Piotr")

ITALIAN = "e4 e5 Nf3 Nc6 Bc4 Bc5 c3 Nf6 d3 d6 O-O a6 a4 Ba7 Re1 O-O h3"
TWO_KNIGHTS = "e4 e5 Nf3 Nc6 Bc4 Nf6 Ng5 d5 exd5 Nxd5 Nxf7 Kxf7 Qf3 Ke6 Nc3 Ne7 d4 c6 Bg5 h6 Bxe7 Bxe7 O-O-O Rf8"
REPETITION = "Qe4 Qd6 Qg4 Kf7 Qe4 Ke6 Qg4 Kf7 Qe4 Ke6"
OPERA = (
    "e4 e5 Nf3 d6 d4 Bg4 dxe5 Bxf3 Qxf3 dxe5 Bc4 Nf6 Qb3 Qe7 Nc3 c6 Bg5 b5 Nxb5 cxb5 Bxb5 Nbd7 O-O-O Rd8 "
    "Rxd7 Rxd7 Rd1 Qe6 Bxd7 Nxd7 Qb8 Nxb8 Rd8"
)
SHASHKI = "c3-d4 f6-g5 g3-f4 g7-f6 h2-g3 b6-c5 d4:b6 a7:c5 b2-c3 h8-g7 c3-b4 f6-e5"
PLANS = """1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. c3 Nf6 5. d3 d6 6. O-O a6 7. a4 Ba7 8. Re1 O-O 9. h3 h6
    {What he played last spring.} (9... Be6 10. Bxe6 fxe6 11. Be3 $14) (9... Ne7 10. d4! Ng6 11. Nbd2)
    10. Nbd2 Re8 11. b4!? {Space first, then Qc2.}"""

# The heartbeat moves with the time, or the clocks would be given the difference back as an outage.
SET_TIME = """
    LOCK games_heartbeat;
    CREATE OR REPLACE FUNCTION kingpost_now() RETURNS timestamptz LANGUAGE sql
        AS $$SELECT clock_timestamp() - interval '{} minutes'$$;
    UPDATE games_heartbeat SET beat_at = kingpost_now();
"""


class Studio:
    def __init__(self, chromium, server, stack):
        self.chromium, self.server, self._stack = chromium, server, stack

    def visitor(self, name=None, **options):
        url = self.server.url
        visitor = Visitor(self.chromium, url, url, name, device_scale_factor=SHARPNESS, **(WIDE | options))
        if name:
            visitor.api("POST", "/me/recovery-code")  # Or every page would ask for it.
        return self._stack.enter_context(closing(visitor))

    def go_back(self, minutes):
        with psycopg.connect(self.server.database_url) as connection:
            connection.execute(SET_TIME.format(minutes))

    def side_by_side(self, *visitors):
        pictures = [base64.b64encode(photograph(visitor.page)).decode() for visitor in visitors]
        images = "".join(f'<img src="data:image/png;base64,{picture}">' for picture in pictures)
        with self.chromium.new_page() as page:
            page.set_content(f'<div style="display: flex; gap: 3px; width: max-content; background: #999">{images}')
            return page.locator("div").screenshot()


def photograph(page):
    page.mouse.move(0, 0)
    page.evaluate("document.activeElement?.blur()")
    wait_until(lambda: page.evaluate("[...document.images].every((image) => image.complete)"))
    page.wait_for_timeout(1000)  # Nothing says when the pieces, which are backgrounds, have been drawn.
    return page.screenshot()


def play(studio):
    ola, taras = studio.visitor("Ola"), studio.visitor("Taras")
    game = start(ola, taras, *ITALIAN.split())
    ola.api("PUT", f"/games/{game}/conditionals", lines=[["h6", "Nbd2"], ["Be6", "Bxe6", "fxe6", "Be3"]])
    ola.open(game).press("No notifications, thanks")
    ola.sees("2 lines are saved")

    zofia = studio.visitor("Zofia", color_scheme="dark", **PHONE)
    zofia.open(start(zofia, taras, *SHASHKI.split(), variant="shashki")).awaits_turn()
    zofia.tap("b4 a5")
    zofia.sees("Play b4-a5?")
    return studio.side_by_side(ola, zofia)


def plans(studio):
    ola = studio.visitor("Ola", **LARGE)
    game = start(ola, studio.visitor("Taras"), *ITALIAN.split())
    analysis.put(ola, game, PLANS)
    ola.api("PUT", f"/games/{game}/conditionals", lines=[["h6", "Nbd2"]])
    analysis.analyse(ola, game)
    ola.click(ola.page.locator(".tree .move", has_text="Be3"))
    return photograph(ola.page)


def lesson(studio):
    taras = studio.visitor("Taras", **LARGE)
    taras.open(start(studio.visitor("Ola"), taras, *OPERA.split())).press("Review")
    marked = taras.page.get_by_role("button", name="b5 ").filter(has=taras.page.locator(".glyph")).first
    marked.wait_for(timeout=200_000)
    taras.click(marked)
    taras.sees("was better")
    return photograph(taras.page)


def tournament(studio):
    """The club's table on a desktop, and its page on a phone."""
    ola = studio.visitor("Ola", viewport={"width": 640, "height": 740})
    club = ola.api("POST", "/clubs", name="Riverside Chess Club")
    cup = running(cup_of(ola, ola, *MEMBERS, club=club["id"], rated=True).start(), 15)
    for winner, loser in (1, 0), (1, 3), (1, 5), (0, 2), (0, 4), (2, 3), (2, 5), (4, 5):
        cup.beat(winner, loser)
    for pair in (1, 2), (0, 3), (3, 4):
        cup.draw(cup.game_of(*pair))
    wait_until(lambda: sum(points for _, points in cup.table("points")) == 11)
    ratings = f"/clubs/{club['id']}/ratings?variant=chess"
    wait_until(lambda: sum(row["games"] for row in ola.api("GET", ratings)["results"]) == 22)
    cup.players[4].post("games", {"variant": "shashki", "club": club["id"], "rated": True})
    ola.page.goto(f"/t/{cup.id}")
    ola.sees("Oksana")

    phone = studio.visitor(ola, **PHONE)
    phone.page.goto(f"/clubs/{club['id']}")
    phone.sees("provisional")
    return studio.side_by_side(ola, phone)


def arbiting(studio):
    moves = f"{TWO_KNIGHTS} {REPETITION}".split()
    thinking = list(itertools.islice(itertools.cycle((25, 310, 48, 1260, 7, 130, 545)), len(moves)))
    studio.go_back(sum(thinking))
    board = Board(players=[Caller(studio.server.url).guest(name) for name in ("Ola", "Taras")])
    for played, move in enumerate(moves, 1):
        studio.go_back(sum(thinking[played:]))
        board.play(move)
    board.white.post(f"{board.path}/reports", {"reason": "wrong_result", "text": "The server drew my won game!"})

    session = admin_session(studio.chromium, studio.server, "arbiter")
    staff = studio.visitor(storage_state=session, viewport={"width": 1360, "height": 900})
    review(staff, board.id)
    expect(staff.page.get_by_text("Why it ended")).to_be_visible()
    return photograph(staff.page)


# The first sets the server's time back, which would spoil the clocks of earlier games.
SCENES = {"review": arbiting, "play": play, "analysis": plans, "lesson": lesson, "tournament": tournament}


def main(names):
    pngquant = require("pngquant", hint="install the pngquant package")
    with launch() as chromium, Server() as server, ExitStack() as stack:
        studio = Studio(chromium, server, stack)
        for name, scene in SCENES.items():
            if name in names:
                path = ROOT / "docs" / "images" / f"{name}.png"
                command = [pngquant, "--nofs", "--strip", "--speed", "1", "--force", "--output", path, "-"]
                subprocess.run(command, input=scene(studio), check=True)
                print(f"{path.name}: {path.stat().st_size // 1000} KB")


if __name__ == "__main__":
    main(sys.argv[1:] or SCENES)
