"""Playing the computer. It varies its play, so no test counts on a move that it need not make."""

import re
from functools import partial

import chess
import pytest

from tests.browser.layout import in_view, with_board
from tests.browser.visitor import SMALL_PHONE, expect, start
from tests.servers import Server

MATE_IN_ONE = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"


@pytest.fixture
def ola(visit, no_engines):
    return visit("Ola", server=no_engines)


@pytest.fixture
def taras(visit, no_engines):
    return visit("Тарас", server=no_engines)


@pytest.fixture(scope="module")
def no_worker(chromium):
    """Here the computer thinks for ever."""
    with Server(worker=False) as server:
        yield server


def computer_game(player, color="white", **terms):
    return player.api("POST", "/games", variant="chess", color=color, computer={"level": 1}, **terms)["id"]


def game_in_view(player):
    player.page.wait_for_url(re.compile("/g/"))
    return player.page.url.rsplit("/", 1)[1]


def move(player, squares):
    """With no confirmation."""
    player.awaits_turn()
    player.tap(squares)


def awaits_reply(player, plies):
    expect(player.page.locator(".moves button")).to_have_count(plies)
    player.awaits_turn()


def queen_sacrifice(board):
    """A move that gives the queen for a pawn at most."""
    for each in board.legal_moves:
        victim = board.piece_type_at(each.to_square)
        if board.piece_type_at(each.from_square) == chess.QUEEN and victim in (None, chess.PAWN):
            after = board.copy()
            after.push(each)
            takers = (reply.from_square for reply in after.legal_moves if reply.to_square == each.to_square)
            if any(after.piece_type_at(square) != chess.QUEEN for square in takers):
                return each
    return None


def test_a_stranger_starts_chess_in_two_taps_gives_the_queen_away_and_finds_that_blunder(visit, no_engines):
    me, board = visit(server=no_engines, **SMALL_PHONE), chess.Board()
    me.page.goto("/")
    me.press("Chess", "Play the computer")
    me.sees("Computer, level 1")

    def play(mine):
        written = board.san(mine)
        move(me, f"{mine.uci()[:2]} {mine.uci()[2:]}")
        board.push(mine)
        awaits_reply(me, board.ply() + 1)
        board.push_san(me.page.locator(".moves button").last.inner_text())
        return written

    play(board.parse_san("e3"))
    # Wherever Black's pieces stand, the queen can be given up now, or from h5.
    if not queen_sacrifice(board):
        play(board.parse_san("Qh5"))
    number, blunder = board.fullmove_number, play(queen_sacrifice(board))
    me.tab("More")
    me.press("Resign", "Resign")
    me.sees("You lost")
    me.press("Review")

    me.sees("By the built-in engine only")
    me.tab("Moves")
    me.click(me.page.locator(".moves").get_by_role("button", name=f"{blunder} Blunder"))
    expect(me.page.locator(".prompt")).to_contain_text(f"{number}. {blunder}?? Blunder")
    me.sees("was better: your chances fell")
    expect(me.page.locator(".arrows .better polygon")).to_have_count(1)
    with_board(me, ".prompt", ".review-figure")


def test_a_stranger_loses_at_shashki_and_finds_the_blunder(visit, no_engines):
    me = visit(server=no_engines)
    me.page.goto("/")
    me.press("Shashki")
    me.page.get_by_text("Options").click()
    me.page.get_by_label("Starting position").fill("W:Wc3:Be5")
    me.press("Play the computer")

    move(me, "c3 d4")
    me.sees("You lost")
    me.press("Review", "My mistakes (1)")

    me.sees("1. c3-d4?? Blunder")
    me.sees("c3-b4 was better")
    me.sees_piece("c3", "white_man")


def test_a_whole_game_of_shashki_is_played_by_taps_and_its_review_finds_fault_with_the_first_legal_moves(
    visit, no_engines
):
    me = visit("Ola", server=no_engines, **SMALL_PHONE)
    me.page.goto("/")
    me.press("Shashki")
    me.page.get_by_label("The computer’s level").select_option("2")
    me.press("Play the computer")
    path = f"/games/{game_in_view(me)}?expand=legal_moves"

    def my_turn_from(ply):
        game = me.api("GET", path)
        return game["ply"] >= ply and (game["status"] != "active" or game["turn"] == game["you"]) and game

    game = my_turn_from(0)
    while game["status"] == "active":
        awaits_reply(me, game["ply"])
        steps = game["legal_move_details"][0]["steps"]
        me.tap(" ".join([steps[0]["from"], *(step["to"] for step in steps)]))
        game = me.until(partial(my_turn_from, game["ply"] + 1))

    assert game["status"] == "finished"
    me.press("Review")
    me.click(me.page.get_by_role("button", name="My mistakes"))
    me.sees("was better: your chances fell")


def test_the_level_and_colour_are_remembered_and_only_those_of_this_server_are_offered(ola):
    ola.page.goto("/")
    ola.press("Poddavki")
    level, color = ola.page.get_by_label("The computer’s level"), ola.page.get_by_label("Colour against the computer")
    expect(level.locator("option")).to_have_text(["1 · Beginner", "2 · Casual", "3 · Practised"])
    level.select_option("2")
    color.select_option("As Black")
    ola.press("Play the computer")

    awaits_reply(ola, 1)
    game = ola.api("GET", f"/games/{game_in_view(ola)}")
    assert (game["you"], game["white"]["computer"], game["time_control"]["kind"]) == ("black", {"level": 2}, "none")
    ola.page.goto("/")
    ola.press("Antichess")
    expect(level).to_have_value("2")
    expect(color).to_have_value("black")


def test_a_double_click_and_a_lost_answer_each_make_one_game(ola):
    ola.page.goto("/")
    ola.press("Chess")
    mend = ola.lose_answers("**/api/v1/games", "POST")
    ola.press("Play the computer")
    ola.sees("may or may not have been done")
    expect(ola.page.locator(".game-card")).to_have_count(1)
    mend()

    ola.button("Play the computer").dblclick(position={"x": 20, "y": 20})

    assert [game_in_view(ola)] == [game["id"] for game in ola.api("GET", "/games")["results"]]


def test_a_move_is_taken_back_at_once_with_the_reply_to_it(ola):
    game = computer_game(ola)
    ola.open(game).awaits_turn()
    expect(ola.button("Take back")).to_have_count(0)
    move(ola, "e2 e4")
    awaits_reply(ola, 2)

    ola.press("Take back")

    ola.sees("No moves yet")
    ola.sees_piece("e2", "white_pawn")
    ola.does_not_see("Your takeback was allowed")
    assert ola.moves(game) == []


def test_while_it_thinks_the_page_says_so_and_offers_nothing_that_needs_a_person(visit, no_worker):
    ola = visit("Ola", server=no_worker)
    ola.open(computer_game(ola, time_control={"kind": "per_move", "seconds": 86400}))
    move(ola, "e2 e4")

    ola.sees("The computer is thinking…")
    expect(ola.page.get_by_role("tab")).to_have_text(["Moves", "Note", "More"])
    expect(ola.page.locator(".clock")).to_have_count(1)
    expect(ola.page.locator(".push-offer")).to_have_count(0)
    ola.tab("More")
    expect(ola.page.locator(".menu .button")).to_have_text(
        ["Offer a draw", "Take back", "Call off the game", "Rules", "Download PGN", "Save a picture"]
    )
    ola.page.context.set_offline(True)
    ola.sees("Their move")
    ola.does_not_see("thinking")


def test_a_takeback_asks_first_if_a_saved_line_would_go(visit, no_worker):
    ola = visit("Ola", server=no_worker)
    game = computer_game(ola)
    ola.api("POST", f"/games/{game}/moves", move="e4")
    ola.api("PUT", f"/games/{game}/conditionals", lines=[["e5", "Nf3"]])
    ola.open(game).sees("if e5, then Nf3")

    ola.press("Take back")
    expect(ola.page.locator("dialog")).to_contain_text("conditional line")
    assert len(ola.moves(game)) == 1
    ola.press("Take back")

    ola.sees("No moves yet")


def test_it_declines_a_draw_when_it_is_winning_and_takes_one_when_it_is_losing(ola):
    for fen, answer in (("q3k3/8/8/8/8/8/4P3/4K3 w - - 0 1", "Your draw offer was declined"), (MATE_IN_ONE, "½–½")):
        ola.open(computer_game(ola, initial_fen=fen)).tab("More")
        ola.press("Offer a draw")
        ola.sees("The computer takes a draw unless it stands better")
        ola.press("Offer a draw")
        ola.sees(answer)


def test_a_win_leads_to_the_next_level_or_to_a_rematch_that_just_starts(ola):
    won = computer_game(ola, initial_fen=MATE_IN_ONE)
    move(ola.open(won), "a1 a8")
    ola.sees("You won")

    ola.press("Try level 2")
    ola.sees("Computer, level 2")
    move(ola, "a1 a8")
    ola.sees("You won")
    ola.open(won).press("Rematch")

    # The computer now has the mate in one, so this game may be over as soon as it has begun.
    ola.page.wait_for_url(lambda url: won not in url)
    rematch = ola.api("GET", f"/games/{game_in_view(ola)}")
    assert rematch["started_at"]
    assert (rematch["you"], rematch["white"]["computer"]) == ("black", {"level": 1})


def test_the_computer_goes_on_from_a_position_of_a_finished_game(ola, taras):
    ola.open(start(ola, taras, "f3", "e5", "g4", "Qh4")).press("e5")
    ola.tab("More")
    ola.press("Play on from here", "Play the computer")

    ola.sees("Computer, level 1")
    move(ola, "e2 e4")
    awaits_reply(ola, 4)
    expect(ola.page.locator(".moves button")).to_contain_text(["f3", "e5", "e4"])


def test_its_games_neither_count_among_those_that_wait_for_me_nor_come_before_them(ola, taras):
    start(ola, taras)
    for _ in range(5):
        computer_game(ola)
    ola.page.goto("/")

    expect(ola.page.locator(".game-card:visible .name")).to_have_text(["Тарас", *["Computer, level 1"] * 3])
    expect(ola.page.locator("main h2")).to_contain_text(["Waiting for you", "Against the computer"])
    ola.sees("2 more games")
    expect(ola.page.locator(".badge")).to_have_text("1")
    ola.press("Shashki")
    expect(ola.page.get_by_label("Opponent").locator("option")).to_have_text(["A friend, by link", "Тарас"])


def test_when_it_is_switched_off_nothing_is_offered_and_its_games_say_that_they_wait(visit):
    with Server(worker=False) as server:
        ola, taras = visit("Ola", server=server), visit("Тарас", server=server)
        waiting, ended = computer_game(ola, color="black"), start(ola, taras, "f3", "e5", "g4", "Qh4")
        server.stop()
        server.env["KINGPOST_COMPUTER"] = "off"
        server.start()

        ola.open(waiting).sees("The computer is switched off")
        ola.open(ended)
        expect(ola.page.locator(".prompt .button")).to_have_text(["Rematch"])
        ola.page.goto("/")
        ola.press("Chess")
        expect(ola.page.locator("dialog .button:not(.bare)")).to_have_text(["Invite a friend"])
        ola.does_not_see("with the computer right now")


@pytest.mark.parametrize("locale", ["en-GB", "pl-PL", "uk-UA"])
def test_on_a_small_phone_the_start_the_result_and_every_next_step_are_in_view(visit, no_engines, taras, locale):
    me = visit("Ola", server=no_engines, locale=locale, **SMALL_PHONE)
    stranger = visit(server=no_engines, locale=locale, **SMALL_PHONE)
    stranger.page.goto("/")
    stranger.click(stranger.page.locator(".variants button").first)
    in_view(stranger, "dialog [type=submit]", ".or-computer select", ".or-computer .button")

    start(me, taras)
    move(me.open(computer_game(me, initial_fen=MATE_IN_ONE)), "a1 a8")
    expect(me.page.locator(".prompt.ended .button")).to_have_count(4)
    with_board(me, ".prompt.ended", *(f".prompt .button:nth-child({nth})" for nth in range(1, 5)))
