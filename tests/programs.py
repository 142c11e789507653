"""Outside programs that some tests need."""

import os
import shutil

import pytest

# Debian puts games and servers outside the usual PATH.
SEARCH_PATH = os.pathsep.join([os.environ.get("PATH", ""), "/usr/games", "/usr/sbin"])


def leave_out(reason):
    """Skip a test that this machine cannot run. In CI nothing may be left out."""
    if os.environ.get("CI"):
        pytest.fail(reason)
    pytest.skip(reason)


def require(*names, hint):
    """The path of the first of these programs that is installed."""
    for name in names:
        if path := shutil.which(name, path=SEARCH_PATH):
            return path
    return leave_out(f"{names[0]} is not installed: {hint}")
