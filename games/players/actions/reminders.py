"""When a player is reminded of a deadline, and whether their e-mail comes once a day."""

from datetime import datetime, timedelta

from games.core.change import changing
from games.core.guards import lock_player
from games.core.locked_game import reminder_time
from games.models import Notice, Player
from games.rest.time_zones import next_hour, zone_named

# So that neither a late worker nor a change of hour or zone brings two daily e-mails close together.
LEAST_DAILY_GAP = timedelta(hours=12)


def set_reminder(*, player: Player, seconds: int | None = None, never: bool = False) -> Player:
    """With no `seconds`, at the usual time. `never` is the switch that `notifications` has for reminders."""
    with changing() as change:
        player = lock_player(change, player)
        games = change.lock_games_of(player, only_open=True)
        was_off = Notice.Kind.REMINDER in player.muted
        others = [kind for kind in player.muted if kind != Notice.Kind.REMINDER]
        player.muted = sorted([*others, Notice.Kind.REMINDER.value]) if never else others
        player.warning = None if seconds is None else timedelta(seconds=seconds)
        player.save(update_fields=["muted", "warning"])
        change.news.profiles.add(player.id)
        for game in games:
            row = game.row
            if game.is_active and (side := row.side_of(player.id)):
                row.set_side(side, warning=player.warning)
                if side is row.side_to_move and row.reminded:
                    # This turn's reminder stands, unless it went unheard or the new time is still to come.
                    row.reminded = False  # `reminder_time` gives none for a turn that has had its reminder.
                    row.reminded = not was_off and (reminder_time(row) or game.now) <= game.now
    return player


def set_daily_email(*, player: Player, hour: int | None) -> Player:
    """With None, each piece of news is its own e-mail again, after a last daily one with what was kept for it."""
    with changing() as change:
        player = lock_player(change, player, even_if_suspended=True)
        player.daily_hour = hour
        plan_daily_email(player, change.now)
        player.save(update_fields=["daily_hour", "daily_due_at"])
        change.news.profiles.add(player.id)
    return player


def plan_daily_email(player: Player, now: datetime) -> None:
    """After a change of hour or zone. One that is due already, or is the last, keeps its time. The caller saves."""
    if player.daily_hour is not None and not (player.daily_due_at and player.daily_due_at <= now):
        player.daily_due_at = next_daily_email(player, now)


def next_daily_email(player: Player, now: datetime) -> datetime | None:
    if player.daily_hour is None:
        return None
    earliest = max(now, player.daily_made_at + LEAST_DAILY_GAP) if player.daily_made_at else now
    return next_hour(player.daily_hour, zone_named(player.time_zone), after=earliest)
