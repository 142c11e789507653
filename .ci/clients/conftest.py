import os
import subprocess
from pathlib import Path

import pytest

from tests.servers import Server

LONGEST_RUN_SECONDS = 1800
QUICK_AND_CLEAN = {"JAVA_OPTS": "-XX:TieredStopAtLevel=1", "PYTHONDONTWRITEBYTECODE": "1"}


@pytest.fixture(scope="session")
def server():
    # With no worker, nothing is ever sent to the addresses that the fuzzer makes up.
    with Server(worker=False) as running:
        yield running


@pytest.fixture(scope="session")
def tools():
    return Path(os.environ.get("KINGPOST_TEST_CLIENT_TOOLS") or pytest.exit("Run these through .ci/clients/check."))


@pytest.fixture(scope="session")
def run(tools):
    """Runs a program, looking first among the tools. It must succeed, unless `check` is off."""
    path = os.pathsep.join([str(tools / "bin"), str(tools / "node_modules/.bin"), os.environ["PATH"]])

    def run(*command, cwd, check=True, **variables):
        done = subprocess.run(
            list(map(str, command)),
            cwd=cwd,
            env=os.environ | QUICK_AND_CLEAN | {"PATH": path, **variables},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            timeout=LONGEST_RUN_SECONDS,
        )
        if check and done.returncode:
            pytest.fail(f"{command[0]} failed:\n{done.stdout}", pytrace=False)
        return done.stdout

    return run
