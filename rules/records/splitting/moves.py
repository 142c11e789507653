"""The moves of a game, in its main line and its variations, and the result after them."""

import re

from rules.records import words
from rules.records.faults import Cause
from rules.records.splitting.state import STARTS_GAME, State
from rules.records.tokens import Kind

_BLANKS = frozenset("-–—")
_OPEN_CAPTURE = re.compile(r"(?: ?[0-9]{1,2}[xх×]){2,}")


def in_main_line(state: State, kind: Kind, text: str) -> None:
    draft = state.draft
    if kind is Kind.WORD:
        _word(state, text)
    elif kind is Kind.NUMBER:
        _number(state, text)
    elif text == "*" and state.last_kind is Kind.WORD and state.scanner.marks_a_move():
        return  # Draughts books star an only move.
    elif kind is Kind.SCORE:
        note_result(state, text)
        draft.game.result = draft.game.result or words.UNFINISHED
        draft.scored = True
    elif kind is Kind.PHRASE:
        note_result(state, text)
    elif kind is Kind.OPEN:
        open_variation(state)
    elif kind is Kind.CLOSE and (state.last_kind is not Kind.NUMBER or text == "}"):  # `1) e4` is a way to number.
        draft.pass_bracket(text)
    elif kind is Kind.SETUP and draft.plies:
        draft.spoil(Cause.POSITION_CHANGED)
    elif kind is Kind.SETUP:
        draft.game.tags["FEN"] = text.split('"')[1]
    elif kind is Kind.NOISE:
        state.annotations.signs(text)
    if draft.gap and kind in (Kind.WORD, Kind.NOISE) and state.scanner.says_mate():
        draft.game.claims_mate = True


def in_variation(state: State, kind: Kind, text: str) -> None:
    if kind is Kind.OPEN:
        open_variation(state)
    elif text == "}":
        state.draft.pass_bracket(text)
    elif kind is Kind.CLOSE:
        state.draft.depth -= 1
        state.annotations.close()
    elif state.last_kind is Kind.SCORE and state.scanner.line_breaks and STARTS_GAME.match(state.scanner.line()):
        state.next_game()
        in_main_line(state, kind, text)
    elif kind is Kind.NUMBER:
        state.annotations.number(text)
    elif kind is Kind.NOISE or text == "N":
        state.annotations.signs(text)
    elif kind is Kind.WORD:
        move, _ = words.move_and_mark(text)
        state.annotations.move(move)
        _note_signs(state, text.removeprefix(move))


def open_variation(state: State) -> None:
    state.draft.depth += 1
    state.annotations.open(state.scanner.bracketed())
    if state.deepest is not None and state.draft.depth > state.deepest:
        state.draft.spoil(Cause.TOO_DEEP, limit=state.deepest)


def note_result(state: State, text: str) -> None:
    game = state.draft.game
    if words.is_forfeit(text):
        game.forfeit = text.strip("([])")
    elif result := words.result_of(text):
        game.result, game.result_text = result, " ".join(text.split())


def _number(state: State, text: str) -> None:
    draft, scanner = state.draft, state.scanner
    number, for_black = words.read_number(text)
    if number > draft.due_number() + 1 and words.is_iccf_move(str(number)) and _is_among_iccf_moves(state):
        _word(state, str(number))  # With a full stop after it.
        return
    if _ends_a_capture(state, text):
        draft.game.moves[-1] += text
        return
    state.junk += state.last_kind is Kind.NUMBER
    if number == 1 and not for_black and draft.plies > (scanner.line_breaks < 2):
        is_misprint = draft.plies > 1 and scanner.next_number() == draft.due_number() + 1
        if not is_misprint:
            state.next_game()
    state.draft.add_number(number, for_black=for_black)
    state.annotations.number(text)


def _ends_a_capture(state: State, number: str) -> bool:
    """Whether this is the padded last square of `28x19x 8`, and not the number of a move after a mark."""
    draft = state.draft
    if len(number) > 1 or state.last_kind is not Kind.WORD or state.scanner.line_breaks or not draft.game.moves:
        return False
    is_due = int(number) == draft.due_number() and not draft.awaits_black()
    return not is_due and bool(_OPEN_CAPTURE.fullmatch(draft.game.moves[-1]))


def _is_among_iccf_moves(state: State) -> bool:
    moves = state.draft.game.moves
    return words.is_iccf_move(moves[-1]) if moves else state.last_kind is Kind.NUMBER


def _word(state: State, text: str) -> None:
    if len(text) > 3 and text[:3].isalpha() and (start := words.result_after_label(state.scanner.line())):
        state.scanner.resume(start)
    elif text == "N" and state.draft.plies and state.last_kind is not Kind.NUMBER:
        state.after_novelty = True
        state.annotations.signs(text)
    # In `1. e4 {note} 1. — e5`, the dash stands for the move that was already given.
    elif not (text in _BLANKS and state.last_kind is Kind.NUMBER and state.draft.awaits_black()):
        move, mark = words.move_and_mark(text)
        state.draft.add_move(words.NOVELTY + move if state.after_novelty else move)
        state.after_novelty = mark == "N"
        _note_signs(state, text.removeprefix(move))


def _note_signs(state: State, mark: str) -> None:
    """Those that hang on the last move. `mark` is a novelty's or an editor's, with any signs before it."""
    if mark or state.scanner.verdict:
        state.annotations.signs_on_move(mark + state.scanner.verdict)
