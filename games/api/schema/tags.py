"""The groups of operations. Each is a class in generated clients, so an operation never moves to another."""

import re
from typing import NamedTuple


class Tag(NamedTuple):
    name: str
    description: str
    paths: str


TAGS = (
    Tag("Players", "Guests and their profiles.", r"players|me|me/(vacation|opponents|export|blocks/.*)"),
    Tag(
        "Games",
        "Creating, joining and reading games.",
        r"games|games/\{\w+\}(/(accept|decline|rematch|timeline))?|invites/\{\w+\}(/accept)?",
    ),
    Tag("Play", "Moves, offers and clocks.", r"games/.*/(moves|resign|abort|conditionals|(draw|takeback|clock)/\w+)"),
    Tag("Sync", "All that has changed, by one request or one stream.", r"sync|events"),
    Tag("Rules", "The rules, with no game and no token.", r"variants|positions"),
    Tag("Chat", "Messages and private notes.", r"games/.*/(messages|note)"),
    Tag(
        "Devices",
        "Keeping a seat: more devices, and ways back in.",
        r"(me/)?tokens.*|me/.*(-codes?|recovery)|email/sign-in",
    ),
    Tag("Notifications", "Where a player is told of news.", r"(me/)?channels.*|email/.*"),
    Tag("Records", "Games as PGN or PDN files, and positions as pictures.", r"imports|.*/(records?|board\.\w+)"),
    Tag("Review", "Reports to the arbiters, and the proof of a result.", r".*/(reports|evidence)"),
)


def tag_of(path: str) -> str | None:
    return next((tag.name for tag in TAGS if re.fullmatch(tag.paths, path.removeprefix("/api/v1/"))), None)
