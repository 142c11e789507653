import pytest

from games.db import history


@pytest.fixture(params=["few matches", "many matches"])
def either_way(request, monkeypatch):
    """Words and dates are found by one statement if few games match, and by another if many do."""
    if request.param == "many matches":
        monkeypatch.setattr(history, "FEW", 0)
