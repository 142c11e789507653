from datetime import UTC, datetime, timedelta

import pytest

from rules.clock import MOST_TIME, Kind, TimeControl, Turn, vacation_spent

DAY = timedelta(days=1)
SECONDS = 86_400


def day(number):
    return datetime(2031, 1, 1, tzinfo=UTC) + number * DAY


def test_days_per_move_start_afresh_with_each_move():
    assert TimeControl(Kind.PER_MOVE, 3 * SECONDS).after_move(2 * DAY, 1) == 3 * DAY


def test_a_bank_gains_its_increment_up_to_its_cap():
    bank = TimeControl(Kind.BANK, 10 * SECONDS, increment=2 * SECONDS, cap=11 * SECONDS)

    assert bank.after_move(4 * DAY, 1) == 6 * DAY
    assert bank.after_move(10 * DAY, 1) == 11 * DAY


def test_a_forgiven_delay_leaves_no_debt():
    assert TimeControl(Kind.BANK, 10 * SECONDS, increment=SECONDS).after_move(-5 * DAY, 7) == DAY


@pytest.mark.parametrize(("moves_made", "days"), [(9, 12), (10, 62), (11, 12), (20, 62)])
def test_a_period_is_added_to_what_was_saved_on_each_tenth_move(moves_made, days):
    assert TimeControl(Kind.PERIODS, 50 * SECONDS, moves=10).after_move(12 * DAY, moves_made) == days * DAY


def test_no_clock_grows_past_the_calendar():
    assert TimeControl(Kind.BANK, SECONDS, increment=SECONDS).after_move(MOST_TIME, 1) == MOST_TIME
    assert Turn.start(day(0), MOST_TIME).extended(day(0), DAY).left(day(0)) == MOST_TIME


def test_a_turn_that_starts_in_a_vacation_runs_from_its_end():
    turn = Turn.start(day(0), 3 * DAY, paused_until=day(5))

    assert (turn.deadline, turn.left(day(4)), turn.left(day(6))) == (day(8), 3 * DAY, 2 * DAY)


def test_a_vacation_keeps_the_time_that_was_left_however_it_ends():
    away = Turn.start(day(0), 3 * DAY).paused(day(1), until=day(10))

    assert away.deadline == day(12)
    assert away.paused(day(4), until=None).deadline == day(6)
    assert away.paused(day(4), until=day(20)).deadline == day(22)
    assert away.paused(day(11), until=None).deadline == day(12)


def test_a_vacation_does_not_save_a_side_that_is_late():
    assert Turn.start(day(0), DAY).paused(day(2), until=day(9)).deadline == day(1)


def test_a_gift_to_a_late_side_counts_from_now():
    assert Turn.start(day(0), DAY).extended(day(5), DAY).deadline == day(6)


@pytest.mark.parametrize(
    ("paused_until", "outage", "lost"),
    [(None, (3, 5), 2), (None, (0, 3), 1), (None, (0, 1), 0), (day(4), (3, 5), 1), (day(9), (3, 5), 0)],
)
def test_an_outage_costs_only_the_time_that_the_clock_was_running(paused_until, outage, lost):
    turn = Turn.start(day(2), 10 * DAY, paused_until)

    assert turn.lost_to(*map(day, outage)) == lost * DAY


def test_the_reminder_comes_with_a_third_left_or_a_day_ahead_but_not_in_a_vacation():
    assert Turn.start(day(0), 1.5 * DAY).reminder_at(1.5 * DAY) == day(1)
    assert Turn.start(day(0), 30 * DAY).reminder_at(30 * DAY) == day(29)
    assert Turn.start(day(0), 3 * DAY).paused(day(2.5), day(9)).reminder_at(3 * DAY) == day(9)


def test_a_vacation_is_charged_for_what_is_booked_and_refunded_for_what_is_left():
    assert vacation_spent(DAY, day(0), None, day(5)) == 6 * DAY
    assert vacation_spent(6 * DAY, day(2), day(5), None) == 3 * DAY
    assert vacation_spent(6 * DAY, day(9), day(5), None) == 6 * DAY
