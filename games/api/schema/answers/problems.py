"""Refusals. One shape serves them all, so that a client needs one error type."""

from rest_framework.serializers import CharField, ChoiceField, IntegerField, ListField

from games.api.schema.answers.base import Shape, shape
from games.errors import Code
from rules.errors import Illegality


class ProblemCause(Shape):
    """One thing wrong with a request."""

    detail = CharField(help_text="For people, in the language asked for.")
    field = CharField(
        required=False, help_text="`invalid_request`: a path such as `time_control.seconds`; empty for the whole body."
    )
    index = IntegerField(required=False, help_text="`invalid_record`: the game's place in the file, from 0.")
    ply = IntegerField(required=False, allow_null=True, help_text="`invalid_record`: the refused move, from 1.")


Problem = shape(
    "Problem",
    "Why a request was refused (RFC 9457). Each optional field names the codes that have it.",
    {
        "type": CharField(help_text="Where the code is explained, relative to the server."),
        "status": IntegerField(help_text="The HTTP status. Go by it when the code is new to you."),
        "code": ChoiceField(list(Code), help_text="What to switch on."),
        "title": CharField(help_text="A heading for the player, in the language asked for."),
        "detail": CharField(help_text="A sentence for the player, in the language asked for."),
        "errors": ProblemCause(many=True, required=False, help_text="`invalid_request`, `invalid_record`."),
        "reason": ChoiceField(list(Illegality), required=False, help_text="`illegal_move`: why."),
        "legal_moves": ListField(child=CharField(), required=False, help_text="`illegal_move`: what can be played."),
        "candidates": ListField(child=CharField(), required=False, help_text="`ambiguous_move`: what it may mean."),
        "index": IntegerField(required=False, help_text="In a list of moves, the one refused, from 0."),
        "line": IntegerField(required=False, help_text="Among conditional lines, the one refused, from 0."),
    },
)
