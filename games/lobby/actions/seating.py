"""Taking the second seat, which starts the game."""

from django.conf import settings

from games.core import results, start
from games.core.change import Change, changing
from games.core.clubs import check_club
from games.core.guards import GameRequest, lock_for, lock_player, require_same_turn
from games.core.locked_game import LockedGame
from games.core.queries import invitation, require_not_damaged, visible_game
from games.db.games import count_open_games
from games.db.snapshot import Snapshot
from games.errors import ErrorCode, Refused
from games.lobby.actions.in_clubs import is_open_to
from games.models import Game, Player
from rules.text import Text
from rules.values import Side

NO_LONGER_OPEN = Text("This invitation has expired or was withdrawn.")
TOO_MANY_GAMES = Text("You have reached the limit of open games ({limit}). Finish or abort one first.")


def accept_invitation(*, player: Player, code: str) -> Snapshot:
    invited_to = invitation(code)
    # Before any lock too, so that a crowd of latecomers does not queue for the game on the moves' threads.
    _require_not_taken(invited_to, player)
    with changing() as change:
        player = lock_player(change, player, *invited_to.member_ids)
        game = change.lock_game(invited_to.id)
        _require_not_taken(game.row, player)
        _accept(change, game, player, game.row.side_of(player.id))
    return game


def _require_not_taken(game: Game, player: Player) -> None:
    if game.started_at and game.side_of(player.id) is None:
        raise Refused(ErrorCode.INVITE_TAKEN)


def accept_challenge(request: GameRequest) -> Snapshot:
    posted = Game.objects.filter(id=request.game_id, open_challenge=True).first()
    if posted and posted.side_of(request.player.id) is None and is_open_to(posted, request.player.id):
        return _take_open_challenge(request, posted)
    members = visible_game(request.game_id, request.player.id).member_ids
    with changing() as change:
        player = lock_player(change, request.player, *members)
        game, side = lock_for(change, request)
        require_same_turn(game, request)
        _accept(change, game, player, side)
    return game


def _take_open_challenge(request: GameRequest, posted: Game) -> Snapshot:
    with changing() as change:
        player = lock_player(change, request.player, *posted.member_ids)
        # Asked again, now that neither player can be leaving the club or blocking the other.
        if not is_open_to(posted, player.id):
            raise Refused(ErrorCode.NOT_FOUND)
        game = change.lock_game(posted.id)
        if game.row.side_of(player.id) is None:
            if game.row.started_at:
                raise Refused(ErrorCode.INVITE_TAKEN)
            require_same_turn(game, request)
            _accept(change, game, player, None)
    return game


def decline_challenge(request: GameRequest) -> Snapshot:
    with changing() as change:
        game, side = lock_for(change, request)
        require_same_turn(game, request)
        if side == game.row.created_by:
            raise Refused(ErrorCode.OWN_INVITE)
        if game.row.started_at:
            raise Refused(ErrorCode.NO_OFFER)
        if game.row.status != Game.Status.WAITING:
            raise Refused(ErrorCode.GAME_NOT_ACTIVE, NO_LONGER_OPEN)
        results.withdraw(game, side)
    return game


def _accept(change: Change, game: LockedGame, player: Player, side: Side | None) -> None:
    """Accepting again changes nothing, so a retry is safe."""
    if side == game.row.created_by:
        raise Refused(ErrorCode.OWN_INVITE)
    if game.row.started_at is None:
        if not is_waiting(game):
            raise Refused(ErrorCode.GAME_NOT_ACTIVE, NO_LONGER_OPEN)
        take_seat(change, game, player)


def is_waiting(game: LockedGame) -> bool:
    row = game.row
    return row.status == Game.Status.WAITING and (row.expires_at is None or row.expires_at > game.now)


def take_seat(change: Change, game: LockedGame, player: Player) -> None:
    row, side = game.row, game.row.free_side
    # The invitation opens again if the suspension is lifted in time. An erasure may not have reached it yet.
    if any(each.suspended_at or each.erased_at for each in change.lock_players(*row.member_ids).values()):
        raise Refused(ErrorCode.GAME_NOT_ACTIVE, NO_LONGER_OPEN)
    require_not_damaged(game)
    if row.challenged_id is None:
        require_room(player)
    row.set_side(side, id=player.id, name=player.name)
    row.challenged, row.challenged_name = None, None
    start.begin(change, game, by=side)
    if row.open_challenge and row.club_id:
        check_club(row.club_id)


def require_room(player: Player) -> None:
    limit = settings.MAX_OPEN_GAMES
    if settings.RATE_LIMITS and count_open_games(player.id) >= limit:
        raise Refused(ErrorCode.LIMIT_REACHED, TOO_MANY_GAMES, limit=limit)
