"""A saved e-mail, or a mailbox of them: the text of each message, and the files attached to it."""

import codecs
import copy
import html
import quopri
import re
from collections.abc import Callable, Iterator
from email.message import Message
from email.parser import BytesParser
from email.policy import Compat32, Policy
from typing import NamedTuple

from rules.records.decoding import decode, is_encoding

HEAD_BYTES = 1 << 16  # Enough to see past the headers that mail servers add.

_LONGEST_HEADER = 1000  # Splitting a header into parameters takes quadratic time.
_DEEPEST_PART = 20
_MARKS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE)
_HEADERS = re.compile(
    rb"(?:From [^\r\n]*+\r?\n)?(?:[!-9;-Z\\-~]++:[^\r\n]*+(?:\r?\n|\r)(?:[ \t][^\r\n]*+(?:\r?\n|\r))*+)++"
)
_MIME = re.compile(rb"(?:^|[\r\n])(?:mime-version|content-type|content-transfer-encoding):", re.IGNORECASE)
_NEXT_MESSAGE = re.compile(rb"(?<=\n)(?=From \S++ [^\r\n]{0,60}[0-9]:[0-9]{2}[^\r\n]{0,30}\r?\n[!-9;-~]{1,80}:)")
_CODING = "Content-Transfer-Encoding"
_SOFT_BREAK = re.compile(rb"=[ \t]*+(?:\r\n?|\n)")
_CONTAINER = re.compile(rb"multipart/|message/", re.IGNORECASE)
_RECORD_TYPE = re.compile(r"text/plain|application/octet-stream|.*(?:pgn|pdn|chess|zip).*")
_RECORD_NAME = re.compile(r"\.(?:pgn|pdn|txt|zip|gz|bz2|xz)$", re.IGNORECASE)
# Mail programs give an attachment one of these when they know no better.
_USUAL_LABELS = ("ascii", "iso8859-1", "cp1252", "utf-8")
_MARKUP = re.compile(
    r"<(style|script|title)\b.*?(?:</\1>|\Z)|<!--.*?(?:-->|\Z)|</?([a-z][a-z0-9]*+)[^<>]*+>|<![^<>]*+>|&#[0-9]{9,}",
    re.IGNORECASE | re.DOTALL,
)
_GAPS = dict.fromkeys(("br", "p", "div", "li", "tr", "pre", "blockquote", "h1", "h2", "h3"), "\n") | {"td": " "}


class TangledMail(Exception):
    """Its parts are nested too deep to be read in time, or cannot be told apart."""


class Part(NamedTuple):
    name: str | None  # None for the e-mail's own text.
    content: bytes
    encoding: str | None  # If the e-mail gives one that can be trusted.


def is_mail(head: bytes) -> bool:
    """Whether a file begins with the headers of an e-mail that may be encoded. Any other e-mail is just text."""
    headers = _HEADERS.match(_as_saved(head[:HEAD_BYTES]))
    return bool(headers and _MIME.search(headers[0]))


def parts_of(mail: bytes, *, on_part: Callable[[], None] = lambda: None) -> Iterator[Part]:
    """The parts that may hold games. Raises TangledMail. `on_part` is called for every part, and may raise to stop."""
    mail = _as_saved(mail)

    def new_part(policy: "Policy[Message]") -> Message:
        on_part()
        return Message(policy)

    parser = BytesParser(policy=_ShortHeaders(message_factory=new_part))
    for raw in _NEXT_MESSAGE.split(mail) if mail.startswith(b"From ") else [mail]:
        # The parser holds each line against the boundary of every part around it.
        if (raw.count(b"\n") + raw.count(b"\r")) * len(_CONTAINER.findall(raw)) > 2 * len(raw):
            raise TangledMail
        try:
            message = parser.parsebytes(raw)
            parts = [_part(leaf, message) for leaf in _leaves(message)]
        except (RecursionError, TypeError, ValueError):  # The last two are for a boundary in ill-fitting pieces.
            raise TangledMail from None
        yield from filter(None, parts)


class _ShortHeaders(Compat32):
    def header_source_parse(self, sourcelines: list[str]) -> tuple[str, str]:
        name, value = super().header_source_parse(sourcelines)
        return name, value[:_LONGEST_HEADER]


def _is_wide(mail: bytes) -> bool:
    return mail.startswith(_MARKS) or b"\0" in mail[:4]


def _as_saved(mail: bytes) -> bytes:
    """Without what a text editor adds: UTF-16, a byte order mark, blank lines on top."""
    if _is_wide(mail):
        mail = "".join(decode([mail])).encode()
    return mail.removeprefix(codecs.BOM_UTF8).lstrip()


def _leaves(part: Message, depth: int = 0) -> Iterator[Message]:
    if depth > _DEEPEST_PART:
        raise TangledMail
    if not part.is_multipart():
        yield part
        return
    inner = [each for each in part.get_payload() if isinstance(each, Message)]
    leaves = [leaf for each in inner for leaf in _leaves(each, depth + 1)]
    if part.get_content_subtype() == "alternative" and any(_is_text(leaf, "plain") for leaf in leaves):
        leaves = [leaf for leaf in leaves if not _is_text(leaf, "html")]  # It says the same again.
    yield from leaves


def _is_text(part: Message, kind: str) -> bool:
    return part.get_content_type() == f"text/{kind}" and _name(part) is None and bool(_content(part).strip())


def _name(part: Message) -> str | None:
    try:
        name = part.get_filename()
    except (TypeError, ValueError):  # The standard library's, for a name in pieces that do not fit together.
        name = ""
    return "" if name is None and part.get_content_disposition() == "attachment" else name


def _content(part: Message) -> bytes:
    """Decoded. The standard library allows no spaces after the coding's name, nor after the `=` that joins lines."""
    coding, part = str(part.get(_CODING, "")).strip().lower(), copy.copy(part)
    del part[_CODING]
    if coding != "quoted-printable":
        part[_CODING] = coding
    content = part.get_payload(decode=True)
    if not isinstance(content, bytes):
        return b""
    return quopri.decodestring(_SOFT_BREAK.sub(b"=\n", content)) if coding == "quoted-printable" else content


def _part(part: Message, message: Message) -> Part | None:
    name, kind, content = _name(part), part.get_content_type(), _content(part)
    encoding = _encoding(part, content, is_attached=name is not None)
    if name is not None or not kind.startswith("text/"):
        is_wanted = _RECORD_TYPE.fullmatch(kind) or _RECORD_NAME.search(name or "")
        return Part(name or "", content, encoding) if is_wanted else None
    if kind == "text/html":
        return Part(None, _text_of_page("".join(decode([content], encoding))).encode(), "utf-8")
    if not _RECORD_TYPE.fullmatch(kind):
        return None
    if _parameter(part, "delsp") == "yes":
        content = re.sub(rb" \r?\n", b"", content)  # Such a line may have been broken inside a word.
    # The e-mail's date serves a game with no tags, as it does when an e-mail is read as plain text.
    date = str(message.get("Date", ""))
    if date and date.isascii() and not _is_wide(content):
        content = f"Date: {date}\n\n".encode() + content
    return Part(None, content, encoding)


def _parameter(part: Message, name: str) -> str:
    try:
        value = part.get_param(name, "")
    except (TypeError, ValueError):
        return ""
    return value.lower() if isinstance(value, str) else ""


def _encoding(part: Message, content: bytes, *, is_attached: bool) -> str | None:
    label = _parameter(part, "charset")
    if not is_encoding(label) or _is_wide(content):
        return None
    encoding = codecs.lookup(label).name
    if _is_utf8(content) or (is_attached and encoding in _USUAL_LABELS):
        return None
    encoding = "cp1252" if encoding == "iso8859-1" else encoding
    try:
        content.decode(encoding)
    except UnicodeError:
        return None
    return encoding


def _is_utf8(content: bytes) -> bool:
    try:
        content.decode()
    except UnicodeDecodeError:
        return False
    return True


def _text_of_page(page: str) -> str:
    """The text of an e-mail that was sent only as HTML. `html.parser` takes quadratic time on unclosed tags."""
    return html.unescape(_MARKUP.sub(lambda tag: _GAPS.get((tag[2] or "").lower(), ""), page))
