"""Notifications, sync, the export, pruning and the admin."""

import json

import pytest

from games.core.broadcasts import send_broadcasts
from games.models import Entrant, Tournament
from games.tournaments.actions import pruning
from games.tournaments.actions.pruning import prune_tournaments
from tests.api import part
from tests.tournaments import Cup, news_kinds


@pytest.fixture
def heard(services, deliver):
    """Give it a player to listen for. Each later call returns what their webhook has been sent since."""

    def heard(player=None):
        if player:
            player.post("me/channels", {"kind": "webhook", "url": f"{services.hook.url}/in"})
        services.hook.requests.clear()
        deliver()
        return [request.json() for request in services.hook.requests]

    return heard


@pytest.mark.parametrize(
    ("language", "title", "body"),
    [
        ("en", "Tournament · Winter cup", "The tournament has started."),
        ("pl", "Turniej · Winter cup", "Turniej się rozpoczął."),
        ("uk", "Турнір · Winter cup", "Турнір розпочався."),
    ],
)
def test_a_start_is_one_notification(heard, language, title, body):
    cup = Cup(6, games_per_pair=2)
    cup.players[0].patch("me", {"language": language})
    heard(cup.players[0])

    cup.start()

    (push,) = heard()
    assert part(push, "type", "tournament_id", "title", "body") == ("tournament", cup.id, title, body)
    assert push["data"]["url"].endswith(f"/t/{cup.id}")


def test_a_round_and_the_win_are_told_and_obey_the_switches_of_games(heard):
    cup = Cup(2, pace="by_round", games_per_pair=2)
    cup.players[0].patch("me", {"notifications": {"your_turn": False}})
    heard(cup.players[0])
    cup.start()
    assert heard() == []
    cup.players[0].patch("me", {"notifications": {"your_turn": True}})

    for news in ("Round 2 has started.", "You have won the tournament!"):
        cup.play_out()
        assert [each["body"] for each in heard() if each["type"] != "game_over"] == [news]


def test_a_withdrawn_player_hears_once_with_the_reason(heard):
    cup = Cup(5).start()
    heard(cup.players[0])

    cup.organiser.post(f"{cup.path}/withdraw", {"player": cup.players[0].id, "reason": "Unpaid dues."})
    cup.settle()

    assert [each["body"] for each in heard()] == ["You have been withdrawn from the tournament. Unpaid dues."]


def test_sync_brings_the_tournament_whenever_it_changes(clock):
    cup = Cup(2)
    player = cup.players[0]
    cursor = player.get("sync")["cursor"]

    def synced():
        nonlocal cursor
        clock.advance(seconds=5)
        send_broadcasts()
        changes = player.get(f"sync?cursor={cursor}")
        cursor = changes["cursor"]
        return changes["tournaments"]

    for change in (
        cup.start,
        lambda: cup.beat(1, 0),
        lambda: cup.organiser.patch("me", {"name": "Chair"}),
        lambda: cup.players[1].delete("me"),
    ):
        before = player.get(cup.path)["version"]
        change()
        assert synced() == [player.get(cup.path)]
        assert player.get(cup.path)["version"] > before
        assert synced() == []
    assert [each["name"] for each in player.get("sync")["tournaments"][0]["winners"]] == [""]


def test_the_export_has_my_places_and_my_rulings():
    def export(player):
        return json.loads(b"".join(player.send("GET", "me/export").streaming_content))

    cup = Cup(2).start()
    cup.award(1, 0)

    (mine,) = export(cup.players[1])["tournaments"]
    assert (mine["id"], [part(each, "rank", "points") for each in mine["places"]]) == (cup.id, [(1, 1)])
    assert [each["reason"] for each in export(cup.organiser)["tournament_rulings"]] == ["Agreed at the club."]


def test_a_tournament_that_nobody_starts_is_cancelled_after_a_year_and_then_forgotten(clock):
    abandoned, played = Cup(2), Cup(2).start()
    played.organiser.post(f"{played.path}/cancel")
    clock.advance(days=366)
    prune_tournaments()
    assert news_kinds(abandoned.settle().players[0]) == ["cancelled"]
    cursor = abandoned.players[0].get("sync")["cursor"]

    clock.advance(days=31)
    prune_tournaments()

    assert ([str(row.id) for row in Tournament.objects.all()], Entrant.objects.count()) == ([played.id], 2)
    assert abandoned.players[0].get(f"sync?cursor={cursor}")["removed"] == [{"type": "tournament", "id": abandoned.id}]


def test_a_tournament_that_is_given_a_date_while_the_pruning_waits_for_it_is_not_cancelled(clock, monkeypatch):
    cup, lock = Cup(2), pruning.lock_tournament
    clock.advance(days=366)

    def lock_after_the_organiser(change, tournament_id):
        Tournament.objects.filter(id=tournament_id).update(starts_at=clock.after(days=7))
        return lock(change, tournament_id)

    monkeypatch.setattr(pruning, "lock_tournament", lock_after_the_organiser)
    prune_tournaments()

    assert cup.read()["status"] == "open"


def test_staff_find_a_tournament_read_its_rulings_and_cancel_it(arbiter):
    cup, other = Cup(3, name="<b>Winter</b> cup").start(), Cup(1, name="Blitz")
    ruled, page = cup.award(1, 0), f"games/tournament/{cup.id}/"

    found = arbiter.reads("games/tournament/", q="winter")
    assert "<b>Winter</b> cup" in found
    assert "Blitz" not in found
    assert "Blitz" in arbiter.reads("games/tournament/", q=other.read()["url"])
    assert "Player 0" in arbiter.reads(f"games/tournament/{other.id}/")
    assert "The organiser" in arbiter.reads(page)
    assert "The organiser set the result" in arbiter.reads(f"games/game/{ruled['id']}/review/")

    arbiter.post(f"{page}cancel-tournament/", reason="Spam.", confirm="yes")

    assert part(cup.settle().read(), "status", "cancel_reason") == ("cancelled", "arbiter")
    assert cup.read("/rulings")["results"][0]["reason"] == "Spam."
    assert cup.running() == []


def test_staff_find_a_tournament_by_its_name_its_page_or_its_link_to_enter(arbiter):
    made = Cup(0).read()
    Cup(0, name="Summer open")

    for text in ("winter", made["url"], made["invite"]["url"]):
        found = arbiter.reads("games/tournament/", q=text)
        assert ("Winter cup" in found, "Summer open" in found) == (True, False)
    assert "No tournaments match" in arbiter.reads("games/tournament/", q="autumn")
