"""Each error code's status, title and usual explanation."""

from typing import NamedTuple

from games.errors import Code
from rules.values import Text


class Kind(NamedTuple):
    status: int
    title: Text
    detail: Text


KINDS = {
    Code.INVALID_REQUEST: Kind(
        400,
        Text("Invalid request", "Nieprawidłowe żądanie", "Некоректний запит"),
        Text("The request could not be read.", "Nie udało się odczytać żądania.", "Не вдалося прочитати запит."),
    ),
    Code.UNAUTHENTICATED: Kind(
        401,
        Text("Not signed in", "Brak logowania", "Вхід не виконано"),
        Text(
            "This device is not signed in, or has been signed out.",
            "To urządzenie nie jest zalogowane albo zostało wylogowane.",
            "На цьому пристрої не виконано вхід, або його від’єднано.",
        ),
    ),
    Code.NOT_A_PLAYER: Kind(
        403,
        Text("Not a player", "Nie grasz w tej partii", "Ви не гравець"),
        Text(
            "Only the two players of this game can do that.",
            "Mogą to zrobić tylko gracze tej partii.",
            "Це можуть зробити лише гравці цієї партії.",
        ),
    ),
    Code.SUSPENDED: Kind(
        403,
        Text("Suspended", "Zawieszenie", "Доступ призупинено"),
        Text(
            "An arbiter has suspended you. You can still read and export your games.",
            "Sędzia zawiesił Twój udział. Nadal możesz oglądać i eksportować swoje partie.",
            "Арбітр призупинив вашу участь. Ви й далі можете переглядати й експортувати свої партії.",
        ),
    ),
    Code.NOT_FOUND: Kind(
        404,
        Text("Not found", "Nie znaleziono", "Не знайдено"),
        Text(
            "There is no such thing here, or it is private.",
            "Nie ma tu czegoś takiego albo jest to prywatne.",
            "Такого тут немає, або воно приватне.",
        ),
    ),
    Code.METHOD_NOT_ALLOWED: Kind(
        405,
        Text("Method not allowed", "Niedozwolona metoda", "Недозволений метод"),
        Text(
            "This address does not take that HTTP method.",
            "Ten adres nie obsługuje tej metody HTTP.",
            "Ця адреса не підтримує такий метод HTTP.",
        ),
    ),
    Code.NOT_YOUR_TURN: Kind(
        409,
        Text("Not your turn", "To nie Twój ruch", "Не ваш хід"),
        Text("It is your opponent's turn.", "Teraz ruch przeciwnika.", "Зараз хід суперника."),
    ),
    Code.GAME_NOT_ACTIVE: Kind(
        409,
        Text("Game not in play", "Partia nie jest w toku", "Партія не триває"),
        Text("This game is over.", "Ta partia już się skończyła.", "Ця партія вже закінчилася."),
    ),
    Code.GAME_NOT_OVER: Kind(
        409,
        Text("Game not over", "Partia jeszcze trwa", "Партія ще триває"),
        Text("Finish this game first.", "Najpierw dokończ tę partię.", "Спершу завершіть цю партію."),
    ),
    Code.STALE_TURN: Kind(
        409,
        Text("The position has changed", "Pozycja się zmieniła", "Позиція змінилася"),
        Text(
            "The position has changed since you saw it. Look at the game again.",
            "Pozycja zdążyła się zmienić. Spójrz na partię jeszcze raz.",
            "Позиція вже змінилася. Погляньте на партію ще раз.",
        ),
    ),
    Code.OWN_INVITE: Kind(
        409,
        Text("Your own invitation", "Twoje własne zaproszenie", "Ваше власне запрошення"),
        Text(
            "This is your own invitation. Send it to a friend.",
            "To Twoje własne zaproszenie. Wyślij je znajomej osobie.",
            "Це ваше власне запрошення. Надішліть його другові.",
        ),
    ),
    Code.INVITE_TAKEN: Kind(
        409,
        Text("Invitation taken", "Zaproszenie wykorzystane", "Запрошення вже прийнято"),
        Text(
            "Someone else has already accepted this invitation.",
            "Ktoś inny przyjął już to zaproszenie.",
            "Це запрошення вже прийняв хтось інший.",
        ),
    ),
    Code.NO_OFFER: Kind(
        409,
        Text("No offer", "Brak propozycji", "Немає пропозиції"),
        Text(
            "Your opponent has no such offer open.",
            "Nie ma takiej propozycji od przeciwnika.",
            "Такої пропозиції від суперника немає.",
        ),
    ),
    Code.TOO_MANY_OFFERS: Kind(
        409,
        Text("Too many offers", "Zbyt wiele propozycji", "Забагато пропозицій"),
        Text(
            "You have asked several times already. Ask again after a move, or tomorrow.",
            "Ta propozycja padła już kilka razy. Ponów ją po ruchu albo jutro.",
            "Ви вже пропонували це кілька разів. Повторіть після ходу або завтра.",
        ),
    ),
    Code.NOTHING_TO_TAKE_BACK: Kind(
        409,
        Text("Nothing to take back", "Nie ma czego cofać", "Нічого повертати"),
        Text(
            "You have not moved in this game yet.",
            "W tej partii nie ma jeszcze Twojego ruchu.",
            "Ви ще не ходили в цій партії.",
        ),
    ),
    Code.CLAIM_REFUSED: Kind(
        409,
        Text("Claim refused", "Reklamacja odrzucona", "Вимогу відхилено"),
        Text(
            "The rules give no draw to claim in this position.",
            "W tej pozycji przepisy nie pozwalają reklamować remisu.",
            "У цій позиції правила не дають підстав вимагати нічию.",
        ),
    ),
    Code.TOO_LATE: Kind(
        409,
        Text("Too late", "Za późno", "Запізно"),
        Text(
            "Both sides have moved, so the game cannot be aborted. Resign, or offer a draw.",
            "Obie strony wykonały ruch, więc partii nie można anulować. Poddaj się albo zaproponuj remis.",
            "Обидві сторони вже походили, тож партію не можна скасувати. Здайтеся або запропонуйте нічию.",
        ),
    ),
    Code.LIMIT_REACHED: Kind(
        409,
        Text("Limit reached", "Osiągnięto limit", "Досягнуто ліміту"),
        Text("You have reached a limit.", "Osiągnięto limit.", "Ви досягли ліміту."),
    ),
    Code.REQUEST_IN_PROGRESS: Kind(
        409,
        Text("Request in progress", "Żądanie w toku", "Запит виконується"),
        Text(
            "The same request is still being handled. Try again in a moment.",
            "To samo żądanie jest jeszcze obsługiwane. Spróbuj za chwilę.",
            "Такий самий запит ще виконується. Спробуйте за мить.",
        ),
    ),
    Code.STALE_VERSION: Kind(
        412,
        Text("The game has changed", "Partia się zmieniła", "Партія змінилася"),
        Text(
            "The game has changed since you saw it. Look at it again.",
            "Partia zdążyła się zmienić. Spójrz na nią jeszcze raz.",
            "Партія вже змінилася. Погляньте на неї ще раз.",
        ),
    ),
    Code.TOO_LARGE: Kind(
        413,
        Text("Too large", "Za duże", "Завеликий запит"),
        Text(
            "The request is larger than the limit of {limit} bytes.",
            "Żądanie przekracza limit {limit} bajtów.",
            "Запит перевищує ліміт у {limit} байтів.",
        ),
    ),
    Code.UNREADABLE_MOVE: Kind(
        422,
        Text("Unreadable move", "Nieczytelny ruch", "Незрозумілий хід"),
        Text("That is not a move.", "To nie jest zapis ruchu.", "Це не запис ходу."),
    ),
    Code.AMBIGUOUS_MOVE: Kind(
        422,
        Text("Ambiguous move", "Niejednoznaczny ruch", "Неоднозначний хід"),
        Text("That could be more than one move.", "To może oznaczać kilka ruchów.", "Це може означати кілька ходів."),
    ),
    Code.ILLEGAL_MOVE: Kind(
        422,
        Text("Illegal move", "Nieprawidłowy ruch", "Неможливий хід"),
        Text(
            "The rules do not allow that move.", "Przepisy nie pozwalają na ten ruch.", "Правила не дозволяють цей хід."
        ),
    ),
    Code.INVALID_POSITION: Kind(
        422,
        Text("Invalid position", "Nieprawidłowa pozycja", "Некоректна позиція"),
        Text(
            "A game cannot start from this position: it is already over.",
            "Nie można zacząć partii od tej pozycji: gra jest już w niej zakończona.",
            "З цієї позиції не можна почати партію: гра в ній уже закінчена.",
        ),
    ),
    Code.INVALID_RECORD: Kind(
        422,
        Text("Invalid record", "Nieprawidłowy zapis", "Некоректний запис"),
        Text(
            "No game could be read from this file.",
            "Z tego pliku nie udało się odczytać żadnej partii.",
            "З цього файлу не вдалося прочитати жодної партії.",
        ),
    ),
    Code.IDEMPOTENCY_KEY_REUSED: Kind(
        422,
        Text("Key already used", "Klucz już użyty", "Ключ уже використано"),
        Text(
            "This Idempotency-Key was used for a different request.",
            "Ten Idempotency-Key został użyty z innym żądaniem.",
            "Цей Idempotency-Key уже використано для іншого запиту.",
        ),
    ),
    Code.CHANNEL_UNAVAILABLE: Kind(
        422,
        Text("Channel not available", "Kanał niedostępny", "Канал недоступний"),
        Text(
            "This server is not set up to send that kind of notification.",
            "Ten serwer nie wysyła powiadomień tego rodzaju.",
            "Цей сервер не налаштовано надсилати такі сповіщення.",
        ),
    ),
    Code.RATE_LIMITED: Kind(
        429,
        Text("Too many requests", "Zbyt wiele żądań", "Забагато запитів"),
        Text(
            "Too many requests. Wait a little and try again.",
            "Zbyt wiele żądań. Odczekaj chwilę i spróbuj ponownie.",
            "Забагато запитів. Трохи зачекайте і спробуйте знову.",
        ),
    ),
    Code.SERVER_ERROR: Kind(
        500,
        Text("Server error", "Błąd serwera", "Помилка сервера"),
        Text("Something went wrong on the server.", "Na serwerze coś poszło nie tak.", "На сервері щось пішло не так."),
    ),
    Code.UNAVAILABLE: Kind(
        503,
        Text("Unavailable", "Serwer niedostępny", "Сервер недоступний"),
        Text(
            "The server is busy or cannot reach its database. Try again shortly.",
            "Serwer jest zajęty albo nie ma dostępu do bazy danych. Spróbuj za chwilę.",
            "Сервер зайнятий або не має доступу до бази даних. Спробуйте трохи згодом.",
        ),
    ),
}

UPLOAD_TOO_LARGE = Text(
    "The file is larger than the limit of {limit} bytes. Split it, or ask the host to run `kingpost import_games`.",
    "Plik przekracza limit {limit} bajtów. Podziel go albo poproś administratora o użycie `kingpost import_games`.",
    "Файл перевищує ліміт у {limit} байтів. Розділіть його або попросіть адміністратора виконати "
    "`kingpost import_games`.",
)
DISK_FULL = Text(
    "The server's disk is full, so nothing was stored. Try again later.",
    "Dysk serwera jest pełny, więc niczego nie zapisano. Spróbuj później.",
    "Диск сервера заповнений, тож нічого не збережено. Спробуйте пізніше.",
)
