"""What notifications say. A name stands apart, since a Polish or Ukrainian verb would need its gender."""

from rules.values import Reason, Text

TITLES = {
    "your_turn": Text("Your move · {name}", "Twój ruch · {name}", "Ваш хід · {name}"),
    "reminder": Text("Time is running out · {name}", "Kończy się czas · {name}", "Час спливає · {name}"),
    "challenge": Text("A challenge · {name}", "Wyzwanie · {name}", "Виклик · {name}"),
    "offer": Text("An offer · {name}", "Propozycja · {name}", "Пропозиція · {name}"),
    "message": Text("A message · {name}", "Wiadomość · {name}", "Повідомлення · {name}"),
    "game_over": Text("Game over · {name}", "Koniec partii · {name}", "Партію завершено · {name}"),
    "ruling": Text("An arbiter’s ruling", "Decyzja sędziego", "Рішення арбітра"),
    "report": Text("Your report has been answered", "Odpowiedź na Twoje zgłoszenie", "Відповідь на вашу скаргу"),
    "recovery": Text(
        "A recovery link for your games", "Link odzyskiwania do Twoich partii", "Посилання для відновлення доступу"
    ),
    "test": Text("Kingpost", "Kingpost", "Kingpost"),
    "confirm_address": Text(
        "Confirm your address for Kingpost", "Potwierdź adres w Kingpost", "Підтвердьте адресу для Kingpost"
    ),
    "sign_in": Text("Sign in to Kingpost", "Zaloguj się do Kingpost", "Вхід до Kingpost"),
}

# For the kinds that always say the same, but for the player's own name.
BODIES = {
    "test": Text("Notifications reach you here.", "Powiadomienia docierają tutaj.", "Сповіщення надходять сюди."),
    "confirm_address": Text(
        "The player “{me}” asked for news of their games to come to this address, and to sign in with it. "
        "If that is you, open the link below within 3 days. If not, ignore this e-mail.",
        "Gracz „{me}” chce dostawać na ten adres wieści o swoich partiach i logować się za jego pomocą. "
        "Jeśli to Ty, otwórz poniższy link w ciągu 3 dni. Jeśli nie, zignoruj tę wiadomość.",
        "Гравець «{me}» хоче отримувати на цю адресу новини про свої партії та входити за її допомогою. "
        "Якщо це ви, відкрийте посилання нижче протягом 3 днів. Якщо ні, проігноруйте цей лист.",
    ),
    "sign_in": Text(
        "The link below signs you in as “{me}”. It works once, within an hour. Do not pass it on. "
        "If you did not ask for it, ignore this e-mail.",
        "Poniższy link zaloguje Cię jako „{me}”. Działa raz, przez godzinę. Nie przekazuj go nikomu. "
        "Jeśli to nie Twoja prośba, zignoruj tę wiadomość.",
        "За посиланням нижче ви ввійдете як «{me}». Воно діє один раз протягом години. Нікому його не передавайте. "
        "Якщо ви його не просили, проігноруйте цей лист.",
    ),
}

RECOVERY_MADE = Text(
    "This server’s staff made a link that signs a device in as you. "
    "If you did not ask for it, cancel it in the settings.",
    "Obsługa serwera utworzyła link, który loguje urządzenie jako Ciebie. "
    "Jeśli to nie Twoja prośba, anuluj go w ustawieniach.",
    "Адміністрація сервера створила посилання для входу від вашого імені. "
    "Якщо ви його не просили, скасуйте його в налаштуваннях.",
)
RECOVERY_USED = Text(
    "A device signed in as you with a link from this server’s staff. If it is not yours, sign it out in the settings.",
    "Urządzenie zalogowało się jako Ty linkiem od obsługi serwera. Jeśli nie jest Twoje, wyloguj je w ustawieniach.",
    "Пристрій увійшов від вашого імені за посиланням від адміністрації. "
    "Якщо він не ваш, від’єднайте його в налаштуваннях.",
)

# What an arbiter did. The reason follows, in the arbiter's own words.
RULINGS = {
    "adjudicate": Text("Your game was decided.", "Partia została rozstrzygnięta.", "Результат партії присуджено."),
    "abort": Text("Your game was called off.", "Partia została anulowana.", "Партію скасовано."),
    "reopen": Text("Your game goes on.", "Partia została wznowiona.", "Партію поновлено."),
    "add_time": Text("Time was added.", "Dodano czas.", "Додано час."),
    "hide_message": Text("A message was hidden.", "Ukryto wiadomość.", "Повідомлення приховано."),
    "suspend": Text("You are suspended.", "Twój dostęp do gry został zawieszony.", "Ваш доступ до гри призупинено."),
    "reinstate": Text("You may play again.", "Możesz znów grać.", "Ви знову можете грати."),
}

FORMER_PLAYER = Text("a former player", "były gracz", "колишній гравець")
STARTED = Text("The game has begun.", "Partia się zaczęła.", "Партія почалася.")
LAST_MOVE = Text("Last move: {move}.", "Ostatni ruch: {move}.", "Останній хід: {move}.")
CHALLENGED = Text("Do you accept?", "Przyjmujesz?", "Приймаєте?")
OFFERS = {
    "draw": Text("Your opponent offers a draw.", "Przeciwnik proponuje remis.", "Суперник пропонує нічию."),
    "takeback": Text(
        "Your opponent asks to take back a move.",
        "Przeciwnik prosi o cofnięcie ruchu.",
        "Суперник просить повернути хід.",
    ),
}
TIME_LEFT = Text("You have {time} left to move.", "Czas na ruch: {time}.", "Час на хід: {time}.")
DAYS = Text("{count} days", "{count} dni", "{count} дн")
HOURS = Text("{count} h", "{count} godz", "{count} год")
MINUTES = Text("{count} min", "{count} min", "{count} хв")

WON = Text("You won", "Wygrywasz", "Ви перемогли")
LOST = Text("You lost", "Przegrywasz", "Ви програли")
DRAWN = Text("Draw", "Remis", "Нічия")
ABORTED = Text("The game was called off.", "Partia została anulowana.", "Партію скасовано.")
ABORTS = {
    "declined": Text("Your challenge was declined.", "Twoje wyzwanie zostało odrzucone.", "Ваш виклик відхилено."),
    "expired": Text(
        "Nobody accepted your invitation in time.", "Twoje zaproszenie wygasło.", "Термін вашого запрошення минув."
    ),
    "no_first_move": Text(
        "The game was called off: a first move was not made in time.",
        "Partia została anulowana: zabrakło pierwszego ruchu.",
        "Партію скасовано: перший хід не зроблено вчасно.",
    ),
}
# The draws that count moves are left to the game's page, which has room to explain them.
CAUSES: dict[str | None, Text] = {
    Reason.CHECKMATE: Text("checkmate", "mat", "мат"),
    Reason.STALEMATE: Text("stalemate", "pat", "пат"),
    Reason.NO_PIECES: Text("no pieces left", "brak bierek", "не лишилося фігур"),
    Reason.NO_MOVES: Text("no move left", "brak ruchu", "немає ходів"),
    Reason.RESIGNATION: Text("resignation", "poddanie partii", "здача партії"),
    Reason.TIMEOUT: Text("time ran out", "upłynął czas", "час вичерпано"),
    Reason.AGREEMENT: Text("by agreement", "za zgodą stron", "за згодою"),
    Reason.REPETITION: Text("repetition", "powtórzenie pozycji", "повторення позиції"),
    Reason.INSUFFICIENT_MATERIAL: Text("insufficient material", "niewystarczający materiał", "недостатньо матеріалу"),
    Reason.ADJUDICATION: Text("the arbiter’s decision", "decyzja sędziego", "рішення арбітра"),
}

UNSUBSCRIBE = Text(
    "To stop these e-mails: {url}",
    "Aby zrezygnować z tych wiadomości: {url}",
    "Щоб відмовитися від цих листів: {url}",
)
