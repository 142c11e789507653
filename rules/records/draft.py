"""A game as it is written, and the checks that its text alone allows."""

from dataclasses import dataclass, field
from datetime import datetime

from rules.records.annotations import Annotations
from rules.records.faults import Cause, Fault
from rules.records.mends import Mend, Slip
from rules.records.words import NOVELTY
from rules.text import Text

MOST_PLIES = 20_000  # The longest game of chess that the rules allow has 17,697.
MOST_TAGS = 100


@dataclass(slots=True)
class WrittenGame:
    tags: dict[str, str] = field(default_factory=dict)
    moves: list[str] = field(default_factory=list)
    played_at: dict[int, datetime] = field(default_factory=dict)  # By ply, from 1.
    result: str | None = None  # What follows the moves: a standard result, or `words.MOVER_RESIGNS`.
    result_text: str = ""  # As it was written: “2-0”, or “White wins”.
    # The first thing wrong with the text. `moves` are those before it, unless it is only a gap in their numbers.
    fault: Fault | None = None
    mends: list[Mend] = field(default_factory=list)
    forfeit: str | None = None  # A score such as `1/2-0` after the moves, as written.
    claims_mate: bool = False  # With its last move. Noted only after a gap in the numbers.
    annotations: Annotations = field(default_factory=Annotations, compare=False)

    @property
    def fen_tag(self) -> str | None:
        return self.tags.get("FEN", "").strip("?") or None


class Draft:
    """The game being read. A fragment may begin and end at any move, or be only a comment."""

    def __init__(self, *, is_fragment: bool = False) -> None:
        self.game = WrittenGame()
        self.is_fragment = is_fragment
        self.in_moves = False
        self.scored = False
        self.plies = 0
        self.dashed = 0  # Words such as `e4 - e5`, which may turn out to be two moves.
        self.depth = 0
        self.number = 0
        self.first_half: int | None = None  # The half-move at which the numbers say that the game began.
        self.gap: Fault | None = None
        self.is_behind = False  # The last number was that of a ply already read.
        self.stray: Fault | None = None  # The first closing bracket that was never opened.
        self.passed_over: str | None = None  # The first line of prose after the tags.
        self.after_prose = False

    def spoil(self, cause: Cause, *, at_move: bool = True, **details: str | int) -> None:
        self.game.fault = self.game.fault or Fault(cause, self.plies + 1 if at_move else None, details)

    def mend(self, slip: Slip, ply: int | None, **details: str | int | Text) -> None:
        if all(mend.slip is not slip for mend in self.game.mends):
            self.game.mends.append(Mend(slip, ply, details))

    def pass_bracket(self, sign: str) -> None:
        self.stray = self.stray or Fault(Cause.STRAY_BRACKET, self.plies + 1, {"text": sign})
        self.mend(Slip.STRAY_BRACKET, self.plies or None, text=sign)

    def add_move(self, text: str) -> None:
        if self.scored:
            self.spoil(Cause.MOVES_AFTER_RESULT)
        if self.plies >= MOST_PLIES:
            self.spoil(Cause.TOO_LONG, limit=MOST_PLIES)
        if not self.game.fault:
            self.game.moves.append(text)
            self.game.annotations.move(text)
        self.in_moves, self.scored, self.game.result = True, False, None
        self.game.forfeit, self.game.claims_mate = None, False
        self.plies += 1
        self.dashed += " " in text.removeprefix(NOVELTY)

    def add_number(self, number: int, *, for_black: bool) -> None:
        """Numbers that run ahead of the moves mean that moves were lost, unless they return: then it was a misprint."""
        half = 2 * (number - 1) + for_black
        from_a_position = "FEN" in self.game.tags or self.is_fragment
        if self.first_half is None:
            self.first_half = half - self.plies if from_a_position else 0
        expected = self.due_number()
        # A record from a position may give Black's first move a number with no dots, and so count from one half early.
        slack = from_a_position and (self.first_half + self.plies) % 2
        self.is_behind = half < self.first_half + self.plies
        if number <= expected + slack + self.dashed:
            if self.gap:
                self.mend(Slip.WRONG_NUMBER, self.gap.ply, **self.gap.details)
            elif number < expected:
                self.mend(Slip.WRONG_NUMBER, self.plies + 1, expected=expected, found=number)
            self.gap = None
        elif not self.gap:
            self.gap = Fault(Cause.MOVES_MISSING, self.plies + 1, {"expected": expected, "found": number})
        self.in_moves, self.number = True, number

    def due_number(self) -> int:
        """The number of the next move, by the count of those before it."""
        return ((self.first_half or 0) + self.plies) // 2 + 1

    def awaits_black(self) -> bool:
        """Whether White's move under the last number has been read already."""
        return (self.first_half or 0) + self.plies == 2 * self.number - 1

    def finish(self) -> WrittenGame | None:
        game = self.game
        if self.depth:
            self.spoil(Cause.VARIATION_NOT_CLOSED)
        if self.passed_over and not self.plies and game.tags:
            self.spoil(Cause.NOT_MOVES, text=self.passed_over)
        promised = "" if self.is_fragment else game.tags.get("PlyCount", "")
        if not game.result and promised.isdecimal() and 0 < self.plies < int(promised[:9]):
            self.spoil(Cause.CUT_SHORT, promised=promised[:9])
        if self.stray and self.stray.ply and self.is_behind and not game.fault:
            # More moves than numbers: it is the opening bracket that was lost, and a variation is in the main line.
            game.fault = self.stray
            del game.moves[self.stray.ply - 1 :]
        if self.gap and self.gap.ply and self.gap.ply <= len(game.moves):
            if game.fault:
                del game.moves[self.gap.ply - 1 :]
            game.fault = self.gap
        return game if game.tags or self.plies or game.fault or (self.is_fragment and game.annotations) else None
