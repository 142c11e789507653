"""What a command tells the person who ran it."""

import os
import sys


class Failure(Exception):
    """Ends a command with one line that names the cause and, where there is one, the fix."""


def say(message: str) -> None:
    """Show progress, apart from whatever the command itself prints."""
    print(message, file=sys.stderr, flush=True)


def command_name() -> str:
    """What this person types before a management command."""
    return os.environ.get("_KINGPOST_COMMAND", "kingpost")


def one_line(text: object) -> str:
    return " ".join(str(text).split())
