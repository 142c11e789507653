"""An imported game's annotations as its importer's analysis. What cannot be kept never costs the game."""

from typing import NamedTuple

from rules.analysis import EMPTY, BadMove, MoveTree, PastALimit
from rules.analysis_builder import MoveReader, TreeBuilder
from rules.records.annotations import too_much
from rules.records.checking import CheckedGame
from rules.records.mends import Mend, Slip
from rules.records.record import RecordedMove, move_number, played_moves
from rules.records.variations import LineAdder

_REFUSAL_COST = 10  # In moves: finding out why one is illegal is slow.
_EFFORT_PER_MOVE = 20
_MOST_LOSSES = 200  # In one game. After so many, its other variations are not tried.


class Kept(NamedTuple):
    tree: MoveTree
    mends: list[Mend]
    cost: int  # The work done, in moves.


class _GiveUp(Exception):
    pass


def keep_annotations(game: CheckedGame) -> Kept:
    """The tree is empty unless the record says something beside its moves and their times."""
    if not game.annotations:
        return Kept(EMPTY, [], 0)
    losses: list[tuple[BadMove | PastALimit, int]] = []

    def note_loss(loss: BadMove | PastALimit, ply: int) -> None:
        losses.append((loss, ply))
        if len(losses) >= _MOST_LOSSES:
            raise _GiveUp

    builder = TreeBuilder(reader := MoveReader(game.variant, game.initial_fen))
    played = played_moves(
        game.variant, game.initial_fen, [RecordedMove(ply.move, ply.notation, ply.fen) for ply in game.plies]
    )
    try:
        LineAdder(builder, game.reading, note_loss).add_lines(game.annotations.lines, played=played)
    except (_GiveUp, ValueError, LookupError, ArithmeticError):
        mends = [Mend(Slip.ANNOTATIONS_UNREAD)]
    else:
        mends = []
    if game.annotations.is_cut:
        losses.append((too_much(), 0))
    tree = builder.tree()
    says_more = tree.comment or len(tree.nodes) > len(played) or any(node.comment or node.glyphs for node in tree.nodes)
    cost = game.annotations.moves + _REFUSAL_COST * len(losses) + reader.effort // _EFFORT_PER_MOVE
    return Kept(tree if says_more else EMPTY, _mends(game, losses) + mends, cost)


def _mends(game: CheckedGame, losses: list[tuple[BadMove | PastALimit, int]]) -> list[Mend]:
    """The first of each kind."""
    mends: dict[Slip, Mend] = {}
    count = sum(isinstance(loss, BadMove) for loss, _ in losses)
    for loss, ply in losses:
        if isinstance(loss, PastALimit):
            mend = Mend(Slip.ANNOTATIONS_CUT, ply or None, error=loss)
        else:
            move = f"{move_number(game.variant, game.initial_fen, len(loss.path) + 1)} {loss.cause.text}"
            mend = Mend(Slip.BAD_VARIATION, ply or None, {"move": move, "count": count}, loss.cause)
        mends.setdefault(mend.slip, mend)
    return list(mends.values())
