"""Players and their devices as the API shows them."""

from datetime import datetime
from uuid import UUID

from rest_framework.serializers import BooleanField, CharField, ChoiceField, DateTimeField, IntegerField

from games.core.shapes import choices
from games.core.shapes.base import Json, Shape, shape
from games.core.shapes.clocks import BookedVacationSerializer
from games.core.shapes.games import PlayerNameSerializer
from games.core.shapes.value_sets import value_set
from games.models import Device, Player

DEVICE_KINDS = value_set("DeviceKind", Device.Kind, "`app` has a token. `xfcc` only plays, and is no way back in.")
NOTIFICATION_KINDS = ("your_turn", "challenge", "offer", "message", "game_over", "reminder")


class PlayerSerializer(Shape):
    id = CharField()
    name = CharField()
    language = ChoiceField(
        choices.LANGUAGES, help_text="For notifications, typed moves, and requests that ask for none."
    )


def player_shape(row: Player) -> Json:
    return {"id": row.id, "name": row.name, "language": row.language}


class SignedInSerializer(Shape):
    player = PlayerSerializer()
    token = CharField(help_text="This device's bearer token. It is shown only once: store it before anything else.")


class VacationSerializer(Shape):
    until = DateTimeField(allow_null=True, help_text="When my clocks run again; null unless I am away.")
    seconds_left = IntegerField(
        help_text="Of this year's allowance, less a vacation that is booked to begin this year."
    )
    seconds_left_next_year = IntegerField(help_text="Likewise. Years are counted in UTC.")
    booked = BookedVacationSerializer(allow_null=True, help_text="Once it has begun, it is `until` that shows it.")


def vacation_shape(row: Player, now: datetime) -> Json:
    booking = row.booking_ahead(now)
    return {
        "until": row.away_until(now),
        "seconds_left": int(row.vacation_left(now).total_seconds()),
        "seconds_left_next_year": int(row.vacation_left_in(now.year + 1).total_seconds()),
        "booked": booking and booking._asdict(),
    }


class ReminderSerializer(Shape):
    """When I am told that my time is running out."""

    seconds = IntegerField(allow_null=True, help_text="Before the deadline. Null for the usual time.")
    never = BooleanField(help_text="The opposite of `notifications.reminder`.")


def reminder_shape(row: Player) -> Json:
    return {"seconds": row.warning and int(row.warning.total_seconds()), "never": "reminder" in row.muted}


class DailyEmailSerializer(Shape):
    """One e-mail a day, in place of one for each move."""

    hour = IntegerField(help_text="From 0 to 23, in my `time_zone`.")


def daily_email_shape(row: Player) -> Json | None:
    return None if row.daily_hour is None else {"hour": row.daily_hour}


NotificationsSerializer = shape(
    "Notifications", "Which news is sent to my channels.", {kind: BooleanField() for kind in NOTIFICATION_KINDS}
)


class StaffRecoverySerializer(Shape):
    """A sign-in link that staff made for this seat. Show it: the player may not have asked for one."""

    created_at = DateTimeField()
    expires_at = DateTimeField()
    used_at = DateTimeField(allow_null=True, help_text="While this is null, `cancelStaffRecovery` stops the link.")


class SuspensionSerializer(Shape):
    reason = CharField(help_text="In the arbiter's words.")
    at = DateTimeField()


class MeSerializer(PlayerSerializer):
    """My own profile."""

    time_zone = CharField(
        allow_null=True, help_text="An IANA name, for the daily e-mail and the times in explanations. Null means UTC."
    )
    vacation = VacationSerializer()
    reminder = ReminderSerializer()
    daily_email = DailyEmailSerializer(allow_null=True, help_text="Null if each piece of news is its own e-mail.")
    has_calendar = BooleanField(help_text="I have a calendar feed. Making another ends it.")
    blocked = PlayerNameSerializer(many=True, help_text="Players whose challenges and chat do not reach me.")
    has_recovery_code = BooleanField(help_text="With neither this nor `has_email`, losing my devices loses my games.")
    has_email = BooleanField(help_text="I have confirmed an address, and can sign in by it.")
    suspended = BooleanField(help_text="An arbiter has suspended me: I can read, but not play.")
    suspension = SuspensionSerializer(allow_null=True, help_text="Null unless `suspended`.")
    device_count = IntegerField(help_text="How many devices are signed in as me, without XFCC logins.")
    notifications = NotificationsSerializer()
    staff_recovery = StaffRecoverySerializer(allow_null=True)


def own_row_shape(row: Player, now: datetime) -> Json:
    """The part of `Me` that the player's own row holds. `queries.profiles.profile` adds the rest."""
    return player_shape(row) | {
        "time_zone": row.time_zone,
        "vacation": vacation_shape(row, now),
        "reminder": reminder_shape(row),
        "daily_email": daily_email_shape(row),
        "suspended": row.suspended_at is not None,
        "notifications": {kind: kind not in row.muted for kind in NOTIFICATION_KINDS},
    }


class LinkCodeSerializer(Shape):
    code = CharField()
    expires_at = DateTimeField()


class RecoveryCodeSerializer(Shape):
    code = CharField()


class DeviceSerializer(Shape):
    id = CharField()
    current = BooleanField(help_text="Whether this is the device that asks.")
    kind = ChoiceField(DEVICE_KINDS)
    device = CharField(help_text="The name that it gave, or empty.")
    created_at = DateTimeField()
    last_seen_at = DateTimeField(help_text="To within an hour.")


def device_shape(device: Device, current_id: UUID | None) -> Json:
    return {
        "id": device.id,
        "current": device.id == current_id,
        "kind": device.kind,
        "device": device.name,
        "created_at": device.created_at,
        "last_seen_at": device.last_seen_at,
    }
