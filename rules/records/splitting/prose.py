"""The text around games: titles, captions and the rest of an e-mail."""

from rules.records import words
from rules.records.faults import Cause
from rules.records.mends import Slip
from rules.records.splitting import moves
from rules.records.splitting.state import STARTS_GAME, State
from rules.records.tags import clean_value, known_name
from rules.records.tokens import Kind

_PROSE_COST = 10  # Judging a line of prose takes as long as reading this many words.


def outside_moves(state: State, kind: Kind, text: str) -> None:
    """Before a game's first move or after its result, where titles and greetings stand."""
    state.junk += 1
    draft = state.draft
    after_tags = bool(draft.game.tags) and not draft.scored
    if kind is Kind.CLOSE and (after_tags or (state.last_kind is Kind.SCORE and not state.scanner.line_breaks)):
        draft.mend(Slip.STRAY_BRACKET, None, text=text)
    if kind is Kind.NOISE or kind is Kind.CLOSE:
        return
    line = state.scanner.line()
    if after_tags and (kind in (Kind.SCORE, Kind.SETUP, Kind.OPEN) or words.starts_numbered(line)):
        moves.in_main_line(state, kind, text)
    elif kind is Kind.SCORE or kind is Kind.PHRASE:
        if after_tags or draft.game.result == words.UNFINISHED:
            moves.note_result(state, text)
    elif kind is Kind.SETUP or (kind is not Kind.OPEN and words.is_movetext(line)):
        goes_on = (
            kind is Kind.NUMBER
            and draft.plies
            and max(draft.number, 2) <= words.read_number(text)[0] <= draft.number + 1
        )
        if goes_on:
            draft.spoil(Cause.MOVES_AFTER_RESULT)
            draft.scored = False
        elif draft.scored:
            state.next_game()
        if not goes_on and not state.draft.game.tags:
            state.draft.game.tags = state.captions
        state.captions = {}
        moves.in_main_line(state, kind, text)
    else:
        _pass_prose(state, line)


def passes_heading(state: State, kind: Kind, text: str) -> bool:
    """Pass a line of prose that follows a game with no result: a farewell, or the title of the next game."""
    scanner, after_prose = state.scanner, state.draft.after_prose
    if kind not in (Kind.WORD, Kind.NUMBER, Kind.PHRASE) or (state.last_kind is Kind.NUMBER and not after_prose):
        return False
    above_game = bool(STARTS_GAME.match(scanner.next_line()))
    if not (above_game or after_prose or scanner.line_breaks > 1):
        return False
    line = scanner.line()
    state.draft.after_prose = False
    if words.is_movetext(line) or not words.holds_prose(line) or (not after_prose and words.result_after_label(line)):
        return False
    start = words.first_move_within(line)
    if start and not _names_opening(state, line[start:]):
        scanner.resume(start)
        return True
    is_next_move = state.begins_next_move(line)
    if is_next_move or (words.holds_moves(line) and not start) or (words.holds_result(line) and not above_game):
        return False
    if kind is Kind.PHRASE and scanner.line_breaks == 1:
        moves.note_result(state, text)
    scanner.skip_line()
    state.junk += _PROSE_COST
    state.draft.after_prose = True
    return True


def _pass_prose(state: State, line: str) -> None:
    state.junk += _PROSE_COST
    start = words.first_move_within(line)
    if start and not _names_opening(state, line[start:]):
        state.scanner.resume(start)
    elif (tag := line.find("[", 1)) > 0 and STARTS_GAME.match(line, tag):
        state.scanner.resume(tag)
    else:
        _note_caption(state, line)
        if words.holds_run_of_moves(line) and not start:
            if state.draft.scored:
                state.next_game()
            state.draft.spoil(Cause.NOT_MOVES, text=line)
            state.draft.in_moves = True
        elif not state.draft.scored and state.draft.game.tags:
            state.draft.passed_over = state.draft.passed_over or line
        state.scanner.skip_line()


def _note_caption(state: State, line: str) -> None:
    label, _, value = line.partition(":")
    name = known_name(label.strip())
    # A result on its own is more likely that of the game above.
    if name and value.strip() and (name != "Result" or state.captions):
        state.captions[name] = clean_value(value)


def _names_opening(state: State, opening: str) -> bool:
    """Whether these moves are part of a title, as in `Sicilian: 1. e4 c5`, above the game that plays them."""
    if len(opening.split()) > 9 or words.holds_result(opening) or "*" in opening:
        return False
    following = "".join(state.scanner.next_line().split())
    return following.startswith(("[", "".join(opening.strip(") ").split())))
