"""Poddavki: shashki's moves, played to give everything away."""

from rules.values import DrawRules, Side, Text
from rules.variants.draughts import endings, guide
from rules.variants.draughts.game import Shashki

_GOAL = Text(
    "You win by losing all your pieces, or by having no legal move. Running out of time loses.",
    "Wygrywasz, gdy stracisz wszystkie bierki albo nie masz żadnego ruchu. Przekroczenie czasu oznacza przegraną.",
    "Ви виграєте, коли втратили всі шашки або не маєте жодного ходу. Хто прострочив час, той програв.",
)
_DRAWS = Text(
    "Under simple and official rules alike, the game is drawn only by agreement or when the same position stands a "
    "third time.",
    "Według zasad prostych i oficjalnych remis następuje tylko za zgodą graczy albo gdy ta sama pozycja pojawi się "
    "trzeci raz.",
    "І за простими, і за офіційними правилами нічия настає лише за згодою або коли та сама позиція виникла втретє.",
)


class Poddavki(Shashki):
    key = "poddavki"
    name = Text("Poddavki", "Antywarcaby rosyjskie", "Піддавки")
    rules = (_GOAL, guide.MEN, guide.KINGS, guide.FREE_CHOICE, _DRAWS)
    # PDN has no GameType for giveaway, so a record names it in a Variant tag.
    record_names = ("Poddavki", "Giveaway", "Поддавки", "Піддавки")
    draws = dict.fromkeys(DrawRules, (endings.REPETITION,))

    def winner(self, stuck: Side) -> Side:
        return stuck
