"""Games that begin with no invitation, as a tournament's do."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import partial
from itertools import combinations

import pytest

from games.core.change import changing
from games.core.lock_order import LockOrderError
from games.core.start import start_game
from games.core.terms import Policy, Terms
from games.errors import Refused
from games.models import Game, Player
from games.players.actions.vacations import set_vacation
from rules.registry import VARIANTS
from tests.api import DAY, Board, Caller, at_once, part
from tests.staff import Staff

CHESS = Terms("chess")
STRICT = Terms("chess", policy=Policy(may_abort=False, may_take_back=False, no_show_loses=True))


def guests(count):
    return [Caller().guest(f"Player {number}") for number in range(count)]


def rows_of(callers):
    return [Player.objects.get(id=each.id) for each in callers]


class Pairing(Board):
    def __init__(self, terms=CHESS):
        self.white, self.black = players = guests(2)
        self.id = str(start_game(*rows_of(players), terms).row.id)
        self.path = f"games/{self.id}"
        self.refresh()


def all_play_all(players):
    with changing() as change:
        change.lock_players(*(player.id for player in players))
        for white, black in combinations(players, 2):
            start_game(white, black, CHESS)


def test_the_game_is_running_for_both_players_with_no_creator(clock):
    board = Pairing()

    assert part(board.game, "status", "created_by", "invite", "deadline") == ("active", None, None, clock.after(days=3))
    assert [game["you"] for each in (board.white, board.black) for game in each.get("sync")["games"]] == [
        "white",
        "black",
    ]
    assert board.play("e4", "e5")["ply"] == 2
    assert "The game began." in Staff("Reviewers").review(board)


def test_every_term_is_stored_and_can_be_read_back():
    terms = Terms(
        "shashki",
        initial_fen="W:Wc3:Bf6",
        draw_rules="official",
        visibility="link",
        time_control={"kind": "bank", "seconds": DAY, "increment": 60},
        on_timeout="claim",
        allow_vacation=False,
        policy=STRICT.policy,
    )

    assert Terms.of(Game.objects.get(id=Pairing(terms).id)) == terms


def test_a_strict_game_has_no_abort_and_no_takeback():
    board = Pairing(STRICT)
    board.play("e4")

    assert board.refusal(board.white, "abort")["detail"] == "This game cannot be aborted. Resign, or offer a draw."
    assert board.refusal(board.white, "takeback/offer")["detail"] == "Moves cannot be taken back in this game."


@pytest.mark.parametrize(
    ("terms", "moves", "ending"),
    [(STRICT, [], ("finished", "black")), (STRICT, ["e4"], ("finished", "white")), (CHESS, [], ("aborted", None))],
)
def test_a_no_show_loses_only_where_the_policy_says_so(clock, terms, moves, ending):
    board = Pairing(terms)
    board.play(*moves)

    clock.advance(days=3, seconds=1)
    clock.run_worker()

    assert part(board.refresh(), "status", "winner") == ending


def test_the_rematch_of_a_strict_game_keeps_its_terms_and_is_between_friends():
    board = Pairing(replace(STRICT, draw_rules="official"))
    board.act(board.white, "resign")

    rematch = Game.objects.get(id=board.white.post(f"{board.path}/rematch")["id"])

    assert Terms.of(rematch) == Terms("chess", board.game["initial_fen"], "official")


@pytest.mark.parametrize(("column", "code"), [("suspended_at", "suspended"), ("erased_at", "not_found")])
def test_no_game_starts_for_a_player_who_cannot_play(clock, column, code):
    players = rows_of(guests(2))
    Player.objects.filter(id=players[1].id).update(name="", **{column: clock.now})

    with pytest.raises(Refused, match=code):
        start_game(*players, CHESS)

    assert not Game.objects.exists()


def test_several_games_in_one_change_need_their_players_locked_first():
    first, second, third = rows_of(guests(3))

    with pytest.raises(LockOrderError, match="Lock them all in one call"), changing():
        start_game(first, second, CHESS)
        start_game(first, third, CHESS)


def test_a_vacation_in_the_same_change_reaches_the_new_game(clock):
    white, black = rows_of(guests(2))

    with changing():
        game = start_game(white, black, CHESS)
        set_vacation(player=white, until=clock.now + timedelta(days=2))

    assert Game.objects.get(id=game.row.id).deadline == clock.now + timedelta(days=5)


def test_many_games_start_in_one_transaction_while_their_players_rename_and_go_on_vacation(commits):
    callers, rounds = guests(6), 5
    players = rows_of(callers)
    for number in range(rounds):
        until = (datetime.now(UTC) + timedelta(days=number + 1)).replace(microsecond=0)
        renames = [partial(each.send, "PATCH", "me", {"name": f"{each.id[:8]} {number}"}) for each in callers]
        vacations = [partial(each.send, "PUT", "me/vacation", {"until": until.isoformat()}) for each in callers]

        answers = at_once(partial(all_play_all, players), partial(all_play_all, players[::-1]), *renames, *vacations)

        assert [answer.status_code for answer in answers[2:]] == [200] * 12
        assert Game.objects.count() == 30 * (number + 1)
        for game in Game.objects.select_related("white", "black"):
            assert (game.white_name, game.black_name) == (game.white.name, game.black.name)
            assert game.white_away_until == game.black_away_until == until
    assert [len(each.get("games?limit=200")["results"]) for each in callers] == [10 * rounds] * 6


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_a_variants_own_starts_need_no_cleaning(variant):
    starts = [variant.start_at(index) for index in range(variant.start_count)]

    assert [variant.clean_fen(fen) for fen in starts] == starts
