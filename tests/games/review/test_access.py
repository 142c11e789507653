import pytest
from django.contrib import admin
from django.contrib.auth.models import User
from django.test import Client

from games.admin.roles import GROUPS
from games.models import AuditEntry, Device
from tests.api import Board
from tests.staff import Staff, words_of

PASSWORD = "a long enough phrase"


def pages(board):
    game = f"games/game/{board.id}"
    lists = ["games/game/", "games/player/", "games/report/", "games/auditentry/"]
    return [*lists, f"{game}/review/", f"{game}/record/", f"{game}/board.svg", f"games/player/{board.white.id}/"]


def test_pages_need_a_login_and_a_role():
    board, nobody, reviewer = Board(), Staff(name="new"), Staff("Reviewers")
    anonymous = Client(SERVER_NAME="localhost")

    for path in pages(board):
        assert anonymous.get(f"/admin/{path}").url.startswith("/admin/login/")
        assert nobody.get(path).status_code == 403
        assert reviewer.get(path).status_code == 200
    assert "ask an admin" in nobody.reads("")


def test_a_reviewer_cannot_act(arbiter):
    board, reviewer = Board(), Staff("Reviewers", name="reviewer")
    report = board.white.post(f"{board.path}/reports", {"reason": "other"})
    paths = [f"games/game/{board.id}/{each}/" for each in ("abort", "adjudicate", "reopen", "add-time", "hide-message")]
    paths += [f"games/player/{board.white.id}/{each}/" for each in ("suspend", "reinstate", "recovery-link")]

    for path in [*paths, f"games/report/{report['id']}/close/"]:
        assert reviewer.post(path, seen=arbiter.seen(board), reason="Because.", confirm="yes").status_code == 403
    assert "Rule on this game" not in reviewer.review(board)
    assert not AuditEntry.objects.exists()


def test_a_ruling_needs_the_csrf_token(arbiter):
    board = Board()
    arbiter.client.handler.enforce_csrf_checks = True

    assert arbiter.attempt(board, "abort").status_code == 403


def test_no_model_of_ours_has_a_form():
    assert [model for model in admin.site._registry if model._meta.app_label == "games"] == []


def test_not_even_a_superuser_sees_tokens_invitations_notes_analysis_or_unplayed_lines():
    board, host = Board(), Staff()
    User.objects.update(is_superuser=True)
    board.white.put(f"{board.path}/note", {"text": "My secret plan"})
    board.white.put(f"{board.path}/analysis", {"movetext": "1. e4 c5 2. Nf3 Na6 {My secret plan}"})
    lines = [["e4", "c5", "Nf3", "Na6"]]
    board.black.put(f"{board.path}/conditionals", {"turn_id": board.game["turn_id"], "lines": lines})
    board.play("e4")
    waiting = board.white.post("games", {"variant": "chess"})

    shown = "".join(host.get(path).text for path in ["", *pages(board), f"games/game/{waiting['id']}/review/"])

    assert "conditional reply 1… c5 was played" in shown
    digests = [bytes(token.digest).hex() for token in Device.objects.all()]
    for secret in ["secret plan", "Na6", "b8a6", board.white.token, waiting["invite"]["code"], *digests]:
        assert secret not in shown


@pytest.fixture
def log_in(settings):
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
    User.objects.create_superuser("host", password=PASSWORD)
    client = Client(SERVER_NAME="localhost")

    def attempt(password, name="host", address="192.0.2.1"):
        client.cookies.clear()
        return client.post("/admin/login/", {"username": name, "password": password}, REMOTE_ADDR=address)

    return attempt


def test_ten_wrong_passwords_stop_even_the_right_one_for_a_while(log_in, clock):
    assert {log_in("guess", name).status_code for name in ["host", " host", "ｈost"] * 3 + ["host"]} == {200}

    refusal = log_in(PASSWORD)

    assert (refusal.status_code, refusal["Retry-After"]) == (429, "900")
    assert log_in(PASSWORD, address="192.0.2.2").status_code == 302
    clock.advance(minutes=15)
    assert log_in(PASSWORD).status_code == 302


def test_guessing_is_stopped_across_names_and_across_addresses(log_in):
    for number in range(30):
        log_in("guess", f"name{number}")
    assert log_in(PASSWORD).status_code == 429

    for number in range(100):
        log_in("guess", address=f"198.51.100.{number}")
    assert log_in(PASSWORD, address="192.0.2.9").status_code == 429


def test_logging_in_often_is_no_offence(log_in):
    assert {log_in(PASSWORD).status_code for _ in range(35)} == {302}


def test_whoever_is_refused_a_page_is_told_of_every_role():
    said = words_of(Staff().get("games/game/"))

    assert [role for role in GROUPS if role not in said] == []
