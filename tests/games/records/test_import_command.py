import bz2
import gzip
import io
import lzma
import re
import zipfile
from datetime import UTC, datetime

import pytest
from django.core.management import CommandError, call_command

from games.management.commands import import_games
from games.models import Game, Player
from games.records.actions.archive import archive_player

GAMES = '[White "Коваль"]\n\n1. e4 e5 1-0\n\n[White "b"]\n\n1. e4 e5 2. Ke3 *\n\n1. c3-d4 *\n'.encode("cp1251")


@pytest.fixture
def run(tmp_path):
    def run(data, *options):
        (tmp_path / "games").write_bytes(data)
        run.out, run.err = io.StringIO(), io.StringIO()
        call_command("import_games", tmp_path / "games", *options, stdout=run.out, stderr=run.err)
        return run.out.getvalue(), run.err.getvalue()

    return run


def zipped(data):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("cover.png", b"1. d4")
        archive.writestr("week/GAMES.PGN", data)
    return file.getvalue()


@pytest.mark.parametrize("pack", [bytes, gzip.compress, bz2.compress, lzma.compress, zipped])
def test_games_go_to_the_player_named_and_bad_ones_are_reported(run, stranger, pack):
    ola = stranger.guest("Ola")

    out, err = run(pack(GAMES), "--player", ola.id)

    assert "2 imported, 0 already there, 1 refused" in out
    assert "game 2 (index 1): Ply 3 (2. Ke3)" in err
    assert [game["white"]["name"] for game in ola.get("games")["results"]] == ["?", "Коваль"]


def test_with_no_player_games_go_to_one_archive_once(run):
    run(GAMES)

    out, _ = run(GAMES)

    assert "0 imported, 2 already there" in out
    assert list(Game.objects.values_list("imported_by__name", flat=True)) == ["Archive"] * 2


def test_the_archive_is_reached_by_the_link_that_is_printed(run, stranger):
    out, _ = run(GAMES)

    stranger.token = stranger.post("tokens", {"code": re.search(r"/signin#(\S+)", out)[1]})["token"]

    assert len(stranger.get("games")["results"]) == 2


def test_an_erased_archive_is_replaced():
    first = archive_player()
    Player.objects.update(name="", erased_at=datetime.now(UTC))

    assert first != archive_player() == archive_player()


def test_the_limits_of_an_upload_do_not_apply_and_progress_is_shown(run, monkeypatch):
    monkeypatch.setattr(import_games, "SECONDS_BETWEEN_LINES", 0)

    out, err = run(b"1. e4 " + b"(" * 500 + b")" * 500 + b" *\n" + (b'[Event "x"]\n' + b" " * 2600 + b"\n\n") * 2100)

    assert "2101 imported" in out
    assert re.search(r"^5\d%: [1-9]\d* imported", err, re.MULTILINE)


def test_a_damaged_archive_keeps_what_was_read_and_a_second_run_carries_on(run):
    whole = gzip.compress(b"".join(b'[Round "%d"] 1. e4 {%b} *\n' % (n, b"x" * 2000) for n in range(900)))

    with pytest.raises(CommandError, match="Not read to the end"):
        run(whole[: len(whole) * 3 // 4])
    kept = Game.objects.count()
    out, _ = run(whole)

    assert 0 < kept < 900
    assert f"{900 - kept} imported, {kept} already there" in out


@pytest.mark.parametrize(
    ("data", "options", "words"),
    [
        (GAMES, ["--player", "Ola"], "No player has the id Ola"),
        (GAMES, ["--encoding", "runes"], "not a character set"),
        (GAMES, ["missing.pgn"], "missing.pgn is not a file"),
        (b"", [], "No game was found"),
        (b"%PDF-1.7 1. e4", [], "PDF"),
    ],
)
def test_a_mistake_is_named_and_imports_nothing(run, data, options, words):
    with pytest.raises(CommandError) as failure:
        run(data, *options)

    assert words in str(failure.value) + run.err.getvalue()
    assert not Game.objects.exists()


def test_warnings_are_printed_up_to_a_number_and_all_are_counted(run, monkeypatch):
    monkeypatch.setattr(import_games, "WARNINGS_SHOWN", 2)
    games = b"1. e4 e5) *\n" * 3

    out, err = run(games)
    _, all_told = run(games, "-v", "2")

    assert "game 2 (index 1): warning: Ply 2: “)” closes a bracket" in err
    assert (err.count("warning:"), all_told.count("warning:")) == (2, 3)
    assert "Warnings: 3. To see them all, give -v 2." in out


def test_a_saved_e_mail_is_read_in_its_own_encoding(run):
    headers = b"Content-Type: text/plain; charset=koi8-r\nContent-Transfer-Encoding: quoted-printable\n\n"

    run(headers + b'[White "=F1=EE"] 1. e4')

    assert Game.objects.get().white_name == "ЯН"
