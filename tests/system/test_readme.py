import json
import re
import subprocess

import pytest

from tests.databases import ROOT
from tests.programs import require
from tests.servers import Server

pytestmark = pytest.mark.quick

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]


def test_the_readmes_first_game_ends_as_it_says():
    for program in ("curl", "jq"):
        require(program, hint=f"install the {program} package")
    (script,) = (block for block in re.findall(r"```sh\n(.*?)```", PAGES[0].read_text(), re.DOTALL) if "curl" in block)

    with Server(worker=False) as server:
        commands = script.replace("http://127.0.0.1:8000", server.url)
        played = subprocess.run(["sh", "-ec", commands], capture_output=True, text=True, check=True, timeout=120)

    promised = json.loads(script.splitlines()[-1].removeprefix("# "))
    assert json.loads(played.stdout.splitlines()[-1]) == promised == {"winner": "black", "termination": "checkmate"}


def prose_of(page):
    return re.sub(r"```.*?```", "", page.read_text(), flags=re.DOTALL)


def links_in(page):
    found = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose_of(page))
    return [((page.parent / path).resolve() if path else page, anchor) for path, anchor in found]


def anchors_in(page):
    headings = re.findall(r"^#+ (.+)", prose_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def test_every_link_leads_to_a_file_and_a_heading():
    links = [(page, target, anchor) for page in PAGES for target, anchor in links_in(page)]

    assert len(links) > len(PAGES)
    assert [(page, target) for page, target, _ in links if not target.exists()] == []
    assert [
        (page, target, anchor) for page, target, anchor in links if anchor and anchor not in anchors_in(target)
    ] == []


def test_the_readme_lists_every_page_and_every_picture_is_shown():
    assert set(PAGES[1:]) <= {target for target, _ in links_in(PAGES[0])}
    assert set(ROOT.glob("docs/images/*")) <= {target for page in PAGES for target, _ in links_in(page)}


def test_every_file_that_the_manual_names_exists():
    path = r"`((?:\.ci|config|docs|games|rules|tests)/[\w./-]+\.\w+)`"
    named = {name for page in PAGES for name in re.findall(path, page.read_text())}
    to_be_made = {"rules/locale/de.po"}

    assert "games/core/change.py" in named
    assert {name for name in named - to_be_made if not (ROOT / name).exists()} == set()
