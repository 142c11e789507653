"""Why a game in a file cannot be read, in words for whoever sent it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum

from rules.errors import RulesError, quote
from rules.values import Text

_QUOTED = ("text", "name")  # The details that come from the file.
_AT_PLY = Text("Ply {ply}: {why}", "Półruch {ply}: {why}", "Півхід {ply}: {why}")
_AT_MOVE = Text("Ply {ply} ({move}): {why}", "Półruch {ply} ({move}): {why}", "Півхід {ply} ({move}): {why}")


class Cause(Enum):
    REFUSED = Text("{error}", "{error}", "{error}")
    BAD_POSITION = Text(
        "The FEN tag cannot be used. {error}",
        "Nie można użyć znacznika FEN. {error}",
        "Тег FEN не можна використати. {error}",
    )
    UNKNOWN_VARIANT = Text(
        "This game's variant, “{name}”, is not played here. These are: {known}.",
        "Wariant tej partii, „{name}”, nie jest tu obsługiwany. Dostępne są: {known}.",
        "Варіант цієї партії, «{name}», тут не підтримується. Доступні: {known}.",
    )
    PASS = Text(
        "“{text}” stands for a pass or a move that was not recorded, and the main line needs every move.",
        "„{text}” oznacza pominięty lub niezapisany ruch, a w głównym wariancie potrzebny jest każdy ruch.",
        "«{text}» означає пропущений або незаписаний хід, а в головній лінії потрібен кожен хід.",
    )
    NOT_MOVES = Text(
        "“{text}” stands where the moves should begin. Put any notes in {{braces}}.",
        "W miejscu pierwszych ruchów jest „{text}”. Uwagi umieść w {{nawiasach klamrowych}}.",
        "На місці перших ходів стоїть «{text}». Примітки беріть у {{фігурні дужки}}.",
    )
    MOVES_MISSING = Text(
        "Moves are missing: move {found} stands where move {expected} is due.",
        "Brakuje ruchów: w miejscu ruchu {expected} jest ruch {found}.",
        "Бракує ходів: на місці ходу {expected} стоїть хід {found}.",
    )
    MOVES_AFTER_RESULT = Text(
        "The moves go on after the result.", "Po wyniku są jeszcze ruchy.", "Після результату є ще ходи."
    )
    CUT_SHORT = Text(
        "The game stops with no result, though its PlyCount tag says {promised}. Was the file cut short?",
        "Partia urywa się bez wyniku, choć znacznik PlyCount podaje {promised}. Czy plik został ucięty?",
        "Партія уривається без результату, хоча тег PlyCount указує {promised}. Чи не обрізано файл?",
    )
    TWO_RESULTS = Text(
        "The Result tag says {tag}, but the moves end with {moves}. Correct one of them.",
        "Znacznik Result podaje {tag}, a po ruchach jest {moves}. Popraw jedno z nich.",
        "Тег Result указує {tag}, а після ходів стоїть {moves}. Виправте одне з них.",
    )
    COMMENT_NOT_CLOSED = Text(
        "A comment opens with {{ and is never closed.",
        "Komentarz otwarty znakiem {{ nie jest zamknięty.",
        "Коментар, відкритий знаком {{, не закрито.",
    )
    VARIATION_NOT_CLOSED = Text(
        "A variation opens with a bracket that is never closed.",
        "Nawias otwierający wariant nie jest zamknięty.",
        "Дужку, що відкриває варіант, не закрито.",
    )
    STRAY_BRACKET = Text(
        "“{text}” closes a bracket that was never opened.",
        "„{text}” zamyka nawias, którego nie otwarto.",
        "«{text}» закриває дужку, яку не було відкрито.",
    )
    POSITION_CHANGED = Text(
        "The record sets up a new position in the middle of the game.",
        "Zapis ustawia nową pozycję w środku partii.",
        "Запис розставляє нову позицію посеред партії.",
    )
    BAD_TAG = Text(
        "The {name} tag is never closed, or is longer than {limit} characters.",
        "Znacznik {name} nie jest zamknięty albo ma więcej niż {limit} znaków.",
        "Тег {name} не закрито, або він довший за {limit} символів.",
    )
    TOO_MANY_TAGS = Text(
        "A game may have at most {limit} tags.",
        "Partia może mieć najwyżej {limit} znaczników.",
        "Партія може мати щонайбільше {limit} тегів.",
    )
    TOO_LONG = Text(
        "A game may have at most {limit} plies.",
        "Partia może mieć najwyżej {limit} półruchów.",
        "Партія може мати щонайбільше {limit} півходів.",
    )
    TOO_DEEP = Text(
        "Variations are nested more than {limit} deep. The server's import_games command has no such limit.",
        "Warianty są zagnieżdżone głębiej niż na {limit} poziomów. Polecenie serwera import_games nie ma tego limitu.",
        "Варіанти вкладено глибше ніж на {limit} рівнів. Серверна команда import_games не має цього обмеження.",
    )


@dataclass(frozen=True)
class Fault:
    cause: Cause
    ply: int | None = None  # The first that could not be read, from 1. None if the fault is not among the moves.
    details: Mapping[str, str | int] = field(default_factory=dict)
    error: RulesError | None = None
    move: str | None = None  # That ply as the record has it: `46... Kg2`.

    def explain(self, language: str) -> str:
        values = {name: quote(str(value)) if name in _QUOTED else value for name, value in self.details.items()}
        why = self.cause.value.say(language, error=self.error and self.error.explain(language), **values)
        if self.ply is None:
            return why
        return (_AT_MOVE if self.move else _AT_PLY).say(language, ply=self.ply, move=self.move, why=why)
