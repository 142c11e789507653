"""The lists, a page at a time by cursor: a count or an offset would cost more the more games there are."""

from datetime import UTC, date, datetime, time, timedelta
from uuid import UUID

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404

from games.admin import tables, words
from games.admin.pages import PAGE, page, paged, whole_number
from games.admin.roles import VIEW_GAMES
from games.admin.searching import Search, cursor_at, page_end, paged_by_age
from games.db import database
from games.db.search import Filters, find_games, search
from games.models import Calendar, Game, Player, Report, Seat
from games.review.queries.recovery import latest_link
from rules.registry import VARIANTS
from rules.values import Reason


def _choice(label: str, choices: dict[str, str]) -> forms.ChoiceField:
    return forms.ChoiceField(label=label, required=False, choices=[("", "Any"), *choices.items()])


class _Day(forms.DateField):
    def __init__(self, label: str) -> None:
        super().__init__(label=label, required=False, widget=forms.DateInput({"type": "date"}))

    def validate(self, value: date | None) -> None:
        if value and not 1970 <= value.year <= 9000:
            raise forms.ValidationError("Enter a year from 1970 to 9000.")


class GameSearch(Search):
    variant = _choice("Variant", {key: variant.name.en for key, variant in VARIANTS.items()})
    status = _choice("Status", {status.value: status.label for status in Game.Status})
    termination = _choice("Ended by", {reason.value: words.label(reason) for reason in sorted(Reason)})
    since = _Day("Last change from")
    until = _Day("Last change to")
    overdue = forms.BooleanField(label="Overdue", required=False)
    reported = forms.BooleanField(label="Reported", required=False)

    def filters(self) -> Filters:
        wanted = {name: value for name, value in self.cleaned_data.items() if value and name != "q"}
        for name, days in (("since", 0), ("until", 1)):
            if name in wanted:
                wanted[name] = datetime.combine(wanted[name], time(), UTC) + timedelta(days=days)
        return Filters(**wanted)


def games(request: HttpRequest) -> HttpResponse:
    form, matches, found = GameSearch(request.GET, label_suffix=""), None, []
    if form.is_valid():
        matches = search(text) if (text := form.cleaned_data["q"]) else None
        found = find_games(form.filters(), matches, before=page_end(request), limit=PAGE + 1)
    shown = paged(found, lambda row: cursor_at(row.updated_at, row.id))
    listed = tables.game_rows(shown.rows)
    return page(request, "games", "Games", form=form, matches=matches, games=listed, cursor=shown.cursor)


def players(request: HttpRequest) -> HttpResponse:
    form, only_suspended = Search(request.GET), bool(request.GET.get("suspended"))
    if not form.is_valid():
        return page(request, "players", "Players", form=form)
    if text := form.cleaned_data["q"]:
        matches = search(text)
        named = [each for each in matches.players if each.suspended_at or not only_suspended]
        return page(request, "players", "Players", form=form, rows=named, matches=matches)
    found = Player.objects.filter(suspended_at__isnull=False) if only_suspended else Player.objects.all()
    shown = paged_by_age(found, request)
    return page(request, "players", "Players", form=form, rows=shown.rows, cursor=shown.cursor)


def player(request: HttpRequest, subject_id: UUID) -> HttpResponse:
    subject = get_object_or_404(Player, id=subject_id)
    seats = Seat.objects.filter(player=subject).select_related("game").order_by("-stamp")
    if (before := whole_number(request.GET.get("cursor"))) is not None:
        seats = seats.filter(stamp__lt=before)
    shown = paged(list(seats[: PAGE + 1]) if request.user.has_perm(VIEW_GAMES) else [], lambda seat: seat.stamp)
    against = tables.reports().filter(game__seats__player=subject).exclude(reporter=subject).order_by("-created_at")
    now = database.now()
    seen = list(subject.apps.order_by("-last_seen_at").values_list("last_seen_at", flat=True))
    return page(
        request,
        "player",
        str(subject),
        player=subject,
        away_until=subject.away_until(now),
        booking=subject.booking_ahead(now),
        vacation_left=words.span(subject.vacation_left(now)),
        warning=subject.warning and words.span(subject.warning),
        has_calendar=Calendar.objects.filter(player=subject).exists(),
        devices_seen=seen,
        xfcc_logins=subject.devices.count() - len(seen),
        memberships=subject.memberships.select_related("club").order_by("joined_at")[:PAGE],
        games=tables.game_rows([seat.game for seat in shown.rows]),
        cursor=shown.cursor,
        recovery=latest_link(subject.id),
        reports=tables.report_rows(tables.reports().filter(reporter=subject).order_by("-number")[:PAGE]),
        against=tables.report_rows(against[:PAGE]),
        most_shown=PAGE,
        audit=tables.audit_rows(list(tables.audit_entries().filter(player_id=subject.id)[:PAGE])),
    )


def reports(request: HttpRequest) -> HttpResponse:
    status = next((each for each in Report.Status if each == request.GET.get("status")), Report.Status.OPEN)
    shown = paged_by_age(tables.reports().filter(status=status), request, oldest_first=status is Report.Status.OPEN)
    tabs = {"statuses": Report.Status.choices, "current": status.value}
    return page(request, "reports", "Reports", reports=tables.report_rows(shown.rows), cursor=shown.cursor, tabs=tabs)


def audit(request: HttpRequest) -> HttpResponse:
    entries = tables.audit_entries()
    if (before := whole_number(request.GET.get("cursor"))) is not None:
        entries = entries.filter(id__lt=before)
    shown = paged(list(entries[: PAGE + 1]), lambda entry: entry.id)
    return page(request, "audit", "Audit log", audit=tables.audit_rows(shown.rows), cursor=shown.cursor)
