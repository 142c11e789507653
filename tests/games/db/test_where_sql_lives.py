"""Hand-written SQL stands in games/db, where whoever changes a table will look for it."""

import ast
from pathlib import Path

import games

ROOT = Path(games.__file__).parent
RUNS_SQL = {"execute", "executemany", "raw", "extra", "RawSQL", "Func"}
# One NOTIFY and one LISTEN. They name no table, and each has a connection of its own.
ALSO_ALLOWED = {"core/notify.py", "sync/api/listen.py"}


def runs_sql(file):
    for node in ast.walk(ast.parse(file.read_text())):
        match node:
            case ast.Call(func=ast.Attribute(attr=name) | ast.Name(id=name)) if name in RUNS_SQL:
                return True
            case ast.ImportFrom(module="games.db.cursors"):
                return True
    return False


def test_no_feature_writes_sql_of_its_own():
    files = [file.relative_to(ROOT) for file in ROOT.rglob("*.py") if runs_sql(file)]

    assert {str(file) for file in files if file.parts[0] not in ("db", "migrations")} == ALSO_ALLOWED
