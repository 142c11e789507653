"""Whole games in and out, and other programs reading what we write."""

import io
import random
import subprocess
from datetime import UTC, datetime, timedelta

import chess.pgn
import draughts
import pytest
from draughts.PDN import PDNReader

from rules import referee
from rules.records.faults import Cause, Fault
from rules.records.record import Record, RecordedMove
from rules.records.writing import write
from rules.registry import VARIANTS
from rules.values import LANGUAGES, Reason
from tests.programs import require
from tests.rules.reading import read, read_one

AWKWARD_NAME = 'A "quoted" ] {name} \\'
BEGAN = datetime(2026, 3, 1, 9, 30, tzinfo=UTC)
FOOLS_MATE = "1. f3 e5 2. g4 Qh4#"
SHUFFLE = "Nf3 Nf6 Ng1 Ng8 "


def record_of(variant, fen, plies, result="*", **tags):
    moves = [RecordedMove(p.move, p.notation, p.fen, BEGAN + timedelta(days=n)) for n, p in enumerate(plies)]
    return Record(variant, fen, moves, result, tags)


def played(key, fen, *texts, **tags):
    variant = VARIANTS[key]
    fen = variant.clean_fen(fen or variant.start_fen)
    return record_of(variant, fen, list(referee.read_line(variant, fen, texts)), **tags)


def random_records(key, *, black_starts, count=8):
    variant, chance = VARIANTS[key], random.Random(key)
    for number in range(count):
        fen, plies = variant.start_at(chance.randrange(variant.start_count)), []
        while len(plies) < 90 and (options := referee.options(variant, plies[-1].fen if plies else fen)):
            plies.append(chance.choice(options))
        if skipped := number % 4 * (1 if black_starts else 2):
            fen, plies = plies[skipped - 1].fen, plies[skipped:]
        yield record_of(variant, fen, plies, "1/2-1/2", White=AWKWARD_NAME, Black="Тарас", Source="a test")


@pytest.mark.parametrize("key", VARIANTS)
def test_every_variant_comes_back_as_it_was_written(key):
    records = list(random_records(key, black_starts=True))

    games = read("".join(map(write, records)))

    for record, game in zip(records, games, strict=True):
        assert (game.variant.key, game.initial_fen, game.result) == (key, record.initial_fen, "1/2-1/2")
        assert [ply.fen for ply in game.plies] == [move.fen for move in record.moves]
        assert list(game.played_at.values()) == [move.played_at for move in record.moves]
        assert record.tags.items() <= game.tags.items()
        assert max(map(len, write(record).partition("\n\n")[2].splitlines())) < 80


@pytest.mark.parametrize("key", ["chess", "antichess", "chess960"])
def test_python_chess_reads_our_pgn(key):
    records = list(random_records(key, black_starts=True))
    file = io.StringIO("".join(map(write, records)))

    for record in records:
        game = chess.pgn.read_game(file)
        assert (game.errors, game.end().board().fen()) == ([], record.moves[-1].fen)
        assert (game.headers["White"], game.headers["Black"]) == (AWKWARD_NAME, "Тарас")


@pytest.mark.parametrize("key", ["chess", "chess960"])
def test_pgn_extract_reads_our_pgn(key):
    program = require("pgn-extract", hint="apt install pgn-extract")
    records = list(random_records(key, black_starts=True))

    options = ["--quiet", "-s", "-F", "-C", "-w9999", "--nomovenumbers"]
    done = subprocess.run([program, *options], input="".join(map(write, records)), capture_output=True, text=True)

    ends = [line.rpartition('{ "')[2].split()[:2] for line in done.stdout.splitlines() if '{ "' in line]
    assert ends == [record.moves[-1].fen.split()[:2] for record in records], done.stderr


@pytest.mark.parametrize(
    ("key", "its_name"), [("shashki", "russian"), ("brazilian", "brazilian"), ("poddavki", "russian")]
)
def test_pydraughts_reads_our_pdn(key, its_name):
    # Its reader doubles the first move of any game that Black starts, so White starts these.
    records = list(random_records(key, black_starts=False, count=2))

    games = PDNReader(pdn_text="".join(map(write, records))).games

    for record, game in zip(records, games, strict=True):
        board = draughts.Board(game.variant, game.tags.get("FEN", "startpos"))
        for text in game.moves:
            board.push(draughts.Move(board, pdn_move=text.replace(":", "x")))
        assert (game.variant, VARIANTS[key].clean_fen(board.fen)) == (its_name, record.moves[-1].fen)


def test_pgn_has_the_roster_first_and_numbers_on_from_its_position():
    record = played("chess", "4k3/8/8/8/8/8/8/R3K3 b Q - 3 41", "Ke7", "e1c1", White="Ola\n[x]", Annotator="Jan")

    assert write(record) == (
        '[Event "?"]\n[Site "?"]\n[Date "????.??.??"]\n[Round "?"]\n[White "Ola [x]"]\n[Black "?"]\n[Result "*"]\n'
        '[Annotator "Jan"]\n[FEN "4k3/8/8/8/8/8/8/R3K3 b Q - 3 41"]\n[SetUp "1"]\n[Variant "Standard"]\n\n'
        "41... Ke7 {[%ccsnt 2026.03.01,09:30]} 42. O-O-O {[%ccsnt 2026.03.02,09:30]} *\n\n"
    )


@pytest.mark.parametrize(("key", "game_type", "capture"), [("shashki", 25, "f6:b2"), ("brazilian", 26, "f6xb2")])
def test_pdn_gives_a_capture_by_its_ends_and_its_result_in_the_tag(key, game_type, capture):
    text = write(played(key, "B:Wc3,e5,h2:Bf6", "f6:d4:b2", "h2-g3", result="0-1"))

    assert f'[GameType "{game_type},W,8,8,A0,0"]' in text and '[Result "0-1"]' in text
    assert text.endswith(f"1... {capture} {{[%ccsnt 2026.03.01,09:30]}} 2. h2-g3 {{[%ccsnt 2026.03.02,09:30]}} *\n\n")


@pytest.mark.parametrize(
    ("text", "default", "variant"),
    [
        ("1. e4", None, "chess"),
        ("1. c3-d4", None, "shashki"),
        ("1. 22-18", None, "shashki"),
        ("1. cd4 ba5", None, "shashki"),
        ('[FEN "W:W22:B1."]', None, "shashki"),
        ("1. e4", "antichess", "antichess"),
        ("1. c3-d4", "poddavki", "poddavki"),
        ('[Variant "Standard"] 1. e4', "antichess", "chess"),
        ('[Variant "fischer-random"] 1. e4', None, "chess960"),
        ('[Variant "Giveaway"] 1. e3', None, "antichess"),
        ('[Variant "Giveaway"] 1. c3-d4', None, "poddavki"),
        ('[Variant "Russian draughts"] 1. c3-d4', None, "shashki"),
        ('[GameType "26"] 1. c3-d4', "shashki", "brazilian"),
        ('[GameType "25,W,8,8,A0,0"] [Variant "Standard"] 1. c3-d4', None, "shashki"),
    ],
)
def test_the_variant_comes_from_the_tags_then_the_sender_then_the_moves(text, default, variant):
    assert read_one(text, default).variant.key == variant


@pytest.mark.parametrize(
    "text",
    [
        "1. e4 e5 2. Sf3 Sc6 3. Gb5 Hf6 4. 0-0 Kd8",
        "1. е4 е5 2. Кf3 Кс6 3. Сb5 Фf6 4. О-О Крd8",
        "1. e4 e5 2. ♘f3 ♞c6 3. ♗b5 ♛f6 4. O–O ♚d8",
        "1. e2–e4 e7–e5 2. Ng1 – f3 Nb8 – c6 3. Bf1-b5 Qd8-f6 4. O - O Ke8-d8",
        "e2e4 e7e5 g1f3 b8c6 f1b5 d8f6 e1g1 e8d8",
        "1. e4 - e5 2. nf3 - nc6 3. bb5 - qf6 4. o-o - kd8",
    ],
)
def test_any_notation_gives_the_same_game(text):
    assert read_one(text).digest == read_one("1. e4 e5 2. Nf3 Nc6 3. Bb5 Qf6 4. O-O Kd8").digest


@pytest.mark.parametrize("other", ['[Round "2"] 1. e4 *', '[Round "1"] 1. d4 *', '[Round "1"] 1. e4 1-0'])
def test_other_tags_moves_or_results_make_another_game(other):
    assert read_one(other).digest != read_one('[Round "1"] 1. e4 *').digest


def test_the_digest_that_databases_hold_does_not_change():
    assert read_one('[White "Ola"] 1. e4 1-0').digest.hex() == "11c3bc04ecfd7052010773a854a1c5f5"


@pytest.mark.parametrize(
    ("text", "result", "reason"),
    [
        (FOOLS_MATE, "0-1", Reason.CHECKMATE),
        (f"{FOOLS_MATE} 1-0", "1-0", Reason.IMPORTED),
        ('[Result "1:0"] 1. e4 *', "1-0", Reason.IMPORTED),
        ('[Result "+/-"]', "1-0", Reason.IMPORTED),
        ('[Result "*"] 1. e4 ½', "1/2-1/2", Reason.IMPORTED),
        ("1. e4 resigns", "1-0", Reason.IMPORTED),
        ('[Termination "Time forfeit"] 1. e4 0-1', "0-1", Reason.TIMEOUT),
        ('[Termination "resigner won on time"] 1. e4 0-1', "0-1", Reason.TIMEOUT),
        ('[Termination "Ola won by resignation"] 1. e4 1-0', "1-0", Reason.RESIGNATION),
        ('[Ending "repetition"] 1. e4 1/2-1/2', "1/2-1/2", Reason.IMPORTED),
        (f'[Ending "repetition"] {SHUFFLE * 2} 1/2-1/2', "1/2-1/2", Reason.REPETITION),
        ("1. c3-d4 f6-g5 0-0", "*", None),
        (SHUFFLE * 4, "*", None),
        ('[Result "0-0"] 1. e4 e5 2. Nf3 Nf6 3. Be2 Be7 0-0', "*", None),
    ],
)
def test_a_cause_is_given_only_where_the_board_or_the_tags_show_it(text, result, reason):
    game = read_one(text)

    assert (game.result, game.outcome and game.outcome.reason) == (result, reason)


def test_a_game_that_went_on_past_every_draw_rule_is_kept_whole():
    game = read_one(SHUFFLE * 40 + "e4 1-0")

    assert (len(game.plies), game.result) == (161, "1-0")


def test_tags_are_kept_under_names_and_dates_that_the_standard_allows():
    game = read_one('[Date "01/02/2024"] [eventdate "3.4.1965"] [my-note "x"] [Білі "Тарас"] [Result "adj."] 1. e4')

    assert game.tags == {
        "Date": "2024.??.??",
        "DateText": "01/02/2024",
        "EventDate": "1965.04.03",
        "My_note": "x",
        "White": "Тарас",
        "ResultText": "adj.",
    }


@pytest.mark.parametrize(
    ("text", "cause", "ply", "words"),
    [
        ("1. e4 e5 2. Ke3 Nc6", Cause.REFUSED, 3, "2. Ke3"),
        ("1. e4 e5 2. Kf3 Nc6", Cause.REFUSED, 3, "2. Kf3"),
        ("1. e4 Zz9 2. Nf3 {open", Cause.REFUSED, 2, "1... Zz9"),
        ("1. e4 e5 2. N f3", Cause.REFUSED, 3, "2. N"),
        ("1. P-K4 P-K4 2. N-KB3", Cause.REFUSED, 1, "P-K4"),
        ("1. d4 d5 2. Nf3 a6 3. Nd2", Cause.REFUSED, 5, "Nbd2, Nfd2"),
        ("1. c3-d4 f6-e5 2. a3-b4", Cause.REFUSED, 3, "2. a3-b4"),
        ("1. c3-d4 f6-g5 {open", Cause.COMMENT_NOT_CLOSED, 3, "{"),
        ("1. e4 Z0 2. d4", Cause.PASS, 2, "Z0"),
        ("1. e4 -- 2. d4", Cause.PASS, 2, "--"),
        ("1. e4 -- 2. e5", Cause.PASS, 2, "--"),
        ("1. e2 e4 -- 2. d2 d4", Cause.PASS, 2, "--"),
        ('[Event "x"] 1. - - 2. - - 1/2-1/2', Cause.PASS, 1, "“-”"),
        ('[Variant "Crazyhouse"] 1. e4', Cause.UNKNOWN_VARIANT, None, "Crazyhouse"),
        ('[GameType "40"] 1. 32-28', Cause.UNKNOWN_VARIANT, None, "Frisian"),
        ('[GameType "25,W,10,8,A0,0"] 1. c3-d4', Cause.UNKNOWN_VARIANT, None, "10,8"),
        ('[FEN "8/8/8/8/8/8/8/8 w - - 0 1"]', Cause.BAD_POSITION, None, "empty"),
        ('[FEN "W:Wa2:Bb8"]', Cause.BAD_POSITION, None, "a2"),
        ('[Result "1-0"] 1. e4 0-1', Cause.TWO_RESULTS, None, "0-1"),
    ],
)
def test_a_bad_game_gives_its_ply_and_cause(text, cause, ply, words):
    (fault,) = read(text)

    assert (fault.cause, fault.ply) == (cause, ply)
    assert words in fault.explain("en")
    assert len({fault.explain(language) for language in LANGUAGES}) == len(LANGUAGES)


@pytest.mark.parametrize("key", VARIANTS)
def test_a_damaged_file_gives_games_or_faults_and_keeps_the_games_after_it(key):
    first, last = (write(record).encode() for record in random_records(key, black_starts=True, count=2))
    whole, chance = read_one(last).digest, random.Random(key)
    for _ in range(25):
        damaged = bytearray(first)
        for _ in range(chance.randint(1, 4)):
            at = chance.randrange(len(damaged) - 8)
            damaged[at : at + chance.randrange(3)] = chance.choices(b'{}()[]";\\\n 01.-*x\xff', k=chance.randrange(3))

        *spoiled, kept = read(bytes(damaged) + last)

        assert kept.digest == whole
        assert all(game.explain("uk") for game in spoiled if isinstance(game, Fault))


@pytest.mark.parametrize(
    ("text", "notations"),
    [
        ("1. e2 e4 e7 e5 2. Ng1 f3", ["e4", "e5", "Nf3"]),
        ("1. e4 e5 2. К f3 S c6", ["e4", "e5", "Nf3", "Nc6"]),
        ("1. c3 d4 f6 e5", ["c3-d4", "f6-e5"]),
        ("1. 22 - 18 11 - 15 2. 18 x 11 8 x 15 x", ["c3-d4", "f6-e5", "d4:f6", "g7:e5"]),
    ],
)
def test_a_move_may_have_spaces_in_it(text, notations):
    variant = "shashki" if "-" in notations[0] else None

    assert [ply.notation for ply in read_one(text, variant).plies] == notations


def test_a_shuffled_start_that_chess_refuses_is_chess960():
    shuffled = '[FEN "bqnbrkrn/pppppppp/8/8/8/8/PPPPPPPP/BQNBRKRN w GEge - 0 1"]\n1. O-O *\n'
    stale_rights = '[FEN "4k3/8/8/8/8/8/8/5K1R w K - 0 1"]\n1. Rh2 *\n'

    first, second, third = read(shuffled + FOOLS_MATE + stale_rights)

    assert (first.variant.key, second.variant.key, third.variant.key) == ("chess960", "chess", "chess")


def test_a_route_in_pdn_lands_just_behind_its_victim_where_it_does_not_turn():
    record = played("shashki", "W:WKc1:Bd2,g5,b6,e7,g7", "c1:f4:h6:f8:c5:a7")

    assert "1. c1:e3:h6:f8:c5:a7 " in write(record)
