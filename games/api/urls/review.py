from django.urls import path

from games.api import evidence, reports

routes = [
    path("games/<uuid:game_id>/evidence", evidence.EvidenceView.as_view()),
    path("games/<uuid:game_id>/reports", reports.GameReportsView.as_view()),
    path("me/reports", reports.MyReportsView.as_view()),
]
