"""Adding to players' unread news, and taking from it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import reduce
from operator import or_
from uuid import UUID

from django.db.models import Q, Window
from django.db.models.functions import RowNumber

from games import limits
from games.models import Game, NewsItem, Player


@dataclass
class Unread:
    """What one transaction adds and drops. It is stored once the feeds of `player_ids` are locked."""

    player_ids: set[UUID] = field(default_factory=set)
    _added: list[NewsItem] = field(default_factory=list)
    _dropped: list[Q] = field(default_factory=list)

    def add(self, items: Iterable[NewsItem]) -> None:
        for item in items:
            self._added.append(item)
            self.player_ids.add(item.player_id)

    def drop(self, player_id: UUID, which: Q) -> None:
        self._dropped.append(Q(player=player_id) & which)
        self.player_ids.add(player_id)

    def withdraw_ending(self, row: Game) -> None:
        self._added = [item for item in self._added if item.game_id != row.id or item.kind not in NewsItem.ENDINGS]
        for player_id in row.member_ids:
            self.drop(player_id, Q(game_id=row.id, kind__in=NewsItem.ENDINGS))

    def store(self, next_stamp: Callable[[UUID], int]) -> list[tuple[UUID, UUID]]:
        """Returns the player and id of each item that has gone."""
        gone = _delete(reduce(or_, self._dropped)) if self._dropped else []
        if not self._added:
            return gone
        # An erasure stamps its player's feed, so it has either been committed or will clear these items later.
        living = set(Player.objects.filter(id__in=self.player_ids, erased_at=None).values_list("id", flat=True))
        added = [item for item in self._added if item.player_id in living]
        for item in added:
            item.stamp = next_stamp(item.player_id)
        NewsItem.objects.bulk_create(added, batch_size=1000)
        from_newest = Window(RowNumber(), partition_by="player", order_by="-stamp")
        ranked = NewsItem.objects.filter(player__in=living).annotate(place=from_newest)
        return gone + _delete(Q(id__in=ranked.filter(place__gt=limits.NEWS_PER_PLAYER).values("id")))


def _delete(which: Q) -> list[tuple[UUID, UUID]]:
    found = list(NewsItem.objects.filter(which).order_by("stamp").values_list("player", "id"))
    if found:
        NewsItem.objects.filter(id__in=[item_id for _, item_id in found]).delete()
    return found
