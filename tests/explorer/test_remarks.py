"""What the passes decided, at the source."""

import json

from browser import NETWORK, PageTest
from selenium.webdriver import Keys

LAYER = """\
export def layer(x<64, 64>, w<64, 64>) {
  var p = matmul(x, w);
  return (p - x) * exp(p);
}
"""

# The first copy of `x * 2` is stored, for the product to read. The second is not.
TWO_COPIES = """\
def twice(x) {
  return x * 2;
}
export def f(a<64, 64>, b<64, 64>) {
  var c = matmul(twice(a), b);
  return c + twice(b);
}
"""

SCRIPT = """\
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%all: !transform.any_op {transform.readonly}) {
    transform.debug.emit_remark_at %all, "<b>hello</b>" : !transform.any_op
    transform.yield
  }
}
"""


class Remarks(PageTest):
    def remarks(self) -> list[str]:
        return self.rows("source", ".remark")

    def test_the_page_has_the_remarks_of_the_command_line(self) -> None:
        self.assertEqual(self.explore(NETWORK, "-opt").stderr, "")
        flags = ["-opt", "--remarks", "--error-format=json"]
        printed = self.toyc("test.toy", "-emit=mlir-llvm", *flags).stderr
        messages = [json.loads(line)["message"] for line in printed.splitlines()]
        self.assertGreater(len(messages), 30)
        for row, message in zip(self.remarks(), messages, strict=True):
            self.assertIn(message, row)
        self.assertEqual(self.explore(NETWORK, *flags).stderr, printed)

    def test_a_remark_is_under_its_line_and_leads_to_its_step(self) -> None:
        self.explore(LAYER, "-opt")
        rows = self.rows("source")
        after_the_product = rows[rows.index("  var p = matmul(x, w);") + 1]
        self.assertRegex(after_the_product, r"^matmul\(x, w\): .+ \(toy-to-affine\)$")
        self.assertEqual(self.texts(".of-step"), [])

        self.click("#source .remark", "(p - x) * exp(p): ")
        self.assertEqual(self.step(), "toy-to-affine")
        self.assertEqual(self.underlined(), "(p - x) * exp(p)")
        self.assertIn("arith.mulf", "".join(self.rows("stage", ".chosen")))
        own = [row for row in self.remarks() if row.endswith("(toy-to-affine)")]
        self.assertEqual(self.texts(".of-step"), own)
        self.assertIn(f"{len(own)} remarks", self.status())

        self.click("#source .remark", "(toy-vectorize)")
        self.assertEqual(self.step(), "toy-vectorize")

    def test_a_remark_on_one_copy_names_its_call(self) -> None:
        self.explore(TWO_COPIES, "-opt")
        for place, call in [("5:18", "twice(a)"), ("6:14", "twice(b)")]:
            self.click("#source .remark", f"in the call at {place}")
            self.assertEqual(self.underlined(), "x * 2")
            self.assertEqual("".join(self.texts("#source .calling")), call)

    def test_the_keys_pass_over_remarks_and_hide_them(self) -> None:
        self.explore(LAYER, "-opt")
        self.press(Keys.HOME, Keys.DOWN, Keys.DOWN)
        self.assertEqual([self.chosen_lines(), self.step()], [[3], "generate"])
        self.press(Keys.UP)
        self.assertEqual([self.chosen_lines(), self.step()], [[2], "generate"])
        self.press("r")
        self.assertEqual(self.rows("source"), LAYER.splitlines())
        self.reload()
        self.assertEqual([self.remarks(), self.chosen_lines()], [[], [2]])
        self.find("#remarks").click()
        self.assertNotEqual(self.remarks(), [])

    def test_a_script_has_its_remarks_shown_and_printed(self) -> None:
        result = self.explore(
            SCRIPT, "--pass-pipeline=builtin.module(transform-interpreter)", name="f.mlir"
        )
        self.assertIn("remark[W0005]: <b>hello</b>", result.stderr)
        self.assertEqual(self.remarks(), ["module: <b>hello</b> (transform-interpreter)"])

    def test_without_remarks_there_is_no_button(self) -> None:
        self.explore("def main() {}\n")
        self.assertFalse(self.find("#remarks").is_displayed())
