"""The comments and variations of imported games, kept as their importer's analysis."""

from collections.abc import Mapping
from uuid import UUID

from games.core.change import Change
from games.models import Game, Player
from games.study.actions import size_of, store_trees
from games.study.packing import pack, unpack
from games.study.queries import packed_trees
from rules.records.imported_analysis import keep_annotations
from rules.records.mends import Mend, Slip
from rules.records.reading import CheckedGame


class Annotator:
    """For one file. Past its allowance of `moves` to play, or of `room` in bytes, games come with no annotations.

    A game that was imported before gets them too, unless the player has analysis of it.
    """

    def __init__(self, player: Player, *, moves: int | None = None, room: int | None = None) -> None:
        self._player, self._moves, self._room = player, moves, room
        self._for_old_games: dict[UUID, bytes] = {}
        self.bytes_added = 0

    def annotate(
        self, change: Change, new: Mapping[UUID, CheckedGame], old: Mapping[UUID, CheckedGame]
    ) -> dict[UUID, list[Mend]]:
        """Stores the trees of new games, and says what each game lost."""
        annotated = {game_id: game for game_id, game in {**new, **old}.items() if game.annotations}
        had = packed_trees(self._player.id, annotated.keys() & old.keys())
        packed, mends = {}, {}
        for game_id, game in annotated.items():
            data, mends[game_id] = self._tree_of(game, had.get(game_id))
            if data:
                packed[game_id] = data
        store_trees(change, self._player, {game_id: data for game_id, data in packed.items() if game_id in new})
        self._for_old_games |= {game_id: data for game_id, data in packed.items() if game_id in old}
        return mends

    def finish(self, change: Change) -> None:
        """Under the player's lock: until then, an old game could be deleted, or analysed on another device."""
        waiting, self._for_old_games = self._for_old_games, {}
        free = Game.objects.filter(id__in=waiting.keys() - packed_trees(self._player.id, waiting).keys())
        store_trees(change, self._player, {game_id: waiting[game_id] for game_id in free.values_list("id", flat=True)})

    def _tree_of(self, game: CheckedGame, had: bytes | None) -> tuple[bytes | None, list[Mend]]:
        if self._moves is not None and game.annotations and game.annotations.moves > max(self._moves, 0):
            return None, [Mend(Slip.NO_TIME_FOR_ANNOTATIONS)]
        tree, mends, cost = keep_annotations(game)
        if self._moves is not None:
            self._moves -= cost
        if tree.is_empty:
            return None, mends
        if had:
            return None, mends if unpack(had).holds(tree) else [Mend(Slip.HAS_ANALYSIS)]
        size = size_of(data := pack(tree))
        if self._room is not None and self.bytes_added + size > self._room:
            return None, [Mend(Slip.NO_ROOM_FOR_ANNOTATIONS)]
        self.bytes_added += size
        return data, mends
