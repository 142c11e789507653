from tests.api import Board
from tests.games.asking import say


def chat(board, player):
    return [message["text"] for message in player.get(f"{board.path}/messages")["results"]]


def test_both_players_read_the_chat_in_order_and_as_it_was_typed():
    board = Board()
    texts = ["<script>alert(1)</script>", "two\nlines", "=1+1 '; -- %s {x}"]
    sent = [
        say(board, player, text) for player, text in zip((board.white, board.black, board.white), texts, strict=True)
    ]

    assert chat(board, board.black) == texts
    assert board.white.get(f"{board.path}/messages")["results"] == sent
    assert sent[1]["author"] == {"id": board.black.id, "name": "Тарас"}


def test_chat_goes_on_after_the_game_and_leaves_its_version_alone():
    board = Board()
    over = board.act(board.white, "resign")

    say(board, board.white, "Well played.")

    assert board.refresh() == over


def test_an_empty_or_overlong_message_is_refused():
    board = Board()

    for text in (" ", "x" * 2001, "bell\a"):
        assert board.refusal(board.white, "messages", {"text": text})["errors"][0]["field"] == "text"


def test_there_is_nobody_to_write_to_in_a_waiting_game(stranger):
    host = stranger.guest()
    game = host.post("games", {"variant": "chess"})

    assert host.refusal("POST", f"games/{game['id']}/messages", {"text": "Hello?"})["code"] == "game_not_active"


def test_what_a_blocked_player_writes_never_arrives():
    board = Board()
    board.black.put(f"me/blocks/{board.white.id}")
    say(board, board.white, "Unwelcome.")
    board.black.delete(f"me/blocks/{board.white.id}")

    say(board, board.white, "Sorry.")

    assert chat(board, board.black) == ["Sorry."]
    assert chat(board, board.white) == ["Unwelcome.", "Sorry."]


def test_a_note_is_mine_alone():
    board = Board()
    before = board.black.get(board.path)

    for text in ("first idea", "  second\n idea "):
        board.white.put(f"{board.path}/note", {"text": text})

    assert board.white.get(f"{board.path}/note") == {"text": "  second\n idea ", "revision": 2}
    assert board.black.get(f"{board.path}/note") == {"text": "", "revision": 0}
    assert board.black.get(board.path) == before
