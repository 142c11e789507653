"""Saving a player's tree. The game's row is neither locked nor changed, so nobody else can tell."""

from collections.abc import Mapping, Sequence
from uuid import UUID

from games.core import budgets
from games.core.change import Change, changing
from games.core.guards import lock_player
from games.core.private_work import stale_revision
from games.core.queries import own_game
from games.models import Player, Study
from games.study.packing import pack
from games.study.queries import Saved, my_analysis, placing_bad_moves, revision_in, saved_in
from games.study.shapes import analysis_shape
from rules.analysis import MoveTree
from rules.analysis_builder import TypedNode, from_nodes
from rules.records.pasting import read_movetext


def save_analysis(
    *,
    player: Player,
    game_id: UUID,
    movetext: str | None = None,
    nodes: Sequence[TypedNode] = (),
    comment: str = "",
    revision: int | None = None,
    network: str | None = None,
) -> Saved:
    """Replace the tree. Only the moves that are new to it are played, and no lock is held meanwhile."""
    seen = my_analysis(game_id, player.id)
    game = seen.game
    with placing_bad_moves(game):
        if movetext is None:
            tree = from_nodes(game.rules, game.initial_fen, comment, nodes, player.language, seen.tree)
        else:
            tree = read_movetext(game.rules, game.initial_fen, movetext, language=player.language, proved=seen.tree)
    if _is_saved_already(seen, tree, revision):
        return seen
    data = None if tree.is_empty else pack(tree)
    size = size_of(data) if data else 0
    if size > seen.size:
        budgets.require_room_for_analysis(player, network, size - seen.size)
    with changing() as change:
        lock_player(change, player)
        own_game(game_id, player.id)  # It may have been deleted meanwhile, which takes the same lock.
        if revision_in(game_id, player.id) != seen.revision:
            seen = saved_in(game, player.id)
            if _is_saved_already(seen, tree, revision):
                return seen
        if data:
            store_trees(change, player, {game_id: data})
        else:
            Study.objects.filter(game=game, player=player).delete()
            change.news.work_of(player.id, game_id).analysis = True
        budgets.charge_for_analysis(change, network, size - seen.size)
    return Saved(game, tree, seen.revision + 1, size)


def store_trees(change: Change, player: Player, packed: Mapping[UUID, bytes]) -> None:
    """The player must be locked, unless nobody else can see these games yet."""
    rows = [Study(game_id=game_id, player=player, tree=data, size=size_of(data)) for game_id, data in packed.items()]
    Study.objects.bulk_create(
        rows, batch_size=200, update_conflicts=True, update_fields=["tree", "size"], unique_fields=["game", "player"]
    )
    for game_id in packed:
        change.news.work_of(player.id, game_id).analysis = True


def size_of(packed: bytes) -> int:
    return len(packed) + budgets.BYTES_PER_ANALYSIS


def _is_saved_already(saved: Saved, tree: MoveTree, builds_on: int | None) -> bool:
    """Refuses another tree that builds on an old revision. The same one is a request sent again."""
    if tree == saved.tree:
        return True
    if builds_on not in (None, saved.revision):
        raise stale_revision(analysis_shape(saved.game, saved.tree, saved.revision))
    return False
