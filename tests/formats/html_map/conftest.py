import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from .driver import Review

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]

expect.set_options(timeout=20_000)


@pytest.fixture(scope="package")
def browser():
    if not CHROMIUM and not os.environ.get("CI"):
        pytest.skip("needs Chromium")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)
        yield browser
        browser.close()


@pytest.fixture
def review(browser, tmp_path):
    """A tab with storage of its own, in which any error or request fails the test."""
    context = browser.new_context(offline=True, viewport={"width": 1100, "height": 640})
    troubles = []
    local = ("file:", "data:", "blob:")
    context.on("weberror", lambda event: troubles.append(event.error))
    context.on("console", lambda line: line.type == "error" and troubles.append(line.text))
    context.on("request", lambda sent: sent.url.startswith(local) or troubles.append(sent.url))
    yield Review(context.new_page(), tmp_path)
    context.close()
    assert troubles == []
