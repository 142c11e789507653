"""Bytes to text in constant memory, in whatever encodings a file, or each part of a joined file, was saved."""

import codecs
import re
from collections.abc import Iterable, Iterator
from itertools import chain

from rules.records import codepages

_PIECE = 1 << 16
_WINDOW = 1 << 18  # A doubtful name is settled by the games around it, this many bytes at a time.
_HELD_BACK = 128  # Enough to see a change of encoding that lies across two pieces. Even, to keep UTF-16 aligned.

_ASCII = rb"[\t\n\r -~]"
_UTF16_START = re.compile(
    rb"(?P<le>\xff\xfe(?=(?:..){0,50}?%b\0)|(?:%b\0){4})|\xfe\xff(?=(?:..){0,50}?\0%b)|(?:\0%b){4}" % ((_ASCII,) * 4),
    re.DOTALL,
)
_NARROW_GAME = rb'\xef\xbb\xbf[\[1]|[\r\n]{0,8}(?:\[[A-Za-z]{3,20} +"|1\. ?[A-Za-h][ -~]{8})'
_UTF16_END = {
    "utf-16-le": re.compile(rb"(?=\xfe\xff|%b)" % _NARROW_GAME),
    "utf-16-be": re.compile(rb"(?=\xff\xfe|%b)" % _NARROW_GAME),
}
_UTF8_TAIL = bytes(range(0x80, 0xC0))
_FIRST_MOVE = re.compile(rb"1\.[^.]")
_USUAL_IN_UTF8 = re.compile("[\xa0½À-žЀ-ӿ\u2000-\u27ff\ufeff]")
_UKRAINIAN_BY_CHANCE = re.compile("[\u02f3\u0333\u0373]")  # Лі, Мі and Ні in CP1251 are valid UTF-8.


def decode(chunks: Iterable[bytes], encoding: str | None = None) -> Iterator[str]:
    """The text of a file, in pieces, with every line ending as a line feed. With no `encoding`, it is worked out."""
    pieces = _pieces(chunks)
    first = next(pieces, b"")
    if encoding and codecs.lookup(encoding).name == "utf-16":
        encoding = None  # Its byte order has still to be worked out.
    if not encoding and first.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        encoding = "utf-32"
    pieces = chain([first], pieces)
    if encoding:
        recoded = (text.encode(errors="replace") for text in codecs.iterdecode(pieces, encoding, "replace"))
        yield from (line.decode(errors="replace") for line in _lines(recoded))
        return
    page = None
    for games in _windows(_games(_lines(_without_utf16(pieces)))):
        legacy = [_legacy_lines(game) for game in games]
        pages = iter(codepages.choose([codepages.costs_of(lines) for lines in legacy if lines], page))
        for game, lines in zip(games, legacy, strict=True):
            if lines:
                page = next(pages)
                yield "".join(line.decode(page if line in lines else "utf-8", "replace") for line in game)
            else:
                yield b"".join(game).decode()


def is_encoding(name: str) -> bool:
    """Whether `decode` can be told to use this encoding."""
    try:
        return codecs.lookup(name).name.startswith(("utf-8", "utf-16", "cp", "iso8859", "koi8", "mac-", "gb", "big5"))
    except (LookupError, ValueError):
        return False


def _pieces(chunks: Iterable[bytes]) -> Iterator[bytes]:
    """The same bytes in pieces of one size, so that the result never depends on how they arrived."""
    held = b""
    for chunk in chunks:
        held += chunk
        whole = len(held) - len(held) % _PIECE
        yield from (held[start : start + _PIECE] for start in range(0, whole, _PIECE))
        held = held[whole:]
    if held:
        yield held


def _without_utf16(pieces: Iterable[bytes]) -> Iterator[bytes]:
    """The same stream with its UTF-16 stretches as UTF-8. PowerShell, for one, appends UTF-16 to any file."""
    held, wide = b"", None
    decoder: codecs.IncrementalDecoder = codecs.getincrementaldecoder("utf-16-le")("replace")
    for piece in chain(pieces, [b""]):
        held += piece
        start, end = 0, max(len(held) - _HELD_BACK, 0) if piece else len(held)
        while start < end:
            if wide:
                ends = (found.start() for found in _UTF16_END[wide].finditer(held, start + 1))
                stop = next((at for at in ends if (at - start) % 2 == 0), end)
                changed, stop = stop < end, min(stop, end + (end - start) % 2)
                yield decoder.decode(held[start:stop], changed or not piece).encode()
                wide = None if changed else wide
            else:
                found = _UTF16_START.search(held, start) if b"\0" in held else None
                stop = min(found.start(), end) if found else end
                yield held[start:stop]
                if found and stop < end:
                    wide = "utf-16-le" if found["le"] else "utf-16-be"
                    decoder = codecs.getincrementaldecoder(wide)("replace")
            start = stop
        held = held[start:]


def _lines(pieces: Iterable[bytes]) -> Iterator[bytes]:
    """Lines that end in a line feed. A very long one comes in parts, cut after a space where there is one."""
    held = b""
    for piece in pieces:
        *lines, held = (held + piece).splitlines(keepends=True) or [b""]
        yield from map(_with_line_feed, lines)
        if len(held) > _PIECE and not held.endswith((b"\r", b"\n")):
            cut = held.rfind(b" ", _PIECE // 2) + 1 or len(held.rstrip(_UTF8_TAIL)[:-1]) or len(held)
            yield held[:cut]
            held = held[cut:]
    if held:
        yield _with_line_feed(held)


def _with_line_feed(line: bytes) -> bytes:
    return line.rstrip(b"\r\n") + b"\n" if line.endswith((b"\r", b"\r\n")) else line


def _games(lines: Iterable[bytes]) -> Iterator[list[bytes]]:
    """Lines in groups that are roughly games: the places where a joined file may change its encoding."""
    game: list[bytes] = []
    size, in_tags, starts_game = 0, True, False
    for line in lines:
        if text := line.removeprefix(codecs.BOM_UTF8).lstrip():
            is_tag = text.startswith(b"[") and text[1:2].isalpha()
            starts_game = not in_tags and (is_tag or bool(_FIRST_MOVE.match(text)))
            in_tags = is_tag
        if size > _PIECE or (text and starts_game):
            yield game
            game, size = [], 0
        game.append(line)
        size += len(line)
    yield game


def _windows(games: Iterable[list[bytes]]) -> Iterator[list[list[bytes]]]:
    window, size = [], 0
    for game in games:
        window.append(game)
        size += sum(map(len, game))
        if size > _WINDOW:
            yield window
            window, size = [], 0
    yield window


def _legacy_lines(game: list[bytes]) -> dict[bytes, None]:
    """The lines of a game that are in a code page, in order."""
    as_utf8 = {line: _as_utf8(line) for line in game if not line.isascii()}
    if None not in as_utf8.values():
        return {}
    # Beside such lines, a short word may be valid UTF-8 by chance.
    return dict.fromkeys(line for line, text in as_utf8.items() if text is None or not _USUAL_IN_UTF8.search(text))


def _as_utf8(line: bytes) -> str | None:
    try:
        text = line.decode()
    except UnicodeDecodeError:
        return None
    return None if _UKRAINIAN_BY_CHANCE.search(text) and not _USUAL_IN_UTF8.search(text) else text
