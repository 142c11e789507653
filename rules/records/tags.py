"""The names and values of tags, in one spelling."""

import re
import unicodedata

ROSTER = ("Event", "Site", "Date", "Round", "White", "Black", "Result")
_OTHERS = (
    "Variant GameType FEN SetUp Termination Ending TimeControl PlyCount EventDate EndDate UTCDate UTCTime "
    "WhiteElo BlackElo ECO Opening Annotator"
)
_STANDARD_NAMES = {name.lower(): name for name in (*ROSTER, *_OTHERS.split())}
_LOCAL_NAMES = {
    **dict.fromkeys(("białe", "білі", "белые"), "White"),
    **dict.fromkeys(("czarne", "чорні", "черные", "чёрные"), "Black"),
    **dict.fromkeys(("wynik", "результат"), "Result"),
    "дата": "Date",
}

# Controls would break a line or a database column; direction overrides would disguise a name.
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069\ufeff\ufffe\uffff]")


def known_name(name: str) -> str | None:
    """The standard's spelling of a tag that it defines."""
    return _STANDARD_NAMES.get(name.lower()) or _LOCAL_NAMES.get(name.lower())


def clean_name(name: str) -> str:
    """A name that both standards allow: ASCII letters, digits and underscores, beginning with a capital."""
    if known := known_name(name):
        return known
    name = re.sub(r"[^A-Za-z0-9_]", lambda sign: "_" if sign[0].isascii() else f"u{ord(sign[0]):04X}", name)[:63]
    return name[0].upper() + name[1:] if name[0].isalpha() else f"X{name}"


def clean_value(value: str) -> str:
    """One line of printable text with single spaces."""
    return " ".join(_UNPRINTABLE.sub(" ", unicodedata.normalize("NFC", value)).split())
