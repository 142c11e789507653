"""Stored games as PGN or PDN, and their positions for pictures."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from itertools import chain
from uuid import UUID

from django.conf import settings

from games.core.damage import note_damage, require_readable
from games.core.queries import by_plies
from games.db.history import Filters, find_games
from games.db.isolation import one_moment
from games.db.snapshot import UNREADABLE
from games.errors import Damaged, invalid
from games.models import Game, Move
from games.records.shapes import EVENT
from games.study.packing import unpack
from games.study.queries import packed_trees
from rules.analysis import EMPTY, MoveTree
from rules.records.record import Record, RecordedMove
from rules.records.writing import ending_tags, time_control_tags, write
from rules.text import Text

_PAGE = 50
_LISTED_AT_ONCE = 500
_DAMAGED = {"Damaged": "Moves may be missing"}

NO_SUCH_PLY = Text("This game's last ply is {ply}.")


def record_of(game: Game, *, annotated_by: UUID | None = None) -> str:
    """The game in its variant's format. It ends in a blank line, so that records can be joined.

    `annotated_by` is the player who asks, if they want their own analysis in it.
    """
    return "".join(_records([game.id], annotated_by=annotated_by))


def records_of(player_id: UUID, filters: Filters, *, annotated: bool = False) -> Iterator[str]:
    """A player's games, a few at a time: those played here, oldest first, then those imported, in their order."""
    for ids in by_plies(chain(_played(player_id, filters), _imports(player_id, filters)), _PAGE):
        yield from _records(ids, annotated_by=player_id if annotated else None)


def _played(player_id: UUID, filters: Filters) -> list[tuple[UUID, int]]:
    """Each with its length. A move changes its game's stamp, so these are listed at once."""
    found = [] if filters.imported else find_games(player_id, replace(filters, imported=False), limit=None)
    rows: list[tuple[datetime, UUID, int]] = []
    for start in range(0, len(found), _LISTED_AT_ONCE):
        games = Game.objects.filter(id__in=[each.game_id for each in found[start : start + _LISTED_AT_ONCE]])
        rows += games.exclude(challenged=player_id, started_at=None).values_list("created_at", "id", "ply")
    return [(game_id, ply) for _, game_id, ply in sorted(rows)]


def _imports(player_id: UUID, filters: Filters) -> Iterator[tuple[UUID, int]]:
    """Each with its length. They never change, and can be very many."""
    wanted, past = replace(filters, imported=True), None
    while filters.imported is not False and (
        page := find_games(player_id, wanted, past=past, limit=_LISTED_AT_ONCE, oldest_first=True)
    ):
        past = page[-1].stamp
        plies = dict(Game.objects.filter(id__in=[each.game_id for each in page]).values_list("id", "ply"))
        yield from ((each.game_id, plies[each.game_id]) for each in page if each.game_id in plies)


def records_with_tags(tags: Mapping[UUID, dict[str, str]]) -> str:
    """These games in their order, each with some tags added or replaced."""
    return "".join(_records(list(tags), tags))


def move_at(game: Game, ply: int) -> Move | None:
    """The move that led to the position at this ply. None for ply 0."""
    if ply > game.ply:
        raise invalid("ply", NO_SUCH_PLY, ply=game.ply)
    move = Move.objects.filter(game=game, ply=ply).first() if ply else None
    if ply and move is None:
        raise Damaged(game.id)
    require_readable(game, move)
    return move


def _records(
    game_ids: Sequence[UUID], tags: Mapping[UUID, dict[str, str]] | None = None, *, annotated_by: UUID | None = None
) -> Iterator[str]:
    """As one piece, but for games with analysis, which may be long."""
    moves: defaultdict[UUID, list[RecordedMove]] = defaultdict(list)
    rows = Move.objects.filter(game__in=game_ids).order_by("game_id", "ply")
    # A takeback between the two reads would look like damage.
    with one_moment():
        games = Game.objects.in_bulk(game_ids)
        for game_id, ply, *move in rows.values_list("game_id", "ply", *RecordedMove._fields):
            if ply == len(moves[game_id]) + 1:
                moves[game_id].append(RecordedMove._make(move))
    trees = packed_trees(annotated_by, game_ids) if annotated_by else {}
    written = (
        _record(game, moves[game.id][: game.ply], (tags or {}).get(game.id, {}), unpack(trees.get(game.id)))
        for game in (games[each] for each in game_ids if each in games)
    )
    yield from written if trees else ["".join(written)]


def _record(game: Game, moves: Sequence[RecordedMove], tags: dict[str, str], analysis: MoveTree) -> str:
    """A damaged game is written as far as it can be, and says so, so that it spoils no file."""
    if game.damaged_at is None and len(moves) == game.ply:
        with suppress(*UNREADABLE):
            return _written(game, game.initial_fen, moves, tags, analysis)
    note_damage(game.id)
    with suppress(*UNREADABLE):
        return _written(game, game.initial_fen, moves, tags | _DAMAGED, analysis)
    with suppress(*UNREADABLE):
        return _written(game, game.rules.start_fen, [], tags | _DAMAGED)
    return f"% The game {game.id} is damaged, and cannot be written.\n\n"


def _written(
    game: Game, fen: str, moves: Sequence[RecordedMove], more_tags: dict[str, str], analysis: MoveTree = EMPTY
) -> str:
    tags = (game.tags or {}) if game.imported else _tags(game) | {"PlyCount": str(len(moves))}
    return write(Record(game.rules, fen, moves, game.result, tags | more_tags, analysis))


def _tags(game: Game) -> dict[str, str]:
    tags = {
        "Event": EVENT,
        "Site": f"{settings.PUBLIC_URL}/g/{game.id}",
        "Date": _day(game.started_at or game.created_at),
        "Round": "-",
        "White": game.white_name or "?",
        "Black": game.black_name or "?",
        "DrawRules": game.draw_rules,
        **time_control_tags(game.control),
        **({"Termination": "abandoned"} if game.status == Game.Status.ABORTED else ending_tags(game.termination)),
    }
    if game.tournament:
        tags |= {"Event": game.tournament["name"], "Round": str(game.tournament["round"])}
    if side := game.computer_side:
        tags[f"{side.capitalize()}Type"] = "program"
    if game.ended_at:
        tags["EndDate"] = _day(game.ended_at)
    return tags


def _day(moment: datetime) -> str:
    return f"{moment.astimezone(UTC):%Y.%m.%d}"
