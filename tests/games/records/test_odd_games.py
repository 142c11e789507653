"""One odd game in a file spoils no other, whatever part of Unicode stands in its tags."""

import random
import sys
import unicodedata

import pytest

from rules.records import checking
from rules.records.faults import Cause

TAGS = [
    "Date",
    "EventDate",
    "UTCDate",
    "UTCTime",
    "EndDate",
    "Round",
    "Result",
    "White",
    "Event",
    "PlyCount",
    "Variant",
    "GameType",
    "FEN",
    "SetUp",
    "TimeControl",
    "Termination",
    "Ending",
]
PATTERNS = ["{}", "{}{}{}{}", "{}{}{}{}.01.01", "2024.{}{}.{}", "{} May 2024", "{}{},W,8,8,N{},0", "{}-{}", "wild/{}"]
PATTERNS += ["8/8/8/8/{}/8/k7/K6R w - - {} {}", "W:W{}:B{}"]
GOOD = '[White "Ola"]\n\n1. e4 e5 *\n\n'


@pytest.fixture(scope="module")
def kinds():
    """Every character that a tag can hold, by its category, with digits of all sorts apart."""
    found = {}
    for sign in map(chr, range(sys.maxunicode + 1)):
        if unicodedata.category(sign) != "Cs" and sign not in '\r\n"\\' and (sign.isprintable() or sign > "\x7f"):
            found.setdefault((unicodedata.category(sign), sign.isdigit(), sign.isnumeric()), []).append(sign)
    return list(found.values())


@pytest.mark.parametrize("seed", range(3))
def test_any_tag_in_any_script_is_stored_or_refused_by_name(stranger, kinds, seed):
    chance, player = random.Random(seed), stranger.guest()
    odd = []
    for _ in range(500):
        signs = chance.choice([each for each in kinds if each[0].isnumeric()] if chance.random() < 0.5 else kinds)
        value = chance.choice(PATTERNS).format(*chance.choices(signs, k=4))
        odd.append(f'[{chance.choice(TAGS)} "{value}"]\n\n{chance.choice(["1. d4 d5", "1. c3-d4"])} *\n\n')

    report = player.post("imports?encoding=utf-8", "".join([GOOD, *odd, GOOD]).encode())

    assert {0, 501} <= {game["index"] for game in report["games"]}
    assert len(report["games"]) + len(report["errors"]) == 502
    assert Cause.UNFORESEEN.value.en not in {error["detail"] for error in report["errors"]}
    for variant in ("chess", "shashki"):
        assert b"".join(player.send("GET", f"me/records?variant={variant}").streaming_content)


def test_a_game_that_trips_the_reader_is_refused_alone(stranger, monkeypatch):
    monkeypatch.setattr(checking, "with_standard_dates", lambda tags: {"Round": str(int(tags.get("Round", "1")))})

    report = stranger.guest().post("imports", f'{GOOD}[Round "x"]\n\n1. d4 *\n\n{GOOD}'.encode())

    assert [game["index"] for game in report["games"]] == [0, 2]
    assert [error["index"] for error in report["errors"]] == [1]
