"""Fills a database with many games. SQL copies the originals again and again, each time to other players."""

import random
import sys
from dataclasses import dataclass
from datetime import timedelta
from itertools import count, islice

import psycopg
from tqdm import tqdm

from config.hosting import data_folder
from config.hosting.postgres.cluster import Cluster
from tests import databases
from tests.benchmarks.size.originals import CLUB_GAMES, OWNERS, SINGLE_GAMES, TABLES, originals
from tests.servers import Server

GAMES_PER_CLUB, GAMES_PER_PLAYER = 200, 10  # Of the whole stock.
SINGLES_PER_CLUB = GAMES_PER_CLUB - CLUB_GAMES
COPIES_AT_ONCE = 8000
SPAN = timedelta(days=10)
BUSY_PLAYER = 0
ADMIN = {"username": "admin", "password": "benchmark"}
FAST_LOADING = {"fsync": "off", "full_page_writes": "off", "shared_buffers": "1GB", "autovacuum": "off"}


@dataclass(frozen=True)
class Stock:
    games: int
    busy_games: int  # Those of BUSY_PLAYER, spread evenly among the single games.

    @property
    def players(self):
        return (2 * self.games - self.busy_games) // GAMES_PER_PLAYER

    @property
    def clubs(self):
        return self.games // GAMES_PER_CLUB

    def copies(self, made):
        """Oldest first: which of the originals is copied, and the numbers of the players who get it."""
        chance, singles = random.Random(1), count()
        stride = self.clubs * SINGLES_PER_CLUB // self.busy_games
        turns = {True: count(), False: count()}  # So that the busy player and the rest have the same mix of games.

        def cast(original):
            return chance.sample(range(1, self.players + 1), len(made[original].players))

        for _ in range(self.clubs):
            for number in islice(singles, SINGLES_PER_CLUB):
                is_busy = number % stride == 0
                original = next(turns[is_busy]) % SINGLE_GAMES
                yield original, [BUSY_PLAYER, *cast(original)[1:]] if is_busy else cast(original)
            yield SINGLE_GAMES, cast(SINGLE_GAMES)


def token_of(name):
    return f"token of {name}"


def name_of(number):
    return f"Player {number}"


def _player(column):
    """The id of whoever has that player's place in this copy. Null for anybody else, such as the computer."""
    return f"md5('player ' || numbers[array_position(players, {column})])::uuid"


def _part(column):
    return f"md5(({column}) || ' ' || n)::uuid"


def _numbered(column):
    """No table of the originals has so many rows."""
    return f"n * 1000::bigint + {column}"


def _named(column):
    return f"format({column}, VARIADIC numbers)"


_CODE = "CASE WHEN invite_code IS NOT NULL THEN left(md5(invite_code || n), 16) END"
_WINNERS = f"to_jsonb(ARRAY(SELECT {_player('one::uuid')} FROM jsonb_array_elements_text(winners) one ORDER BY 1))"
# How a copy's row differs from the original's, beside its ids and its times.
_CHANGED = {
    "club": {"invite_code": _CODE},
    "tournament": {
        "invite_code": _CODE,
        "winners": _WINNERS,
    },
    "entrant": {"id": _numbered("id")},
    "pairing": {"id": _numbered("id")},
    "standing": {"id": _numbered("id"), "entrant_id": _numbered("entrant_id")},
    "ratingstep": {"id": _numbered("id")},
    "event": {"id": "nextval(pg_get_serial_sequence('games_event', 'id'))"},
    "feedentry": {"stamp": "nextval('stamps')"},
    "game": {
        "invite_code": _CODE,
        "tournament": f"""jsonb_set(tournament, '{{id}}', to_jsonb({_part("tournament ->> 'id'")}))""",
        **{column: _named(column) for column in ("white_name", "black_name", "challenged_name")},
    },
    "move": {"game_id": _part("game_id")},
    "seat": {"stamp": "nextval('stamps')", "opponent_id": f"coalesce({_player('opponent_id')}, opponent_id)"},
    "searchtext": {"readers": f"ARRAY(SELECT {_player('one')} FROM unnest(readers) one)", "words": _named("words")},
}
# Ply by ply, as slow games are played: no two moves of a game share a page.
_ORDERS = {"move": "ply, n", "event": "ply, n, model.id"}


def build(stock, data_dir):
    if (data_dir / "stocked").exists():
        return
    server = Server(private=True, data_dir=data_dir)
    data_folder.prepare(data_dir)
    data_folder.secret_key(data_dir)  # A database with no key beside it would be taken for one that has lost it.
    with Cluster(data_dir, str(databases.programs()), options=FAST_LOADING).in_use():
        server.manage("migrate", "-v0")
        if server.sql("SELECT 1 FROM games_player LIMIT 1"):
            sys.exit(f"{data_dir} holds a stock that was not finished. Remove it.")
        with psycopg.connect(server.database_url, autocommit=True) as connection:
            _fill(connection, stock)
        account = ["--noinput", "--username", ADMIN["username"], "--email", "admin@example.org"]
        server.manage("createsuperuser", *account, env={"DJANGO_SUPERUSER_PASSWORD": ADMIN["password"]})
    (data_dir / "stocked").touch()


def _fill(connection, stock):
    """`connection` is a superuser's, to a database with tables and no games."""
    made, rows = originals()
    _load(connection, made, rows)
    # Foreign keys go unchecked. Indexes stay, so that they grow as they do in use, with their pages part full.
    connection.execute("SET session_replication_role = replica; SET work_mem = '256MB'; SET jit = off")
    _add_players(connection, stock)
    connection.execute("CREATE TEMP SEQUENCE stamps")
    connection.execute("CREATE TEMP TABLE batch (n int, original int, players uuid[], numbers int[], age interval)")
    copies = list(stock.copies(made))
    for start in tqdm(range(0, len(copies), COPIES_AT_ONCE), "Copying", unit="batch", mininterval=30):
        connection.execute("TRUNCATE batch")
        with connection.cursor().copy("COPY batch FROM STDIN") as copy:
            for n, (original, numbers) in enumerate(copies[start : start + COPIES_AT_ONCE], start):
                copy.write_row((n, original, made[original].players, numbers, SPAN * (1 - n / len(copies))))
        connection.execute("ANALYZE batch")
        for table in OWNERS:
            source = f"batch JOIN model_{table} model USING (original) ORDER BY {_ORDERS.get(table, 'n')}"
            _copy(connection, table, source, _CHANGED.get(table, {}), _in_a_copy)
    for table in ("entrant", "pairing", "standing", "ratingstep"):
        connection.execute(f"SELECT setval(pg_get_serial_sequence('games_{table}', 'id'), max(id)) FROM games_{table}")
    tqdm.write("Vacuuming…")
    connection.execute("VACUUM ANALYZE")


def _load(connection, made, rows):
    """Into a `model_` table for each, with the number of the original that a row belongs to."""
    connection.execute("CREATE TEMP TABLE part (part_id uuid, original int)")
    for number, original in enumerate(made):
        connection.execute("INSERT INTO part SELECT unnest(%s::uuid[]), %s", [original.parts, number])
    for table in TABLES:
        connection.execute(f"CREATE TEMP TABLE model_{table} (LIKE games_{table})")
        with connection.cursor().copy(f"COPY model_{table} FROM STDIN") as copy:
            copy.write(rows[table])
        if owner := OWNERS.get(table):
            connection.execute(f"ALTER TABLE model_{table} ADD original int")
            connection.execute(f"UPDATE model_{table} SET original = part.original FROM part WHERE part_id = {owner}")
        connection.execute(f"ANALYZE model_{table}")


def _add_players(connection, stock):
    numbers = f"generate_series(0, {stock.players}) n, LATERAL (SELECT md5('player ' || n)::uuid AS new_id) ids"
    name = f"'{name_of('')}' || n"
    _copy(connection, "player", f"{numbers}, (TABLE model_player LIMIT 1) model", {"id": "new_id", "name": name})
    digest = f"sha256(convert_to('{token_of('')}' || {name}, 'UTF8'))"
    changed = {"id": "gen_random_uuid()", "player_id": "new_id", "digest": digest}
    _copy(connection, "token", f"{numbers}, (TABLE model_token LIMIT 1) model", changed)
    # A game takes two stamps, and a club a few more, so every counter starts beyond them all.
    feeds = f"SELECT new_id, {3 * stock.games}, 0, 0 FROM {numbers}"
    connection.execute(f"INSERT INTO games_feed (player_id, counter, me_stamp, horizon) {feeds}")


def _in_a_copy(value, type_name):
    if type_name == "uuid":
        return f"coalesce({_player(value)}, {_part(value)})"
    return f"{value} - age" if type_name == "timestamptz" else value


def _copy(connection, table, source, changed, otherwise=lambda value, type_name: value):
    """Insert rows like `model`, but for the changed columns. Columns are looked up, so new ones are copied too."""
    values = (
        changed.get(each.name) or otherwise(f'model."{each.name}"', psycopg.postgres.types[each.type_code].name)
        for each in connection.execute(f"TABLE games_{table} LIMIT 0").description
    )
    connection.execute(f"INSERT INTO games_{table} SELECT {', '.join(values)} FROM {source}")
