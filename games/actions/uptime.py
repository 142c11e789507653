"""The heartbeat, by which an outage is noticed."""

from datetime import datetime

from django.db import transaction

from games.models import Heartbeat, Outage, sql
from games.models.uptime import LONGEST_SILENCE

DISK_CHECK_SECONDS = 5


@transaction.atomic
def beat() -> tuple[datetime, int]:
    """Say that players can move. Whoever first sees a gap records it. Returns the time and the last outage."""
    heartbeat = Heartbeat.objects.select_for_update(no_key=True).get()
    now = sql.now()
    # A beat needs no new room, so it would go on while a full disk refuses every move.
    if now.timestamp() // DISK_CHECK_SECONDS != heartbeat.beat_at.timestamp() // DISK_CHECK_SECONDS:
        sql.require_disk_room()
    if now - heartbeat.beat_at > LONGEST_SILENCE:
        heartbeat.last_outage = Outage.objects.create(started_at=heartbeat.beat_at, ended_at=now).id
    heartbeat.beat_at = max(now, heartbeat.beat_at)
    heartbeat.save(update_fields=["beat_at", "last_outage"])
    return heartbeat.beat_at, heartbeat.last_outage
