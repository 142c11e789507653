"""The pages of clubs, and what the host decides about them."""

from typing import ClassVar
from uuid import UUID

from django import forms
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404

from games.admin import tables
from games.admin.decisions import Decision
from games.admin.pages import PAGE, page, paged, url, whole_number
from games.admin.searching import Search, by_name_or_link, paged_by_age
from games.clubs.actions import hosting
from games.clubs.queries.members import members_after, place_of
from games.models import AuditEntry, Club
from games.review.actions.audit import Authority


def clubs(request: HttpRequest) -> HttpResponse:
    form, found = Search(request.GET), Club.objects.all()
    if not form.is_valid():
        return page(request, "clubs", "Clubs", form=form)
    if text := form.cleaned_data["q"]:
        found = found.filter(by_name_or_link(text))
    if request.GET.get("listed"):
        found = found.filter(listed=True)
    shown = paged_by_age(found, request)
    return page(request, "clubs", "Clubs", form=form, rows=shown.rows, cursor=shown.cursor)


def club(request: HttpRequest, subject_id: UUID) -> HttpResponse:
    subject = get_object_or_404(Club, id=subject_id)
    members = members_after(subject.id, whole_number(request.GET.get("cursor")) or 0)
    shown = paged(list(members[: PAGE + 1]), place_of)
    entries = tables.audit_entries().filter(action__in=[form.action for form in FORMS], details__club=str(subject.id))
    audit = tables.audit_rows(list(entries[:PAGE]))
    return page(request, "club", subject.name, club=subject, members=shown.rows, cursor=shown.cursor, audit=audit)


class ClubDecision(Decision[Club]):
    @classmethod
    def find(cls, subject_id: UUID) -> Club:
        return get_object_or_404(Club, id=subject_id)

    @classmethod
    def entries_about(cls, subject: Club) -> QuerySet[AuditEntry]:
        return AuditEntry.objects.filter(details__club=str(subject.id))

    @classmethod
    def way_back(cls, subject: Club) -> str:
        return url("club", subject.id)

    def who_reads(self) -> str:
        return "Only staff read your reason."


class Listing(ClubDecision):
    lists: ClassVar[bool]

    def prepare(self) -> None:
        hosting.require_new_listing(self.subject, listed=self.lists)

    def carry_out(self, by: Authority) -> None:
        hosting.set_listed(by, self.subject.id, listed=self.lists)

    @classmethod
    def done(cls, subject: Club, entry: AuditEntry) -> str:
        return "The club is listed." if subject.listed else "The club is not listed."


class ListClub(Listing):
    slug, action, title, lists = "list-club", AuditEntry.Action.LIST_CLUB, "List for everyone", True
    summary = "Make this club a lobby, where strangers can find a game."

    def consequences(self) -> list[str]:
        return [
            "Every visitor sees its name, which its organisers can change, and may join with no link.",
            "Whoever joins sees its members, ratings and tournaments, and can challenge any member.",
            "Those whom an organiser has removed still cannot join.",
        ]


class UnlistClub(Listing):
    slug, action, title, lists = "unlist-club", AuditEntry.Action.UNLIST_CLUB, "Take off the list", False
    summary = "Make this club private again."

    def consequences(self) -> list[str]:
        return ["Only its link lets anyone join. Its members stay."]


class NameOrganiser(ClubDecision):
    slug, action, title = "name-organiser", AuditEntry.Action.NAME_ORGANISER, "Name an organiser"
    summary = "For a club whose organisers have lost their devices, or have gone quiet."

    def prepare(self) -> None:
        self.fields["number"] = forms.IntegerField(label="The member's number", min_value=1, max_value=2**31 - 1)

    def consequences(self) -> list[str]:
        member = hosting.plain_member(self.subject, self.cleaned_data["number"])
        return [
            f"{member.player} #{member.number} becomes an organiser, and is told so.",
            "They can then rename the club, replace its link, and remove any member or organiser.",
        ]

    def carry_out(self, by: Authority) -> None:
        hosting.name_organiser(by, self.subject.id, number=self.cleaned_data["number"])

    @classmethod
    def done(cls, subject: Club, entry: AuditEntry) -> str:
        return "The member is now an organiser."


FORMS: tuple[type[ClubDecision], ...] = (ListClub, UnlistClub, NameOrganiser)
