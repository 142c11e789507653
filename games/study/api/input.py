"""A tree as a client sends it."""

from typing import Any

from rest_framework import serializers

from games import limits
from games.rest import wording
from games.rest.fields import CONTROLS, Input, Integer, List, String, wrong
from games.rest.game_input import NOT_WITH, ONLY_WITH, RevisionInput
from rules import analysis
from rules.analysis import ROOT
from rules.analysis_builder import TypedNode
from rules.text import Text

LARGEST_ID = 2**31 - 1

NO_TREE = Text("Send the tree as `movetext` or as `nodes`.")
SAME_ID = Text("Two nodes have the id {id}.")
NO_PARENT = Text("Node {id} has the parent {parent}, but no node before it has that id.")


def _comment(**options: Any) -> String:
    limit = analysis.LONGEST_COMMENT
    return String(limit, wording.COMMENT, required=False, allow_blank=True, trim_whitespace=False, **options)


class Movetext(String):
    def __init__(self, **options: Any) -> None:
        super().__init__(limits.MOVETEXT_LENGTH, wording.MOVETEXT, allow_blank=True, **options)

    def to_internal_value(self, data: Any) -> str:
        # Old files end in a control character, and word processors break lines with some.
        return super().to_internal_value(CONTROLS.sub(" ", data) if isinstance(data, str) else data)


class AnalysisNodeInput(Input):
    """A move in my analysis."""

    id = Integer(0, LARGEST_ID, help_text="Any number that no other node has. The answer numbers them anew.")
    parent = Integer(0, LARGEST_ID, required=False, allow_null=True, help_text="An earlier `id`.")  # type: ignore[assignment]
    move = String(limits.MOVE_LENGTH, wording.MOVE, help_text="As a player may type it.")
    comment = _comment()
    glyphs = List(
        child=Integer(1, analysis.LAST_GLYPH),
        max_length=analysis.MOST_GLYPHS,
        too_long=analysis.TOO_MANY_GLYPHS,
        required=False,
    )
    notation = String(limits.MOVE_LENGTH, required=False, help_text="Ignored, so that an answer can be sent back.")
    fen = String(limits.FEN_LENGTH, required=False, help_text="Ignored too.")

    def run_validation(self, data: Any = serializers.empty) -> Any:
        """The fields take ten times as long over a large tree, so they see only a node that may need a refusal."""
        return data if _is_plainly_right(data) else super().run_validation(data)


_TYPES = {"id": int, "parent": int, "move": str, "comment": str, "glyphs": list, "notation": str, "fen": str}


def _is_plainly_right(node: Any) -> bool:
    if type(node) is not dict or not all(
        type(value) is _TYPES.get(name) or (name, value) == ("parent", None) for name, value in node.items()
    ):
        return False
    move, comment, glyphs = node.get("move", ""), node.get("comment", ""), node.get("glyphs", ())
    return (
        0 <= node.get("id", -1) <= LARGEST_ID
        and 0 < len(move) <= limits.MOVE_LENGTH
        and move.isprintable()
        and len(comment) <= analysis.LONGEST_COMMENT
        and not (comment and CONTROLS.search(comment))
        and len(glyphs) <= analysis.MOST_GLYPHS
        and all(type(glyph) is int and 0 < glyph <= analysis.LAST_GLYPH for glyph in glyphs)
    )


class AnalysisInput(RevisionInput):
    movetext = Movetext(required=False, help_text="PGN or PDN, with or without tags. Empty clears the tree.")
    nodes = List(
        child=AnalysisNodeInput(),
        max_length=analysis.MOST_MOVES,
        too_long=analysis.TOO_MANY_MOVES,
        required=False,
        help_text="In place of `movetext`. Among siblings, the first is the main line. An empty list clears the tree.",
    )
    comment = _comment(help_text="With `nodes`: what is said before the first move.")

    def validate_nodes(self, nodes: list[dict[str, Any]]) -> list[TypedNode]:
        places: dict[int | None, int] = {None: ROOT}
        typed = []
        for node in nodes:
            if (parent := node.get("parent")) not in places:
                raise wrong(NO_PARENT, id=node["id"], parent=parent)
            if node["id"] in places:
                raise wrong(SAME_ID, id=node["id"])
            typed.append(TypedNode(places[parent], node["move"], node.get("comment", ""), node.get("glyphs", ())))
            places[node["id"]] = len(typed)
        return typed

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if "movetext" in attrs and "nodes" in attrs:
            raise wrong(NOT_WITH, "movetext", other="nodes")
        if "movetext" not in attrs and "nodes" not in attrs:
            raise wrong(NO_TREE)
        if "movetext" in attrs and "comment" in attrs:
            raise wrong(ONLY_WITH, "comment", other="nodes")
        return attrs


class PastedInput(Input):
    movetext = Movetext(help_text="PGN or PDN: whole games, or a few moves.")
    after = List(
        child=String(limits.MOVE_LENGTH, wording.MOVE),
        max_length=analysis.MOST_MOVES,
        required=False,
        help_text="The moves from the initial position to the one on the board. The text may begin anywhere on them.",
    )
