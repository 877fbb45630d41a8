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

    def test_a_reload_keeps_the_view(self) -> None:
        def view() -> list[object]:
            sizes = [self.style(part, "font-size") for part in ["#drawing h3", "#source"]]
            parts = self.texts("[aria-pressed=true], .node.chosen")
            return [self.step(), self.style("body", "background-color"), sizes, parts]

        self.click("#source .row", "print(")
        self.go_to("toy-simplify")
        self.press("t++dghz")
        before = view()
        self.reload()
        self.assertEqual(view(), before)
        self.assertEqual(
            before[3], ["Remarks", "Diff", "Graph", *["transpose", "matmul", "print"] * 2, "Zoom"]
        )

    def test_a_reload_tells_apart_two_runs_of_a_pass(self) -> None:
        self.explore(TRANSPOSES, "--pass-pipeline=builtin.module(toy-simplify,toy-simplify)")
        self.press(Keys.RIGHT, Keys.RIGHT)
        self.reload()
        self.assertIn("this pass changed nothing", self.status())

    def test_an_address_that_no_longer_fits_is_passed_over(self) -> None:
        status = self.status()
        self.browser.get(f"{self.page.as_uri()}#step=cse&size=20")
        self.wait(lambda: self.step() == "cse")
        self.browser.get(f"{self.page.as_uri()}#step=gone&line=99&size=x&theme=y&views=source,z")
        self.reload()
        self.assertEqual([self.step(), self.status()], ["generate", status])
        self.assertEqual(self.find("#source .row").size["height"], 24)
