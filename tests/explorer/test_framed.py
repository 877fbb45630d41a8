"""The page inside another, as in a notebook, where it has no address of its own."""

import html

from browser import INLINING, PageTest
from selenium.webdriver import Keys


class Framed(PageTest):
    def test_it_steps_in_a_sandboxed_frame(self) -> None:
        self.explore(INLINING, "-opt")
        page = html.escape(self.page.read_text())
        outer = self.folder / "outer.html"
        frame = f'<iframe sandbox="allow-scripts" width="1200" height="720" srcdoc="{page}">'
        outer.write_text(f'<meta charset="utf-8">{frame}</iframe>')
        self.browser.get(outer.as_uri())
        self.browser.switch_to.frame(0)
        self.wait_for_start()
        self.evaluate("window.errors = []; onerror = (error) => errors.push(error)")
        self.go_to("toy-infer-shapes")
        self.press(Keys.ARROW_RIGHT)
        self.assertEqual(self.step(), "toy-inline")
        self.assertEqual(self.evaluate("return errors"), [])
