"""Tournaments. A tournament's entrants, pairings and standings change only under its lock."""

import uuid
from typing import Self

from django.db import models
from django.db.models import F, Q

from games.models.clubs import Club, Membership
from games.models.games import Game
from games.models.players import Player


def _entries_of(player_id: uuid.UUID) -> "models.QuerySet[Entrant]":
    """Without those from which the organiser removed them before the start."""
    return Entrant.objects.filter(player=player_id).exclude(withdrawn_in=Entrant.BEFORE_START)


class TournamentQuerySet(models.QuerySet["Tournament"]):
    def visible_to(self, player_id: uuid.UUID | None) -> Self:
        """Whoever may see a tournament may see its table and its games."""
        allowed = Q(visibility=Game.Visibility.LINK)
        if player_id:
            has_entered = _entries_of(player_id).filter(tournament=models.OuterRef("id"))
            is_member = Membership.objects.filter(club=models.OuterRef("club"), player=player_id)
            allowed |= Q(organiser=player_id) | Q(models.Exists(has_entered)) | Q(models.Exists(is_member))
        return self.filter(allowed)

    def organised_or_entered_by(self, player_id: uuid.UUID) -> Self:
        entered = _entries_of(player_id).values("tournament")
        return self.filter(id__in=entered.union(Tournament.objects.filter(organiser=player_id).values("id")))


class Tournament(models.Model):
    class Status(models.TextChoices):
        OPEN = "open"
        RUNNING = "running"
        FINISHED = "finished"
        CANCELLED = "cancelled"

    class Format(models.TextChoices):
        ROUND_ROBIN = "round_robin"
        TEAM_MATCH = "team_match"

    class Pace(models.TextChoices):
        AT_ONCE = "at_once"
        BY_ROUND = "by_round"

    class CancelReason(models.TextChoices):
        ORGANISER = "organiser"
        TOO_FEW_PLAYERS = "too_few_players"
        NO_ORGANISER = "no_organiser"
        ARBITER = "arbiter"

    LIVE = (Status.OPEN, Status.RUNNING)

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    version = models.IntegerField(default=1)
    name = models.TextField()
    organiser = models.ForeignKey(Player, models.PROTECT, related_name="organised")
    organiser_lost_at = models.DateTimeField(null=True)  # When they were found erased or suspended, with no heir.
    invite_code = models.TextField(unique=True)

    # The terms of its games.
    variant = models.TextField()
    initial_fen = models.TextField(null=True)
    draw_rules = models.TextField()
    visibility = models.TextField(choices=Game.Visibility)
    time_control = models.JSONField()
    on_timeout = models.TextField(choices=Game.OnTimeout)
    allow_vacation = models.BooleanField()
    club = models.ForeignKey(Club, models.PROTECT, related_name="tournaments", null=True)
    rated = models.BooleanField()

    format = models.TextField(choices=Format)
    teams = models.JSONField(null=True)  # The two names of a match.
    games_per_pair = models.SmallIntegerField()
    pace = models.TextField(choices=Pace)
    group_size = models.SmallIntegerField(null=True)
    advance = models.SmallIntegerField()
    tie_breaks = models.JSONField()
    starts_at = models.DateTimeField(null=True)
    max_players = models.SmallIntegerField(null=True)

    status = models.TextField(choices=Status, default=Status.OPEN)
    cancel_reason = models.TextField(choices=CancelReason, null=True)
    player_count = models.SmallIntegerField(default=0)
    stage = models.SmallIntegerField(default=0)
    round = models.SmallIntegerField(default=0)  # The last of this stage that has begun.
    rounds = models.SmallIntegerField(default=0)  # In this stage.
    winners = models.JSONField(default=list)  # Players' ids.
    # The stages whose players are no longer those whom the stage before would send on.
    stages_despite_correction = models.JSONField(default=list)

    stale_groups = models.JSONField(default=list)  # Each [stage, group] whose table has yet to follow its games.
    due_at = models.DateTimeField(null=True)  # When the worker must next look at it.

    created_at = models.DateTimeField()
    started_at = models.DateTimeField(null=True)
    ended_at = models.DateTimeField(null=True)

    objects = TournamentQuerySet.as_manager()

    class Meta:
        default_permissions = ("view",)
        constraints = [
            models.CheckConstraint(
                condition=Q(rated=False) | Q(club__isnull=False), name="rated_tournament_has_a_club"
            ),
            models.CheckConstraint(
                condition=Q(status__in=["open", "running"], ended_at__isnull=True)
                | Q(status__in=["finished", "cancelled"], ended_at__isnull=False),
                name="only_ended_tournament_has_an_end",
            ),
        ]
        indexes = [
            models.Index(fields=["due_at"], condition=Q(due_at__isnull=False), name="tournament_due"),
            models.Index(fields=["created_at", "id"], name="tournament_order"),
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def is_by_round(self) -> bool:
        return self.pace == Tournament.Pace.BY_ROUND


class Entrant(models.Model):
    """A player who leaves before the start has no row. One who is removed keeps it, and cannot enter again."""

    BEFORE_START = 0

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="entrants", db_index=False)
    player = models.ForeignKey(Player, models.PROTECT, related_name="entries")
    team = models.SmallIntegerField(null=True)  # An index into the tournament's `teams`.
    entered_at = models.DateTimeField()  # The ids give the order of entry.
    sits_out = models.BooleanField(default=False)
    withdrawn_in = models.SmallIntegerField(null=True)  # The stage, or BEFORE_START.
    annulled = models.BooleanField(default=False)  # Their results in that stage count for nobody.
    untold = models.JSONField(null=True)  # News that the worker has yet to give them.

    class Meta:
        default_permissions = ()
        constraints = [models.UniqueConstraint(fields=["tournament", "player"], name="entered_once")]

    def __str__(self) -> str:
        return f"entrant {self.id}"


class Pairing(models.Model):
    """A game that is to be played. A stage's pairings are all made together, and their games later."""

    class Closure(models.TextChoices):
        """How a withdrawal or a cancellation ends the game, or settles it if it has not begun."""

        WHITE_FORFEITS = "white_forfeits"
        BLACK_FORFEITS = "black_forfeits"
        WHITE_LEAVES = "white_leaves"
        BLACK_LEAVES = "black_leaves"
        CANCELLED = "cancelled"

    class Outcome(models.TextChoices):
        WHITE = "white"
        BLACK = "black"
        DRAW = "draw"
        VOID = "void"

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="pairings", db_index=False)
    stage = models.SmallIntegerField()
    group = models.SmallIntegerField()
    round = models.SmallIntegerField()
    board = models.SmallIntegerField()
    white = models.ForeignKey(Player, models.PROTECT, related_name="+")
    black = models.ForeignKey(Player, models.PROTECT, related_name="+")
    start = models.SmallIntegerField()  # Which of the variant's starts. A pair's two games share it.
    game = models.OneToOneField(Game, models.PROTECT, related_name="pairing", null=True)
    closure = models.TextField(choices=Closure, null=True)
    is_due = models.BooleanField(default=False)  # The worker has yet to start its game or, with a closure, to end it.
    # Derived from the game or, with none, from the closure.
    outcome = models.TextField(choices=Outcome, null=True)
    forfeit = models.BooleanField(default=False)

    class Meta:
        default_permissions = ()
        constraints = [
            models.UniqueConstraint(fields=["tournament", "stage", "white", "black"], name="paired_once"),
            models.UniqueConstraint(fields=["tournament", "stage", "group", "round", "board"], name="one_pair_a_board"),
            models.CheckConstraint(condition=~Q(white=F("black")), name="pairing_has_two_players"),
        ]
        indexes = [models.Index(fields=["tournament", "id"], condition=Q(is_due=True), name="pairing_due")]

    def __str__(self) -> str:
        return f"round {self.round}, board {self.board}"


class Standing(models.Model):
    """A player's place in a group. The draw gives `group` and `seed`; the rest is derived from the pairings."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="standings", db_index=False)
    stage = models.SmallIntegerField()
    group = models.SmallIntegerField()
    seed = models.SmallIntegerField()
    entrant = models.ForeignKey(Entrant, models.CASCADE, related_name="standings")
    rank = models.SmallIntegerField(default=1)
    played = models.SmallIntegerField(default=0)
    points = models.FloatField(default=0)
    wins = models.SmallIntegerField(default=0)
    sonneborn_berger = models.FloatField(default=0)

    class Meta:
        default_permissions = ()
        constraints = [models.UniqueConstraint(fields=["tournament", "stage", "entrant"], name="one_row_a_stage")]

    def __str__(self) -> str:
        return f"rank {self.rank}"

    @property
    def is_withdrawn(self) -> bool:
        return self.entrant.withdrawn_in == self.stage

    @property
    def is_annulled(self) -> bool:
        return self.is_withdrawn and self.entrant.annulled
