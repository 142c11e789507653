"""Typed readers of the environment. A bad value ends the command with one line."""

import os

from config.console import Failure

_YES = ("on", "true", "yes", "1")
_NO = ("off", "false", "no", "0")

# Every setting that was asked for, so that one with a mistyped name can be pointed out.
asked: set[str] = set()


def text(name: str, default: str = "") -> str:
    """An empty value counts as unset, since compose files and unit files pass those on."""
    asked.add(name)
    return os.environ.get(name, "").strip() or default


def number(name: str, default: int, *, least: int = 0) -> int:
    value = text(name, str(default))
    if not (value.isascii() and value.isdigit() and len(value) <= 18 and int(value) >= least):
        raise Failure(f"{name} must be a whole number, {least} or more, not {value!r}.")
    return int(value)


def flag(name: str, default: bool) -> bool:
    value = text(name, "on" if default else "off")
    if value.lower() not in _YES + _NO:
        raise Failure(f"{name} must be on or off, not {value!r}.")
    return value.lower() in _YES


def names(name: str) -> list[str]:
    """A list with commas or spaces between its items."""
    return text(name).replace(",", " ").split()


def choice(name: str, default: str, *, among: tuple[str, ...]) -> str:
    value = text(name, default)
    if value.lower() not in among:
        raise Failure(f"{name} must be one of {', '.join(among)}, not {value!r}.")
    return value.lower()


def unknown() -> list[str]:
    """Variables that look like ours, but that no setting reads."""
    return sorted(name for name in os.environ if name.startswith("KINGPOST_") and name not in asked)
