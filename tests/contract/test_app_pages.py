"""What the manual for app developers names is what the API has."""

import re

from games.errors import ErrorCode
from games.models import NewsItem
from games.rest.schema.document import document
from tests.databases import ROOT

PAGES = {page.stem: page.read_text() for page in (ROOT / "docs" / "apps").glob("*.md")}


def pattern_of(path):
    return re.sub(r"\{\w+\}", "{}", path.removeprefix("/api/v1"))


def test_every_request_that_a_page_names_is_in_the_document():
    offered = {(method.upper(), pattern_of(path)) for path, item in document()["paths"].items() for method in item}
    named = {
        (method, pattern_of(path))
        for methods, path in re.findall(r"((?:`[A-Z]+`, )*`[A-Z]+) (/[^`?]+)", "".join(PAGES.values()))
        for method in re.findall("[A-Z]+", methods)
    }

    assert ("POST", "/games/{}/moves") in named
    assert named - offered == set()


def test_the_table_of_errors_has_every_code_with_its_status():
    rows = re.findall(r"^\| (\d{3}) \| (.+?) \|", PAGES["api"], re.MULTILINE)

    listed = {code: int(status) for status, codes in rows for code in re.findall(r"`(\w+)`", codes)}

    assert listed == {code.value: code.status for code in ErrorCode}


def test_every_kind_of_news_is_described():
    assert [kind for kind in NewsItem.Kind.values if f"`{kind}`" not in PAGES["sync"] + PAGES["clubs"]] == []
