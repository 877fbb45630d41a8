"""A window of 1024 by 768, the largest text, and only a keyboard."""

from browser import INLINING, NETWORK, PageTest
from selenium.webdriver import Keys

CURSOR = "[aria-selected=true]"


class Projector(PageTest):
    def project(self, source: str) -> None:
        screen = {"width": 1024, "height": 768, "deviceScaleFactor": 1, "mobile": False}
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", screen)
        self.explore(source, "-opt")
        self.press("+" * 8)

    def walk_to(self, step: str) -> None:
        self.press(Keys.RIGHT * (self.texts("nav .title").index(step) - 1))

    def overflows(self) -> list[int]:
        """How much of each graph's width is out of sight."""
        script = "return [...drawing.children].map((it) => it.scrollWidth - it.clientWidth)"
        return list(self.evaluate(script))

    def test_keys_reach_the_ends_of_lines(self) -> None:
        self.project(INLINING)
        self.press(Keys.END, Keys.UP)
        for pane, start, end in [("#source", "print", "tall));"), ("#stage", "toy.", "xf64>")]:
            with self.subTest(pane):
                self.assertFalse(self.is_in_sight(pane, CURSOR, end))
                self.press(">")
                self.assertTrue(self.is_in_sight(pane, CURSOR, end))
                self.press("<")
                self.assertTrue(self.is_in_sight(pane, CURSOR, start))
                left = self.box(f"{pane} {CURSOR}", start)["left"]
                self.press("..,")
                half = self.box(pane)["width"] / 2
                moved = left - self.box(f"{pane} {CURSOR}", start)["left"]
                self.assertAlmostEqual(moved, half, delta=10)
                self.press("s")

    def test_the_chosen_expression_is_scrolled_to(self) -> None:
        self.project(INLINING)
        self.press("s/", "toy.transpose", Keys.ENTER)
        self.assertEqual(self.underlined(), "transpose(wide)")
        self.assertTrue(self.is_in_sight("#source", CURSOR, "transpose(wide)"))

    def test_the_source_can_be_hidden(self) -> None:
        self.project(INLINING)
        self.press("h")
        self.assertFalse(self.find("#source").is_displayed())
        self.assertGreater(self.box("#stage")["width"], 1020)
        self.press(Keys.END, Keys.UP, Keys.UP, Keys.UP)
        self.assertIn("toy.print", self.find(f"#stage {CURSOR}").text)
        self.press("h")
        self.assertTrue(self.is_in_sight("#source", CURSOR, "print"))

    def test_the_controls_leave_room_for_the_code(self) -> None:
        self.project(INLINING)
        for control in ["#find", "#help", "#graph", "#next"]:
            self.assertTrue(self.is_in_sight("body", control), control)
        self.assertEqual(self.box("body")["width"], 1024)
        self.assertGreater(self.box("#stage")["height"], 768 / 2)

    def test_both_graphs_fit(self) -> None:
        for source, step in [(INLINING, "toy-inline"), (NETWORK, "cse")]:
            self.project(source)
            self.walk_to(step)
            for keys in ["dg", "h"]:
                with self.subTest(step=step, keys=keys):
                    self.press(keys)
                    self.assertLessEqual(self.box("figure + figure")["right"], 1024)
                    self.assertEqual(self.overflows(), [0, 0])

    def test_graphs_at_full_size_scroll_side_by_side(self) -> None:
        self.project(NETWORK)
        self.walk_to("cse")
        self.press("hdgz")
        self.assertLessEqual(self.box("figure + figure")["right"], 1024)
        self.assertGreater(self.box(".node")["height"], 50)
        self.press(">")
        lefts = self.evaluate("return [...drawing.children].map((it) => it.scrollLeft)")
        self.assertEqual([left > 0 for left in lefts], [True, True])
        self.press("<", Keys.DOWN)
        for figure in ["figure:first-child", "figure:last-child"]:
            self.assertTrue(self.is_in_sight(figure, ".chosen"))
