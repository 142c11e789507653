"""Which variant a record's tags name, and the tags that name ours."""

import re
from collections.abc import Mapping
from functools import cache

from rules.records import synonyms
from rules.records.faults import Cause, Fault
from rules.registry import VARIANTS
from rules.values import Side
from rules.variant import Variant, board_size, first_side, labels_of

_CHESS_TYPE = "0"
_LONGEST_NAME = 100
_OTHER_TYPES = {
    "22": "Italian",
    "23": "pool",
    "24": "Spanish",
    "27": "Canadian",
    "28": "Portuguese",
    "29": "Czech",
    "30": "Turkish",
    "31": "Thai",
    "40": "Frisian",
    "41": "Spantsiretti",
}


def usual_variants() -> list[Variant]:
    """What a record that names no variant may hold: the first registered game of each format."""
    return list({variant.record_format: _usual(variant.record_format) for variant in VARIANTS.values()}.values())


def numbered_variants() -> list[Variant]:
    """What else it may hold, if it gives its squares by number."""
    return [variant for variant in VARIANTS.values() if labels_of(variant)]


def named_variants(tags: Mapping[str, str]) -> list[Variant] | Fault:
    """Empty if the tags name no variant. There are two for a name such as Giveaway, which both formats use."""
    name, game_type = (tags.get(tag, "").strip("?- ") for tag in ("Variant", "GameType"))
    named = _called(name) if name else []
    if name and not named:
        return _unknown(name)
    if not game_type:
        return named
    number, *board = (part.strip() for part in game_type.split(","))
    typed = [_usual("pgn")] if number == _CHESS_TYPE else _called(number)
    if not typed or board[1:3] not in ([], [str(board_size(typed[0]))] * 2):
        return _unknown(f"GameType {number}, {_OTHER_TYPES[number]}" if number in _OTHER_TYPES else game_type)
    named = [variant for variant in named if variant.record_format == typed[0].record_format]
    # Giveaway on the 10×10 board is not the giveaway that is played here.
    fitting = [variant for variant in named if _board(variant) == _board(typed[0])]
    return _unknown(f"{name}, GameType {number}") if named and not fitting else fitting or typed


def shuffled_variants() -> list[Variant]:
    return [variant for variant in VARIANTS.values() if variant.start_count > 1]


def shuffled_from(fen: str) -> list[Variant]:
    """The games with many starts, if this is one of them and no other game's. Their records often lack a name."""
    placement = fen.partition(" ")[0]
    if any(_usual(kind).start_fen.startswith(placement) for kind in ("pgn", "pdn")):
        return []
    return [variant for variant in shuffled_variants() if placement in _starts(variant.key)]


@cache
def _starts(key: str) -> frozenset[str]:
    variant = VARIANTS[key]
    return frozenset(variant.start_at(index).partition(" ")[0] for index in range(variant.start_count))


def variant_tags(variant: Variant) -> dict[str, str]:
    name = variant.record_names[0]
    if variant.record_format == "pgn":
        return {"Variant": name}
    if name.isdigit():
        return {"GameType": f"{name},{_board(variant)}"}
    # A game that PDN has no number for goes under the usual one, so that other programs can replay it.
    return {"GameType": f"{_usual('pdn').record_names[0]},{_board(variant)}", "Variant": name}


def _board(variant: Variant) -> str:
    """GameType's fields after the number: who begins, the size, where that side sees the first square, a dark a1."""
    begins, first_number = ("W", "N2") if first_side(variant) is Side.WHITE else ("B", "N1")
    size = board_size(variant)
    return f"{begins},{size},{size},{first_number if labels_of(variant) else 'A0'},0"


def _usual(record_format: str) -> Variant:
    return next(variant for variant in VARIANTS.values() if variant.record_format == record_format)


def _called(name: str) -> list[Variant]:
    known = _by_name().get(_plain(name), [])
    if len(name) > _LONGEST_NAME:
        return known
    if usual := synonyms.usual_name(name):
        meant = _by_name()[_plain(usual)]
        # A name for chess may, without its last word, be that of a numbered game.
        known = list(dict.fromkeys([each for each in known if each in meant or not labels_of(each)] + meant))
    if known:
        return known
    return [_usual("pgn")] if synonyms.names_a_start(name) or synonyms.names_a_theme(name) else []


def _unknown(name: str) -> Fault:
    return Fault(Cause.UNKNOWN_VARIANT, details={"name": name, "known": ", ".join(VARIANTS)})


@cache
def _by_name() -> Mapping[str, list[Variant]]:
    found: dict[str, list[Variant]] = {}
    for variant in VARIANTS.values():
        for name in {_plain(name) for name in (variant.key, *variant.name, *variant.record_names)}:
            found.setdefault(name, []).append(variant)
    return found


def _plain(name: str) -> str:
    return re.sub(r"[\W_]|(?<=\s)(?:chess|draughts|checkers)$", "", name.casefold())
