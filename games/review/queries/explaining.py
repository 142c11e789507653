"""A game's ending and its draw counts, put into sentences."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import tzinfo

from games.core.events import EventKind
from games.core.shapes.base import Json
from games.db.snapshot import Snapshot
from games.models import Event, Game
from games.review.queries import evidence_texts, proofs
from games.review.queries.deadlines import Reckoning, moment
from rules.draws import MovesWhile, Past
from rules.letters import Notation
from rules.records.record import move_number
from rules.text import Text
from rules.values import SIDE_NAMES, Counter, Reason, Side


def _side_name(side: str | None) -> Text | str:
    return SIDE_NAMES[Side(side)] if side in list(Side) and side else "?"


_Account = tuple[list[str], Sequence[int]]  # Sentences, and the plies that prove them.


@dataclass(frozen=True)
class Explainer:
    """Says, in one language, how a game stands and which plies show it."""

    game: Snapshot
    events: Sequence[Event]
    ending: Event | None
    clock: Reckoning | None
    notations: Mapping[int, str]
    language: str
    zone: tzinfo

    def place(self, ply: int) -> str:
        if not ply:
            return evidence_texts.AT_THE_START.say(self.language)
        number = move_number(self.game.row.rules, self.game.row.initial_fen, ply).replace("...", "…")
        return evidence_texts.AFTER_MOVE.say(self.language, move=Notation(f"{number} {self.notations.get(ply, '?')}"))

    def say(self, text: Text, **values: object) -> str:
        row = self.game.row
        usual = {
            "place": self.place(row.ply),
            "result": row.result,
            "winner": _side_name(row.winner),
            "loser": _side_name(row.winner and Side(row.winner).opponent),
            "mover": _side_name(row.turn),
            "waiter": _side_name(row.side_to_move.opponent),
            "by": _side_name(self.ending.by if self.ending else None),
            "reason": self._ruling().get("reason", ""),
            "deadline": moment(self.clock.deadline, self.zone) if self.clock else evidence_texts.THE_DEADLINE,
        }
        return text.say(self.language, **usual | values)

    def _ruling(self) -> Json:
        """The one that ended the game, which is the first after the ending. A repair may have come since."""
        since = (each for each in self.events if self.ending and each.id > self.ending.id)
        return next((each.details for each in since if each.kind == EventKind.RULING), self.game.row.ruling or {})

    def account(self) -> _Account:
        row = self.game.row
        if row.status in Game.OPEN:
            state = evidence_texts.RUNNING if row.status == Game.Status.ACTIVE else evidence_texts.WAITING
            return [self.say(state)], []
        if row.abort_reason:
            return [self.say(evidence_texts.ABORTED[row.abort_reason])], [row.ply] if row.started_at else []
        if row.termination is None:
            return [self.say(evidence_texts.UNDECIDED_RECORD)], []
        reason = Reason(row.termination)
        if reason is Reason.AGREEMENT:
            return self._agreement()
        if sentences := self._nobody_wins(reason):
            return sentences, [row.ply]
        for counter in self.game.standing.counters:
            if counter.rule is reason and counter.count >= counter.limit:
                return self._draw(counter)
        by_organiser = self._ruling().get("by_organiser")
        texts = evidence_texts.ON_THE_BOARD | {
            Reason.RESIGNATION: evidence_texts.RESIGNED,
            Reason.TIMEOUT: evidence_texts.LOST_ON_TIME,
            Reason.ADJUDICATION: evidence_texts.RULED if by_organiser else evidence_texts.ADJUDICATED,
            Reason.FORFEIT: evidence_texts.NO_SHOW if self.clock else evidence_texts.WITHDREW,
        }
        # A record says that time ran out or an arbiter ruled, but not whose time or why.
        # Nor does a drawn one say who resigned.
        unexplained = row.imported and reason in (Reason.TIMEOUT, Reason.ADJUDICATION)
        unexplained |= reason is Reason.RESIGNATION and row.winner is None
        text = evidence_texts.FROM_THE_RECORD if unexplained or reason is Reason.IMPORTED else texts[reason]
        return [self.say(text)], [row.ply]

    def _nobody_wins(self, reason: Reason) -> list[str]:
        """A draw that rests on a proof that a side cannot win. Empty for any other ending."""
        row = self.game.row
        if reason is Reason.DEAD_POSITION:
            return [self.say(evidence_texts.DEAD), *proofs.in_words(row, list(Side), self.language)]
        if row.winner or row.imported:
            return []
        if reason is Reason.TIMEOUT:
            why = proofs.in_words(row, [row.side_to_move.opponent], self.language)
            return [self.say(evidence_texts.DRAWN_ON_TIME), *why]
        if reason is Reason.RESIGNATION and self.ending and self.ending.by in list(Side):
            why = proofs.in_words(row, [Side(self.ending.by or "").opponent], self.language)
            return [self.say(evidence_texts.DRAWN_BY_RESIGNATION), *why]
        return []

    def count(self, counter: Counter, text: Text | None = None) -> str:
        places = ", ".join(map(self.place, counter.plies))
        return self.say(text or self._count_text(counter.rule), count=counter.count, limit=counter.limit, places=places)

    def _count_text(self, reason: Reason) -> Text:
        rules = self.game.row.rules.draws[self.game.history.draw_rules]
        is_even = any(isinstance(rule, MovesWhile) and rule.reason is reason and not rule.counted for rule in rules)
        texts = evidence_texts.COUNTS | (evidence_texts.EVEN_COUNTS if is_even else {})
        return texts.get(reason, evidence_texts.ANY_COUNT)

    def remarks(self, counter: Counter) -> list[str]:
        """What moved the start of a count."""
        row = self.game.row
        restart = Past((), row.ply, row.restarts).restart(counter.rule)
        is_repetition = counter.rule in (Reason.REPETITION, Reason.FIVEFOLD_REPETITION)
        if restart is not None and (is_repetition or restart == counter.plies[0]):
            return [self.say(evidence_texts.RESTARTED, place=self.place(restart))]
        if not is_repetition and counter.plies == (0,) and (head_start := row.rules.head_start(row.initial_fen)):
            return [self.say(evidence_texts.HEAD_START, plies=head_start)]
        return []

    def _draw(self, counter: Counter) -> _Account:
        text = evidence_texts.DRAWS.get(counter.rule)
        verdict = self.count(counter, text) if text else self.say(evidence_texts.ANY_DRAW, count=self.count(counter))
        claim = [self.say(evidence_texts.CLAIMED)] if self.ending and not self.game.standing.outcome else []
        return [verdict, *self.remarks(counter), *claim], counter.plies

    def _agreement(self) -> _Account:
        ply, offer = self.game.row.ply, last_event(self.events, EventKind.DRAW_OFFERED)
        if offer is None:
            return [self.say(evidence_texts.AGREED)], [ply]
        offered = self.say(evidence_texts.OFFERED, offerer=_side_name(offer.by), place=self.place(offer.ply))
        return [self.say(evidence_texts.AGREED), offered], sorted({offer.ply, ply})


def last_event(events: Sequence[Event], *kinds: EventKind) -> Event | None:
    return next((event for event in reversed(events) if event.kind in kinds), None)
