"""A game under its row lock, and the writing of what changed in it."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from typing import Any, Self
from uuid import UUID

from django.db.models import JSONField

from games.core.events import EventKind
from games.core.feed import News, PendingNotice
from games.core.news.causes import items_of_events, items_of_notice
from games.core.shapes.base import plain
from games.db.games import Loaded
from games.db.search_texts import store_words
from games.db.snapshot import Snapshot
from games.models import ConditionalLines, Event, Game, Notice, ResultChange
from rules.clock import NO_TIME
from rules.history import REVISION
from rules.values import Side

# Players see none of these, so changing them leaves the version alone.
UNSEEN = frozenset({"reminded", "white_warning", "black_warning", "outage_seen", "due_at", "computer_due_at"})
NAMES = frozenset({"white_name", "black_name", "challenged_name"})
SEARCHED = NAMES | {"white_id", "black_id", "challenged_id", "tournament"}
RESULT = frozenset({"winner", "termination", "abort_reason", "ended_at"})
_JSON = [each.attname for each in Game._meta.concrete_fields if isinstance(each, JSONField)]


@dataclass(slots=True)
class LockedGame(Snapshot):
    """Only `Change` makes one. Set the row's fields, and the change saves those that differ."""

    beat_at: datetime
    last_outage: int
    has_lines: bool = False
    suspended_ids: Collection[UUID] = ()
    stored: dict[str, Any] | None = None  # The row's values in the database; None for a new game.
    events: list[Event] = field(default_factory=list)
    notices: list[PendingNotice] = field(default_factory=list)
    result_changes: list[ResultChange] = field(default_factory=list)
    moved_by: Side | None = None  # Who sent a move in this change.
    changed_lines: set[Side] = field(default_factory=set)  # Whose conditional lines have changed.
    is_quiet: bool = False  # This change makes no notice or news item: its cause is told once, for many games.

    @classmethod
    def of(cls, loaded: Loaded) -> Self:
        seen = loaded.snapshot
        return cls(
            seen.row,
            seen.history,
            seen.last_move,
            seen.epoch,
            seen.now,
            *loaded[1:],
            _values(seen.row),
            is_whole=seen.is_whole,
        )

    @property
    def is_active(self) -> bool:
        return self.row.status == Game.Status.ACTIVE

    @property
    def is_overdue(self) -> bool:
        deadline = self.row.runs_out_at
        return deadline is not None and deadline <= self.now and not self.is_damaged

    def adopt_current_rules(self) -> None:
        """Call it before judging a game that is in play. Corrections reach it so, and never reach a finished one."""
        if self.row.rules_revision != REVISION:
            self.row.rules_revision = REVISION
            self.history, self.judged = replace(self.history, revision=REVISION), None

    def record(self, kind: EventKind, by: str | None = None, **details: object) -> None:
        """Add to the timeline."""
        event = Event(game_id=self.row.id, kind=kind.value, ply=self.row.ply, by=by, at=self.now)
        event.details = plain(details)
        self.events.append(event)

    def notify(self, side: Side, kind: Notice.Kind, **details: object) -> None:
        if not self.is_quiet and (player_id := self.row.player_id_of(side) or self.row.challenged_id):
            self.notices.append(PendingNotice(player_id, self.row.id, kind, details, self.now))

    def is_suspended(self, side: Side) -> bool:
        return (self.row.player_id_of(side) or self.row.challenged_id) in self.suspended_ids

    def drop_lines(self) -> None:
        if self.has_lines:
            lines = ConditionalLines.objects.filter(game=self.row)
            self.changed_lines.update(map(Side, lines.values_list("side", flat=True)))
            lines.delete()
            self.has_lines = False

    def save(self, news: News) -> None:
        """Write what has changed since the last save, and add to the news what players can see of it."""
        row = self.row
        if self.is_damaged:
            row.damaged_at, row.deadline = row.damaged_at or self.now, None
            if row.imported:
                row.import_digest = row.id.bytes  # So that its file, sent again, is no duplicate.
        row.due_at = _next_due(row)
        row.computer_due_at = (row.computer_due_at or self.now) if row.awaits_computer else None
        if self.stored is None:
            row.save(force_insert=True)
            store_words([row])
            news.games[row.id] = row
        else:
            self._update(self.stored, news)
        self.stored = _values(row)
        if self.events:
            Event.objects.bulk_create(self.events)
        if self.result_changes:
            ResultChange.objects.bulk_create(self.result_changes)
        if row.computer_level is None:  # A game with the computer sends no e-mail or push.
            news.notices += [notice._replace(version=row.version) for notice in self.notices]
        self._tell_each_player(news)
        self.events, self.result_changes, self.notices, self.changed_lines = [], [], [], set()

    def _tell_each_player(self, news: News) -> None:
        row = self.row
        for player_id in filter(None, map(row.player_id_of, self.changed_lines)):
            news.work_of(player_id, row.id).lines = True
        if any(each.earlier_ended_at for each in self.result_changes):
            news.unread.withdraw_ending(row)
        if not self.is_quiet:
            news.unread.add(items_of_events(row, self.events, self.moved_by))
        for notice in self.notices:
            news.unread.add(
                items_of_notice(notice.player_id, row.id, notice.kind, notice.details, self.now, self.events)
            )

    def _update(self, stored: dict[str, Any], news: News) -> None:
        row, current = self.row, vars(self.row)
        changed = {name for name, value in stored.items() if current[name] != value}
        if changed & RESULT and not self.result_changes:
            raise RuntimeError("A result was changed without `set_result`, so nothing would follow it up.")
        if changed - UNSEEN - NAMES or self.events:
            row.version, row.updated_at = row.version + 1, self.now
            changed |= {"version", "updated_at"}
            news.games[row.id] = row
        elif changed & NAMES:
            row.version += 1
            changed.add("version")
            news.show_again(row)
        if changed:
            row.save(update_fields=changed)
        if changed & SEARCHED:
            store_words([row])


def _values(row: Game) -> dict[str, Any]:
    """With copies of the JSON values, so that one that is changed in place is seen to differ."""
    values = vars(row).copy()
    del values["_state"]
    for name in _JSON:
        if values[name] is not None:
            values[name] = plain(values[name])
    return values


def reminder_time(row: Game) -> datetime | None:
    clock = row.running_clock
    if clock is None or row.reminded:
        return None
    return clock.reminder_at(row.time_of(row.side_to_move) or NO_TIME, row.warning_of(row.side_to_move))


def _next_due(row: Game) -> datetime | None:
    if row.status not in Game.OPEN:
        return None
    times = (
        row.expires_at if row.status == Game.Status.WAITING else None,
        row.deadline if row.on_timeout == Game.OnTimeout.LOSE else None,
        reminder_time(row),
        *row.vacation_times,
    )
    return min(filter(None, times), default=None)


def whole_seconds(time: timedelta) -> int:
    return round(time.total_seconds())
