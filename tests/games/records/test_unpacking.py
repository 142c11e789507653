"""Uploads that are packed, or are saved e-mails, and the warnings that an answer gives."""

import gzip
import io
import random
import tarfile
import zipfile
from email.message import EmailMessage

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart

from games import limits
from games.errors import Refused
from games.models import Game
from games.records.actions.uploads import unpack_upload
from tests.api import part

GAME = '[White "Żak"]\n\n1. e4 e5 1-0\n\n'.encode()
MENDED = b"1. d4 d5) 2. c4 1/2-0\n\n"
MEGABYTE = b" " * 2**20


def zipped(members, method=zipfile.ZIP_DEFLATED):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", method) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return file.getvalue()


def with_password(archive):
    flags = archive.index(b"PK\x01\x02") + 8
    return archive[:flags] + b"\x01" + archive[flags + 1 :]


def mailed(files, text="The games are attached."):
    message = EmailMessage()
    message.set_content(text, cte="quoted-printable")
    for name, data in files.items():
        message.add_attachment(data, "application", "octet-stream", filename=name)
    return message.as_bytes()


def nested_mail(depth):
    return mailed({"inner.zip": zipped({"letter.eml": nested_mail(depth - 1)})}) if depth else GAME


PACKED = {
    "gzip": gzip.compress(GAME),
    "zip": zipped({"cover.png": b"1. d4", "__MACOSX/._a.pgn": b"1. c4", "week/A.PGN": GAME}),
    "letter": mailed({}, GAME.decode()),
    "attachment": mailed({"games": GAME, "base.cbv": random.Random(1).randbytes(20_000), "a.pdf": b"%PDF-1 1. e4"}),
    "attached zip": mailed({"a.zip": zipped({"a.pgn": GAME}), "letter.docx": zipped({"word/document.xml": b"1. d4"})}),
    "zipped letter": nested_mail(2),
}


@pytest.mark.parametrize("body", PACKED.values(), ids=PACKED)
def test_a_packed_game_is_the_same_game(ola, body):
    (plain,) = ola.post("imports", GAME)["games"]

    report = ola.post("imports", body)

    assert report == {"games": [plain | {"duplicate": True}], "errors": [], "warnings": [], "warnings_left_out": 0}


def test_the_games_of_an_archive_are_counted_through_and_their_file_is_named(ola):
    archive = SimpleUploadedFile("a.zip", zipped({"a.pgn": GAME, "b.pgn": b"1. e5 *", "dir/c.txt": MENDED}))

    report = ola.post("imports", encode_multipart(BOUNDARY, {"file": archive}), {"Content-Type": MULTIPART_CONTENT})

    assert [game["index"] for game in report["games"]] == [0, 2]
    notes = [(note["index"], note["ply"], note["detail"][:6]) for note in report["errors"] + report["warnings"]]
    assert notes == [(1, 1, "b.pgn:"), (2, None, "c.txt:"), (2, 2, "c.txt:")]


def tarred(content, kind):
    packed, member = io.BytesIO(), tarfile.TarInfo("a.pgn")
    member.size = len(content)
    with tarfile.open(fileobj=packed, mode="w:gz", format=kind) as archive:
        archive.addfile(member, io.BytesIO(content))
    return packed.getvalue()


UNREADABLE = {
    "format is tar": tarred(GAME, tarfile.GNU_FORMAT),
    "is tar": tarred(GAME, tarfile.PAX_FORMAT),
    "password": with_password(zipped({"a.pgn": GAME})),
    "“b.zip” is an archive inside": zipped({"a.pgn": GAME, "b.zip": zipped({"b.pgn": GAME})}),
    "format is gzip": gzip.compress(gzip.compress(GAME)),
    "format is ZIP": zipped({"a.pgn": zipped({"b.pgn": GAME})}),
    "format is RAR": mailed({"a.rar": b"Rar!\x1a\x07"}, GAME.decode()),
    "holds no .pgn": zipped({"word/document.xml": GAME}),
    "method": zipped({"a.pgn": GAME}, zipfile.ZIP_BZIP2),
    "gzip file is damaged": gzip.compress(GAME * 50)[:-9],
    "ZIP file is damaged": zipped({"a.pgn": GAME}, zipfile.ZIP_STORED).replace(b"e4", b"d4"),
    "too tangled": nested_mail(4),
}


@pytest.mark.parametrize(("words", "body"), UNREADABLE.items(), ids=UNREADABLE)
def test_what_cannot_be_unpacked_is_refused_whole_and_by_name(ola, words, body):
    problem = ola.refusal("POST", "imports", body)

    assert (problem["code"], Game.objects.count()) == ("invalid_record", 0)
    assert words in problem["detail"]


@pytest.mark.parametrize(
    "pack",
    [
        lambda: gzip.compress(MEGABYTE) * 3000,
        lambda: zipped({f"{number}.pgn": GAME + MEGABYTE for number in range(5)}),
        lambda: mailed({f"{number}.gz": gzip.compress(MEGABYTE) for number in range(6)}),
        lambda: zipped({f"{number}.pgn": b"" for number in range(2001)}),
        lambda: b"Content-Type: multipart/mixed; boundary=x\n\n" + b"--x\n\ntext\n" * 2001,
        lambda: zipped({"a.pgn": b"1. e4 *\n" * 1000, "b.pgn": b"1. d4 *\n" * 1001}),
    ],
    ids=["bomb", "bytes in all", "attached bytes", "members", "parts", "games in all"],
)
def test_the_limits_hold_for_all_that_is_unpacked(ola, pack):
    problem = ola.refusal("POST", "imports", pack())

    assert (*part(problem, "status", "code"), Game.objects.count()) == (413, "too_large", 0)
    assert "import_games" in problem["detail"]


def test_an_address_pays_for_what_its_uploads_unpack_to(ola, settings, monkeypatch):
    settings.RATE_LIMITS = True
    monkeypatch.setattr(limits, "UPLOADED_KILOBYTES", limits.UPLOADED_KILOBYTES._replace(hits=1500))
    body = gzip.compress(GAME + MEGABYTE)
    ola.post("imports", body)

    assert ola.refusal("POST", "imports", body)["code"] == "rate_limited"


@pytest.mark.parametrize("body", PACKED.values(), ids=PACKED)
def test_a_damaged_file_is_unpacked_or_refused(body):
    chance, outcomes = random.Random(2), set()
    for _ in range(40):
        damaged = bytearray(body)
        for _ in range(3):
            damaged[chance.randrange(min(len(body), 1500))] = chance.choice(b'\0\xff\n;*"=-9')
        try:
            outcomes.add(sum(len(text.data) for text in unpack_upload(bytes(damaged))) <= len(body) + 500)
        except Refused as refusal:
            outcomes.add(refusal.code == "invalid_record")

    assert outcomes == {True}


def test_warnings_are_told_in_the_language_asked_for_and_only_so_many(ola, monkeypatch):
    monkeypatch.setattr(limits, "WARNINGS_PER_UPLOAD", 3)

    report = ola.post("imports", GAME + MENDED * 4, {"Accept-Language": "uk"})

    assert [part(each, "index", "ply") for each in report["warnings"]] == [(1, None), (1, 2), (2, None)]
    assert report["warnings"][1]["detail"].startswith("Півхід 2: Пропущено знак «)»")
    assert report["warnings_left_out"] == 5


def test_a_forfeit_is_exported_with_its_text_and_comes_back_as_the_same_game(ola):
    (game,) = ola.post("imports", MENDED)["games"]
    exported = ola.send("GET", f"games/{game['id']}/record").content

    assert b'[ResultText "1/2-0"]' in exported
    assert ola.post("imports", exported)["games"] == [game | {"duplicate": True}]


def test_a_double_forfeit_that_was_stored_without_its_text_is_not_stored_again(ola):
    (stored,) = ola.post("imports", b"1. c3-d4 *")["games"]

    assert ola.post("imports", b"1. c3-d4 0-0")["games"] == [stored | {"duplicate": True}]
