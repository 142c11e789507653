import pytest

from rules.values import Step
from tests.rules.table import Game, draughts


def test_white_has_seven_first_moves():
    assert Game("shashki").legal == {"a3-b4", "c3-b4", "c3-d4", "e3-d4", "e3-f4", "g3-f4", "g3-h4"}


def test_a_man_steps_forward_only():
    assert draughts("e5", "a7").legal == {"e5-d6", "e5-f6"}
    assert draughts("a1", "e5", turn="B").legal == {"e5-d4", "e5-f4"}


def test_a_man_captures_backward_and_must():
    assert draughts("e5 a1", "f4").legal == {"e5:g3"}


def test_a_king_moves_along_whole_diagonals():
    assert draughts("Kc1", "h6").legal == {"c1-b2", "c1-a3", "c1-d2", "c1-e3", "c1-f4", "c1-g5"}


def test_a_king_lands_anywhere_behind_its_last_victim():
    assert draughts("Kh2", "e5").legal == {"h2:d6", "h2:c7", "h2:b8"}


def test_a_king_must_land_where_the_capture_goes_on():
    assert draughts("Kh2", "f4 c5").legal == {"h2:d6:b4", "h2:d6:a3"}


def test_two_pieces_in_a_row_cannot_be_jumped():
    assert draughts("Kh2", "f4 e5").legal == {"h2-g1", "h2-g3"}


def test_a_captured_piece_stays_and_bars_the_way_back():
    assert draughts("Ke5", "g3 c7").legal == {"e5:h2", "e5:b8"}


def test_a_captured_piece_still_fills_a_landing_square():
    # From d8 the king could jump c7 only onto b6, where its first victim still stands.
    routes = draughts("Ka7", "b6 g3 g5 c7").legal
    assert routes == {"a7:e3:h6", "a7:f2:h4:f6", "a7:f2:h4:e7", "a7:f2:h4:d8"}


def test_a_capture_may_end_where_it_began():
    game = draughts("e3", "d4 f4 d6 f6 h8")
    assert game.legal == {"e3:c5:e7:g5:e3", "e3:g5:e7:c5:e3"}
    assert game.play("e3:e3").standing.board == {"e3": "white_man", "h8": "black_man"}


def test_shashki_leaves_the_choice_of_capture_free_and_brazilian_does_not():
    assert draughts("a1 g1", "b2 f2 f4").legal == {"a1:c3", "g1:e3:g5"}
    assert draughts("a1 g1", "b2 f2 f4", variant="brazilian").legal == {"g1:e3:g5"}


def test_in_brazilian_a_king_counts_the_same_as_a_man():
    assert draughts("e3", "Kd4 f4", variant="brazilian").legal == {"e3:c5", "e3:g5"}


def test_a_man_crowned_during_a_capture_goes_on_as_a_king():
    game = draughts("h6", "g7 c5")
    assert game.legal == {"h6:f8:b4", "h6:f8:a3"}
    assert game.type("h6:a3").steps == (Step("h6", "f8", "g7", "white_king"), Step("f8", "a3", "c5", None))


def test_a_brazilian_man_is_crowned_only_where_its_move_ends():
    passing = draughts("h6", "g7 e7 a7", variant="brazilian")
    assert passing.play("h6:f8:d6").standing.board["d6"] == "white_man"
    stopping = draughts("h6", "g7 c5", variant="brazilian")
    assert stopping.play("h6:f8").standing.board["f8"] == "white_king"


def test_a_man_crowned_by_a_step_waits_for_its_next_turn():
    game = draughts("g7", "c5")
    assert game.legal == {"g7-f8", "g7-h8"}
    assert game.type("g7-f8").steps == (Step("g7", "f8", None, "white_king"),)


def test_black_is_crowned_on_the_first_rank():
    assert draughts("a3", "h2", turn="B").type("h2-g1").fen == "W:Wa3:BKg1"


@pytest.mark.parametrize(("variant", "winner"), [("shashki", "white"), ("brazilian", "white"), ("poddavki", "black")])
def test_the_game_ends_when_a_side_has_no_pieces_or_no_move(variant, winner):
    assert draughts("e3", "f4", variant=variant).play("e3:g5").outcome == ("no_pieces", winner)
    assert draughts("f4 h4", "h6", variant=variant).play("h4-g5").outcome == ("no_moves", winner)


def test_a_position_in_which_the_side_that_has_moved_has_nothing_is_over():
    game = draughts("e3", "")
    assert (game.outcome, game.legal) == (("no_pieces", "white"), set())
