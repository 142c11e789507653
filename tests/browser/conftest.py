import pytest

from tests.browser.chromium import launch


# Playwright keeps an event loop running in this thread, and Django refuses database calls while one does.
# So the browser closes with this package, before other tests run.
@pytest.fixture(scope="package")
def chromium():
    with launch() as browser:
        yield browser
