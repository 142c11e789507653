"""The rules of shashki for a beginner, in paragraphs that its siblings can reuse."""

from rules.values import Text

GOAL = Text(
    "You win when your opponent has no pieces left, or no legal move. Running out of time loses.",
    "Wygrywasz, gdy przeciwnik nie ma już bierek albo żadnego ruchu. Przekroczenie czasu oznacza przegraną.",
    "Ви виграєте, коли в суперника не лишилося шашок або жодного ходу. Хто прострочив час, той програв.",
)
MEN = Text(
    "Each side starts with twelve men on the dark squares, and White moves first. A man steps one square diagonally "
    "forward. It captures, forward or backward, by jumping an enemy piece beside it onto the empty square behind. "
    "If you can capture you must, and you go on jumping for as long as you can. Captured pieces leave the board only "
    "when the move ends: until then they are in the way, and cannot be jumped again.",
    "Każda strona zaczyna z dwunastoma pionami na ciemnych polach; pierwszy ruch mają białe. Pion idzie o jedno pole "
    "na ukos do przodu. Bije do przodu i do tyłu, przeskakując sąsiednią bierkę przeciwnika na puste pole za nią. "
    "Jeśli możesz bić, musisz, i bijesz dalej, dopóki się da. Zbite bierki znikają dopiero po zakończeniu ruchu: do "
    "tej chwili zagradzają drogę i nie wolno ich przeskoczyć drugi raz.",
    "Кожна сторона починає з дванадцятьма шашками на темних полях; першими ходять білі. Проста шашка йде на одне "
    "поле навскіс уперед. Б’є вона вперед і назад, перестрибуючи сусідню шашку суперника на вільне поле за нею. "
    "Якщо можна бити, бити обов’язково, і то доти, доки це можливо. Побиті шашки знімають лише після ходу: до того "
    "вони заступають шлях, і вдруге перестрибувати їх не можна.",
)
KINGS = Text(
    "On the last rank a man becomes a king. A king moves any distance along a diagonal, forward or back, and "
    "captures from afar. It may land on any empty square behind its victim, but if the capture can go on from some "
    "of them, it must choose one of those.",
    "W ostatnim rzędzie pion zostaje damką. Damka chodzi po przekątnej na dowolną odległość, do przodu i do tyłu, "
    "i bije z daleka. Może stanąć na dowolnym pustym polu za zbitą bierką, ale jeśli z niektórych da się bić dalej, "
    "musi wybrać jedno z nich.",
    "На останній горизонталі проста шашка стає дамкою. Дамка ходить діагоналлю на будь-яку відстань уперед і назад "
    "та б’є здалеку. Вона може стати на будь-яке вільне поле за побитою шашкою, але якщо з деяких можна бити далі, "
    "мусить вибрати одне з них.",
)
FREE_CHOICE = Text(
    "Among several captures you choose freely, even the one that takes least. A man that reaches the last rank in "
    "the middle of a capture is crowned at once, and goes on capturing as a king.",
    "Spośród kilku bić wybierasz dowolne, nawet najkrótsze. Pion, który w trakcie bicia dojdzie do ostatniego "
    "rzędu, od razu zostaje damką i bije dalej już jako damka.",
    "З кількох взять вибирайте будь-яке, навіть найкоротше. Проста шашка, що під час взяття дійшла до останньої "
    "горизонталі, одразу стає дамкою і б’є далі вже як дамка.",
)
SIMPLE_DRAWS = Text(
    "The game is drawn by agreement; when the same position stands a third time; when three or more kings have not "
    "caught a lone king in 15 moves; and after five moves each with one king against one.",
    "Remis następuje za zgodą graczy; gdy ta sama pozycja pojawi się trzeci raz; gdy co najmniej trzy damki nie "
    "złapią samotnej damki w 15 ruchach; oraz po pięciu ruchach każdej strony, gdy została damka przeciw damce.",
    "Нічия настає за згодою; коли та сама позиція виникла втретє; коли три чи більше дамок не впіймали самотню "
    "дамку за 15 ходів; а також після п’яти ходів кожної сторони, коли лишилася дамка проти дамки.",
)
OFFICIAL_DRAWS = Text(
    "Official rules add more draws. A side with a king has five moves to beat a lone king if it has two pieces in "
    "all, or three while the lone king stays on the diagonal a1–h8. It is also a draw after 15 moves each by kings "
    "alone with no capture. And when both sides have a king, it is a draw after 30 moves each with no capture or "
    "crowning if 4 or 5 pieces are left, or 60 moves each if 6 or 7 are.",
    "Zasady oficjalne dodają kolejne remisy. Strona z damką ma pięć ruchów na pokonanie samotnej damki, jeśli ma "
    "łącznie dwie bierki albo trzy, gdy samotna damka trzyma się przekątnej a1–h8. Remis jest też po 15 ruchach "
    "każdej strony samymi damkami bez bicia. Gdy obie strony mają damkę, remis następuje po 30 ruchach każdej strony "
    "bez bicia i nowej damki przy 4 lub 5 bierkach na planszy, a po 60 ruchach przy 6 lub 7.",
    "Офіційні правила додають інші нічиї. Сторона з дамкою має п’ять ходів, щоб здолати самотню дамку, якщо в неї "
    "всього дві шашки або три, поки самотня дамка тримається діагоналі a1–h8. Нічия настає й після 15 ходів кожної "
    "сторони самими дамками без взяття. Коли дамки є в обох сторін, нічия настає після 30 ходів кожної без взяття й "
    "нової дамки, якщо на дошці 4 чи 5 шашок, і після 60 ходів, якщо їх 6 чи 7.",
)
