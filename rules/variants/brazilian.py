"""Brazilian draughts: shashki, but the longest capture is compulsory and a man is crowned only where it stops."""

from rules.values import Text
from rules.variants.draughts import guide
from rules.variants.draughts.game import Shashki
from rules.variants.draughts.routes import Movement

_TAKE_MOST = Text(
    "Among several captures you must choose one that takes the most pieces; a king counts the same as a man. A man "
    "is crowned only if its move ends on the last rank, not when it passes through in the middle of a capture.",
    "Spośród kilku bić musisz wybrać takie, które zabiera najwięcej bierek; damka liczy się tak samo jak pion. Pion "
    "zostaje damką tylko wtedy, gdy kończy ruch w ostatnim rzędzie, a nie gdy mija go w trakcie bicia.",
    "З кількох взять треба вибрати те, що забирає найбільше шашок; дамка рахується так само, як проста. Проста "
    "шашка стає дамкою, лише коли закінчує хід на останній горизонталі, а не коли минає її під час взяття.",
)


class Brazilian(Shashki):
    key = "brazilian"
    name = Text("Brazilian draughts", "Warcaby brazylijskie", "Бразильські шашки")
    rules = (guide.GOAL, guide.MEN, guide.KINGS, _TAKE_MOST, guide.SIMPLE_DRAWS, guide.OFFICIAL_DRAWS)
    record_names = ("26", "Brazilian")
    capture_sign = "x"
    movement = Movement(crowns_in_passing=False, must_take_most=True)
