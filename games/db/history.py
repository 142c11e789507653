"""Finding a player's games. No statement here reads another player's, and each filter has an index."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any, NamedTuple
from uuid import UUID

from django.db import connection

from games.db.cursors import rows
from games.models import Game
from games.models.history import Ending, plain_words
from rules.registry import VARIANTS

# Words and dates are not indexed in a list's order. Up to so many matches are fetched and sorted. With more, it is
# quicker to go down the list until a page is full.
FEW = 2000

_LAST_STAMP = 2**63 - 1
_ENDINGS = {
    Game.Status.FINISHED.value: {Ending.WIN, Ending.LOSS, Ending.DRAW, Ending.IMPORTED},
    Game.Status.ABORTED.value: {Ending.ABORTED},
}


@dataclass(frozen=True)
class Filters:
    """A game must pass all that are given."""

    status: Sequence[str] = ()
    variants: Sequence[str] = ()
    my_turn: bool | None = None
    opponent: UUID | None = None
    result: str | None = None
    imported: bool | None = None
    tournament: UUID | None = None
    ended_after: datetime | None = None
    ended_before: datetime | None = None
    q: str = ""

    @property
    def endings(self) -> list[str]:
        """Those that a game that is over may have."""
        kept = set[str]().union(*(_ENDINGS.get(each, ()) for each in self.status or _ENDINGS))
        if self.result:
            kept &= {self.result}
        if self.imported:
            kept &= {Ending.IMPORTED}
        if self.imported is False or self.opponent or self.tournament:
            kept -= {Ending.IMPORTED}
        return [] if self.my_turn else sorted(map(str, kept))

    @property
    def open_statuses(self) -> list[str]:
        if self.result or self.imported or self.ended_after or self.ended_before:
            return []
        return [each.value for each in Game.OPEN if not self.status or each in self.status]


class Listed(NamedTuple):
    stamp: int
    game_id: UUID


# An import's day is compared with the clock of whoever asks: 11 July is 11 July in every time zone.
_DATED = """
ended_at > CASE WHEN imported THEN %(after_by_clock)s ELSE %(after)s END::timestamptz
AND ended_at < CASE WHEN imported THEN %(before_by_clock)s ELSE %(before)s END::timestamptz
"""
_HAS_WORDS = "(SELECT words LIKE ALL(%(patterns)s::text[]) FROM games_searchtext WHERE game_id = seat.game_id)"

_IN_DATES = f"""
SELECT game_id FROM games_seat WHERE player_id = %(player)s AND {_DATED}
    AND ended_at > least(%(after)s, %(after_by_clock)s)::timestamptz
    AND ended_at < greatest(%(before)s, %(before_by_clock)s)::timestamptz
ORDER BY ended_at LIMIT {FEW + 1}
"""
# MATERIALIZED keeps the LIMIT from talking the planner into walking the table in the hope of early matches.
_WITH_WORDS = f"""
WITH found AS MATERIALIZED (
    SELECT game_id FROM games_searchtext
    WHERE kingpost_search_keys(readers, words) @> kingpost_search_keys(ARRAY[%(player)s::uuid], %(words)s)
        AND %(player)s = ANY(readers) AND words LIKE ALL(%(patterns)s::text[])
)
SELECT game_id FROM found LIMIT {FEW + 1}
"""

# Where a page is taken from. `{seats}` are the player's that pass the filters, and `{page}` orders and limits them.
# IS TRUE keeps a condition from drawing the planner to another index than the one that is meant.
_ALL = "{seats} {page}"
_OPEN = """
{seats} AND status IN ('waiting', 'active') AND status = ANY(%(statuses)s::text[])
    AND variant = ANY(%(variants)s::text[]) {page}
"""
_ENDED = """
{seats} AND ending IS NOT NULL AND (ending = ANY(%(endings)s::text[]) AND variant = ANY(%(variants)s::text[])) IS TRUE
{page}
"""
_ENDED_BY_KIND = """
SELECT of_kind.* FROM unnest(%(endings)s::text[]) an_ending, unnest(%(variants)s::text[]) a_variant,
    LATERAL ({seats} AND ending = an_ending AND variant = a_variant {page}) of_kind
"""
_AMONG_FEW = """
SELECT one.* FROM unnest(string_to_array(%(few)s, ',')::uuid[]) an_id, LATERAL (
    {seats} AND game_id = an_id AND variant = ANY(%(variants)s::text[])
        AND (ending = ANY(%(endings)s::text[]) OR status = ANY(%(statuses)s::text[])) IS TRUE
    LIMIT 1
) one
"""


@dataclass
class _Search:
    values: dict[str, Any]
    conditions: list[str] = field(default_factory=list)
    few: list[UUID] | None = None  # No game but these can pass.

    def require(self, condition: str, *, found_by: str | None = None, **values: object) -> None:
        self.conditions.append(condition)
        self.values |= values
        if found_by and self.few is None and len(found := rows(found_by, self.values)) <= FEW:
            self.few = [game_id for (game_id,) in found]


def find_games(
    player_id: UUID, filters: Filters, *, past: int | None = None, limit: int | None, oldest_first: bool = False
) -> list[Listed]:
    """Last changed first, unless `oldest_first`, from beyond the stamp `past`."""
    search = _search(player_id, filters)
    if not (sources := _sources(filters, search)):
        return []
    beyond, order, start = (">", "ASC", -1) if oldest_first else ("<", "DESC", _LAST_STAMP)
    conditions = " AND ".join(["player_id = %(player)s", f"stamp {beyond} %(past)s::bigint", *search.conditions])
    seats = f"SELECT stamp, game_id FROM games_seat seat WHERE {conditions}"
    page = f"ORDER BY stamp {order} LIMIT %(limit)s::bigint"
    # One statement, so that a game that ends meanwhile is listed once.
    statement = " UNION ALL ".join(f"({source.format(seats=seats, page=page)})" for source in sources)
    few = ",".join(map(str, search.few or ()))
    with connection.cursor() as cursor:
        cursor.execute(
            f"SELECT * FROM ({statement}) found {page}",
            search.values | {"past": start if past is None else past, "limit": limit, "few": few},
        )
        return list(map(Listed._make, cursor.fetchall()))


def _search(player_id: UUID, filters: Filters) -> _Search:
    kinds = {
        "endings": filters.endings,
        "statuses": filters.open_statuses,
        "variants": [*(filters.variants or VARIANTS)],
    }
    search = _Search({"player": player_id} | kinds)
    if filters.my_turn is not None:
        search.require("my_turn = %(my_turn)s", my_turn=filters.my_turn)
    if filters.opponent:
        search.require("opponent_id = %(opponent)s", opponent=filters.opponent)
    if filters.tournament:
        search.require("tournament_id = %(tournament)s", tournament=filters.tournament)
    if filters.ended_after or filters.ended_before:
        after = filters.ended_after or datetime.min.replace(tzinfo=UTC)
        before = filters.ended_before or datetime.max.replace(tzinfo=UTC)
        by_clock = {"after_by_clock": after.replace(tzinfo=UTC), "before_by_clock": before.replace(tzinfo=UTC)}
        search.require(_DATED, found_by=_IN_DATES, after=after, before=before, **by_clock)
    if words := plain_words([filters.q]):
        # People write "Fischer – Spassky".
        words = [word for word in words if word != "-"] or words
        patterns = [f"%{connection.ops.prep_for_like_query(word)}%" for word in words]
        search.require(_HAS_WORDS, found_by=_WITH_WORDS, words=" ".join(words), patterns=patterns)
    return search


def _sources(filters: Filters, search: _Search) -> list[str]:
    if search.few is not None:
        return [_AMONG_FEW] if search.few else []
    if filters == Filters():
        return [_ALL]
    ended = _ENDED if filters.opponent or filters.tournament else _ENDED_BY_KIND
    return [source for source, wanted in ((_OPEN, filters.open_statuses), (ended, filters.endings)) if wanted]
