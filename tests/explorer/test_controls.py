"""Keys, colours and sizes."""

from browser import TRANSPOSES, PageTest
from selenium.webdriver import ActionChains, Keys


class Controls(PageTest):
    def setUp(self) -> None:
        super().setUp()
        self.explore(TRANSPOSES, "-opt")

    def test_arrows_move_through_steps(self) -> None:
        self.press(Keys.LEFT, Keys.LEFT)
        self.assertEqual(self.step(), "parse")
        self.press(Keys.RIGHT)
        shifted = ActionChains(self.browser).key_down(Keys.SHIFT).send_keys(Keys.RIGHT)
        shifted.key_up(Keys.SHIFT).perform()
        self.assertEqual(self.step(), "toy-infer-shapes")

    def test_arrows_choose_on_either_side(self) -> None:
        self.press(Keys.DOWN * 3)
        self.assertEqual(self.chosen_lines(), [3])
        self.assertIn("3 from line 3", self.find("#status").text)
        self.press("s", Keys.DOWN)
        self.assertIn("1 from line 3:10", self.find("#status").text)
        self.press("g", Keys.DOWN)
        self.assertEqual(self.texts(".node.chosen"), ["return"])
        self.press(Keys.ESCAPE)
        self.assertEqual(self.texts(".chosen"), [])

    def test_next_goes_to_the_next_change(self) -> None:
        self.go_to("toy-simplify")
        self.press("d", "n")
        self.assertIn("toy.transpose", self.find("#stage .went[aria-selected=true]").text)

    def test_find(self) -> None:
        self.press("/", "square(", Keys.ENTER)
        self.assertEqual(self.chosen_lines(), [6])
        self.press(Keys.ENTER)
        self.assertEqual(self.chosen_lines(), [12])
        self.press("?", Keys.ENTER)
        self.assertEqual(self.find("#find").get_attribute("aria-invalid"), "true")

    def test_the_list_of_keys(self) -> None:
        self.press("?")
        self.assertTrue(self.find("dialog").is_displayed())
        self.press(Keys.ESCAPE)
        self.assertFalse(self.find("dialog").is_displayed())

    def test_syntax_is_coloured(self) -> None:
        self.assertEqual(set(self.texts("#source .keyword")), {"def", "var", "return"})
        self.assertIn("toy.transpose", self.texts("#stage .operation"))
        self.assertIn("tensor<2x3xf64>", self.texts("#stage .type"))
        kinds = ["text", "operation", "type", "literal", "symbol"]
        self.assertEqual(len({self.style(f"#stage .{kind}", "color") for kind in kinds}), 5)

    def test_the_theme_follows_the_system_until_it_is_switched(self) -> None:
        backgrounds = []
        for scheme in ["light", "dark"]:
            features = [{"name": "prefers-color-scheme", "value": scheme}]
            self.browser.execute_cdp_cmd("Emulation.setEmulatedMedia", {"features": features})
            backgrounds.append(self.style("body", "background-color"))
        self.assertNotEqual(*backgrounds)
        self.find("#theme").click()
        self.assertEqual(self.style("body", "background-color"), backgrounds[0])
        self.press("t")
        self.assertEqual(self.style("body", "background-color"), backgrounds[1])

    def test_text_grows(self) -> None:
        before = self.find("#source .row").size["height"]
        self.press("++++")
        self.assertEqual(self.find("#source .row").size["height"], before * 1.5)

    def test_a_narrow_window_stacks_the_sides(self) -> None:
        self.browser.set_window_size(500, 900)
        self.wait(lambda: self.find("#stage").location["y"] > self.find("#source").location["y"])
        self.assertTrue(self.evaluate("return document.body.scrollWidth <= innerWidth"))
