"""Written variations to a tree of legal moves."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import takewhile
from typing import NamedTuple

from rules.analysis import LONGEST_COMMENT, ROOT, BadMove, PastALimit, Played
from rules.analysis_builder import TreeBuilder
from rules.errors import AmbiguousMove, MoveError, NothingToCapture, UnreadableMove
from rules.records import alphabets, words
from rules.records.annotations import WrittenLine, plain_comment
from rules.records.numbering import Numbering
from rules.records.record import move_number
from rules.records.spellings import Spelling

_LETTER = re.compile(r"[^\W\d_]")
_WORD = re.compile(r"\b[^\W\d_]{3,}\b")
_USUAL = Numbering()
_ABROAD = [Spelling(alphabet) for alphabet in alphabets.COMMON]


class Reading(NamedTuple):
    """How one text writes its moves."""

    language: str = "en"
    spelling: Spelling | None = None  # In chess, where its main line needed one.
    numbering: Numbering = _USUAL

    def read(self, builder: TreeBuilder, parent: int, text: str) -> Played:
        options = [option.text for option in self.spelling.options(text)] if self.spelling else []
        try:
            return self._one_of(builder, parent, text, options or [self.numbering.move(text)])
        except UnreadableMove:
            # A main line may lack the pieces that show its language. A letter that English lacks is then the sign.
            if builder.variant.family == "chess" and (abroad := _options_abroad(text)):
                return self._one_of(builder, parent, text, abroad)
            raise

    def _one_of(self, builder: TreeBuilder, parent: int, text: str, options: Sequence[str]) -> Played:
        meant: dict[str, Played] = {}
        errors = []
        for option in options:
            try:
                played = builder.read(parent, option, self.language)
            except NothingToCapture as slip:  # In a record, the stray sign is the scribe's.
                played = builder.read(parent, slip.quiet_move)
            except MoveError as error:
                errors.append(error)
                continue
            meant[played.move] = played
        if len(meant) > 1:
            raise AmbiguousMove(text, {move: played.notation for move, played in meant.items()})
        for played in meant.values():
            return played
        errors[0].requote(text)
        raise errors[0]


def _options_abroad(text: str) -> list[str]:
    return list(dict.fromkeys(option.text for spelling in _ABROAD for option in spelling.options(text)))


# Told of each thing that cannot be kept, and of the main line's ply at which it stands. It may raise it.
OnLoss = Callable[[BadMove | PastALimit, int], None]


class _Added(NamedTuple):
    nodes: list[int]  # The one that a line starts from, then those of its moves.
    ply: int  # Of the main line, where it branches off.
    told_on: int | None = None  # The node whose comment holds the rest of it, after a pass.


class LineAdder:
    """Adds one game's lines to a tree. A line is added whole before its branches, and so stays first among them."""

    def __init__(self, builder: TreeBuilder, reading: Reading, on_loss: OnLoss) -> None:
        self.builder, self.reading, self.on_loss = builder, reading, on_loss
        self._ply = 0

    def add_lines(
        self, lines: Sequence[WrittenLine], start: int = ROOT, played: Sequence[Played] | None = None
    ) -> None:
        """`played` are the main line's moves, if they have been read already."""
        main = [start]
        with self._minding_loss():
            for move in played or ():
                main.append(self.builder.add(main[-1], move))
            if played is None:
                self._play(lines[0].moves, main)
        added = [_Added(main, 0)]
        self._annotate(lines[0], main, is_main=True)
        for line in lines[1:]:
            outer = added[line.parent]
            self._ply = outer.ply if line.parent else line.after
            if line.after < len(outer.nodes):
                added.append(self._add_variation(line, outer.nodes[line.after]))
            else:  # The move that it belongs to is not in the tree.
                added.append(_Added([], self._ply, outer.told_on))
                if outer.told_on is not None:
                    self._say(outer.told_on, _as_text(line))

    def _add_variation(self, line: WrittenLine, last: int) -> _Added:
        """`last` is the node of the move before its bracket."""
        before = self.builder.parent_of(last) if line.after else last
        if not line.moves or _is_prose(line):
            self._say(last, plain_comment(line.text) if _WORD.search(line.text) else "")
            self._say(last, " ".join(text for texts in line.comments.values() for text in texts))
            return _Added([before], self._ply)
        nodes = [last if line.after and self._goes_on(line, last) else before]
        # Annotators show a threat by a pass. No tree can hold one, so the line is kept as text from there on.
        before_pass = list(takewhile(lambda move: not words.is_pass(move), line.moves))
        with self._minding_loss():
            self._play(before_pass, nodes)
        if len(nodes) > 1:
            self._annotate(line, nodes, is_main=False)
        if before_pass == line.moves or len(nodes) <= len(before_pass):
            return _Added(nodes, self._ply)
        told_on = nodes[-1] if before_pass else last
        self._say(told_on, _as_text(line, len(before_pass)))
        return _Added(nodes, self._ply, told_on)

    def _goes_on(self, line: WrittenLine, last: int) -> bool:
        """A variation stands in place of the move before it. Books also print one that goes on from that move."""
        with suppress(MoveError, PastALimit):
            self.reading.read(self.builder, self.builder.parent_of(last), line.moves[0])
            return False
        following = move_number(self.builder.variant, self.builder.fen, self.builder.ply_of(last) + 1)
        return line.number == words.read_number(following)

    def _play(self, moves: Sequence[str], nodes: list[int]) -> None:
        for text in moves:
            try:
                played = self.reading.read(self.builder, nodes[-1], text.removeprefix(words.NOVELTY))
            except MoveError as cause:
                raise BadMove(self.builder.path_to(nodes[-1]), cause) from cause
            nodes.append(self.builder.add(nodes[-1], played))

    def _annotate(self, line: WrittenLine, nodes: Sequence[int], *, is_main: bool) -> None:
        """What stands before a variation's first move is said of that move."""
        for count in sorted(line.comments.keys() | line.glyphs.keys()):
            if count >= len(nodes):
                return
            node = nodes[count if is_main else max(count, 1)]
            self._ply = count if is_main else self._ply
            if count in line.glyphs and (count or len(nodes) > 1):
                with self._minding_loss():
                    self.builder.mark(nodes[max(count, 1)], line.glyphs[count])
            self._say(node, " ".join(line.comments.get(count, ())))

    def _say(self, node: int, text: str) -> None:
        with self._minding_loss():
            try:
                self.builder.comment(node, text)
            except PastALimit:
                self.builder.comment(node, text[:LONGEST_COMMENT])
                raise

    @contextmanager
    def _minding_loss(self) -> Iterator[None]:
        try:
            yield
        except (BadMove, PastALimit) as loss:
            self.on_loss(loss, self._ply)


def _is_prose(line: WrittenLine) -> bool:
    """Brackets also hold remarks, such as `(the only move)`, and times."""
    if not line.text or words.starts_numbered(line.text) or words.holds_moves(line.moves[0]):
        return False
    return bool(_WORD.search(line.text)) or not (_LETTER.search(line.text) or words.is_iccf_move(line.moves[0]))


def _as_text(line: WrittenLine, start: int = 0) -> str:
    """The line from its move of this index on, as a comment can hold it."""
    parts = [] if start else list(line.comments.get(0, ()))
    for count, move in enumerate(line.moves[start:], start + 1):
        parts += [move, *(f"${glyph}" for glyph in line.glyphs.get(count, ())), *line.comments.get(count, ())]
    return f"({' '.join(parts)})"
