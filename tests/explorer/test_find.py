"""Finding text."""

from browser import TRANSPOSES, PageTest
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By

CLEAR = "rgba(0, 0, 0, 0)"


class Find(PageTest):
    def setUp(self) -> None:
        super().setUp()
        self.explore(TRANSPOSES, "-opt")

    def count(self) -> str:
        return self.texts("#found")[0]

    def marked(self, pane: str) -> list[str]:
        marks = self.browser.find_elements(By.CSS_SELECTOR, f"{pane} .match")
        return [it.text for it in marks if it.value_of_css_property("background-color") != CLEAR]

    def test_matches_are_marked_counted_and_gone_through(self) -> None:
        self.press("/", "transpose")
        self.assertEqual(self.marked("#source"), ["transpose"] * 4)
        self.assertEqual(self.count(), "4 found")
        for count, line in [("1 of 4", 1), ("2 of 4", 3), ("3 of 4", 3), ("4 of 4", 13)]:
            self.press(Keys.ENTER)
            self.assertEqual([self.count(), self.chosen_lines()], [count, [line]])
            self.assertEqual(self.texts(".chosen .current"), ["transpose"])
        self.press(Keys.ENTER)
        self.assertEqual(self.count(), "1 of 4")
        shifted = ActionChains(self.browser).key_down(Keys.SHIFT).send_keys(Keys.ENTER)
        shifted.key_up(Keys.SHIFT).perform()
        self.assertEqual(self.count(), "4 of 4")

    def test_it_says_when_there_is_none(self) -> None:
        self.press("/", "absent", Keys.ENTER)
        self.assertEqual(self.count(), "none found")
        self.assertEqual(self.find("#find").get_attribute("aria-invalid"), "true")

    def test_it_says_which_side_it_searches(self) -> None:
        self.press("/", "square")
        self.assertEqual([self.find("#side").text, self.count()], ["Find in source", "2 found"])
        self.find("#side").click()
        self.assertEqual(self.find("#side").text, "Find in step")
        self.assertEqual([self.marked("#source"), self.marked("#stage")], [[], ["square"] * 2])
        self.click("#source .row", "def square")
        self.assertEqual([self.find("#side").text, self.chosen_lines()], ["Find in source", [6]])

    def test_the_search_lasts_from_step_to_step_until_escape(self) -> None:
        self.go_to("toy-inline")
        self.press("s/", "toy.transpose", Keys.ESCAPE)
        self.assertEqual(self.count(), "3 found")
        self.press(Keys.RIGHT)
        self.assertEqual([self.count(), self.marked("#stage")], ["1 found", ["toy.transpose"]])
        self.press(Keys.ESCAPE)
        self.assertEqual([self.count(), self.marked("#stage")], ["", []])

    def test_it_scrolls_to_the_match(self) -> None:
        self.press("+" * 8, "sg/", "6.000000e+00", Keys.ENTER)
        self.assertGreater(self.evaluate("return stage.scrollLeft"), 0)
        self.assertTrue(self.is_in_sight("#stage", ".current"))
        self.press(Keys.ESCAPE, "/", "toy.func", Keys.ENTER)
        self.assertTrue(self.is_in_sight("#stage", ".current"))
