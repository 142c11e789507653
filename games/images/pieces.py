"""The drawing of each piece, on a square of 45 units.

The chess pieces are by Colin M. L. Burnett (GPL, also GFDL and BSD) and come with python-chess.
The draughts pieces are Kingpost's own.
"""

import re
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

import chess
import chess.svg

SQUARE = 45


class _Wood(NamedTuple):
    outline: str
    edge: str
    face: str
    groove: str
    gleam: str
    crown: str


_IVORY = _Wood(outline="#3d2e1c", edge="#d9c7a0", face="#fcf6e6", groove="#b59d6c", gleam="#ffffff", crown="#a8281c")
_EBONY = _Wood(outline="#0b0908", edge="#1f1b19", face="#3a3431", groove="#857a71", gleam="#a99e94", crown="#f4c84a")


def piece_names(family: str) -> list[str]:
    """The pieces that games of this family use, such as `white_king`. A family with no drawings has none."""
    return list(_drawings().get(family, ()))


def piece_svg(family: str, name: str) -> str:
    """One piece as an SVG document. Raises KeyError for a family or name that has no drawing."""
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {SQUARE} {SQUARE}">{drawing(family, name)}</svg>'


def drawing(family: str, name: str) -> str:
    """One piece as an SVG group. It has no ids, so that a page can hold any number of boards."""
    return _drawings()[family][name]


@cache
def _drawings() -> Mapping[str, Mapping[str, str]]:
    return {
        "chess": {
            f"{chess.COLOR_NAMES[color]}_{chess.piece_name(kind)}": _chess_piece(chess.Piece(kind, color))
            for color in chess.COLORS
            for kind in chess.PIECE_TYPES
        },
        "draughts": {
            "white_man": _man(_IVORY),
            "white_king": _king(_IVORY),
            "black_man": _man(_EBONY),
            "black_king": _king(_EBONY),
        },
    }


def _chess_piece(piece: chess.Piece) -> str:
    name = f"{chess.COLOR_NAMES[piece.color]}-{chess.piece_name(piece.piece_type)}"
    group = chess.svg.PIECES[piece.symbol()].replace(f' id="{name}"', "")
    return re.sub(r'style="([^"]*)"', _as_attributes, group)


def _as_attributes(style: re.Match[str]) -> str:
    """A page's content security policy may forbid `style`, and would leave a knight without its colour."""
    return " ".join(f'{name}="{value.strip()}"' for name, value in re.findall(r"([\w-]+):([^;]+)", style[1]))


def _man(wood: _Wood) -> str:
    grooves = (
        f'<g fill="none" stroke="{wood.groove}" stroke-width=".9">'
        '<ellipse cx="22.5" cy="20" rx="12.4" ry="9.5"/><ellipse cx="22.5" cy="20" rx="8" ry="6"/></g>'
        f'<ellipse cx="22.5" cy="20" rx="3.2" ry="2.4" fill="{wood.groove}"/>'
    )
    return f"<g>{_shadow(27.2)}{_disc(wood, 20)}{grooves}</g>"


def _king(wood: _Wood) -> str:
    """Two discs and a crown: either alone is easy to miss on a small screen."""
    crown = (
        f'<g fill="{wood.crown}"><path d="M15.6 20.6l-2-8.2 5.2 3.7 3.7-6.3 3.7 6.3 5.2-3.7-2 8.2z"/>'
        '<rect x="15.6" y="21.6" width="13.8" height="2" rx=".7"/><circle cx="13.6" cy="12" r="1.4"/>'
        '<circle cx="22.5" cy="9.4" r="1.4"/><circle cx="31.4" cy="12" r="1.4"/></g>'
    )
    return f"<g>{_shadow(29.8)}{_disc(wood, 22.6)}{_disc(wood, 17.2)}{crown}</g>"


def _shadow(y: float) -> str:
    return f'<ellipse cx="22.5" cy="{y}" rx="18.6" ry="14" opacity=".22"/>'


def _disc(wood: _Wood, y: float) -> str:
    """A disc seen from a little above, with the middle of its face at height `y`."""
    return (
        f'<g stroke="{wood.outline}" stroke-width="1.2" stroke-linejoin="round">'
        f'<path d="M5 {y}v5a17.5 13.8 0 0 0 35 0v-5z" fill="{wood.edge}"/>'
        f'<ellipse cx="22.5" cy="{y}" rx="17.5" ry="13.8" fill="{wood.face}"/></g>'
        f'<path d="M7.6 {y - 3:g}a15.4 11.8 0 0 1 9.4-8" fill="none" stroke="{wood.gleam}" stroke-linecap="round"/>'
    )
