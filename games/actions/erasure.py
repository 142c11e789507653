"""Erasing a player. Their opponents keep the games, with no name in the other seat."""

from datetime import timedelta

from games.actions import steps
from games.actions.change import Change, changing
from games.actions.locked import LockedGame
from games.actions.players import rename
from games.actions.reports import blank_reports
from games.models import Block, Delivery, FeedEntry, Game, Notice, Player


def erase(*, player: Player) -> None:
    with changing() as change:
        player = change.lock_player(player)
        games = rename(change, player, "")
        for game in games:
            side = game.row.side_of(player.id)
            if side and game.is_active:
                steps.resign(game, side)
            elif side and game.row.status == Game.Status.WAITING:
                steps.withdraw(game, side)
        _take_back_chat(change, player, games)
        blank_reports(player)
        Game.objects.filter(imported_by=player).delete()
        for owned in (player.tokens, player.channels, player.codes, player.notes, player.blocks, player.stored_answers):
            owned.all().delete()
        Block.objects.filter(blocked=player).delete()
        for model in (Notice, Delivery, FeedEntry):
            model.objects.filter(player=player).delete()

        player.erased_at, player.language, player.muted = change.now, "en", []
        player.vacation_until, player.vacation_spent, player.vacation_year = None, timedelta(), 0
        player.save()
        # Wakes the player's open streams, which then find their tokens gone.
        change.news.profiles.add(player.id)


def _take_back_chat(change: Change, player: Player, games: list[LockedGame]) -> None:
    """Words can name their author, so they go too, and the opponents' devices are told to drop them."""
    readers = {game.row.id: set(game.row.member_ids) - {player.id} for game in games}
    for message_id, game_id in player.messages.filter(withheld=False).values_list("id", "game"):
        change.news.remove(readers.get(game_id, ()), FeedEntry.Type.MESSAGE, message_id, change.now)
    player.messages.all().delete()
