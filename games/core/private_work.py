"""A player's note, analysis, conditional lines and place in the chat: their revisions, and their way into the feed.

Lines change under the game's lock, and the rest under the player's. The row that counts for them all is written only
under the feed's lock, which comes last, so neither kind of change waits for the other's first lock.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from uuid import UUID

from games.core.shapes.base import Json
from games.db.private_work import Work, load_work
from games.errors import ErrorCode, Refused
from games.models import Message, PrivateWork


@dataclass
class WorkChange:
    """What one transaction did to one player's work in one game."""

    note: bool = False
    lines: bool = False
    analysis: bool = False
    read: Message | None = None


def work_in(game_id: UUID, player_id: UUID) -> Work:
    for work in load_work(player_id, [game_id]):
        return work
    raise Refused(ErrorCode.NOT_FOUND)


def stale_revision(current: Json) -> Refused:
    """`current` is what a GET would answer."""
    return Refused(ErrorCode.STALE_REVISION, extra={"current": current})


def store(changes: Mapping[tuple[UUID, UUID], WorkChange], next_stamp: Callable[[UUID], int]) -> None:
    """The players' feeds must be locked."""
    player_ids, game_ids = map(set, zip(*changes, strict=True))
    stored = {row.pk: row for row in PrivateWork.objects.filter(player__in=player_ids, game__in=game_ids)}
    rows = []
    for (player_id, game_id), change in changes.items():
        row = stored.get((player_id, game_id)) or PrivateWork(player_id=player_id, game_id=game_id)
        row.stamp = next_stamp(player_id)
        row.note_revision += change.note
        row.lines_revision += change.lines
        row.analysis_revision += change.analysis
        if message := change.read:
            row.read_up_to, row.read_at, row.read_number = message.id, message.created_at, message.number
        rows.append(row)
    fields = ["stamp", "note_revision", "lines_revision", "analysis_revision", "read_up_to", "read_at", "read_number"]
    PrivateWork.objects.bulk_create(
        rows, batch_size=1000, update_conflicts=True, unique_fields=["player", "game"], update_fields=fields
    )
