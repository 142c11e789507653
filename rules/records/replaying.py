"""Plays a record's moves under one reading after another. What two readings have in common is played once."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from rules.errors import AmbiguousMove, MoveError, NothingToCapture, quote
from rules.history import Ply
from rules.records import words
from rules.records.alphabets import KNIGHT
from rules.records.faults import Cause, Fault
from rules.records.record import move_number
from rules.records.spellings import Option
from rules.variant import Variant

_MOST_LINES = 8  # Followed at once, where moves may each mean two things.
_TIMES_OVER, _SPARE_PLIES = 4, 100  # All readings together may cost as much as playing the game so many times.
_REFUSAL_COST = 5  # In plies: finding out why a move is illegal is slow.


class Replayed(NamedTuple):
    ply: Ply
    position: object
    took_nothing: bool  # Though it was written as a capture.


class Turn(NamedTuple):
    """The end of a line of play, which leads back to its start."""

    before: "Turn | None"
    played: Replayed
    option: Option


Line = list[Turn]


class Unsettled(Exception):
    """The record cannot be read one way only, whatever the readings that are still untried would give."""

    def __init__(self, fault: Fault) -> None:
        self.fault = fault


class Replay:
    def __init__(self, variant: Variant, fen: str, written: Sequence[str]) -> None:
        self.variant, self.fen, self.written = variant, fen, written
        self.moves = [text.removeprefix(words.NOVELTY) for text in written]
        self._start = variant.position(fen)
        self._known: dict[tuple[str, str], Replayed | MoveError] = {}
        self._allowance = _TIMES_OVER * len(written) + _SPARE_PLIES

    def as_written(self, is_exact: Callable[[str, Ply], bool]) -> list[Ply] | None:
        """The game, if each move is legal just as it stands. Most are, and this is quicker than `follow`."""
        variant, position, plies = self.variant, self._start, []
        for text in self.written:
            try:
                ply, position = variant.play(position, variant.read_move(position, text, "en"))
            except MoveError:
                return None
            if not is_exact(text, ply):
                return None
            plies.append(ply)
        return plies

    def follow(self, options: Mapping[str, Sequence[Option]]) -> list[Line] | Fault:
        """Every legal game that the moves give with these meanings, or the fault of the one that got furthest."""
        ends: Sequence[Turn | None] = [None]
        for index, move in enumerate(self.moves):
            turns: list[Turn] = []
            error = None
            for end in ends:
                if move != self.written[index]:
                    self._require_mark(end, index)
                last_move = None
                for option in options[move]:
                    played = self._play(end, option.text, index)
                    if isinstance(played, MoveError):
                        error = played if isinstance(played, AmbiguousMove) else error or played
                    elif played.ply.move != last_move:
                        turns.append(Turn(end, played, option))
                        last_move = played.ply.move
            if not turns:
                return self._refusal(index, error)
            if len(turns) > _MOST_LINES:
                raise Unsettled(self.disagreement(_line(turns[0]), _line(turns[-1])))
            ends = turns
        return [_line(end) for end in ends]

    def disagreement(self, one: Line, other: Line) -> Fault:
        index = fork(one, other) or 0
        move, rival = (line[index].played.ply.notation for line in (one, other))
        return self._fault(Cause.TWO_READINGS, index, one=move, other=rival)

    def _play(self, end: Turn | None, text: str, index: int) -> Replayed | MoveError:
        fen, position = (end.played.ply.trace.fen, end.played.position) if end else (self.fen, self._start)
        if known := self._known.get((fen, text)):
            return known
        if self._allowance < 0:
            raise Unsettled(self._fault(Cause.TOO_MANY_READINGS, index))
        variant, took_nothing = self.variant, False
        self._allowance -= 1
        try:
            move = variant.read_move(position, text, "en")
        except NothingToCapture as slip:
            # A player is asked to look again. In a record the move was played, and the stray sign is the scribe's.
            move, took_nothing = variant.read_move(position, slip.quiet_move, "en"), True
        except MoveError as error:
            self._allowance -= _REFUSAL_COST
            self._known[fen, text] = error.with_traceback(None)
            return error
        self._known[fen, text] = played = Replayed(*variant.play(position, move), took_nothing)
        return played

    def _require_mark(self, end: Turn | None, index: int) -> None:
        """An N before this move marks the last one as a novelty, unless it could be the knight's letter."""
        self._allowance += 1 + _REFUSAL_COST  # Every reading has to ask this.
        if isinstance(self._play(end, KNIGHT + self.moves[index], index), Replayed | AmbiguousMove):
            raise Unsettled(self._fault(Cause.MARK_OR_KNIGHT, index))

    def _refusal(self, index: int, error: MoveError | None) -> Fault:
        if not error:
            return self._fault(Cause.STRANGE_LETTER, index)
        error.requote(self.moves[index])
        return self._fault(Cause.PASS if words.is_pass(self.moves[index]) else Cause.REFUSED, index, error)

    def _fault(self, cause: Cause, index: int, error: MoveError | None = None, **details: str) -> Fault:
        text, ply = self.written[index], index + 1
        move = f"{move_number(self.variant, self.fen, ply)} {quote(text)}"
        return Fault(cause, ply, {"text": text, **details}, error, move)


def fork(one: Line, other: Line) -> int | None:
    """The index of the first move in which two lines differ."""
    pairs = enumerate(zip(one, other, strict=True))
    return next((index for index, (mine, theirs) in pairs if mine.played.ply.move != theirs.played.ply.move), None)


def _line(end: Turn | None) -> Line:
    line = []
    while end:
        line.append(end)
        end = end.before
    return line[::-1]
