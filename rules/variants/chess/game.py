"""Chess. python-chess knows how the pieces move; it is never handed a user's text or asked about draws."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import chess

from rules.draws import DrawRule, MovesWithout, Repetition
from rules.history import RESETS, Ply, Trace, repetition_key
from rules.text import Text
from rules.tree import Tree
from rules.values import DrawRules, Outcome, Reason, Side, Step
from rules.variant import Prover, Ruleset
from rules.variants.chess import castling, guide, reader
from rules.variants.chess import fen as fens
from rules.variants.chess.proof.checkmate import Checkmate
from rules.variants.chess.proof.search import Search
from rules.variants.chess.tree import ChessTree

_NAMES = chess.SQUARE_NAMES
_CELLS = {square: index for index, square in enumerate(fens.SQUARES)}
_LETTERS = {piece: letter for letter, piece in fens.PIECES.items()}


class Position(NamedTuple):
    board: chess.Board  # Never changed: a move is played on a copy.
    cells: str
    castling: str  # As its FEN has it.


def side_to_move(board: chess.Board) -> Side:
    return Side.WHITE if board.turn else Side.BLACK


class Chess(Ruleset[Position, chess.Move]):
    key = "chess"
    name = Text("Chess")
    family = "chess"
    rules: tuple[Text, ...] = (guide.GOAL, guide.PIECES, guide.PAWNS, guide.CASTLING, guide.DEAD_ENDS, guide.DRAWS)
    squares = tuple(_NAMES)
    pieces = tuple(fens.PIECES.values())
    start_fen = chess.STARTING_FEN
    start_count = 1
    record_format = "pgn"
    record_names: tuple[str, ...] = ("Standard", "Chess", "Classical", "Normal", "From Position")
    capture_sign = "x"
    uci_options: Mapping[str, bool] | None = {}
    # A capture or a pawn move, and nothing else, is marked RESETS.
    draws: Mapping[DrawRules, tuple[DrawRule, ...]] = {
        DrawRules.SIMPLE: (
            Repetition(Reason.REPETITION, 3),
            MovesWithout(Reason.FIFTY_MOVES, 50, event=RESETS),
        ),
        DrawRules.OFFICIAL: (
            Repetition(Reason.REPETITION, 3, on_claim=True),
            MovesWithout(Reason.FIFTY_MOVES, 50, event=RESETS, on_claim=True),
            Repetition(Reason.FIVEFOLD_REPETITION, 5),
            MovesWithout(Reason.SEVENTY_FIVE_MOVES, 75, event=RESETS),
        ),
    }
    prover: Prover | None = Search(Checkmate())
    # Where a resignation is a draw if the opponent cannot win (FIDE 5.1.2).
    resignation_draws_under: tuple[DrawRules, ...] = (DrawRules.OFFICIAL,)

    def __init_subclass__(cls, **options: object) -> None:
        super().__init_subclass__(**options)
        # With another goal or other moves the proofs would be wrong, so a variant has these only if it asks for them.
        cls.prover = vars(cls).get("prover")
        cls.resignation_draws_under = vars(cls).get("resignation_draws_under", ())

    def set_up(self, fen: str | None) -> chess.Board:
        return chess.Board(fen)

    def start_at(self, index: int) -> str:
        return [self.start_fen][index]

    def clean_fen(self, text: str) -> str:
        board = self.set_up(fens.well_formed(text))
        fens.require_possible(board)
        return board.fen()

    def board(self, fen: str) -> dict[str, str]:
        cells = zip(fens.SQUARES, fens.spread(fen), strict=True)
        return {square: fens.PIECES[letter] for square, letter in cells if letter != fens.EMPTY}

    def turn(self, fen: str) -> Side:
        return Side.WHITE if " w " in fen else Side.BLACK

    def opening_trace(self, fen: str) -> Trace:
        return _trace(fen, marks=0)

    def head_start(self, fen: str) -> int:
        return int(fen.split()[4])

    def position(self, fen: str) -> Position:
        board, cells = self.set_up(None), fens.spread(fen)
        fens.load(board, fen, cells)
        return Position(board, cells, fen.split()[2])

    def in_check(self, position: Position) -> bool:
        return position.board.is_check()

    def legal_moves(self, position: Position) -> Sequence[chess.Move]:
        return list(position.board.generate_legal_moves())

    def read_move(self, position: Position, text: str, language: str) -> chess.Move:
        return reader.read_move(position.board, text, language)

    def canonical(self, move: chess.Move) -> str:
        return move.uci() if move.promotion else _NAMES[move.from_square] + _NAMES[move.to_square]

    def short_form(self, position: Position, move: chess.Move) -> str:
        return position.board.copy(stack=False).san_and_push(move)

    def same_move(self, one: chess.Move, other: chess.Move) -> bool:
        return one == other

    def play(self, position: Position, move: chess.Move) -> tuple[Ply, Position]:
        before, cells, rights = position
        steps = _steps(before, move)
        board = before.copy(stack=False)
        notation = _push(board, move, steps, cells)
        cells = _moved(cells, steps)
        # X-FEN names a rook by where the others stand, so any rook's move may change the field.
        if rights != "-" and (board.castling_rights != before.castling_rights or _rooks(board) != _rooks(before)):
            rights = board.castling_xfen()
        trace = _trace(fens.write(board, cells, rights), marks=0 if board.halfmove_clock else RESETS)
        return Ply(side_to_move(before), move.uci(), notation, steps, trace), Position(board, cells, rights)

    def outcome(self, position: Position, legal_moves: Sequence[chess.Move]) -> Outcome | None:
        if not legal_moves:
            return self.outcome_with_no_move(position.board)
        return Outcome(Reason.INSUFFICIENT_MATERIAL, None) if position.board.is_insufficient_material() else None

    def outcome_with_no_move(self, board: chess.Board) -> Outcome:
        if board.is_check():
            return Outcome(Reason.CHECKMATE, side_to_move(board).opponent)
        return Outcome(Reason.STALEMATE, None)

    def can_win(self, position: Position, side: Side) -> bool:
        if self.prover:
            return self.prover.prove(position, side) is None
        return not position.board.has_insufficient_material(side == Side.WHITE)

    def search_tree(self) -> Tree[Any, Any]:
        return ChessTree(self.set_up)


def _rooks(board: chess.Board) -> tuple[chess.Bitboard, chess.Bitboard]:
    return board.rooks, board.rooks & board.occupied_co[chess.WHITE]


def _trace(fen: str, marks: int) -> Trace:
    # Without its two counters, our FEN is just what makes positions the same: it shows only a legal en passant.
    return Trace(fen, repetition_key(fen.rsplit(" ", 2)[0]), marks)


def _steps(board: chess.Board, move: chess.Move) -> tuple[Step, ...]:
    if castle := castling.of_move(board, move):
        king = Step(_NAMES[castle.king], _NAMES[castle.king_target])
        return king, Step(_NAMES[castle.rook], _NAMES[castle.rook_target])
    origin, target = _NAMES[move.from_square], _NAMES[move.to_square]
    victim = None
    if board.occupied & chess.BB_SQUARES[move.to_square]:
        victim = target
    elif board.is_en_passant(move):
        victim = target[0] + origin[1]
    becomes = f"{side_to_move(board)}_{chess.piece_name(move.promotion)}" if move.promotion else None
    return (Step(origin, target, victim, becomes),)


def _push(board: chess.Board, move: chess.Move, steps: tuple[Step, ...], cells: str) -> str:
    """Play the move and give its SAN. Most moves have no rival for their square, and need no search for one."""
    origin, target, victim, becomes = steps[0]
    letter = cells[_CELLS[origin]].upper()
    if len(steps) > 1 or becomes:
        return board.san_and_push(move)
    if letter == "P":
        san = f"{origin[0]}x{target}" if victim else target
    else:
        alike = board.pieces_mask(reader.KINDS[letter], board.turn)
        if (alike & board.attackers_mask(board.turn, move.to_square)).bit_count() > 1:
            return board.san_and_push(move)
        san = f"{letter}x{target}" if victim else letter + target
    board.push(move)
    if board.is_check():
        return san + ("#" if board.is_checkmate() else "+")
    return san + "#" if board.is_variant_loss() or board.is_variant_win() else san


def _moved(cells: str, steps: tuple[Step, ...]) -> str:
    after = list(cells)
    for step in steps:
        after[_CELLS[step.origin]] = after[_CELLS[step.captures or step.origin]] = fens.EMPTY
    for step in steps:
        after[_CELLS[step.target]] = _LETTERS[step.becomes] if step.becomes else cells[_CELLS[step.origin]]
    return "".join(after)
