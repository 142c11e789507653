"""Settings: their errors, their table in the docs, and what an https address turns on."""

import json
import logging
import re

import pytest

from config.console import Failure
from config.database.addresses import read_url
from config.http import logs
from config.settings import environment
from config.settings.site import _origin
from tests.databases import ROOT
from tests.servers import Server, wait_until
from tests.system.playing import Table, get

PUBLIC = {"KINGPOST_PUBLIC_URL": "https://games.example.org/", "KINGPOST_METRICS_TOKEN": "scraper"}
SOURCE = "".join(path.read_text() for path in (ROOT / "config" / "settings").glob("*.py"))
ROWS = re.findall(r"^\| (`.+?) \| (.+?) \|", (ROOT / "docs/hosts/settings.md").read_text(), re.MULTILINE)


@pytest.fixture(scope="module")
def public():
    with Server(PUBLIC, web_processes=2, worker=False) as server:
        yield server


def test_the_docs_list_every_setting_and_no_other():
    read = set(re.findall(r'\(\s*"(KINGPOST_\w+)"', SOURCE)) | environment.asked
    listed = [name for names, _ in ROWS for name in re.findall(r"`(\w+)`", names)]

    assert sorted(listed) == sorted(name for name in read if name.startswith(("KINGPOST_", "DATABASE_")))


def test_the_docs_give_the_default_of_each_number_and_switch():
    defaults = dict(re.findall(r'(?:number|flag)\("(KINGPOST_\w+)", (\d+|True|False)', SOURCE))
    listed = {names.strip("`"): {"on": "True", "off": "False"}.get(default, default) for names, default in ROWS}

    assert defaults
    assert {name: listed[name] for name in defaults} == defaults


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("KINGPOST_RATE_LIMITS", "maybe"),
        ("KINGPOST_MIN_CLOCK_SECONDS", "-1"),
        ("KINGPOST_PUBLIC_URL", "games.example.org"),
        ("KINGPOST_TRUSTED_PROXIES", "nginx"),
        ("KINGPOST_SECRET_KEY", "short"),
        ("KINGPOST_EMAIL_SECURITY", "some"),
        ("KINGPOST_DATA_DIR", "/dev/null/data"),
        ("DATABASE_URL", "sqlite:///games.db"),
    ],
)
def test_a_bad_value_gets_one_line_that_names_the_setting(public, name, value):
    done = public.manage("check", env={name: value}, check=False)

    (line,) = done.stderr.splitlines()
    assert done.returncode == 1
    assert name in line


@pytest.mark.parametrize("password", ["p@ss-word", "pa/ss-word", "p%zz-word"])
def test_an_unescaped_password_is_explained_and_not_shown(password):
    with pytest.raises(Failure, match=r"(?i)percent-encode") as failure:
        read_url(f"postgresql://ola:{password}@db.example.org/games", setting="DATABASE_URL")

    assert "-word" not in str(failure.value)


@pytest.mark.parametrize(
    ("typed", "origin"),
    [
        ("HTTPS://Games.Example.org:443/", "https://games.example.org"),
        ("http://[::1]:8000", "http://[::1]:8000"),
        ("https://bücher.example", "https://xn--bcher-kva.example"),
    ],
)
def test_an_address_is_spelt_as_a_browser_would(typed, origin):
    assert _origin(typed, setting="KINGPOST_PUBLIC_URL") == origin


def test_the_deployment_check_is_clean_behind_https(public):
    assert "no issues" in public.manage("check", "--deploy", "--fail-level=WARNING").stdout


def test_behind_https_pages_are_secure_and_links_use_the_public_address(public):
    proxied = {"Host": "games.example.org", "X-Forwarded-Proto": "https", "X-Forwarded-For": "203.0.113.9"}

    page = get(f"{public.url}/admin/login/", headers=proxied)

    assert "max-age=" in page.headers["strict-transport-security"]
    assert "Secure" in page.headers["set-cookie"]
    assert get(f"{public.url}/admin/login/").headers["location"] == "https://games.example.org/admin/login/"
    assert get(f"{public.url}/admin/login/", headers=proxied | {"Host": "other.example"}).status_code == 400
    assert get(f"{public.url}/healthz").status_code == 200
    assert Table(public, []).invite["url"].startswith("https://games.example.org/i/")


def test_metrics_need_the_token_and_add_up_every_process(public):
    def scrape():
        return get(f"{public.url}/metrics", headers={"Authorization": "Bearer scraper"}).text

    for _ in range(20):
        get(f"{public.url}/api/v1/variants")

    assert get(f"{public.url}/metrics").status_code == 401
    assert get(f"{public.url}/metrics", headers={"Authorization": "Bearer other"}).status_code == 401
    wait_until(lambda: re.search(r'requests_total\{method="GET",route="[^"]*variants[^"]*",status="200"} 20', scrape()))
    assert "kingpost_database_up 1.0" in scrape()
    assert "kingpost_clock_lag_seconds 0.0" in scrape()


def test_without_a_token_there_are_no_metrics(client):
    assert client.get("/metrics", headers={"Authorization": "Bearer "}).status_code == 404


def test_a_log_line_is_one_json_object_without_codes_or_attached_objects(settings):
    record = logging.makeLogRecord({"msg": "Failed:\n/i/SECRET and /api/v1/invites/SECRET/accept", "request": object()})

    line = logs.Formatter("json", settings.LOGGING["formatters"]["line"]["secret_after"]).format(record)

    assert json.loads(line)["message"] == "Failed:\n/i/… and /api/v1/invites/…/accept"
    assert "request" not in json.loads(line)
    assert "\n" not in line


def test_with_a_public_address_the_api_refuses_other_hosts_but_a_load_balancer_is_answered(public):
    def status(path, host):
        return get(f"{public.url}{path}", headers={"Host": host}).status_code

    for path in ("/api/v1/variants", "/api/openapi.json", "/api/docs"):
        assert (status(path, "games.example.org"), status(path, "other.example")) == (200, 400)
    assert get(f"{public.url}/api/v1/me", headers={"Host": "a b"}).json()["errors"][0]["field"] == "Host"
    assert status("/healthz", "10.0.0.7:8000") == 200


def test_a_lost_secret_key_stops_the_server_until_a_backup_brings_it_back():
    with Server(worker=False) as server:
        key, backup = server.data_dir / "secret_key", server.folder / "backup.zip"
        server.stop()
        server.manage("backup", backup)
        before = key.read_text()
        key.unlink()

        refused = server.manage("serve", "--port", server.port, check=False)

        assert (refused.returncode, "secret_key is missing" in refused.stderr, key.exists()) == (1, True, False)
        server.manage("restore", backup)
        assert key.read_text() == before


def test_a_new_secret_key_beside_a_database_in_use_is_pointed_out(public):
    Table(public, [])

    done = public.manage("showmigrations", env={"KINGPOST_DATA_DIR": public.folder / "another"})

    assert "a new secret key was made" in done.stderr
    assert "secret key" not in public.log
