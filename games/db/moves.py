"""Writing many moves at once."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from uuid import UUID

from django.db import connection

from games.db.cursors import rows
from games.models.moves import Move, pack_steps
from rules.history import Ply

_COLUMNS = "game_id, ply, color, move, notation, steps, fen, key, marks, played_at, conditional"
_INHERIT = f"""
WITH copied AS (
    INSERT INTO games_move ({_COLUMNS})
    SELECT %s, ply, color, move, notation, steps, fen, key, marks, played_at, false
    FROM games_move WHERE game_id = %s AND ply <= %s RETURNING 1
) SELECT count(*) FROM copied
"""


def copy_moves(games: Iterable[tuple[UUID, Sequence[Ply], Mapping[int, datetime]]]) -> None:
    """The rows that `Move.of` would make, for each game's id, plies and dates. Making models would slow an import."""
    statement = f"COPY {Move._meta.db_table} ({_COLUMNS}) FROM STDIN"
    with connection.cursor() as cursor, connection.wrap_database_errors, cursor.copy(statement) as copy:
        for game_id, plies, dates in games:
            game = str(game_id)
            for ply, (side, move, notation, steps, trace) in enumerate(plies, 1):
                copy.write_row((game, ply, str(side), move, notation, pack_steps(steps), *trace, dates.get(ply), False))
    check_references_now()


def inherit_moves(source_id: UUID, game_id: UUID, plies: int) -> int:
    """Copy a game's first moves inside the database, without their turns and clocks. Says how many there were."""
    copied: int = rows(_INHERIT, [game_id, source_id, plies])[0][0]
    return copied


def check_references_now() -> None:
    """Left to the commit, the check of so many rows would run while the player's feed is locked."""
    with connection.cursor() as cursor:
        cursor.execute("SET CONSTRAINTS ALL IMMEDIATE")
        cursor.execute("SET CONSTRAINTS ALL DEFERRED")
