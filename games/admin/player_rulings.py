"""The forms of rulings on a player."""

from typing import ClassVar
from uuid import UUID

from django import forms
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404

from games.admin import drafts
from games.admin.decisions import Decision
from games.admin.pages import page, url
from games.core.change import changing
from games.models import AuditEntry, Game, Player, Tournament
from games.players.queries.devices import code_digest, usable_code
from games.review.actions import suspensions
from games.review.actions.audit import Authority, CannotRule
from games.review.queries.deadlines import moment
from games.review.queries.recovery import latest_link, pending_link


class PlayerRuling(Decision[Player]):
    @classmethod
    def find(cls, subject_id: UUID) -> Player:
        return get_object_or_404(Player, id=subject_id)

    @classmethod
    def entries_about(cls, subject: Player) -> QuerySet[AuditEntry]:
        return AuditEntry.objects.filter(player_id=subject.id)

    @classmethod
    def way_back(cls, subject: Player) -> str:
        return url("player", subject.id)

    def prepare(self) -> None:
        if self.subject.erased_at:
            raise CannotRule("This player has been erased.")


class Suspension(PlayerRuling):
    suspends: ClassVar[bool]

    def prepare(self) -> None:
        super().prepare()
        suspensions.require_change(self.subject, suspended=self.suspends)

    def who_reads(self) -> str:
        return "The player can read your reason. Their opponents cannot."

    def carry_out(self, by: Authority) -> None:
        suspensions.set_suspended(by, self.subject.id, suspended=self.suspends)

    @classmethod
    def done(cls, subject: Player, entry: AuditEntry) -> str:
        if (subject.suspended_at is not None) != cls.suspends:
            return ""
        deed = "The player is suspended." if cls.suspends else "The suspension is lifted."
        return f"{deed} They can read your reason."


class Suspend(Suspension):
    slug, action, title, suspends = "suspend", AuditEntry.Action.SUSPEND, "Suspend", True
    summary = "Stop this player from playing and writing."

    def consequences(self) -> list[str]:
        running = self.subject.seats.filter(status=Game.Status.ACTIVE).count()
        entered = self.subject.entries.filter(withdrawn_in=None, tournament__status__in=Tournament.LIVE).count()
        withdrawal = (
            f"They are withdrawn from their tournaments ({entered}). Lifting the suspension does not undo that."
        )
        return [
            "They can still read their games, but cannot move, chat or start a game.",
            "They can appeal by reporting one of their games.",
            f"Their clocks run on, so their running games ({running}) may be lost on time.",
            *([withdrawal] if entered else []),
        ]


class Reinstate(Suspension):
    slug, action, title, suspends = "reinstate", AuditEntry.Action.REINSTATE, "Lift the suspension", False
    summary = "Let this player play again."

    def consequences(self) -> list[str]:
        return ["They can play and write again. Games that were lost on time meanwhile stay lost until reopened."]


class RecoveryLink(PlayerRuling):
    slug, action, title = "recovery-link", AuditEntry.Action.RECOVERY_LINK, "Make a recovery link"
    summary = "For a player who has lost every device. Be sure who is asking: the link signs in as them."

    def prepare(self) -> None:
        super().prepare()
        self.pending = pending_link(self.subject.id)
        if self.pending:
            warning = "A link is pending, and may have been sent already. A new one cancels it."
            # The tick names the link, so that it never cancels one of which the page did not warn.
            self.fields["replace"] = forms.MultipleChoiceField(
                label=warning,
                choices=[(self.pending.id, f"Cancel the link made at {moment(self.pending.created_at)}")],
                widget=forms.CheckboxSelectMultiple,
                error_messages={
                    "required": "Tick this to go on, or leave that link as it is.",
                    "invalid_choice": "Yet another link has been made meanwhile. Tick this to cancel it.",
                },
            )

    def who_reads(self) -> str:
        return "Only staff read your reason, which should say how you know that it is them."

    def consequences(self) -> list[str]:
        return [
            *([f"The pending link, made at {moment(self.pending.created_at)}, stops working."] if self.pending else []),
            "The new link works once, and lasts a day. Only this browser can show it.",
            "Any device on which the player is signed in shows that it was made, and that it was used.",
            "Using it drops their notes, analysis and conditional lines in running games.",
            "It also ends their calendar feed, and signs out their XFCC logins.",
        ]

    def carry_out(self, by: Authority) -> None:
        replacing = self.pending.id if self.pending else None
        with changing():
            link = suspensions.give_recovery_link(by, self.subject.id, replacing=replacing)
            drafts.keep_secret(self.request, by.decision, link)

    @classmethod
    def result_page(cls, request: HttpRequest, subject: Player, entry: AuditEntry) -> HttpResponse:
        link = drafts.kept_secret(request, entry.details["decision"])
        code = usable_code(code_digest(link)) if link else None
        latest = latest_link(subject.id)
        return page(request, "recovery_link", "Recovery link", player=subject, link=link, code=code, recovery=latest)
