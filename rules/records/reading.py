"""A file's written games to checked ones. This finds each game's variant, and `checking` plays it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from rules import referee
from rules.errors import OffTheBoard, UnreadableMove
from rules.records import results
from rules.records.checking import DRAW_RULES as DRAW_RULES
from rules.records.checking import CheckedGame as CheckedGame
from rules.records.checking import check_as
from rules.records.checking import history_of as history_of
from rules.records.draft import WrittenGame
from rules.records.faults import Cause, Fault
from rules.records.mends import Mend, Slip
from rules.records.naming import named_variants, numbered_variants, usual_variants, variant_tags
from rules.values import Reason
from rules.variant import Variant, labels_of

# Proofs of a dead position. One can take a third of a second.
PROOFS_PER_FILE = 30

_LETTERED_SQUARE = re.compile("[a-jасе][0-9]")


def check_games(games: Iterable[WrittenGame], default: Variant | None = None) -> Iterator[CheckedGame | Fault]:
    """A checked game or a fault for each written one. `default` is the variant of those whose tags name none."""
    usual, proofs_left = usual_variants(), PROOFS_PER_FILE
    latest: Variant | None = None  # Of the games that named none.
    for game in games:
        try:
            checked, was_named = _check(game, latest, default)
        except (ValueError, LookupError, ArithmeticError):
            # Text that nobody foresaw must not cost the file its other games.
            yield Fault(Cause.UNFORESEEN)
            continue
        found = checked.variant if isinstance(checked, CheckedGame) and not was_named else None
        if found and (found in usual or (latest not in usual and labels_of(found))):
            latest = found
        if proofs_left and isinstance(checked, CheckedGame) and results.is_called_dead(checked.outcome, checked.tags):
            proofs_left -= 1
            checked = _with_proof(checked)
        yield checked


def _with_proof(game: CheckedGame) -> CheckedGame:
    history = history_of(game.initial_fen, game.plies)
    proved = referee.assess(game.variant, history).outcome
    return replace(game, outcome=proved) if proved and proved.reason is Reason.DEAD_POSITION else game


def _check(game: WrittenGame, latest: Variant | None, default: Variant | None) -> tuple[CheckedGame | Fault, bool]:
    """Also says whether the game names its variant."""
    named = named_variants(game.tags)
    if isinstance(named, Fault):
        return named, True
    if not named and not default:
        return _recognise(game, latest), False
    variants = sorted(named, key=lambda variant: variant is not default) or list(filter(None, [default]))
    return _as_first_of(game, _of_its_format(game, variants)), bool(named)


def _recognise(game: WrittenGame, latest: Variant | None) -> CheckedGame | Fault:
    """A game that names no variant, by its position and moves."""
    fen = game.fen_tag
    has_numbers = game.moves[0][0].isdigit() if game.moves else not _LETTERED_SQUARE.search(fen or "")
    usual = usual_variants()
    variants = _of_its_format(game, usual + (numbered_variants() if has_numbers else []))
    variants.sort(key=lambda variant: variant is not latest)
    if not (fen and ":" in fen and has_numbers):
        # No first move is legal from two usual starts, so the order only settles games that have none.
        return _as_first_of(game, variants)
    # A position in numbers may belong to several games. The usual one goes first.
    readings = [_as_first_of(game, [variant]) for variant in sorted(variants, key=lambda each: each not in usual)]
    legal = [reading for reading in readings if isinstance(reading, CheckedGame)]
    if len(legal) < 2:
        return _first_good(readings)
    one, other = legal[0].variant, legal[1].variant
    if one in usual:
        doubt = Mend(Slip.OTHER_GAME, details={"variant": one.name, "other": other.name, "tag": _type_tag(other)})
        return replace(legal[0], mends=[doubt, *legal[0].mends])
    names = {"one": one.name, "other": other.name}
    return Fault(Cause.TWO_GAMES, details={**names, "one_tag": _type_tag(one), "other_tag": _type_tag(other)})


def _type_tag(variant: Variant) -> str:
    return f'[GameType "{variant_tags(variant)["GameType"].partition(",")[0]}"]'


def _of_its_format(game: WrittenGame, variants: list[Variant]) -> list[Variant]:
    if fen := game.fen_tag:
        return [variant for variant in variants if (variant.record_format == "pdn") == (":" in fen)] or variants
    return variants


def _as_first_of(game: WrittenGame, variants: Sequence[Variant]) -> CheckedGame | Fault:
    return _first_good(each for variant in variants for each in check_as(game, variant))


def _first_good(attempts: Iterable[CheckedGame | Fault]) -> CheckedGame | Fault:
    faults = []
    for checked in attempts:
        if isinstance(checked, CheckedGame):
            return checked
        faults.append(checked)
    return max(faults, key=_how_far)


def _how_far(fault: Fault) -> tuple[bool, int, bool]:
    """The reading that got furthest has the fault that the sender needs to hear of."""
    is_foreign = isinstance(fault.error, UnreadableMove | OffTheBoard)
    return fault.error is None and fault.move is None, fault.ply or 0, not is_foreign
