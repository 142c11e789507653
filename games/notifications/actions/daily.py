"""Making the daily e-mails that are due, each exactly once."""

from collections import Counter

from django.db import transaction

from games import limits
from games.core.shapes.base import Json
from games.db import database
from games.models import Block, Channel, Delivery, Message, Notice
from games.notifications.queries.daily import players_due
from games.players.actions.reminders import next_daily_email

# Of one player's day. Any more wait for the next.
MOST_HELD = 5000


def make_next_daily_email() -> bool:
    """False if none is due. The next one's time is committed with this one, so no second worker makes it again."""
    with transaction.atomic():
        now = database.now()
        # It waits for nobody, so it needs no place in the order of locks.
        if (player := players_due().select_for_update(skip_locked=True, no_key=True).first()) is None:
            return False
        is_last = player.daily_hour is None
        player.daily_made_at = now
        player.daily_due_at = next_daily_email(player, now)
        player.save(update_fields=["daily_made_at", "daily_due_at"])
        for channel in player.channels.filter(kind=Channel.Kind.EMAIL):
            held = _take_held(channel)
            if channel.takes(Delivery.DAILY) and (not is_last or any(held.values())):
                Delivery.to(channel, Delivery.DAILY, now, details=held).save(force_insert=True)
    return True


def _take_held(channel: Channel) -> Json:
    """Ids and counts, so that no name or word outlives its author's erasure here."""
    rows = Delivery.objects.filter(player=channel.player_id, channel=channel, status=Delivery.Status.HELD)
    held = list(rows.order_by("created_at").select_for_update(skip_locked=True)[:MOST_HELD])
    rows.filter(id__in=[each.id for each in held]).delete()
    most = limits.DAILY_EMAIL_GAMES + 1
    untold = _untold(channel)
    ended = dict.fromkeys(untold.get("ended", []))
    ended |= dict.fromkeys(str(each.game_id) for each in held if each.kind == Notice.Kind.GAME_OVER)
    said = Message.objects.filter(
        id__in=[each.details["message"] for each in held if each.kind == Notice.Kind.MESSAGE], hidden_at=None
    ).exclude(author__in=Block.objects.filter(player=channel.player_id).values("blocked"))
    counts = Counter(map(str, said.values_list("game", flat=True))) + Counter(untold.get("messages", {}))
    return {"ended": list(ended)[:most], "messages": dict(counts.most_common(most))}


def _untold(channel: Channel) -> Json:
    """What was kept for the last daily e-mail, unless that is known to have been sent."""
    earlier = Delivery.objects.filter(player=channel.player_id, channel=channel, kind=Delivery.DAILY)
    last = earlier.order_by("-created_at").first()
    details: Json = last.details if last and last.status != Delivery.Status.SENT else {}
    return details
