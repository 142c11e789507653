"""What the server reads from the client's own files."""

import hashlib
import json
import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from django.templatetags.static import static

from rules.catalogues import LANGUAGES

ROOT = Path(__file__).resolve().parent.parent / "static" / "games" / "client"
PAGE = Path(__file__).resolve().parent.parent / "templates" / "games" / "client" / "page.html"
WORKER = ROOT / "service-worker.js"

_IMPORT = re.compile(r'^import [^;]*?from "(\.[^"]+)";', re.MULTILINE)


def url_of(path: Path) -> str:
    return static(f"games/client/{path.relative_to(ROOT).as_posix()}")


def style_urls(names: Iterable[str]) -> list[str]:
    return [url_of(ROOT / "styles" / f"{name}.css") for name in names]


@cache
def files() -> list[Path]:
    """Every file that a browser may ask for."""
    served = (".css", ".js", ".json", ".svg")
    return sorted(path for path in ROOT.rglob("*") if path.suffix in served and path != WORKER)


@cache
def digest() -> str:
    content = hashlib.sha256()
    for path in (*files(), PAGE):
        content.update(path.read_bytes())
    return content.hexdigest()


@cache
def modules(*entries: str) -> list[str]:
    """The URLs of these modules and all that they import, so that a page can ask for them in one round."""
    found = [ROOT / entry for entry in entries]
    for module in found:
        imported = ((module.parent / name).resolve() for name in _IMPORT.findall(module.read_text("utf-8")))
        found += [path for path in imported if path not in found]
    return [url_of(path) for path in found]


@cache
def strings(language: str) -> dict[str, str]:
    """The client's strings that have no plural forms, in English where this language has none."""
    return _own_strings("en") | _own_strings(language)


@cache
def languages() -> dict[str, str]:
    """Those that both the server and the client speak, each with its name for itself."""
    spoken = (language for language in LANGUAGES if _locale(language).exists())
    return {language: _own_strings(language).get("language.name", language) for language in spoken}


@cache
def whole_languages() -> list[str]:
    """Those that lack no string, so that a page need not fetch English too."""
    keys = {language: {key for key, entry in _entries(language).items() if entry} for language in languages()}
    return [language for language in keys if keys[language] >= keys["en"]]


def _locale(language: str) -> Path:
    return ROOT / "locales" / f"{language}.json"


def _entries(language: str) -> dict[str, str | dict[str, str]]:
    return json.loads(_locale(language).read_text("utf-8")) if _locale(language).exists() else {}


def _own_strings(language: str) -> dict[str, str]:
    return {key: text for key, text in _entries(language).items() if text and isinstance(text, str)}
