import random

import pytest

from rules.records.dates import read_date
from rules.records.decoding import decode
from rules.records.draft import MOST_PLIES
from rules.records.faults import Cause
from rules.records.splitting import MostlyJunk, split_games

OPENING = ["e4", "e5", "Nf3", "Nc6"]
MOVES = "1. e4 e5 2. Nf3 Nc6"
NEXT = '\n\n[Event "next"]\n\n1. d4 {good} d5 0-1\n'


def split(text, **limits):
    return list(split_games([text], **limits))


def only(text):
    (game,) = split(text)
    assert game.fault is None
    return game


@pytest.mark.parametrize(
    "text",
    [
        "e4 e5 Nf3 Nc6",
        "1.e4 e5 2.Nf3 Nc6",
        "1 e4 e5 2 Nf3 Nc6",
        "1) e4 e5 2) Nf3 Nc6",
        "1. e4 1... e5 2. Nf3 2. ... Nc6",
        "1. e4 1… e5 2. Nf3 2 . . . Nc6",
        "1.\xa0e4\xa0e5\t2.\u202fNf3\u200b Nc6\x1a",
        "1.\n\ne4\n\n\ne5 2.\n\nNf3\n\nNc6",
        "1. e4, e5; 2. Nf3, Nc6.",
        "1. e4; e5;\n2. Nf3; Nc6",
        "e4 e5; Nf3 Nc6",
        "1. e4 e5; c5\n2. Nf3 Nc6",
        "1: e4 e5 2: Nf3 Nc6",
        '```\n"1. e4 e5 2. Nf3 Nc6"\n```',
        "> 1. e4 e5\n> 2. Nf3 Nc6",
        "| 1 | e4 | e5 |\n| 2 | Nf3 | Nc6 |",
        "1. e4! $1 e5 (?!) 2. Nf3 ± N Nc6+- =",
        "1. e4 {1-0 ( [ ;} e5 ; 2. f4 is a gambit }\n2. Nf3 Nc6",
        "1. e4 e5 ; 2. f4\n2. Nf3 Nc6",
        "1. e4 e5\n%2. d4\n2. Nf3 Nc6",
        "1. e4 (1. d4 d5 (1... f5 {)} 0-1) 1-0) e5 2. Nf3 [2. f4 exf4] Nc6 (\n\n2... d6 *)",
        '1. e4 {as in\n\n[Event "other"]\n\n1. e4 c5} e5 2. Nf3 Nc6',
        "1. e4 {a {nested} note} e5 {an open { brace} 2. Nf3 {c} Nc6",
        "1. e4 [%clk 0:01:00] e5 [#] 2. Nf3 Nc6",
        "1. e4 e5 22. Nf3 2... Nc6",
        "1. e4 {note} 1. — e5 2. Nf3 2. - Nc6",
        "1.- e4 e5 2.- Nf3 Nc6",
        "1. e4 ;note\u2028e5 ;note\v2. Nf3 Nc6",
    ],
)
def test_only_the_main_line_is_moves(text):
    assert only(text).moves == OPENING
    assert only(f'[Event "x"]\n{text}').moves == OPENING


@pytest.mark.parametrize(
    "title",
    [
        "Ola - Taras, 1-0",
        "Партія 1 (Київ, 1999)\n=========",
        "1. Kasparov – Karpov, Moscow",
        "12.05.2020",
        "2024-01-05",
        "*** My games ***",
        "# Game 1",
        "e4 openings",
        "King's Knight: 1. e4 e5",
        "Dear Ola :) here it is [at last]; enjoy",
        "B20",
    ],
)
@pytest.mark.parametrize("tags", ["", '[Event "x"]\n'])
@pytest.mark.parametrize("result", ["", "1-0"])
def test_titles_stand_above_games_and_farewells_below(title, tags, result):
    games = split(f"{title}\n\n{tags}{MOVES} {result}\n\nAnother one\n{tags}{MOVES} {result}\n\nBest wishes,\nTaras")

    assert [(game.moves, game.fault) for game in games] == [(OPENING, None)] * 2


@pytest.mark.parametrize("title", ["Ola - Jan", "Game 2", "12.05.2020", "2. Ola - Taras, 1-0", "Open games: 1. e4 e5"])
@pytest.mark.parametrize("result", ["", "1-0"])
def test_a_title_between_games_belongs_to_neither(title, result):
    games = split(f"{MOVES} {result}\n\n{title}\n\n{MOVES}")

    assert [(game.moves, game.result, game.fault) for game in games] == [
        (OPENING, result or None, None),
        (OPENING, None, None),
    ]


def test_captions_serve_as_tags_for_a_game_that_has_none():
    games = split(f'Білі: Оля\nResult: 1-0\n{MOVES} *\nResult: 1-0\n\n{MOVES} *\nEvent: a title\n[Site "x"] {MOVES}')

    assert [game.tags for game in games] == [{"White": "Оля", "Result": "1-0"}, {}, {"Site": "x"}]


def test_moves_lost_in_prose_are_reported():
    games = split(f"{MOVES} 1-0\n\nThe return game went d4 d5 c4 e6 Nc3 Nf6 and so on")

    assert [game.fault and game.fault.cause for game in games] == [None, Cause.NOT_MOVES]


def test_moves_may_follow_a_title_on_its_line():
    assert only(f"Ola - Taras: {MOVES} 1-0").moves == OPENING


@pytest.mark.parametrize(
    ("text", "moves"),
    [
        ("1. c3 - d4 f6 - e5 2. d4 : f6 g7 x e5", ["c3 - d4", "f6 - e5", "d4 : f6", "g7 x e5"]),
        ("1. 22-18 11-15 2. 18x11 8x15 1-1", ["22-18", "11-15", "18x11", "8x15"]),
        ("1. e4 d5 2. ed: Ф:d5 3. Кc3 Фe5+", ["e4", "d5", "ed:", "Ф:d5", "Кc3", "Фe5+"]),
        ("1. exd6 e.p. exd3 (e.p.) 2. e8(Q) 0-0 3. ♘f3 0-0-0 0-1", ["exd6", "exd3", "e8(Q)", "0-0", "♘f3", "0-0-0"]),
        ("1. e4 -- 2. Z0", ["e4", "--", "Z0"]),
    ],
)
def test_a_move_stays_in_one_piece(text, moves):
    assert [move.rstrip("+") for move in only(text).moves] == [move.rstrip("+") for move in moves]


@pytest.mark.parametrize(
    ("result", "spellings"),
    [
        ("1-0", ["1-0", "1–0", "1:0", "1 - 0", "1-O", "2-0", "(1-0)", "Black resigns.", "чорні здалися", "1-0."]),
        ("0-1", ["0-1", "0—1", "0 : 1", "0-2", "White resigned", "белые сдались", "czarne wygrały"]),
        ("1/2-1/2", ["1/2-1/2", "½-½", "½:½", "1/2", "0.5-0.5", "0,5 : 0,5", "1-1", "Draw", "remis", "Нічия"]),
    ],
)
def test_a_result_may_be_spelled_in_any_way(result, spellings):
    for spelling in spellings:
        for gap in (" ", "\n\n"):
            game = only(MOVES + gap + spelling)
            assert (game.moves, game.result) == (OPENING, result), spelling


@pytest.mark.parametrize(
    ("line", "value"),
    [
        (r'[White "A \"quoted\" ] name \\"]', 'A "quoted" ] name \\'),
        ('[White "Jan "Blitz" Nowak"]', 'Jan "Blitz" Nowak'),
        (r'[White "Cup \"]', "Cup \\"),
        ("[White “O’Kelly”]", "O’Kelly"),
        ("[White «Тарас»]", "Тарас"),
        ("[White 'Ola']", "Ola"),
        ("[White Ola Nowak]", "Ola Nowak"),
        ('[ white\xa0  " Ola\xa0Nowak " ]', "Ola Nowak"),
        ('[White"Ola"]', "Ola"),
        ('[White "Ola"', "Ola"),
        ('[White "Ola\nNowak"]', "Ola Nowak"),
        ('[White "{O(l;a\0"]', "{O(l;a"),
    ],
)
def test_a_tag_is_read_however_carelessly_written(line, value):
    game = only(f'{line}\n\n[Black "b"]\n{MOVES}')

    assert (game.tags, game.moves) == ({"White": value, "Black": "b"}, OPENING)


def test_games_need_no_tags_results_or_line_breaks_between_them():
    assert [game.moves for game in split(f"{MOVES}\n1. d4 d5\n\n1. c4\n\n1. b3 * f4 e5 0-1")] == [
        OPENING,
        ["d4", "d5"],
        ["c4"],
        ["b3"],
        ["f4", "e5"],
    ]
    assert [len(game.moves) for game in split('[Event "a"][Site "b"] 1. e4 [Event "a"] [Site "c"] 1. d4 d5')] == [1, 2]


def test_tags_with_no_moves_are_games_too():
    games = split('[Event "a"]\n[Note "1"]\n[Note "2"]\n\n[Event "b"]\n[White "w"]\n\n[White "v"]\n\n*')

    assert [list(game.tags) for game in games] == [["Event", "Note"], ["Event", "White"], ["White"]]


@pytest.mark.parametrize(
    ("text", "cause", "ply"),
    [
        ("1. e4 {never closed e5 2. Nf3 1-0", Cause.COMMENT_NOT_CLOSED, 2),
        ("1. e4 e5 (1... c5 2. Nf3 1-0", Cause.VARIATION_NOT_CLOSED, 3),
        ("1. e4 e5 1... c5) 2. Nf3 1-0", Cause.STRAY_BRACKET, 4),
        ("1. e4 e5 {open 2. Nf3 Nc6 {closed} 3. Bc4 Bc5 1-0", Cause.MOVES_MISSING, 3),
        ("1. e4 e5 1-0 2. Nf3 Nc6", Cause.MOVES_AFTER_RESULT, 3),
        ('1. c3-d4 /FEN "W:Wa1:Bb8"/ 2. a1-b2 *', Cause.POSITION_CHANGED, 2),
        ("Pawn to e4, of course", Cause.NOT_MOVES, 1),
        ("Pawn to king four\n1-0", Cause.NOT_MOVES, 1),
        ('[PlyCount "40"]\n1. e4 e5', Cause.CUT_SHORT, 3),
        (f'[Site "{"x" * 5000}"]\n1. e4 *', Cause.BAD_TAG, None),
        ("".join(f'[T{n} "x"]' for n in range(200)) + " 1. e4 *", Cause.TOO_MANY_TAGS, None),
        ("1. e4 " + "(" * 11 + ")" * 11 + " e5 *", Cause.TOO_DEEP, 2),
        ("Nf3 Nf6 Ng1 Ng8 " * 5001, Cause.TOO_LONG, MOST_PLIES + 1),
    ],
    ids=lambda value: value.name if isinstance(value, Cause) else "",
)
def test_a_damaged_game_is_reported_and_spoils_no_other(text, cause, ply):
    damaged, following = split(f'[Event "bad"]\n\n{text}{NEXT}', deepest=10)

    assert (damaged.fault.cause, damaged.fault.ply) == (cause, ply)
    assert (following.tags, following.moves, following.fault) == ({"Event": "next"}, ["d4", "d5"], None)


@pytest.mark.parametrize("opener", ["{", "("])
def test_an_open_bracket_spoils_no_other_game_in_a_file_with_no_tags(opener):
    damaged, following = split(f"1. e4 {opener} e5 1-0\n\n1. d4 d5 0-1")

    assert damaged.fault is not None
    assert (following.moves, following.fault) == (["d4", "d5"], None)


def test_comments_gaps_and_nesting_may_be_of_any_size():
    text = f"1. e4 {{{'word ' * 60_000}}} e5{' ' * 300_000}2. Nf3 {'(' * 50_000}{')' * 50_000} ;{'x' * 300_000}\nNc6"

    (game,) = split_games(text[start : start + 1000] for start in range(0, len(text), 1000))

    assert (game.moves, game.fault) == (OPENING, None)


def test_games_do_not_depend_on_where_the_text_is_cut():
    text = "".join(
        f'Game {n}\n[Round "{n}"]\n\n1. e4 {{{"c" * (n % 97)}}} e5 (1... c5) 1/2-1/2\n\n' for n in range(4000)
    )

    games = list(split_games(text[start : start + 777] for start in range(0, len(text), 777)))

    assert [(game.tags, game.moves, game.result) for game in games] == [
        ({"Round": str(n)}, ["e4", "e5"], "1/2-1/2") for n in range(4000)
    ]


def test_any_bytes_give_games_or_faults():
    chance = random.Random(5)
    parts = [*'{}()[]";%$*.-/\\\n\r\0 ', "\n\n", "1.", "2...", "e4", "c3:e5", "1-0", "½", '[Event "', '"]', "Кр", "²"]
    for _ in range(1500):
        data = b"".join(
            chance.choice(parts).encode(chance.choice(["utf-8"] * 9 + ["utf-16"]))
            if chance.random() < 0.95
            else chance.randbytes(2)
            for _ in range(chance.randrange(60))
        )
        for game in split_games(decode([data])):
            assert game.tags or game.moves or game.fault
            assert all(game.moves) and "\0" not in "".join(game.tags.values())


@pytest.mark.parametrize(
    ("standard", "spellings"),
    [
        ("1972.07.11", ["1972.7.11", "1972-07-11", "1972/07/11", "19720711", "11.7.1972", "11 VII 1972"]),
        ("1972.07.11", ["July 11, 1972", "Tuesday 11th Jul 1972", "11 lipca 1972 r.", "11 липня 1972 р."]),
        ("1972.07.21", ["21/07/1972", "7/21/1972", "21-07-1972", "21 июля 1972 г."]),
        ("1972.07.??", ["1972.07", "07/1972", "July 1972", "??.07.1972", "1972.07.00"]),
        ("1950.??.??", ["1950.", "1950", "1950 г.", "1950.?.?"]),
        ("????.??.??", ["", "?", "??.??.????", "-", "0000.00.00"]),
    ],
)
def test_a_date_may_be_spelled_in_any_way(standard, spellings):
    assert [read_date(spelling) for spelling in spellings] == [(standard, True)] * len(spellings)


@pytest.mark.parametrize(
    ("text", "known"),
    [
        ("01/02/2024", "2024.??.??"),
        ("31.02.2024", "2024.??.??"),
        ("spring 1950", "1950.??.??"),
        ("1.2.03", "????.??.??"),
    ],
)
def test_a_doubtful_date_is_not_guessed(text, known):
    assert read_date(text) == (known, False)


@pytest.mark.parametrize(
    "ending",
    [" [1-0]", "\nResult: 1-0", "\n\nWynik:1:0", "\n\nРезультат 1–0", " and White won.", " i czarne się poddały"],
)
def test_a_result_may_be_bracketed_labelled_or_told(ending):
    for games in (split(MOVES + ending), split(MOVES + ending + NEXT)):
        assert (games[0].moves, games[0].result, games[0].fault) == (OPENING, "1-0", None)


def test_a_dash_in_place_of_a_move_that_was_never_given_stays():
    assert only("1. e4 e5 2. - Nc6").moves == ["e4", "e5", "-", "Nc6"]


def test_a_star_on_a_move_does_not_end_the_game():
    games = split("1. c3-d4* f6-e5* 2. d4:f6*! g7:e5*\n1. a3-b4*")

    assert [game.moves for game in games] == [["c3-d4", "f6-e5", "d4:f6", "g7:e5"], ["a3-b4"]]


@pytest.mark.parametrize(("start", "junk"), [("", "Some prose.\n"), ("", "["), ("", "1. "), ("1. e4 ", "(")])
def test_junk_is_given_up_on_before_its_end(start, junk):
    pieces = iter([start, *[junk * 1000] * 1000])

    with pytest.raises(MostlyJunk):
        list(split_games(pieces, deepest=100, most_junk=1000))
    assert len(list(pieces)) > 900


def test_notes_and_variations_are_not_junk():
    (game,) = split("1. e4 " + "(1. d4 d5) {Some prose.}\n; and more\n" * 1000 + "e5", most_junk=10)

    assert game.moves == ["e4", "e5"]
