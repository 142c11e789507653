import random
import threading
from datetime import UTC, datetime

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart

from games import limits
from games.models import Game, Move, Notice, Player
from games.records.actions import imports, uploads
from rules.records.reading import check_games
from rules.records.splitting import split_games
from tests.api import Board, at_once, own_connection, part

AS_FORM = {"Content-Type": MULTIPART_CONTENT}
MATE = '[White "Michał"]\n[Black "Żak"]\n[Date "3.4.1965"]\n[Club "Łódź"]\n\n1. f3 e5 2. g4 Hh4# 0-1\n\n'
BAD = '[Event "bad"]\n\n1. e4 e5 2. Ke3 *\n\n'
SHASHKI = "1. c3-d4 f6-e5 2. d4:f6 g7:e5 1-1\n\n"


def upload(player, text, query="", encoding="utf-8"):
    return player.expect([201], "POST", f"imports{query}", text.encode(encoding))


def form(**fields):
    return encode_multipart(BOUNDARY, fields)


def listed(player, query=""):
    return [game["id"] for game in player.get(f"games{query}")["results"]]


def test_good_games_are_stored_and_a_bad_one_is_reported(ola):
    report = upload(ola, MATE + BAD + SHASHKI, encoding="cp1250")

    assert [part(game, "index", "variant", "ply", "result") for game in report["games"]] == [
        (0, "chess", 4, "0-1"),
        (2, "shashki", 4, "1/2-1/2"),
    ]
    assert [part(error, "index", "ply") for error in report["errors"]] == [(1, 3)]
    game = ola.get(f"games/{report['games'][0]['id']}")
    assert part(game, "white", "black") == ({"id": None, "name": "Michał"}, {"id": None, "name": "Żak"})
    assert part(game, "status", "winner", "termination", "imported") == ("finished", "black", "checkmate", True)
    assert game["fen"] == report["games"][0]["fen"]


@pytest.mark.parametrize(
    ("variant", "fen", "moves"),
    [
        ("chess", "r3k3/1P6/8/8/8/8/8/4K2R w K - 0 1", ["O-O", "Ke7", "bxa8=N"]),
        ("shashki", "W:Wf6:Be7,b6,h8", ["f6:a5"]),
    ],
)
def test_an_imported_move_is_stored_as_a_played_one_is(variant, fen, moves):
    board = Board(variant, initial_fen=fen)
    board.play(*moves)

    (game,) = upload(board.white, f'[FEN "{fen}"] {" ".join(moves)}')["games"]

    columns = {field.attname for field in Move._meta.concrete_fields} - {
        "game_id",
        "turn_id",
        "played_at",
        "time_before",
    }
    played, imported = (
        list(Move.objects.filter(game=id).order_by("ply").values(*columns)) for id in (board.id, game["id"])
    )
    assert imported == played and len(played) == len(moves)


def test_the_dates_of_moves_are_kept(ola):
    upload(
        ola, "1. d4 {[%ccsnt 2018.10.02,12:56]} d5 (1... f5 {[%ccsnt 2019.01.01,00:00]}) 2. c4 {[%ccsnt 2018.13.45]}"
    )

    dates = Move.objects.order_by("ply").values_list("played_at", flat=True)
    assert list(dates) == [datetime(2018, 10, 2, 12, 56, tzinfo=UTC), None, None]


def test_an_import_is_private_and_asks_nothing_of_its_owner(ola, stranger):
    (game,) = upload(ola, "1. e4 e5 *")["games"]
    path = f"games/{game['id']}"

    assert part(ola.get(path), "result", "deadline", "you", "legal_moves") == ("*", None, None, [])
    assert (listed(ola), listed(ola, "?my_turn=true")) == ([game["id"]], [])
    assert not Notice.objects.exists()
    assert ola.send("POST", f"{path}/moves", {"move": "Nf3"}).status_code in (403, 409)
    for page in ("", "/moves", "/record", "/board.svg"):
        assert stranger.guest().refusal("GET", path + page)["code"] == "not_found"


def test_the_same_games_again_make_no_duplicates_however_they_are_saved(ola):
    first = upload(ola, MATE + SHASHKI)["games"]
    exported = ola.send("GET", f"games/{first[0]['id']}/record").content.decode()

    again = upload(ola, f"My games\n{SHASHKI}{MATE}".replace("\n", "\r\n"), encoding="utf-16")["games"]
    (back,) = upload(ola, exported)["games"]

    assert [part(game, "id", "duplicate") for game in (*again, back)] == [(first[n]["id"], True) for n in (1, 0, 0)]
    assert Game.objects.count() == 2


def test_like_games_within_a_file_are_each_kept_once(ola, stranger):
    for player in (ola, ola, stranger.guest()):
        upload(player, SHASHKI * 3)

    assert (len(listed(ola)), Game.objects.count()) == (3, 6)


def test_one_file_from_two_devices_at_once_is_stored_once(commits, ola):
    one, other = at_once(*[lambda: upload(ola, MATE * 20)["games"]] * 2)

    assert [game["id"] for game in one] == [game["id"] for game in other]
    assert Game.objects.count() == 20


def test_play_goes_on_in_the_middle_of_a_long_import(commits):
    board = Board()
    importer = Player.objects.get(id=board.white.id)
    played = []

    def play():
        with own_connection():
            played.append(board.play("e4", "e5")["ply"])
            played.append(board.black.post("games", {"variant": "chess", "opponent": board.white.id})["status"])

    def games():
        yield from check_games(split_games([SHASHKI * 450]))
        thread = threading.Thread(target=play)
        thread.start()
        thread.join(60)
        assert played == [2, "waiting"]

    assert len(imports.import_at_once(player=importer, games=games())) == 450


def test_an_upload_that_fails_half_way_leaves_nothing(commits, ola):
    def games():
        yield from check_games(split_games([SHASHKI * 450]))
        raise ConnectionError

    with pytest.raises(ConnectionError):
        imports.import_at_once(player=Player.objects.get(), games=games())

    assert not Game.objects.exists()


def test_a_file_may_come_in_a_form(ola):
    file = SimpleUploadedFile("игры.pdn", '[White "Соков"] 1. c3-d4'.encode("cp866"))

    (sent,) = ola.post("imports", form(file=file, variant="brazilian"), AS_FORM | {"Idempotency-Key": "k"})["games"]
    (pasted,) = ola.post("imports", form(file="1. e4 e5 2. Кf3"), AS_FORM)["games"]

    assert (sent["variant"], pasted["ply"]) == ("brazilian", 3)
    assert ola.get(f"games/{sent['id']}")["white"]["name"] == "Соков"


def test_an_encoding_may_be_named(ola):
    (game,) = upload(ola, '[White "Таль"] 1. e4', "?encoding=koi8-u", "koi8-u")["games"]

    assert ola.get(f"games/{game['id']}")["white"]["name"] == "Таль"


@pytest.mark.parametrize(
    ("query", "body", "headers", "field"),
    [
        ("?variant=go", b"1. e4", {}, "variant"),
        ("?varient=chess", b"1. e4", {}, "varient"),
        ("?encoding=rot13", b"1. e4", {}, "encoding"),
        ("", form(pgn=SimpleUploadedFile("a.pgn", b"1. e4")), AS_FORM, "file"),
        ("", form(file=[SimpleUploadedFile(name, b"1. e4") for name in "ab"]), AS_FORM, "file"),
        ("", form(file="1. e4", colour="white"), AS_FORM, "colour"),
    ],
)
def test_a_mistaken_request_names_its_field(ola, query, body, headers, field):
    assert ola.refusal("POST", f"imports{query}", body, headers)["errors"][0]["field"] == field


@pytest.mark.parametrize(
    ("body", "words"),
    [
        (b"", "No game was found"),
        (b"Dear friend, see you on Friday.", "No game was found"),
        (b'{"pgn": "1. e4 e5"}', "as the body"),
        (b"PK\x03\x04 1. e4", "ZIP"),
        (rb"{\rtf1 1. e4}", "RTF"),
        (b'[Variant "Crazyhouse"] 1. e4', "Crazyhouse"),
        (BAD.encode(), "Ply 3 (2. Ke3)"),
        (b"1. e4 " + b"(" * 101 + b")" * 101, "import_games"),
    ],
)
def test_a_file_with_no_good_game_is_refused_with_its_cause(ola, body, words):
    problem = ola.refusal("POST", "imports", body)

    assert part(problem, "status", "code") == (422, "invalid_record")
    assert words in problem["detail"]


def test_faults_are_told_in_the_language_asked_for(ola):
    report = ola.post("imports", (MATE + BAD).encode(), {"Accept-Language": "uk"})

    assert report["errors"][0]["detail"].startswith("Півхід 3 (2. Ke3): ")


def test_two_thousand_games_are_taken(ola):
    assert len(upload(ola, '[Event "x"]\n\n' * 2000)["games"]) == 2000


@pytest.mark.parametrize(
    "body",
    [b"1. e4 *\n" * 2001, b"1. e4 *" + b" " * 5 * 2**20, (b"Nf3 Nf6 Ng1 Ng8 " * 4000 + b"*\n") * 38],
    ids=["games", "bytes", "plies"],
)
def test_a_larger_file_is_refused_whole_and_sent_to_the_command(ola, body):
    problem = ola.refusal("POST", "imports", body)

    assert part(problem, "status", "code") == (413, "too_large")
    assert "import_games" in problem["detail"]
    assert not Game.objects.exists()


def test_a_file_that_takes_too_long_to_read_is_sent_to_the_command(ola, monkeypatch):
    monkeypatch.setattr(limits, "SECONDS_TO_SPLIT", -1)

    assert "import_games" in ola.refusal("POST", "imports", b"1. e4")["detail"]


def test_a_player_can_keep_only_so_many(ola, settings, monkeypatch):
    settings.RATE_LIMITS = True
    monkeypatch.setattr(limits, "IMPORTS_PER_PLAYER", 2)
    upload(ola, MATE + SHASHKI)

    assert ola.refusal("POST", "imports", b"1. e4")["code"] == "limit_reached"


def test_an_import_can_be_deleted_by_its_owner_and_imported_again(ola, stranger):
    (game,) = upload(ola, SHASHKI)["games"]
    path = f"games/{game['id']}"
    going_on = Board("shashki", players=(ola, stranger.guest()), from_game=game["id"])

    assert going_on.black.refusal("DELETE", path)["code"] == "not_found"
    ola.delete(path)

    assert ola.refusal("GET", path)["code"] == "not_found"
    assert listed(ola) == [going_on.id]
    assert [str(entry.subject_id) for entry in Player.objects.get(id=ola.id).feed_entries.all()] == [game["id"]]
    assert len(going_on.moves()) == 4
    assert upload(ola, SHASHKI)["games"][0]["duplicate"] is False


def test_a_played_game_cannot_be_deleted():
    board = Board()

    assert "imported" in board.white.refusal("DELETE", board.path)["detail"]
    assert board.refresh()["status"] == "active"


@pytest.mark.parametrize("body", [random.Random(1).randbytes(2**20), b"Some prose.\n" * 20_000], ids=["bytes", "prose"])
def test_junk_is_refused_as_no_record(ola, body):
    problem = ola.refusal("POST", "imports", body)

    assert part(problem, "status", "code") == (422, "invalid_record")
    assert "Much of this file is not games" in problem["detail"]


def test_games_that_are_plainly_too_many_are_not_read(ola, monkeypatch):
    monkeypatch.setattr(limits, "GAMES_PER_UPLOAD", 2)
    quoting = '[Event "a"]\n\n1. e4 {as in' + '\n\n[Event "b"]' * 5 + "} *"
    assert len(upload(ola, quoting)["games"]) == 1

    monkeypatch.delattr(uploads, "split_games")
    assert ola.refusal("POST", "imports", b'[Event "x"]\r\n\r\n' * 4)["code"] == "too_large"
