"""Reading players' feeds."""

from collections.abc import Iterable
from typing import NamedTuple
from uuid import UUID

from games.db.cursors import rows
from games.db.database import EPOCH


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
        WHERE player_id = %(player)s AND stamp > %(after)s::bigint AND (%(imports)s OR NOT imported)
        ORDER BY stamp LIMIT %(limit)s
    ) UNION ALL (
        SELECT stamp, type, subject_id, removed_at IS NOT NULL FROM games_feedentry
        WHERE player_id = %(player)s AND stamp > %(after)s::bigint
            AND (type <> 'game' AND removed_at IS NULL OR stamp > %(base)s::bigint)
        ORDER BY stamp LIMIT %(limit)s
    ) UNION ALL (
        SELECT stamp, 'private', game_id, false FROM games_privatework work
        WHERE player_id = %(player)s AND stamp > %(after)s::bigint AND (
            %(imports)s OR (SELECT NOT imported FROM games_seat WHERE player_id = %(player)s AND game_id = work.game_id)
        )
        ORDER BY stamp LIMIT %(limit)s
    ) UNION ALL (
        SELECT stamp, 'news', id, false FROM games_newsitem
        WHERE player_id = %(player)s AND stamp > %(after)s::bigint ORDER BY stamp LIMIT %(limit)s
    ) ORDER BY stamp LIMIT %(limit)s
) change ON true
WHERE token.id = %(token)s AND token.player_id = %(player)s
ORDER BY change.stamp
"""


def changes(
    player_id: UUID, device_id: UUID, *, after: int, base: int, limit: int, imports: bool
) -> tuple[Head, list[Stamped]] | None:
    """What is stamped after `after`, less removals and renames up to `base`. None if the device is signed out."""
    span = {"after": after, "base": base, "limit": limit, "imports": imports}
    found = rows(CHANGES, {"player": player_id, "token": device_id, **span})
    return (Head(*found[0][:4]), [Stamped(*row[4:]) for row in found if row[4] is not None]) if found else None


# Lists travel as text: adapting thousands of values one by one would hold the interpreter for milliseconds.
BEHIND = f"""
SELECT number - 1
FROM unnest(
    string_to_array(%s, ',')::uuid[], string_to_array(%s, ','), string_to_array(%s, ',')::bigint[]
) WITH ORDINALITY AS seen (device_id, epoch, stamp, number)
WHERE epoch <> (SELECT {EPOCH} FROM games_heartbeat beat WHERE beat.id = 1) OR stamp IS DISTINCT FROM (
    SELECT counter FROM games_token token JOIN games_feed USING (player_id) WHERE token.id = device_id
)
"""


def behind(device_ids: Iterable[str], epochs: Iterable[str], stamps: Iterable[int]) -> list[int]:
    """The indexes of the devices that are signed out, or not at the head of their feed."""
    return [row[0] for row in rows(BEHIND, [",".join(device_ids), ",".join(epochs), ",".join(map(str, stamps))])]
