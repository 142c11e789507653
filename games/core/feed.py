"""Writes changes to players' feeds and to the outbox. Feeds are the last locks that a transaction takes."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import partial
from typing import NamedTuple
from uuid import UUID

from django.db import transaction
from django.db.models import Q

from games.core import notify, private_work
from games.core.news.unread import Unread
from games.core.private_work import WorkChange
from games.db import database
from games.db.seats import stamp_seats, store_seats
from games.models import Channel, Feed, FeedEntry, Game, NewsItem, Notice


class PendingNotice(NamedTuple):
    """The fields of a `Notice`. Most players have no channel, and making the model would cost every move."""

    player_id: UUID
    game_id: UUID | None
    kind: Notice.Kind
    details: Mapping[str, object]
    created_at: datetime
    version: int = 0


@dataclass
class News:
    """What one transaction has to tell. Each game and entry is told once, as it stands at the end."""

    games: dict[UUID, Game] = field(default_factory=dict)
    entries: dict[tuple[UUID, UUID], FeedEntry] = field(default_factory=dict)
    refreshed: dict[UUID, set[UUID]] = field(default_factory=dict)  # Readers, by subject.
    work: dict[tuple[UUID, UUID], WorkChange] = field(default_factory=dict)  # By player and game.
    unread: Unread = field(default_factory=Unread)
    profiles: set[UUID] = field(default_factory=set)
    notices: list[PendingNotice] = field(default_factory=list)
    erased: set[UUID] = field(default_factory=set)  # Players whose feeds lose all their entries and news.

    def show_message(self, player_id: UUID, message_id: UUID) -> None:
        self._add(FeedEntry(player_id=player_id, type=FeedEntry.Type.MESSAGE, subject_id=message_id))

    def show(self, player_ids: Iterable[UUID], kind: FeedEntry.Type, subject_id: UUID) -> None:
        """Put a club or a tournament in a few feeds. It stays there, and hears broadcasts, until it is removed."""
        for each in player_ids:
            self._add(FeedEntry(player_id=each, type=kind, subject_id=subject_id))

    def refresh(self, player_ids: Iterable[UUID], subject_id: UUID) -> None:
        """Stamp it again in those of these feeds that still have it."""
        self.refreshed.setdefault(subject_id, set()).update(player_ids)

    def show_again(self, game: Game) -> None:
        """Sync sends the game, but it keeps its place in its players' lists, which its seats' stamps give."""
        for each in game.member_ids:
            self._add(FeedEntry(player_id=each, type=FeedEntry.Type.GAME, subject_id=game.id))

    def remove(self, player_ids: Iterable[UUID], kind: FeedEntry.Type, subject_id: UUID, now: datetime) -> None:
        for each in player_ids:
            self._add(FeedEntry(player_id=each, type=kind, subject_id=subject_id, removed_at=now))
            if kind == FeedEntry.Type.GAME:
                self.unread.drop(each, Q(game_id=subject_id))

    def remove_games(self, player_id: UUID, game_ids: Sequence[UUID], now: datetime) -> None:
        """As `remove` does, for many games of one player."""
        for each in game_ids:
            self._add(FeedEntry(player_id=player_id, type=FeedEntry.Type.GAME, subject_id=each, removed_at=now))
        self.unread.drop(player_id, Q(game_id__in=game_ids))

    def work_of(self, player_id: UUID, game_id: UUID) -> WorkChange:
        """Mark on it what changed. Only this player's feed is stamped."""
        return self.work.setdefault((player_id, game_id), WorkChange())

    def _add(self, entry: FeedEntry) -> None:
        self.entries[entry.player_id, entry.subject_id] = entry


def publish(news: News) -> None:
    if len(news.games) == 1 and not (
        news.entries or news.refreshed or news.work or news.unread.player_ids or news.profiles or news.erased
    ):
        has_channel = stamp_seats(*news.games.values())
        readers = set(has_channel)
    else:
        has_channel, readers = {}, _stamp_many(news)
    if unknown := {notice.player_id for notice in news.notices} - set(has_channel):
        has_channel |= dict.fromkeys(Channel.objects.filter(player__in=unknown).values_list("player", flat=True), True)
    if notices := [Notice(**notice._asdict()) for notice in news.notices if has_channel.get(notice.player_id)]:
        Notice.objects.bulk_create(notices)
    if readers:
        transaction.on_commit(partial(notify.send, readers))


def _stamp_many(news: News) -> set[UUID]:
    games, entries = news.games.values(), list(news.entries.values())
    readers = {each for game in games for each in game.member_ids}
    readers |= news.profiles | news.erased | {entry.player_id for entry in entries}
    readers |= news.unread.player_ids | {player_id for player_id, _ in news.work}
    readers = readers.union(*news.refreshed.values())
    if not readers:
        return readers
    locked = {
        feed.player_id: feed
        for feed in Feed.objects.filter(player__in=readers).order_by("player_id").select_for_update(no_key=True)
    }

    def next_stamp(player_id: UUID) -> int:
        locked[player_id].counter += 1
        return locked[player_id].counter

    seats = [(game, each, next_stamp(each)) for game in games for each in game.member_ids]
    if gone := news.unread.store(next_stamp):
        removed = partial(FeedEntry, type=FeedEntry.Type.NEWS, removed_at=database.now())
        entries += [removed(player_id=player_id, subject_id=item_id) for player_id, item_id in gone]
    for subject_id, player_ids in news.refreshed.items():
        # Read under the feeds' locks, so that a removal is never undone.
        kept = FeedEntry.objects.filter(player__in=player_ids, subject_id=subject_id, removed_at=None)
        entries += [entry for entry in kept if (entry.player_id, subject_id) not in news.entries]
    for entry in entries:
        entry.stamp = next_stamp(entry.player_id)
    if news.work:
        private_work.store(news.work, next_stamp)
    for player_id in news.profiles:
        locked[player_id].me_stamp = next_stamp(player_id)
    store_seats(seats)
    FeedEntry.objects.bulk_create(
        entries,
        batch_size=1000,
        update_conflicts=True,
        unique_fields=["player", "subject_id"],
        update_fields=["stamp", "removed_at"],
    )
    Feed.objects.bulk_create(
        locked.values(),
        batch_size=1000,
        update_conflicts=True,
        unique_fields=["player"],
        update_fields=["counter", "me_stamp"],
    )
    if news.erased:
        FeedEntry.objects.filter(player__in=news.erased).delete()
        NewsItem.objects.filter(player__in=news.erased).delete()
    return readers
