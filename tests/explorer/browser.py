"""Makes explorer pages with toyc, and drives them in headless Chromium."""

import os
import shutil
import subprocess
import tempfile
import unittest
from collections.abc import Callable
from pathlib import Path
from typing import Any, ClassVar

from selenium.webdriver import ActionChains, Chrome, ChromeOptions, ChromeService
from selenium.webdriver.common.by import By
from selenium.webdriver.remote.webelement import WebElement
from selenium.webdriver.support.wait import WebDriverWait

ROOT = Path(__file__).resolve().parents[2]
TOYC = Path(os.environ.get("TOYC", ROOT / "target/release/toyc")).resolve()
TRANSPOSES = (Path(__file__).parent / "transposes.toy").read_text()
INLINING = (ROOT / "examples/ch4-inlining.toy").read_text()
NETWORK = (ROOT / "bench/network.toy").read_text()

FLAGS = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]

TEXTS = "return [...document.querySelectorAll(arguments[0])].map((e) => e.textContent)"

# A pane has only the rows near the screen, so this scrolls through it.
ALL_ROWS = """
const [pane, rows] = [document.getElementById(arguments[0]), []];
for (let top = 0; top < pane.scrollHeight; top += pane.clientHeight) {
  pane.scrollTop = top;
  pane.dispatchEvent(new Event("scroll"));
  for (const row of pane.querySelectorAll(arguments[1])) {
    rows[row.offsetTop / row.offsetHeight] = row.lastChild.textContent;
  }
}
return Object.values(rows);
"""

# The browser's own event comes later, and would change the rows while one is being clicked.
SCROLL = 'stage.scrollTop = arguments[0]; stage.dispatchEvent(new Event("scroll"))'

# The box around some text in the first element that matches, or else around all of the element.
BOX = """
const [element, text] = [document.querySelector(arguments[0]), arguments[1]];
if (!text) return element.getBoundingClientRect();
const [range, start] = [new Range(), element.textContent.lastIndexOf(text)];
const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
for (let at = 0, node; (node = walker.nextNode()); at += node.length) {
  if (at <= start && start < at + node.length) range.setStart(node, start - at);
  if (at < start + text.length) range.setEnd(node, Math.min(start + text.length - at, node.length));
}
return start < 0 ? null : range.getBoundingClientRect();
"""


def program(name: str) -> str:
    path = shutil.which(name)
    if path is None:
        raise FileNotFoundError(f"{name} is not on the PATH; `scripts/setup test` installs it")
    return path


def start_chromium() -> Chrome:
    options = ChromeOptions()
    options.binary_location = program("chromium")
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    # Chromium refuses to start its sandbox as root.
    for flag in FLAGS + (["--no-sandbox"] if os.geteuid() == 0 else []):
        options.add_argument(flag)
    return Chrome(options, ChromeService(program("chromedriver")))


class PageTest(unittest.TestCase):
    """Each test has a folder of its own, and fails if the browser logs anything."""

    browser: ClassVar[Chrome]

    @classmethod
    def setUpClass(cls) -> None:
        cls.browser = start_chromium()
        cls.addClassCleanup(cls.browser.quit)

    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.page = self.folder / "page.html"
        self.browser.set_window_size(1500, 950)

    def tearDown(self) -> None:
        log = self.browser.execute("getLog", {"type": "browser"})["value"]
        self.assertEqual(log, [])

    def toyc(self, *arguments: str, status: int = 0) -> subprocess.CompletedProcess[str]:
        result = subprocess.run(
            [TOYC, *arguments],
            cwd=self.folder,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            timeout=600,
            check=False,
        )
        self.assertEqual(result.returncode, status, result.stderr)
        return result

    def explore(
        self, source: str, *flags: str, name: str = "test.toy", status: int = 0
    ) -> subprocess.CompletedProcess[str]:
        """Makes the page for a program, and opens it."""
        (self.folder / name).write_text(source)
        result = self.toyc(name, "-emit=html", "-o", self.page.name, *flags, status=status)
        self.browser.get(self.page.as_uri())
        self.wait_for_start()
        return result

    def reload(self) -> None:
        self.browser.refresh()
        self.wait_for_start()

    def wait_for_start(self) -> None:
        self.wait(lambda: self.texts("body[aria-busy=false] h1") != [])

    def wait(self, condition: Callable[[], bool]) -> None:
        WebDriverWait(self.browser, 120, poll_frequency=0.05).until(lambda _: condition())

    def evaluate(self, script: str, *arguments: object) -> Any:  # noqa: ANN401
        return self.browser.execute_script(script, *arguments)

    def find(self, selector: str) -> WebElement:
        return self.browser.find_element(By.CSS_SELECTOR, selector)

    def texts(self, selector: str) -> list[str]:
        return [text.strip() for text in self.evaluate(TEXTS, selector)]

    def style(self, selector: str, name: str) -> str:
        return self.find(selector).value_of_css_property(name)

    def box(self, selector: str, text: str = "") -> dict[str, float]:
        return dict(self.evaluate(BOX, selector, text))

    def is_in_sight(self, outer: str, selector: str, text: str = "") -> bool:
        """Whether an element, or the last of some text in it, is wholly inside another."""
        frame, box = self.box(outer), self.box(f"{outer} {selector}", text)
        starts_inside = frame["left"] <= box["left"] and frame["top"] <= box["top"]
        return starts_inside and box["right"] <= frame["right"] and box["bottom"] <= frame["bottom"]

    def rows(self, pane: str, selector: str = ".row") -> list[str]:
        return list(self.evaluate(ALL_ROWS, pane, selector))

    def click(self, selector: str, text: str) -> None:
        """Clicks the first element that has the text in it."""
        index = [text in other for other in self.texts(selector)].index(True)
        self.browser.find_elements(By.CSS_SELECTOR, selector)[index].click()

    def choose_row(self, text: str) -> None:
        """Chooses the first row of the step that has the text in it, however far down it is."""
        index = [text in row for row in self.rows("stage")].index(True)
        self.evaluate(SCROLL, index * self.box("#stage .row")["height"])
        self.click("#stage .row", text)

    def press(self, *keys: str) -> None:
        ActionChains(self.browser).send_keys(*keys).perform()

    def go_to(self, step: str) -> None:
        self.click("nav .title", step)

    def step(self) -> str:
        return self.texts("nav [aria-current=true] .title")[0]

    def status(self) -> str:
        return self.texts("#status")[0]

    def underlined(self) -> str:
        return "".join(self.evaluate(TEXTS, "#source .pointed"))

    def chosen_lines(self) -> list[int]:
        return [int(number) for number in self.texts("#source .chosen .number")]
