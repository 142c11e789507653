"""Requests that meet, each on a database connection of its own."""

from functools import partial
from threading import Thread

import pytest
from django.db import connection

from games.core import budgets, results
from games.core.change import changing
from games.models import Game
from tests.api import Board, at_once, own_connection, part
from tests.servers import wait_until

pytestmark = pytest.mark.usefixtures("commits")


def post(player, board, action, body=None):
    return partial(player.send, "POST", f"{board.path}/{action}", body)


def statuses(answers):
    return sorted(answer.status_code for answer in answers)


@pytest.mark.parametrize("with_turn_id", [True, False])
def test_of_eight_racing_moves_one_is_stored(with_turn_id):
    board = Board()
    moves = board.game["legal_moves"][:8]
    turn = {"turn_id": board.game["turn_id"]} if with_turn_id else {}

    answers = at_once(*(post(board.white, board, "moves", {"move": move, **turn}) for move in moves))

    assert statuses(answers) == [201] + [409] * 7
    (winner,) = (answer.json() for answer in answers if answer.status_code == 201)
    assert (board.refresh(), len(board.moves())) == (winner, 1)


def test_of_racing_friends_one_gets_the_seat(stranger):
    code = stranger.guest().post("games", {"variant": "chess"})["invite"]["code"]

    answers = at_once(*(partial(stranger.guest().send, "POST", f"invites/{code}/accept") for _ in range(8)))

    assert statuses(answers) == [200] + [409] * 7


def test_racing_rematch_requests_make_one_game_and_start_it():
    board = Board()
    board.act(board.white, "resign")

    answers = at_once(post(board.white, board, "rematch"), post(board.black, board, "rematch"))

    assert statuses(answers) == [200, 201]
    assert Game.objects.exclude(id=board.id).get().status == "active"


def test_a_takeback_and_a_move_never_both_happen():
    for _ in range(10):
        board = Board()
        board.play("e4", "e5")
        turn = {"turn_id": board.act(board.white, "takeback/offer")["turn_id"]}

        moved, taken_back = at_once(
            post(board.white, board, "moves", {"move": "d4", **turn}), post(board.black, board, "takeback/accept", turn)
        )

        assert (moved.status_code, taken_back.status_code, board.moves()) in [
            (201, 409, ["e4", "e5", "d4"]),
            (409, 200, []),
        ]


def behind_the_lock(call):
    """Start a call, and return its thread once it is waiting for a row lock."""

    def run():
        with own_connection():
            thread.result = call()

    def is_waiting():
        with connection.cursor() as cursor:
            cursor.execute("SELECT count(*) FROM pg_locks WHERE NOT granted")
            return cursor.fetchone()[0]

    thread = Thread(target=run)
    thread.start()
    wait_until(is_waiting)
    return thread


def test_a_move_that_waited_for_the_flag_is_refused():
    board = Board()
    board.play("e4", "e5")
    with changing() as change:
        game = change.lock_game(Game.objects.get().id)
        move = behind_the_lock(post(board.white, board, "moves", {"move": "d4"}))
        results.flag(game, by=None)
    move.join()

    assert move.result.json()["code"] == "game_not_active"
    assert part(board.refresh(), "ply", "termination") == (2, "timeout")


def test_a_flag_that_waited_for_time_to_be_given_does_not_fall(clock):
    board = Board()
    board.play("e4", "e5")
    clock.advance(days=3)
    with changing() as change:
        game = change.lock_game(Game.objects.get().id)
        worker = behind_the_lock(clock.run_worker)
        game.row.deadline = clock.now.replace(year=2032)
    worker.join()

    assert board.refresh()["status"] == "active"


def test_a_move_against_the_flag_and_two_workers_has_one_outcome(clock):
    for late_by in (-1, 0) * 3:
        board = Board()
        board.play("e4", "e5")
        clock.advance(days=3, microseconds=late_by)

        moved, _, _ = at_once(post(board.white, board, "moves", {"move": "d4"}), clock.run_worker, clock.run_worker)

        outcome = (moved.status_code, *part(board.refresh(), "ply", "status"), len(board.timeline("finished")))
        assert outcome == ((201, 3, "active", 0) if late_by else (409, 2, "finished", 1))


def test_moves_vacations_and_new_names_do_not_deadlock(stranger, clock):
    one, other = stranger.guest(), stranger.guest()
    boards = [Board(players=pair) for pair in [(one, other), (other, one)] * 3]
    calls = [post(board.white, board, "moves", {"move": "e4"}) for board in boards]
    for player in (one, other):
        calls.append(partial(player.send, "PUT", "me/vacation", {"until": clock.after(days=2)}))
        calls.append(partial(player.send, "PATCH", "me", {"name": "Renamed"}))

    assert statuses(at_once(*calls)) == [200] * 4 + [201] * 6
    assert {board.refresh()["deadline"] for board in boards} == {clock.after(days=5)}


def test_a_game_never_goes_on_from_moves_that_were_replaced_as_they_were_copied(monkeypatch):
    old = Board()
    old.play("e4")

    def play_another_move():
        old.act(old.white, "takeback/offer")
        old.act(old.black, "takeback/accept")
        old.play("d4")

    with monkeypatch.context() as patch:
        patch.setattr(budgets, "require_room_for_games", lambda *_: at_once(play_another_move))
        assert old.white.refusal("POST", "games", {"from_game": old.id})["code"] == "unavailable"

    assert Game.objects.count() == 1
    assert old.white.post("games", {"from_game": old.id})["last_move"]["notation"] == "d4"
