"""What a patient guest could store over some hours. It is stored here with the limits off."""

from concurrent.futures import ThreadPoolExecutor

from games import limits
from rules.analysis import MOST_MOVES
from rules.registry import variant_for
from tests.api import DAY, Board, Caller
from tests.benchmarks.moves import long_game
from tests.servers import wait_until
from tests.tournaments import Cup

LONG_IMPORTS, SHUFFLES, SHORT_IMPORTS = 30, 5000, 20_000
FINISHED_GAMES, RUNNING_GAMES, REVIEWED_PLIES = 500, 400, 100
RECRUITS, LONGEST_PAGE = 40, 200
SHUFFLE = ["Nf3", "Nf6", "Ng1", "Ng8"]
OTHER_SHUFFLE = ["Nc3", "Nc6", "Nb1", "Nb8"]

# Joining one by one would take minutes. These members have no device, so they only fill lists and feeds.
_FILL_CLUB = """
CREATE TEMP TABLE extra AS SELECT gen_random_uuid() AS id, n FROM generate_series(1, {members} + {removed}) n;
INSERT INTO games_player (id, name, language, muted, vacation_spent, vacation_year, created_at)
SELECT id, repeat('Ж', 50) || n / 2, 'en', '[]', '0', 0, now() FROM extra;
INSERT INTO games_feed (player_id, counter, me_stamp, horizon) SELECT id, 2, 0, 0 FROM extra;
INSERT INTO games_removedmember (club_id, player_id, number, removed_at)
SELECT '{club}', id, 100 + n, now() FROM extra WHERE n > {members};
DELETE FROM extra WHERE n > {members};
INSERT INTO games_membership (club_id, player_id, role, number, joined_at)
SELECT '{club}', id, 'member', 100 + n, now() FROM extra;
INSERT INTO games_feedentry (player_id, subject_id, type, stamp) SELECT id, '{club}', 'club', 1 FROM extra;
INSERT INTO games_rating (rating_list_id, player_id, rating, deviation, volatility, games, ended_at)
SELECT list.id, extra.id, 1000 + n / 2, 80, 0.06, 10, now() FROM extra, games_ratinglist list;
UPDATE games_club SET last_number = 100 + {members} + {removed}, listed = true;
INSERT INTO games_clubcheck (club_id) VALUES ('{club}');

DELETE FROM extra WHERE n > {entrants};
INSERT INTO games_entrant (tournament_id, player_id, entered_at, sits_out, annulled)
SELECT '{tournament}', id, now(), false, false FROM extra;
INSERT INTO games_feedentry (player_id, subject_id, type, stamp) SELECT id, '{tournament}', 'tournament', 2 FROM extra;
UPDATE games_tournament SET player_count = {entrants} WHERE id = '{tournament}'
"""
_WORK_LEFT = """
SELECT FROM games_tournament WHERE due_at <= now() UNION ALL SELECT FROM games_resultchange
UNION ALL SELECT FROM games_clubcheck UNION ALL SELECT FROM games_analysis WHERE status = 'queued'
UNION ALL SELECT FROM games_player WHERE backlog IS NOT NULL
UNION ALL SELECT FROM games_game, games_heartbeat WHERE deadline IS NOT NULL AND outage_seen < last_outage
"""


def shuffling_games(event, count):
    moves = " ".join(SHUFFLE * SHUFFLES)
    return "".join(f'[Event "{event} {number}"]\n\n{moves} *\n\n' for number in range(count)).encode()


def largest_tree(shuffle):
    return {"movetext": " ".join(shuffle * (MOST_MOVES // len(shuffle)))}


def wait_for_the_worker(server):
    wait_until(lambda: not server.sql(_WORK_LEFT), seconds=900, what="the worker to catch up")


def store(server):
    """Returns the tokens and ids that the guest needs, as JSON."""
    me, friend = Caller(server.url).guest("Mallory"), Caller(server.url).guest("Friend")
    recruits = [Caller(server.url).guest("Recruit") for _ in range(RECRUITS)]
    for _ in range(limits.DEVICES_PER_PLAYER // 2):
        me.other_device()
    club = me.post("clubs", {"name": "Caissa"})
    friend.post(f"club-invites/{club['invite']['code']}/accept")
    rated = {"club": club["id"], "rated": True}

    def finish_a_game(_):
        game = me.post("games", {"variant": "chess", "opponent": friend.id, **rated})
        friend.post(f"games/{game['id']}/accept")
        return friend.post(f"games/{game['id']}/resign")["id"]

    reviewed = _import_one(me, long_game(variant_for("chess"), 1)[:REVIEWED_PLIES])
    me.post(f"games/{reviewed}/review")
    # Together, the games that go on from this one are as much as an XFCC fetch holds.
    opening = _import_one(me, [*SHUFFLE * (limits.XFCC_PLIES // RUNNING_GAMES // 4 - 1), "e4", "e5"])
    with ThreadPoolExecutor(2) as pool:
        finished = list(pool.map(finish_a_game, range(FINISHED_GAMES)))
        running = list(pool.map(lambda _: Board(players=(me, friend), from_game=opening).id, range(RUNNING_GAMES)))
        # The long imports last, so that they head the guest's list.
        for texts in (_short_games, lambda name: shuffling_games(name, LONG_IMPORTS // 2)):
            list(pool.map(lambda name, texts=texts: _import_file(server, me, name, texts(name)), ["first", "second"]))
    imports = [str(each) for (each,) in server.sql("SELECT id FROM games_game WHERE ply = %s", [4 * SHUFFLES])]
    me.put(f"games/{imports[0]}/analysis", largest_tree(OTHER_SHUFFLE))
    for _ in range(LONGEST_PAGE):
        friend.post(f"games/{running[0]}/messages", {"text": "😀" * limits.MESSAGE_LENGTH})
        friend.post(f"games/{running[0]}/clock/give", {"seconds": 60})
    return {
        "players": [[each.token, each.id] for each in (me, friend, *recruits)],
        "club": club["id"],
        "finished": finished,
        "running": running,
        "imports": imports,
        "reviewed": reviewed,
        # Repetition has ended the other long imports, so no game can go on from them.
        "unfinished": _import_one(me, [*SHUFFLE * (SHUFFLES - 1), "d4", "d5"]),
        **_fill_club(server, me, rated),
    }


def _fill_club(server, me, rated):
    """The largest group is being played, and the largest tournament waits to start."""
    terms = {"url": server.url, "organiser": me, "games_per_pair": 2, "visibility": "link", **rated}
    cup = Cup(limits.PLAYERS_PER_GROUP, **terms).start()
    for player in cup.players * limits.OPEN_CHALLENGES_PER_MEMBER:
        player.post("games", {"variant": "chess", **rated})
    wait_for_the_worker(server)
    games = [game["id"] for game in cup.read(f"/games?limit={LONGEST_PAGE}")["results"]]
    for game_id in games:
        ruling = {"seconds": DAY, "side": "white", "reason": "😀" * limits.REASON_LENGTH}
        me.post(f"{cup.path}/games/{game_id}/ruling", ruling)
    waiting = Cup(0, group_size=limits.PLAYERS_PER_GROUP, pace="by_round", **terms)
    sizes = {
        "members": limits.MEMBERS_PER_CLUB - RECRUITS - len(cup.players) - 2,
        "removed": LONGEST_PAGE,
        "entrants": limits.PLAYERS_PER_TOURNAMENT - RECRUITS,
    }
    server.sql(_FILL_CLUB.format(club=rated["club"], tournament=waiting.id, **sizes))
    wait_for_the_worker(server)
    return {
        "tournament": cup.id,
        "tournament games": games,
        "entrants": [player.id for player in cup.players],
        "open tournament": waiting.id,
    }


def _short_games(event):
    tags = '[Event "{} open {}"]\n[Date "{}.07.11"]\n\n1. e4 e5 *\n\n'
    return "".join(tags.format(event, number, 1900 + number % 100) for number in range(SHORT_IMPORTS // 2)).encode()


def _import_one(player, moves):
    return player.post("imports", " ".join([*moves, "*"]).encode())["games"][0]["id"]


def _import_file(server, player, name, content):
    (server.folder / name).write_bytes(content)
    server.manage("import_games", server.folder / name, "--player", player.id, "-v", 0)
