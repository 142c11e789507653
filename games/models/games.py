"""A game's own row: who plays, by which rules, and where it stands."""

import secrets
import uuid
from datetime import datetime, timedelta

from django.db import models

from games.models.game_constraints import CONSTRAINTS, INDEXES
from games.models.players import Player
from rules.clock import Booking, TimeControl, Turn
from rules.history import REVISION
from rules.registry import variant_for
from rules.values import DrawRules, Side
from rules.variant import Variant

_SIDE_NAMED = {side.value: side for side in Side}  # A move asks twenty times, and `Side(name)` is slow.

# The computer is no `Player`: it has no feed, no list of games, and nothing to sign in to, block or suspend.
_COMPUTERS = uuid.UUID("5d0a3c1e-7b52-4f0e-9a64-2c8e1f6b7d93")


def computer_id(level: int) -> uuid.UUID:
    """What the API shows as the id of the computer's seat."""
    return uuid.uuid5(_COMPUTERS, str(level))


def new_turn_id() -> int:
    # Random, not counted: after a restore a counter would come back, naming another position.
    return secrets.randbits(63)


class Game(models.Model):
    class Status(models.TextChoices):
        WAITING = "waiting"
        ACTIVE = "active"
        FINISHED = "finished"
        ABORTED = "aborted"

    class Visibility(models.TextChoices):
        PRIVATE = "private"
        LINK = "link"

    class OnTimeout(models.TextChoices):
        LOSE = "lose"
        CLAIM = "claim"

    class AbortReason(models.TextChoices):
        PLAYER = "player"
        DECLINED = "declined"
        EXPIRED = "expired"
        NO_FIRST_MOVE = "no_first_move"
        ARBITER = "arbiter"
        WITHDRAWAL = "withdrawal"
        TOURNAMENT_CANCELLED = "tournament_cancelled"

    OPEN = (Status.WAITING, Status.ACTIVE)
    RESULTS = {"white": "1-0", "black": "0-1", None: "1/2-1/2"}  # By the winner.

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    version = models.IntegerField(default=1)
    history_version = models.IntegerField(default=1)
    # `variant` and `termination` have no choices, so that a new variant needs no migration.
    variant = models.TextField()
    draw_rules = models.TextField(default=DrawRules.SIMPLE.value)
    rules_revision = models.SmallIntegerField(default=REVISION)
    visibility = models.TextField(choices=Visibility, default=Visibility.PRIVATE)

    status = models.TextField(choices=Status, default=Status.WAITING)
    winner = models.TextField(null=True)
    termination = models.TextField(null=True)
    abort_reason = models.TextField(choices=AbortReason, null=True)
    ruling = models.JSONField(null=True)  # The arbiter's latest: {action, reason, at}.
    restarts = models.JSONField(default=dict)  # Draw rule -> the ply at which an arbiter started its count again.

    # Names are copied here: an import has names with no players, and a game reads as one row.
    white = models.ForeignKey(Player, models.PROTECT, related_name="+", null=True)
    black = models.ForeignKey(Player, models.PROTECT, related_name="+", null=True)
    white_name = models.TextField(null=True)
    black_name = models.TextField(null=True)
    created_by = models.TextField(null=True)
    challenged = models.ForeignKey(Player, models.PROTECT, related_name="+", null=True, db_index=False)
    challenged_name = models.TextField(null=True)
    invite_code = models.TextField(null=True)
    expires_at = models.DateTimeField(null=True)
    rematch_id = models.UUIDField(null=True)

    initial_fen = models.TextField()
    fen = models.TextField()
    ply = models.IntegerField(default=0)
    first_ply = models.IntegerField(default=0)  # Plies inherited from the game that this one goes on from.
    # The draw counts, where they reach back so far that working them out at each read would be slow.
    long_counts = models.JSONField(null=True)
    damaged_at = models.DateTimeField(null=True)  # When its moves were found to be missing or to disagree.
    turn = models.TextField()
    turn_id = models.BigIntegerField(default=new_turn_id)
    draw_offered_by = models.TextField(null=True)
    takeback_offered_by = models.TextField(null=True)

    # With defaults in the database, so that a node of the previous release can still make games during an upgrade.
    may_abort = models.BooleanField(default=True, db_default=True)
    may_take_back = models.BooleanField(default=True, db_default=True)
    no_show_loses = models.BooleanField(default=False, db_default=False)

    club = models.ForeignKey("games.Club", models.PROTECT, related_name="+", null=True, db_index=False)
    rated = models.BooleanField(default=False, db_default=False)
    open_challenge = models.BooleanField(default=False, db_default=False)  # Its second seat was for any member.

    # Copied from its pairing, so that a game reads as one row: {id, name, stage, round}.
    tournament = models.JSONField(null=True)

    # The computer has the seat that the creator left free. That seat has a name, and no player.
    computer_level = models.SmallIntegerField(null=True)
    computer_due_at = models.DateTimeField(null=True)  # When it is to answer. A worker puts it off while it thinks.

    time_control = models.JSONField()
    on_timeout = models.TextField(choices=OnTimeout, default=OnTimeout.LOSE)
    allow_vacation = models.BooleanField(default=True)
    turn_started_at = models.DateTimeField(null=True)
    deadline = models.DateTimeField(null=True)
    white_time = models.DurationField(null=True)  # As of the turn's start, with time given since.
    black_time = models.DurationField(null=True)
    white_away_until = models.DateTimeField(null=True)
    black_away_until = models.DateTimeField(null=True)
    # Copied from the players, so that a move reads and locks nothing more.
    white_booked_from = models.DateTimeField(null=True)
    white_booked_until = models.DateTimeField(null=True)
    black_booked_from = models.DateTimeField(null=True)
    black_booked_until = models.DateTimeField(null=True)
    white_warning = models.DurationField(null=True)
    black_warning = models.DurationField(null=True)
    reminded = models.BooleanField(default=False)
    outage_seen = models.BigIntegerField(default=0)  # The last outage that was credited.
    due_at = models.DateTimeField(null=True)  # When the worker must next look at this game.

    imported_by = models.ForeignKey(Player, models.PROTECT, related_name="+", null=True, db_index=False)
    import_digest = models.BinaryField(null=True)
    tags = models.JSONField(null=True)

    created_at = models.DateTimeField()
    started_at = models.DateTimeField(null=True)
    ended_at = models.DateTimeField(null=True)
    updated_at = models.DateTimeField()

    class Meta:
        constraints = CONSTRAINTS
        indexes = INDEXES

    def __str__(self) -> str:
        return f"{self.white_name or '?'} – {self.black_name or '?'}"

    @property
    def rules(self) -> Variant:
        return variant_for(self.variant)

    @property
    def control(self) -> TimeControl:
        return TimeControl.from_json(self.time_control)

    @property
    def imported(self) -> bool:
        return self.import_digest is not None

    @property
    def result(self) -> str:
        if self.termination is None:
            return "*"
        return self.RESULTS[self.winner]

    @property
    def side_to_move(self) -> Side:
        return _SIDE_NAMED[self.turn]

    @property
    def both_have_moved(self) -> bool:
        return self.ply - self.first_ply >= 2

    @property
    def running_clock(self) -> Turn | None:
        if self.deadline is None or self.turn_started_at is None:
            return None
        return Turn(self.turn_started_at, self.deadline, self.away_until(self.side_to_move))

    @property
    def runs_out_at(self) -> datetime | None:
        """The deadline that players are shown. `deadline` takes in a booked vacation only once that has begun."""
        if (booking := self.booking_of(self.side_to_move)) and (clock := self.running_clock):
            return clock.through(booking).deadline
        return self.deadline

    def clock_at(self, now: datetime) -> Turn | None:
        """For reading without the lock: the running clock, with a booked vacation that has begun unnoticed."""
        clock, booking = self.running_clock, self.booking_of(self.side_to_move)
        return clock.through(booking) if clock and booking and booking.starts_at <= now else clock

    @property
    def member_ids(self) -> list[uuid.UUID]:
        """Everyone in whose list this game stands."""
        return [each for each in (self.white_id, self.black_id, self.challenged_id, self.imported_by_id) if each]

    def is_visible_to(self, player_id: uuid.UUID | None) -> bool:
        """By the row alone. `core.queries.may_see` also knows who may see a tournament's games."""
        return self.visibility == Game.Visibility.LINK or player_id in self.member_ids

    def side_of(self, player_id: uuid.UUID | None) -> Side | None:
        """A challenged player has the side that is kept for them."""
        if player_id is None:
            return None
        if player_id == self.white_id:
            return Side.WHITE
        if player_id == self.black_id:
            return Side.BLACK
        is_the_computer = self.computer_level is not None and player_id == computer_id(self.computer_level)
        return self.free_side if is_the_computer or player_id == self.challenged_id else None

    @property
    def free_side(self) -> Side:
        return Side.BLACK if self.created_by == Side.WHITE else Side.WHITE

    @property
    def computer_side(self) -> Side | None:
        return None if self.computer_level is None else self.free_side

    @property
    def awaits_computer(self) -> bool:
        """For its move, or for its answer to an offer of a draw."""
        if self.computer_level is None or self.status != Game.Status.ACTIVE or self.damaged_at:
            return False
        return self.turn != self.created_by or self.draw_offered_by == self.created_by

    def player_id_of(self, side: Side) -> uuid.UUID | None:
        return self.white_id if side is Side.WHITE else self.black_id

    def name_of(self, side: Side) -> str | None:
        return self.white_name if side is Side.WHITE else self.black_name

    def time_of(self, side: Side) -> timedelta | None:
        time: timedelta | None = self.white_time if side is Side.WHITE else self.black_time
        return time

    def away_until(self, side: Side) -> datetime | None:
        return self.white_away_until if side is Side.WHITE else self.black_away_until

    def booking_of(self, side: Side) -> Booking | None:
        starts_at = self.white_booked_from if side is Side.WHITE else self.black_booked_from
        until = self.white_booked_until if side is Side.WHITE else self.black_booked_until
        return Booking(starts_at, until) if starts_at and until else None

    @property
    def vacation_times(self) -> list[datetime]:
        """When either side's vacation ends, and when a booked one begins."""
        times = self.white_away_until, self.black_away_until, self.white_booked_from, self.black_booked_from
        return [time for time in times if time]

    def warning_of(self, side: Side) -> timedelta | None:
        warning: timedelta | None = self.white_warning if side is Side.WHITE else self.black_warning
        return warning

    def moves_made_by(self, side: Side) -> int:
        """On this game's clock, which knows neither inherited plies nor a FEN's move number."""
        plies = self.ply - self.first_ply
        return plies // 2 if side is self.side_to_move else (plies + 1) // 2

    def set_side(self, side: Side, **values: object) -> None:
        """Set fields of one side, named without their `white_` or `black_`."""
        for name, value in values.items():
            setattr(self, f"{side}_{name}", value)
