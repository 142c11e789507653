"""Published counts of the move sequences from a position (perft)."""

import pytest

from rules.registry import variant_for


def sequences(variant, position, depth):
    moves = variant.legal_moves(position)
    if depth == 1:
        return len(moves)
    return sum(sequences(variant, variant.play(position, move)[1], depth - 1) for move in moves)


@pytest.mark.parametrize(
    ("key", "fen", "depth", "count"),
    [
        ("chess", None, 4, 197_281),
        ("chess", "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1", 3, 97_862),
        ("chess", "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", 4, 43_238),
        ("chess", "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1", 3, 9_467),
        ("chess", "rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8", 3, 62_379),
        ("antichess", None, 4, 153_299),
        ("chess960", "bqnb1rkr/pp3ppp/3ppn2/2p5/5P2/P2P4/NPP1P1PP/BQ1BNRKR w HFhf - 2 9", 3, 12_189),
        ("chess960", "2nnrbkr/p1qppppp/8/1ppb4/6PP/3PP3/PPP2P2/BQNNRBKR w HEhe - 1 9", 3, 18_002),
        ("shashki", None, 7, 190_146),
        ("poddavki", None, 5, 7_482),
        ("brazilian", None, 7, 187_302),
    ],
)
def test_the_number_of_move_sequences_is_the_published_one(key, fen, depth, count):
    variant = variant_for(key)
    assert sequences(variant, variant.position(variant.clean_fen(fen or variant.start_fen)), depth) == count
