"""The steps on the page are the compiler's own, and lead back to the source."""

from browser import ROOT, TRANSPOSES, PageTest
from selenium.webdriver import Keys

PAGERANK = (ROOT / "examples/pagerank.toy").read_text()


class Steps(PageTest):
    def shapes(self) -> set[str]:
        return {shape.replace("\N{MULTIPLICATION SIGN}", "x") for shape in self.texts(".shape")}

    def test_steps_are_the_pipeline_and_each_is_explained(self) -> None:
        linalg = (ROOT / "examples/interop/mlir-linalg/matmul.mlir").read_text()
        for name, source, first in [("a.toy", TRANSPOSES, "generate"), ("a.mlir", linalg, "read")]:
            with self.subTest(name):
                self.explore(source, "-opt", name=name)
                self.assertEqual(self.step(), first)
                names = []
                for _ in self.texts("nav button"):
                    self.assertRegex(self.find("#summary").text, r"^(?!One of)[A-Z].+\.$")
                    if self.find("#diff").is_enabled():
                        names.append(self.find("#step-name").text)
                    self.press(Keys.RIGHT)
                pipeline = self.toyc(name, "-opt", "-emit=llvm", "--print-pipeline").stdout
                self.assertEqual(f"builtin.module({','.join(names)})\n", pipeline)
                self.assertEqual(self.step(), "select instructions")

    def test_a_gpu_adds_its_steps(self) -> None:
        flags = ["-opt", "--device=gpu"]
        self.explore("export def f(a<999>, b<999>) {\n  return a / b;\n}\n", *flags)
        self.click("#source .row", "a / b")
        for step, emit, divide in [
            ("toy-to-gpu", "", "arith.divf"),
            ("toy-share-kernels", "-emit=mlir-gpu", "arith.divf"),
            ("convert-gpu-to-spirv", "", "spirv.FDiv"),
        ]:
            with self.subTest(step):
                self.go_to(step)
                self.assertRegex(self.find("#summary").text, r"^(?!One of)[A-Z].+\.$")
                self.assertEqual(self.find("#emit").text, emit)
                self.assertIn(divide, "".join(self.rows("stage", ".chosen")))
        self.go_to("kernels to PTX")
        self.assertIn("div.rn.f64", "".join(self.rows("stage")))

    def test_a_chapter_shows_the_passes_of_the_tutorial(self) -> None:
        source = (ROOT / "examples/ch7-structs.toy").read_text()
        self.explore(source, "-opt", "--chapter=7")
        for step, words in [
            ("inline", "toy.mul"),
            ("toy-convert-to-affine", "affine.for"),
            ("func.func(affine-loop-fusion)", "affine.for"),
            ("func.func(affine-scalrep)", "affine.for"),
            ("toy-lower-print", "@printf"),
        ]:
            self.go_to(step)
            self.assertEqual(self.step(), step)
            self.assertRegex(self.find("#summary").text, r"^(?!One of)[A-Z].+\.$")
            self.assertIn(words, "".join(self.rows("stage")))

    def test_each_stop_shows_what_emit_prints(self) -> None:
        for flags in [[], ["-opt"]]:
            self.explore(TRANSPOSES, *flags)
            self.go_to("parse")
            stops = []
            for _ in self.texts("nav button"):
                if emit := self.find("#emit").text:
                    stops.append(emit.removeprefix("-emit="))
                    dump = self.toyc("test.toy", emit, "-o", "-", *flags).stdout
                    expected = [row.split(" @test.toy:")[0] for row in dump.rstrip().splitlines()]
                    self.assertEqual(self.rows("stage"), expected, [emit, *flags])
                self.press(Keys.RIGHT)
            self.assertEqual(
                stops,
                [
                    "ast",
                    "mlir",
                    "mlir-linalg",
                    "mlir-affine",
                    "mlir-vector",
                    "mlir-llvm",
                    "llvm",
                    "asm",
                ],
            )

    def test_a_line_highlights_what_it_became_at_every_level(self) -> None:
        source = "export def f(a<4>, b<4>) {\n  var c = a / b;\n  return c - a;\n}\n"
        for flags in [[], ["-opt"]]:
            self.explore(source, *flags)
            self.click("#source .row", "a / b")
            for step, divide, subtract in [
                ("parse", "BinOp: /", "BinOp: -"),
                ("generate", "toy.div", "toy.sub"),
                ("toy-to-affine", "arith.divf", "arith.subf"),
                ("convert-to-llvm", "llvm.fdiv", "llvm.fsub"),
                ("translate", "fdiv", "fsub"),
                ("select instructions", "div", "sub[sp]d|fsub"),
            ]:
                with self.subTest(step=step, flags=flags):
                    self.go_to(step)
                    chosen = "\n".join(self.rows("stage", ".chosen"))
                    self.assertIn(divide, chosen)
                    self.assertNotRegex(chosen, subtract)

    def test_an_inlined_operation_belongs_to_its_line_and_to_the_call(self) -> None:
        source = "def third(x) {\n  return x / 3;\n}\nexport def f(a<>) {\n  return third(a);\n}\n"
        self.explore(source, "-opt")
        for step, text in [("toy-inline", "toy.div"), ("translate", "fdiv"), ("select", "div")]:
            with self.subTest(step):
                self.go_to(step)
                self.click("#stage .row", text)
                self.assertEqual(self.chosen_lines(), [2, 5])
                self.assertEqual(self.underlined(), "x / 3")
                self.assertIn("third", self.texts("#source .calling"))
                for line in ["x / 3", "third(a)"]:
                    self.click("#source .row", line)
                    self.assertIn(text, "".join(self.texts("#stage .chosen")))

    def test_main_is_traced_after_llvm_inlines_it(self) -> None:
        self.explore(TRANSPOSES, "-opt")
        self.go_to("select instructions")
        self.click("#source .row", "print(")
        self.assertIn("printf", "".join(self.rows("stage", ".chosen")))

    def test_the_first_row_of_a_loop_has_the_location_of_the_last(self) -> None:
        self.explore("def main() {\n  for i in range(3) {\n    print(i);\n  }\n}\n")
        self.click("#stage .row", "toy.for")
        self.assertEqual(self.chosen_lines(), [2])

    def test_diff_shows_only_what_the_pass_did(self) -> None:
        self.explore(TRANSPOSES, "-opt")
        self.assertFalse(self.find("#diff").is_enabled())
        self.go_to("toy-simplify")
        self.find("#diff").click()
        went = self.texts("#stage .went")
        self.assertEqual(["toy.transpose" in row for row in went], [True, True])
        self.assertEqual(self.texts("#stage .came"), [])
        self.press(Keys.LEFT, Keys.LEFT)
        self.assertEqual(self.step(), "toy-infer-shapes")
        self.assertIn("tensor<*xf64>", "".join(self.texts("#stage .went")))
        self.assertNotIn("tensor<*xf64>", "".join(self.texts("#stage .came")))

    def test_a_pass_that_changed_nothing_is_dimmed(self) -> None:
        self.explore(TRANSPOSES, "-opt")
        dimmed = self.texts("nav .unchanged .title")
        self.assertIn("toy-remove-unused", dimmed)
        self.assertNotIn("toy-simplify", dimmed)
        self.assertLess(float(self.style("nav .unchanged", "opacity")), 1)

    def test_graph_shows_shapes_appear_and_transposes_vanish(self) -> None:
        self.explore(TRANSPOSES, "-opt")
        self.find("#graph").click()
        self.assertEqual(self.texts(".function h3"), ["@flip_twice", "@square", "@main"])
        self.assertEqual(self.shapes(), {"?", "2x3"})
        self.go_to("toy-inline")
        self.assertEqual(self.shapes(), {"2x3", "3x2", "2x2"})
        self.assertEqual(self.texts(".node").count("transpose"), 3)
        self.press(Keys.RIGHT)
        self.assertEqual(self.texts(".node"), ["constant", "mul", "transpose", "matmul", "print"])
        self.assertEqual(len(self.texts(".edge")), 6)
        self.click(".node", "mul")
        self.assertEqual(self.chosen_lines(), [7, 12])
        self.click("#source .row", "print(")
        self.assertEqual(self.texts(".node.chosen"), ["transpose", "matmul", "print"])
        self.press("d")
        self.assertEqual(self.texts(".node.went"), ["transpose", "transpose"])
        self.go_to("toy-to-affine")
        self.assertFalse(self.find("#graph").is_enabled())
        self.assertTrue(self.find("#stage").is_displayed())

    def test_graph_follows_values_through_a_loop(self) -> None:
        self.explore("def main() { var x = [1, 2]; for i in range(3) { x = x * i; } print(x); }")
        self.press("g")
        self.assertLessEqual(
            {"for: index", "for: carried", "for: 3 rounds"}, set(self.texts(".node"))
        )

    def test_every_view_of_every_step_opens(self) -> None:
        self.explore(PAGERANK, "-opt")
        self.press(Keys.RIGHT, "d", "g", Keys.LEFT)
        for title in self.texts("nav .title")[1:]:
            self.assertEqual(self.step(), title)
            self.assertNotEqual(self.texts("#stage .row"), [])
            self.press(Keys.RIGHT)

    def test_mlir_input_is_traced(self) -> None:
        source = (
            "func.func @f(%a: f64) -> f64 {\n  %b = arith.divf %a, %a : f64\n  return %b : f64\n}"
        )
        self.explore(source, name="f.mlir")
        self.go_to("select instructions")
        self.click("#stage .row", "div")
        self.assertEqual(self.chosen_lines(), [2])

    def test_llvm_input_has_two_steps(self) -> None:
        self.explore("define i32 @answer() {\n  ret i32 42\n}\n", name="f.ll")
        self.assertEqual(self.texts("nav .title"), ["read", "select instructions"])
        self.press(Keys.RIGHT)
        self.assertIn("42", "".join(self.rows("stage")))

    def test_a_pipeline_of_ones_own_ends_where_it_ends(self) -> None:
        self.explore(TRANSPOSES, "--pass-pipeline=builtin.module(toy-simplify)")
        self.assertEqual(self.texts("nav .title"), ["parse", "generate", "toy-simplify"])
