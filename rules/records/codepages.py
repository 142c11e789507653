"""Which code page a file that is not Unicode was saved in.

Often the only evidence is one letter of one name, which is too little for a statistical detector. So each code page's
reading is charged for whatever would be odd in a name, a note or a move, and the cheapest reading wins.
"""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

# In order of preference. Latin-1 is read as CP1252, which adds only curly quotes, dashes and a few letters.
CODE_PAGES = ("cp1252", "cp1250", "cp1251", "cp866")

Costs = tuple[int, ...]

_FREE: Costs = (0,) * len(CODE_PAGES)
_SLIGHT, _ODD, _ABSURD = 2, 7, 14
# Files are joined from several sources, but seldom: a change must explain one odd letter, not one slight doubt.
_CHANGE = 3
_MOST_WORDS = 200

_WORD = re.compile(rb'[^\s"\[\]{}(),.]+')
_CYRILLIC = "а-яёіїєґўА-ЯЁІЇЄҐЎ"
_ACCENTED = "À-ÖØ-öø-žŸ"
_LETTER = f"A-Za-z{_ACCENTED}{_CYRILLIC}"
_VOWEL = "aeiouyáéíóúýěäöü"
_MARKS = "\xa0\xad‘’‚“”„«»–—…½×±°№§©®·•€£¡¿ºª´™†‡"
_CYRILLIC_MOVE = re.compile(
    r"(?:Кр|[КФЛТС])?[a-hасе]?[1-8]?[-–—:xх]?[a-hасе][1-8](?:[-–—:xх][a-hасе][1-8])*[=ФЛТСК+#!?хХ]*"
)

_SHAPES = [
    (re.compile(pattern), cost)
    for pattern, cost in (
        (f"[^\x00-\x7f{_LETTER}{_MARKS}]", _ABSURD),
        (f"[A-Za-z][{_CYRILLIC}]|[{_CYRILLIC}][A-Za-z]", _ODD + _SLIGHT),
        (f"[0-9?*][{_CYRILLIC}{_ACCENTED}]|[{_CYRILLIC}{_ACCENTED}][0-9?*]", _SLIGHT * 2),
        (f"[{_ACCENTED}](?=[{_ACCENTED}]{{2}})", _ODD),
        (f"(?<![{_LETTER}])[{_ACCENTED}]{{2,}}(?![{_LETTER}])", _ABSURD),
        (f"(?<![{_LETTER}])(?![àéèÉÁÓåÅØŁŚŻČŠŽÖ])[{_ACCENTED}](?![{_LETTER}])", _ODD),
        (f"(?<![{_LETTER}])[{_CYRILLIC}](?![{_LETTER}])", _SLIGHT),
        ("[a-zß-öø-ÿа-яёіїєґ][À-ÖØ-ÞŁŚŻŹŒŸА-ЯЁІЇЄҐЎ]", _ODD),
        (f"(?<=[{_LETTER}])[‚“”„«»°№§©®·•€£¡¿ºª™†‡½±](?=[{_LETTER}])", _ODD),
        (f"(?<=[{_LETTER}]{{2}})[£¡¿º§©®]|[£ª§©®°№](?=[{_LETTER}])", _ODD),
        (f"[¡¿](?=[a-z])|[{_MARKS}](?=[{_ACCENTED}{_CYRILLIC}]{{2}})", _SLIGHT),
        ("[§©®£¡¿ºª€™†‡\xad](?=[^\x00-\x7f])|(?<=[^\x00-\x7f])[§©®£¡¿ºª€™†‡\xad]", _SLIGHT * 2),
        (f"(?<![{_LETTER}])[ьъыЬЪЫ]|[ўЎ]", _SLIGHT * 2),
    )
]

# One byte is a western letter in CP1252 and a central European one in CP1250. These are the places where each is odd.
_SPELLINGS = [
    (re.compile(pattern, re.IGNORECASE), cost)
    for pattern, cost in (
        (rf"æ\b|[{_VOWEL}]æ|æ[aiouw]", _ODD),
        (r"[^\Waeiouyąęó]ć[^\Waeiou]|\bć[^\Waeiouwm]", _ODD),
        (rf"è[{_VOWEL}]|\bè\w|[aeoáíu]è(?![^\Waeiou]{{1,2}}e)|iè\b|èk|è[nj][aiío]|èj", _ODD),
        (r"[^\Waeiouáéíýrl]č(?:[^\Waeiouáéíýěk]|\b)|č[^\Waeiouáéíýěkn]{1,3}e|[rl]č(?:ne|s)\b", _ODD),
        ("č", 1),
        (r"ê[bdgkzł]|êc[iz]|[ijzkw]ê[^un]|ê\w*(?:sk[ia]|cz|sz|rz|w)", _ODD),
        (rf"ę(?:[{_VOWEL}mnqvr]|[st]\b)|[vq]ę", _ODD),
        ("ę", 1),
        (rf"ñ(?![{_VOWEL}])", _ODD),
        (rf"ń[{_VOWEL}]", _ODD),
        (r"[aeiouáéíú]ø(?!e[nr])|ø[aáíéuì]|(?:\b|[ptkdvb])ø(?!ern)[ei]\w\w", _ODD),
        (rf"(?<![{_VOWEL}ů])ř(?![aeiouáéíě])", _ODD),
        ("ř", 1),
        (r"ì\w|ù\w|[aeiouáì]ò|ò[aeouá]", _ODD),
        (rf"(?<![{_VOWEL}rů])ň(?![{_VOWEL}])|[lrcsgz]ě\b", _ODD),
        (r"[ůě]\b", 1),
        (r"ã[^\Woes]|\wþ|\bð|ð[iu]æ|\bï|œ[^uib]|œ\b", _ODD),
        (r"ă[oe]|\bţ[oó]r|ő[eiu]|[ŕĺ]", _ODD),
        (r"[ăďđűţ]", 1),
        (r"õ(?![eiu])|û(?:cs|z)", _SLIGHT),
    )
]


def costs_of(lines: Iterable[bytes]) -> Costs:
    """How odd these lines are in each of `CODE_PAGES`."""
    words = dict.fromkeys(word[:80] for line in lines for word in _WORD.findall(line) if not word.isascii())
    return tuple(map(sum, zip(_FREE, *map(_word_costs, list(words)[:_MOST_WORDS]), strict=True)))


def choose(costs: Sequence[Costs], previous: str | None) -> list[str]:
    """A code page for each of a run of games: the choice with the least oddness and the fewest changes."""
    pages = range(len(CODE_PAGES))
    totals = [0 if previous in (None, page) else _CHANGE for page in CODE_PAGES]
    origins = []
    for game in costs:
        best = min(pages, key=totals.__getitem__)
        origins.append([page if totals[page] <= totals[best] + _CHANGE else best for page in pages])
        totals = [min(totals[page], totals[best] + _CHANGE) + game[page] for page in pages]
    page = min(pages, key=totals.__getitem__)
    chosen = []
    for origin in reversed(origins):
        chosen.append(CODE_PAGES[page])
        page = origin[page]
    return chosen[::-1]


@lru_cache(maxsize=4096)
def _word_costs(word: bytes) -> Costs:
    return tuple(_oddness(word.decode(page, "replace")) for page in CODE_PAGES)


def _oddness(word: str) -> int:
    if _CYRILLIC_MOVE.fullmatch(word):
        return -_ODD
    return sum(cost * len(pattern.findall(word)) for pattern, cost in (*_SHAPES, *_SPELLINGS))
