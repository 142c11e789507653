"""Store what a release makes, for every later version to open.

    .venv/bin/python -m tests.releases.record NUMBER CHECKOUT

CHECKOUT holds the release. This writes NUMBER.sql, its database, and NUMBER.json, what its players could read.
"""

import json
import os
import re
import subprocess
import sys
from datetime import UTC, datetime
from pathlib import Path

import tests.isolation  # noqa: F401 (first, so that the user's own data is never touched)

# isort: split
import django

from tests import databases
from tests.api import DAY, Board, Caller
from tests.servers import Server

FOLDER = Path(__file__).parent
# Stored answers and signed links depend on the key.
SETTINGS = {"KINGPOST_SECRET_KEY": "only-for-the-stored-releases-of-the-tests"}
PARTS = ("", "/moves", "/messages", "/note", "/conditionals", "/timeline")
SHUFFLE = ("Nf3", "Nf6", "Ng1", "Ng8")


def readable(player):
    """All that a player can read, by path."""
    games = player.get("games")["results"]
    paths = ["me", "me/reports", "me/channels", *(f"games/{game['id']}{part}" for game in games for part in PARTS)]
    answers = {path: player.send("GET", path) for path in paths}
    return {path: answer.json() for path, answer in answers.items() if answer.status_code == 200}


def play(url):
    players = ola, taras = Caller(url).guest("Ola Świerk", language="pl"), Caller(url).guest("Тарас", language="uk")
    for variant in ola.get("variants")["results"]:
        board = Board(variant["key"], url=url, players=players, draw_rules="official")
        for _ in range(6):
            board.play(min(board.game["legal_moves"]))
    mated = Board(url=url, players=players)
    mated.play("f3", "e5", "g4", "Qh4")
    repeating = Board(url=url, players=players, time_control={"kind": "bank", "seconds": 10 * DAY, "increment": DAY})
    repeating.play(*SHUFFLE, *SHUFFLE[:3])
    prepared = Board(url=url, players=players)
    prepared.play("e4", "c5")
    prepared.act(taras, "takeback/offer")
    prepared.act(ola, "takeback/accept")
    ola.put(f"{prepared.path}/conditionals", {"turn_id": prepared.game["turn_id"], "lines": [["e5", "Nf3"]]})
    ola.put(f"{prepared.path}/note", {"text": "Uwaga na f7"})
    taras.post(f"{prepared.path}/messages", {"text": "Гарної гри!"})
    taras.post(f"{mated.path}/reports", {"reason": "other", "text": "Так швидко?"})
    taras.post("me/channels", {"kind": "webhook", "url": "https://example.org/kingpost"})
    ola.post("imports", b'[White "Ola"]\n[Black "Ewa"]\n\n1. d4 d5 2. c4 1-0\n')
    return {
        "games": {"mated": mated.id, "repeating": repeating.id, "prepared": prepared.id},
        "made_with_key": ola.post("games", {"variant": "shashki"}, {"Idempotency-Key": "first"})["id"],
        "recovery_code": ola.post("me/recovery-code")["code"],
        "cursor": taras.get("sync")["cursor"],
        "players": [{"id": each.id, "token": each.token, "read": readable(each)} for each in players],
    }


def main(number, checkout):
    os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings"
    django.setup()
    from tests.releases.features import use_features  # Its helpers need Django.

    url = databases.url_of(databases.create(migrated=False))
    command = [Path(checkout).resolve() / "run", "manage"]
    with Server(SETTINGS, database_url=url, command=command) as server:
        features = use_features(server.url)
        server.stop()
    # With no worker, the webhook is never called, and its deliveries are stored still waiting.
    with Server(SETTINGS, database_url=url, command=command, worker=False) as server:
        known = play(server.url) | {"features": features, "recorded_at": datetime.now(UTC).isoformat()}
        server.stop()
    options = ["--no-owner", "--no-privileges", "--rows-per-insert=1000"]
    dump = subprocess.check_output([databases.programs() / "pg_dump", *options, url], text=True)
    # Without comments and psql's own commands, any client can load it.
    (FOLDER / f"{number}.sql").write_text(re.sub(r"(?m)^(--.*|\\.*|)\n", "", dump), "utf-8")
    (FOLDER / f"{number}.json").write_text(json.dumps(known, ensure_ascii=False, separators=(",", ":")) + "\n", "utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
