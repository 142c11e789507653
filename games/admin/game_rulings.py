"""The forms of rulings on a game."""

from datetime import timedelta
from uuid import UUID

from django import forms
from django.utils.text import Truncator

from games.admin import words
from games.admin.pages import whole_number
from games.admin.ruling_form import GameRuling
from games.db.snapshot import Snapshot
from games.models import AuditEntry, Game, Message, Player
from games.review.actions import repair, rulings
from games.review.actions.audit import Authority, CannotRule
from games.review.actions.rulings import Action
from rules.values import DrawRules, Reason, Side


class Reopen(GameRuling):
    slug, action, title = "reopen", Action.REOPEN, "Reopen"
    summary = "Play on from a chosen ply, or with a draw count started again."

    def add_own_fields(self) -> None:
        row = self.row
        rules = dict.fromkeys(rule.reason.value for rule in row.rules.draws[DrawRules(row.draw_rules)])
        # The count that ended the game, even if a ruling has changed the result since.
        outcome = self.subject.standing.outcome if self.subject.is_sound() else None
        overruled = [rule for rule in rules if rule in (row.termination, outcome and outcome.reason)]
        self.initial = {"ply": self._latest_ply_that_holds(overruled), **self.initial, "restart": overruled}
        self.fields["ply"] = forms.IntegerField(
            label="Play on from ply",
            min_value=row.first_ply,
            max_value=row.ply,
            help_text=f"The last is {row.ply}. Moves after the chosen one are withdrawn, and kept in the timeline.",
        )
        self.fields["restart"] = forms.MultipleChoiceField(
            label="Start these counts again there",
            choices=[(rule, words.label(rule)) for rule in rules],
            required=False,
            widget=forms.CheckboxSelectMultiple,
        )

    def _latest_ply_that_holds(self, overruled: list[str]) -> int:
        """No move is withdrawn, unless the last one itself ended the game."""
        row = self.row
        if row.status != Game.Status.ACTIVE:
            try:
                rulings.standing_if_reopened(row, row.ply, [Reason(rule) for rule in overruled])
            except CannotRule:
                return max(row.ply - 1, row.first_ply)
        return row.ply

    def pictured_ply(self) -> int:
        ply = whole_number(str(self["ply"].value()))
        return self.row.ply if ply is None else min(ply, self.row.ply)

    @property
    def restart(self) -> list[Reason]:
        return [Reason(rule) for rule in self.cleaned_data["restart"]]

    def effects(self) -> list[str]:
        row, ply = self.row, self.cleaned_data["ply"]
        standing = rulings.standing_if_reopened(row, ply, self.restart)
        said = [f"The game goes on from ply {ply}, with {words.label(standing.turn)} to move.", *_result_lost(row)]
        if later := [
            words.numbered(row, *each)
            for each in row.moves.filter(ply__gt=ply).order_by("ply").values_list("ply", "notation")
        ]:
            said.append(f"Moves withdrawn ({len(later)}): {Truncator(' '.join(later)).words(40)}")
        else:
            said.append("No move is withdrawn.")
        if row.status == Game.Status.ACTIVE:
            said.append("Any offers and conditional lines are dropped.")
        counts = [f"{words.label(each.rule).lower()} {each.count} of {each.limit}" for each in standing.counters]
        said.append(f"The draw counts will stand at: {', '.join(counts)}.")
        if least := rulings.least_time_on_reopening(row):
            said.append(f"The turn starts afresh, and each side has at least {words.span(least)} on its clock.")
        for player in Player.objects.filter(id__in=row.member_ids, suspended_at__isnull=False):
            said.append(f"{player} is suspended, and cannot move until that is lifted.")
        return said

    def carry_out(self, by: Authority) -> None:
        rulings.reopen(by, self.case, ply=self.cleaned_data["ply"], restart=self.restart)


class Adjudicate(GameRuling):
    slug, action, title = "adjudicate", Action.ADJUDICATE, "Adjudicate"
    summary = "End the game with a result, or change the result that it has."

    result = forms.ChoiceField(
        choices=[(winner or "draw", said) for winner, said in words.RESULTS.items()], widget=forms.RadioSelect
    )

    @property
    def winner(self) -> Side | None:
        return None if self.cleaned_data["result"] == "draw" else Side(self.cleaned_data["result"])

    def effects(self) -> list[str]:
        result = (
            f"a win for {words.label(self.winner)}, {words.name(self.row, self.winner)}" if self.winner else "a draw"
        )
        return [f"The result will be {result}, by adjudication.", *_result_lost(self.row)]

    def carry_out(self, by: Authority) -> None:
        rulings.adjudicate(by, self.case, winner=self.winner)


class AddTime(GameRuling):
    slug, action, title = "add-time", Action.ADD_TIME, "Add time"
    summary = "Put time on one side's clock."

    side = forms.ChoiceField()  # It keeps the first place for the field that names the players.
    days = forms.IntegerField(min_value=0, max_value=365, initial=1, required=False)
    hours = forms.IntegerField(min_value=0, max_value=240, initial=0, required=False)

    def add_own_fields(self) -> None:
        choices = [(side.value, f"{words.label(side)}, {words.name(self.row, side)}") for side in Side]
        self.fields["side"] = forms.ChoiceField(label="For", choices=choices, widget=forms.RadioSelect)

    @property
    def time(self) -> timedelta:
        return timedelta(days=self.cleaned_data["days"] or 0, hours=self.cleaned_data["hours"] or 0)

    def effects(self) -> list[str]:
        if not self.time:
            raise CannotRule("Add at least an hour.")
        side = Side(self.cleaned_data["side"])
        return [f"{words.label(side)}, {words.name(self.row, side)}, gets {words.span(self.time)} more."]

    def carry_out(self, by: Authority) -> None:
        rulings.add_time(by, self.case, side=Side(self.cleaned_data["side"]), time=self.time)


class Abort(GameRuling):
    slug, action, title = "abort", Action.ABORT, "Abort"
    summary = "Call the game off, with no result."

    def effects(self) -> list[str]:
        return ["The game will be aborted, with no winner. Its moves stay.", *_result_lost(self.row)]

    def carry_out(self, by: Authority) -> None:
        rulings.abort(by, self.case)


class Repair(GameRuling):
    slug, action, title = "repair", Action.REPAIR, "Repair"
    summary = "Put a damaged game back to its last sound ply."

    def add_own_fields(self) -> None:
        self.ply = repair.last_sound_ply(self.row)

    def pictured_ply(self) -> int:
        return min(self.ply, self.row.ply)

    def effects(self) -> list[str]:
        row, lost = self.row, max(self.row.ply - self.ply, 0)
        said = [f"The game goes back to ply {self.ply}, its last sound one. Plies that are lost: {lost}."]
        if lost:
            said.append("A backup may hold them. If you put their rows back first, the repair loses nothing.")
        if row.status == Game.Status.ACTIVE:
            least = rulings.least_time_on_reopening(row)
            said.append(f"Play goes on, with at least {words.span(least)} on each clock." if least else "Play goes on.")
        elif row.termination:
            said.append(f"The result stays: {words.RESULTS[row.winner].lower()}.")
        return said

    def carry_out(self, by: Authority) -> None:
        repair.repair(by, self.case)


class HideMessage(GameRuling):
    slug, action, title = "hide-message", Action.HIDE_MESSAGE, "Hide a message"
    summary = "Take it off the players' devices. Staff still see it."

    message = forms.UUIDField(widget=forms.HiddenInput)

    def add_own_fields(self) -> None:
        try:
            message_id = UUID(str(self["message"].value()))
        except ValueError:
            raise CannotRule("Choose the message in the game's timeline.") from None
        self.hidden = rulings.visible_message(self.row, message_id)

    def about(self) -> str:
        return f"{self.hidden.author}: “{self.hidden.text}”"

    def who_reads(self) -> str:
        return words.readers(self.row, rulings.readers_of(self.hidden, self.row))

    def effects(self) -> list[str]:
        if self.hidden.withheld:
            return ["The message disappears for its author. The opponent never got it.", "This cannot be undone."]
        return ["The message disappears from the players' chat.", "This cannot be undone."]

    def carry_out(self, by: Authority) -> None:
        rulings.hide_message(by, self.case, message_id=self.hidden.id)

    @classmethod
    def done(cls, subject: Snapshot, entry: AuditEntry) -> str:
        message = Message.objects.filter(id=entry.details["message"]).first()
        told = f" {words.readers(subject.row, rulings.readers_of(message, subject.row))}" if message else ""
        return f"The message is hidden.{told}"


def _result_lost(row: Game) -> list[str]:
    return [] if row.status in Game.OPEN else [f"The old ending ({words.state(row)}) no longer counts."]


FORMS = (Reopen, Adjudicate, AddTime, Abort)
