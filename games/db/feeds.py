"""Stamping players' feeds, and reading them."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple
from uuid import UUID

import orjson

from games.db.cursors import rows
from games.db.database import EPOCH
from games.models.games import Game
from games.models.history import seat_facts

# Seats travel as one JSON text, which costs less than their values would one by one.
_SEATS = """
json_to_recordset(%(seats)s::json) AS sent (
    player_id uuid, game_id uuid, stamp bigint, variant text, status text, my_turn boolean,
    imported boolean, side text, opponent_id uuid, tournament_id uuid, ending text, ended_at timestamptz
)"""
_COPIED = "variant, status, my_turn, imported, side, opponent_id, tournament_id, ending, ended_at"
_UPSERT = f"""
INSERT INTO games_seat AS seat (player_id, game_id, stamp, {_COPIED})
SELECT player_id, game_id, {{stamp}}, {_COPIED} FROM {{source}}
ON CONFLICT (player_id, game_id) DO UPDATE
SET stamp = excluded.stamp, status = excluded.status, my_turn = excluded.my_turn,
    opponent_id = excluded.opponent_id, ending = excluded.ending, ended_at = excluded.ended_at
"""
_BUMP = """
WITH bumped AS (
    INSERT INTO games_feed AS feed (player_id, counter, me_stamp, horizon)
    SELECT player_id, 1, 0, 0 FROM (VALUES (%(first)s::uuid), (%(second)s::uuid)) members (player_id)
    WHERE player_id IS NOT NULL
    ON CONFLICT (player_id) DO UPDATE SET counter = feed.counter + 1
    RETURNING player_id, counter
)"""
_WHO_HAS_A_CHANNEL = "RETURNING seat.player_id, EXISTS (SELECT FROM games_channel WHERE player_id = seat.player_id)"
STAMP_SEATS = f"""{_BUMP}
{_UPSERT.format(stamp="counter", source=f"bumped JOIN {_SEATS} USING (player_id)")} {_WHO_HAS_A_CHANNEL}
"""
STAMP_TURN = f"""{_BUMP}
UPDATE games_seat seat SET stamp = counter, my_turn = seat.player_id IS NOT DISTINCT FROM %(to_move)s::uuid FROM bumped
WHERE seat.player_id = bumped.player_id AND seat.game_id = %(game)s {_WHO_HAS_A_CHANNEL}
"""
STORE_SEATS = f"WITH stored AS ({_UPSERT.format(stamp='stamp', source=_SEATS)}) SELECT"


def stamp_seats(game: Game, *, has_only_moved: bool) -> dict[UUID, bool]:
    """Put the game at the head of its members' feeds, locking them by id. Says who has a channel."""
    members = game.member_ids
    first, second, *_ = *sorted(members), None, None
    feeds = {"first": first, "second": second}
    if has_only_moved:
        return dict(rows(STAMP_TURN, feeds | {"game": game.id, "to_move": _player_to_move(game)}))
    return dict(rows(STAMP_SEATS, feeds | {"seats": _as_json((game, player_id, None) for player_id in members)}))


def store_seats(seats: Sequence[tuple[Game, UUID, int]]) -> None:
    """Each is a game, one of its members and a stamp. The caller has locked their feeds."""
    if seats:
        rows(STORE_SEATS, {"seats": _as_json(seats)})


def _as_json(seats: Iterable[tuple[Game, UUID, int | None]]) -> str:
    return orjson.dumps([_seat(*each) for each in seats]).decode()


def _seat(game: Game, player_id: UUID, stamp: int | None) -> dict[str, object]:
    return seat_facts(game, player_id)._asdict() | {
        "player_id": player_id,
        "game_id": game.id,
        "stamp": stamp,
        "variant": game.variant,
        "status": game.status,
        "my_turn": _player_to_move(game) == player_id,
    }


def _player_to_move(game: Game) -> UUID | None:
    return game.player_id_of(game.side_to_move) if game.status == Game.Status.ACTIVE else None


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
