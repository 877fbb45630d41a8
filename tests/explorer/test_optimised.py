"""Through linalg and the optimiser, each line keeps what is its own."""

from browser import NETWORK, PageTest

# `toy-to-affine` makes one nest of the first two lines, and another of the last three.
FUSED = """\
def thrice(x) {
  return x * 3;
}
export def f(p<64, 64>, q<64, 64>) {
  var a = p - q;
  var b = thrice(a) + transpose(q);
  var c = matmul(b, p);
  var d = exp(c) / 7;
  return sum(d, 0);
}
"""

LOOP = """\
export def f(x<4, 8>, w<8, 8>) {
  for i in range(3) {
    x = matmul(x, w);
  }
  return sum(x, 0);
}
"""


class Optimised(PageTest):
    def instructions(self, step: str, line: str) -> str:
        """The rows of a step that go with the first line of the source to have some text."""
        self.go_to(step)
        self.click("#source .row", line)
        return "\n".join(self.rows("stage", ".chosen"))

    def test_each_weight_update_has_instructions_of_its_own(self) -> None:
        self.explore(NETWORK, "-opt")
        self.press("r")
        for weights in ["w2", "b2", "w1", "b1"]:
            # LLVM may add `-rate * sum` in place of subtracting. The sum itself has no product.
            wanted = "sub[sp]d|fsub" + ("|mul[sp]d|fmul" if weights.startswith("b") else "")
            line = f"{weights} = {weights} - rate"
            with self.subTest(line):
                self.assertIn("fsub", self.instructions("translate", line))
                assembly = self.instructions("select instructions", line)
                self.assertRegex(assembly, wanted)

    def test_each_line_of_a_fused_nest_has_instructions_of_its_own(self) -> None:
        self.explore(FUSED, "-opt")
        self.press("r")
        for line, llvm, assembly in [
            ("x * 3", "fmul", "mul[sp]d|fmul"),
            ("var a", "fsub", "sub[sp]d|fsub"),
            ("var b", "fadd", "add[sp]d|fadd"),
            ("var c", "fmul|fma", "mul[sp]d|fmla"),
            ("var d", "fdiv", "div[sp]d|fdiv"),
            ("return sum", "fadd", "add[sp]d|fadd"),
        ]:
            with self.subTest(line):
                rows = self.instructions("translate", line)
                self.assertRegex(rows, llvm)
                self.assertEqual("fdiv" in rows, line == "var d")
                self.assertRegex(self.instructions("select instructions", line), assembly)

    def test_linalg_has_a_level_colours_and_a_graph(self) -> None:
        self.explore(LOOP, "-opt")
        self.assertEqual(self.texts("nav h3")[1:4], ["Toy dialect", "Linalg", "MLIR's dialects"])
        self.assertIn("linalg.matmul", self.instructions("toy-to-linalg", "matmul(x, w)"))
        self.assertIn("linalg.matmul", self.texts("#stage .operation"))
        self.assertIn("outs", self.texts("#stage .keyword"))
        self.press("g")
        self.assertEqual(self.texts(".node.chosen"), ["fill", "matmul"])
        for label in ["%arg0", "for: carried", "for: end", "reduce: addf", "return"]:
            self.assertIn(label, self.texts(".node"))
        self.press("d")
        self.assertIn("reduce: addf", self.texts(".node.came"))
        self.go_to("toy-to-affine")
        self.assertFalse(self.find("#graph").is_enabled())
