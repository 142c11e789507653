"""Writing a game's seats, which puts it at the head of its players' feeds."""

from collections.abc import Iterable, Sequence
from uuid import UUID

import orjson

from games.db.cursors import rows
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
# The counters are raised by an upsert, which locks in the order given. An UPDATE would take them as it finds them.
STAMP_SEATS = f"""
WITH raised AS (
    INSERT INTO games_feed AS feed (player_id, counter, me_stamp, horizon)
    SELECT player_id, 1, 0, 0 FROM (VALUES (%(first)s::uuid), (%(second)s::uuid)) members (player_id)
    WHERE player_id IS NOT NULL
    ON CONFLICT (player_id) DO UPDATE SET counter = feed.counter + 1
    RETURNING player_id, counter
)
{_UPSERT.format(stamp="counter", source=f"raised JOIN {_SEATS} USING (player_id)")}
RETURNING player_id, EXISTS (SELECT FROM games_channel WHERE player_id = seat.player_id)
"""
STORE_SEATS = f"WITH stored AS ({_UPSERT.format(stamp='stamp', source=_SEATS)}) SELECT"


def stamp_seats(game: Game) -> dict[UUID, bool]:
    """Put the game at the head of its members' feeds, locking them by id. Says who has a channel."""
    members = game.member_ids
    first, second, *_ = *sorted(members), None, None
    seats = _as_json((game, player_id, None) for player_id in members)
    return dict(rows(STAMP_SEATS, {"first": first, "second": second, "seats": seats}))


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
        "my_turn": game.status == Game.Status.ACTIVE and game.player_id_of(game.side_to_move) == player_id,
    }
