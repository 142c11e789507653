"""Games, and what their players write in them."""

from rest_framework.serializers import BooleanField, CharField, ChoiceField, DateTimeField, IntegerField, ListField

from games.api.schema import choices
from games.api.schema.answers.base import Shape
from games.api.schema.answers.players import PlayerName
from games.api.schema.answers.positions import Move, Standing


class TimeControl(Shape):
    """`per_move` has `seconds`; `bank` also `increment` and maybe `cap`; `periods` also `moves`; `none` nothing."""

    kind = ChoiceField(choices.TIME_CONTROL_KINDS)
    seconds = IntegerField(required=False, help_text="Per move, in the bank at the start, or per period.")
    increment = IntegerField(required=False, help_text="Seconds added after every move.")
    cap = IntegerField(required=False, help_text="The most seconds that the bank can hold.")
    moves = IntegerField(required=False, help_text="Moves in each period.")


class SideClock(Shape):
    seconds = IntegerField(help_text="Time left at `as_of`.")
    vacation_until = DateTimeField(allow_null=True, help_text="This clock stands still until then.")


class Clock(Shape):
    """The clocks when this turn began. Count the side to move down to the game's `deadline`."""

    as_of = DateTimeField(help_text="When this turn began.")
    white = SideClock()
    black = SideClock()


class Invite(Shape):
    """Whoever has it can take the free seat."""

    code = CharField(help_text="For `getInvite` and `acceptInvite`.")
    url = CharField(help_text="The link to share.")
    expires_at = DateTimeField()


class Ruling(Shape):
    """What an arbiter did to a game."""

    action = CharField(help_text="Text to show; do not switch on it.")
    reason = CharField(help_text="In the arbiter's words.")
    at = DateTimeField()


class Game(Standing):
    """A game as it stands. Nothing in it depends on when it is read."""

    id = CharField()
    version = IntegerField(help_text="Grows with every change. Of two copies of a game, keep the higher.")
    history_version = IntegerField(help_text="Grows when moves are withdrawn: then fetch the moves again.")
    variant = ChoiceField(choices.VARIANTS)
    draw_rules = ChoiceField(choices.DRAW_RULES)
    visibility = ChoiceField(choices.VISIBILITIES)
    result = ChoiceField(choices.RESULTS)
    abort_reason = ChoiceField(choices.ABORT_REASONS, allow_null=True, help_text="Null unless `aborted`.")
    ruling = Ruling(allow_null=True, help_text="The latest. A ruling can make a finished game active again.")
    white = PlayerName(allow_null=True, help_text="Null while the seat is empty.")
    black = PlayerName(allow_null=True, help_text="Null while the seat is empty.")
    you = ChoiceField(choices.COLORS, allow_null=True, help_text="Null for a spectator, and in an imported game.")
    created_by = ChoiceField(choices.COLORS, allow_null=True, help_text="The creator's side.")
    imported = BooleanField(help_text="It came from a PGN or PDN file, and cannot be played.")
    initial_fen = CharField(help_text="The position at ply 0.")
    first_ply = IntegerField(help_text="Plies inherited through `from_game`; otherwise 0.")
    turn_id = CharField(help_text="Send it with a move or an action, so that it applies to this turn or not at all.")
    last_move = Move(allow_null=True)
    takeback_offered_by = ChoiceField(choices.COLORS, allow_null=True, help_text="Who is asking for a takeback.")
    time_control = TimeControl()
    on_timeout = ChoiceField(choices.ON_TIMEOUT)
    allow_vacation = BooleanField(help_text="A player's vacation stops their clock in this game.")
    deadline = DateTimeField(allow_null=True, help_text="When the side to move runs out of time, vacation included.")
    clock = Clock(allow_null=True, help_text="Null in a game with no clock.")
    invite = Invite(allow_null=True, help_text="Only for the creator, while the game is `waiting`.")
    challenged = PlayerName(allow_null=True, help_text="The player for whom the empty seat is kept.")
    rematch_id = CharField(allow_null=True, help_text="The game that follows this one.")
    created_at = DateTimeField()
    updated_at = DateTimeField()


class Invitation(Shape):
    """What to show before someone accepts."""

    inviter = PlayerName()
    variant = ChoiceField(choices.VARIANTS)
    draw_rules = ChoiceField(choices.DRAW_RULES)
    time_control = TimeControl()
    on_timeout = ChoiceField(choices.ON_TIMEOUT)
    allow_vacation = BooleanField()
    color = ChoiceField(choices.COLORS, help_text="The side on offer.")
    status = ChoiceField(choices.STATUSES, help_text="The game's. The seat is free only while it is `waiting`.")
    expires_at = DateTimeField()


def _lines(description: str) -> ListField:
    return ListField(child=ListField(child=CharField()), help_text=description)


class Conditionals(Shape):
    """My prepared replies. The opponent cannot tell that they exist."""

    turn_id = CharField(help_text="The turn that the lines start from.")
    lines = _lines("Each is their move, my reply, their move, my reply, and so on.")
    notation = _lines("`lines`, to show to people.")
    stopped = _lines("Lines that stopped so that I can consider a draw. Each begins with my unplayed reply.")
    stopped_notation = _lines("`stopped`, to show to people.")


class Message(Shape):
    id = CharField()
    game = CharField(help_text="The game's id.")
    author = PlayerName()
    ply = IntegerField(help_text="The game's `ply` when it was written.")
    text = CharField(help_text="Plain text: never show it as markup.")
    created_at = DateTimeField()


class Note(Shape):
    text = CharField(help_text="Empty at first. Only I can read it.")
