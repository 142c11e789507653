"""Why a game ended."""

from uuid import UUID

from django.http import HttpResponse
from rest_framework.request import Request
from rest_framework.serializers import BooleanField, CharField, ChoiceField, DateTimeField, IntegerField, ListField

from games.api.endpoint import Endpoint, answer
from games.api.schema import answers, choices
from games.api.schema.answers.games import Ruling
from games.api.schema.operations import operation
from games.errors import Code
from games.queries.evidence import evidence_for


class CountEvidence(answers.Shape):
    """How near a draw rule is, with its proof."""

    rule = ChoiceField(choices.TERMINATIONS)
    count = IntegerField()
    limit = IntegerField()
    plies = ListField(child=IntegerField(), help_text="Where the position stood, or where the count began.")
    claimable = BooleanField()
    explanation = CharField()


class ClockAddition(answers.Shape):
    """Something that put a deadline off."""

    cause = CharField(help_text="`gift`, `arbiter`, `outage`, `vacation` or `overtime`.")
    seconds = IntegerField()


class ClockEvidence(answers.Shape):
    """The turn's start, plus `seconds` and the additions, is the deadline."""

    side = ChoiceField(choices.COLORS)
    turn_started_at = DateTimeField()
    seconds = IntegerField()
    additions = ClockAddition(many=True)
    deadline = DateTimeField()


class Evidence(answers.Shape):
    """Why a game stands as it does, worked out from its stored moves and timeline."""

    status = ChoiceField(choices.STATUSES)
    termination = ChoiceField(choices.TERMINATIONS, allow_null=True)
    winner = ChoiceField(choices.COLORS, allow_null=True)
    abort_reason = ChoiceField(choices.ABORT_REASONS, allow_null=True)
    ruling = Ruling(allow_null=True)
    ply = IntegerField()
    explanation = CharField(help_text="For a player to read, in the `Accept-Language` asked for.")
    plies = ListField(child=IntegerField(), help_text="The positions that prove it. 0 is the initial one.")
    counters = CountEvidence(many=True)
    clock = ClockEvidence(allow_null=True, help_text="The running deadline, or the one that ended the game.")


class EvidenceView(Endpoint):
    @operation("getEvidence", {200: Evidence}, refusals=[Code.NOT_A_PLAYER])
    def get(self, request: Request, game_id: UUID) -> HttpResponse:
        """See why my game ended, or how near each draw is."""
        return answer(evidence_for(game_id, self.player.id, self.language))
