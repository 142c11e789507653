"""The sentences of evidence. They name sides and never players, and put numbers where no plural depends on them."""

from rules.values import Reason, Text

# Where in the game something happened. Players know a move by its number in the record, and not by its ply.
AFTER_MOVE = Text("after {move}", "po {move}", "після {move}")
AT_THE_START = Text("in the initial position", "w pozycji początkowej", "у початковій позиції")

# Endings that the last position shows by itself.
ON_THE_BOARD = {
    Reason.CHECKMATE: Text(
        "{winner} won by checkmate {place}: the king is attacked, and no legal move saves it.",
        "{winner} wygrały matem {place}: król jest atakowany i żaden ruch go nie ratuje.",
        "{winner} виграли матом {place}: король під шахом, і жоден хід його не рятує.",
    ),
    Reason.STALEMATE: Text(
        "A draw by stalemate {place}: {mover} is not in check and has no legal move.",
        "Remis przez pat {place}: {mover} nie są szachowane i nie mają żadnego ruchu.",
        "Нічия через пат {place}: {mover} не під шахом і не мають жодного ходу.",
    ),
    Reason.NO_PIECES: Text(
        "{winner} won {place}, when {mover} had no pieces left.",
        "{winner} wygrały {place}, gdy {mover} zostały bez bierek.",
        "{winner} виграли {place}, коли {mover} лишилися без фігур.",
    ),
    Reason.NO_MOVES: Text(
        "{winner} won {place}, when {mover} was to move and had no legal move.",
        "{winner} wygrały {place}, gdy {mover} były na posunięciu i nie miały żadnego ruchu.",
        "{winner} виграли {place}, коли {mover} мали ходити й не мали жодного ходу.",
    ),
    Reason.INSUFFICIENT_MATERIAL: Text(
        "A draw {place}: neither side can win with the pieces that are left.",
        "Remis {place}: pozostałymi bierkami żadna strona nie może wygrać.",
        "Нічия {place}: фігурами, що лишилися, жодна сторона не може виграти.",
    ),
}

_SAME_POSITION = Text(
    "Times that this position has stood, with the same side to move: {count} of {limit} ({places}).",
    "Liczba wystąpień tej pozycji z tą samą stroną na posunięciu: {count} z {limit} ({places}).",
    "Скільки разів виникла ця позиція за тієї самої черги ходу: {count} із {limit} ({places}).",
)
_QUIET_MOVES = Text(
    "Moves by each side with no capture or pawn move: {count} of {limit}. The count began {places}.",
    "Ruchy każdej ze stron bez bicia i ruchu pionem: {count} z {limit}. Liczenie zaczęto {places}.",
    "Ходи кожної сторони без взяття й ходу пішаком: {count} із {limit}. Відлік почато {places}.",
)
COUNTS = {
    Reason.REPETITION: _SAME_POSITION,
    Reason.FIVEFOLD_REPETITION: _SAME_POSITION,
    Reason.FIFTY_MOVES: _QUIET_MOVES,
    Reason.SEVENTY_FIVE_MOVES: _QUIET_MOVES,
    Reason.FIFTEEN_MOVES: Text(
        "Moves by the side with three or more kings against a lone king: {count} of {limit}. The count began {places}.",
        "Ruchy strony z co najmniej trzema damkami przeciw samotnej damce: {count} z {limit}. "
        "Liczenie zaczęto {places}.",
        "Ходи сторони з трьома чи більше дамками проти самотньої дамки: {count} із {limit}. Відлік почато {places}.",
    ),
    Reason.LONG_DIAGONAL: Text(
        "Moves by the side with three pieces while the lone king has held a1–h8: {count} of {limit}. "
        "The count began {places}.",
        "Ruchy strony z trzema bierkami, gdy samotna damka stoi na a1–h8: {count} z {limit}. "
        "Liczenie zaczęto {places}.",
        "Ходи сторони з трьома фігурами, поки самотня дамка стоїть на a1–h8: {count} із {limit}. "
        "Відлік почато {places}.",
    ),
    Reason.SMALL_ENDING: Text(
        "Moves with only one or two pieces against a lone king: {count} of {limit}. The count began {places}.",
        "Ruchy jedną lub dwiema bierkami przeciw samotnej damce: {count} z {limit}. Liczenie zaczęto {places}.",
        "Ходи однією чи двома фігурами проти самотньої дамки: {count} із {limit}. Відлік почато {places}.",
    ),
    Reason.KINGS_ONLY: Text(
        "Moves by each side with kings alone and no capture: {count} of {limit}. The count began {places}.",
        "Ruchy każdej ze stron samymi damkami, bez bicia: {count} z {limit}. Liczenie zaczęto {places}.",
        "Ходи кожної сторони самими дамками без взяття: {count} із {limit}. Відлік почато {places}.",
    ),
    Reason.UNCHANGED_BALANCE: Text(
        "Moves by each side with no capture or crowning: {count} of {limit}. The count began {places}.",
        "Ruchy każdej ze stron bez bicia i nowej damki: {count} z {limit}. Liczenie zaczęto {places}.",
        "Ходи кожної сторони без взяття й нової дамки: {count} із {limit}. Відлік почато {places}.",
    ),
}
ANY_COUNT = Text(
    "The count stands at {count} of {limit}. It began {places}.",
    "Licznik wskazuje {count} z {limit}. Liczenie zaczęto {places}.",
    "Лічильник показує {count} із {limit}. Відлік почато {places}.",
)

_REPEATED = Text(
    "A draw by repetition: the same position stood {count} times with the same side to move, {places}.",
    "Remis przez powtórzenie: ta sama pozycja z tą samą stroną na posunięciu wystąpiła {count} razy, {places}.",
    "Нічия через повторення: та сама позиція за тієї самої черги ходу виникла {count}-й раз, {places}.",
)
_NO_PROGRESS = Text(
    "A draw by the {limit}-move rule: starting {places}, each side made {count} moves with no capture or pawn move.",
    "Remis z reguły {limit} ruchów: {places} każda strona wykonała {count}. ruch bez bicia i ruchu pionem.",
    "Нічия за правилом {limit} ходів: {places} кожна сторона зробила {count}-й хід без взяття й ходу пішаком.",
)
DRAWS = {
    Reason.REPETITION: _REPEATED,
    Reason.FIVEFOLD_REPETITION: _REPEATED,
    Reason.FIFTY_MOVES: _NO_PROGRESS,
    Reason.SEVENTY_FIVE_MOVES: _NO_PROGRESS,
    Reason.FIFTEEN_MOVES: Text(
        "A draw by the {limit}-move rule: starting {places}, the side with three or more kings made {count} moves "
        "and did not take the lone king.",
        "Remis z reguły {limit} ruchów: {places} strona z co najmniej trzema damkami wykonała {count}. "
        "ruch i nie zbiła samotnej damki.",
        "Нічия за правилом {limit} ходів: {places} сторона з трьома чи більше дамками зробила {count}-й "
        "хід і не побила самотню дамку.",
    ),
}
ANY_DRAW = Text(
    "A draw: a limit of moves was reached. {count}",
    "Remis: wyczerpano limit ruchów. {count}",
    "Нічия: вичерпано ліміт ходів. {count}",
)
HEAD_START = Text(
    "The starting position's own count is included (plies: {plies}).",
    "Wliczono licznik z pozycji początkowej (półruchy: {plies}).",
    "Враховано лічильник початкової позиції (півходи: {plies}).",
)
RESTARTED = Text(
    "An arbiter started this count again {place}.",
    "Sędzia zaczął to liczenie od nowa {place}.",
    "Арбітр почав цей відлік заново {place}.",
)
CLAIMED = Text("{by} claimed it.", "{by} zażądały remisu.", "{by} зажадали нічиєї.")
UNPROVEN = Text(
    "The game is stored as ended by “{termination}”, but its moves do not bear that out. An arbiter should look.",
    "Partię zapisano jako zakończoną przez „{termination}”, ale ruchy tego nie potwierdzają. Powinien ją "
    "sprawdzić sędzia.",
    "Партію записано як завершену через «{termination}», але ходи цього не підтверджують. Її має перевірити арбітр.",
)

RESIGNED = Text(
    "{winner} won: {loser} resigned {place}.",
    "{winner} wygrały: {loser} poddały się {place}.",
    "{winner} виграли: {loser} здалися {place}.",
)
AGREED = Text(
    "A draw by agreement {place}.",
    "Remis za zgodą graczy {place}.",
    "Нічия за згодою {place}.",
)
OFFERED = Text(
    "{offerer} offered it {place}, and {by} accepted.",
    "{offerer} zaproponowały go {place}, a {by} przyjęły.",
    "{offerer} запропонували її {place}, а {by} погодилися.",
)
LOST_ON_TIME = Text(
    "{winner} won on time: {mover} did not move by {deadline}.",
    "{winner} wygrały na czas: {mover} nie wykonały ruchu do {deadline}.",
    "{winner} виграли за часом: {mover} не зробили хід до {deadline}.",
)
DRAWN_ON_TIME = Text(
    "A draw: {mover} did not move by {deadline}, but {waiter} could not have won with the pieces that were left.",
    "Remis: {mover} nie wykonały ruchu do {deadline}, ale {waiter} nie mogłyby wygrać pozostałymi bierkami.",
    "Нічия: {mover} не зробили хід до {deadline}, але {waiter} не могли б виграти фігурами, що лишилися.",
)
THE_DEADLINE = Text("the deadline", "końca czasu", "кінця часу")
ADJUDICATED = Text(
    "An arbiter set the result to {result} {place}: {reason}",
    "Sędzia ustalił wynik {result} {place}: {reason}",
    "Арбітр визначив результат {result} {place}: {reason}",
)
FROM_THE_RECORD = Text(
    "The result, {result}, is as the imported record gives it. The moves alone do not prove it.",
    "Wynik {result} pochodzi z zaimportowanego zapisu. Same ruchy go nie dowodzą.",
    "Результат {result} узято з імпортованого запису. Самі ходи його не доводять.",
)
UNDECIDED_RECORD = Text(
    "The imported record gives no result.",
    "Zaimportowany zapis nie podaje wyniku.",
    "В імпортованому записі немає результату.",
)

ABORTED = {
    "player": Text(
        "{by} called the game off before both sides had moved.",
        "{by} anulowały partię, zanim obie strony wykonały ruch.",
        "{by} скасували партію, перш ніж обидві сторони зробили хід.",
    ),
    "declined": Text("The challenge was declined.", "Wyzwanie zostało odrzucone.", "Виклик відхилено."),
    "expired": Text(
        "Nobody accepted the invitation before it expired.",
        "Nikt nie przyjął zaproszenia, zanim wygasło.",
        "Ніхто не прийняв запрошення, поки воно діяло.",
    ),
    "no_first_move": Text(
        "The game was aborted, with no winner: {mover} made no first move by {deadline}.",
        "Partię anulowano bez zwycięzcy: {mover} nie wykonały pierwszego ruchu do {deadline}.",
        "Партію скасовано без переможця: {mover} не зробили перший хід до {deadline}.",
    ),
    "arbiter": Text(
        "An arbiter aborted the game: {reason}",
        "Sędzia anulował partię: {reason}",
        "Арбітр скасував партію: {reason}",
    ),
}
WAITING = Text(
    "The game is waiting for its second player.",
    "Partia czeka na drugiego gracza.",
    "Партія чекає на другого гравця.",
)
RUNNING = Text(
    "The game is running, with {mover} to move.",
    "Partia trwa. Na posunięciu są {mover}.",
    "Партія триває. Ходять {mover}.",
)

CLOCK = Text(
    "The turn began at {start}, with {time} on the clock.",
    "Kolejka zaczęła się {start}; czas na zegarze: {time}.",
    "Черга почалася {start}; час на годиннику: {time}.",
)
CLOCK_ADDITIONS = {
    "gift": Text("The opponent gave {time}.", "Czas od przeciwnika: {time}.", "Час від суперника: {time}."),
    "arbiter": Text("An arbiter added {time}.", "Czas od sędziego: {time}.", "Час від арбітра: {time}."),
    "outage": Text(
        "An outage of the server added {time}.",
        "Czas oddany za awarię serwera: {time}.",
        "Час, повернений за збій сервера: {time}.",
    ),
    "vacation": Text(
        "A vacation stopped the clock for {time}.", "Przerwa na urlop: {time}.", "Перерва на відпустку: {time}."
    ),
    "overtime": Text(
        "Lateness of {time} was forgiven when time was added.",
        "Spóźnienie darowane przy dodaniu czasu: {time}.",
        "Запізнення, пробачене з додаванням часу: {time}.",
    ),
}
UNITS = {
    86_400: Text("d", "d", "дн"),
    3600: Text("h", "godz", "год"),
    60: Text("min", "min", "хв"),
    1: Text("s", "s", "с"),
}
