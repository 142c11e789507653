"""Builds a tree of analysis from typed moves, checking each move and the tree's limits."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rules import analysis
from rules.analysis import EMPTY, ROOT, BadMove, MoveTree, Node, PastALimit, Played, depth_first
from rules.errors import MoveError
from rules.variant import Variant, effort_of


class MoveReader:
    """Asks the rules about each move once, however many trees it serves, and never about those of `proved`."""

    def __init__(self, variant: Variant, fen: str, proved: MoveTree = EMPTY) -> None:
        self.variant, self.fen = variant, fen
        self.effort = 0
        self._at_hand = fen, variant.position(fen)
        self._known: dict[tuple[str, str], Played] = {}
        for parent, played, *_ in proved.nodes:
            before = proved.nodes[parent - 1].played.fen if parent else fen
            self._known[before, played.short_form] = self._known[before, played.move] = played

    def read(self, fen: str, text: str, language: str) -> Played:
        # A canonical move means itself in every language. A piece's letter may not.
        if (known := self._known.get((fen, text))) and (language == "en" or text == known.move):
            return known
        variant = self.variant
        position = self._at_hand[1] if self._at_hand[0] == fen else variant.position(fen)
        self.effort += effort_of(variant, position)
        if self.effort > analysis.MOST_EFFORT:
            raise PastALimit(analysis.TOO_TANGLED)
        move = variant.read_move(position, text, language)
        ply, reached = variant.play(position, move)
        self._at_hand = ply.fen, reached
        short_form = ply.notation if variant.record_format == "pgn" else variant.short_form(position, move)
        self._known[fen, text if language == "en" else ply.move] = played = Played(
            ply.move, ply.notation, short_form, ply.fen
        )
        return played


class TreeBuilder:
    """Builds a tree move by move. A move that is added twice is one node, and so are two routes of one capture."""

    def __init__(self, reader: MoveReader) -> None:
        self.variant, self.fen, self._reader = reader.variant, reader.fen, reader
        self._nodes = [Node(ROOT, Played("", "", "", self.fen))]
        self._children: list[dict[str, int]] = [{}]  # By the position that each leads to.
        self._nesting, self._plies = [0], [0]
        self._text = 0

    def __len__(self) -> int:
        return len(self._nodes) - 1

    def parent_of(self, node_id: int) -> int:
        return self._nodes[node_id].parent

    def ply_of(self, node_id: int) -> int:
        return self._plies[node_id]

    def path_to(self, node_id: int) -> list[Played]:
        path = []
        while node_id != ROOT:
            node_id, played, *_ = self._nodes[node_id]
            path.append(played)
        return path[::-1]

    def read(self, parent: int, text: str, language: str = "en") -> Played:
        """What a move means after this node. Raises MoveError."""
        return self._reader.read(self._nodes[parent].played.fen, text, language)

    def add(self, parent: int, played: Played) -> int:
        """The move's node. A new one comes last among its siblings."""
        siblings = self._children[parent]
        if (node_id := siblings.get(played.fen)) is None:
            nesting = self._nesting[parent] + bool(siblings)
            self._require_room(nesting)
            node_id = siblings[played.fen] = len(self._nodes)
            self._nodes.append(Node(parent, played))
            self._children.append({})
            self._nesting.append(nesting)
            self._plies.append(self._plies[parent] + 1)
        return node_id

    def comment(self, node_id: int, text: str) -> None:
        """Add to what is said of a move or, at the root, before the first."""
        node = self._nodes[node_id]
        if not text or text == node.comment:
            return
        text = f"{node.comment} {text}" if node.comment else text
        if len(text) > analysis.LONGEST_COMMENT:
            raise PastALimit(analysis.COMMENT_TOO_LONG, limit=analysis.LONGEST_COMMENT)
        if (total := self._text + len(text) - len(node.comment)) > analysis.MOST_COMMENT_TEXT:
            raise PastALimit(analysis.TOO_MUCH_TEXT, limit=analysis.MOST_COMMENT_TEXT)
        self._nodes[node_id], self._text = node._replace(comment=text), total

    def mark(self, node_id: int, glyphs: Sequence[int]) -> None:
        node = self._nodes[node_id]
        if not glyphs:
            return
        if len(together := tuple(dict.fromkeys((*node.glyphs, *glyphs)))) > analysis.MOST_GLYPHS:
            raise PastALimit(analysis.TOO_MANY_GLYPHS, limit=analysis.MOST_GLYPHS)
        self._nodes[node_id] = node._replace(glyphs=together)

    def graft(self, tree: MoveTree) -> None:
        """Add all of another tree from the same position."""
        ids = [ROOT]
        self.comment(ROOT, tree.comment)
        for node in tree.nodes:
            ids.append(self.add(ids[node.parent], node.played))
            self.comment(ids[-1], node.comment)
            self.mark(ids[-1], node.glyphs)

    def tree(self) -> MoveTree:
        return MoveTree(self._nodes[ROOT].comment, tuple(depth_first(self._nodes, self._children)))

    def _require_room(self, nesting: int) -> None:
        if len(self) >= analysis.MOST_MOVES:
            raise PastALimit(analysis.TOO_MANY_MOVES, limit=analysis.MOST_MOVES)
        if nesting > analysis.MOST_NESTING:
            raise PastALimit(analysis.TOO_NESTED, limit=analysis.MOST_NESTING)


class TypedNode(NamedTuple):
    parent: int  # Its place in the list, from 1, or ROOT.
    move: str
    comment: str = ""
    glyphs: Sequence[int] = ()


def from_nodes(
    variant: Variant, fen: str, comment: str, typed: Iterable[TypedNode], language: str = "en", proved: MoveTree = EMPTY
) -> MoveTree:
    """Raises BadMove and PastALimit."""
    builder, ids = TreeBuilder(MoveReader(variant, fen, proved)), [ROOT]
    builder.comment(ROOT, comment)
    for index, node in enumerate(typed):
        parent = ids[node.parent]
        try:
            ids.append(builder.add(parent, builder.read(parent, node.move, language)))
        except MoveError as cause:
            raise BadMove(builder.path_to(parent), cause, index) from cause
        builder.comment(ids[-1], node.comment)
        builder.mark(ids[-1], node.glyphs)
    return builder.tree()
