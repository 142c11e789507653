"""How much a player, and an address, may have the server store. Play itself is never refused for room.

A budget is checked before the work and charged after the commit, so that no counter's row stays locked. Requests
that run at the same moment can therefore overshoot it by their own size.
"""

import shutil
from collections.abc import Iterator
from datetime import timedelta
from functools import partial
from math import ceil
from uuid import UUID

from django.conf import settings
from django.db.models import Count, Q, Sum

from games import limits
from games.core.change import Change
from games.db import database
from games.db.columns import stored_bytes
from games.db.rate_counters import count_hit
from games.errors import ErrorCode, Refused
from games.models import Game, Player, RateCounter, Study
from rules.text import Text

# Rows with their index entries, as tests/benchmarks/size measures them.
BYTES_PER_PLY, BYTES_PER_GAME, BYTES_PER_MESSAGE, BYTES_PER_ANSWER = 235, 1000, 700, 300
BYTES_PER_SEARCHED = 3  # For each byte of an import's tags that may be searched, beside the tags themselves.
BYTES_PER_ANALYSIS = 400  # Beside its tree.
MEGABYTE = 1_000_000
PERIOD = timedelta(days=30)

PLAYER_IS_FULL = Text(
    "This needs {needed} MB, and your imported and continued games already take {used} MB of the {limit} MB "
    "that one player may keep. Delete some imports, or ask the host for more room."
)
ADDRESS_IS_FULL = Text(
    "This would pass the {limit} MB of games that one network address may store in 30 days. "
    "Try later, or ask the host to run `kingpost import_games`."
)
TOO_MANY_WORDS = Text(
    "You, or others at your network address, have written as much chat and notes as 30 days allow ({limit} MB). "
    "You can still play."
)
ANALYSIS_IS_FULL = Text(
    "Your analysis of all your games takes the {limit} MB that one player may keep. Delete some, or some imports."
)
TOO_MUCH_ANALYSIS = Text(
    "You, or others at your network address, have added as much analysis as 30 days allow ({limit} MB). "
    "You can still play."
)
DISK_IS_LOW = Text(
    "The server is short of disk space, so it takes no imported or continued games for now. Play goes on."
)


def size_of(*, games: int, plies: int, tag_bytes: int = 0) -> int:
    searched = min(tag_bytes, games * limits.SEARCHED_CHARACTERS)
    return games * BYTES_PER_GAME + plies * BYTES_PER_PLY + tag_bytes + searched * BYTES_PER_SEARCHED


def free_disk() -> int:
    return shutil.disk_usage(settings.DATABASE_DISK).free


def require_free_disk(size: int) -> None:
    floor = settings.MIN_FREE_DISK_MB * MEGABYTE
    if floor and free_disk() - size < floor:
        raise Refused(ErrorCode.LIMIT_REACHED, DISK_IS_LOW)


def require_room_for_games(player: Player, network: str | None, size: int) -> None:
    """For games that nobody played here move by move: imports, and the moves that a game inherits."""
    require_free_disk(size)
    if not settings.RATE_LIMITS:
        return
    if (used := _kept_by(player)) + size > (limit := settings.PLAYER_STORAGE_MB) * MEGABYTE:
        needed = ceil(size / MEGABYTE)
        raise Refused(ErrorCode.LIMIT_REACHED, PLAYER_IS_FULL, needed=needed, used=used // MEGABYTE, limit=limit)
    if network:
        _require_left(f"stored-games:{network}", size, settings.ADDRESS_STORAGE_MB, ADDRESS_IS_FULL)


def charge_for_games(change: Change, network: str | None, size: int) -> None:
    if settings.RATE_LIMITS and network and size:
        _charge(change, f"stored-games:{network}", size)


def charge_for_words(change: Change, player: Player, network: str | None, size: int) -> None:
    """For chat and notes. Refuses what does not fit."""
    if not settings.RATE_LIMITS or size <= 0:
        return
    for who, megabytes in ((player.id, limits.WORDS_MB_PER_PLAYER), (network, limits.WORDS_MB_PER_ADDRESS)):
        if who:
            _require_left(f"stored-words:{who}", size, megabytes, TOO_MANY_WORDS)
            _charge(change, f"stored-words:{who}", size)


def room_for_analysis(player: Player, network: str | None) -> int | None:
    """How many more bytes of it may be stored. None for any number."""
    return min((room for room, _ in _rooms_for_analysis(player, network)), default=None)


def require_room_for_analysis(player: Player, network: str | None, size: int) -> None:
    for room, refusal in _rooms_for_analysis(player, network):
        if size > room:
            raise refusal


def charge_for_analysis(change: Change, network: str | None, size: int) -> None:
    if settings.RATE_LIMITS and network and size > 0:
        _charge(change, f"stored-analysis:{network}", size)


def _rooms_for_analysis(player: Player, network: str | None) -> Iterator[tuple[int, Refused]]:
    if not settings.RATE_LIMITS:
        return
    kept = Study.objects.filter(player=player).aggregate(all=Sum("size", default=0))["all"]
    limit = limits.ANALYSIS_MB_PER_PLAYER
    yield limit * MEGABYTE - kept, Refused(ErrorCode.LIMIT_REACHED, ANALYSIS_IS_FULL, limit=limit)
    if network:
        limit = limits.ANALYSIS_MB_PER_ADDRESS
        yield (
            _left(f"stored-analysis:{network}", limit),
            Refused(ErrorCode.LIMIT_REACHED, TOO_MUCH_ANALYSIS, limit=limit),
        )


def charge_for_answer(change: Change, player_id: UUID | None, network: str, size: int) -> bool:
    """Says whether it fits. Nothing is refused for it, since the request may be a resignation."""
    if not settings.RATE_LIMITS:
        return True
    shares = ((player_id, limits.ANSWERS_MB_PER_PLAYER), (network, limits.ANSWERS_MB_PER_ADDRESS))
    keys = {f"stored-answers:{who}": megabytes for who, megabytes in shares if who}
    size += BYTES_PER_ANSWER
    if not all(_has_left(key, size, megabytes) for key, megabytes in keys.items()):
        return False
    for key in keys:
        _charge(change, key, size)
    return True


def _kept_by(player: Player) -> int:
    imports = Game.objects.filter(imported_by=player).aggregate(
        games=Count("*"), plies=Sum("ply", default=0), tag_bytes=Sum(stored_bytes("tags"), default=0)
    )
    made = Game.objects.filter(Q(white=player, created_by="white") | Q(black=player, created_by="black"))
    return size_of(**imports) + size_of(games=0, plies=made.aggregate(plies=Sum("first_ply", default=0))["plies"])


def _require_left(key: str, size: int, megabytes: int, refusal: Text) -> None:
    if not _has_left(key, size, megabytes):
        raise Refused(ErrorCode.LIMIT_REACHED, refusal, limit=megabytes)


def _has_left(key: str, size: int, megabytes: int) -> bool:
    return size <= _left(key, megabytes)


def _left(key: str, megabytes: int) -> int:
    counted = RateCounter.objects.filter(key=key, resets_at__gt=database.NOW).values_list("hits", flat=True)
    return megabytes * MEGABYTE - (counted.first() or 0) * 1000


def _charge(change: Change, key: str, size: int) -> None:
    """Counters hold kilobytes."""
    change.afterwards(partial(count_hit, key, PERIOD, ceil(size / 1000)))
