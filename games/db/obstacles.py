"""Finding out, without waiting, whether a move would have to wait for a lock. No look keeps one."""

from collections.abc import Collection
from uuid import UUID

from django.db import OperationalError, connection, transaction

from games.db.cursors import rows
from games.db.waits import is_lock_timeout

HELD = """
SELECT id FROM games_game WHERE id = ANY(%(ids)s)
EXCEPT SELECT id FROM (SELECT id FROM games_game WHERE id = ANY(%(ids)s) FOR NO KEY UPDATE SKIP LOCKED) free
"""
# As a move takes them. Statements that are sent together make one transaction.
LOCK_TABLES = """
LOCK games_token, games_player, games_plan, games_channel IN ACCESS SHARE MODE NOWAIT;
LOCK games_game, games_move, games_feed, games_seat, games_ratecounter IN ROW EXCLUSIVE MODE NOWAIT
"""


def held_games(game_ids: Collection[UUID]) -> set[UUID]:
    """Those that another transaction has locked."""
    with transaction.atomic():
        held = {row[0] for row in rows(HELD, {"ids": list(game_ids)})}
        transaction.set_rollback(True)
    return held


def tables_are_held() -> bool:
    """Whether a table that every move needs is locked, as by VACUUM FULL or a migration."""
    try:
        with connection.cursor() as cursor:
            cursor.execute(LOCK_TABLES)
    except OperationalError as error:
        if is_lock_timeout(error):
            return True
        raise
    return False
