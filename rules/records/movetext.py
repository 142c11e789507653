"""A tree of moves as the movetext of PGN or PDN."""

import re
from collections.abc import Iterable, Iterator, Mapping

from rules.analysis import ROOT, MoveTree
from rules.records.record import move_number
from rules.variant import Variant

WIDTH = 79

# Neither format can escape a brace inside a comment.
_BRACES = str.maketrans("{}", "()")
# At the start of a line, readers take these for an escape, a tag, a quoted e-mail or a new game.
_MAY_BREAK = re.compile(r" (?![%\[>;]|1 ?\.)")


def movetext(variant: Variant, fen: str, tree: MoveTree) -> str:
    """With no tags and no result."""
    return "".join(wrapped(parts(variant, fen, tree))).rstrip("\n")


def parts(variant: Variant, fen: str, tree: MoveTree, stamps: Mapping[int, str] = {}) -> list[str]:
    """What a line may break between. `stamps` are comments for the moves of the main line, by their plies."""
    children = tree.children()
    # PDN need not number a reply again after an aside, and pydraughts loses later moves where it does.
    is_pgn = variant.record_format == "pgn"
    written = comment_parts(tree.comment)
    # Each is a node, its ply, and whether it opens a variation. None closes one.
    waiting: list[tuple[int, int, bool] | None] = [(first, 1, False) for first in children[ROOT][:1]]
    needs_number = True
    while waiting:
        if (item := waiting.pop()) is None:
            written[-1] += ")"
            needs_number = is_pgn
            continue
        node_id, ply, opens = item
        node, number = tree.nodes[node_id - 1], move_number(variant, fen, ply)
        is_numbered = needs_number or opens or not number.endswith("...")
        written.append("(" * opens + (f"{number} " if is_numbered else "") + node.played.short_form)
        written += [f"${glyph}" for glyph in node.glyphs]
        # Depth first, the main line's ids are its plies, and no other node's are.
        comments = [*comment_parts(stamps.get(ply, "") if node_id == ply else ""), *comment_parts(node.comment)]
        written += comments
        needs_number = is_pgn and bool(comments)
        waiting += [(first, ply + 1, False) for first in children[node_id][:1]]
        if not opens:
            for sibling in children[node.parent][:0:-1]:
                waiting += [None, (sibling, ply, True)]
    return written


def comment_parts(text: str) -> list[str]:
    """A comment that fits a line is kept on one."""
    if not (text := " ".join(text.translate(_BRACES).split())):
        return []
    return [f"{{{text}}}"] if len(text) + 2 <= WIDTH else _MAY_BREAK.split(f"{{{text}}}")


def wrapped(parts: Iterable[str]) -> Iterator[str]:
    line = ""
    for part in parts:
        if line and len(line) + 1 + len(part) > WIDTH:
            yield f"{line}\n"
            line = ""
        line = f"{line} {part}" if line else part
    yield f"{line}\n"
