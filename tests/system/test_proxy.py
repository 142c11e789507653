"""The nginx configuration of docs/hosts/going-public.md, run as it is written."""

import re
import socket
import ssl
import subprocess
from xml.etree import ElementTree

import httpx
import pytest

from tests.databases import ROOT
from tests.programs import require
from tests.servers import PATIENCE_SECONDS, Server, free_port, wait_until
from tests.system.playing import Table


def accepts_connections(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@pytest.fixture
def proxied():
    nginx, openssl = require("nginx", hint="apt install nginx"), require("openssl", hint="apt install openssl")
    port = free_port()
    with Server({"KINGPOST_PUBLIC_URL": f"https://127.0.0.1:{port}"}, worker=False) as server:
        folder = server.folder
        certificate = "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
        files = "-keyout privkey.pem -out fullchain.pem"
        subprocess.run([openssl, *certificate.split(), *files.split()], cwd=folder, check=True, capture_output=True)
        site = re.search(r"```nginx(.+?)```", (ROOT / "docs/hosts/going-public.md").read_text(), re.DOTALL)[1]
        site = site.replace("listen 443", f"listen 127.0.0.1:{port}").replace("http://127.0.0.1:8000", server.url)
        site = site.replace("/etc/letsencrypt/live/games.example.org", str(folder))
        spools = "".join(f"{kind}_temp_path spool;" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
        main = "daemon off; pid nginx.pid; error_log stderr; events {}"
        (folder / "nginx.conf").write_text(f"{main} http {{ access_log off; {spools} {site} }}")
        trust = ssl.create_default_context(cafile=folder / "fullchain.pem")
        options = {"verify": trust, "timeout": PATIENCE_SECONDS, "trust_env": False}
        with subprocess.Popen([nginx, "-p", folder, "-c", folder / "nginx.conf"]) as proxy:
            try:
                wait_until(lambda: accepts_connections(port), what="nginx")
                with httpx.Client(base_url=f"https://127.0.0.1:{port}", **options) as client:
                    yield server, client
            finally:
                proxy.terminate()


def test_an_admin_signs_in_and_a_move_reaches_a_stream_through_the_proxy(proxied):
    server, client = proxied
    password = "a long enough phrase"
    admin = ("--noinput", "--username=ola", "--email=ola@example.org")
    server.manage("createsuperuser", *admin, env={"DJANGO_SUPERUSER_PASSWORD": password})
    form = {"username": "ola", "password": password, "next": "/admin/"}
    form["csrfmiddlewaretoken"] = client.get("/admin/login/").cookies["csrftoken"]

    client.post("/admin/login/", data=form, headers={"Origin": str(client.base_url).rstrip("/")})

    assert client.get("/admin/").status_code == 200

    table = Table(server, [])
    with client.stream("GET", "/api/v1/events", headers={"Authorization": f"Bearer {table.tokens[1]}"}) as events:
        table.play(["e4"])

        assert any('"e2e4"' in line for line in events.iter_lines())


def test_a_chess_program_gets_soap_through_the_proxy_even_while_the_server_is_away(proxied):
    server, client = proxied
    assert client.get("/api/xfcc?wsdl").status_code == 200

    server.stop()
    answer = client.post("/api/xfcc", content="<Envelope/>")

    assert (answer.status_code, answer.headers["content-type"]) == (503, "text/xml; charset=utf-8")
    assert ElementTree.fromstring(answer.text).findtext(".//faultstring").startswith("ServerError")
