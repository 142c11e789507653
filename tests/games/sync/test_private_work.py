"""Notes, conditional lines and the place in the chat: no device overwrites another, and all of them hear."""

import json
from uuid import UUID

import pytest

from games import limits
from games.models import ConditionalLines, Game, PrivateWork
from games.players.actions.devices import make_staff_link
from games.privacy.actions import pruning
from tests.api import Board, Caller, at_once, part
from tests.devices import Mirror
from tests.games.asking import say
from tests.staff import Staff

FIRST = {"note": {"text": "An hour's work"}, "conditionals": {"lines": [["e5", "Nf3", "Nc6", "Bb5"]]}}
SECOND = {"note": {"text": "!"}, "conditionals": {"lines": [["c5", "c3"]]}}
EMPTY = {"note": {"text": ""}, "conditionals": {"lines": []}}
each_kind = pytest.mark.parametrize("kind", FIRST)


@pytest.fixture
def board():
    board = Board()
    board.play("e4")
    return board


def save(board, kind, body, **more):
    return board.white.put(f"{board.path}/{kind}", body[kind] | more)


def read(board, kind):
    return board.white.get(f"{board.path}/{kind}")


def mark(board, message):
    board.white.put(f"{board.path}/messages/read", {"message": message["id"]})


def synced(board):
    return Mirror().catch_up(board.white).private[board.id]


@each_kind
def test_a_revision_starts_at_nought_and_grows_also_when_the_work_is_emptied(board, kind):
    assert read(board, kind)["revision"] == 0

    answers = [save(board, kind, body) for body in (FIRST, EMPTY, SECOND)]

    assert [answer["revision"] for answer in answers] == [1, 2, 3]
    assert read(board, kind) == answers[-1]


@each_kind
@pytest.mark.parametrize("named", [0, 2])
def test_a_save_that_builds_on_another_revision_is_refused_with_what_is_stored(board, kind, named):
    saved = save(board, kind, FIRST, revision=0)

    problem = board.refusal(board.white, kind, SECOND[kind] | {"revision": named}, "PUT")

    assert part(problem, "status", "code", "current") == (409, "stale_revision", saved)
    assert read(board, kind) == saved
    assert save(board, kind, SECOND, revision=1)["revision"] == 2


@each_kind
def test_saving_what_is_stored_is_no_clash_and_no_change(board, kind):
    saved = save(board, kind, FIRST, revision=0)
    cursor = Mirror().catch_up(board.white).cursor

    assert save(board, kind, FIRST, revision=0) == saved
    assert Mirror().catch_up(board.white).cursor == cursor


@each_kind
def test_my_other_device_hears_and_my_opponent_does_not(board, kind):
    phone = board.white.other_device()
    mine, theirs = Mirror().catch_up(phone), board.black.get("sync")

    saved = save(board, kind, FIRST)
    page = phone.get(f"sync?cursor={mine.cursor}")

    assert [(work["game"], work[kind]) for work in page["private"]] == [(board.id, saved)]
    assert page["games"] == []
    assert board.black.get("sync") == theirs


@each_kind
def test_of_two_devices_that_save_at_once_one_is_told_of_the_other(commits, kind):
    board = Board()
    board.play("e4")

    def saving(body):
        return lambda: board.white.send("PUT", f"{board.path}/{kind}", body[kind] | {"revision": 0})

    won, lost = sorted(at_once(saving(FIRST), saving(SECOND)), key=lambda response: response.status_code)

    assert (won.status_code, lost.status_code) == (200, 409)
    assert lost.json()["current"] == won.json() == read(board, kind)


def test_a_note_a_mark_and_the_opponents_move_at_once_all_count(commits):
    for _ in range(5):
        board = Board()
        board.play("e4")
        save(board, "conditionals", FIRST)
        said = say(board, board.black)

        at_once(
            lambda board=board: save(board, "note", FIRST),
            lambda board=board, said=said: mark(board, said),
            lambda board=board: board.play("e5"),
        )

        work = synced(board)
        assert (work["note"]["revision"], work["conditionals"]["revision"], work["read_up_to"]) == (1, 2, said["id"])


def take_back(board):
    board.act(board.white, "takeback/offer")
    board.act(board.black, "takeback/accept")


@pytest.mark.parametrize(
    ("happen", "left"),
    [
        (lambda board: board.play("e5"), [["Nc6", "Bb5"]]),
        (lambda board: board.play("c5"), []),
        (take_back, []),
        (lambda board: board.act(board.black, "resign"), []),
        (lambda board: Staff("Arbiters").rule(board, "reopen", ply=0), []),
        (lambda board: board.black.delete("me"), []),
    ],
    ids=["foreseen move", "other move", "takeback", "ending", "ruling", "erasure"],
)
def test_lines_that_the_game_cuts_or_drops_get_a_new_revision_on_every_device(board, happen, left):
    save(board, "conditionals", FIRST)
    mirror = Mirror().catch_up(board.white)

    happen(board)

    lines = mirror.catch_up(board.white).private[board.id]["conditionals"]
    assert part(lines, "revision", "notation") == (2, left)
    assert lines == read(board, "conditionals")


def test_the_opponents_feed_moves_alike_whether_or_not_their_move_met_my_lines():
    def cursor_after(lines):
        board = Board()
        board.play("e4")
        save(board, "conditionals", lines)
        board.play("d5")
        page = board.black.get("sync")
        return page["cursor"].partition(".")[2], page["games"][0]["version"], page["private"]

    assert cursor_after(FIRST) == cursor_after(EMPTY)


def test_what_a_staff_link_drops_leaves_my_devices_too(board):
    for kind in FIRST:
        save(board, kind, FIRST)
    mirror = Mirror().catch_up(board.white)

    Caller().post("tokens", {"code": make_staff_link(player_id=UUID(board.white.id))[0]})

    work = mirror.catch_up(board.white).private[board.id]
    assert work["note"] == {"text": "", "revision": 2}
    assert part(work["conditionals"], "lines", "revision") == ([], 2)


def test_an_import_has_a_note_and_no_lines_and_takes_them_with_it(stranger):
    ola = stranger.guest()
    game_id = ola.post("imports", b"1. d4 d5 1-0")["games"][0]["id"]
    ola.put(f"games/{game_id}/note", {"text": "Why resign?"})

    assert Mirror().catch_up(ola).private[game_id]["conditionals"] is None
    ola.delete(f"games/{game_id}")
    assert not PrivateWork.objects.exists()


def test_a_note_goes_with_a_pruned_invitation(stranger, clock):
    ola = stranger.guest()
    path = f"games/{ola.post('games', {'variant': 'chess'})['id']}"
    ola.put(f"{path}/note", {"text": "For Ewa"})
    ola.post(f"{path}/abort")
    clock.advance(days=31)

    pruning.forget_invitations()

    assert not PrivateWork.objects.exists()


def test_my_place_in_the_chat_never_moves_back_and_is_not_shown_to_my_opponent(board, clock):
    first, second = say(board, board.black), say(board, board.black)
    theirs = board.black.get("sync")

    for message in (first, second, first):
        mark(board, message)

    assert part(synced(board), "read_up_to", "read_at") == (second["id"], second["created_at"])
    assert board.black.get("sync") == theirs
    assert json.loads(board.white.send("GET", "me/export").getvalue())["games"][0]["read_up_to"] == second["id"]


def test_only_a_message_that_was_sent_to_me_in_that_game_can_be_marked(board):
    elsewhere = Board(players=(board.white, board.black))
    board.white.put(f"me/blocks/{board.black.id}")

    for message in (say(elsewhere, board.white), say(board, board.black), {"id": "nonsense"}):
        assert board.refusal(board.white, "messages/read", {"message": message["id"]}, "PUT")["code"] == "not_found"


def test_erasure_takes_the_marks_and_revisions(board):
    save(board, "conditionals", FIRST)
    mark(board, say(board, board.black))

    board.white.delete("me")

    assert not PrivateWork.objects.exists()


def test_a_page_ends_when_its_notes_fill_it_and_the_next_ones_bring_the_rest(board):
    longest = {"note": {"text": "🐴" * limits.NOTE_LENGTH}}
    boards = [Board(players=(board.white, board.black)) for _ in range(9)]
    for each in boards:
        save(each, "note", longest)

    first = board.white.get("sync")

    assert (len(first["private"]), first["more"]) == (7, True)  # 256 KB in notes of 40,000 bytes.
    assert set(Mirror().catch_up(board.white).private) == {each.id for each in boards}


def test_lines_in_a_damaged_game_do_not_stop_a_sync(board):
    save(board, "conditionals", FIRST)
    ConditionalLines.objects.update(notation=None)
    Game.objects.update(fen="rubbish")

    assert synced(board)["conditionals"]["lines"] == [["e7e5", "g1f3", "b8c6", "f1b5"]]
