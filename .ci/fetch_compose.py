"""Installs conda-forge's docker-compose in a folder. Debian 12's is too old for our file."""

import asyncio
import os
import sys

from rattler import VirtualPackage, install, solve


async def fetch(folder: str) -> None:
    records = await solve(["conda-forge"], ["docker-compose >=2.24"], virtual_packages=VirtualPackage.detect())
    await install(records, folder, show_progress=False)


asyncio.run(fetch(sys.argv[1]))
os._exit(0)  # Without waiting for the installer's threads.
