"""The shapes of answers, for the OpenAPI document. games.shapes builds the answers themselves."""

from functools import cache
from typing import Any

from rest_framework.serializers import (
    BooleanField,
    CharField,
    ChoiceField,
    DateTimeField,
    DictField,
    IntegerField,
    ListField,
    Serializer,
)

from games.api.schema import choices
from games.shapes import NOTIFICATION_KINDS

Shape = Serializer[Any]


@cache
def page_of(row: type[Shape]) -> type[Shape]:
    return type(f"{row.__name__}Page", (Shape,), {"results": row(many=True), "next": CharField(allow_null=True)})


class PlayerName(Shape):
    id = CharField(allow_null=True, help_text="Null in an imported game.")
    name = CharField(help_text="Empty if the player has been erased.")


class Player(Shape):
    id = CharField()
    name = CharField()
    language = CharField()


class SignedIn(Shape):
    player = Player()
    token = CharField()


class Vacation(Shape):
    until = DateTimeField(allow_null=True)
    seconds_left = IntegerField()


Notifications = type("Notifications", (Shape,), {kind: BooleanField() for kind in NOTIFICATION_KINDS})


class Me(Player):
    vacation = Vacation()
    blocked = PlayerName(many=True)
    has_recovery_code = BooleanField()
    has_email = BooleanField()
    suspended = BooleanField()
    notifications = Notifications()


Step = type(
    "Step",
    (Shape,),
    {
        "from": CharField(),
        "to": CharField(),
        "captures": CharField(allow_null=True),
        "becomes": CharField(allow_null=True),
    },
)


class LegalMove(Shape):
    move = CharField()
    notation = CharField()
    steps = Step(many=True)
    fen = CharField()


class TriedMove(LegalMove):
    ply = IntegerField()
    color = ChoiceField(choices.COLORS)


class Move(TriedMove):
    played_at = DateTimeField()
    conditional = BooleanField()


class DrawCounter(Shape):
    rule = CharField()
    count = IntegerField()
    limit = IntegerField()


class Draw(Shape):
    offered_by = ChoiceField(choices.COLORS, allow_null=True)
    claimable = ListField(child=CharField())
    counters = DrawCounter(many=True)


class TimeControl(Shape):
    kind = ChoiceField(choices.TIME_CONTROL_KINDS)
    seconds = IntegerField(required=False)
    increment = IntegerField(required=False)
    cap = IntegerField(required=False)
    moves = IntegerField(required=False)


class SideClock(Shape):
    seconds = IntegerField()
    vacation_until = DateTimeField(allow_null=True)


class Clock(Shape):
    as_of = DateTimeField()
    white = SideClock()
    black = SideClock()


class Invite(Shape):
    code = CharField()
    url = CharField()
    expires_at = DateTimeField()


class Ruling(Shape):
    action = CharField()
    reason = CharField()
    at = DateTimeField()


class Standing(Shape):
    status = ChoiceField(choices.STATUSES)
    winner = ChoiceField(choices.COLORS, allow_null=True)
    termination = CharField(allow_null=True)
    fen = CharField()
    ply = IntegerField()
    turn = ChoiceField(choices.COLORS)
    check = BooleanField()
    board = DictField(child=CharField())
    legal_moves = ListField(child=CharField())
    legal_move_details = LegalMove(many=True, required=False)
    draw = Draw()


class Position(Standing):
    last_move = TriedMove(allow_null=True)


class Game(Standing):
    id = CharField()
    version = IntegerField()
    history_version = IntegerField()
    variant = CharField()
    draw_rules = ChoiceField(choices.DRAW_RULES)
    visibility = ChoiceField(choices.VISIBILITIES)
    result = CharField()
    abort_reason = CharField(allow_null=True)
    ruling = Ruling(allow_null=True)
    white = PlayerName(allow_null=True)
    black = PlayerName(allow_null=True)
    you = ChoiceField(choices.COLORS, allow_null=True)
    created_by = ChoiceField(choices.COLORS, allow_null=True)
    imported = BooleanField()
    initial_fen = CharField()
    first_ply = IntegerField()
    turn_id = CharField()
    last_move = Move(allow_null=True)
    takeback_offered_by = ChoiceField(choices.COLORS, allow_null=True)
    time_control = TimeControl()
    on_timeout = ChoiceField(choices.ON_TIMEOUT)
    allow_vacation = BooleanField()
    deadline = DateTimeField(allow_null=True)
    clock = Clock(allow_null=True)
    invite = Invite(allow_null=True)
    challenged = PlayerName(allow_null=True)
    rematch_id = CharField(allow_null=True)
    created_at = DateTimeField()
    updated_at = DateTimeField()


class Invitation(Shape):
    inviter = PlayerName()
    variant = CharField()
    draw_rules = ChoiceField(choices.DRAW_RULES)
    time_control = TimeControl()
    on_timeout = ChoiceField(choices.ON_TIMEOUT)
    allow_vacation = BooleanField()
    color = ChoiceField(choices.COLORS)
    status = ChoiceField(choices.STATUSES)
    expires_at = DateTimeField()


class Variant(Shape):
    key = CharField()
    name = CharField()
    family = CharField()
    initial_fen = CharField()
    board = DictField(child=CharField())
    squares = ListField(child=CharField())
    pieces = ListField(child=CharField())
    record_format = CharField()
    random_start = BooleanField()
    rules = ListField(child=CharField())


class Conditionals(Shape):
    turn_id = CharField()
    lines = ListField(child=ListField(child=CharField()))
    notation = ListField(child=ListField(child=CharField()))
    stopped = ListField(child=ListField(child=CharField()))
    stopped_notation = ListField(child=ListField(child=CharField()))


class Message(Shape):
    id = CharField()
    game = CharField()
    author = PlayerName()
    ply = IntegerField()
    text = CharField()
    created_at = DateTimeField()


class Note(Shape):
    text = CharField()


class TimelineEvent(Shape):
    kind = CharField()
    ply = IntegerField()
    by = CharField(allow_null=True)
    at = DateTimeField()
