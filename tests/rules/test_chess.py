import copy
from dataclasses import replace

import pytest

from rules import referee
from rules.draws import Repetition
from rules.registry import variant_for
from rules.values import DrawRules, Reason, Side, Step
from tests.rules.table import Game

THERE_AND_BACK = "Nc3 Nc6 Nb1 Nb8 "
ROOKS = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1"


def rook_ending(clock, rules="simple"):
    return Game("chess", f"k7/8/1K6/8/8/8/6P1/7R w - - {clock} 80", rules)


def test_checkmate_wins():
    game = Game("chess").play("e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7")
    assert (game.outcome, game.standing.check, game.plies[-1].notation) == (("checkmate", "white"), True, "Qxf7#")


def test_stalemate_draws():
    assert Game("chess", "k7/8/8/1Q6/8/8/8/7K w - - 0 1").play("Qb6").outcome == ("stalemate", None)


def test_castling_is_two_steps_the_kings_first():
    assert Game("chess", ROOKS).type("O-O-O").steps == (Step("e1", "c1"), Step("a1", "d1"))


def test_en_passant_takes_the_pawn_beside():
    ply = Game("chess").play("e4 a6 e5 f5").type("exf6")
    assert ply.steps == (Step("e5", "f6", "f5"),)


def test_a_promotion_names_the_new_piece():
    assert Game("chess", "7k/8/8/8/8/8/1p6/R6K b - - 0 1").type("bxa1=R").steps == (
        Step("b2", "a1", "a1", "black_rook"),
    )


def test_a_fen_shows_en_passant_only_when_it_is_legal():
    assert Game("chess").play("e4 a6 e5 f5").history.fen.split()[3] == "f6"
    assert Game("chess").play("e4").history.fen.split()[3] == "-"
    pinned = Game("chess", "k3r3/5p2/8/4P3/8/8/8/4K3 b - - 0 1").play("f5")
    assert pinned.history.fen.split()[3] == "-"


@pytest.mark.parametrize(
    ("fen", "dead"),
    [
        ("k7/8/8/8/8/8/8/7K", True),
        ("k7/8/8/8/8/8/8/6NK", True),
        ("kb6/8/8/8/8/8/8/6BK", True),
        ("k1b5/8/8/8/8/8/8/6BK", False),
        ("k7/8/8/8/8/8/8/5NNK", False),
        ("kn6/8/8/8/8/8/8/6NK", False),
    ],
)
def test_the_game_is_drawn_when_nobody_can_mate(fen, dead):
    assert Game("chess", f"{fen} w - - 0 1").outcome == (("insufficient_material", None) if dead else None)


def test_the_initial_position_is_the_first_occurrence():
    game = Game("chess").play(THERE_AND_BACK * 2)
    assert (game.outcome, game.proof("repetition")) == (("repetition", None), (0, 4, 8))


def test_under_official_rules_the_third_time_allows_a_claim_and_the_fifth_ends_the_game():
    game = Game("chess", rules="official").play(THERE_AND_BACK + "Nc3 Nc6 Nb1")
    assert game.standing.claimable == []
    assert game.play("Nb8").standing.claimable == ["repetition"]
    game.play(THERE_AND_BACK * 2)
    assert (game.outcome, game.standing.claimable) == (("fivefold_repetition", None), [])
    assert game.proof("fivefold_repetition") == (0, 4, 8, 12, 16)


def test_a_position_with_other_castling_rights_is_another_position():
    game = Game("chess", ROOKS).play("Rb1 Rb8 Ra1 Ra8 " * 2)
    assert (game.outcome, game.proof("repetition")) == (None, (4, 8))


def test_a_position_with_a_legal_en_passant_is_another_position():
    assert Game("chess").play("e4 a6 e5 f5 " + THERE_AND_BACK).proof("repetition") == (8,)
    assert Game("chess").play("e4 a6 d3 f5 " + THERE_AND_BACK).proof("repetition") == (4, 8)


def test_fifty_moves_go_on_from_the_fens_clock():
    assert rook_ending(98).play("Rh2").outcome is None
    assert rook_ending(98).play("Rh2 Kb8").outcome == ("fifty_moves", None)


def test_a_pawn_move_starts_the_fifty_again():
    game = rook_ending(99).play("g3 Kb8 Rh2")
    assert (game.counts["fifty_moves"], game.proof("fifty_moves")) == (1, (1,))


def test_under_official_rules_fifty_moves_allow_a_claim_and_seventy_five_end_the_game():
    assert rook_ending(98, "official").play("Rh2").standing.claimable == []
    assert rook_ending(99, "official").play("Rh2").standing.claimable == ["fifty_moves"]
    assert rook_ending(148, "official").play("Rh2 Kb8").outcome == ("seventy_five_moves", None)


@pytest.mark.parametrize(("clock", "rules"), [(99, "simple"), (149, "official")])
def test_checkmate_outranks_the_move_count(clock, rules):
    assert rook_ending(clock, rules).play("Rh8").outcome == ("checkmate", "white")


def test_after_a_ruling_the_position_stands_for_the_first_time():
    game = Game("chess").play(THERE_AND_BACK * 2).restart("repetition")
    assert (game.outcome, game.counts) == (None, {"repetition": 1, "fifty_moves": 4})
    assert game.play(THERE_AND_BACK * 2).proof("repetition") == (8, 12, 16)


@pytest.mark.parametrize("rule", ["fifty_moves", "seventy_five_moves"])
def test_a_ruling_on_either_move_count_restarts_both(rule):
    game = rook_ending(149, "official").play("Rh2").restart(rule)
    assert (game.outcome, game.counts["fifty_moves"], game.counts["seventy_five_moves"]) == (None, 0, 0)


def test_a_ruling_at_the_start_wipes_the_fens_clock():
    assert rook_ending(100).restart("fifty_moves").counts["fifty_moves"] == 0


def test_a_ruling_on_a_ply_since_taken_back_changes_nothing():
    game = Game("chess").play(THERE_AND_BACK)
    assert referee.assess(game.variant, replace(game.history, restarts={"repetition": 8})) == game.standing


def test_a_game_is_judged_by_the_revision_that_it_began_under():
    corrected = copy.copy(variant_for("chess"))
    old, new = (
        Repetition(Reason.REPETITION, 3, revisions=range(1, 2)),
        Repetition(Reason.REPETITION, 2, revisions=range(2, 9)),
    )
    corrected.draws = {DrawRules.SIMPLE: (old, new)}
    history = Game("chess").play(THERE_AND_BACK).history
    assert referee.assess(corrected, replace(history, revision=1)).outcome is None
    assert referee.assess(corrected, replace(history, revision=2)).outcome == ("repetition", None)


@pytest.mark.parametrize(
    ("variant", "fen", "can_win"),
    [
        ("chess", "k7/8/8/8/8/8/7P/7K w", {"white"}),
        ("chess", "kq6/8/8/8/8/8/8/6NK w", {"black"}),
        ("chess", "k7/p7/8/8/8/8/8/6NK w", {"white", "black"}),
        # A knight changes colour with each move, so only one of two can ever capture the other.
        ("antichess", "7n/8/8/8/8/8/8/N7 w", {"white"}),
        ("antichess", "7n/8/8/8/8/8/8/N7 b", {"black"}),
        ("antichess", "6n1/8/8/8/8/8/8/N7 w", {"black"}),
        # White's light-squared bishop can never be taken.
        ("antichess", "5b2/8/8/8/8/8/8/BB6 w", {"black"}),
        ("antichess", "7k/8/8/8/8/8/8/K7 w", {"white", "black"}),
    ],
)
def test_only_a_side_that_could_still_win_wins_on_time(variant, fen, can_win):
    game = Game(variant, fen)
    assert {side for side in Side if referee.can_win(game.variant, game.history.fen, side)} == can_win


def test_in_antichess_a_capture_is_compulsory_and_the_choice_free():
    assert Game("antichess").play("e4 d5 exd5 Qxd5 Nc3").legal == {"d5a2", "d5d2", "d5g2"}


def test_in_antichess_en_passant_is_compulsory_too():
    assert Game("antichess", "8/3p4/8/4P3/8/8/8/K7 b").play("d5").legal == {"e5d6"}


def test_in_antichess_the_king_is_an_ordinary_piece():
    game = Game("antichess", "r7/7P/8/8/8/8/8/K7 w")
    assert not game.standing.check
    assert game.play("h8=K").legal == {"a8a1", "a8h8"}


def test_antichess_never_castles_whatever_the_fen_says():
    game = Game("antichess", "4k3/8/8/8/8/8/8/4K2R w K - 0 1")
    assert "e1g1" not in game.legal
    assert game.history.fen.split()[2] == "-"


def test_antichess_is_won_with_no_pieces_or_no_move():
    assert Game("antichess", "8/8/8/8/8/2p5/8/1N6 w").play("Nxc3").outcome == ("no_pieces", "black")
    assert Game("antichess", "8/8/8/7p/8/7P/8/N7 w").play("h4").outcome == ("no_moves", "black")


def test_antichess_bishops_on_opposite_colours_draw():
    assert Game("antichess", "2b5/8/8/8/8/8/8/2B5 w").outcome == ("insufficient_material", None)


def test_chess960_has_960_starts_with_the_king_between_the_rooks():
    variant = variant_for("chess960")
    ranks = {variant.start_at(index).split("/")[0] for index in range(variant.start_count)}
    assert len(ranks) == 960
    assert all(rank.index("r") < rank.index("k") < rank.rindex("r") for rank in ranks)
    assert variant.start_at(518) == variant_for("chess").start_fen


@pytest.mark.parametrize(
    ("rank", "rights", "typed", "move", "steps", "after"),
    [
        ("1K5R", "K", "O-O", "b1h1", (Step("b1", "g1"), Step("h1", "f1")), "5RK1"),
        ("1K5R", "K", "b1g1", "b1h1", (Step("b1", "g1"), Step("h1", "f1")), "5RK1"),
        ("6KR", "K", "0-0", "g1h1", (Step("g1", "g1"), Step("h1", "f1")), "5RK1"),
        ("2RK4", "Q", "d1c1", "d1c1", (Step("d1", "c1"), Step("c1", "d1")), "2KR4"),
        ("3RK3", "Q", "O-O-O", "e1d1", (Step("e1", "c1"), Step("d1", "d1")), "2KR4"),
        ("RK6", "Q", "b1c1", "b1c1", (Step("b1", "c1"),), "R1K5"),
    ],
)
def test_chess960_castles_onto_the_usual_squares(rank, rights, typed, move, steps, after):
    ply = Game("chess960", f"4k3/8/8/8/8/8/8/{rank} w {rights}").type(typed)
    assert (ply.move, ply.steps, ply.fen.split()[0].split("/")[-1]) == (move, steps, after)


def test_chess960_names_a_rooks_file_only_for_an_inner_rook():
    assert Game("chess960", "3k4/8/8/8/8/8/8/1K2R2R w H").history.fen.split()[2] == "K"
    assert Game("chess960", "3k4/8/8/8/8/8/8/1K2R2R w E").history.fen.split()[2] == "E"
