"""The player who owns what the host imports with no `--player`."""

from itertools import count
from uuid import UUID, uuid5

from django.db import transaction

from games.db import database
from games.models import Feed, Player
from games.players.actions.devices import make_staff_link

ARCHIVE_NAME = "Archive"

_ID_NAMESPACE = UUID("5b1c0f6e-7d0a-4c57-9a55-6f3f5d1e8a42")


@transaction.atomic
def archive_player() -> Player:
    """Always the same one, unless it was erased."""
    ids = (uuid5(_ID_NAMESPACE, str(number)) for number in count())
    while True:
        player, _ = Player.objects.get_or_create(
            id=next(ids), defaults={"name": ARCHIVE_NAME, "created_at": database.now}
        )
        if not player.erased_at:
            Feed.objects.get_or_create(player=player)
            return player


def link_to_archive() -> str | None:
    """A link that signs in as the archive's player, unless a device already has."""
    player = archive_player()
    return None if player.apps.exists() else make_staff_link(player_id=player.id)[0]
