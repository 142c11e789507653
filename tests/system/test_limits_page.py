"""docs/limits.md gives the numbers that the code enforces. A comment in a row names that row's constants."""

import re
from datetime import timedelta

import pytest

from games import limits
from games.limits import DAY, HOUR, MINUTE, RateLimit
from tests.databases import ROOT

pytestmark = pytest.mark.quick

LINES = (ROOT / "docs" / "limits.md").read_text().splitlines()
UNITS = {"KiB": 2**10, "MiB": 2**20, "minute": MINUTE, "hour": HOUR, "day": DAY}
PERIODS = {MINUTE: "a minute", 5 * MINUTE: "in 5 minutes", HOUR: "an hour", DAY: "a day"}
# Units, and bounds on the server's own work that no request is refused for.
UNLISTED = {"MINUTE", "HOUR", "DAY", "BATCHES_PER_REQUEST", "SEARCHED_REPLIES", "LAST_REVISION"}
CONSTANTS = {name: value for name, value in vars(limits).items() if name.isupper() and name not in UNLISTED}
ROWS = {name: line for line in LINES for names in re.findall(r"<!-- ([A-Z_ ]+) -->", line) for name in names.split()}


def quantities(line):
    """Each number in it, both as written and in bytes or seconds."""
    found = re.findall(rf"(\d[\d,]*) ?({'|'.join(UNITS)})?", line)
    return {int(digits.replace(",", "")) * scale for digits, unit in found for scale in (1, UNITS.get(unit, 1))}


def numbers_of(limit):
    if isinstance(limit, RateLimit):
        return {limit.hits, limit.seconds}
    return {limit.total_seconds() if isinstance(limit, timedelta) else limit}


def test_the_table_of_rates_has_every_rate_and_no_other():
    rates = [each for name, each in CONSTANTS.items() if isinstance(each, RateLimit) and name not in ROWS]
    rows = [line.split(" | ") for line in LINES if line.startswith("| `")]

    assert {row[0].strip("| `"): row[2] for row in rows} == {
        rate.name: f"{rate.hits:,} {PERIODS[rate.seconds]}" for rate in rates
    }


def test_every_other_limit_has_a_row():
    assert [name for name, each in CONSTANTS.items() if name not in ROWS and not isinstance(each, RateLimit)] == []


def test_each_row_gives_the_numbers_of_its_constants():
    assert [name for name, row in ROWS.items() if not numbers_of(CONSTANTS[name]) <= quantities(row)] == []


def test_a_row_that_names_a_setting_gives_its_default():
    source = "".join(path.read_text() for path in (ROOT / "config" / "settings").glob("*.py"))
    defaults = dict(re.findall(r'number\("(KINGPOST_\w+)", (\d+)', source))
    named = [(name, line) for line in LINES for name in re.findall(r"\(`(KINGPOST_\w+)`\)", line)]

    assert named
    assert [name for name, line in named if int(defaults[name]) not in quantities(line)] == []
