"""The system's Chromium, driven by playwright and kept off the network.

Use `with chromium() as browser:`, or import the fixtures `browser` and `page` into a conftest.py.
"""

import os
import shutil
from contextlib import contextmanager

import pytest

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
FLAGS = (
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
)
DESKTOP = {"width": 1280, "height": 900}
PHONE = {"width": 375, "height": 740}


def chromium_path():
    """Skips the test if there is no browser, or fails it under SHATTERPROOF_REQUIRE_BROWSER=1."""
    named = os.environ.get("SHATTERPROOF_BROWSER")
    path = next(filter(None, map(shutil.which, [named] if named else NAMES)), None)
    if path is None:
        reason = "no Chromium found: install it, or set SHATTERPROOF_BROWSER to its path"
        if os.environ.get("SHATTERPROOF_REQUIRE_BROWSER") == "1":
            pytest.fail(reason)
        pytest.skip(reason)
    return path


@contextmanager
def chromium():
    path = chromium_path()
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(executable_path=path, args=FLAGS, timeout=120_000)
        try:
            yield launched
        finally:
            launched.close()


@contextmanager
def watched_page(browser, **options):
    """A page in a new profile. A console error or an uncaught exception in it fails the test."""
    context = browser.new_context(**{"viewport": DESKTOP, "locale": "en-GB", **options})
    context.set_default_timeout(60_000)
    opened = context.new_page()
    errors = []
    opened.on("pageerror", lambda error: errors.append(str(error)))
    opened.on("console", lambda line: line.type == "error" and errors.append(line.text))
    try:
        yield opened
    finally:
        context.close()
    assert errors == []


# Playwright keeps an event loop running in this thread, which other modules' tests cannot share.
@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def page(browser):
    with watched_page(browser) as opened:
        yield opened
