"""Steps that run a locked game's clock."""

from datetime import datetime, timedelta

from games.core import outages
from games.core.events import EventKind
from games.core.locked_game import LockedGame
from games.models import Player
from rules.clock import MOST_TIME, Booking, Turn
from rules.values import Side


def settle(game: LockedGame, *, was_refused: bool, known_up: datetime) -> None:
    """Bring the clock up to date before anything is held against it. Every outage before `known_up` is on record."""
    row = game.row
    lost = outages.take_uncredited(game, was_refused=was_refused)
    if not (lost or row.vacation_times):
        return
    for side in Side:
        if (booking := row.booking_of(side)) and booking.starts_at <= known_up:
            if side is row.side_to_move:
                # An earlier outage may be what keeps the clock alive until the vacation.
                earlier, lost = outages.split(lost, booking.starts_at)
                outages.credit(game, earlier)
            _begin_booked_vacation(game, side, booking)
    outages.credit(game, lost)
    for side in Side:
        # After the last beat an outage may be under way, and its credit depends on this vacation.
        if (until := row.away_until(side)) and until <= game.beat_at:
            _set_vacation(game, side, None)


def _begin_booked_vacation(game: LockedGame, side: Side, booking: Booking) -> None:
    row = game.row
    if row.away_until(side):
        game.record(EventKind.VACATION_ENDED, side)
    if side is row.side_to_move and (clock := row.running_clock):
        row.deadline = clock.through(booking).deadline
        # A reminder from before the vacation is long forgotten when the clock runs again.
        row.reminded = row.reminded and row.deadline == clock.deadline
    row.set_side(side, away_until=booking.until, booked_from=None, booked_until=None)
    game.record(EventKind.VACATION_STARTED, side, until=booking.until, started_at=booking.starts_at)


def start_turn(game: LockedGame) -> None:
    """Run the clock of the side to move from now. The computer's never runs, so a busy server cannot cost it a game."""
    row = game.row
    row.turn_started_at, row.reminded, row.outage_seen = game.now, False, game.last_outage
    time = None if row.side_to_move is row.computer_side else row.time_of(row.side_to_move)
    row.deadline = None if time is None else Turn.start(game.now, time, row.away_until(row.side_to_move)).deadline


def end_turn(game: LockedGame) -> None:
    """Charge the side to move for the move that is about to be stored."""
    row = game.row
    if clock := row.running_clock:
        moves_made = row.moves_made_by(row.side_to_move) + 1
        row.set_side(row.side_to_move, time=row.control.after_move(clock.left(game.now), moves_made))


def add_time(game: LockedGame, side: Side, gift: timedelta) -> None:
    row = game.row
    if (time := row.time_of(side)) is not None:
        row.set_side(side, time=min(time + gift, MOST_TIME))
    if side is row.side_to_move and (clock := row.running_clock):
        row.deadline = clock.extended(game.now, gift).deadline


def follow_player(game: LockedGame, side: Side, player: Player, now: datetime) -> None:
    """Copy the player's vacation, booking and time of reminder. Both must be locked."""
    row = game.row
    _set_vacation(game, side, player.away_until(now))
    booking = player.booking_ahead(now) if row.allow_vacation else None
    starts_at, until = booking or (None, None)
    row.set_side(side, booked_from=starts_at, booked_until=until, warning=player.warning)


def _set_vacation(game: LockedGame, side: Side, until: datetime | None) -> None:
    row = game.row
    if not row.allow_vacation or row.away_until(side) == until:
        return
    if side is row.side_to_move and (clock := row.running_clock):
        row.deadline = clock.paused(game.now, until).deadline
    row.set_side(side, away_until=until)
    if until:
        game.record(EventKind.VACATION_STARTED, side, until=until)
    else:
        game.record(EventKind.VACATION_ENDED, side)
