"""How a PDN record numbers the squares, by its GameType tag, as in `26,W,8,8,N1,0`."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from rules.records.faults import Cause, Fault
from rules.values import Side
from rules.variant import Variant, board_size

_RIGHT, _FAR = 1, 2  # The bits of a corner's digit: 0 is near left, 1 near right, 2 far left and 3 far right.
_USUAL_CORNER = _FAR

_NUMERIC_MOVE = re.compile(r"[0-9]{1,2}(?:[\WxXхХ]+[0-9]{1,2})+[\WxXхХ]*")
_NUMBER = re.compile(r"[0-9]+")
_PIECES = re.compile(r"(:[WBwb]|,)([KkКк]?)([0-9]{1,2})(?:[^\w,:.]([0-9]{1,2}))?(?![0-9])")


@dataclass(frozen=True)
class Numbering:
    corner: int = _USUAL_CORNER  # Of square 1, as White sees a board with a playing square at the near left.
    begins: Side | None = None  # Where the tag says.
    size: int = 8

    @property
    def is_usual(self) -> bool:
        return self.corner == _USUAL_CORNER

    def move(self, text: str) -> str:
        """The move in the usual numbers. One that names its squares by letters needs no change."""
        if self.is_usual or not _NUMERIC_MOVE.fullmatch(text):
            return text
        return _NUMBER.sub(lambda number: str(self._usual(int(number[0]))), text)

    def fen(self, text: str) -> str:
        return text if self.is_usual else _PIECES.sub(self._pieces, "".join(text.split()))

    def _pieces(self, found: re.Match[str]) -> str:
        before, king, first, last = found.groups()
        numbers = range(int(first), int(last or first) + 1)
        return before + ",".join(f"{king}{self._usual(number)}" for number in numbers) if numbers else found[0]

    def _usual(self, number: int) -> int:
        in_a_row = self.size // 2
        if not 1 <= number <= self.size * in_a_row:
            return number
        row, place = divmod(number - 1, in_a_row)
        if not self.corner & _FAR:
            row = self.size - 1 - row
        if self.corner & _RIGHT:
            place = in_a_row - 1 - place
        return row * in_a_row + place + 1


def numbering_of(tags: Mapping[str, str], variant: Variant) -> Numbering | Fault:
    if variant.record_format != "pdn":
        return Numbering()
    game_type = tags.get("GameType", "")
    _, begins, _, _, notation, mirrored, *_ = [*(part.strip().upper() for part in game_type.split(",")), *[""] * 5]
    kind, digit = notation[:1], notation[1:].strip()
    if kind != "N":
        # Letters are read as usual. From the usual start, no move would be legal if a1 stood on the far side.
        is_settled = digit not in ("2", "3") or "FEN" not in tags
        return Numbering() if is_settled else Fault(Cause.UNKNOWN_NUMBERING, details={"name": game_type})
    if not digit:
        return Numbering()
    if digit not in ("0", "1", "2", "3"):
        return Fault(Cause.UNKNOWN_NUMBERING, details={"name": game_type})
    corner = int(digit)
    if begins == "B":
        corner ^= _FAR | _RIGHT
    if mirrored == "1":
        corner ^= _RIGHT
    return Numbering(corner, {"W": Side.WHITE, "B": Side.BLACK}.get(begins), board_size(variant))
