"""The rules of chess for a beginner, in paragraphs that its variants can reuse."""

from rules.values import Text

GOAL = Text(
    "White moves first. A king that is attacked is in check, and you may never leave your own king in check. "
    "You win by checkmate: a check from which your opponent has no way out.",
    "Zaczynają białe. Atakowany król jest w szachu, a własnego króla nie wolno w szachu zostawić. "
    "Wygrywasz, dając mata: szacha, przed którym przeciwnik nie ma obrony.",
    "Починають білі. Атакований король стоїть під шахом, а залишати свого короля під шахом не можна. "
    "Ви виграєте, коли ставите мат: шах, від якого суперник не має захисту.",
)
PIECES = Text(
    "The king moves one square in any direction. The rook moves along ranks and files, the bishop along diagonals, "
    "and the queen along both. The knight moves two squares one way and one to the side, and only it jumps over "
    "pieces. You capture by moving onto an enemy piece.",
    "Król rusza się o jedno pole w dowolną stronę. Wieża chodzi po rzędach i kolumnach, goniec po przekątnych, "
    "a hetman na oba sposoby. Skoczek idzie o dwa pola prosto i jedno w bok; tylko on przeskakuje bierki. "
    "Bijesz, stając na polu zajętym przez przeciwnika.",
    "Король ходить на одне поле в будь-який бік. Тура ходить горизонталями й вертикалями, слон — діагоналями, "
    "а ферзь — і так, і так. Кінь іде на два поля прямо й одне вбік; лише він перестрибує фігури. "
    "Щоб побити фігуру суперника, станьте на її поле.",
)
PAWNS = Text(
    "A pawn moves one square forward, or two on its first move, and captures one square diagonally forward. If it "
    "moves two squares and lands beside an enemy pawn, that pawn may take it on the very next move as if it had "
    "moved one (en passant). On the last rank it becomes a queen, rook, bishop or knight.",
    "Pion idzie o jedno pole naprzód, w pierwszym ruchu także o dwa, a bije o jedno pole na ukos do przodu. Jeśli "
    "po ruchu o dwa pola stanie obok piona przeciwnika, ten może go od razu zbić tak, jakby przeszedł o jedno "
    "(bicie w przelocie). W ostatnim rzędzie pion zmienia się w hetmana, wieżę, gońca lub skoczka.",
    "Пішак іде на одне поле вперед, першим ходом — також на два, а б’є на одне поле навскіс уперед. Якщо після "
    "ходу на два поля він став поруч із пішаком суперника, той може одразу побити його так, ніби він пройшов одне "
    "(взяття на проході). На останній горизонталі пішак стає ферзем, турою, слоном або конем.",
)
CASTLING = Text(
    "To castle, move the king two squares towards a rook, which jumps to the square that the king crossed. Neither "
    "may have moved before, the squares between them must be empty, and the king may not start on, cross or land "
    "on an attacked square.",
    "Roszada to ruch króla o dwa pola w stronę wieży, która staje na polu miniętym przez króla. Żadna z tych figur "
    "nie mogła się wcześniej ruszyć, pola między nimi muszą być puste, a król nie może stać na atakowanym polu, "
    "mijać go ani na nie wejść.",
    "Рокіровка — це хід короля на два поля до тури, яка стає на поле, що його минув король. Обидві фігури не "
    "повинні були ходити раніше, поля між ними мають бути вільні, а король не може стояти під шахом, минати бите "
    "поле чи ставати на нього.",
)
DEAD_ENDS = Text(
    "The game is drawn when the side to move is not in check but has no move (stalemate), or when neither side has "
    "enough pieces to checkmate. Running out of time loses, unless your opponent has too little left to checkmate.",
    "Remis jest wtedy, gdy strona na ruchu nie jest szachowana, ale nie ma ruchu (pat), albo gdy nikomu nie "
    "wystarcza bierek do mata. Przekroczenie czasu oznacza przegraną, chyba że przeciwnik nie ma czym dać mata.",
    "Нічия настає, коли сторона, що має ходити, не під шахом, але не має ходу (пат), або коли нікому не вистачає "
    "фігур для мату. Хто прострочив час, той програв, хіба що суперникові нічим поставити мат.",
)
DRAWS = Text(
    "You can agree to a draw at any time. Under simple rules the game is also drawn as soon as the same position "
    "stands a third time, or after 50 moves each with no capture or pawn move. Under official rules those two only "
    "let the player to move claim a draw; the game ends by itself at the fifth repetition or after 75 moves each.",
    "Na remis można się zgodzić w każdej chwili. Według zasad prostych partia kończy się remisem także wtedy, gdy "
    "ta sama pozycja pojawi się trzeci raz albo po 50 ruchach każdej strony bez bicia i ruchu pionem. Według zasad "
    "oficjalnych gracz na ruchu może wtedy tylko zażądać remisu; partia kończy się sama przy piątym powtórzeniu "
    "lub po 75 ruchach każdej strony.",
    "Погодитися на нічию можна будь-коли. За простими правилами нічия настає також, щойно та сама позиція виникла "
    "втретє або після 50 ходів кожної сторони без взяття й ходу пішаком. За офіційними правилами гравець, чия "
    "черга, тоді лише може вимагати нічию; сама партія закінчується на п’ятому повторенні або після 75 ходів "
    "кожної сторони.",
)
