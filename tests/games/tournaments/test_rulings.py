"""What an organiser may rule and see, and how a table follows a correction."""

from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from games.models import AuditEntry, Game, Pairing, Rating, Standing, Tournament
from games.review.queries.verification import faults_of_game
from tests.api import DAY, Board, Caller, part
from tests.tournaments import Cup, news_kinds


def test_a_ruling_changes_a_finished_tournaments_winner_who_is_told():
    cup = Cup(2).start().play_out()

    ruled = cup.award(1, 0)

    assert part(ruled, "termination", "winner") == ("adjudication", "black")
    assert (cup.table("points"), cup.winners()) == ([(1, 1), (0, 0)], [1])
    assert news_kinds(cup.players[1]) == ["started", "finished", "won"]
    explanation = cup.players[0].get(f"games/{ruled['id']}/evidence")["explanation"]
    assert explanation.startswith("The tournament’s organiser set the result to 0-1")
    assert part(cup.read("/rulings")["results"][0], "by", "result", "reason") == (
        "organiser",
        "0-1",
        "Agreed at the club.",
    )
    assert str(AuditEntry.objects.get().organiser_id) == cup.organiser.id
    assert faults_of_game(Game.objects.get()) == []


def test_a_game_shows_a_rulings_reason_only_to_its_players():
    cup = Cup(2).start()

    ruled = cup.award(1, 0)

    path = f"games/{ruled['id']}"
    assert ruled == cup.organiser.get(path)
    assert (ruled["ruling"]["reason"], cup.players[0].get(path)["ruling"]["reason"]) == ("", "Agreed at the club.")


def test_an_organiser_gives_time_only_while_a_clock_runs(clock):
    cup = Cup(2).start()
    game, gift = cup.running()[0], {"seconds": DAY, "side": "white", "reason": "Illness."}

    assert cup.rule(game, **gift)["deadline"] == clock.after(days=4)
    cup.play_out()
    assert cup.organiser.refusal("POST", f"{cup.path}/games/{game['id']}/ruling", gift)["code"] == "game_not_active"


def test_the_evidence_and_the_timeline_say_that_it_was_the_organiser(clock):
    cup = Cup(2).start()
    game, player = cup.running()[0], cup.players[0]

    cup.rule(game, seconds=DAY, side="white")
    evidence = player.get(f"games/{game['id']}/evidence")
    cup.award(0, 1)

    assert evidence["clock"]["additions"] == [{"cause": "organiser", "seconds": DAY}]
    assert evidence["explanation"].endswith("The tournament’s organiser added 1 d.")
    timeline = player.get(f"games/{game['id']}/timeline")["results"]
    marked = [each["kind"] for each in timeline if each.get("by_organiser")]
    assert marked == ["time_given", "ruling", "finished", "ruling"]


@pytest.mark.parametrize(
    ("ruling", "field"),
    [
        ({"result": "1-0"}, "reason"),
        ({"result": "1-0", "reason": " "}, "reason"),
        ({"reason": "Why."}, "result"),
        ({"result": "*", "reason": "Why."}, "result"),
        ({"seconds": 60, "reason": "Why."}, "side"),
        ({"result": "1-0", "seconds": 60, "reason": "Why."}, "seconds"),
    ],
)
def test_a_ruling_is_one_deed_with_a_reason(ruling, field):
    cup = Cup(2).start()

    problem = cup.organiser.refusal("POST", f"{cup.path}/games/{cup.games()[0]['id']}/ruling", ruling)

    assert [each["field"] for each in problem["errors"]] == [field]


def test_nobody_rules_on_their_own_game_or_another_tournaments():
    cup, other = Cup(1), Cup(2).start()
    cup.enter(cup.organiser)
    own, foreign = cup.start().games()[0], other.games()[0]

    def refusal(player, game):
        return player.refusal("POST", f"{cup.path}/games/{game['id']}/ruling", {"result": "1-0", "reason": "So."})[
            "code"
        ]

    assert refusal(cup.organiser, own) == "not_allowed"
    assert refusal(cup.organiser, foreign) == refusal(other.organiser, own) == "not_found"
    assert refusal(cup.players[0], own) == "not_an_organiser"


def test_an_arbiters_decision_corrects_the_table_and_binds_the_organiser(arbiter):
    cup = Cup(3).start()
    game = cup.beat(0, 1)

    arbiter.rule(Board.of(game, *cup.players[:2]), "abort")

    assert cup.settle().table("played", "points")[0] == (0, 0, 0)
    asked = {"result": "1-0", "reason": "So."}
    assert cup.organiser.refusal("POST", f"{cup.path}/games/{game['id']}/ruling", asked)["code"] == "not_allowed"
    assert part(cup.read("/rulings")["results"][0], "by", "action", "reason") == ("arbiter", "abort", "")
    assert cup.play_out().read()["status"] == "finished"


def test_a_reopened_game_sets_a_finished_tournament_running_again(arbiter):
    cup = Cup(2).start().play_out()

    arbiter.rule(Board.of(cup.games()[0], *cup.players), "reopen", ply=0)

    assert part(cup.settle().read(), "status", "winners", "ended_at") == ("running", [], None)
    assert cup.table("points") == [(0, 0), (1, 0)]
    cup.beat(1, 0)
    assert cup.winners() == [1]


def test_a_stage_that_has_begun_stands_and_says_so_while_it_is_wrong():
    def flags():
        return [each["stands_despite_correction"] for each in cup.read("/standings")["stages"]]

    cup = Cup(4, group_size=2).start().play_out()

    cup.award(3, 0)

    assert cup.table("rank", query="stage=1&group=1") == [(3, 1), (0, 2)]
    assert [set(cup.pair(game)) for game in cup.running()] == [{0, 1}]
    assert flags() == [True, False]
    cup.award(0, 3)
    assert flags() == [False, False]


def test_who_may_see_a_private_tournament_may_see_its_games(club):
    cup = Cup(3, organiser=club[1], club=club[0]["id"]).start()
    member, outsider, game = Caller().guest(), Caller().guest(), f"games/{cup.game_of(0, 1)['id']}"
    member.post(f"club-invites/{club[0]['invite']['code']}/accept")
    paths = [cup.path + each for each in ("", "/players", "/games", "/standings")]
    paths += [game + each for each in ("", "/moves", "/record")]

    def statuses(viewer):
        return {viewer.send("GET", path).status_code for path in paths}

    assert [statuses(each) for each in (cup.organiser, cup.players[2], member)] == [{200}] * 3
    member.delete(f"clubs/{club[0]['id']}/members/{member.id}")
    assert [statuses(each) for each in (member, outsider, Caller())] == [{404}] * 3


def test_anyone_may_see_a_link_tournament_and_its_games(stranger):
    cup = Cup(2, visibility="link").start()

    assert len(stranger.get(f"{cup.path}/standings")["results"]) == 2
    assert stranger.get(f"games/{cup.games()[0]['id']}")["tournament"] == {
        "id": cup.id,
        "name": "Winter cup",
        "stage": 1,
        "round": 1,
    }


@pytest.mark.parametrize("private", ["messages", "note", "conditionals"])
def test_an_organiser_sees_no_chat_notes_or_lines(private):
    cup = Cup(2).start()

    assert cup.organiser.refusal("GET", f"games/{cup.games()[0]['id']}/{private}")["code"] == "not_a_player"


def rebuild(*options):
    said = StringIO()
    call_command("rebuild_results", *options, stdout=said)
    return said.getvalue()


def test_a_rebuild_reports_what_differs_and_corrects_it(club):
    cup = Cup(4, group_size=2, organiser=club[1], club=club[0]["id"], rated=True).start().play_out().play_out()
    cup.award(3, 0)
    table, ratings = cup.read("/standings"), f"clubs/{club[0]['id']}/ratings?variant=chess"
    listed = cup.organiser.get(ratings)
    assert rebuild("--check") == "Every table and rating agrees with the results.\n"
    Standing.objects.filter(stage=2, rank=1).update(points=7)
    Pairing.objects.filter(stage=2).update(outcome="draw")
    Tournament.objects.update(winners=[], stages_despite_correction=[])
    Rating.objects.update(rating=2800)

    with pytest.raises(CommandError, match="Differences: 8"):
        rebuild("--check")
    said = rebuild()

    assert f"stage 2, group 1, player {cup.players[0].id}: points 7 -> 1" in said
    assert said.endswith("Differences corrected: 8.\n")
    assert part(cup.settle().read("/standings"), "results", "stages") == part(table, "results", "stages")
    assert (cup.winners(), cup.organiser.get(ratings)) == ([0], listed)


def test_whoever_sees_the_table_sees_what_was_ruled_but_not_why(stranger):
    public, private = Cup(3, visibility="link").start(), Cup(2)
    public.award(0, 1)
    public.organiser.post(f"{public.path}/cancel", {"reason": "No time."})

    trail = stranger.get(f"{public.path}/rulings")["results"]

    assert [part(each, "action", "reason") for each in trail] == [("cancel_tournament", ""), ("adjudicate", "")]
    assert stranger.refusal("GET", f"{private.path}/rulings")["code"] == "not_found"
