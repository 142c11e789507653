"""What a game is played under. An invitation, a challenge, a rematch and a pairing all carry the same `Terms`."""

from copy import deepcopy
from dataclasses import dataclass, field, fields
from typing import Any, Self
from uuid import UUID

from games.limits import DAY
from games.models import Game
from rules.values import DrawRules


@dataclass(frozen=True)
class Policy:
    """How strict the game is. The defaults are those of a game between friends."""

    may_abort: bool = True
    may_take_back: bool = True
    no_show_loses: bool = False  # Otherwise a game whose first move never comes is aborted.


@dataclass(frozen=True)
class Terms:
    """Each field, and each of the policy's, is a column of the game's row."""

    variant: str
    initial_fen: str | None = None  # By default the variant's start, or one of its starts.
    draw_rules: str = DrawRules.SIMPLE.value
    visibility: str = Game.Visibility.PRIVATE.value
    time_control: dict[str, Any] = field(default_factory=lambda: {"kind": "per_move", "seconds": 3 * DAY})
    on_timeout: str = Game.OnTimeout.LOSE.value
    allow_vacation: bool = True
    policy: Policy = Policy()
    club_id: UUID | None = None
    rated: bool = False  # In the club's list. Whatever the policy says, a rated game has no takebacks.

    @classmethod
    def of(cls, row: Game) -> Self:
        policy = Policy(**{each.name: getattr(row, each.name) for each in fields(Policy)})
        return cls(
            **{each.name: getattr(row, each.name) for each in fields(cls) if each.name != "policy"}, policy=policy
        )

    def columns(self) -> dict[str, Any]:
        values = vars(self) | {"time_control": deepcopy(self.time_control)}
        policy: dict[str, bool] = vars(values.pop("policy"))
        return values | policy | {"may_take_back": policy["may_take_back"] and not self.rated}
