"""The constraints, and the hand-written SQL against the models."""

import uuid

import pytest
from django.db import IntegrityError, transaction
from django.forms.models import model_to_dict

from games.db.bearers import load_bearer
from games.db.games import load_snapshots
from games.models import Feed, Game, Move, Player, Seat
from games.rest.auth import token_digest
from tests.api import KNIGHTS_OUT_AND_BACK, Board


@pytest.mark.parametrize(
    "impossible",
    [
        {"status": "paused"},
        {"turn": "red"},
        {"winner": "white"},
        {"black": None},
        {"ply": -1},
        {"status": "waiting", "deadline": None},
        {"status": "finished", "deadline": None},
        {"status": "finished", "termination": "timeout"},
        {"status": "aborted", "deadline": None},
        {"abort_reason": "player"},
    ],
)
def test_the_database_refuses_an_impossible_game(impossible):
    Board()

    with pytest.raises(IntegrityError), transaction.atomic():
        Game.objects.update(**impossible)


def test_nobody_plays_themselves_and_no_ply_is_stored_twice():
    board = Board()
    board.play("e4")

    with pytest.raises(IntegrityError), transaction.atomic():
        Game.objects.update(black=board.white.id)
    with pytest.raises(IntegrityError), transaction.atomic():
        Move.objects.get().save(force_insert=True)


def test_a_snapshot_holds_what_the_models_do_from_the_last_reset_on():
    board = Board()
    board.play(*KNIGHTS_OUT_AND_BACK, "e4", "Nf6", "Nf3")
    row, moves = Game.objects.get(), list(Move.objects.order_by("ply"))

    (snapshot,) = load_snapshots([row.id])

    assert model_to_dict(snapshot.row) == model_to_dict(row)
    assert model_to_dict(snapshot.last_move) == model_to_dict(moves[-1])
    assert snapshot.history.recent == tuple(move.trace for move in moves[4:])
    assert snapshot.history.length == 7


def test_snapshots_come_in_the_order_asked_for():
    ids = [uuid.UUID(Board().id) for _ in range(4)][::-1]

    assert [snapshot.row.id for snapshot in load_snapshots([*ids, uuid.uuid4()])] == ids


def test_a_bearer_is_the_stored_player(stranger):
    guest = stranger.guest()

    assert model_to_dict(load_bearer(token_digest(guest.token)).player) == model_to_dict(Player.objects.get())


def test_one_game_and_many_are_stamped_alike(stranger, clock):
    players = stranger.guest(), stranger.guest()
    boards = [Board(players=players) for _ in range(2)]
    boards[0].play("e4")
    fields = ("player", "game", "variant", "status", "my_turn")
    one_by_one = set(Seat.objects.values_list(*fields))

    players[0].put("me/vacation", {"until": clock.after(days=1)})

    assert set(Seat.objects.values_list(*fields)) == one_by_one
    feed = Feed.objects.get(player=players[0].id)
    stamps = {feed.me_stamp, *Seat.objects.filter(player=players[0].id).values_list("stamp", flat=True)}
    assert stamps == {feed.counter - 2, feed.counter - 1, feed.counter}
