"""Storing games from PGN and PDN files."""

from collections import OrderedDict
from collections.abc import Iterable, Iterator, Sequence
from hashlib import blake2b
from typing import Any, NamedTuple
from uuid import UUID

from games.core import budgets
from games.core.change import Change, changing
from games.core.guards import lock_player
from games.db import database
from games.db.moves import copy_moves
from games.db.search_texts import store_words
from games.db.snapshot import long_counts
from games.models import Game, Player
from games.records.actions.annotations import Annotator
from rules import referee
from rules.records.faults import Fault
from rules.records.mends import Mend
from rules.records.reading import DRAW_RULES, CheckedGame, history_of

_BATCH_GAMES, _BATCH_PLIES = 200, 10_000
_TWINS_REMEMBERED = 10_000
_LONGEST_NAME = 100


class Imported(NamedTuple):
    id: UUID
    variant: str
    ply: int
    fen: str
    result: str
    duplicate: bool  # It was there already, under this id.
    mends: Sequence[Mend]


class _Entry(NamedTuple):
    game: CheckedGame
    digest: bytes
    former_digest: bytes | None


def import_at_once(
    *, player: Player, games: Iterable[CheckedGame | Fault], annotator: Annotator | None = None
) -> list[Imported | Fault]:
    """Store a file's good games in one transaction. Says what became of each game, in order.

    The player's row and feed are locked only at the very end, so that moves go on during a long import.
    """
    annotator = annotator or Annotator(player)
    with changing() as change:
        results = [each for batch in _batches(games) for each in _store(change, player, batch, annotator)]
        lock_player(change, player)
        annotator.finish(change)
    return results


def import_in_batches(*, player: Player, games: Iterable[CheckedGame | Fault]) -> Iterator[Imported | Fault]:
    """Store a file of any size. A game is reported once it is committed, so a second run carries on from a first."""
    annotator = Annotator(player)
    for batch in _batches(games):
        budgets.require_free_disk(0)
        with changing() as change:
            results = _store(change, player, batch, annotator)
            lock_player(change, player, even_if_suspended=True)  # It is the host who imports.
            annotator.finish(change)
        yield from results


def are_new(player: Player, games: Iterable[CheckedGame | Fault]) -> Iterator[bool]:
    """For each game, whether importing it would store it."""
    for batch in _batches(games):
        ids = _stored_ids(player, batch)
        yield from (isinstance(each, _Entry) and not ids.keys() & {each.digest, each.former_digest} for each in batch)


def _batches(games: Iterable[CheckedGame | Fault]) -> Iterator[list[_Entry | Fault]]:
    batch: list[_Entry | Fault] = []
    plies = 0
    # With no tags to tell them apart, two games of one file may be alike. Each is kept, and each is kept once.
    twins: OrderedDict[bytes, int] = OrderedDict()
    for game in games:
        if isinstance(game, Fault):
            batch.append(game)
        else:
            twins[game.digest] = number = twins.pop(game.digest, 0) + 1
            if len(twins) > _TWINS_REMEMBERED:
                twins.popitem(last=False)
            former = game.former_digest
            batch.append(_Entry(game, _numbered(game.digest, number), former and _numbered(former, number)))
            plies += len(game.plies) + (game.annotations.moves if game.annotations else 0)
        if len(batch) >= _BATCH_GAMES or plies >= _BATCH_PLIES:
            yield batch
            batch, plies = [], 0
    if batch:
        yield batch


def _numbered(digest: bytes, number: int) -> bytes:
    return blake2b(b"%d %b" % (number, digest), digest_size=16).digest()


def _stored_ids(player: Player, batch: Sequence[_Entry | Fault]) -> dict[bytes, UUID]:
    entries = [entry for entry in batch if isinstance(entry, _Entry)]
    digests = [digest for entry in entries for digest in (entry.digest, entry.former_digest) if digest]
    stored = Game.objects.filter(imported_by=player, import_digest__in=digests).values_list("import_digest", "id")
    return {bytes(digest or b""): game_id for digest, game_id in stored}


def _store(
    change: Change, player: Player, batch: Sequence[_Entry | Fault], annotator: Annotator
) -> list[Imported | Fault]:
    # One import at a time for each player, or two copies of a file would both find its games missing.
    change.lock_imports_of(player)
    ids = _stored_ids(player, batch)
    now = database.now()
    new: list[tuple[Game, CheckedGame]] = []
    old: dict[UUID, CheckedGame] = {}
    results: list[Imported | Fault] = []
    for entry in batch:
        if isinstance(entry, Fault):
            results.append(entry)
            continue
        game, game_id = entry.game, ids.get(entry.digest) or ids.get(entry.former_digest or b"")
        duplicate = game_id is not None
        if game_id is None:
            row = _row(game)
            row.imported_by, row.import_digest, row.created_at, row.updated_at = player, entry.digest, now, now
            ids[entry.digest] = game_id = row.id
            new.append((row, game))
        else:
            old[game_id] = game
        results.append(
            Imported(game_id, game.variant.key, len(game.plies), game.fen, game.result, duplicate, game.mends)
        )
    change.news.games |= {row.id: row for row in Game.objects.bulk_create(row for row, _ in new)}
    store_words([row for row, _ in new])
    lost = annotator.annotate(change, {row.id: game for row, game in new}, old)
    copy_moves((row.id, game.plies, game.played_at) for row, game in new)
    return [
        each if isinstance(each, Fault) else each._replace(mends=[*each.mends, *lost.get(each.id, ())])
        for each in results
    ]


def _row(game: CheckedGame) -> Game:
    reason, winner = game.outcome or (None, None)
    return Game(
        variant=game.variant.key,
        draw_rules=DRAW_RULES.value,
        status=Game.Status.FINISHED.value,
        winner=winner and winner.value,
        termination=reason and reason.value,
        white_name=game.tags.get("White", "")[:_LONGEST_NAME] or "?",
        black_name=game.tags.get("Black", "")[:_LONGEST_NAME] or "?",
        initial_fen=game.initial_fen,
        fen=game.fen,
        ply=len(game.plies),
        turn=game.variant.turn(game.fen).value,
        time_control={"kind": "none"},
        allow_vacation=False,
        tags=game.tags,
        long_counts=_long_counts(game),
    )


def _long_counts(game: CheckedGame) -> dict[str, Any] | None:
    history = history_of(game.initial_fen, game.plies)
    return long_counts(history, referee.assess(game.variant, history, search=False)) if history.is_long else None
