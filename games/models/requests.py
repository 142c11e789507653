"""What is remembered of requests: answers to replay, and how many have come."""

from django.db import models

from games.models.players import Player


class StoredAnswer(models.Model):
    """The first answer to an Idempotency-Key, encrypted with that key, which itself is not stored."""

    digest = models.BinaryField(primary_key=True)
    player = models.ForeignKey(Player, models.CASCADE, related_name="stored_answers", null=True)
    fingerprint = models.BinaryField()
    sealed = models.BinaryField()
    created_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return "stored answer"


class RateCounter(models.Model):
    """The table is unlogged: counting costs no disk flush, and a crash only forgets the counts."""

    key = models.TextField(primary_key=True)
    hits = models.IntegerField()
    resets_at = models.DateTimeField()

    def __str__(self) -> str:
        return self.key
