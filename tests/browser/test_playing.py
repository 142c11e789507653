"""Whole games and single moves, made on the board."""

import re

import pytest

from tests import endings
from tests.browser.conftest import HOME_NETWORK
from tests.browser.visitor import PHONE, expect, play_out, start


def invite_by_clicks(host, friend, variant):
    host.page.goto("/")
    host.press(variant)
    host.page.get_by_label("Your name").fill("Ola")
    host.page.get_by_text("Options").click()
    host.page.get_by_label("My colour").select_option("White")
    host.press("Invite a friend")
    friend.page.goto(host.page.get_by_label("Invitation link").input_value())
    friend.sees("Ola invites you to play")
    friend.page.get_by_label("Your name").fill("Тарас")
    friend.press("Join the game")


def test_two_strangers_play_chess_to_mate_with_a_promotion(visit):
    white, black = visit(), visit(**PHONE)
    invite_by_clicks(white, black, "Chess")

    play_out(white, black, "e2 e4, f7 f5, e4 f5, g7 g6, f5 g6, h7 h6, g6 g7, a7 a6")
    white.play("g7 h8", promotion="white knight")
    black.sees_piece("h8", "white_knight")
    play_out(black, white, "a6 a5, d1 h5")

    white.sees("You won")
    black.sees("You lost")
    black.sees("Checkmate")
    black.sees_marked("checked", "e8")
    expect(black.page.locator(".moves")).to_contain_text("gxh8=N")


def test_antichess_is_won_by_losing_every_piece(visit):
    white, black = visit(), visit()
    invite_by_clicks(white, black, "Antichess")

    play_out(white, black, "e2 e3, b7 b6, f1 a6, b8 a6, b2 b4, a6 b4, d1 e2, b4 c2, g1 f3, c2 a1, e2 a6, c8 a6")
    play_out(white, black, "e1 e2, a6 e2, h1 d1, e2 d1, g2 g3, d1 f3, g3 g4, f3 g4, f2 f3, g4 f3, e3 e4, f3 e4")
    play_out(white, black, "d2 d4, e4 b1, d4 d5, b1 a2, d5 d6, e7 d6, h2 h4, d8 h4, c1 g5, h4 g5")

    white.sees("No pieces left")
    white.sees("You won")
    black.sees("You lost")


def test_a_multiple_capture_in_shashki_is_guided_square_by_square(visit):
    white, black = visit(**PHONE), visit()
    invite_by_clicks(white, black, "Shashki")
    play_out(white, black, "c3 d4, f6 g5, g3 f4, e7 f6, h2 g3, b6 a5, g1 h2, a5 b4")

    white.sees("Capturing is compulsory")
    white.tap("a3")
    white.sees_marked("target", "c5")
    white.tap("c5")
    white.sees("The capture goes on")
    white.sees_marked("taken", "b4")
    white.sees_marked("target", "e7")
    white.tap("e7")
    white.sees("Play a3:c5:e7?")
    white.press("Confirm")

    black.sees_piece("e7", "white_man")
    expect(black.page.locator('[data-piece="black_man"]')).to_have_count(10)


def test_a_home_network_without_https_is_enough_to_play(visit, client_server):
    url = f"http://{HOME_NETWORK}:{client_server.port}"
    white, black = visit(url=url, service_workers="allow"), visit(url=url, service_workers="allow", **PHONE)
    invite_by_clicks(white, black, "Chess")
    play_out(white, black, "e2 e4, e7 e5")
    white.sees_piece("e5", "black_pawn")

    assert black.page.evaluate("[isSecureContext, 'serviceWorker' in navigator]") == [False, False]
    black.press("Keep my seat", "Copy link")
    black.sees("Link copied")
    black.page.goto("/settings")
    black.sees("need HTTPS")


def test_a_move_is_not_sent_until_it_is_confirmed(ola, taras):
    game = start(ola, taras)
    ola.open(game).awaits_turn()

    ola.tap("g1")
    ola.sees_marked("target", "f3 h3")
    ola.tap("f3")
    ola.sees("Play Nf3?")
    ola.press("Cancel")
    ola.sees_piece("g1", "white_knight")
    ola.play("d2 d4")

    ola.sees("Their move")
    ola.sees_marked("moved", "d2 d4")
    assert ola.moves(game) == ["d2d4"]


def test_confirmation_can_be_switched_off_and_pieces_dragged(ola, taras):
    game = start(ola, taras)
    ola.page.goto("/settings")
    ola.page.get_by_label("Ask me to confirm each move").uncheck()
    ola.open(game).awaits_turn()
    ola.sees("Only this browser knows")

    ola.square("e2").drag_to(ola.square("e4"), steps=4)

    ola.sees("Their move")
    assert ola.moves(game) == ["e2e4"]


def test_a_finger_drags_a_piece(visit, taras):
    ola = visit("Ola", **PHONE)
    ola.open(start(ola, taras)).awaits_turn()
    ola.sees("Only this browser knows")
    screen = ola.page.context.new_cdp_session(ola.page)

    for kind, square in (("touchStart", "g1"), ("touchMove", "g2"), ("touchMove", "f3")):
        box = ola.square(square).bounding_box()
        screen.send(
            "Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": box["x"] + 20, "y": box["y"] + 20}]}
        )
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    ola.sees("Play Nf3?")


@pytest.mark.parametrize(
    ("variant", "fen", "taps", "move", "king", "rook"),
    [
        ("chess", "4k3/8/8/8/8/8/8/4K2R w K - 0 1", "e1 g1", "e1g1", "g1", "f1"),
        ("chess", "4k3/8/8/8/8/8/8/4K2R w K - 0 1", "e1 h1", "e1g1", "g1", "f1"),
        ("chess960", "4k3/8/8/8/8/8/8/5KR1 w K - 0 1", "f1 g1", "f1g1", "g1", "f1"),
        ("chess960", "4k3/8/8/8/8/8/8/6KR w K - 0 1", "g1 h1", "g1h1", "g1", "f1"),
        ("chess960", "4k3/8/8/8/8/8/8/RK6 w Q - 0 1", "b1 a1", "b1a1", "c1", "d1"),
        ("chess960", "4k3/8/8/8/8/8/8/RK6 w Q - 0 1", "b1 c1", "b1c1", "c1", "a1"),
    ],
)
def test_tapping_the_rook_castles_and_a_plain_step_does_not(ola, taras, variant, fen, taps, move, king, rook):
    game = start(ola, taras, variant=variant, initial_fen=fen)
    ola.open(game).awaits_turn()

    ola.tap(taps)
    ola.sees_piece(king, "white_king")
    ola.sees_piece(rook, "white_rook")
    ola.press("Confirm")

    ola.sees("Their move")
    assert ola.moves(game) == [move]


def test_a_capture_may_end_on_the_square_where_it_began(ola, taras):
    game = start(ola, taras, variant="brazilian", initial_fen="W:Wc1:Bd2,d4,b4,b2,h8")
    ola.open(game).play("c1 e3 c5 a3 c1")

    ola.sees("Their move")
    expect(ola.page.locator(".board img")).to_have_count(2)
    assert ola.moves(game) == ["c1:e3:c5:a3:c1"]


def test_a_refusal_gives_the_servers_reason(ola, taras):
    game = start(ola, taras, "c3-d4", "f6-e5", variant="poddavki")
    ola.open(game).awaits_turn()
    ola.sees_marked("urged", "d4")

    ola.tap("a3 b4")

    expect(ola.page.locator(".refusal")).to_contain_text(re.compile("captur", re.IGNORECASE))
    assert len(ola.moves(game)) == 2


def test_moves_can_be_typed_and_stepped_through(ola, taras):
    game = start(ola, taras, "d4", "d5", "Nf3", "Nf6")
    field = ola.open(game).page.get_by_label("Type a move")

    field.fill("Nd2")
    field.press("Enter")
    ola.press("Nfd2", "Cancel")
    field.fill("Ke3")
    field.press("Enter")
    expect(ola.page.locator(".refusal")).to_contain_text("e3")
    field.fill("Sbd2")
    field.press("Enter")
    ola.sees("Play Nbd2?")
    ola.press("Confirm")
    ola.sees("Their move")

    ola.press("First position", "Next move")
    ola.sees_marked("moved", "d2 d4")
    ola.sees_piece("g1", "white_knight")
    ola.press("Nf6")
    ola.sees_piece("f6", "black_knight")
    ola.press("Back to the game", "Flip the board")
    ola.sees_piece("d2", "white_knight")
    expect(ola.page.locator(".square").first).to_have_attribute("data-square", "h1")


def test_a_spectator_follows_a_link_game_but_not_a_private_one(ola, taras, visit):
    stranger = visit()
    stranger.page.goto(f"/g/{start(ola, taras)}")
    stranger.sees("Nothing here")

    game = start(ola, taras, "e4", visibility="link")
    stranger.open(game).sees("Black to move")
    taras.api("POST", f"/games/{game}/moves", move="c5")

    stranger.sees_piece("c5", "black_pawn")
    expect(stranger.page.get_by_role("tab")).to_have_text(["Moves", "More"])
    stranger.sees_marked("movable", "")


def test_a_player_is_told_before_resigning_that_it_would_be_a_draw(ola, taras):
    game = start(ola, taras, "Ra2", "Kd7", initial_fen=endings.ROOK_AGAINST_KING, draw_rules="official")
    taras.open(game)
    taras.tab("More")
    taras.press("Resign")
    taras.sees("Your opponent wins the game.")

    ola.open(game)
    ola.tab("More")
    ola.press("Resign")
    ola.sees("Your opponent can never checkmate, so the game ends in a draw.")
    ola.press("Resign")

    ola.sees("White resigned after 1… Kd7, but the opponent could not have won.")
