import pytest

from rules.errors import InvalidPosition
from rules.values import LANGUAGES
from tests.rules.table import Game

KINGS = "4k3/8/8/8/8/8/8/4K3"


@pytest.mark.parametrize(
    ("variant", "fen", "named"),
    [
        ("chess", "", "not a chess FEN"),
        ("chess", KINGS, "side to move"),
        ("chess", "W:Wa1:Bh8", "not a chess FEN"),
        ("chess", f"{KINGS} w - - 0 1 more", "not a chess FEN"),
        ("chess", "4k3/8/8/8/8/8/7/4K3 w", "Rank 2"),
        ("chess", "4k3/8/8/8/8/8/44/4K3 w", "Rank 2"),
        ("chess", "4k3/8/8/8/8/8/8/4K~3 w", "Rank 1"),
        ("chess", f"{KINGS} white", "“white”"),
        ("chess", f"{KINGS} w KK", "castling rights"),
        ("chess", f"{KINGS} w - e4", "en passant"),
        ("chess", f"{KINGS} w - - -1 1", "count of moves"),
        ("chess", f"{KINGS} w - - ٣ 1", "count of moves"),
        ("chess", f"{KINGS} w - - 0 {'9' * 20}", "count of moves"),
        ("chess", "8/8/8/8/8/8/8/8 w", "empty"),
        ("chess", "8/8/8/8/8/8/8/4K3 w", "needs a king"),
        ("chess", "4k3/8/8/8/8/8/8/K3K3 w", "only one king"),
        ("chess", "4k3/8/8/8/8/8/8/p3K3 w", "first or the last rank"),
        ("chess", "4k3/8/8/8/8/P7/PPPPPPPP/4K3 w", "more pieces"),
        ("chess", "R3k3/8/8/8/8/8/8/4K3 w", "not to move is in check"),
        ("chess", "8/8/8/8/8/8/4k3/4K3 w", "not to move is in check"),
        ("chess", "4k3/8/3N1N2/8/8/8/8/4K3 b", "No move could have given"),
        ("chess", f"{KINGS} w K", "allows castling"),
        ("chess", "4k3/8/8/8/8/8/8/3K3R w K", "allows castling"),
        ("chess", f"{KINGS} w - e6", "No pawn"),
        ("chess960", "4k3/8/8/8/8/8/8/R3K3 w K", "allows castling"),
        ("antichess", "8/8/8/8/8/8/8/8 w", "empty"),
        ("antichess", "P7/8/8/8/8/8/8/7n w", "first or the last rank"),
        ("shashki", f"{KINGS} w - - 0 1", "not a draughts FEN"),
        ("shashki", "W:Wa1", "not a draughts FEN"),
        ("shashki", "W:Wa1:Wc1", "not a draughts FEN"),
        ("shashki", "W:W:B", "empty"),
        ("shashki", "W:Wb1:Bh8", "b1 is a light square"),
        ("shashki", "W:Wi9:Bh8", "“i9” is not a square"),
        ("shashki", "W:W31-50:B1-20", "“31-50” is not a square"),
        ("shashki", "W:Wa1,Ka1:Bh8", "Two pieces stand on a1"),
        ("shashki", "W:Wa1:BK29", "Two pieces stand on a1"),
        ("shashki", "W:Wa3:Bc1", "man on c1"),
        ("shashki", "W:W20-32:B1", "White cannot have more than 12"),
    ],
)
def test_an_impossible_position_is_refused_with_its_cause(variant, fen, named):
    with pytest.raises(InvalidPosition) as caught:
        Game(variant, fen)
    assert named in caught.value.explain("en")
    assert len({caught.value.explain(language) for language in LANGUAGES}) == 3


@pytest.mark.parametrize(
    "fen",
    [
        f"{KINGS} b",
        f"{KINGS} b - -",
        f"{KINGS} b - - 0 0",
        f"\ufeff {KINGS}\u00a0b  – –\t0 1\r\n",
        f"{KINGS}_b_-_-_0_1",
    ],
)
def test_a_chess_fen_is_read_as_people_paste_it(fen):
    assert Game("chess", fen).history.initial_fen == f"{KINGS} b - - 0 1"


def test_an_en_passant_square_that_no_pawn_can_use_is_dropped():
    assert Game("chess", "4k3/8/8/8/4P3/8/8/4K3 b - e3 0 1").history.initial_fen.split()[3] == "-"


@pytest.mark.parametrize(
    "fen",
    [
        "B:WKd4,c1,a1:Bb8,Kh6",
        "B:BKh6,b8:Wa1,c1,Kd4",
        "B:W29,30,K18:B1,K12.",
        "B:W29-30,K18:B01,K12:H0:F1",
        "b: wA1, C1, kD4 : bB8, kH6\n",
        "B:Wа1,с1,Кd4,:Bb8,Кh6",
    ],
)
def test_a_draughts_fen_is_read_as_programs_write_it(fen):
    assert Game("shashki", fen).history.initial_fen == "B:Wa1,c1,Kd4:BKh6,b8"


def test_numbered_ranges_give_the_start():
    assert Game("shashki", "W:W21-32:B1-12").history.initial_fen == Game("shashki").history.initial_fen
