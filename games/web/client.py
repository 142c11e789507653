"""What the server reads from the client's own files."""

import hashlib
import json
import re
from functools import cache
from pathlib import Path

from django.templatetags.static import static

ROOT = Path(__file__).resolve().parent.parent / "static" / "games" / "client"
PAGE = Path(__file__).resolve().parent.parent / "templates" / "games" / "client" / "page.html"
WORKER = ROOT / "service-worker.js"

_IMPORT = re.compile(r'^import [^;]*?from "(\.[^"]+)";', re.MULTILINE)


def url_of(path: Path) -> str:
    return static(f"games/client/{path.relative_to(ROOT).as_posix()}")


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
    """The client's strings that have no plural forms."""
    entries = json.loads((ROOT / "locales" / f"{language}.json").read_text("utf-8"))
    return {key: text for key, text in entries.items() if isinstance(text, str)}
