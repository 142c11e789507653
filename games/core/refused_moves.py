"""Moves that we refused through no fault of the player. Their game's clock gets that time back.

The heartbeat covers trouble that stops everyone. This covers what stops only some: one game's lock, one busy process.
"""

import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from datetime import timedelta
from typing import NamedTuple, Protocol
from uuid import UUID, uuid4

from django.conf import settings
from django.db import transaction

from games.db import database
from games.db.obstacles import held_games
from games.models import Game, Refusal

# A player who is refused needs a moment to try again. It also lets what is stored run ahead of the worker.
RETRY_SECONDS = 5
_MOST_SPELLS = 5000


class Attempt(Protocol):
    """One sender's try at one game, as the request names them. It is a key, and its methods may ask the database."""

    def find_game(self) -> UUID | None: ...

    def find_player(self) -> UUID | None: ...


class _ByToken(NamedTuple):
    game_id: UUID
    sender: str
    player_of: Callable[[str], UUID | None]

    def find_game(self) -> UUID:
        return self.game_id

    def find_player(self) -> UUID | None:
        return self.player_of(self.sender)


@dataclass(slots=True)
class _Spell:
    """Refusals of one sender at one game, with no long gap between them. Times are this process's own."""

    began: float
    last: float
    game_id: UUID | None = None  # Until it has been looked up.
    id: UUID = field(default_factory=uuid4)
    stored_last: float | None = None
    may_be_locked: bool = True


class RefusedMoves:
    """Any thread may note a refusal. One stores them, since the database may be the very trouble."""

    def __init__(self, player_of: Callable[[str], UUID | None]) -> None:
        self._player_of = player_of
        self._lock = threading.Lock()
        self._spells: dict[Attempt, _Spell] = {}
        self.noted = threading.Event()  # Wakes the thread that stores them.

    @property
    def is_empty(self) -> bool:
        return not self._spells

    def note(self, game_id: UUID, sender: str, *, sent_at: float) -> None:
        """`sender` is the request's credentials, which may not have been checked yet."""
        self.note_attempt(_ByToken(game_id, sender, self._player_of), sent_at=sent_at)

    def note_attempt(self, attempt: Attempt, *, sent_at: float) -> None:
        now = time.monotonic()
        with self._lock:
            if spell := self._spells.get(attempt):
                spell.last, spell.may_be_locked = now, True
            elif len(self._spells) < _MOST_SPELLS:
                self._spells[attempt] = _Spell(sent_at, now)
        self.noted.set()

    def store(self) -> None:
        if self.is_empty:
            return
        with self._lock:
            spells = dict(self._spells)
        for attempt, spell in spells.items():
            spell.game_id = spell.game_id or attempt.find_game()
        self._follow_locks([spell for spell in spells.values() if spell.may_be_locked])
        # Once a second is enough, since a stored refusal runs RETRY_SECONDS past the last try.
        if due := {key: replace(spell) for key, spell in spells.items() if _is_due(spell)}:
            self._write(due)
        long_ago = time.monotonic() - settings.OUTAGE_SECONDS
        with self._lock:
            for key, spell in spells.items():
                if key in due:
                    spell.stored_last = due[key].last
                if spell.last < long_ago or spell.game_id is None:
                    del self._spells[key]

    def _follow_locks(self, spells: list[_Spell]) -> None:
        """While a game stays locked, its player need not keep trying. The first time that it is free ends that."""
        held = held_games({spell.game_id for spell in spells if spell.game_id}) if spells else set()
        for spell in spells:
            if spell.game_id in held:
                spell.last = time.monotonic()
            else:
                spell.may_be_locked = False

    @transaction.atomic
    def _write(self, spells: dict[Attempt, _Spell]) -> None:
        game_ids = {spell.game_id for spell in spells.values() if spell.game_id}
        games = Game.objects.filter(deadline__isnull=False).in_bulk(game_ids)
        zero = database.now() - timedelta(seconds=time.monotonic())
        rows = []
        for attempt, spell in spells.items():
            game = games.get(spell.game_id)
            if game and (player_id := attempt.find_player()) and game.side_of(player_id) is game.side_to_move:
                start, end = (zero + timedelta(seconds=each) for each in (spell.began, spell.last + RETRY_SECONDS))
                rows.append(Refusal(id=spell.id, game_id=game.id, side=game.turn, started_at=start, ended_at=end))
        Refusal.objects.bulk_create(rows, update_conflicts=True, unique_fields=["id"], update_fields=["ended_at"])


def _is_due(spell: _Spell) -> bool:
    return spell.stored_last is None or spell.last - spell.stored_last >= 1
