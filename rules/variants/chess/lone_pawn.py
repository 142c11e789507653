"""King and pawn against king, solved backward from the promotion. The pawn goes up the board."""

from functools import cache

import chess
from chess import BB_KING_ATTACKS

from rules.variants.chess.bitboards import squares
from rules.variants.chess.proof.steps import steps


def wins(king: int, pawn: int, enemy_king: int, *, is_to_move: bool) -> bool:
    won, lost = _solved(pawn)
    return bool((won if is_to_move else lost)[king] >> enemy_king & 1)


@cache
def _solved(pawn: int) -> tuple[list[int], list[int]]:
    """For each square of the pawn's king, where the enemy king is beaten: with the pawn's side to move, and its own."""
    kings = [king for king in chess.SQUARES if king != pawn]
    attacked = chess.BB_PAWN_ATTACKS[chess.WHITE][pawn]
    pushes = {king: _won_by_a_push(king, pawn) for king in kings}
    won, lost, is_growing = [0] * 64, [0] * 64, True
    while is_growing:
        is_growing = False
        for king in kings:
            apart = chess.BB_ALL & ~BB_KING_ATTACKS[king] & ~(1 << king)
            safe, possible = apart & ~attacked, apart & ~(1 << pawn)
            beaten = pushes[king]
            for step in squares(BB_KING_ATTACKS[king]):
                beaten |= lost[step]
            beaten &= possible & safe
            is_growing |= beaten != won[king]
            won[king] = beaten
            lost[king] = possible & _beside(safe) & ~_beside(safe & ~beaten)
    return won, lost


def _won_by_a_push(king: int, pawn: int) -> int:
    stop = pawn + 8
    if king == stop:
        return 0
    if stop >= chess.A8:
        # A rook avoids any stalemate that a queen would give.
        return ~(1 << stop) & (chess.BB_ALL if BB_KING_ATTACKS[stop] >> king & 1 else ~BB_KING_ATTACKS[stop])
    leap = _solved(stop + 8)[1][king] & ~(1 << stop) if pawn < chess.A3 else 0
    return _solved(stop)[1][king] | leap


def _beside(mask: int) -> int:
    """The squares that are a king's move from one of these."""
    return steps(chess.KING, chess.WHITE, mask)
