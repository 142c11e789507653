"""Asking the arbiters to look at a game."""

from uuid import UUID

from django.http import HttpResponse
from rest_framework.request import Request
from rest_framework.serializers import CharField, ChoiceField, DateTimeField

from games.actions import reports
from games.actions.rates import Limit
from games.api import limits, paging
from games.api.endpoint import Endpoint, answer
from games.api.fields import Choice, String
from games.api.games import TurnInput
from games.api.schema import answers
from games.api.schema.operations import operation
from games.errors import Code
from games.queries.reports import report_shape, reports_by

REPORTS = Limit("reports", 20, 24 * limits.HOUR)


class ReportInput(TurnInput):
    reason = Choice(reports.REASONS)
    text = String(2000, allow_blank=True, default="")


class Report(answers.Shape):
    """A request that an arbiter look at a game."""

    id = CharField()
    game = CharField()
    reason = ChoiceField(reports.REASONS)
    text = CharField()
    status = ChoiceField(reports.STATUSES)
    outcome = CharField(allow_null=True, help_text="The arbiter's answer, once the report is closed.")
    created_at = DateTimeField()
    closed_at = DateTimeField(allow_null=True)


class GameReportsView(Endpoint):
    limits = {"POST": REPORTS}
    # It is their only way to appeal.
    open_to_suspended = ("POST",)

    @operation(
        "reportGame",
        {201: Report},
        body=ReportInput,
        example={"reason": "wrong_result", "text": "The position was not the same."},
        refusals=[Code.LIMIT_REACHED],
        game_action=True,
    )
    def post(self, request: Request, game_id: UUID) -> HttpResponse:
        """Put my game in the arbiters' queue.

        My opponent is not told.
        """
        body = self.body(ReportInput)
        report = reports.file_report(self.intent(game_id, body), reason=body["reason"], text=body["text"])
        return answer(report_shape(report), 201)


class MyReportsView(Endpoint):
    @operation("listReports", {200: answers.page_of(Report)}, query=paging.PageQuery)
    def get(self, request: Request) -> HttpResponse:
        """See what became of my reports, newest first."""
        query = self.query(paging.PageQuery)
        return paging.page(
            request,
            reports_by(self.player.id, before=query.get("cursor"), limit=query["limit"] + 1),
            query["limit"],
            show=lambda shown: list(map(report_shape, shown)),
            cursor_of=lambda report: report.number,
        )
