"""Tournaments, as staff see them, and the one thing that an arbiter does to a whole one."""

from uuid import UUID

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404

from games.admin import tables, words
from games.admin.decisions import Decision
from games.admin.pages import PAGE, page, paged, url, whole_number
from games.admin.searching import Search, by_name_or_link, paged_by_age
from games.models import AuditEntry, Game, Tournament
from games.review.actions.audit import Authority, CannotRule
from games.tournaments.actions.organising import cancel_as_arbiter
from games.tournaments.queries.standings import rows_of
from games.tournaments.queries.tournaments import games_of
from games.tournaments.shapes.tournaments import terms_of

MOST_ROWS = 1000


def tournaments(request: HttpRequest) -> HttpResponse:
    form, found = Search(request.GET), Tournament.objects.select_related("organiser", "club")
    if not form.is_valid():
        return page(request, "tournaments", "Tournaments", form=form)
    if text := form.cleaned_data["q"]:
        found = found.filter(by_name_or_link(text))
    shown = paged_by_age(found, request)
    return page(request, "tournaments", "Tournaments", form=form, rows=shown.rows, cursor=shown.cursor)


def tournament(request: HttpRequest, subject_id: UUID) -> HttpResponse:
    subject = get_object_or_404(Tournament, id=subject_id)
    after = whole_number(request.GET.get("cursor")) or 0
    shown = paged(games_of(subject, {}, after=after, limit=PAGE + 1), lambda pairing: pairing[0])
    games, example = Game.objects.in_bulk([game_id for _, game_id in shown.rows]), Game(**terms_of(subject).columns())
    return page(
        request,
        "tournament",
        subject.name,
        tournament=subject,
        is_live=subject.status in Tournament.LIVE,
        terms=f"{words.variant(example)}, {words.time_control(example).lower()}",
        standings=rows_of(subject, limit=MOST_ROWS),
        entrants=() if subject.stage else subject.entrants.select_related("player").order_by("id")[:MOST_ROWS],
        games=tables.game_rows([games[game_id] for _, game_id in shown.rows]),
        cursor=shown.cursor,
        audit=tables.audit_rows(list(tables.audit_entries().filter(tournament_id=subject.id)[:PAGE])),
    )


class CancelTournament(Decision[Tournament]):
    slug, action, title = "cancel-tournament", AuditEntry.Action.CANCEL_TOURNAMENT, "Cancel the tournament"
    summary = "Call the whole tournament off."

    @classmethod
    def find(cls, subject_id: UUID) -> Tournament:
        return get_object_or_404(Tournament, id=subject_id)

    @classmethod
    def entries_about(cls, subject: Tournament) -> QuerySet[AuditEntry]:
        return AuditEntry.objects.filter(tournament_id=subject.id)

    @classmethod
    def way_back(cls, subject: Tournament) -> str:
        return url("tournament", subject.id)

    def prepare(self) -> None:
        if self.subject.status not in Tournament.LIVE:
            raise CannotRule("This tournament is already over.")

    def who_reads(self) -> str:
        return "Its players and its organiser can read your reason."

    def consequences(self) -> list[str]:
        running = self.subject.pairings.filter(game__status=Game.Status.ACTIVE).count()
        return [
            f"Its running games ({running}) are called off, and no more start.",
            "Games that have ended keep their results and ratings. Nobody wins the tournament.",
            "This cannot be undone.",
        ]

    def carry_out(self, by: Authority) -> None:
        cancel_as_arbiter(by, self.subject.id)

    @classmethod
    def done(cls, subject: Tournament, entry: AuditEntry) -> str:
        return "The tournament is cancelled. Its games end within seconds."
