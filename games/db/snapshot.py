"""A game as it stands, with all that judging it and showing it needs."""

from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from functools import cache
from typing import Any

from games.models.games import Game
from games.models.moves import Move
from rules import referee
from rules.errors import RulesError
from rules.history import History
from rules.registry import variant_for
from rules.values import Counter, DrawRules, Reason
from rules.variant import Variant

# What the rules raise when they are given a stored value that they never made.
UNREADABLE = (RulesError, ValueError, LookupError, TypeError, AttributeError)


@dataclass(slots=True)
class Snapshot:
    """Read in one statement, so its parts agree with each other."""

    row: Game
    history: History
    last_move: Move | None
    epoch: str
    now: datetime  # The database's clock: the only one that deadlines are held against.
    judged: referee.Standing | None = field(default=None, kw_only=True)
    is_whole: bool = field(default=True, kw_only=True)  # False if a move is missing, or the rows disagree.

    @property
    def is_damaged(self) -> bool:
        """As far as is known."""
        return not self.is_whole or self.row.damaged_at is not None

    @property
    def standing(self) -> referee.Standing:
        """A damaged game has one too, with no moves, so that a list that holds it can still be shown."""
        if self.judged is None:
            try:
                self.judged = self._frozen() if self.is_damaged else self._assessed()
            except UNREADABLE:
                self.is_whole = False
                self.judged = self._frozen()
        return self.judged

    def is_sound(self) -> bool:
        """A fuller check than `is_damaged`, and a slower one: the rules must also be able to read the position."""
        return self.standing is not None and not self.is_damaged

    def etag(self, viewer_side: str | None) -> str:
        """Each side sees its own `you` and `invite`, so each has its own tag."""
        return f'"{self.epoch}-{self.row.version}-{viewer_side or "spectator"}"'

    def _assessed(self) -> referee.Standing:
        # Read now, so that a bad time control or starting position counts as damage and fails no answer later.
        variant, _ = self.row.rules, self.row.control
        if self.row.initial_fen != variant.start_fen:
            referee.board_of(variant, self.row.initial_fen)
        standing = standing_of(variant, self.history)
        if (kept := self.row.long_counts) is None:
            return standing
        counters = [Counter(Reason(rule), count, limit, ()) for rule, count, limit in kept["counters"]]
        return standing._replace(counters=counters, claimable=list(map(Reason, kept["claimable"])))

    def _frozen(self) -> referee.Standing:
        board: dict[str, str] = {}
        with suppress(*UNREADABLE):
            board = referee.board_of(self.row.rules, self.row.rules.clean_fen(self.row.fen))
        return referee.Standing(self.row.fen, self.row.side_to_move, False, board, [], None, [], [])


def standing_of(variant: Variant, history: History) -> referee.Standing:
    """With no search for a dead position: the row says whether the last move found one.

    All games at a variant's start share one standing, so never change its board or its lists in place.
    """
    if history.length == 0 and history == History(variant.start_fen, history.draw_rules):
        return _standing_at_start(variant.key, history.draw_rules)
    return referee.assess(variant, history, search=False)


@cache
def _standing_at_start(key: str, draw_rules: DrawRules) -> referee.Standing:
    variant = variant_for(key)
    return referee.assess(variant, History(variant.start_fen, draw_rules), search=False)


def long_counts(history: History, standing: referee.Standing) -> dict[str, Any] | None:
    """What `Game.long_counts` holds for a game that stands so."""
    if not history.is_long:
        return None
    counters = [[each.rule.value, each.count, each.limit] for each in standing.counters]
    return {"counters": counters, "claimable": [rule.value for rule in standing.claimable]}
