"""A written game, played out as one variant: its start, its moves and its result."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cached_property
from hashlib import blake2b

from rules import referee
from rules.history import History, Ply
from rules.records import results, synonyms, words
from rules.records.annotations import Annotations
from rules.records.dates import with_standard_dates
from rules.records.draft import WrittenGame
from rules.records.faults import Cause, Fault
from rules.records.mends import Mend, Slip
from rules.records.naming import usual_variants
from rules.records.numbering import Numbering, numbering_of
from rules.records.record import result_of
from rules.records.replaying import Replay
from rules.records.settling import Settled, settle_chess, settle_draughts
from rules.records.starts import Start, start_of
from rules.records.variations import Reading
from rules.values import DrawRules, Outcome, Side
from rules.variant import Variant, first_side

# Records come from tournaments, where a repetition ends a game only on a claim.
DRAW_RULES = DrawRules.OFFICIAL

_DERIVED_TAGS = ("Result", "Variant", "GameType", "FEN", "SetUp")
_BOTH_LOSE = "0-0"
_POINTS = re.compile(r"[0-9]\W{1,3}[0-9]")  # A score that has the shape of a move.
_ORIGIN = re.compile(r"\D{0,2}[a-hасе][1-8]")
_MAIL_CODES = re.compile(r"=[C-E][0-9A-F]=[89AB][0-9A-F]")  # A letter of UTF-8 in quoted-printable.


@dataclass(frozen=True)
class CheckedGame:
    variant: Variant
    initial_fen: str
    plies: Sequence[Ply]
    played_at: Mapping[int, datetime]  # By ply, where the record says.
    outcome: Outcome | None
    tags: Mapping[str, str]
    mends: Sequence[Mend] = ()  # At most one of each kind, in the order of the record.
    # As written: `keep_annotations` plays them, in the way that the main line was read.
    annotations: Annotations | None = field(default=None, compare=False)
    reading: Reading = field(default=Reading(), compare=False)

    @property
    def fen(self) -> str:
        return self.plies[-1].fen if self.plies else self.initial_fen

    @property
    def result(self) -> str:
        return result_of(self.outcome)

    @cached_property
    def digest(self) -> bytes:
        """Equal for the same game in any encoding, layout or notation. It is stored, so its recipe must not change."""
        return self._digest(self.tags)

    @property
    def former_digest(self) -> bytes | None:
        """What an earlier version may have stored for this game: it kept no text for a `0-0` after the moves."""
        return self._digest({**self.tags, "ResultText": ""}) if self.tags.get("ResultText") == _BOTH_LOSE else None

    def _digest(self, all_tags: Mapping[str, str]) -> bytes:
        tags = sorted((name, value) for name, value in all_tags.items() if value.strip("?."))
        essence = [self.variant.key, self.initial_fen, [ply.fen for ply in self.plies], self.result, tags]
        return blake2b(json.dumps(essence).encode(), digest_size=16).digest()


def history_of(initial_fen: str, plies: Sequence[Ply]) -> History:
    return History(initial_fen, DRAW_RULES, len(plies), tuple(ply.trace for ply in plies))


def check_as(game: WrittenGame, variant: Variant) -> Iterator[CheckedGame | Fault]:
    numbering = numbering_of(game.tags, variant)
    if isinstance(numbering, Fault):
        yield numbering
        return
    start = _start(game, variant, numbering)
    if isinstance(start, Fault):
        yield start
        return
    # A score gives first the points of the side that the game's rules have begin, unless the tag says White does.
    black_first = first_side(variant) is Side.BLACK and numbering.begins is not Side.WHITE
    for reading in groupings(game, variant):
        replay = Replay(start.variant, start.fen, reading.moves)
        settled = settle_chess(replay) if variant.family == "chess" else settle_draughts(replay, numbering)
        if isinstance(settled, Fault):
            yield _earlier(settled, game.fault)
        else:
            yield _checked(reading, start, settled, numbering, black_first=black_first)


def groupings(game: WrittenGame, variant: Variant) -> Iterator[WrittenGame]:
    """The game with its words grouped into moves, in each way that people group them."""
    game = _without_forfeit(game, variant)
    yield game
    moves = game.moves
    # In `1. e4 - e5` the dash stands between two moves, not inside one.
    parted = [part for move in moves for part in re.split(f" [{words.DASHES}] ", move)]
    if len(parted) > len(moves):
        yield replace(game, moves=parted)
    # In `1. e2 e4 e7 e5` a space stands inside each move. No game that begins so can also be read word by word.
    if moves and _ORIGIN.fullmatch(moves[0]):
        # The numbers were held against a count of words.
        mends = [mend for mend in game.mends if mend.slip is not Slip.WRONG_NUMBER]
        yield replace(game, moves=_joined_to_origins(moves), mends=mends)


def _joined_to_origins(moves: Sequence[str]) -> list[str]:
    """A pass stays apart: `e4 --` would read as e4, and the next move would go to the wrong side."""
    joined: list[str] = []
    for word in moves:
        if joined and _ORIGIN.fullmatch(joined[-1]) and not words.is_pass(word):
            joined[-1] += f" {word}"
        else:
            joined.append(word)
    return joined


def _without_forfeit(game: WrittenGame, variant: Variant) -> WrittenGame:
    """Take off a last word that is a result. In chess, only the Result tag can tell a 0-0 from castling."""
    if not game.moves or game.forfeit:
        return game
    last, tag = game.moves[-1], game.tags.get("Result", "")
    if last == _BOTH_LOSE and variant.record_format == "pdn":
        return replace(game, moves=game.moves[:-1], forfeit=last)
    if last == tag.rstrip(".") and (_POINTS.fullmatch(last) or not words.holds_moves(last)):
        return replace(game, moves=game.moves[:-1])
    return game


def _earlier(of_a_move: Fault, of_the_text: Fault | None) -> Fault:
    """After a gap in the numbers, an illegal move is only what the lost moves led to."""
    if of_the_text and of_the_text.cause is Cause.MOVES_MISSING and (of_the_text.ply or 0) <= (of_a_move.ply or 0):
        return of_the_text
    return of_a_move


def _start(game: WrittenGame, variant: Variant, numbering: Numbering) -> Start | Fault:
    fen, name = game.fen_tag, game.tags.get("Variant", "")
    if fen:
        may_be_shuffled = variant in usual_variants() and not synonyms.has_its_own_castling(name)
        return start_of(variant, numbering.fen(fen), may_be_shuffled=may_be_shuffled)
    if numbering.begins not in (None, first_side(variant)) and game.moves and game.moves[0][0].isdigit():
        turn, mends = ("B", (Mend(Slip.BLACK_BEGINS),)) if numbering.begins is Side.BLACK else ("W", ())
        return Start(variant, variant.clean_fen(turn + variant.start_fen[1:]), mends)
    if name and synonyms.names_a_start(name) and not synonyms.usual_name(name):
        return Start(variant, variant.start_fen, (Mend(Slip.START_NOT_GIVEN, details={"text": name}),))
    return Start(variant, variant.start_fen)


def _checked(
    game: WrittenGame, start: Start, settled: Settled, numbering: Numbering, *, black_first: bool
) -> CheckedGame | Fault:
    variant, plies = start.variant, settled.plies
    mends = [*start.mends, *game.mends, *settled.mends]
    gap = game.fault if game.fault and game.fault.cause is Cause.MOVES_MISSING else None
    if game.fault and not gap:
        return game.fault
    history = history_of(start.fen, plies)
    standing = referee.assess(variant, history, search=False)
    result = results.recorded_result(game, standing.turn, black_first=black_first)
    if gap:
        if len(plies) < (gap.ply or 0) or not results.ends_as_recorded(game, standing, result):
            return gap
        mends.append(Mend(Slip.NUMBERS_AHEAD, gap.ply, gap.details))
    if isinstance(result, Fault):
        return result
    tags = {name: value for name, value in with_standard_dates(game.tags).items() if name not in _DERIVED_TAGS}
    tag = game.tags.get("Result", "")
    said = tag if tag.strip("*? ") else game.forfeit
    if said and result == words.UNFINISHED:
        tags["ResultText"] = said
    outcome = results.outcome_of(standing, result, tags)
    if said and not words.result_of(said):
        mends.append(Mend(Slip.ODD_RESULT, details={"text": said, "result": result_of(outcome)}))
    if coded := next(filter(_MAIL_CODES.search, tags.values()), None):
        mends.append(Mend(Slip.MAIL_CODES, details={"text": coded}))
    mends.sort(key=lambda mend: mend.ply or 0)
    annotations = game.annotations.beside(game.moves) if game.annotations else None
    reading = Reading(spelling=settled.spelling, numbering=numbering)
    return CheckedGame(variant, start.fen, plies, game.played_at, outcome, tags, mends, annotations, reading)
