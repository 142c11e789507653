"""Where the king and the rook go when they castle, from any starting position."""

from typing import NamedTuple

import chess


class Castle(NamedTuple):
    king: chess.Square
    king_target: chess.Square
    rook: chess.Square
    rook_target: chess.Square


def towards(board: chess.Board, *, kingside: bool) -> Castle | None:
    """The castling that the side to move still has the right to, whether or not it can be played now."""
    king = board.king(board.turn)
    if king is None:
        return None
    rank = chess.square_rank(king)
    for rook in chess.scan_forward(board.clean_castling_rights() & board.occupied_co[board.turn]):
        if (rook > king) == kingside:
            return Castle(king, rank * 8 + (6 if kingside else 2), rook, rank * 8 + (5 if kingside else 3))
    return None


def of_move(board: chess.Board, move: chess.Move) -> Castle | None:
    return towards(board, kingside=move.to_square > move.from_square) if board.is_castling(move) else None


def is_towards(board: chess.Board, move: chess.Move, *, kingside: bool) -> bool:
    return board.is_castling(move) and (move.to_square > move.from_square) == kingside


def named_by(castle: Castle, origins: chess.Bitboard, targets: chess.Bitboard) -> bool:
    """Whether two squares spell this castling: the king's own, then its rook's or the one where it lands.

    A landing square beside the king would be an ordinary step.
    """
    if origins != chess.BB_SQUARES[castle.king]:
        return False
    leaps = abs(castle.king_target - castle.king) > 1
    return targets == chess.BB_SQUARES[castle.rook] or (leaps and targets == chess.BB_SQUARES[castle.king_target])
