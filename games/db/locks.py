"""The statements that take locks. Only `Change` runs them, since it keeps their order."""

from collections.abc import Sequence
from uuid import UUID

from games.db.bearers import PLAYER
from games.db.cursors import rows
from games.models.players import Player

_LOCK_GAMES = "SELECT (SELECT game_id FROM games_refusal WHERE game_id = game.id LIMIT 1) FROM games_game game"
LOCK_GAME = f"{_LOCK_GAMES} WHERE id = %s FOR NO KEY UPDATE"
LOCK_GAMES = f"{_LOCK_GAMES} WHERE id = ANY(%s) ORDER BY id FOR NO KEY UPDATE"
_LOCK_PLAYERS = f"SELECT {PLAYER.sql} FROM games_player player WHERE id {{among}} ORDER BY id FOR NO KEY UPDATE"
# PostgreSQL plans a statement with an array afresh each time, so the usual case has one without.
LOCK_PAIR, LOCK_PLAYERS = (_LOCK_PLAYERS.format(among=among) for among in ("IN (%s, %s)", "= ANY(%s)"))


def lock_players(player_ids: Sequence[UUID]) -> list[Player]:
    is_pair = len(player_ids) in (1, 2)
    found = rows(LOCK_PAIR, [player_ids[0], player_ids[-1]]) if is_pair else rows(LOCK_PLAYERS, [list(player_ids)])
    return [PLAYER.load(row) for row in found]


def lock_games(game_ids: Sequence[UUID]) -> set[UUID]:
    """A statement of its own: one that waits for a lock still sees other tables as they were before the wait.

    Returns the games in which moves had been refused by then.
    """
    found = rows(LOCK_GAME, game_ids) if len(game_ids) == 1 else rows(LOCK_GAMES, [list(game_ids)])
    return {game_id for (game_id,) in found if game_id}


def advisory_lock(number: int) -> None:
    """Until the transaction ends."""
    rows("SELECT pg_advisory_xact_lock(%s::bigint)", [number])


def try_advisory_lock(number: int) -> bool:
    return bool(rows("SELECT pg_try_advisory_xact_lock(%s::bigint)", [number])[0][0])
