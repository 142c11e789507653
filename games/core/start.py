"""Making a game, and putting it in play."""

import secrets
from dataclasses import replace

from games.core import clocks, transitions
from games.core.change import Change, changing
from games.core.events import EventKind
from games.core.guards import require_not_suspended
from games.core.locked_game import LockedGame
from games.core.shapes.base import Json
from games.core.terms import Terms
from games.db.snapshot import long_counts, standing_of
from games.errors import ErrorCode, Refused
from games.models import Game, Move, Player
from rules import referee
from rules.history import History
from rules.registry import variant_for
from rules.values import DrawRules, Side


def start_game(white: Player, black: Player, terms: Terms, *, tournament: Json | None = None) -> LockedGame:
    """A running game between two players, with no invitation.

    To start several in one transaction, open `changing()` and lock all their players first. A tournament tells of a
    whole round at once, so its games start quietly.
    """
    if white.id == black.id:
        raise ValueError("A player cannot take both seats.")
    with changing() as change:
        locked = change.lock_players(white.id, black.id)
        game = new_game(change, terms, opening(terms))
        game.row.tournament, game.is_quiet = tournament, tournament is not None
        for side, player_id in ((Side.WHITE, white.id), (Side.BLACK, black.id)):
            player = locked.get(player_id)
            if player is None or player.erased_at:
                raise Refused(ErrorCode.NOT_FOUND)
            require_not_suspended(player)
            game.row.set_side(side, id=player.id, name=player.name)
        begin(change, game, by=None)
    return game


def opening(terms: Terms) -> History:
    variant, draw_rules = variant_for(terms.variant), DrawRules(terms.draw_rules)
    if terms.initial_fen:
        return referee.opening(variant, terms.initial_fen, draw_rules)
    return History(variant.start_at(secrets.randbelow(variant.start_count)), draw_rules)


def new_game(change: Change, terms: Terms, history: History, last_move: Move | None = None) -> LockedGame:
    """A waiting game with both seats empty. If its history has moves, the caller stores them."""
    # A dead position is accepted as a start. The first move then ends the game.
    standing = standing_of(variant_for(terms.variant), history)
    if standing.outcome:
        raise Refused(ErrorCode.INVALID_POSITION)
    row = Game(
        **replace(terms, initial_fen=history.initial_fen).columns(),
        fen=history.fen,
        ply=history.length,
        first_ply=history.length,
        restarts=dict(history.restarts),
        turn=standing.turn.value,
        long_counts=long_counts(history, standing),
    )
    row.white_time = row.black_time = row.control.allowance
    return change.add_game(row, history, last_move)


def begin(change: Change, game: LockedGame, *, by: Side | None) -> None:
    """Start a game whose seats are both taken. `by` is the side that has just sat down."""
    game.row.status, game.row.started_at = Game.Status.ACTIVE.value, game.now
    game.record(EventKind.STARTED, by)
    run_clocks(change, game)
    transitions.announce_turn(game, unless=by)


def run_clocks(change: Change, game: LockedGame) -> None:
    """The players must have been locked, so that neither starts a vacation that this game would miss."""
    clocks.start_turn(game)
    for player in change.lock_players(*game.row.member_ids).values():
        if side := game.row.side_of(player.id):
            clocks.follow_player(game, side, player, game.now)
