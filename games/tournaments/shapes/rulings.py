"""A tournament's audit trail, as the API shows it."""

from rest_framework.serializers import (
    CharField,
    ChoiceField,
    DateTimeField,
    IntegerField,
)

from games.core.shapes import choices as of_games
from games.core.shapes.base import Json, Shape
from games.core.shapes.games import PlayerNameSerializer, player_name_shape
from games.models import AuditEntry, Game


class TournamentRulingSerializer(Shape):
    """One entry of a tournament's audit trail."""

    at = DateTimeField()
    by = CharField(help_text="`organiser` or `arbiter`.")
    action = CharField(help_text="Such as `adjudicate`, `add_time`, `reopen`, `withdraw` or `cancel_tournament`.")
    reason = CharField(help_text="Empty for all but its author and the players whom it concerns.")
    game = CharField(allow_null=True, help_text="The game's id.")
    white = PlayerNameSerializer(allow_null=True, help_text="Of that game.")
    black = PlayerNameSerializer(allow_null=True, help_text="Of that game.")
    player = PlayerNameSerializer(allow_null=True, help_text="`withdraw`: who.")
    result = ChoiceField(of_games.RESULTS, allow_null=True, help_text="`adjudicate`: the result given.")
    side = ChoiceField(of_games.COLORS, allow_null=True, help_text="`add_time`: whose clock.")
    seconds = IntegerField(allow_null=True, help_text="`add_time`: how much.")


def ruling_shape(entry: AuditEntry, game: Game | None, player_name: str | None, *, with_reason: bool) -> Json:
    is_result = entry.action == AuditEntry.Action.ADJUDICATE
    return {
        "at": entry.at,
        "by": "organiser" if entry.organiser_id else "arbiter",
        "action": entry.action,
        "reason": entry.reason if with_reason else "",
        "game": entry.game_id,
        "white": player_name_shape(game.white_id, game.white_name) if game else None,
        "black": player_name_shape(game.black_id, game.black_name) if game else None,
        "player": player_name_shape(entry.player_id, player_name),
        "result": Game.RESULTS[entry.details["winner"]] if is_result else None,
        "side": entry.details.get("side"),
        "seconds": entry.details.get("seconds"),
    }
