"""The draw rules as the search meets them: how far each count has got along a line, and what would repeat."""

from collections import Counter
from collections.abc import Hashable
from typing import Any

from rules.draws import MovesWhile, Past, Repetition
from rules.history import RESETS, History, Trace
from rules.tree import Tree
from rules.variant import Variant, past_of

_NEAR = 6  # Moves.
_MEASURING_WORK = 60


class Count:
    """The counts of moves after a line. Lines whose plies bear the same marks share one, so it is measured once."""

    __slots__ = ("following", "is_claimable", "is_drawn", "is_near", "past", "urgency")

    def __init__(self, past: Past) -> None:
        self.past = past
        self.following: dict[Hashable, Count] = {}
        self.is_drawn = self.is_claimable = self.is_near = False
        self.urgency = 0.0  # The largest share of its limit that a count has used.


class Draws:
    """One game's draw rules. `now` is the count at its current position."""

    def __init__(self, variant: Variant, history: History, tree: Tree[Any, Any]) -> None:
        rules = [rule for rule in variant.draws[history.draw_rules] if history.revision in rule.revisions]
        self._tree = tree
        self._counts = [rule for rule in rules if not isinstance(rule, Repetition)]
        self._provisos = [
            (rule.balance, rule.provided) for rule in rules if isinstance(rule, MovesWhile) and rule.provided
        ]
        self._after_reset: dict[Hashable, Count] = {}
        past = past_of(variant, history)
        self.now = self._measured(past)

        # The positions that have stood in the game, and those at which one more visit is a draw or allows a claim.
        self.visited: set[Hashable] = set()
        self.drawn: set[Hashable] = set()
        self.claimable: set[Hashable] = set()
        repetitions = [rule for rule in rules if isinstance(rule, Repetition)]
        nodes = [tree.node(trace.fen) for trace in past.traces]
        for rule in repetitions:
            visits = Counter(nodes[max((past.restart(rule.reason) or 0) - past.oldest, 0) :])
            ripe = self.claimable if rule.on_claim else self.drawn
            ripe.update(node for node, count in visits.items() if count + 1 >= rule.limit)
            self.visited.update(visits)

    def after(self, count: Count, node: Hashable, marks: int) -> Count:
        key: Hashable = marks
        for balance, provided in self._provisos:
            if marks & balance:
                key = key, provided(self._tree.fen(node))
                self._tree.work += self._tree.node_work
        known = self._after_reset if marks & RESETS else count.following
        if (found := known.get(key)) is None:
            past, trace = count.past, Trace(self._tree.fen(node), 0, marks)
            if marks & RESETS:
                past = Past((trace,), past.now + 1, past.restarts)
            else:
                past = past._replace(traces=(*past.traces, trace), now=past.now + 1)
            found = known[key] = self._measured(past)
        return found

    def _measured(self, past: Past) -> Count:
        self._tree.work += _MEASURING_WORK
        count = Count(past)
        for rule in self._counts:
            if (counter := rule.measure(past)) is None:
                continue
            count.urgency = max(count.urgency, min(counter.count / counter.limit, 1))
            count.is_near |= counter.limit - counter.count <= _NEAR
            if counter.count >= counter.limit:
                count.is_claimable |= rule.on_claim
                count.is_drawn |= not rule.on_claim
        return count
