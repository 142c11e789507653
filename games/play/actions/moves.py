"""Playing a move, and the conditional replies that it sets off."""

import re

from games import limits
from games.core import transitions
from games.core.change import changing
from games.core.guards import GameRequest, blaming_damage, is_same_turn, lock_for, require_in_play, require_turn
from games.core.locked_game import LockedGame
from games.core.queries import require_not_damaged
from games.db.snapshot import Snapshot
from games.errors import ErrorCode, Refused
from games.models import ConditionalLines, Move
from games.play.actions import offers
from games.play.actions.conditionals import as_stored, lines_after_move, store_lines
from rules import referee
from rules.conditionals import Lines
from rules.values import Side


def play_move(
    request: GameRequest, *, text: str, offer_draw: bool = False, claim_draw: bool = False, lines: Lines | None = None
) -> tuple[Snapshot, bool]:
    """Returns the game, and whether the move is new: a retry of one that still stands changes nothing.

    `lines` become the player's conditional lines, from the position after the move.
    """
    request, carried = lines_after_move(request, text, lines) if lines else (request, [])
    with changing() as change:
        game, side = lock_for(change, request)
        require_not_damaged(game)
        if not is_same_turn(game, request):
            if not _was_played(game, side, request, text):
                raise Refused(ErrorCode.STALE_TURN)
            # The row lock is a write, so this commit waits for a standby too: a retry is as safe as the first try.
            return game, False
        require_in_play(game)
        require_turn(game, side)

        fen_before, was_offered_a_draw = game.row.fen, game.row.draw_offered_by == side.opponent
        is_new_offer = offer_draw and game.row.draw_offered_by is None
        game.adopt_current_rules()
        with blaming_damage(game):
            verdict = referee.play(game.row.rules, game.history, text, request.player.language)
        if offer_draw and was_offered_a_draw:
            # Crossed offers are an agreement, so this move does not decline the opponent's.
            game.row.draw_offered_by = None
        transitions.append_move(game, verdict)
        if game.is_active and claim_draw:
            offers.uphold_claim(game, side)
        if game.is_active and offer_draw:
            if was_offered_a_draw:
                offers.agree_draw(game, side)
            else:
                offers.make_draw_offer(game, side, with_move=True)
        if game.is_active and (carried or (lines is not None and game.has_lines)):
            store_lines(game, side, *as_stored(carried))
        if game.is_active and game.has_lines:
            _follow_lines(game, fen_before, verdict.ply.move)
        transitions.announce_turn(game, offer="draw" if is_new_offer else None)
    return game, True


def _was_played(game: LockedGame, side: Side, request: GameRequest, text: str) -> bool:
    if not re.fullmatch(r"[0-7][0-9a-f]{15}", request.turn_id or ""):
        return False
    moves = Move.objects.filter(game=game.row)
    recent = moves.filter(ply__gt=game.row.ply - limits.PLIES_TO_RETRY_WITHIN)
    answer = recent.filter(turn_id=int(request.turn_id or "", 16), color=side).first()
    if answer is None:
        return False
    fen = moves.get(ply=answer.ply - 1).fen if answer.ply > 1 else game.row.initial_fen
    return referee.means(game.row.rules, fen, text, answer.move, request.player.language)


def _follow_lines(game: LockedGame, fen_before: str, move: str) -> None:
    """Cut both sides' lines down to the move, and reply for as long as the side to move has a line."""
    variant = game.row.rules
    by_side = {Side(saved.side): saved for saved in ConditionalLines.objects.filter(game=game.row)}
    game.changed_lines.update(by_side)
    last_searched = game.row.ply + limits.SEARCHED_REPLIES
    while game.is_active:
        for saved in by_side.values():
            saved.follow(variant, fen_before, move)
        reply = _ready_reply(game, by_side.get(game.row.side_to_move), search=game.row.ply < last_searched)
        if reply is None:
            for saved in by_side.values():
                if saved.lines:
                    saved.save(update_fields=["lines", "notation"])
                else:
                    saved.delete()
            return
        fen_before, move = game.row.fen, reply.ply.move
        transitions.append_move(game, reply, conditional=True)


def _ready_reply(game: LockedGame, saved: ConditionalLines | None, *, search: bool) -> referee.Verdict | None:
    """A reply that would throw away a draw waits for its owner, who may want the draw."""
    if saved is None or not saved.lines or game.is_suspended(game.row.side_to_move):
        return None
    if game.standing.claimable or game.row.draw_offered_by == game.row.side_to_move.opponent:
        return None
    reply = referee.play(game.row.rules, game.history, saved.lines[0][0], search=search or len(saved.lines[0]) == 1)
    could_claim_with_it = reply.standing.claimable and not reply.standing.outcome
    return None if could_claim_with_it else reply
