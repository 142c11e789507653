import json

import pytest

from games.models import Channel, Game, Notice
from games.review.queries.verification import faults_of_game
from rules.registry import VARIANTS
from tests.api import DAY, KNIGHTS_OUT_AND_BACK, Board, part
from tests.duel import Duel

BACK_RANK_MATE = "6k1/5ppp/8/8/8/8/5PPP/3R2K1 w - - 0 1"
WHITE_IS_A_QUEEN_UP = "4k3/pppp4/8/8/8/8/PPPP4/3QK3 w - - 0 1"
# Black's king has one move, and then one back.
BLACK_MUST_SHUFFLE = "k7/8/1K6/8/8/8/7P/8 w - - 0 1"


@pytest.mark.parametrize("variant", VARIANTS)
def test_it_plays_every_variant_as_an_ordinary_stored_game(variant, worker):
    # From some starts of Chess960, these moves would be mated.
    duel = Duel(variant, 1, "black", initial_fen=VARIANTS[variant].start_at(0))
    for _ in range(3):
        worker.answer_all()
        duel.play(duel.refresh()["legal_moves"][0])
    worker.answer_all()

    assert duel.refresh()["turn"] == "black"
    assert duel.game["ply"] >= 6
    assert faults_of_game(Game.objects.get()) == []
    record = duel.player.send("GET", f"{duel.path}/record").content.decode()
    assert {'[White "Computer, level 1"]', '[WhiteType "program"]'} <= set(record.splitlines())


@pytest.mark.parametrize(
    ("variant", "fen", "move"),
    [
        ("chess", BACK_RANK_MATE, "d1d8"),
        ("chess960", "4rkr1/4p1p1/8/8/8/8/8/5KR1 w K - 0 1", "f1g1"),
        ("antichess", "8/8/8/8/8/2p5/1P6/7k w - - 0 1", "b2c3"),
    ],
)
def test_the_higher_levels_are_played_by_an_outside_engine(variant, fen, move, engines, new_worker, caplog):
    duel = Duel(variant, 4, "black", initial_fen=fen)

    new_worker.answer_all()

    assert duel.refresh()["last_move"]["move"] == move
    assert not caplog.records


def test_its_move_comes_by_sync_and_its_win_is_news(worker):
    duel = Duel("chess", 2, "black", initial_fen=BACK_RANK_MATE)
    cursor = duel.player.get("sync")["cursor"]

    worker.answer_all()

    changes = duel.player.get(f"sync?cursor={cursor}")
    assert [part(game, "termination", "winner") for game in changes["games"]] == [("checkmate", "white")]
    assert [item["kind"] for item in duel.player.get("me/news")["results"]] == ["finished"]


def test_a_conditional_line_is_followed_and_the_computer_then_moves_again(worker):
    duel = Duel(initial_fen=BLACK_MUST_SHUFFLE)
    duel.play("h3")
    duel.player.put(f"{duel.path}/conditionals", {"lines": [["Kb8", "h4"]]})

    worker.answer_all()

    assert duel.moves()[:3] == ["h3", "Kb8", "h4"]
    assert duel.refresh()["ply"] == 4


def test_a_takeback_is_granted_at_once_however_often(worker):
    duel = Duel()
    for _ in range(8):
        duel.play("e4")
        worker.answer_all()

        assert part(duel.ask("takeback/offer"), "ply", "takeback_offered_by") == (0, None)
    assert duel.player.get("me/news")["results"] == []


def test_a_takeback_that_is_sent_twice_takes_back_one_move(worker):
    duel = Duel()
    for move in ("a3", "h3"):
        duel.play(move)
        worker.answer_all()
        seen = {"turn_id": duel.refresh()["turn_id"]}
    duel.ask("takeback/offer", seen)

    assert duel.refusal(duel.player, "takeback/offer", seen)["code"] == "stale_turn"
    assert duel.refresh()["ply"] == 2


@pytest.mark.parametrize("level", [1, 3])
@pytest.mark.parametrize(("color", "is_accepted"), [("white", True), ("black", False)])
def test_it_takes_a_draw_only_when_it_is_not_better(level, color, is_accepted, worker):
    duel = Duel("chess", level, color, initial_fen=WHITE_IS_A_QUEEN_UP)
    duel.ask("draw/offer")

    worker.answer_all()

    game = duel.refresh()
    assert (game["termination"] == "agreement") is is_accepted
    assert game["draw"]["offered_by"] is None


def test_it_takes_a_draw_in_a_level_position_and_declines_one_out_of_turn(worker):
    level = Duel("chess", initial_fen="4k3/pppp4/8/8/8/8/PPPP4/4K3 w - - 0 1")
    losing = Duel("chess", color="black", initial_fen=WHITE_IS_A_QUEEN_UP.replace(" w ", " b "))
    level.play("a3", offer_draw=True)
    losing.ask("draw/offer")

    worker.answer_all()

    assert level.refresh()["termination"] == "agreement"
    assert part(losing.refresh(), "status", "ply") == ("active", 0)
    assert [event["by"] for event in losing.timeline("draw_declined")] == ["white"]


@pytest.mark.parametrize("plies", [7, 8])
def test_when_it_is_losing_it_claims_a_draw_with_its_move_or_without(plies, worker):
    """Black is a queen down. After 7 plies its move makes the third repetition; after 8 White must move first."""
    board = Board(initial_fen="rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", draw_rules="official")
    board.play(*(KNIGHTS_OUT_AND_BACK * 2)[:plies])
    board.act(board.white, "resign")
    duel = Duel(level=3, player=board.white, from_game=board.id, draw_rules="official")
    if plies == 8:
        duel.play("Nc3")

    worker.answer_all()

    assert part(duel.refresh(), "termination", "ply") == ("repetition", plies + 1)


def test_its_clock_never_runs_and_the_players_does(worker, clock):
    duel = Duel(time_control={"kind": "bank", "seconds": DAY, "increment": 0})
    assert duel.play("e4")["deadline"] is None
    clock.advance(days=9)
    clock.run_worker()

    worker.answer_all()

    assert duel.refresh()["deadline"] == clock.after(days=1)
    assert duel.game["clock"]["black"]["seconds"] == DAY
    clock.advance(days=1)
    clock.run_worker()
    assert part(duel.refresh(), "termination", "winner") == ("timeout", "black")


def test_it_sends_no_push_or_mail(worker, clock):
    duel = Duel(color="black", time_control={"kind": "per_move", "seconds": 3 * DAY})
    Channel.objects.create(
        player_id=duel.player.id, kind="webhook", address="https://example.org", created_at=clock.now
    )

    worker.answer_all()
    for days in (2.9, 0.2):
        clock.advance(days=days)
        clock.run_worker()

    assert duel.refresh()["status"] == "aborted"
    assert not Notice.objects.exists()
    Board(players=(duel.player, duel.player.guest()))
    assert Notice.objects.exists()


def test_its_games_are_exported_and_end_with_their_players_erasure(worker):
    duel = Duel()
    duel.play("e4")

    exported = json.loads(b"".join(duel.player.send("GET", "me/export").streaming_content))
    duel.player.delete("me")

    assert exported["games"][0]["black"]["computer"] == {"level": 1}
    assert not worker.answer_one()
    assert Game.objects.values_list("status", "white_name").get() == ("finished", "")


def test_an_arbiter_can_read_and_reopen_its_game(worker, arbiter):
    duel = Duel()
    duel.play("e4")
    duel.ask("resign")
    assert "Computer, level 1" in arbiter.review(duel)

    arbiter.rule(duel, "reopen", ply=1)
    worker.answer_all()

    assert part(duel.refresh(), "status", "ply") == ("active", 2)
