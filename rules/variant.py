"""What a game must tell the referee. Code outside `rules.variants` asks these questions and never tests a key."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Protocol, TypeAlias, TypeVar

from rules.draws import DrawRule, Past
from rules.history import History, Ply, Trace
from rules.text import Text
from rules.tree import Tree
from rules.values import DrawRules, Outcome, Proof, Side

P = TypeVar("P")
M = TypeVar("M")

_NOT_RULES_OF_PLAY = {"start_at", "clean_fen", "read_move", "short_form", "can_win"}


class Ruleset(Protocol[P, M]):
    """One game's rules, over its own immutable positions P and moves M."""

    key: str
    name: Text
    family: str  # "chess" or "draughts": which pieces and board a client draws.
    rules: tuple[Text, ...]  # Paragraphs for a beginner.
    squares: tuple[str, ...]
    pieces: tuple[str, ...]
    start_fen: str
    start_count: int
    record_format: str  # "pgn" or "pdn".
    record_names: tuple[str, ...]  # What records call the game. The first is the one that we write.
    capture_sign: str
    uci_options: Mapping[str, bool] | None  # What a UCI chess engine must be told; None if it cannot play this game.
    draws: Mapping[DrawRules, tuple[DrawRule, ...]]  # When two fall on one move, the first names the draw.

    def start_at(self, index: int) -> str:
        """The FEN of one of the `start_count` starting positions, from 0."""

    def clean_fen(self, text: str) -> str:
        """The canonical form of a FEN from outside. Raises InvalidPosition. Every other method trusts its FEN."""

    def board(self, fen: str) -> dict[str, str]: ...

    def turn(self, fen: str) -> Side: ...

    def opening_trace(self, fen: str) -> Trace:
        """What the draw rules need to know of an initial position."""

    def head_start(self, fen: str) -> int:
        """How many quiet plies an initial position says were played before it."""

    def position(self, fen: str) -> P: ...

    def in_check(self, position: P) -> bool: ...

    def legal_moves(self, position: P) -> Sequence[M]: ...

    def read_move(self, position: P, text: str, language: str) -> M:
        """The one legal move that the text means. Raises MoveError."""

    def canonical(self, move: M) -> str: ...

    def short_form(self, position: P, move: M) -> str:
        """The move as a record writes it."""

    def same_move(self, one: M, other: M) -> bool: ...

    def play(self, position: P, move: M) -> tuple[Ply, P]: ...

    def outcome(self, position: P, legal_moves: Sequence[M]) -> Outcome | None:
        """The ending that the position shows by itself, whatever came before it."""

    def can_win(self, position: P, side: Side) -> bool:
        """Whether this side wins when the other runs out of time."""


class Prover(Protocol):
    """Proves that a side cannot win by any series of legal moves. A ruleset may have one, as its `prover`.

    Without one, `can_win` alone judges a flag, and no position is dead.
    """

    def prove(self, position: Any, side: Side) -> Proof | None:
        """None where the side can win, and also where no proof was found."""

    def is_dead(self, position: Any, legal_moves: Sequence[Any]) -> bool:
        """Only if `prove` has a proof for each side. It is asked after every move, so it must give up quickly."""


Variant: TypeAlias = Ruleset[Any, Any]


def past_of(variant: Variant, history: History) -> Past:
    """The plies at hand, as the draw rules read them. The initial position is among them if they reach back to it."""
    if len(history.recent) < history.length:
        return Past(history.recent, history.length, history.restarts)
    traces = (variant.opening_trace(history.initial_fen), *history.recent)
    return Past(traces, history.length, history.restarts, variant.head_start(history.initial_fen))


def first_side(variant: Variant) -> Side:
    """Who moves first from the usual start. A numbered move begins with this side's ply."""
    return variant.turn(variant.start_fen)


def board_size(variant: Variant) -> int:
    """How many squares the board has on a side."""
    return len({square[0] for square in variant.squares})


def labels_of(variant: Variant) -> Mapping[str, str] | None:
    """The number of each playing square, in a game whose players write numbers. A ruleset may have `labels`."""
    return getattr(variant, "labels", None)


def uci_variant_of(variant: Variant) -> str | None:
    """What Fairy-Stockfish calls a game that is not plain chess. A ruleset may have `uci_variant`."""
    # Not inherited: a game that changes its parent's rules is no longer the one that the engine knows.
    name: str | None = vars(type(variant)).get("uci_variant")
    return name


def written_result(variant: Variant, result: str) -> str:
    """A result as the game's records write it. A ruleset may have `record_results`, for those that differ."""
    spellings: Mapping[str, str] = getattr(variant, "record_results", {})
    return spellings.get(result, result)


def effort_of(variant: Variant, position: object) -> int:
    """How many steps the search for the legal moves takes. A ruleset in which it can be long has `effort`."""
    effort = getattr(variant, "effort", None)
    return effort(position) if effort else 0


def tree_of(variant: Variant) -> Tree[Any, Any] | None:
    """A fast way to walk the game, with its evaluation. A ruleset may have `search_tree`, a method that makes one."""
    make = _unless_rules_changed(variant, "search_tree")
    return make() if make else None


def evaluation_of(variant: Variant) -> Callable[[Any], int] | None:
    """The score of a position, as `Tree` defines it. A ruleset with no `search_tree` may have `evaluate`."""
    return _unless_rules_changed(variant, "evaluate")


def _unless_rules_changed(variant: Variant, name: str) -> Callable[..., Any] | None:
    """An optional method, unless a subclass has since overridden another: the goal or the moves may then differ."""
    overridden: set[str] = set()
    for cls in type(variant).__mro__:
        if name in vars(cls):
            changes_rules = any(callable(getattr(cls, each, None)) for each in overridden - _NOT_RULES_OF_PLAY)
            return None if changes_rules else getattr(variant, name)
        overridden.update(each for each in vars(cls) if not each.startswith("__"))
    return None
