"""What players write to each other and to themselves, and whom they will not hear from."""

import uuid

from django.db import models
from django.db.models import F, Q

from games.models.games import Game
from games.models.players import Player


class Message(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    game = models.ForeignKey(Game, models.CASCADE, related_name="messages", db_index=False)
    number = models.IntegerField()  # Its place in the game's chat.
    author = models.ForeignKey(Player, models.PROTECT, related_name="messages")
    ply = models.IntegerField()
    text = models.TextField()
    created_at = models.DateTimeField()
    withheld = models.BooleanField(default=False)  # The opponent had blocked its author, and never sees it.
    hidden_at = models.DateTimeField(null=True)  # By an arbiter, from both players.

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "number"], name="message_order")]

    def __str__(self) -> str:
        return f"message {self.number}"


class Note(models.Model):
    """Secret, from staff too."""

    pk = models.CompositePrimaryKey("game_id", "player_id")
    game = models.ForeignKey(Game, models.CASCADE, related_name="notes", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="notes")
    text = models.TextField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return "private note"


class Block(models.Model):
    pk = models.CompositePrimaryKey("player_id", "blocked_id")
    player = models.ForeignKey(Player, models.CASCADE, related_name="blocks", db_index=False)
    blocked = models.ForeignKey(Player, models.CASCADE, related_name="+")

    class Meta:
        constraints = [models.CheckConstraint(condition=~Q(player=F("blocked")), name="nobody_blocks_themselves")]

    def __str__(self) -> str:
        return f"{self.player_id} blocks {self.blocked_id}"
