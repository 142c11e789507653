"""PGN or PDN that a player pastes into their analysis of a game. It is read as a file is, and nothing is dropped."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import accumulate
from typing import NoReturn

from rules.analysis import EMPTY, MOST_MOVES, ROOT, BadMove, MoveTree, PastALimit, Played
from rules.analysis_builder import MoveReader, TreeBuilder
from rules.errors import MoveError, RulesError
from rules.records import words
from rules.records.annotations import too_much
from rules.records.checking import groupings
from rules.records.decoding import decode
from rules.records.draft import WrittenGame
from rules.records.faults import Fault
from rules.records.numbering import Numbering, numbering_of
from rules.records.record import move_number
from rules.records.replaying import Replay
from rules.records.settling import settle_chess
from rules.records.splitting import MostlyJunk, split_games
from rules.records.starts import start_of
from rules.records.variations import LineAdder, Reading
from rules.text import Plural, Text
from rules.variant import Variant

MOST_GAMES = 64  # As many as a study on lichess has chapters.
_MOST_JUNK = 10_000
_MOST_WRITTEN_MOVES = 3 * MOST_MOVES  # The games of one text may begin alike.
_STANDARD = re.compile("(?:[KQRBN]?[a-h]?[1-8]?x?[a-h][1-8](?:=[QRBNK])?|O-O(?:-O)?)[+#]?")
_COMMENT_OR_BRACKET = re.compile(r"\{[^}]*+|([()])")

NO_MOVES = Text("No moves were found. Write them as PGN or PDN, and put any notes in {{braces}}.")
OTHER_START = Text("The FEN tag is of another position: this game does not start from it, nor does this line reach it.")
TOO_MANY_GAMES = Plural("Paste at most {limit} game at a time.", "Paste at most {limit} games at a time.", by="limit")


class BadText(RulesError):
    """The text is no record, or is one of some other game."""


class FaultyText(BadText):
    def __init__(self, fault: Fault) -> None:
        Exception.__init__(self, fault.explain("en"))
        self.fault = fault

    def explain(self, language: str) -> str:
        return self.fault.explain(language)


def read_movetext(
    variant: Variant, fen: str, text: str, *, after: Sequence[str] = (), language: str = "en", proved: MoveTree = EMPTY
) -> MoveTree:
    """The tree from `fen`, of all the games in the text. Raises BadMove, BadText and PastALimit.

    Moves that do not start from `fen` may start on the line `after`: the tree then holds that line up to them.
    """
    reader = MoveReader(variant, fen, proved)
    path, whole = _path(TreeBuilder(reader), after, language), TreeBuilder(reader)
    for game in _games(text, len(path)):
        whole.graft(_read_game(reader, game, path, language))
    return whole.tree()


def _path(builder: TreeBuilder, typed: Sequence[str], language: str) -> list[Played]:
    node = ROOT
    for index, text in enumerate(typed):
        try:
            node = builder.add(node, builder.read(node, text, language))
        except MoveError as cause:
            raise BadMove(builder.path_to(node), cause, index) from cause
    return builder.path_to(node)


def _games(text: str, plies_before: int) -> list[WrittenGame]:
    games: list[WrittenGame] = []
    moves = 0
    if _is_one_variation(bare := text.strip()):
        text = bare[1:-1]
    try:
        for game in split_games(decode([text.encode()], "utf-8"), most_junk=_MOST_JUNK, fragments=True):
            moves += plies_before + len(game.moves) + game.annotations.moves
            if moves > _MOST_WRITTEN_MOVES or game.annotations.is_cut:
                raise too_much()
            if game.fault:
                raise FaultyText(game.fault)
            if len(games) == MOST_GAMES:
                raise PastALimit(TOO_MANY_GAMES, limit=MOST_GAMES)
            games.append(game)
    except MostlyJunk:
        raise too_much() from None
    if not games and text.strip("\ufeff* \t\r\n"):
        raise BadText(NO_MOVES)
    return games


def _is_one_variation(text: str) -> bool:
    """Whether the text opens with a bracket that closes only at its end."""
    if not (text.startswith("(") and text.endswith(")")):
        return False
    brackets = _COMMENT_OR_BRACKET.findall(text[:-1])
    return all(accumulate(1 if sign == "(" else -1 for sign in brackets if sign))


def _read_game(reader: MoveReader, game: WrittenGame, path: Sequence[Played], language: str) -> MoveTree:
    variant, fen = reader.variant, reader.fen
    numbering = numbering_of(game.tags, variant)
    if isinstance(numbering, Fault):
        raise FaultyText(numbering)
    refusals: list[tuple[int, BadMove]] = []
    for plies in _starts(variant, fen, game, path, numbering):
        for grouped in groupings(game, variant):
            moves, lines = grouped.moves, game.annotations.beside(grouped.moves).lines
            for reading in _readings(variant, path[plies - 1].fen if plies else fen, moves, language, numbering):
                builder, start = TreeBuilder(reader), ROOT
                for played in path[:plies]:
                    start = builder.add(start, played)
                try:
                    LineAdder(builder, reading, _refuse).add_lines(lines, start)
                except BadMove as refusal:
                    refusals.append((len(builder) - plies, refusal))
                else:
                    return builder.tree()
    # The attempt that got furthest has the fault that the player needs to hear of.
    raise max(refusals, key=lambda each: each[0])[1]


def _starts(variant: Variant, fen: str, game: WrittenGame, path: Sequence[Played], numbering: Numbering) -> list[int]:
    """After how many moves of the path the text may begin, the likeliest first."""
    if tag := game.fen_tag:
        start = start_of(variant, numbering.fen(tag), may_be_shuffled=False)
        if isinstance(start, Fault):
            raise FaultyText(start)
        wanted = variant.opening_trace(start.fen).key
        for plies, each in enumerate((fen, *(played.fen for played in path))):
            if variant.opening_trace(each).key == wanted:
                return [plies]
        raise BadText(OTHER_START)
    number = game.annotations.lines[0].number
    numbered = (
        plies for plies in range(len(path) + 1) if words.read_number(move_number(variant, fen, plies + 1)) == number
    )
    # An engine's line has no numbers, and is meant for the board even where it could also open a game.
    others = (0, len(path)) if number else (len(path), 0)
    return list(dict.fromkeys((*numbered, *others)))


def _readings(
    variant: Variant, fen: str, moves: Sequence[str], language: str, numbering: Numbering
) -> Iterator[Reading]:
    """A text has one spelling: the standard's, the player's own, or the one that an import would find."""
    if variant.family != "chess":
        yield Reading(numbering=numbering)
        return
    # What Kingpost wrote must read back the same for everyone.
    if is_standard := all(map(_STANDARD.fullmatch, moves)):
        yield Reading()
    if language != "en":
        yield Reading(language)
    with suppress(ValueError, LookupError):
        settled = settle_chess(Replay(variant, fen, moves))
        if not isinstance(settled, Fault) and settled.spelling:
            yield Reading(spelling=settled.spelling)
    if not is_standard:
        yield Reading()


def _refuse(loss: Exception, ply: int) -> NoReturn:
    raise loss
