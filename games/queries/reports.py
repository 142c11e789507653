"""Reading a player's own reports."""

from uuid import UUID

from games.models import Report
from games.shapes import Json


def reports_by(player_id: UUID, *, before: int | None, limit: int) -> list[Report]:
    reports = Report.objects.filter(reporter=player_id).order_by("-number")
    return list((reports if before is None else reports.filter(number__lt=before))[:limit])


def report_shape(report: Report) -> Json:
    return {
        "id": report.id,
        "game": report.game_id,
        "reason": report.reason,
        "text": report.text,
        "status": report.status,
        "outcome": report.outcome,
        "created_at": report.created_at,
        "closed_at": report.closed_at,
    }
