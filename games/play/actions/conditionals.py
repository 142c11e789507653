"""Saving a player's conditional lines."""

from collections.abc import Sequence
from dataclasses import replace

from games.core.guards import GameRequest, playing
from games.core.locked_game import LockedGame
from games.core.private_work import stale_revision, work_in
from games.core.queries import visible_snapshot
from games.core.shapes.games import turn_id_text
from games.db.private_work import Work
from games.errors import ErrorCode, Refused, invalid
from games.models import ConditionalLines
from games.play.shapes import conditionals_shape
from rules import conditionals, referee
from rules.conditionals import Lines
from rules.errors import MoveError
from rules.history import Ply
from rules.letters import Notation
from rules.text import Text
from rules.values import Side
from rules.variant import Variant

YOUR_MOVE = Text("It is your move. Conditional moves are saved while your opponent is to move.")
TWO_REPLIES = Text("There are two replies to {move}: {first} and {second}. Keep one.")
TOO_TANGLED = Text("These lines hold too many very long captures to check. Keep only those before line {number}.")


def save_lines(request: GameRequest, *, typed: Lines, revision: int | None = None) -> Work:
    """Replace the player's lines. The game's row stays as it is, so the opponent sees nothing."""
    with playing(request) as (seen, side):
        if typed and seen.row.side_to_move is side:
            raise Refused(ErrorCode.NOT_YOUR_TURN, YOUR_MOVE)
    # The opponent's move must not wait while thousands of moves are checked, so no lock is held here.
    played = _play_out(seen.row.rules, seen.row.fen, typed, request.player.language, field="lines")
    with playing(replace(request, turn_id=turn_id_text(seen.row.turn_id))) as (game, side):
        work = work_in(game.row.id, request.player.id)
        lines, notation = as_stored(played)
        if lines == work.lines:
            return work
        if revision not in (None, work.lines_revision):
            raise stale_revision(conditionals_shape(work))
        store_lines(game, side, lines, notation)
    return work._replace(lines=lines, notation=notation, lines_revision=work.lines_revision + 1)


def lines_after_move(request: GameRequest, text: str, typed: Lines) -> tuple[GameRequest, list[list[Ply]]]:
    """Check the lines that follow a move, with no lock held. Each comes back with that move in front.

    The request comes back tied to the turn that they were checked for. Where the move is a retry, or will be refused,
    there is nothing to check.
    """
    seen = visible_snapshot(request.game_id, request.player.id).row
    turn_id, language = turn_id_text(seen.turn_id), request.player.language
    request = replace(request, turn_id=request.turn_id or turn_id)
    if request.turn_id != turn_id or seen.side_of(request.player.id) is not seen.side_to_move:
        return request, []
    try:
        move = referee.advance(seen.rules, seen.fen, text, language)
    except MoveError:
        return request, []
    return request, [[move, *line] for line in _play_out(seen.rules, move.fen, typed, language, field="conditionals")]


def as_stored(played: Sequence[Sequence[Ply]]) -> tuple[Lines, Lines]:
    """The lines' moves, and their notation."""
    return [[ply.move for ply in line] for line in played], [[ply.notation for ply in line] for line in played]


def store_lines(game: LockedGame, side: Side, lines: Lines, notation: Lines) -> None:
    ConditionalLines.objects.filter(game=game.row, side=side).delete()
    if lines:
        ConditionalLines.objects.create(game=game.row, side=side.value, lines=lines, notation=notation)
        game.has_lines = True
    game.changed_lines.add(side)


def _play_out(variant: Variant, fen: str, typed: Lines, language: str, *, field: str) -> list[list[Ply]]:
    try:
        return conditionals.play_out(variant, fen, typed, language)
    except conditionals.TwoReplies as clash:
        move, first, second = map(Notation, (clash.move, clash.first, clash.second))
        raise invalid(field, TWO_REPLIES, move=move, first=first, second=second) from clash
    except conditionals.TooMuchEffort as limit:
        raise invalid(field, TOO_TANGLED, number=limit.line + 1) from limit
