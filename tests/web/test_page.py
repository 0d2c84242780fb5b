"""The page in headless Chromium, by keyboard alone. It is skipped without Chromium."""

import os
import shutil

import pytest
import shop
from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.wait import WebDriverWait

CHROMIUM, DRIVER = shutil.which("chromium"), shutil.which("chromedriver")
pytestmark = pytest.mark.skipif(not (CHROMIUM and DRIVER), reason="there is no Chromium")

FLAGS = (
    *("--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"),
    *("--disable-background-networking", "--disable-component-update", "--no-proxy-server"),
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
)


@pytest.fixture
def browser(tmp_path, monkeypatch):
    options = webdriver.ChromeOptions()
    options.binary_location = CHROMIUM
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    monkeypatch.setenv("no_proxy", "localhost,127.0.0.1")
    as_root = ["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
    for flag in (*FLAGS, *as_root, f"--user-data-dir={tmp_path}"):
        options.add_argument(flag)
    with webdriver.Chrome(options, webdriver.ChromeService(DRIVER)) as driver:
        yield driver


def test_a_dialogue_with_a_clarification_by_keyboard(server, browser):
    def press(*keys):
        ActionChains(browser).send_keys(*keys).perform()

    def texts(selector):
        """Waits until something matches."""
        script = "return [...document.querySelectorAll(arguments[0])].map((e) => e.textContent)"
        return WebDriverWait(browser, 30, 0.05).until(lambda b: b.execute_script(script, selector))

    browser.get(server)
    assert "items under 50" in texts("#examples button")

    press("items in orange", Keys.ENTER)
    *choices, none = texts(".choices button")
    assert (len(choices), none) == (2, "None of these")
    press(*[Keys.DOWN] * ("wood" in choices[1]), Keys.ENTER)
    assert texts("article:nth-of-type(1) td") == ["stool", "15"]

    press("items in re")
    WebDriverWait(browser, 30, 0.05).until(lambda _: "items in red" in texts("#completions li"))
    press(*[Keys.DOWN] * (texts("#completions li").index("items in red") + 1), Keys.ENTER)
    assert shop.SCRIPT in texts("article:nth-of-type(2) td")

    press("over 10 by colour", Keys.ENTER)
    assert texts("article:nth-of-type(3) td") == ["red", "2"]
    assert texts("article:nth-of-type(3) .restated") == [
        "Understood as: items in red over 10 by colour"
    ]
    ActionChains(browser).key_down(Keys.SHIFT).send_keys(Keys.TAB).key_up(Keys.SHIFT).perform()
    press(Keys.ENTER)
    assert "SELECT" in texts("article:nth-of-type(3) pre")[1]

    while browser.switch_to.active_element.get_attribute("id") != "question":
        press(Keys.TAB)
    press("items by colour", Keys.ENTER)
    assert sorted(texts("article:nth-of-type(4) .chart .label")) == ["orange", "red"]

    hostile = "<img src=x onerror=\"document.title='owned'\">"
    press(hostile, Keys.ENTER)
    assert texts("article:nth-of-type(5) .problem")
    assert texts("article:nth-of-type(5) .said") == [hostile]
    assert browser.title == "Ask a question"
    assert not browser.find_elements("css selector", "main script, main img")
    assert browser.get_log("browser") == []
    fetched = browser.execute_script("return performance.getEntriesByType('resource')")
    assert all(entry["name"].startswith(server) for entry in fetched)
