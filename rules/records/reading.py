"""Written games to checked ones: every move is played by the variant's rules."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property
from hashlib import blake2b

from rules import referee
from rules.errors import InvalidPosition, MoveError, quote
from rules.history import History, Ply
from rules.records import words
from rules.records.dates import with_standard_dates
from rules.records.draft import WrittenGame
from rules.records.faults import Cause, Fault
from rules.records.naming import named_variants, shuffled_from, usual_variants
from rules.records.record import WINNERS, move_number, result_of
from rules.values import DrawRules, Outcome, Reason, Side
from rules.variant import Variant

# Records come from tournaments, where a repetition ends a game only on a claim.
DRAW_RULES = DrawRules.OFFICIAL

_DERIVED_TAGS = ("Result", "Variant", "GameType", "FEN", "SetUp")
_BOTH_LOSE = "0-0"
_PASS = re.compile(rf"[{words.DASHES}]+|Z0|0000|@@@@|(?i:pass|null)")
_ORIGIN = re.compile(r"\D{0,2}[a-hасе][1-8]")
_OFF_THE_BOARD = {
    Reason.RESIGNATION: re.compile("resign"),
    Reason.TIMEOUT: re.compile("time ?forfeit|timeout|on time"),
    Reason.AGREEMENT: re.compile("agree"),
    Reason.ADJUDICATION: re.compile("adjudicat"),
}


@dataclass(frozen=True)
class CheckedGame:
    variant: Variant
    initial_fen: str
    plies: Sequence[Ply]
    played_at: Mapping[int, datetime]  # By ply, where the record says.
    outcome: Outcome | None
    tags: Mapping[str, str]

    @property
    def fen(self) -> str:
        return self.plies[-1].fen if self.plies else self.initial_fen

    @property
    def result(self) -> str:
        return result_of(self.outcome)

    @cached_property
    def digest(self) -> bytes:
        """Equal for the same game in any encoding, layout or notation. It is stored, so its recipe must not change."""
        tags = sorted((name, value) for name, value in self.tags.items() if value.strip("?."))
        essence = [self.variant.key, self.initial_fen, [ply.fen for ply in self.plies], self.result, tags]
        return blake2b(json.dumps(essence).encode(), digest_size=16).digest()


def check_games(games: Iterable[WrittenGame], default: Variant | None = None) -> Iterator[CheckedGame | Fault]:
    """A checked game or a fault for each written one. `default` is the variant of those whose tags name none."""
    unnamed = [default] if default else usual_variants()
    for game in games:
        named = named_variants(game.tags)
        if isinstance(named, Fault):
            yield named
            continue
        variants = sorted(named, key=lambda variant: variant is not default) or unnamed
        if fen := _fen(game):
            variants = [variant for variant in variants if (variant.record_format == "pdn") == (":" in fen)] or variants
            if not named and not default:
                variants = [*variants, *shuffled_from(fen)]
        checked = _check_as_any(game, variants)
        if not named and isinstance(checked, CheckedGame) and checked.variant in unnamed:
            # No first move is legal in both formats, so the order only settles games that have none.
            unnamed = [checked.variant, *(variant for variant in unnamed if variant is not checked.variant)]
        yield checked


def _check_as_any(game: WrittenGame, variants: Sequence[Variant]) -> CheckedGame | Fault:
    faults = []
    for variant in variants:
        for moves in _readings(game, variant):
            checked = _check(game, moves, variant)
            if isinstance(checked, CheckedGame):
                return checked
            faults.append(checked)
    return max(faults, key=_how_far)


def _how_far(fault: Fault) -> tuple[bool, int]:
    """The reading that got furthest has the fault that the sender needs to hear of."""
    return fault.error is None, fault.ply or 0


def _readings(game: WrittenGame, variant: Variant) -> Iterator[Sequence[str]]:
    moves = game.moves
    if moves[-1:] == [_BOTH_LOSE] and (variant.record_format == "pdn" or game.tags.get("Result") == _BOTH_LOSE):
        moves = moves[:-1]
    yield moves
    # In `1. e4 - e5` the dash stands between two moves, not inside one.
    parted = [part for move in moves for part in re.split(f" [{words.DASHES}] ", move)]
    if len(parted) > len(moves):
        yield parted
    # In `1. e2 e4 e7 e5` a space stands inside each move. No game that begins so can also be read word by word.
    if moves and _ORIGIN.fullmatch(moves[0]):
        rest = iter(moves)
        yield [f"{word} {next(rest, '')}".strip() if _ORIGIN.fullmatch(word) else word for word in rest]


def _fen(game: WrittenGame) -> str | None:
    return game.tags.get("FEN", "").strip("?") or None


def _check(game: WrittenGame, moves: Sequence[str], variant: Variant) -> CheckedGame | Fault:
    try:
        start = referee.opening(variant, _fen(game), DRAW_RULES)
    except InvalidPosition as error:
        return Fault(Cause.BAD_POSITION, error=error)
    plies: list[Ply] = []
    try:
        plies.extend(referee.read_line(variant, start.fen, moves))
    except MoveError as error:
        text = moves[len(plies)]
        cause = Cause.PASS if _PASS.fullmatch(text) else Cause.REFUSED
        ply = len(plies) + 1
        return Fault(cause, ply, {"text": text}, error, f"{move_number(variant, start.fen, ply)} {quote(text)}")
    if game.fault:
        return game.fault
    history = replace(start, length=len(plies), recent=tuple(ply.trace for ply in plies))
    result = _result(game, variant.turn(history.fen))
    if isinstance(result, Fault):
        return result
    tags = {name: value for name, value in with_standard_dates(game.tags).items() if name not in _DERIVED_TAGS}
    if result == words.UNFINISHED and game.tags.get("Result", "").strip("*? "):
        tags["ResultText"] = game.tags["Result"]
    return CheckedGame(variant, start.fen, plies, game.played_at, _outcome(variant, history, result, tags), tags)


def _result(game: WrittenGame, to_move: Side) -> str | Fault:
    tagged = words.result_of(game.tags.get("Result", ""))
    if tagged in WINNERS and game.result in WINNERS and tagged != game.result:
        return Fault(Cause.TWO_RESULTS, details={"tag": str(tagged), "moves": str(game.result)})
    for result in (tagged, game.result):
        if result and result in WINNERS:
            return result
    if game.result == words.MOVER_RESIGNS:
        return result_of(Outcome(Reason.RESIGNATION, to_move.opponent))
    return words.UNFINISHED


def _outcome(variant: Variant, history: History, result: str, tags: Mapping[str, str]) -> Outcome | None:
    """The record's result, with the cause that the board shows or else the one that the tags give."""
    standing = referee.assess(variant, history)
    if result == words.UNFINISHED:
        return None if standing.legal_moves else standing.outcome
    winner = WINNERS[result]
    if standing.outcome and standing.outcome.winner == winner:
        return standing.outcome
    said = tags.get("Ending") or tags.get("Termination", "")
    said = said.lower().rpartition(" won ")[2]  # Chess.com begins with the winner's name, which may hold any word.
    for reason in standing.claimable if winner is None else ():
        if reason in said:
            return Outcome(reason, None)
    for reason, pattern in _OFF_THE_BOARD.items():
        fits = reason not in (Reason.RESIGNATION, Reason.AGREEMENT) or (reason is Reason.AGREEMENT) == (winner is None)
        if fits and pattern.search(said):
            return Outcome(reason, winner)
    return Outcome(Reason.IMPORTED, winner)
