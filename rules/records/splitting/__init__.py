"""Text to games: each one's tags, moves, annotations and result as written, with no rules of play applied yet."""

from collections.abc import Iterable, Iterator

from rules.records.draft import WrittenGame
from rules.records.faults import Cause
from rules.records.splitting import asides, moves, prose
from rules.records.splitting.state import State
from rules.records.tokens import Kind, Scanner

_PAST_A_LIMIT = (Cause.TOO_DEEP, Cause.TOO_LONG, Cause.TOO_MANY_TAGS)


class MostlyJunk(Exception):
    """Too much of the text is no part of a game that could be kept."""


def split_games(
    text: Iterable[str], *, deepest: int | None = None, most_junk: int | None = None, fragments: bool = False
) -> Iterator[WrittenGame]:
    """The games in a stream of text. A game whose variations nest past `deepest` gets a fault.

    Raises MostlyJunk after `most_junk` words' worth of reading outside games, or in games that are past a limit.
    With `fragments`, a game may begin and end at any move.
    """
    state = State(Scanner(text), deepest, fragments)
    while True:
        kind, token = state.scanner.next()
        if kind is Kind.END:
            break
        _take(state, kind, token)
        if (fault := state.draft.game.fault) and fault.cause in _PAST_A_LIMIT:
            state.junk += 1
        elif state.draft.is_fragment and state.annotations.is_cut:
            state.junk += 1  # A fragment is of no use without them.
        if most_junk is not None and state.junk > most_junk:
            raise MostlyJunk
        if kind is not Kind.COMMENT:
            state.last_kind = kind
        if state.finished:
            yield state.finished
            state.finished = None
    if game := state.draft.finish():
        yield game


def _take(state: State, kind: Kind, text: str) -> None:
    draft = state.draft
    if kind is not Kind.WORD:
        state.after_novelty = False
    if kind is Kind.COMMENT:
        asides.comment(state)
    elif kind is Kind.TAG:
        asides.square_bracket(state)
    elif kind is Kind.REMARK:
        asides.remark(state, text)
    elif draft.depth:
        moves.in_variation(state, kind, text)
    elif not draft.in_moves or draft.scored:
        prose.outside_moves(state, kind, text)
    elif not (state.scanner.line_breaks and prose.passes_heading(state, kind, text)):
        moves.in_main_line(state, kind, text)
