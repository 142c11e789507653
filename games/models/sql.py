"""Every hand-written statement on the path of a move or a read. The ORM's compiler costs more than these do."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Any, NamedTuple
from uuid import UUID

import psycopg.errors
from django.db import OperationalError, transaction

from games.models.columns import Columns
from games.models.cursors import rows as rows
from games.models.games import Game
from games.models.moves import Move
from games.models.players import Player
from games.models.snapshot import Snapshot
from rules.history import RESETS, History, Trace
from rules.values import DrawRules

# A promoted standby starts a new WAL timeline, and may lack the last changes: that is a new epoch too.
EPOCH = "left(md5(beat.epoch || left(pg_walfile_name(pg_current_wal_lsn()), 8)), 10)"


READ_EPOCH = f"SELECT {EPOCH} FROM games_heartbeat beat"


def now() -> datetime:
    moment: datetime = rows("SELECT kingpost_now()")[0][0]
    return moment


def epoch() -> str:
    return str(rows(READ_EPOCH)[0][0])


GAME, MOVE, PLAYER = Columns(Game, "game"), Columns(Move, "last"), Columns(Player, "player")


class Bearer(NamedTuple):
    player: Player
    token_id: UUID
    seen_lately: bool


BEARER = f"""
SELECT {PLAYER.sql}, token.id, token.last_seen_at > kingpost_now() - interval '1 hour'
FROM games_token token JOIN games_player player ON player.id = token.player_id WHERE token.digest = %s
"""


def bearer(digest: bytes) -> Bearer | None:
    found = rows(BEARER, [digest])
    return Bearer(PLAYER.load(found[0]), *found[0][-2:]) if found else None


class Loaded(NamedTuple):
    snapshot: Snapshot
    beat_at: datetime
    last_outage: int
    has_plans: bool


# Only the moves since the last one that resets every draw rule are read, so a long game costs what a short one does.
SNAPSHOT = f"""
SELECT {GAME.sql}, {MOVE.sql}, recent.fens, recent.keys, recent.marks, {EPOCH}, kingpost_now(),
       beat.beat_at, beat.last_outage, EXISTS (SELECT FROM games_plan WHERE game_id = game.id)
FROM games_game game
JOIN games_heartbeat beat ON beat.id = 1
LEFT JOIN games_move last ON last.game_id = game.id AND last.ply = game.ply
CROSS JOIN LATERAL (
    SELECT string_agg(fen, '|') AS fens, array_agg(key) AS keys, array_agg(marks) AS marks
    FROM (
        SELECT fen, key, marks FROM games_move
        WHERE game_id = game.id AND ply >= coalesce((
            SELECT ply FROM games_move WHERE game_id = game.id AND marks & {RESETS} <> 0 ORDER BY ply DESC LIMIT 1
        ), 0)
        ORDER BY ply
    ) since_reset
) recent
"""
ONE_SNAPSHOT = SNAPSHOT + "WHERE game.id = %s"
MANY_SNAPSHOTS = SNAPSHOT + "WHERE game.id = ANY(%s)"


def load_games(game_ids: Sequence[UUID]) -> list[Loaded]:
    """In the order asked for, without those that do not exist."""
    if len(game_ids) == 1:
        return [_loaded(row) for row in rows(ONE_SNAPSHOT, game_ids)]
    found = {row[0]: row for row in rows(MANY_SNAPSHOTS, [list(game_ids)])} if game_ids else {}
    return [_loaded(found[game_id]) for game_id in game_ids if game_id in found]


def _loaded(row: Sequence[Any]) -> Loaded:
    game = GAME.load(row)
    fens, keys, marks, epoch, moment, *uptime_and_plans = row[GAME.count + MOVE.count :]
    last_move = None if row[GAME.count] is None else MOVE.load(row[GAME.count :])
    recent = tuple(map(Trace, fens.split("|"), keys, marks)) if fens else ()
    history = History(
        game.initial_fen, DrawRules(game.draw_rules), game.ply, recent, game.restarts, game.rules_revision
    )
    return Loaded(Snapshot(game, history, last_move, epoch, moment), *uptime_and_plans)


def lock_games(game_ids: Sequence[UUID]) -> None:
    """A statement of its own: one that waits for a lock still sees other tables as they were before the wait."""
    if len(game_ids) == 1:
        rows("SELECT 1 FROM games_game WHERE id = %s FOR NO KEY UPDATE", game_ids)
    elif game_ids:
        rows("SELECT 1 FROM games_game WHERE id = ANY(%s) ORDER BY id FOR NO KEY UPDATE", [list(game_ids)])


STAMP_SEATS = """
WITH bumped AS (
    INSERT INTO games_feed AS feed (player_id, counter, me_stamp, horizon)
    SELECT player_id, 1, 0, 0 FROM (VALUES (%(first)s::uuid), (%(second)s::uuid)) members (player_id)
    WHERE player_id IS NOT NULL
    ON CONFLICT (player_id) DO UPDATE SET counter = feed.counter + 1
    RETURNING player_id, counter
)
INSERT INTO games_seat AS seat (player_id, game_id, stamp, variant, status, my_turn)
SELECT player_id, %(game)s, counter, %(variant)s, %(status)s, player_id IS NOT DISTINCT FROM %(mover)s::uuid FROM bumped
ON CONFLICT (player_id, game_id) DO UPDATE
SET stamp = excluded.stamp, status = excluded.status, my_turn = excluded.my_turn
RETURNING player_id, EXISTS (SELECT FROM games_channel WHERE player_id = seat.player_id)
"""


def stamp_seats(game: Game) -> dict[UUID, bool]:
    """Put the game at the head of its members' feeds, locking them by id. Says who has a channel."""
    first, second, *_ = *sorted(game.member_ids), None, None
    mover = game.player_id_of(game.side_to_move) if game.status == Game.Status.ACTIVE else None
    values = {"first": first, "second": second, "mover": mover}
    return dict(rows(STAMP_SEATS, values | {"game": game.id, "variant": game.variant, "status": str(game.status)}))


COUNT_HIT = """
INSERT INTO games_ratecounter AS counter (key, hits, resets_at) VALUES (%(key)s, %(cost)s, kingpost_now() + %(window)s)
ON CONFLICT (key) DO UPDATE SET
    hits = CASE WHEN counter.resets_at > kingpost_now() THEN counter.hits + excluded.hits ELSE excluded.hits END,
    resets_at = CASE WHEN counter.resets_at > kingpost_now() THEN counter.resets_at ELSE excluded.resets_at END
RETURNING hits, ceil(extract(epoch FROM resets_at - kingpost_now()))::int
"""


def count_hit(key: str, window: timedelta, cost: int) -> tuple[int, int]:
    """The hits in the current window, and the seconds until the next."""
    hits, seconds = rows(COUNT_HIT, {"key": key, "cost": cost, "window": window})[0]
    return hits, max(seconds, 1)


def try_lock(number: int) -> bool:
    """An advisory lock until the transaction ends."""
    return bool(rows("SELECT pg_try_advisory_xact_lock(%s::bigint)", [number])[0][0])


def require_disk_room() -> None:
    """Have PostgreSQL write a temporary file of 100 kB, which any role may. Call it in a transaction."""
    savepoint = transaction.savepoint()
    try:
        rows("SELECT set_config('work_mem', '64kB', true)")
        rows("SELECT count(*) FROM unnest(array_fill(repeat('x', 1000), ARRAY[100]))")
    except OperationalError as error:
        # The host may have forbidden temporary files.
        if not isinstance(error.__cause__, psycopg.errors.ConfigurationLimitExceeded):
            raise
    transaction.savepoint_rollback(savepoint)  # This also gives work_mem back.
