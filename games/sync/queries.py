"""A player's changes since a cursor, a page at a time."""

import re
from collections.abc import Callable, Collection, Sequence
from enum import StrEnum
from typing import NamedTuple, Self
from uuid import UUID

from games import limits
from games.chat.shapes import message_shape
from games.clubs.queries.clubs import clubs_for_sync
from games.core.expansions import NO_EXPANSION, Expansion, games_that_fit
from games.core.shapes.base import Json
from games.db import feeds, private_work
from games.db.feeds import Head, Stamped
from games.errors import ErrorCode, Refused
from games.models import Message, NewsItem
from games.news.shapes import news_shape
from games.players.queries.profiles import living_player, profile
from games.sync.shapes import private_shape, removal_shape
from games.tournaments.queries.tournaments import tournaments_for_sync

# A resync starts before stamp 0, the place of the profile, which may never have changed.
BEFORE_ALL = -1
CURSOR = re.compile(r"([0-9a-f]{10})([0-9a-f]{8})\.(-1|[0-9]{1,18})(?:\.([0-9]{1,18}))?")


class Cursor(NamedTuple):
    epoch: str
    owner: str
    stamp: int
    # During a resync, the counter when it began. What was removed before then was never sent, so is not missed.
    base: int = 0

    @classmethod
    def read(cls, text: str) -> Self | None:
        found = CURSOR.fullmatch(text)
        return cls(found[1], found[2], int(found[3]), int(found[4] or 0)) if found else None

    def __str__(self) -> str:
        return f"{self.epoch}{self.owner}.{self.stamp}" + (f".{self.base}" if self.base > self.stamp else "")

    def at(self, stamp: int) -> Self:
        return self._replace(stamp=stamp)

    @property
    def knows_up_to(self) -> int:
        return max(self.stamp, self.base)


class Reader(NamedTuple):
    player_id: UUID
    device_id: UUID
    imports: bool = True  # Whether to tell of imported games, and of the player's work in them.


class ItemKind(StrEnum):
    RESET = "reset"
    ME = "me"
    GAME = "game"
    MESSAGE = "message"
    PRIVATE = "private"
    NEWS = "news"
    CLUB = "club"
    TOURNAMENT = "tournament"
    REMOVED = "removed"


# Given a player and some ids, each answers as a GET would, without those that the player may no longer see.
SHARED: dict[ItemKind, Callable[[UUID, Collection[UUID]], dict[UUID, Json]]] = {
    ItemKind.CLUB: clubs_for_sync,
    ItemKind.TOURNAMENT: tournaments_for_sync,
}


class Item(NamedTuple):
    stamp: int
    kind: ItemKind
    data: Json


class Page(NamedTuple):
    items: list[Item]  # In the order of their stamps, so a reader can go on from any of them.
    cursor: Cursor
    more: bool


def present(reader: Reader) -> Cursor:
    head, _ = _changes(reader, after=0, base=0, limit=0)
    return Cursor(head.epoch, _owner(reader), head.counter)


def page(reader: Reader, cursor: Cursor | None, *, limit: int, expansion: Expansion = NO_EXPANSION) -> Page:
    """Things are shown as they are now. One that changes while this reads is on a later page too."""
    items = []
    head, stamped = _changes(reader, after=cursor.stamp, base=cursor.base, limit=limit + 1) if cursor else (None, [])
    if not (cursor and head and _can_serve(cursor, reader, head)):
        cursor = present(reader)
        cursor = cursor._replace(stamp=BEFORE_ALL, base=cursor.stamp)
        head, stamped = _changes(reader, after=cursor.stamp, base=cursor.base, limit=limit + 1)
        items.append(Item(BEFORE_ALL, ItemKind.RESET, {}))

    taken = _up_to_enough_work(stamped[:limit], reader.player_id)
    stamps = _stamps_of(taken, ItemKind.GAME)
    game_ids = list(stamps)
    games, used = games_that_fit(game_ids, reader.player_id, expansion)
    if used < len(game_ids):
        taken = _up_to(stamps[game_ids[used - 1]], taken)
    more = len(stamped) > len(taken)
    last = taken[-1].stamp if more else head.counter
    items += [Item(stamps[shown["id"]], ItemKind.GAME, shown) for shown in games]
    items += _besides_games(taken, reader.player_id)
    if cursor.stamp == BEFORE_ALL:
        items.append(Item(0, ItemKind.ME, _profile(reader)))
    elif cursor.knows_up_to < head.me_stamp <= last:
        items.append(Item(head.me_stamp, ItemKind.ME, _profile(reader)))
    return Page(sorted(items, key=lambda item: item.stamp), cursor.at(last), more)


def behind(readers: Sequence[tuple[Reader, Cursor]]) -> list[int]:
    """The indexes of those with something to read, or to be refused."""
    return feeds.behind(
        (reader.device_id.hex for reader, _ in readers),
        (cursor.epoch for _, cursor in readers),
        (cursor.stamp for _, cursor in readers),
    )


def _changes(reader: Reader, *, after: int, base: int, limit: int) -> tuple[Head, list[Stamped]]:
    player_id, device_id, imports = reader
    if found := feeds.changes(player_id, device_id, after=after, base=base, limit=limit, imports=imports):
        return found
    raise Refused(ErrorCode.UNAUTHENTICATED)


def _owner(reader: Reader) -> str:
    return reader.player_id.hex[:8]


def _can_serve(cursor: Cursor, reader: Reader, head: Head) -> bool:
    is_of_this_feed = (cursor.epoch, cursor.owner) == (head.epoch, _owner(reader))
    return is_of_this_feed and head.horizon <= cursor.knows_up_to <= head.counter


def _profile(reader: Reader) -> Json:
    if player := living_player(reader.player_id):
        return profile(player)
    raise Refused(ErrorCode.UNAUTHENTICATED)


def _up_to_enough_work(stamped: Sequence[Stamped], player_id: UUID) -> Sequence[Stamped]:
    """Notes and lines can be large, so a page ends with the one that fills it."""
    private = _stamps_of(stamped, ItemKind.PRIVATE)
    weights, room = private_work.weights(player_id, list(private)) if private else {}, limits.PRIVATE_BYTES_PER_PAGE
    for game_id, stamp in private.items():
        room -= weights.get(game_id, 0)
        if room <= 0:
            return _up_to(stamp, stamped)
    return stamped


def _up_to(stamp: int, stamped: Sequence[Stamped]) -> Sequence[Stamped]:
    return [each for each in stamped if each.stamp <= stamp]


def _stamps_of(stamped: Sequence[Stamped], kind: ItemKind) -> dict[UUID, int]:
    return {each.subject_id: each.stamp for each in stamped if each.type == kind and not each.is_removed}


def _besides_games(stamped: Sequence[Stamped], player_id: UUID) -> list[Item]:
    """Whatever has gone since it was stamped is left out: its removal has a later stamp."""
    items = _removals([each for each in stamped if each.is_removed])
    if messages := _stamps_of(stamped, ItemKind.MESSAGE):
        visible = Message.objects.filter(id__in=messages, hidden_at=None).select_related("author")
        items += [Item(messages[row.id], ItemKind.MESSAGE, message_shape(row)) for row in visible]
    if private := _stamps_of(stamped, ItemKind.PRIVATE):
        saved = private_work.load_work(player_id, list(private))
        items += [Item(private[work.game.id], ItemKind.PRIVATE, private_shape(work)) for work in saved]
    if news := _stamps_of(stamped, ItemKind.NEWS):
        items += [Item(row.stamp, ItemKind.NEWS, news_shape(row)) for row in NewsItem.objects.filter(id__in=news)]
    for kind, read in SHARED.items():
        if stamps := _stamps_of(stamped, kind):
            items += [Item(stamps[each], kind, shown) for each, shown in read(player_id, stamps).items()]
    return items


def _removals(removed: Sequence[Stamped]) -> list[Item]:
    messages = [each.subject_id for each in removed if each.type == ItemKind.MESSAGE]
    game_of = dict(Message.objects.filter(id__in=messages).values_list("id", "game")) if messages else {}
    return [
        Item(each.stamp, ItemKind.REMOVED, removal_shape(each.type, each.subject_id, game_of.get(each.subject_id)))
        for each in removed
    ]
