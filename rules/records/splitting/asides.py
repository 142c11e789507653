"""Tags and comments, which may stand anywhere in a text."""

from rules.records import words
from rules.records.annotations import Annotations
from rules.records.draft import MOST_TAGS
from rules.records.faults import Cause
from rules.records.splitting import moves
from rules.records.splitting.state import State
from rules.records.tags import ROSTER, clean_name, clean_value, known_name
from rules.records.tokens import LONGEST_TAG, Kind


def comment(state: State) -> None:
    draft = state.draft
    if draft.game.moves and not draft.depth and not draft.scored and (stamp := state.scanner.stamp()):
        draft.game.played_at[len(draft.game.moves)] = stamp
    if (text := state.scanner.comment()) is not None:
        _note_comment(state, text)
    elif not draft.scored and (draft.in_moves or draft.game.tags):
        draft.spoil(Cause.COMMENT_NOT_CLOSED)
        state.next_game()


def remark(state: State, sign: str) -> None:
    after_move = state.last_kind is Kind.WORD and not state.scanner.line_breaks and not state.draft.depth
    if sign == "%":
        state.scanner.skip_line()
    elif not (after_move and _only_separates(state)):
        _note_comment(state, state.scanner.remark())


def square_bracket(state: State) -> None:
    draft, scanner = state.draft, state.scanner
    after_gap = scanner.line_breaks > 1
    if tag := scanner.tag():
        _tag(state, *tag, after_gap=after_gap)
    elif name := scanner.broken_tag():
        _tag(state, name, "", after_gap=after_gap)
        state.draft.spoil(Cause.BAD_TAG, at_move=False, name=name, limit=LONGEST_TAG)
        scanner.skip_line()
    elif (bare := scanner.unquoted_tag()) and (
        known_name(bare[0]) if scanner.line_breaks else draft.game.tags and not draft.in_moves
    ):
        scanner.resume(bare[2])
        _tag(state, bare[0], bare[1], after_gap=after_gap)
    elif draft.in_moves and not draft.scored:
        moves.open_variation(state)  # Printed games put variations in square brackets.
    else:
        state.junk += 1
        if bare:
            scanner.resume(bare[2])


def _note_comment(state: State, text: str) -> None:
    if not state.draft.scored or state.scanner.line_breaks < 2:
        state.annotations.comment(text)


def _only_separates(state: State) -> bool:
    """People write `1. e4 e5; 2. Nf3` in e-mails, where the standard would make a comment of the second move."""
    rest, following = state.scanner.line()[1:], state.scanner.next_line()
    if words.result_of(rest):
        return not words.holds_moves(following)
    if not words.is_movetext(rest) or words.holds_prose(rest):
        return False
    is_repeated = state.begins_next_move(following)
    if words.starts_numbered(rest):
        return state.begins_next_move(rest) and not is_repeated
    return state.scanner.is_attached() and (not is_repeated or state.draft.plies % 2 == 1)


def _tag(state: State, name: str, value: str, *, after_gap: bool) -> None:
    name, state.captions = clean_name(name), {}
    tags = state.draft.game.tags
    # Tags with no moves are a game too: the next one begins where they start again.
    starts_again = name in tags and (name == next(iter(tags)) or (after_gap and name in ROSTER))
    draft = state.draft
    if draft.passed_over and not draft.scored and not words.holds_moves(draft.passed_over):
        draft.passed_over = None  # It was a title.
    if draft.in_moves or draft.scored or draft.depth or (starts_again and (after_gap or len(tags) > 1)):
        state.next_game()
    draft = state.draft
    if not draft.game.tags:
        draft.game.annotations = Annotations()  # What stood above the tags was said of the file.
    if len(draft.game.tags) < MOST_TAGS:
        draft.game.tags[name] = clean_value(value)
    else:
        draft.spoil(Cause.TOO_MANY_TAGS, at_move=False, limit=MOST_TAGS)
