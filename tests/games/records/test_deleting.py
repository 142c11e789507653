from uuid import uuid4

from games import limits
from games.models import Game, Move, SearchText
from tests.api import Board, at_once
from tests.devices import Mirror
from tests.games.history.games import found, imported, record


def some(player, count):
    return imported(player, *(record(Round=number) for number in range(count)))


def test_many_imports_go_at_once_from_every_device_with_all_that_was_theirs(ola):
    kept, *unwanted = some(ola, 4)
    ola.put(f"games/{unwanted[0]}/note", {"text": "f7"})
    phone = ola.other_device()
    mirror = Mirror().catch_up(phone)

    assert ola.post("imports/delete", {"ids": unwanted}) == {"deleted": unwanted, "left": []}

    assert found(ola) == list(mirror.catch_up(phone).games) == [kept]
    assert (Game.objects.count(), SearchText.objects.count(), Move.objects.count()) == (1, 1, 2)


def test_sent_again_it_does_no_harm_and_anothers_game_is_passed_over(stranger, ola):
    taras = stranger.guest()
    mine, theirs = some(ola, 2), some(taras, 1)
    body = {"ids": [*mine, mine[0], *theirs, Board().id, str(uuid4())]}

    assert ola.post("imports/delete", body, {"Idempotency-Key": "once"})["deleted"] == mine
    assert ola.post("imports/delete", body, {"Idempotency-Key": "once"})["deleted"] == mine
    assert ola.post("imports/delete", body) == {"deleted": [], "left": []}
    assert found(taras) == theirs


def test_a_string_that_is_no_id_is_passed_over(ola):
    ola.post("imports/delete", {"ids": ["nothing", *some(ola, 1)]})

    assert not Game.objects.exists()


def test_with_a_played_game_among_them_none_is_deleted(ola):
    ids = [*some(ola, 1), Board(players=(ola, ola.guest())).id]

    assert ola.refusal("POST", "imports/delete", {"ids": ids})["code"] == "not_allowed"
    assert found(ola) == ids[::-1]


def test_what_is_past_the_limit_of_plies_is_left_for_the_next_request(ola, monkeypatch):
    monkeypatch.setattr(limits, "PLIES_DELETED_AT_ONCE", 3)
    ids = some(ola, 3)

    assert ola.post("imports/delete", {"ids": ids}) == {"deleted": ids[:2], "left": ids[2:]}
    assert ola.post("imports/delete", {"ids": ids}) == {"deleted": ids[2:], "left": []}


def test_the_most_that_one_request_takes_go_and_one_more_is_refused(ola):
    ids = some(ola, limits.IMPORTS_DELETED_AT_ONCE + 1)

    for bad in (ids, [], "all", [1]):
        assert ola.refusal("POST", "imports/delete", {"ids": bad})["errors"][0]["field"].startswith("ids")
    ola.post("imports/delete", {"ids": ids[1:]})

    assert found(ola) == ids[:1]


def test_two_devices_at_once_delete_each_game_once(commits, ola):
    ids = some(ola, 6)

    answers = at_once(*(lambda part=part: ola.post("imports/delete", {"ids": part}) for part in (ids[:4], ids[:1:-1])))

    assert sorted(each for answer in answers for each in answer["deleted"]) == sorted(ids)


def test_a_deleted_game_can_be_imported_again(ola):
    ola.post("imports/delete", {"ids": some(ola, 1)})

    assert some(ola, 1) == found(ola)
