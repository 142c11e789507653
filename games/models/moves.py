"""Moves that were played, and moves that a player has ready."""

import re
from datetime import datetime
from typing import Any, Self

from django.db import models
from django.db.models import Q

from games.models.game_constraints import SIDES
from games.models.games import Game
from rules import conditionals
from rules.history import Ply, Trace
from rules.values import Side, Step
from rules.variant import Variant

STORED_STEP = re.compile(r"([a-z]\d+)([a-z]\d+)(?::([a-z]\d+))?(?:=(\w+))?")
# Few games go on so long, so the index of later positions costs an ordinary move nothing.
FIRST_INDEXED_PLY = 300


def pack_steps(steps: tuple[Step, ...]) -> str:
    """As in `b6d8:c7=white_king d8h4:f6`. JSON would double the size of a row."""
    return " ".join(
        f"{origin}{target}{f':{captures}' if captures else ''}{f'={becomes}' if becomes else ''}"
        for origin, target, captures, becomes in steps
    )


class Move(models.Model):
    pk = models.CompositePrimaryKey("game_id", "ply")
    game = models.ForeignKey(Game, models.CASCADE, related_name="moves", db_index=False)
    key = models.BigIntegerField()  # Equal for positions that the repetition rule calls the same.
    turn_id = models.BigIntegerField(null=True)  # The turn that this move answered.
    played_at = models.DateTimeField(null=True)  # Unknown for most imported moves.
    time_before = models.DurationField(null=True)  # What a takeback gives back to the mover.
    ply = models.IntegerField()
    marks = models.SmallIntegerField()  # What the draw rules need to know: see rules.history.
    conditional = models.BooleanField(default=False)
    color = models.TextField()
    move = models.TextField()
    notation = models.TextField()
    steps = models.TextField()
    fen = models.TextField()

    class Meta:
        constraints = [models.CheckConstraint(condition=Q(ply__gte=1, color__in=SIDES), name="move_has_ply_and_side")]
        indexes = [
            models.Index(
                fields=["game", "key", "ply"], condition=Q(ply__gte=FIRST_INDEXED_PLY), name="move_late_position"
            )
        ]

    def __str__(self) -> str:
        return f"{self.ply}. {self.notation}"

    @classmethod
    def of(cls, game: Game, number: int, ply: Ply, played_at: datetime | None, **more: Any) -> Self:
        return cls(
            game_id=game.id,
            ply=number,
            color=ply.side.value,
            move=ply.move,
            notation=ply.notation,
            steps=pack_steps(ply.steps),
            fen=ply.trace.fen,
            key=ply.trace.key,
            marks=ply.trace.marks,
            played_at=played_at,
            **more,
        )

    @property
    def trace(self) -> Trace:
        return Trace(self.fen, self.key, self.marks)

    @property
    def as_ply(self) -> Ply:
        return Ply(Side(self.color), self.move, self.notation, tuple(self.step_list), self.trace)

    @property
    def step_list(self) -> list[Step]:
        return [Step._make(found.groups()) for found in STORED_STEP.finditer(self.steps)]


class ConditionalLines(models.Model):
    """One side's conditional lines, from the game's current position. Secret, from staff too."""

    pk = models.CompositePrimaryKey("game_id", "side")
    game = models.ForeignKey(Game, models.CASCADE, related_name="conditional_lines", db_index=False)
    side = models.TextField()
    lines = models.JSONField()
    notation = models.JSONField(null=True)  # `lines` as people write them. Null in lines that the first release saved.

    class Meta:
        db_table = "games_plan"
        default_permissions = ()
        constraints = [models.CheckConstraint(condition=Q(side__in=SIDES), name="plan_has_a_side")]

    def __str__(self) -> str:
        return f"{self.side}'s lines"

    def follow(self, variant: Variant, fen: str, move: str) -> None:
        """Cut the lines down to what is left of them once `move` is played from `fen`."""
        kept = conditionals.still_running(variant, fen, self.lines, move)
        self.lines = [self.lines[index][1:] for index in kept]
        self.notation = self.notation and [self.notation[index][1:] for index in kept]
