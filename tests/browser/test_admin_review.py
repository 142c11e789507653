"""An arbiter at the admin, beside the players at theirs."""

import re

import pytest

from tests import endings
from tests.browser.admin import PASSWORD, admin_session
from tests.browser.visitor import PHONE, expect, start
from tests.programs import require
from tests.servers import wait_until

HOSTILE_NAME = '"><img src=x onerror=alert(1)>{{7*7}}'
HOSTILE_TEXT = "</script><script>alert(1)</script><b id=planted>" + "W" * 400


@pytest.fixture(scope="module")
def session(chromium, client_server):
    return admin_session(chromium, client_server, "arbiter")


@pytest.fixture
def arbiter(visit, session):
    return visit(storage_state=session)


def find(page, text, pairing):
    page.goto("/admin/")
    page.get_by_role("searchbox").fill(text)
    page.keyboard.press("Enter")
    page.get_by_role("link", name=pairing).click()
    page.wait_for_url(re.compile("/review/"))


def on_board(page, ply):
    """The pieces in the picture that the browser has drawn, once it is that of this ply."""
    board = page.locator("#board")
    expect(board).to_have_attribute("data-shows", str(ply))
    board.evaluate("image => image.decode()")
    return re.search("<desc>(.*?)</desc>", page.request.get(board.get_attribute("src")).text())[1]


def see_proof(page, ply):
    page.locator(".proof").get_by_role("link", name=re.compile(rf"Ply {ply}\b")).click()
    return on_board(page, ply)


def test_the_server_drew_my_won_game(arbiter, visit, taras):
    page, wanda = arbiter.page, visit("Wanda Żak")
    repeated = start(wanda, taras, *endings.REPEATED)
    fifty = start(taras, wanda, *endings.fifty_moves(), initial_fen=endings.ROOK_ENDING)
    fifteen = start(wanda, taras, *endings.fifteen_moves(), variant="shashki", initial_fen=endings.THIRD_KING_TO_COME)
    wanda.api("POST", f"/games/{fifteen}/reports", reason="wrong_result", text="The server drew my won game.")
    wanda.open(fifteen).sees("A draw by the 15-move rule")

    find(page, f"{wanda.url}/g/{repeated}", "Wanda Żak – Тарас")
    arbiter.sees("the same position stood 3 times")
    assert see_proof(page, 2) == see_proof(page, 6) == see_proof(page, 10)

    find(page, "zak", "Тарас – Wanda Żak")
    assert fifty in page.url
    arbiter.sees("after 1… a6, each side made 50 moves with no capture or pawn move")
    assert "a6 black pawn" in see_proof(page, 2)

    page.goto("/admin/")
    page.locator("#queue").get_by_role("link", name="Wanda Żak – Тарас").click()
    page.wait_for_url(re.compile(fifteen))
    arbiter.sees("made 15 moves and did not take the lone king")
    assert see_proof(page, 1).count("white king") == 3

    page.get_by_role("link", name="Reopen…").click()
    expect(page.get_by_label("Fifteen moves")).to_be_checked()
    page.get_by_label("Wrong result, from Wanda Żak").check()
    page.locator("textarea").fill("You had agreed to play it out.")
    arbiter.press("Continue")
    arbiter.sees("fifteen moves 0 of 15")
    arbiter.press("Confirm")
    expect(page.locator("#state")).to_have_text("Black to move")

    wanda.sees("You had agreed to play it out.")
    taras.api("POST", f"/games/{fifteen}/moves", move=taras.api("GET", f"/games/{fifteen}")["legal_moves"][0])
    wanda.awaits_turn()
    assert wanda.api("GET", "/me/reports")["results"][0]["status"] == "resolved"


def test_a_damaged_game_says_so_and_goes_on_after_its_repair(arbiter, client_server, visit, taras):
    page, ola = arbiter.page, visit("Ola Uszkodzona", **PHONE)
    game = start(ola, taras, "Nf3", "Nf6", "Nc3", "Nc6")
    client_server.sql("DELETE FROM games_move WHERE game_id = %s AND ply = 3", [game])
    ola.open(game).sees("This game is damaged")

    page.goto("/admin/")
    arbiter.sees("Damaged games")
    page.get_by_role("link", name="Ola Uszkodzona – Тарас").first.click()
    assert "f6 black knight" in on_board(page, 2)
    page.get_by_role("link", name="Repair").click()
    page.locator("textarea").fill("A disk failed.")
    arbiter.press("Continue")
    arbiter.press("Confirm")
    expect(page.locator("#state")).to_have_text("White to move")

    ola.sees("A disk failed.")
    ola.play("e2 e4")
    wait_until(lambda: ola.moves(game) == ["g1f3", "g8f6", "e2e4"])


def test_the_board_steps_by_keys_and_clicks(arbiter, ola, taras):
    page, game = arbiter.page, start(ola, taras, "e4", "f5")
    taras.api("POST", f"/games/{game}/takeback/offer")
    ola.api("POST", f"/games/{game}/takeback/accept")
    taras.api("POST", f"/games/{game}/moves", move="c5")
    page.goto(f"/admin/games/game/{game}/review/")

    page.keyboard.press("Home")
    assert "e2 white pawn" in on_board(page, 0)
    page.keyboard.press("ArrowRight")
    assert "e4 white pawn" in on_board(page, 1)
    page.locator("#moves").get_by_text("c5").click()
    assert "c5 black pawn" in on_board(page, 2)
    page.get_by_role("link", name="1… f5").click()
    assert "f5 black pawn" in on_board(page, "")
    arbiter.press("Flip the board", "Previous move")
    expect(page.locator("#board")).to_have_attribute("src", re.compile("ply=1&side=black"))
    with page.expect_download() as download:
        page.get_by_role("link", name="Download PGN").click()
    assert "1. e4" in download.value.path().read_text()


def test_a_move_made_while_the_arbiter_decides_stops_the_ruling(arbiter, ola, taras):
    page, game = arbiter.page, start(ola, taras)
    page.goto(f"/admin/games/game/{game}/review/")
    page.get_by_role("link", name="Adjudicate").click()
    page.get_by_label("Black wins").check()
    page.locator("textarea").fill("White has gone.")
    arbiter.press("Continue")
    page.get_by_role("link", name="Change", exact=True).click()
    expect(page.get_by_label("Black wins")).to_be_checked()
    arbiter.press("Continue")
    arbiter.sees("a win for Black")

    ola.api("POST", f"/games/{game}/moves", move="e4")
    arbiter.press("Confirm")

    arbiter.sees("The game has changed")
    assert ola.api("GET", f"/games/{game}")["status"] == "active"


def test_the_worker_runs_stockfish_and_counts_the_days_play(arbiter, ola, taras):
    require("stockfish", hint="install it (Debian: apt install stockfish)")
    page, game = arbiter.page, start(ola, taras, *endings.FOOLS_MATE)
    page.goto(f"/admin/games/game/{game}/review/")

    arbiter.press("Analyse")

    page.locator("#blunders").get_by_role("link", name="2. g4").click(timeout=120_000)
    assert "g4 white pawn" in on_board(page, 3)
    expect(page.locator("#note")).to_contain_text("Black mates in 1 · blunder")

    def front_page_shows_the_mate():
        page.goto("/admin/")
        return page.locator("#endings").get_by_text("Checkmate").count()

    wait_until(front_page_shows_the_mate)
    arbiter.sees("Running, and up to date")


@pytest.mark.parametrize(("scheme", "device", "is_light"), [("light", {}, True), ("dark", PHONE, False)])
def test_hostile_words_stay_words_in_light_and_dark(visit, session, taras, scheme, device, is_light):
    staff, pest = visit(storage_state=session, color_scheme=scheme, **device), visit(HOSTILE_NAME)
    page, game = staff.page, start(pest, taras, "e4")
    page.on("dialog", lambda dialog: staff.faults.append(dialog.message))
    pest.api("POST", f"/games/{game}/messages", text=HOSTILE_TEXT)
    report = pest.api("POST", f"/games/{game}/reports", reason="abuse", text=HOSTILE_TEXT)

    def check(words):
        staff.sees(words)
        assert page.locator("#planted, img[src=x]").count() == 0, page.url
        overflow = page.evaluate("document.documentElement.scrollWidth - document.documentElement.clientWidth")
        assert overflow <= 0, page.url
        red = page.evaluate("getComputedStyle(document.body).backgroundColor.match(/\\d+/)[0]")
        assert (int(red) > 128) == is_light

    paths = ["", "games/game/?q=onerror", "games/player/?q=onerror", f"games/player/{pest.id}/", "games/report/"]
    for path in [*paths, f"games/report/{report['id']}/close/", f"games/game/{game}/review/"]:
        page.goto(f"/admin/{path}")
        check(HOSTILE_NAME)
    page.get_by_role("link", name="Hide…").click()
    page.locator("textarea").fill(HOSTILE_TEXT)
    staff.press("Continue")
    check("What will happen")
    staff.press("Confirm")
    check("An arbiter hid a message")
    page.goto("/admin/games/auditentry/")
    check(HOSTILE_TEXT)
    assert taras.api("GET", f"/games/{game}/messages")["results"] == []


def test_an_admin_can_make_an_arbiter(arbiter):
    page = arbiter.page
    page.goto("/admin/auth/user/add/")
    page.locator("#id_username").fill("second")
    for field in ("#id_password1", "#id_password2"):
        page.locator(field).fill(PASSWORD)
    page.get_by_label("Arbiters").check()
    arbiter.press("Save")

    arbiter.sees("was added successfully")
    expect(page.locator("#id_is_staff")).to_be_checked()
    expect(page.get_by_label("Arbiters")).to_be_checked()
