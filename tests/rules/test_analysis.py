"""Trees of analysis as text: what is pasted, what is written, and what other programs make of it."""

import io
import random
import re
import subprocess

import chess.pgn
import pytest
from draughts.PDN import PDNReader

from rules import analysis, referee
from rules.analysis import ROOT, BadMove, PastALimit
from rules.analysis_builder import MoveReader, TreeBuilder, TypedNode, from_nodes
from rules.records.imported_analysis import keep_annotations
from rules.records.movetext import movetext
from rules.records.pasting import BadText, read_movetext
from rules.records.record import Record
from rules.records.writing import write
from rules.registry import VARIANTS
from tests.programs import require
from tests.rules.reading import LETTERS, read_one, translated
from tests.rules.test_records import played, random_records

CHESS = VARIANTS["chess"]
RUY = ["e4", "e5", "Nf3", "Nc6", "Bb5"]
AWKWARD_WORDS = ["1.", "e4", "1-0", "*", "(", ")", ";", "%", "$3", '[Event "x"]', ">", "Білі", "resigns", "wonderful"]


def pasted(text, key="chess", fen=None, **options):
    variant = VARIANTS[key]
    fen = variant.clean_fen(fen or variant.start_fen)
    return " ".join(movetext(variant, fen, read_movetext(variant, fen, text, **options)).split())


def random_tree(record, seed):
    """Variations on a game and past its end, with comments made of whatever could mislead a reader."""
    variant, chance = record.variant, random.Random(seed)
    builder = TreeBuilder(MoveReader(variant, record.initial_fen))
    ends = [(ROOT, record.initial_fen)]
    for move in record.moves[: chance.choice([5, len(record.moves)])]:
        ends.append((builder.add(ends[-1][0], builder.read(ends[-1][0], move.move)), move.fen))
    for _ in range(80):
        node, fen = chance.choice([ends[-1], chance.choice(ends)])
        if options := referee.options(variant, fen):
            ply = chance.choice(options)
            ends.append((builder.add(node, builder.read(node, ply.move)), ply.fen))
    for node in chance.sample(range(len(builder) + 1), 25):
        builder.comment(node, " ".join(chance.choices(AWKWARD_WORDS, k=chance.choice([1, 5, 60]))))
        builder.mark(node, chance.sample(range(1, 256), chance.randrange(3) if node else 0))
    return builder.tree()


def annotated_records(key, **options):
    for seed, record in enumerate(random_records(key, **options)):
        yield Record(**vars(record) | {"analysis": random_tree(record, seed)})


@pytest.mark.parametrize("key", VARIANTS)
def test_every_variants_tree_comes_back_from_its_movetext_and_from_its_record(key):
    for record in annotated_records(key, black_starts=True):
        variant, fen, tree = record.variant, record.initial_fen, record.analysis
        text = movetext(variant, fen, tree)

        assert movetext(variant, fen, read_movetext(variant, fen, text)) == text
        game = read_one(write(record))
        kept = keep_annotations(game)
        assert [ply.fen for ply in game.plies] == [move.fen for move in record.moves]
        assert list(game.played_at.values()) == [move.played_at for move in record.moves]
        assert (game.mends, kept.mends, kept.tree.holds(tree)) == ([], [], True)
        assert read_movetext(variant, fen, write(record)) == kept.tree


@pytest.mark.parametrize("key", ["chess", "antichess", "chess960"])
def test_python_chess_finds_the_game_and_all_the_analysis(key):
    for record in annotated_records(key, black_starts=True):
        game = chess.pgn.read_game(io.StringIO(write(record)))
        found, waiting = set(), [(node, ()) for node in game.variations]
        while waiting:
            node, before = waiting.pop()
            said = " ".join(word for each in node.comments if "%ccsnt" not in each for word in each.split())
            found.add((line := (*before, node.move.uci()), said, frozenset(node.nags)))
            waiting += [(child, line) for child in node.variations]

        assert (game.errors, game.end().board().fen()) == ([], record.moves[-1].fen)
        lines = [()]
        for node in record.analysis.nodes:
            lines.append((*lines[node.parent], node.played.move))
            assert (lines[-1], node.comment, frozenset(node.glyphs)) in found


@pytest.mark.parametrize("key", ["chess", "chess960"])
def test_pgn_extract_plays_every_variation(key):
    program = require("pgn-extract", hint="apt install pgn-extract")
    records = list(annotated_records(key, black_starts=True))

    done = subprocess.run(
        [program, "--quiet", "-s", "-C"], input="".join(map(write, records)), capture_output=True, text=True
    )

    assert done.stdout.count("[Site ") == len(records), done.stderr
    assert done.stdout.count("(") == sum(re.sub("{[^}]*}", "", write(record)).count("(") for record in records)


@pytest.mark.parametrize("key", ["shashki", "brazilian", "international"])
def test_pydraughts_finds_the_game_among_its_variations(key):
    variant = VARIANTS[key]
    record = next(random_records(key, black_starts=False))
    first, second = (referee.options(variant, fen) for fen in (record.initial_fen, record.moves[0].fen))
    nodes = [TypedNode(ROOT, ply.move, "A plan.") for ply in first] + [TypedNode(ROOT, record.moves[0].move)]
    nodes += [TypedNode(len(nodes), ply.move, glyphs=[1]) for ply in second]
    tree = from_nodes(variant, record.initial_fen, "Notes.", nodes)

    (game,) = PDNReader(pdn_text=write(Record(**vars(record) | {"analysis": tree}))).games

    assert game.moves == PDNReader(pdn_text=write(record)).games[0].moves
    assert len(game.moves) == len(record.moves)


def written(record, text):
    tree = read_movetext(record.variant, record.initial_fen, text)
    moves = [move._replace(played_at=None) for move in record.moves]
    return write(Record(**vars(record) | {"analysis": tree, "moves": moves})).partition("\n\n")[2].strip()


def test_a_records_main_line_is_the_game_whatever_i_preferred():
    assert written(played("chess", None, "e4", "e5"), "1. d4! (1. e4 {Safe.})") == "1. e4 {Safe.} (1. d4 $1) 1... e5 *"


def test_what_follows_the_last_move_is_a_variation_on_it():
    assert written(played("chess", None, "e4"), "1. e4! e5 (1... c5)") == "1. e4 $1 (1. e4 e5 (1... c5)) *"


def test_with_no_move_played_the_analysis_is_a_comment():
    assert written(played("chess", None), "{Plan:} 1. e4 {Best.}") == "{Plan: 1. e4 (Best.)} *"


def test_a_comment_cannot_break_out_of_its_braces():
    tree = from_nodes(CHESS, CHESS.start_fen, "", [TypedNode(ROOT, "e4", '} e5 {\n\n[Event "x"]')])

    assert movetext(CHESS, CHESS.start_fen, tree) == '1. e4 {) e5 ( [Event "x"]}'


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("", ""),
        ("{Only this.}", "{Only this.}"),
        ("e4", "1. e4"),
        ("1.e4!? e5?? 2.Qh5!! Nc6 3.Qxf7+?! Kxf7 -+", "1. e4 $5 e5 $4 2. Qh5 $3 Nc6 3. Qxf7+ $6 Kxf7 $19"),
        ("1. e4± e5 = 2. Nf3+- Nc6 $14 $14 $0 $999", "1. e4 $16 e5 $10 2. Nf3 $18 Nc6 $14"),
        ('\ufeff[Event "x"]\r\n[Result "1-0"]\r\n\r\n1. e4 ; why not\r\ne5 1-0\r\n', "1. e4 {why not} 1... e5"),
        ("Ola - Taras, 2031\n\n1. e4 e5 1/2-1/2 {Agreed.}\n\nBest wishes", "1. e4 e5 {Agreed.}"),
        ('{About the file.}\n[White "Ola"]\n% escaped\n{About\nthe game.} 1. e4', "{About the game.} 1. e4"),
        ("1. e4 { [%clk 0:03:00] } e5 {[%eval 0.2] [%emt 0:00:01]}", "1. e4 e5 {[%eval 0.2]}"),
        ("1. e4 ({Or} 1. d4 {too}) {After.} e5", "1. e4 {After.} (1. d4 {Or too}) 1... e5"),
        ("1. e4 (1. d4 (1. c4)) (1. Nf3)", "1. e4 (1. d4) (1. c4) (1. Nf3)"),
        ("1. e4 (1. e4 c5) e5", "1. e4 e5 (1... c5)"),
        ("1. e4 (1... c5 2. c3) e5", "1. e4 e5 (1... c5 2. c3)"),
        ("1. e4 [1. d4 d5] e5", "1. e4 (1. d4 d5) 1... e5"),
        ("1. e4 (the best move) e5 (0:12) 2. Nf3 (=) ()", "1. e4 {the best move} 1... e5 2. Nf3"),
        ("1. e4 e5 ({Threat:} 1... -- 2. d4! {wide})", "1. e4 e5 {(Threat: -- d4 $1 wide)}"),
        ("1. e4 e5 (1... c5 2. Z0 d6 (2... a6))", "1. e4 e5 (1... c5 {(Z0 d6) (a6)})"),
        ("1. Pf3 (1. Pc3) d5", "1. Nf3 (1. Nc3) 1... d5"),
        ("1. e4 ((1. d4))", "1. e4 (1. d4)"),
        ("(1. d4 d5)", "1. d4 d5"),
        ("1. e2 e4 {one} e7 e5 {two}", "1. e4 {one} 1... e5 {two}"),
        ("1. e4 e5 (1... Sf6) 2. d4 (2. Lc4)", "1. e4 e5 (1... Nf6) 2. d4 (2. Bc4)"),
        ('[Event "a"]\n\n1. e4 {x} e5 *\n\n[Event "b"]\n\n1. e4 {x} c5 *', "1. e4 {x} 1... e5 (1... c5)"),
    ],
)
def test_text_is_read_as_people_write_it(text, meant):
    assert pasted(text) == meant


@pytest.mark.parametrize("language", LETTERS)
def test_variations_are_read_in_the_main_lines_letters(language):
    text = "1. e4 e5 2. Nf3 (2. Bc4 Qh4 3. Kf1) 2... Nc6 3. Bb5 Qe7 4. Rg1 Kd8 5. Ke2 (5. Rf1)"

    assert pasted(translated(text, language)) == text


def test_a_latin_k_is_the_king_in_english_text_and_may_be_the_knight_in_a_ukrainians():
    assert pasted("1. e4 e5 2. Ke2", language="uk") == "1. e4 e5 2. Ke2"
    assert pasted("1. Kf3 Kf6", language="uk") == "1. Nf3 Nf6"


@pytest.mark.parametrize(
    ("key", "fen", "text", "meant"),
    [
        ("chess", "4k3/p7/8/8/8/8/8/4K1N1 b - - 0 40", "a6 (a5 Nf3) Ne2", "40... a6 (40... a5 41. Nf3) 41. Ne2"),
        ("english", None, "1. 11-15 (1. 9-14!) 23-19", "1. 11-15 (1. 9-14 $1) 23-19"),
        ("international", None, "1. 32-28 19-23 (1... 18-23) 2. 28x19", "1. 32-28 19-23 (1... 18-23) 2. 28x19"),
        ("shashki", "B:Wc3,e5,h2:Bf6", "f6:d4:b2 {Both.} h2-g3", "1... f6:b2 {Both.} 2. h2-g3"),
        ("shashki", None, "1. cd4 (1. gf4 fe5) fe5", "1. c3-d4 (1. g3-f4 f6-e5) f6-e5"),
    ],
)
def test_each_game_numbers_and_writes_its_own_way(key, fen, text, meant):
    assert pasted(text, key, fen) == meant


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("1. d4", "1. d4"),
        ("d4", "1. d4"),
        ("a6 Ba4", "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4"),
        ("3...a6 4.Ba4", "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4"),
        ("3. d4", "1. e4 e5 2. Nf3 Nc6 3. d4"),
        ("17... a6", "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6"),
        ('[FEN "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq e3 7 9"] {Or} c5', "1. e4 {Or} 1... c5"),
    ],
)
def test_pasted_moves_find_their_place_on_the_line_to_the_board(text, meant):
    assert pasted(text, after=RUY) == meant


def test_moves_with_no_numbers_start_on_the_board_though_they_could_also_open_a_game():
    assert pasted("Nf3 Nc6", after=["e4", "e5"]) == "1. e4 e5 2. Nf3 Nc6"
    assert pasted("1. Nf3 Nc6", after=["e4", "e5"]) == "1. Nf3 Nc6"


def test_the_fault_is_that_of_the_start_from_which_most_was_read():
    with pytest.raises(BadMove) as refusal:
        pasted("a6 Ba4 Qd1", after=RUY)

    assert (refusal.value.cause.text, len(refusal.value.path)) == ("Qd1", 7)


@pytest.mark.parametrize("text", ["3... a6 4. Ba4 (4. Bxc6", "3... a6 6. Ba4 b5", "1. e4 1-0 e5 2. Nf3"])
def test_a_damaged_fragment_is_refused_and_not_cut_short(text):
    with pytest.raises((BadText, BadMove)):
        pasted(text, after=RUY)


def test_analysis_goes_on_past_draws_by_rule_but_not_past_mate():
    assert pasted("Nf3 Nf6 Ng1 Ng8 " * 40).endswith("80. Ng1 Ng8")
    assert pasted("Kxe2 Ke7", fen="4k3/8/8/8/8/8/4q3/4K3 w - - 0 1") == "1. Kxe2 Ke7"
    with pytest.raises(BadMove):
        pasted("1. f3 e5 2. g4 Qh4# 3. a3")


def test_variations_nest_as_deep_as_the_limit_with_no_recursion():
    def nested(depth):
        shuffle = ["Nf3", "Nf6", "Ng1", "Ng8"] * depth
        return "".join(f"{'a6' if ply % 2 else 'a3'} ({shuffle[ply]} " for ply in range(depth)) + ")" * depth

    assert pasted(nested(analysis.MOST_NESTING)).count("(") == analysis.MOST_NESTING
    with pytest.raises(PastALimit, match="nested"):
        pasted(nested(analysis.MOST_NESTING + 1))
    assert pasted("1. e4 " + "(" * 20_000 + ")" * 20_000) == "1. e4"


def test_the_longest_comments_are_read_whole_wherever_they_fall_in_a_long_text():
    comments = [f"{number:04} " * 1999 + "final" for number in range(30)]
    moves = ["Nf3", "Nf6", "Ng1", "Ng8"] * 8
    text = " ".join(f"{move} {{{comment}}}" for move, comment in zip(moves, comments, strict=False))

    assert [node.comment for node in read_movetext(CHESS, CHESS.start_fen, text).nodes] == comments
    with pytest.raises(PastALimit, match="in all"):
        pasted(text + " Ng1 {more}")


@pytest.mark.parametrize(
    "text", ["(1. e4 c5 (1... e5))", "(Sicilian) 1. e4 c5 (1... e5)", "(Sicilian)\n1. e4 c5 (1... e5)"]
)
def test_only_brackets_around_the_whole_text_are_taken_off(text):
    assert pasted(text) == "1. e4 c5 (1... e5)"


def test_a_bracket_in_a_comment_does_not_close_a_pasted_variation():
    assert pasted("(1. e4 {Good :)} c5)") == "1. e4 {Good :)} 1... c5"
