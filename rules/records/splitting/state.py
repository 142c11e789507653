"""How far the splitting of a text has got."""

import re

from rules.records import words
from rules.records.annotations import Annotations
from rules.records.draft import Draft, WrittenGame
from rules.records.tokens import Kind, Scanner

STARTS_GAME = re.compile(r'\[\w+\s*["“„]|1\s?\.(?!\s?\.)')


class State:
    def __init__(self, scanner: Scanner, deepest: int | None, fragments: bool) -> None:
        self.scanner = scanner
        self.deepest = deepest
        self.draft = Draft(is_fragment=fragments)
        self.finished: WrittenGame | None = None  # A game that the last token ended.
        self.last_kind = Kind.END  # Of the last token that was not a comment.
        self.junk = 0  # Work, counted in words, that went into no game.
        self.after_novelty = False  # The last token was an N that the next one could belong to.
        self.captions: dict[str, str] = {}  # Lines such as `White: Ola`, which serve a game that has no tags.

    @property
    def annotations(self) -> Annotations:
        return self.draft.game.annotations

    def next_game(self) -> None:
        self.finished, self.draft = self.draft.finish() or self.finished, Draft(is_fragment=self.draft.is_fragment)

    def begins_next_move(self, line: str) -> bool:
        return words.starts_numbered(line) and words.read_number(line)[0] == self.draft.number + 1
