"""A game's clocks as the API shows them."""

from rest_framework.serializers import DateTimeField, IntegerField

from games.core.shapes.base import Json, Shape
from games.db.snapshot import UNREADABLE, Snapshot
from games.models import Game
from rules.clock import Booking, Kind
from rules.values import Side


class SideClockSerializer(Shape):
    seconds = IntegerField(help_text="Time left at `as_of`.")
    vacation_until = DateTimeField(allow_null=True, help_text="This clock stands still until then.")


class BookedVacationSerializer(Shape):
    """A vacation that begins by itself."""

    starts_at = DateTimeField()
    until = DateTimeField()


class ClockSerializer(Shape):
    """The clocks when this turn began. Count the side to move down to the game's `deadline`."""

    as_of = DateTimeField(help_text="When this turn began.")
    white = SideClockSerializer()
    black = SideClockSerializer()
    booked_vacation = BookedVacationSerializer(
        allow_null=True,
        help_text="The side to move's, if it begins before their time runs out. It is in `deadline`. "
        "A spectator sees it in neither until it begins.",
    )


class MovesToControlSerializer(Shape):
    """How many more moves each side must make to be given the next period's time."""

    white = IntegerField()
    black = IntegerField()


def booking_shown(snapshot: Snapshot, *, to_a_player: bool) -> Booking | None:
    """Only one that puts the deadline off. Spectators are not told beforehand when somebody will be away."""
    row = snapshot.row
    booking = row.booking_of(row.side_to_move) if row.runs_out_at != row.deadline else None
    return booking if booking and (to_a_player or booking.starts_at <= snapshot.now) else None


def clock_shape(row: Game, booking: Booking | None) -> Json | None:
    if row.white_time is None or row.black_time is None:
        return None
    return {
        "as_of": row.turn_started_at or row.created_at,
        "booked_vacation": booking and booking._asdict(),
        Side.WHITE.value: {"seconds": int(row.white_time.total_seconds()), "vacation_until": row.white_away_until},
        Side.BLACK.value: {"seconds": int(row.black_time.total_seconds()), "vacation_until": row.black_away_until},
    }


def moves_to_control_shape(row: Game) -> Json | None:
    try:
        control = row.control
        if control.kind is not Kind.PERIODS:
            return None
        return {side.value: control.moves_to_control(row.moves_made_by(side)) for side in Side}
    except (*UNREADABLE, ZeroDivisionError):
        return None
