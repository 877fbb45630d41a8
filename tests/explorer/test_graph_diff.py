"""Which nodes the graphs before and after a pass mark."""

from browser import INLINING, NETWORK, PageTest
from selenium.webdriver import Keys


class GraphDiff(PageTest):
    def open_diff(self, source: str, step: str) -> None:
        self.explore(source, "-opt")
        self.go_to(step)
        self.press("dg")

    def count_on_all_pages(self, selector: str) -> int:
        script = "return [...drawing.querySelectorAll(arguments[0])].map((it) => it.dataset.pair)"
        pages = [self.evaluate(script, ".node")]
        found = set()
        while len(pages) == 1 or pages[-1] != pages[-2]:
            found |= set(self.evaluate(script, f"{selector}:not(.elsewhere)"))
            self.press("n")
            pages.append(self.evaluate(script, ".node"))
        self.press("p" * len(pages))
        return len(found)

    def test_inlining_adds_the_copies_and_removes_the_calls_and_callees(self) -> None:
        self.open_diff(INLINING, "toy-inline")
        self.assertEqual(self.texts(".node.came"), ["mul", "mul", "add"] * 2)
        kept = self.texts("figure:first-child .node:not(.went)")
        self.assertEqual(kept, self.texts("figure:last-child .node:not(.came)"))
        self.assertEqual(set(kept), {"constant", "transpose", "print"})
        self.assertEqual(self.texts(".shape.came"), [])

    def test_a_removed_function_takes_its_own_nodes_with_it(self) -> None:
        self.open_diff(INLINING, "toy-remove-unused")
        self.assertEqual(self.texts(".function:has(.went) h3"), ["@cube"])
        self.assertEqual(self.texts(".node.came"), [])

    def test_a_specialisation_is_new_and_the_first_copy_only_gains_shapes(self) -> None:
        self.open_diff(INLINING, "toy-infer-shapes")
        wholly_new = self.texts(".function:not(:has(.node:not(.came))) h3")
        self.assertEqual(wholly_new, ["@square.1", "@squared_length.1"])
        self.assertEqual(self.texts("figure:last-child .function:first-of-type .came"), ["2"] * 2)

    def test_every_change_is_on_some_page(self) -> None:
        self.open_diff(NETWORK, "cse")
        self.assertEqual(self.count_on_all_pages(".node.went"), 37)
        for _ in ["cse", "toy-simplify", "toy-inline", "toy-infer-shapes"]:
            came, went = (self.count_on_all_pages(f".node.{kind}") for kind in ["came", "went"])
            self.assertIn(f"{came} added, {went} removed", self.status())
            self.press(Keys.LEFT)

    def test_the_keys_reach_a_removed_node(self) -> None:
        self.open_diff(INLINING, "toy-inline")
        self.press("s", Keys.HOME, Keys.DOWN)
        self.assertEqual(self.underlined(), "x * x")
        self.assertIn("mul", self.texts(".node.went.chosen"))
