"""A game as the API shows it."""

from uuid import UUID

from django.conf import settings
from rest_framework.serializers import BooleanField, CharField, ChoiceField, DateTimeField, DictField, IntegerField

from games.core.shapes import choices
from games.core.shapes.base import Json, Shape
from games.core.shapes.clocks import (
    ClockSerializer,
    MovesToControlSerializer,
    booking_shown,
    clock_shape,
    moves_to_control_shape,
)
from games.core.shapes.moves import MoveSerializer, StandingSerializer, draw_shape, move_shape, number_of
from games.core.shapes.terms import TermsSerializer, terms_shape
from games.db.snapshot import Snapshot
from games.models import Game
from games.models.games import computer_id


class ComputerSerializer(Shape):
    """The computer as an opponent."""

    level = IntegerField(help_text="One of the variant's `computer_levels`. Higher is stronger.")


class ScoreSerializer(Shape):
    """My finished games, as their results now stand."""

    wins = IntegerField()
    losses = IntegerField()
    draws = IntegerField()


class PlayerNameSerializer(Shape):
    """A player as others see them."""

    id = CharField(allow_null=True, help_text="Null in an imported game.")
    name = CharField(help_text="Plain text. Empty if the player has been erased.")
    computer = ComputerSerializer(required=False, help_text="Only in the computer's seat at a game.")
    # Not in a schema of its own: clients generated from the first release list opponents as this one.
    score = ScoreSerializer(required=False, help_text="Only in `listOpponents` and `getOpponent`: mine against them.")


def player_name_shape(player_id: UUID | None, name: str | None) -> Json | None:
    return None if name is None else {"id": player_id, "name": name}


class InviteSerializer(Shape):
    """Whoever has it can take the free seat."""

    code = CharField(help_text="For `getInvite` and `acceptInvite`.")
    url = CharField(help_text="The link to share.")
    expires_at = DateTimeField()


class RulingSerializer(Shape):
    """What an arbiter did to a game."""

    action = CharField(help_text="Text to show; do not switch on it.")
    reason = CharField(help_text="In the arbiter's words. It is for the players: a spectator gets an empty one.")
    at = DateTimeField()
    by_organiser = BooleanField(required=False, help_text="A tournament's organiser made it, as its arbiter.")


class TournamentPlaceSerializer(Shape):
    """Where a game stands in its tournament."""

    id = CharField(help_text="The tournament's.")
    name = CharField(help_text="Plain text.")
    stage = IntegerField(help_text="From 1.")
    round = IntegerField(help_text="From 1, in each stage.")


class GameSerializer(StandingSerializer, TermsSerializer):
    """A game as it stands. Nothing in it depends on when it is read."""

    id = CharField()
    version = IntegerField(help_text="Grows with every change. Of two copies of a game, keep the higher.")
    history_version = IntegerField(help_text="Grows when moves are withdrawn: then fetch the moves again.")
    result = ChoiceField(choices.RESULTS)
    abort_reason = ChoiceField(choices.ABORT_REASONS, allow_null=True, help_text="Null unless `aborted`.")
    ruling = RulingSerializer(allow_null=True, help_text="The latest. A ruling can make a finished game active again.")
    white = PlayerNameSerializer(allow_null=True, help_text="Null while the seat is empty.")
    black = PlayerNameSerializer(allow_null=True, help_text="Null while the seat is empty.")
    you = ChoiceField(choices.COLORS, allow_null=True, help_text="Null for a spectator, and in an imported game.")
    created_by = ChoiceField(choices.COLORS, allow_null=True, help_text="The creator's side.")
    imported = BooleanField(help_text="It came from a PGN or PDN file, and cannot be played.")
    tags = DictField(child=CharField(), allow_null=True, help_text="An import's tags, by name. Otherwise null.")
    damaged = BooleanField(
        help_text="Its stored moves are damaged. Its clock stands still until an arbiter repairs it."
    )
    turn_id = CharField(help_text="Send it with a move or an action, so that it applies to this turn or not at all.")
    move_number = IntegerField(help_text="The number of the move to be played, as in a FEN.")
    last_move = MoveSerializer(allow_null=True)
    moves = MoveSerializer(
        many=True, required=False, help_text="Only with `expand=moves`. If fewer than `ply`, `listMoves` has the rest."
    )
    takeback_offered_by = ChoiceField(choices.COLORS, allow_null=True, help_text="Who is asking for a takeback.")
    deadline = DateTimeField(allow_null=True, help_text="When the side to move runs out of time, vacation included.")
    clock = ClockSerializer(allow_null=True, help_text="Null in a game with no clock.")
    moves_to_control = MovesToControlSerializer(allow_null=True, help_text="Null unless the clock has `periods`.")
    invite = InviteSerializer(allow_null=True, help_text="Only for the creator, while the game is `waiting`.")
    challenged = PlayerNameSerializer(allow_null=True, help_text="The player for whom the empty seat is kept.")
    open_challenge = BooleanField(help_text="Its second seat is, or was, for any member of its `club`.")
    tournament = TournamentPlaceSerializer(allow_null=True)
    rematch_id = CharField(allow_null=True, help_text="The game that follows this one.")
    created_at = DateTimeField()
    expires_at = DateTimeField(allow_null=True, help_text="When it is called off if nobody accepts. Only if `waiting`.")
    started_at = DateTimeField(allow_null=True, help_text="When the second player sat down.")
    ended_at = DateTimeField(allow_null=True, help_text="When it was finished or aborted.")
    updated_at = DateTimeField()


def game_shape(snapshot: Snapshot, viewer_id: UUID | None) -> Json:
    row, standing = snapshot.row, snapshot.standing
    you = row.side_of(viewer_id)
    damaged = snapshot.is_damaged
    active = row.status == Game.Status.ACTIVE and not damaged
    booking = booking_shown(snapshot, to_a_player=you is not None)
    return {
        "id": row.id,
        "version": row.version,
        "history_version": row.history_version,
        **terms_shape(row, may_be_damaged=damaged),
        "status": row.status,
        "winner": row.winner,
        "result": row.result,
        "termination": row.termination,
        "abort_reason": row.abort_reason,
        "ruling": row.ruling if row.ruling is None or viewer_id in row.member_ids else row.ruling | {"reason": ""},
        "white": seat_shape(row, row.white_id, row.white_name),
        "black": seat_shape(row, row.black_id, row.black_name),
        "you": you,
        "created_by": row.created_by,
        "imported": row.imported,
        "tags": row.tags,
        "damaged": damaged,
        "fen": row.fen,
        "ply": row.ply,
        "move_number": number_of(row.ply + 1, row),
        "turn": row.turn,
        "turn_id": turn_id_text(row.turn_id),
        "check": standing.check,
        "board": standing.board,
        "last_move": move_shape(snapshot.last_move, row) if snapshot.last_move and not damaged else None,
        "legal_moves": standing.legal_moves if active else [],
        "draw": draw_shape(standing, active=active, offered_by=row.draw_offered_by),
        "takeback_offered_by": row.takeback_offered_by,
        "deadline": row.runs_out_at if booking else row.deadline,
        "clock": clock_shape(row, booking),
        "moves_to_control": moves_to_control_shape(row),
        "invite": _invite(row) if you == row.created_by else None,
        "challenged": player_name_shape(row.challenged_id, row.challenged_name),
        "open_challenge": row.open_challenge,
        "tournament": row.tournament,
        "rematch_id": row.rematch_id,
        "created_at": row.created_at,
        "expires_at": row.expires_at if row.status == Game.Status.WAITING else None,
        "started_at": row.started_at,
        "ended_at": row.ended_at,
        "updated_at": row.updated_at,
    }


def turn_id_text(number: int) -> str:
    return f"{number:016x}"


def seat_shape(row: Game, player_id: UUID | None, name: str | None) -> Json | None:
    if player_id is None and (level := row.computer_level):
        return {"id": computer_id(level), "name": name, "computer": {"level": level}}
    return player_name_shape(player_id, name)


def _invite(row: Game) -> Json | None:
    if row.status != Game.Status.WAITING or row.invite_code is None:
        return None
    return {"code": row.invite_code, "url": f"{settings.PUBLIC_URL}/i/{row.invite_code}", "expires_at": row.expires_at}
