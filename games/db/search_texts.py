"""Keeping the words by which a player finds a game."""

from collections.abc import Sequence

import orjson

from games.db.cursors import rows
from games.models import Game
from games.models.history import words_of

STORE_WORDS = """
WITH stored AS (
    INSERT INTO games_searchtext (game_id, readers, words)
    SELECT * FROM json_to_recordset(%s::json) AS sent (game_id uuid, readers uuid[], words text)
    ON CONFLICT (game_id) DO UPDATE SET readers = excluded.readers, words = excluded.words
) SELECT
"""


def store_words(games: Sequence[Game]) -> None:
    texts = [{"game_id": game.id, "readers": game.member_ids, "words": words_of(game)} for game in games]
    rows(STORE_WORDS, [orjson.dumps(texts).decode()])
