"""The machine's own Chromium, driven by Playwright."""

import os
from contextlib import contextmanager

from tests.programs import leave_out, require

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
HINT = "install it (Debian: apt install chromium), or name a Chrome binary in KINGPOST_TEST_BROWSER"
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
PATIENCE_MS = 30_000


@contextmanager
def launch(*arguments):
    path = os.environ.get("KINGPOST_TEST_BROWSER") or require(*NAMES, hint=HINT)
    try:
        from playwright.sync_api import expect, sync_playwright
    except ImportError:
        leave_out("playwright is not installed: pip install -r tests/requirements.txt")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=[*QUIET, *arguments])
        yield browser
        browser.close()
