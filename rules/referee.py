"""Judges moves and games. Only `opening` checks a FEN: the rest take one that it or a ply gave."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from rules.draws import Past
from rules.errors import MoveError, NothingToCapture
from rules.history import PROOFS_SINCE, RESETS, REVISION, History, Ply
from rules.values import Counter, DrawRules, Obstacle, Outcome, Proof, Reason, Side
from rules.variant import Prover, Variant, effort_of, past_of

_BY_MATERIAL = Proof(Obstacle.MATERIAL)


class Standing(NamedTuple):
    """How a game stands. `legal_moves` are the position's, even when a draw rule has ended the game."""

    fen: str
    turn: Side
    check: bool
    board: dict[str, str]
    legal_moves: list[str]
    outcome: Outcome | None
    claimable: list[Reason]
    counters: list[Counter]


class Verdict(NamedTuple):
    """A ply, with the history and the standing after it."""

    ply: Ply
    history: History
    standing: Standing


def opening(variant: Variant, fen: str | None, draw_rules: DrawRules) -> History:
    """A game before its first move. An impossible position is refused; one that is already over is not."""
    return History(variant.start_fen if fen is None else variant.clean_fen(fen), draw_rules)


def assess(variant: Variant, history: History, *, search: bool = True) -> Standing:
    """Without `search`, a dead position is not looked for: for callers who already know whether play goes on."""
    return _standing(variant, history, variant.position(history.fen), search)


def play(variant: Variant, history: History, text: str, language: str = "en", *, search: bool = True) -> Verdict:
    """Play a typed move. Whether the game was already over is the caller's question: real games go on past draws."""
    position = variant.position(history.fen)
    ply, position = variant.play(position, variant.read_move(position, text, language))
    history = history.after(ply.trace)
    return Verdict(ply, history, _standing(variant, history, position, search))


def advance(variant: Variant, fen: str, text: str, language: str = "en") -> Ply:
    """Play a typed move, with no verdict."""
    position = variant.position(fen)
    return variant.play(position, variant.read_move(position, text, language))[0]


def read_line(variant: Variant, fen: str, texts: Iterable[str], language: str = "en") -> Iterator[Ply]:
    """Play the moves of a record, with no verdicts."""
    position = variant.position(fen)
    for text in texts:
        try:
            move = variant.read_move(position, text, language)
        except NothingToCapture as slip:
            # A player is asked to look again. In a record the move was played, and the stray sign is the scribe's.
            move = variant.read_move(position, slip.quiet_move, language)
        ply, position = variant.play(position, move)
        yield ply


def options(variant: Variant, fen: str) -> list[Ply]:
    """Every legal move, played."""
    position = variant.position(fen)
    return [variant.play(position, move)[0] for move in variant.legal_moves(position)]


def effort(variant: Variant, fen: str) -> int:
    """How many steps the search for the legal moves takes. 0 in a game in which it is never long."""
    return effort_of(variant, variant.position(fen)) if hasattr(variant, "effort") else 0


def means(variant: Variant, fen: str, text: str, move: str, language: str = "en") -> bool:
    """Whether the text reads as this canonical move, or as another route that makes the same move."""
    position = variant.position(fen)
    try:
        return variant.same_move(variant.read_move(position, text, language), variant.read_move(position, move, "en"))
    except MoveError:
        return False


def short_form(variant: Variant, fen: str, move: str) -> str:
    """A canonical move as a record writes it."""
    position = variant.position(fen)
    return variant.short_form(position, variant.read_move(position, move, "en"))


def board_of(variant: Variant, fen: str) -> dict[str, str]:
    return variant.board(fen)


def turn_of(variant: Variant, fen: str) -> Side:
    return variant.turn(fen)


def can_win(variant: Variant, fen: str, side: Side, revision: int = REVISION) -> bool:
    """Whether this side wins, and does not merely draw, when the other runs out of time. False only with a proof."""
    return why_cannot_win(variant, fen, side, revision) is None


def why_cannot_win(variant: Variant, fen: str, side: Side, revision: int = REVISION) -> Proof | None:
    prover = _prover(variant)
    if prover is None:
        return None if variant.can_win(variant.position(fen), side) else _BY_MATERIAL
    proof = prover.prove(variant.position(fen), side)
    return proof if revision >= PROOFS_SINCE or proof == _BY_MATERIAL else None


def on_flag(variant: Variant, history: History) -> Outcome:
    """The side to move has run out of time."""
    waiting = variant.turn(history.fen).opponent
    return Outcome(Reason.TIMEOUT, waiting if can_win(variant, history.fen, waiting, history.revision) else None)


def on_resignation(variant: Variant, history: History, side: Side) -> Outcome:
    may_draw = history.revision >= PROOFS_SINCE and history.draw_rules in resignation_draws_under(variant)
    is_drawn = may_draw and not can_win(variant, history.fen, side.opponent)
    return Outcome(Reason.RESIGNATION, None if is_drawn else side.opponent)


def resignation_draws_under(variant: Variant) -> tuple[DrawRules, ...]:
    """The draw rules under which resigning to a side that cannot win is a draw."""
    return getattr(variant, "resignation_draws_under", ())


def _prover(variant: Variant) -> Prover | None:
    return getattr(variant, "prover", None)


def _standing(variant: Variant, history: History, position: object, search: bool) -> Standing:
    moves = variant.legal_moves(position)
    outcome = variant.outcome(position, moves)
    # Only a move makes a position dead: a game may start from one.
    may_be_dead = search and outcome is None and history.length and history.revision >= PROOFS_SINCE
    if may_be_dead and (prover := _prover(variant)) and prover.is_dead(position, moves):
        outcome = Outcome(Reason.DEAD_POSITION, None)
    past = _past(variant, history)
    counters, claimable = [], []
    for rule in variant.draws[history.draw_rules]:
        if history.revision not in rule.revisions or (counter := rule.measure(past)) is None:
            continue
        counters.append(counter)
        if counter.count < counter.limit:
            continue
        if rule.on_claim:
            claimable.append(rule.reason)
        elif outcome is None:
            outcome = Outcome(rule.reason, None)
    fen = history.fen
    return Standing(
        fen=fen,
        turn=variant.turn(fen),
        check=variant.in_check(position),
        board=variant.board(fen),
        legal_moves=[variant.canonical(move) for move in moves],
        outcome=outcome,
        claimable=[] if outcome else claimable,
        counters=counters,
    )


def _past(variant: Variant, history: History) -> Past:
    past = past_of(variant, history)
    if len(history.recent) == history.length or any(trace.marks & RESETS for trace in history.recent):
        return past
    if history.earlier is None:
        raise ValueError("A history must reach back to its start, or to a ply marked RESETS.")
    key = history.recent[-1].key
    at_the_start = (0,) if variant.opening_trace(history.initial_fen).key == key else ()
    return past._replace(earlier=(*at_the_start, *history.earlier(key)))
