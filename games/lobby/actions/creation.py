"""Making a game: by invitation, as a challenge, with the computer, as a rematch, or going on from another."""

import secrets
from dataclasses import replace
from datetime import timedelta
from typing import NamedTuple
from uuid import UUID

from django.conf import settings

from games import limits
from games.core import budgets, fair_play, start
from games.core.change import Change, changing
from games.core.clubs import are_members
from games.core.guards import GameRequest, lock_for, lock_player, require_same_turn
from games.core.locked_game import LockedGame
from games.core.queries import visible_game
from games.core.terms import Policy, Terms
from games.db.moves import check_references_now, inherit_moves
from games.db.snapshot import Snapshot
from games.errors import Damaged, ErrorCode, Refused
from games.lobby.actions import in_clubs, seating, with_computer
from games.lobby.queries import have_played, stored_start
from games.models import Game, Notice, Player
from games.players.queries.profiles import is_blocked
from rules.history import REVISION
from rules.text import Text
from rules.values import DrawRules, Side

TOO_MANY_CHALLENGES = Text("You have challenged this player several times today. Wait for an answer, or try tomorrow.")


class Source(NamedTuple):
    """A stored game to go on from, with its history. The terms may then leave the variant empty."""

    game_id: UUID
    ply: int | None  # By default, its last.
    network: str | None = None  # The address whose budget the copied moves count against.


def create_game(
    *,
    player: Player,
    terms: Terms,
    color: str = "random",
    opponent: UUID | None = None,
    computer_level: int | None = None,
    source: Source | None = None,
) -> Snapshot:
    """A running game with the computer, a challenge to an opponent, an open challenge in a club, or an invitation."""
    with changing() as change:
        player = lock_player(change, player, *filter(None, [opponent]))
        if not _may_meet(player.id, opponent, terms.club_id):
            raise Refused(ErrorCode.NOT_FOUND)
        seating.require_room(player)
        if computer_level and source:
            fair_play.require_not_still_played(visible_game(source.game_id, player.id))
        game = (
            _going_on(change, player, terms, source) if source else start.new_game(change, terms, start.opening(terms))
        )
        side = secrets.choice(list(Side)) if color == "random" else Side(color)
        row = game.row
        in_clubs.require_ratable(row, "from_game" if source else "initial_fen")
        row.created_by, row.expires_at = side.value, game.now + timedelta(days=settings.INVITE_DAYS)
        row.set_side(side, id=player.id, name=player.name)
        if computer_level:
            with_computer.seat_computer(
                change, game, player, computer_level, is_set_up=bool(source or terms.initial_fen)
            )
        elif opponent:
            _challenge(change, game, player, opponent)
        elif terms.club_id:
            in_clubs.post_open_challenge(change, row, terms.club_id, player)
        else:
            row.invite_code = secrets.token_urlsafe(12)
        if source:
            game.save(change.news)
            check_references_now()
        return game


def rematch(request: GameRequest) -> tuple[Snapshot, bool]:
    """Ask for a rematch, or accept the opponent's. Returns the new game, and whether this call made it."""
    members = visible_game(request.game_id, request.player.id).member_ids
    with changing() as change:
        player = lock_player(change, request.player, *members)
        # Read again, now that neither player can be asking for a rematch.
        seen = visible_game(request.game_id, player.id)
        if set(seen.member_ids) != set(members):
            raise Refused(ErrorCode.GAME_NOT_OVER)
        change.lock_games([request.game_id, *filter(None, [seen.rematch_id])])
        old, side = lock_for(change, request)
        require_same_turn(old, request)
        row = old.row
        if row.status in Game.OPEN:
            raise Refused(ErrorCode.GAME_NOT_OVER)
        if row.started_at is None:
            raise Refused(ErrorCode.NOT_FOUND)
        for asked in change.lock_games([row.rematch_id] if row.rematch_id else []):
            if seating.is_waiting(asked) and asked.row.challenged_id == player.id:
                seating.take_seat(change, asked, player)
            if asked.row.started_at or seating.is_waiting(asked):
                return asked, False
        # Whatever the first game was part of, this one is between friends.
        terms = in_clubs.terms_of_rematch(replace(Terms.of(row), policy=Policy()), *members)
        opponent, level = row.player_id_of(side.opponent), row.computer_level
        new = create_game(player=player, terms=terms, color=side.opponent, opponent=opponent, computer_level=level)
        row.rematch_id = new.row.id
        return new, True


def _may_meet(player_id: UUID, opponent_id: UUID | None, club_id: UUID | None) -> bool:
    if club_id:
        return opponent_id != player_id and are_members(club_id, player_id, opponent_id or player_id)
    return opponent_id is None or have_played(player_id, opponent_id)


def _going_on(change: Change, player: Player, terms: Terms, source: Source) -> LockedGame:
    row, history, last_move = stored_start(
        source.game_id, player.id, variant=terms.variant or None, ply=source.ply, ply_field="from_ply"
    )
    history = replace(history, draw_rules=DrawRules(terms.draw_rules), revision=REVISION)
    game = start.new_game(change, replace(terms, variant=row.variant), history, last_move)
    if history.length:
        size = budgets.size_of(games=0, plies=history.length)
        budgets.require_room_for_games(player, source.network, size)
        _copy_moves(row, game.row.id, history.length)
        budgets.charge_for_games(change, source.network, size)
    if last_move:
        last_move.conditional = False
    return game


def _copy_moves(source: Game, game_id: UUID, plies: int) -> None:
    copied = inherit_moves(source.id, game_id, plies)
    # The source is not locked, so that its players never wait. After a takeback, these may not be the moves we judged.
    if not Game.objects.filter(id=source.id, history_version=source.history_version).exists():
        raise Refused(ErrorCode.UNAVAILABLE)
    if copied != plies:
        raise Damaged(source.id)


def _challenge(change: Change, game: LockedGame, challenger: Player, opponent_id: UUID) -> None:
    opponent = change.lock_players(opponent_id)[opponent_id]
    if opponent.erased_at or opponent.suspended_at or is_blocked(challenger.id, by=opponent.id):
        raise Refused(ErrorCode.NOT_FOUND)
    today = Game.objects.filter(challenged=opponent, created_at__gt=game.now - timedelta(days=1))
    unanswered = sum(challenger.id in players for players in today.values_list("white", "black"))
    if settings.RATE_LIMITS and unanswered >= limits.UNANSWERED_CHALLENGES_PER_DAY:
        raise Refused(ErrorCode.TOO_MANY_OFFERS, TOO_MANY_CHALLENGES)
    game.row.challenged, game.row.challenged_name = opponent, opponent.name
    game.notify(game.row.free_side, Notice.Kind.CHALLENGE)
