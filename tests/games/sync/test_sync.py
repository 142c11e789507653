import random
import threading
from uuid import UUID

import pytest
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext

from games.core.change import changing
from games.models import Feed, FeedEntry, Heartbeat, Message
from games.privacy.actions import pruning
from games.sync import queries as sync_queries
from tests.api import Board, Caller, around_changes, own_connection, part
from tests.devices import Mirror, server_state
from tests.games.asking import say
from tests.servers import PATIENCE_SECONDS, wait_until

NOTHING = {
    "games": [],
    "messages": [],
    "private": [],
    "news": [],
    "clubs": [],
    "tournaments": [],
    "removed": [],
    "me": None,
    "more": False,
    "reset": False,
}


def cursor_of(player):
    return Mirror().catch_up(player).cursor


def since(player, cursor, **query):
    return player.get(f"sync?cursor={cursor}" + "".join(f"&{name}={value}" for name, value in query.items()))


def hide(board, message):
    with changing() as change:
        Message.objects.filter(id=message["id"]).update(hidden_at=change.now)
        readers = change.lock_game(UUID(board.id)).row.member_ids
        change.news.remove(readers, FeedEntry.Type.MESSAGE, message["id"], change.now)


def test_a_new_player_gets_a_reset_with_their_profile_and_then_nothing(stranger):
    ola = stranger.guest("Ola")
    first = ola.get("sync")

    assert first == NOTHING | {"reset": True, "me": ola.get("me"), "cursor": first["cursor"]}
    assert since(ola, first["cursor"]) == NOTHING | {"cursor": first["cursor"]}


def test_a_game_comes_once_as_it_is_now_and_no_other_game_comes():
    board = Board()
    Board(players=(board.white, board.black))
    cursor = cursor_of(board.black)
    board.play("e4", "e5", "Nf3")
    Board().play("d4")

    assert since(board.black, cursor)["games"] == [board.black.get(board.path)]


def test_the_profile_comes_only_when_it_has_changed():
    board = Board()
    cursor = cursor_of(board.white)
    board.play("e4")
    assert since(board.white, cursor)["me"] is None

    board.white.patch("me", {"language": "pl"})
    page = since(board.white, cursor)
    assert page["me"]["language"] == "pl"
    assert since(board.white, page["cursor"])["me"] is None


def test_a_message_reaches_both_players_unless_its_author_is_blocked():
    board = Board()
    cursors = {player: cursor_of(player) for player in (board.white, board.black)}
    heard = say(board, board.white)
    board.black.put(f"me/blocks/{board.white.id}")
    unheard = say(board, board.white)

    assert since(board.white, cursors[board.white])["messages"] == [heard, unheard]
    assert since(board.black, cursors[board.black])["messages"] == [heard]


def test_saving_secrets_leaves_no_trace_in_the_opponents_feed():
    board = Board()
    board.play("e4")
    cursor = cursor_of(board.black)
    board.white.put(f"{board.path}/conditionals", {"turn_id": board.game["turn_id"], "lines": [["e5", "Nf3"]]})
    board.white.put(f"{board.path}/note", {"text": "plan"})

    assert since(board.black, cursor) == NOTHING | {"cursor": cursor}


def test_a_hidden_message_is_reported_as_removed_and_a_resync_never_mentions_it():
    board = Board()
    message = say(board, board.white)
    cursor = cursor_of(board.black)
    hide(board, message)

    removal = {"type": "message", "id": message["id"], "game": board.id}
    assert part(since(board.black, cursor), "messages", "removed") == ([], [removal])
    assert part(board.black.get("sync"), "messages", "removed") == ([], [])


def test_a_pruned_invitation_is_reported_as_removed(stranger, clock):
    ola = stranger.guest()
    game = ola.post("games", {"variant": "chess"})
    ola.post(f"games/{game['id']}/abort")
    cursor = cursor_of(ola)
    clock.advance(days=31)
    pruning.forget_invitations()

    assert since(ola, cursor)["removed"] == [{"type": "game", "id": game["id"]}]


@pytest.mark.parametrize("text", ["nonsense", "0", "-1", "a" * 18 + ".", "a" * 18 + "." + "9" * 19, "a" * 18 + ".٣"])
def test_what_was_never_a_cursor_is_refused_by_name(stranger, text):
    for route in ("sync", "events"):
        problem = stranger.guest().refusal("GET", f"{route}?cursor={text}")
        assert (problem["code"], problem["errors"][0]["field"]) == ("invalid_request", "cursor")


@pytest.mark.parametrize("query", ["wait=-1", "wait=301", "wait=soon", "limit=0", "limit=201", "since=1"])
def test_a_bad_parameter_is_refused_by_name(stranger, query):
    assert stranger.guest().refusal("GET", f"sync?{query}")["errors"][0]["field"] == query.partition("=")[0]


def test_another_players_cursor_is_a_reset():
    board = Board()
    board.play("e4", "e5")

    assert since(board.white, cursor_of(board.black))["reset"]


def test_a_cursor_from_before_a_restore_is_a_reset():
    board = Board()
    cursor = cursor_of(board.white)
    Heartbeat.objects.update(epoch="restored")

    assert part(since(board.white, cursor), "reset", "games") == (True, [board.refresh()])


def test_a_cursor_from_a_future_that_the_database_has_lost_is_a_reset():
    board = Board()
    with around_changes():
        board.play("e4")
        cursor = cursor_of(board.white)
        transaction.set_rollback(True)

    page = since(board.white, cursor)
    assert (page["reset"], page["games"][0]["ply"]) == (True, 0)


def test_only_a_cursor_from_before_a_forgotten_removal_is_a_reset(clock):
    board = Board(time_control={"kind": "none"})
    message = say(board, board.white)
    before = cursor_of(board.black)
    hide(board, message)
    after = cursor_of(board.black)
    clock.advance(days=91)
    pruning.forget_removals()

    assert since(board.black, before)["reset"]
    assert not since(board.black, after)["reset"]


def test_a_resync_of_many_pages_resets_once_though_they_lie_below_the_horizon(clock):
    first = Board(time_control={"kind": "none"})
    for _ in range(4):
        Board(players=(first.white, first.black), time_control={"kind": "none"})
    hide(first, say(first, first.white))
    clock.advance(days=91)
    pruning.forget_removals()
    assert Feed.objects.get(player=first.black.id).horizon > 5

    mirror = Mirror()
    pages = [mirror.take_page(since(first.black, mirror.cursor, limit=2)) for _ in range(3)]

    assert [(page["reset"], bool(page["me"]), page["more"], len(page["games"])) for page in pages] == [
        (True, True, True, 2),
        (False, False, True, 2),
        (False, False, False, 1),
    ]
    assert mirror.state == server_state(first.black)


def test_what_changes_or_goes_during_a_resync_is_not_missed():
    board = Board()
    early, *_ = [say(board, board.white, text) for text in "abcd"]
    mirror = Mirror()
    mirror.take_page(since(board.black, "", limit=2))
    assert (set(mirror.games), set(mirror.messages)) == ({board.id}, {early["id"]})

    hide(board, early)
    board.play("e4")
    board.black.patch("me", {"language": "uk"})

    assert mirror.catch_up(board.black, limit=2).state == server_state(board.black)
    assert mirror.resets == 1


def test_a_move_between_reading_the_stamps_and_the_games_is_not_skipped(monkeypatch):
    changed, other = Board(), Board()
    other = Board(players=(other.white, changed.black))
    mirror = Mirror().catch_up(changed.black)
    changed.play("e4")
    games_that_fit = sync_queries.games_that_fit

    def move_first(*arguments):
        monkeypatch.undo()
        other.play("d4")
        return games_that_fit(*arguments)

    monkeypatch.setattr(sync_queries, "games_that_fit", move_first)
    assert mirror.catch_up(changed.black).games[other.id]["ply"] == 0
    assert mirror.catch_up(changed.black).state == server_state(changed.black)


def test_a_transaction_that_began_first_and_is_held_open_is_not_skipped(commits):
    me = Caller().guest()
    slow, quick = (Board(players=(Caller().guest(), me)) for _ in range(2))
    mirror = Mirror().catch_up(me)
    is_stamped, may_commit = threading.Event(), threading.Event()

    def move_slowly():
        with own_connection(), around_changes():
            slow.play("e4")
            is_stamped.set()
            may_commit.wait(PATIENCE_SECONDS)

    def move_quickly():
        with own_connection():
            quick.play("d4")

    def someone_waits_for_a_lock():
        with connection.cursor() as cursor:
            cursor.execute(
                "SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'"
            )
            return cursor.rowcount

    threads = [threading.Thread(target=move) for move in (move_slowly, move_quickly)]
    try:
        threads[0].start()
        assert is_stamped.wait(PATIENCE_SECONDS)
        threads[1].start()
        wait_until(lambda: not threads[1].is_alive() or someone_waits_for_a_lock())
        # Had the later move taken a higher stamp and committed, this cursor would now be past the earlier one.
        assert mirror.catch_up(me).games[slow.id]["ply"] == 0
    finally:
        may_commit.set()
        for thread in threads:
            thread.join()

    assert [game["ply"] for game in mirror.catch_up(me).games.values()] == [1, 1]
    assert mirror.resets == 1


def do_something(dice, players, clock):
    """Any request that may change something. Many are refused, which must change nothing."""
    me, other = dice.sample(players, 2)
    games = me.get("games?limit=4")["results"]
    if not games or dice.random() < 0.1:
        made = me.post("games", {"variant": dice.choice(["chess", "shashki"])})
        if dice.random() < 0.7:
            other.post(f"invites/{made['invite']['code']}/accept")
        return
    game = dice.choice(games)
    path = f"games/{game['id']}"
    buttons = [
        "draw/offer",
        "draw/decline",
        "takeback/offer",
        "takeback/accept",
        "rematch",
        "accept",
        "abort",
        "resign",
    ]
    requests = [
        *[("POST", f"{path}/moves", {"move": dice.choice(game["legal_moves"] or ["e4"])})] * 8,
        *[("POST", f"{path}/messages", {"text": "hello"})] * 3,
        *[("POST", f"{path}/{button}") for button in buttons],
        ("POST", f"{path}/clock/give", {"seconds": 3600}),
        ("POST", "games", {"variant": "chess", "opponent": other.id}),
        ("POST", "imports", b"1. e4 e5 *"),
        ("DELETE", path),
        ("PATCH", "me", {"name": f"Name {dice.random()}"}),
        ("PATCH", "me", {"notifications": {"message": dice.random() < 0.5}}),
        ("PUT", "me/vacation", {"until": clock.after(days=2)}),
        ("DELETE", "me/vacation"),
        ("PUT", f"me/blocks/{other.id}"),
        ("DELETE", f"me/blocks/{other.id}"),
        ("POST", "me/recovery-code"),
    ]
    assert me.send(*dice.choice(requests)).status_code < 500
    if dice.random() < 0.04:
        clock.advance(days=dice.choice([1, 4]))
        clock.run_worker()


@pytest.mark.parametrize("seed", range(2))
def test_old_state_plus_changes_equals_fresh_state(stranger, clock, seed):
    dice = random.Random(seed)
    players = [stranger.guest(name) for name in ("Ola", "Тарас", "Ewa")]
    mirrors = {player: Mirror() for player in players}
    for _ in range(120):
        do_something(dice, players, clock)
        reader = dice.choice(players)
        mirrors[reader].take_page(since(reader, mirrors[reader].cursor, limit=dice.randint(1, 3)))
        if dice.random() < 0.1:
            assert mirrors[reader].catch_up(reader).state == server_state(reader)
    players.pop().delete("me")

    for player in players:
        assert mirrors[player].catch_up(player).state == Mirror().catch_up(player, 7).state == server_state(player)
        assert mirrors[player].resets == 1


def test_a_page_of_many_games_and_messages_takes_as_many_queries_as_one_of_two():
    first = Board()

    def queries_after_adding(count):
        for _ in range(count):
            say(Board(players=(first.white, first.black)), first.white)
        with CaptureQueriesContext(connection) as queries:
            first.black.get("sync")
        return len(queries)

    assert queries_after_adding(2) == queries_after_adding(10)
