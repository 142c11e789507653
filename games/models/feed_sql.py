"""The hand-written statements that read feeds and watch over waiting clients."""

from collections.abc import Iterable, Sequence
from datetime import timedelta
from typing import NamedTuple
from uuid import UUID

from games.models.sql import EPOCH, rows


class Head(NamedTuple):
    epoch: str
    counter: int
    me_stamp: int
    horizon: int


class Stamped(NamedTuple):
    stamp: int
    type: str
    subject_id: UUID
    is_removed: bool


# One statement, so one snapshot: every stamp up to the counter is in it, or has been replaced by a later one.
CHANGES = f"""
SELECT {EPOCH}, feed.counter, feed.me_stamp, feed.horizon, change.*
FROM games_token token
JOIN games_feed feed ON feed.player_id = token.player_id
JOIN games_heartbeat beat ON beat.id = 1
LEFT JOIN (
    (
        SELECT stamp, 'game', game_id, false FROM games_seat
        WHERE player_id = %(player)s AND stamp > %(after)s::bigint ORDER BY stamp LIMIT %(limit)s
    ) UNION ALL (
        SELECT stamp, type, subject_id, removed_at IS NOT NULL FROM games_feedentry
        WHERE player_id = %(player)s AND stamp > %(after)s::bigint AND (removed_at IS NULL OR stamp > %(base)s::bigint)
        ORDER BY stamp LIMIT %(limit)s
    ) ORDER BY stamp LIMIT %(limit)s
) change ON true
WHERE token.id = %(token)s AND token.player_id = %(player)s
ORDER BY change.stamp
"""


def changes(player_id: UUID, token_id: UUID, *, after: int, base: int, limit: int) -> tuple[Head, list[Stamped]] | None:
    """What is stamped after `after`, less the removals up to `base`. None if the device has been signed out."""
    found = rows(CHANGES, {"player": player_id, "token": token_id, "after": after, "base": base, "limit": limit})
    return (Head(*found[0][:4]), [Stamped(*row[4:]) for row in found if row[4] is not None]) if found else None


# Lists travel as text: adapting thousands of values one by one would hold the interpreter for milliseconds.
BEHIND = f"""
SELECT number - 1
FROM unnest(
    string_to_array(%s, ',')::uuid[], string_to_array(%s, ','), string_to_array(%s, ',')::bigint[]
) WITH ORDINALITY AS seen (token_id, epoch, stamp, number)
WHERE epoch <> (SELECT {EPOCH} FROM games_heartbeat beat WHERE beat.id = 1) OR stamp IS DISTINCT FROM (
    SELECT counter FROM games_token token JOIN games_feed USING (player_id) WHERE token.id = token_id
)
"""


def behind(token_ids: Iterable[str], epochs: Iterable[str], stamps: Iterable[int]) -> list[int]:
    """The indexes of the devices that are signed out, or not at the head of their feed."""
    return [row[0] for row in rows(BEHIND, [",".join(token_ids), ",".join(epochs), ",".join(map(str, stamps))])]


# A place for a waiting client is kept among the rate counters, which are unlogged and pruned.
# `hits` tells one holder from the next, and `resets_at` is a fixed time after the place was taken.
TAKE_PLACE = """
INSERT INTO games_ratecounter AS place (key, hits, resets_at) VALUES (%(key)s, %(holder)s, kingpost_now() + %(term)s)
ON CONFLICT (key) DO UPDATE SET hits = excluded.hits, resets_at = excluded.resets_at
WHERE place.resets_at <= excluded.resets_at - %(safe_for)s
RETURNING 1
"""
HELD = "unnest(string_to_array(%s, ','), string_to_array(%s, ',')::int[]) WITH ORDINALITY AS held (key, holder, number)"
LOST_PLACES = f"""
SELECT number - 1 FROM {HELD}
WHERE holder IS DISTINCT FROM (SELECT hits FROM games_ratecounter place WHERE place.key = held.key)
"""
LEAVE_PLACES = f"""
DELETE FROM games_ratecounter place USING {HELD} WHERE place.key = held.key AND place.hits = holder RETURNING 1
"""


def take_place(key: str, holder: int, *, term: timedelta, safe_for: timedelta) -> bool:
    return bool(rows(TAKE_PLACE, {"key": key, "holder": holder, "term": term, "safe_for": safe_for}))


def lost_places(places: Sequence[tuple[str, int]]) -> list[int]:
    return [row[0] for row in rows(LOST_PLACES, _as_text(places))]


def leave_places(places: Sequence[tuple[str, int]]) -> None:
    rows(LEAVE_PLACES, _as_text(places))


def _as_text(places: Sequence[tuple[str, int]]) -> list[str]:
    return [",".join(key for key, _ in places), ",".join(str(holder) for _, holder in places)]
