"""The published pages in a real browser, opened from disk."""

import os
import shutil
from importlib.util import find_spec

import pytest

from tests.table import process

PAGES = ("index", "session-1", "session-3", "map", "party", "calendar")
HOSTILE = (
    "<script>alert(1)</script> <img src=x onerror=alert(1)> [a](javascript:alert(1)) {{ 7*7 }} é🐺"
)


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not (chromium and find_spec("playwright")):
        stop = pytest.fail if os.environ.get("JOURNAL_REQUIRE_BROWSER") else pytest.skip
        stop("needs Chromium on the PATH, and playwright from the dev extra")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("demo")
    hostile = [
        ["tell", HOSTILE],
        ["feature", "0806", HOSTILE[:55]],
        ["session", "title", HOSTILE[:55]],
    ]
    for words in (["demo", "."], *hostile, ["wait"], ["session", "end"], ["publish", "site"]):
        assert process(folder, *words).returncode == 0
    return (folder / "site").as_uri()


@pytest.mark.parametrize("width", [360, 1280])
def test_pages_fit_the_screen_load_nothing_else_and_run_nobodys_text(browser, site, width):
    page, trouble = browser.new_page(viewport={"width": width, "height": 800}), []
    page.on(
        "request", lambda request: request.is_navigation_request() or trouble.append(request.url)
    )
    for event in ("dialog", "pageerror", "console"):
        page.on(event, lambda what: trouble.append(what))
    for name in (*PAGES, "session-4"):
        page.goto(f"{site}/{name}.html")
        assert page.evaluate("document.documentElement.scrollWidth") <= width, name
    page.goto(f"{site}/session-3.html")
    assert HOSTILE in page.inner_text("main") and trouble == []


def test_light_dark_and_print(browser, site):
    page, brightness = browser.new_page(), []
    page.goto(f"{site}/session-1.html")
    for media, scheme in (("screen", "light"), ("screen", "dark"), ("print", "dark")):
        page.emulate_media(media=media, color_scheme=scheme)
        brightness.append(
            page.evaluate("+getComputedStyle(document.body).backgroundColor.match(/\\d+/)")
        )
    assert [each > 200 for each in brightness] == [True, False, True]
    assert not page.is_visible("nav")


def test_a_hex_leads_to_what_is_known_of_it_and_on_to_its_day(browser, site):
    page = browser.new_page()
    page.goto(f"{site}/map.html")
    page.click('a[href="#hex-0404"]')
    assert "Gallows Cross" in page.inner_text(":target")
    page.click(":target a")
    assert page.url.endswith("session-1.html#day-1")


def test_the_map_steps_through_the_journey(browser, site):
    page = browser.new_page()
    page.goto(f"{site}/map.html")
    late, flag = page.locator('a[href="#hex-0706"]'), page.get_attribute("#party", "transform")
    assert late.is_visible()
    page.press("input", "Home")
    assert page.inner_text("#journey a") == "Day 1: 14 September 1021"
    assert not late.is_visible() and page.get_attribute("#party", "transform") != flag
    page.click("text=›")
    assert page.inner_text("#journey a").startswith("Day 2")
