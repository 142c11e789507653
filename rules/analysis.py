"""A player's analysis: a tree of legal moves from one position, with comments and glyphs.

Nothing here recurses, since a line may be as long as the tree. No draw rule is asked: analysis goes on past them.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rules.errors import MoveError, RulesError
from rules.text import Plural, Text

MOST_MOVES = 10_000
MOST_NESTING = 250  # Variations within variations.
LONGEST_COMMENT = 10_000
MOST_COMMENT_TEXT = 300_000  # Characters, in all of a tree's comments.
MOST_GLYPHS = 8  # On one move.
LAST_GLYPH = 255
# Of searching for legal moves, in all the new positions together. Only composed ones with very long captures reach it.
MOST_EFFORT = 200_000

ROOT = 0  # The id of the initial position.

TOO_MANY_MOVES = Plural(
    "An analysis may hold at most {limit} move.", "An analysis may hold at most {limit} moves.", by="limit"
)
TOO_NESTED = Text("Variations may be nested at most {limit} deep.")
COMMENT_TOO_LONG = Plural(
    "A comment may have at most {limit} character.", "A comment may have at most {limit} characters.", by="limit"
)
TOO_MUCH_TEXT = Plural(
    "The comments of one analysis may have {limit} character in all.",
    "The comments of one analysis may have {limit} characters in all.",
    by="limit",
)
TOO_MANY_GLYPHS = Plural("A move may have at most {limit} mark.", "A move may have at most {limit} marks.", by="limit")
TOO_TANGLED = Text("These lines hold too many very long captures to check at once. Add fewer at a time.")


class Played(NamedTuple):
    move: str
    notation: str
    short_form: str  # As a record writes it.
    fen: str


class Node(NamedTuple):
    parent: int
    played: Played
    comment: str = ""
    glyphs: tuple[int, ...] = ()


class MoveTree(NamedTuple):
    """The nodes stand depth first, with the main line first among siblings, so equal trees are equal tuples.

    A node's id is its place, from 1.
    """

    comment: str = ""  # Before the first move.
    nodes: tuple[Node, ...] = ()

    @property
    def is_empty(self) -> bool:
        return not (self.comment or self.nodes)

    def children(self) -> list[list[int]]:
        """By id."""
        children: list[list[int]] = [[] for _ in range(len(self.nodes) + 1)]
        for node_id, node in enumerate(self.nodes, 1):
            children[node.parent].append(node_id)
        return children

    def holds(self, other: "MoveTree") -> bool:
        """Whether it has every move, comment and glyph of another tree from the same position."""
        by_way = {(node.parent, node.played.fen): node_id for node_id, node in enumerate(self.nodes, 1)}
        ids = [ROOT]
        for node in other.nodes:
            if (node_id := by_way.get((ids[node.parent], node.played.fen))) is None:
                return False
            own = self.nodes[node_id - 1]
            if not (_says(own.comment, node.comment) and set(node.glyphs) <= set(own.glyphs)):
                return False
            ids.append(node_id)
        return _says(self.comment, other.comment)


def _says(comment: str, part: str) -> bool:
    return not part or " ".join(part.split()) in " ".join(comment.split())


EMPTY = MoveTree()


class PastALimit(RulesError):
    """The tree would be larger than one may be."""


class BadMove(Exception):
    """A move that the rules refuse, after the moves of `path`. In a list, `index` is its place, from 0."""

    def __init__(self, path: Sequence[Played], cause: MoveError, index: int | None = None) -> None:
        super().__init__(cause)
        self.path, self.cause, self.index = path, cause, index


def hung_on(game: Sequence[Played], tree: MoveTree) -> MoveTree:
    """The tree with a game's moves as its main line.

    A record's main line must be the game and no more, so what follows its last move hangs on a repeat of that move.
    """
    nodes = [Node(ROOT, Played("", "", "", "")), *(Node(parent, played) for parent, played in enumerate(game))]
    children = [{played.fen: node_id} for node_id, played in enumerate(game, 1)] + [{}]
    ids, last = [ROOT], len(game)

    def add(parent: int, key: str, played: Played) -> int:
        if key not in children[parent]:
            children[parent][key] = len(nodes)
            nodes.append(Node(parent, played))
            children.append({})
        return children[parent][key]

    for node in tree.nodes:
        parent = ids[node.parent]
        if game and parent == last:
            parent = add(last - 1, "again", game[-1])
        ids.append(node_id := add(parent, node.played.fen, node.played))
        nodes[node_id] = nodes[node_id]._replace(comment=node.comment, glyphs=node.glyphs)
    return MoveTree(tree.comment, tuple(depth_first(nodes, children)))


def depth_first(nodes: Sequence[Node], children: Sequence[dict[str, int]]) -> Iterator[Node]:
    """The nodes in a `MoveTree`'s order, with their parents numbered again. `nodes[0]` stands for the root."""
    waiting = [(child, ROOT) for child in reversed(children[ROOT].values())]
    new_id = ROOT
    while waiting:
        old_id, parent = waiting.pop()
        new_id += 1
        yield Node(parent, *nodes[old_id][1:])
        waiting += [(child, new_id) for child in reversed(children[old_id].values())]
