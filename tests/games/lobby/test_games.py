import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.api import KNIGHTS_OUT_AND_BACK, Board, Caller, part


def test_an_invitation_is_shown_to_its_creator_alone_and_seats_one_friend(stranger, settings):
    host, friend, latecomer = stranger.guest("Ola"), stranger.guest(), stranger.guest()
    game = host.post("games", {"variant": "shashki", "color": "black", "visibility": "link"})
    code = game["invite"]["code"]

    assert game["invite"]["url"] == f"{settings.PUBLIC_URL}/i/{code}"
    assert friend.get(f"games/{game['id']}")["invite"] is None
    assert part(stranger.get(f"invites/{code}"), "color", "status") == ("white", "waiting")
    assert host.refusal("POST", f"invites/{code}/accept")["code"] == "own_invite"
    started = friend.post(f"invites/{code}/accept")
    assert part(started, "status", "you", "created_by", "invite") == ("active", "white", "black", None)
    assert friend.post(f"invites/{code}/accept") == started
    assert latecomer.refusal("POST", f"invites/{code}/accept")["code"] == "invite_taken"


def test_a_latecomer_is_refused_without_taking_a_lock(stranger):
    host, friend, latecomer = (stranger.guest() for _ in range(3))
    path = f"invites/{host.post('games', {'variant': 'chess'})['invite']['code']}/accept"
    friend.post(path)

    with CaptureQueriesContext(connection) as statements:
        assert latecomer.refusal("POST", path)["code"] == "invite_taken"

    assert len(statements) > 0
    assert [each["sql"] for each in statements if "FOR NO KEY UPDATE" in each["sql"]] == []


def test_a_withdrawn_invitation_seats_nobody(stranger):
    host = stranger.guest()
    game = host.post("games", {"variant": "chess"})
    host.post(f"games/{game['id']}/abort")

    problem = stranger.guest().refusal("POST", f"invites/{game['invite']['code']}/accept")

    assert problem["code"] == "game_not_active"


def test_a_random_colour_is_drawn_at_creation(stranger):
    host = stranger.guest()

    assert {host.post("games", {"variant": "chess"})["you"] for _ in range(40)} == {"white", "black"}


def test_a_private_game_does_not_exist_for_others(stranger):
    board = Board()

    for caller in (stranger, stranger.guest()):
        assert caller.refusal("GET", board.path)["code"] == "not_found"
        assert caller.refusal("GET", f"{board.path}/moves")["code"] == "not_found"
    assert board.refusal(stranger.guest(), "resign")["code"] == "not_found"


@pytest.mark.parametrize(
    ("method", "action"),
    [("POST", "resign"), ("POST", "rematch"), ("GET", "timeline"), ("GET", "conditionals"), ("GET", "note")],
)
def test_a_spectator_can_only_watch(stranger, method, action):
    board = Board(visibility="link")

    assert stranger.get(board.path)["you"] is None
    assert board.refusal(stranger.guest(), action, method=method)["code"] == "not_a_player"


def test_a_wrong_token_is_refused_even_where_none_is_needed():
    assert Caller(token="revoked").refusal("GET", Board(visibility="link").path)["code"] == "unauthenticated"


@pytest.mark.parametrize(
    "terms",
    [
        {"variant": "chess", "initial_fen": "4k3/8/8/8/8/8/8/4K3 w - - 0 1"},
        {"variant": "chess", "initial_fen": "4k3/8/8/8/8/8/8/R3K3 w - - 100 80"},
        {"variant": "shashki", "initial_fen": "W:W:Bh8"},
        {"variant": "shashki", "initial_fen": "4k3/8/8/8/8/8/8/R3K3 w - - 0 1"},
    ],
)
def test_a_game_cannot_start_from_a_position_that_is_over_or_impossible(stranger, terms):
    guest = stranger.guest()

    assert guest.refusal("POST", "games", terms)["code"] == "invalid_position"
    assert guest.get("games")["results"] == []


def test_an_etag_holds_until_the_game_changes_and_differs_by_viewer():
    board = Board()
    tag = board.white.send("GET", board.path).headers["ETag"]

    for known in (tag, f"W/{tag}", f'"other", {tag}'):
        assert board.white.send("GET", board.path, headers={"If-None-Match": known}).status_code == 304
    assert board.black.send("GET", board.path, headers={"If-None-Match": tag}).status_code == 200
    board.act(board.black, "draw/offer")
    assert board.white.send("GET", board.path, headers={"If-None-Match": tag}).status_code == 200


def test_a_game_does_not_depend_on_when_it_is_read(clock):
    board = Board()
    board.play("e4")
    clock.advance(days=1)

    assert board.white.get(board.path) == board.game


def test_if_match_refuses_an_action_on_a_game_that_has_changed():
    board = Board()
    seen = {"If-Match": board.white.send("GET", board.path).headers["ETag"]}
    board.act(board.black, "draw/offer")

    assert board.white.refusal("POST", f"{board.path}/moves", {"move": "e4"}, seen)["code"] == "stale_version"
    seen = {"If-Match": board.white.send("GET", board.path).headers["ETag"]}
    assert board.white.post(f"{board.path}/moves", {"move": "e4"}, seen)["ply"] == 1


def test_my_games_are_filtered_and_paged_last_changed_first(stranger):
    me, friend = players = stranger.guest(), stranger.guest()
    moved, over, shashki = Board(players=players), Board(players=players), Board("shashki", players=players)
    waiting = me.post("games", {"variant": "chess"})["id"]
    over.act(friend, "resign")
    moved.play("e4")

    def ids(query):
        return [game["id"] for game in me.get(f"games?{query}")["results"]]

    assert ids("") == [moved.id, over.id, waiting, shashki.id]
    assert ids("my_turn=true") == ids("variant=shashki") == [shashki.id]
    assert ids("my_turn=false") == [moved.id, over.id, waiting]
    assert ids("status=waiting,finished") == [over.id, waiting]
    following = me.get("games?limit=3")["next"]
    assert ids(following.partition("?")[2]) == [shashki.id]


def test_a_list_makes_as_many_queries_for_many_games_as_for_two(stranger, django_assert_num_queries):
    players = stranger.guest(), stranger.guest()
    for _ in range(6):
        Board(players=players).play("e4")

    for limit in (2, 6):
        with django_assert_num_queries(3):
            assert len(players[0].get(f"games?limit={limit}")["results"]) == limit


def test_a_game_goes_on_from_another_with_its_repetitions():
    old = Board()
    old.play(*KNIGHTS_OUT_AND_BACK, *KNIGHTS_OUT_AND_BACK[:3], "e5")

    new = Board(players=(old.white, old.black), from_game=old.id, from_ply=7)

    assert part(new.game, "ply", "first_ply", "turn") == (7, 7, "black")
    assert new.moves() == old.moves()[:7]
    assert new.play("Nb8")["termination"] == "repetition"


def test_inherited_moves_count_for_neither_abort_nor_takeback():
    old = Board()
    old.play("e4", "e5", "Nf3")
    new = Board(players=(old.white, old.black), from_game=old.id)

    assert new.refusal(new.white, "takeback/offer")["code"] == "nothing_to_take_back"
    new.play("Nc6")
    assert new.act(new.white, "abort")["status"] == "aborted"


def test_going_on_needs_a_game_that_i_can_see_and_a_ply_that_it_has(stranger):
    old = Board()
    old.play("f3", "e5", "g4", "Qh4")

    def refusal(caller, **terms):
        problem = caller.refusal("POST", "games", {"from_game": old.id, **terms})
        return problem["errors"][0]["field"] if "errors" in problem else problem["code"]

    assert refusal(stranger.guest(), from_ply=1) == "not_found"
    assert refusal(old.white) == "invalid_position"
    assert refusal(old.white, from_ply=5) == "from_ply"
    assert refusal(old.white, variant="shashki") == "variant"
    assert refusal(old.white, initial_fen=old.game["initial_fen"]) == "initial_fen"


def test_open_games_are_capped(stranger, settings):
    settings.RATE_LIMITS, settings.MAX_OPEN_GAMES = True, 2
    guest = stranger.guest()
    games = [guest.post("games", {"variant": "chess"}) for _ in range(2)]

    assert guest.refusal("POST", "games", {"variant": "chess"})["code"] == "limit_reached"
    guest.post(f"games/{games[0]['id']}/abort")
    assert guest.post("games", {"variant": "chess"})["status"] == "waiting"


@pytest.mark.parametrize(
    ("host", "origin"), [("play.example", "https://play.example"), ("localhost:8000", "http://localhost:8000")]
)
def test_the_next_page_keeps_https_behind_a_proxy_that_does_not_say_so(stranger, settings, host, origin):
    settings.PUBLIC_URL, settings.ALLOWED_HOSTS = "https://play.example", ["play.example", "localhost"]
    me = stranger.guest()
    for _ in range(2):
        me.post("games", {"variant": "chess"})

    assert me.get("games?limit=1", {"Host": host})["next"].startswith(f"{origin}/api/v1/games?")


def test_a_repeated_parameter_is_a_list_or_an_error_and_never_loses_a_value():
    board = Board()
    board.white.post("games", {"variant": "chess"})

    assert len(board.white.get("games?status=active&status=waiting")["results"]) == 2
    assert board.white.refusal("GET", "games?variant=chess&variant=shashki")["errors"][0]["field"] == "variant"
