"""What each release stored opens whole, and play goes on. The files here were made by `record.py`: never edit them."""

import json
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import icalendar
import psycopg
import pytest

from tests import databases
from tests.api import Board, Caller, part
from tests.devices import Mirror
from tests.games.conftest import CLOCK
from tests.games.history.games import found, score
from tests.releases.features import ANNOTATED, SICILIAN
from tests.releases.record import FOLDER, SETTINGS, readable
from tests.servers import Server, wait_until
from tests.xfcc import Program

RELEASES = sorted(file.stem for file in FOLDER.glob("*.sql"))
# An invitation's link names the server, and a new year brings new days of vacation.
MAY_DIFFER = {"url", "seconds_left"}


def clock_from(moment, **later):
    """The statement that has the database's clock run on from this time, whatever the date is today."""
    ahead = datetime.fromisoformat(moment) + timedelta(**later) - datetime.now(UTC)
    return CLOCK.format(f"clock_timestamp() + interval '{ahead.total_seconds()} seconds'")


@contextmanager
def opened(release):
    name = databases.create(migrated=False)
    known = json.loads((FOLDER / f"{release}.json").read_text("utf-8"))
    with psycopg.connect(databases.url_of(name)) as connection:
        connection.execute((FOLDER / f"{release}.sql").read_text("utf-8"))
        connection.execute("RESET search_path")
        if "recorded_at" in known:
            connection.execute(clock_from(known["recorded_at"], hours=1))
    with Server(SETTINGS, database_url=databases.url_of(name), worker=False) as server:
        yield server, known
    databases.drop(name)


def players_of(server, known):
    return [Caller(server.url, each["token"], each["id"]) for each in known["players"]]


@pytest.fixture(params=RELEASES)
def upgraded(request):
    with opened(request.param) as (server, known):
        yield SimpleNamespace(server=server, known=known, players=players_of(server, known))


@pytest.fixture(scope="module", params=[release for release in RELEASES if release != "1"])
def features(request):
    """One server for all that release 2 added. Each test goes on with a different part."""
    with opened(request.param) as (server, known):
        known = known["features"]
        ewa, ivan = players_of(server, known)
        read = {path: ewa.get(path) for path in known["read"]}
        # The stored webhook leads to another machine, which the worker must not call.
        server.sql("TRUNCATE games_channel CASCADE")
        with server.spawn("worker") as worker:
            yield SimpleNamespace(server=server, known=known, ewa=ewa, ivan=ivan, read_at_first=read)
            worker.terminate()


def as_it_was(now, before):
    """`now`, without the fields that have been added since."""
    if isinstance(now, dict) and isinstance(before, dict):
        return {key: before[key] if key in MAY_DIFFER else as_it_was(now[key], before[key]) for key in before}
    if isinstance(now, list) and isinstance(before, list) and len(now) == len(before):
        return list(map(as_it_was, now, before))
    return now


def test_every_release_is_among_them():
    assert {"1", "2"} <= set(RELEASES)


def test_all_that_was_stored_is_there_and_play_goes_on(upgraded):
    known, (ola, taras) = upgraded.known, upgraded.players
    for player, before in zip(upgraded.players, known["players"], strict=True):
        assert as_it_was(readable(player), before["read"]) == before["read"]

    repeated = taras.post(f"games/{known['games']['repeating']}/moves", {"move": "Ng8"})
    answered = taras.post(f"games/{known['games']['prepared']}/moves", {"move": "e5"})

    assert part(repeated, "status", "termination") == ("finished", "repetition")
    assert part(answered["last_move"], "notation", "conditional") == ("Nf3", True)
    for game in ola.get("games?my_turn=true")["results"]:
        assert ola.post(f"games/{game['id']}/moves", {"move": game["legal_moves"][0]})["ply"] == game["ply"] + 1
    assert answered["id"] in {game["id"] for game in taras.get(f"sync?cursor={known['cursor']}")["games"]}
    assert ola.post("games", {"variant": "shashki"}, {"Idempotency-Key": "first"})["id"] == known["made_with_key"]
    assert Caller(ola.url).post("tokens", {"code": known["recovery_code"]})["player"]["id"] == ola.id
    assert taras.post(f"games/{known['games']['mated']}/rematch")["status"] == "waiting"
    assert "All agree with the rules" in upgraded.server.manage("verify_games").stdout


def test_the_games_that_were_stored_are_found_and_scored(upgraded):
    (ola, taras), mated = upgraded.players, upgraded.known["games"]["mated"]
    with_taras = [game["id"] for game in taras.get("games")["results"]]

    assert found(ola, result="loss") == found(taras, result="win") == found(taras, ended_after="2020-01-01") == [mated]
    assert found(ola, q="ТАРАС") == found(ola, opponent=taras.id) == found(taras, q="swierk") == with_taras
    assert len(found(ola, imported=True)) == 1
    assert found(ola, q="ewa") == found(ola, imported=True)
    assert taras.get("me/statistics")["black"] == taras.get(f"me/opponents/{ola.id}")["score"] == score(wins=1)


def test_the_notes_and_lines_that_were_stored_reach_a_new_device_and_guard_against_a_stale_one(upgraded):
    (ola, taras), game_id = upgraded.players, upgraded.known["games"]["prepared"]

    (work,) = Mirror().catch_up(ola, limit=1).private.values()

    assert part(work, "game", "note") == (game_id, {"text": "Uwaga na f7", "revision": 1})
    assert part(work["conditionals"], "notation", "revision") == ([["e5", "Nf3"]], 1)
    assert Mirror().catch_up(taras).private == {}
    assert ola.refusal("PUT", f"games/{game_id}/note", {"text": "!", "revision": 0})["code"] == "stale_revision"


def board_of(features, name):
    return Board.of(features.ewa.get(f"games/{features.known['games'][name]}"), features.ewa, features.ivan)


def test_clubs_tournaments_and_analysis_read_as_they_did(features):
    assert as_it_was(features.read_at_first, features.known["read"]) == features.known["read"]


def test_a_club_takes_a_new_member_and_its_ratings_go_on(features):
    ewa, ivan, club = features.ewa, features.ivan, features.known["club"]

    def ratings():
        rows = ewa.get(f"clubs/{club['id']}/ratings?variant=chess")["results"]
        return {row["player"]["name"]: (row["games"], row["rating"]) for row in rows}

    before = ratings()
    Caller(ewa.url).guest("Zofia").post(f"club-invites/{club['code']}/accept")
    game = ewa.post("games", {"variant": "chess", "club": club["id"], "opponent": ivan.id, "rated": True})
    ivan.post(f"games/{game['id']}/accept")
    ivan.post(f"games/{game['id']}/resign")

    wait_until(lambda: ratings()["Ewa"][0] == 2, what="the second rated game")
    assert ratings()["Ewa"][1] > before["Ewa"][1] > 1500 > before["Іван"][1] > ratings()["Іван"][1]
    assert len(ewa.get(f"clubs/{club['id']}/members")["results"]) == 3


def test_a_running_tournament_is_played_to_its_end_and_a_rebuild_agrees(features):
    ewa, ivan = features.ewa, features.ivan
    finished, running = (f"tournaments/{features.known['tournaments'][name]}" for name in ("finished", "running"))
    (last_game,) = ewa.get(f"{running}/games?status=active")["results"]

    ivan.post(f"games/{last_game['id']}/resign")

    wait_until(lambda: ewa.get(running)["status"] == "finished", what="the tournament to end")
    assert [row["points"] for row in ewa.get(f"{running}/standings")["results"]] == [2, 0]
    assert [[each["id"] for each in ewa.get(path)["winners"]] for path in (finished, running)] == [[ewa.id]] * 2
    wait_until(lambda: not features.server.sql("SELECT FROM games_resultchange"), what="the worker")
    assert "agrees" in features.server.manage("rebuild_results", "--check").stdout


def test_the_computer_goes_on_playing(features):
    board = board_of(features, "computer")

    board.play(board.game["legal_moves"][0])

    wait_until(lambda: board.refresh()["ply"] == 3, what="the computer's move")


def test_a_review_is_not_made_again(features):
    path = f"{board_of(features, 'reviewed').path}/review"

    assert features.ewa.post(path) == features.read_at_first[path]
    assert features.ivan.get(path)["status"] == "done"


def test_an_analysis_grows_from_its_stored_revision(features):
    ewa, path = features.ewa, f"{board_of(features, 'studied').path}/analysis"

    saved = ewa.put(path, {"revision": 1, "movetext": f"{ewa.get(path)['movetext']} Nc6"})

    assert part(saved, "revision", "movetext") == (2, f"{SICILIAN} Nc6")


def test_an_annotated_import_is_known_again_and_keeps_its_notes(features):
    ewa, board = features.ewa, board_of(features, "imported")

    (again,) = ewa.post("imports", f"{ANNOTATED} *".encode())["games"]

    assert part(again, "id", "duplicate") == (board.id, True)
    assert ewa.get(f"{board.path}/analysis")["movetext"] == ANNOTATED


def test_a_calendar_link_still_gives_the_deadlines(features):
    board = Board(players=(features.ewa, features.ivan))

    feed = icalendar.Calendar.from_ical(Caller(features.server.url).send("GET", features.known["calendar"]).content)

    assert f"{features.server.url}/g/{board.id}" in [event["url"] for event in feed.events]


def test_a_chess_program_signs_in_and_moves_by_the_number_that_it_knew(features):
    board, known = board_of(features, "studied"), features.known["xfcc"]
    program = Program(features.ewa, known["login"])

    assert program.number(board) == known["number"]
    assert program.send(board, 1, "e4") == "Success"
    assert board.moves() == ["e4"]


def test_a_booked_vacation_begins_on_its_day(features):
    ivan, booked = features.ivan, features.known["vacation"]
    assert part(ivan.get("me")["vacation"], "booked", "until") == (booked, None)

    # To the games, the jump is an outage, so no clock runs out.
    features.server.sql(clock_from(booked["starts_at"], hours=1))

    wait_until(lambda: ivan.get("me")["vacation"]["until"] == booked["until"], what="the vacation to begin")
