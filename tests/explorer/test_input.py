"""Faulty, strange and large programs."""

from browser import TRANSPOSES, PageTest
from selenium.webdriver import Keys


class Input(PageTest):
    def test_a_faulty_program_has_its_page_up_to_the_failure(self) -> None:
        for statement, steps in [
            ("print(1 +);", ["parse"]),
            ("print(missing);", ["parse", "generate"]),
            (
                "print([1, 2] + [1, 2, 3]);",
                ["parse", "generate", "toy-remove-unused", "toy-infer-shapes"],
            ),
        ]:
            with self.subTest(statement):
                result = self.explore(f"def main() {{\n  {statement}\n}}\n", status=1)
                heading = result.stderr.splitlines()[0]
                self.assertEqual(self.texts("nav .title"), steps)
                self.assertEqual(self.texts("nav .failed .title"), steps[-1:])
                self.assertEqual(self.step(), steps[-1])
                self.assertEqual(self.rows("source")[2], heading)
                self.assertNotEqual(self.texts("#source .faulty"), [])
                self.assertIn("Help:", self.find("#problems").text)
                self.click("#problems button", "line 2:")
                self.assertEqual(self.chosen_lines(), [2])
        self.go_to("generate")
        self.assertIn("toy.add", "".join(self.texts("#stage .chosen")))

    def test_a_comparison_is_not_coloured_as_a_shape(self) -> None:
        self.explore(
            "const n = 2;\ndef main() {\n  var a<n, 3> = true;\n"
            "  while n <1 || 3> 4 { if n { break; } else { continue; } }\n}\n"
        )
        keywords = {"const", "def", "var", "while", "if", "break", "else", "continue"}
        self.assertEqual(set(self.texts("#source .keyword")), keywords)
        self.assertEqual(self.texts("#source .type"), ["<n, 3>"])
        self.assertIn("true", self.texts("#source .literal"))

    def test_faulty_ir_has_its_page(self) -> None:
        for name in ["f.mlir", "f.ll"]:
            self.explore("\nnonsense\n", name=name, status=1)
            self.assertEqual(self.texts("nav .failed .title"), ["read"])
            self.assertEqual(len(self.texts("#source .row.error")), 1)

    def test_the_caret_is_under_its_word(self) -> None:
        for start in ['\t\tsave("a",', '  \tsave("a",\t', 'save("日本\U0001f600e\u0301",']:
            with self.subTest(start):
                result = self.explore(f"def main() {{\n{start} nope);\n}}\n", status=1)
                self.assertEqual(self.texts("#source .faulty"), ["nope"])
                caret = self.box("#source .error + .error", "^")
                self.assertAlmostEqual(caret["left"], self.box(".faulty")["left"], delta=1)
                if start.isascii():
                    line, marks = result.stderr.splitlines()[3:5]
                    self.assertEqual(marks.index("─"), line.index("nope"))

    def test_faulty_patterns_are_a_step_that_failed(self) -> None:
        (self.folder / "faulty.pdll").write_text("Pattern {\n\tnonsense;\n}\n")
        (self.folder / "faulty.mlir").write_text("nonsense\n")
        (self.folder / "other.mlir").write_text("func.func private @f()\n")
        for rules in ["missing.pdll", "faulty.pdll", "faulty.mlir", "other.mlir"]:
            with self.subTest(rules):
                result = self.explore(TRANSPOSES, "--patterns", rules, status=1)
                heading = result.stderr.splitlines()[0]
                self.assertEqual(self.texts("nav .failed .title"), [self.step()])
                self.assertEqual(self.find("#problems h3").text, heading.replace("`", ""))
                self.assertEqual(self.rows("source")[0], heading)

    def test_faulty_options_leave_no_page(self) -> None:
        (self.folder / "a.toy").write_text(TRANSPOSES)
        self.toyc("a.toy", "-emit=html", "--pass-pipeline=builtin.module(nonsense)", status=2)
        self.assertEqual([path.name for path in self.folder.iterdir()], ["a.toy"])

    def test_the_program_is_not_run(self) -> None:
        result = self.explore('def main() { print(7); save("out.npy", [1]); }', "-opt")
        self.assertEqual(result.stdout + result.stderr, "")
        self.assertEqual({path.name for path in self.folder.iterdir()}, {"test.toy", "page.html"})

    def test_the_page_is_the_same_each_time_and_needs_nothing(self) -> None:
        self.explore(TRANSPOSES, "-opt")
        self.toyc("test.toy", "-emit=html", "-opt")
        self.assertEqual((self.folder / "test.html").read_bytes(), self.page.read_bytes())
        self.assertEqual(self.texts("[src], [href]"), [])
        self.assertEqual(self.evaluate("return performance.getEntriesByType('resource')"), [])

    def test_source_and_file_names_stay_text(self) -> None:
        comment = "# </script><img src=x> <!-- DATA --> /* SCRIPT */ &amp; \U0001f600"
        path = "</script> loc(1) {"
        name = "<b id=\"bold\">é & 'x'.toy"
        self.explore(f'{comment}\ndef main() {{\n  save("{path}", [1]);\n}}\n', name=name)
        self.assertEqual(self.rows("source")[0], comment)
        self.assertEqual(self.find("#name").text, name)
        self.assertTrue(self.browser.title.startswith(name))
        self.assertEqual(self.texts("img, #bold"), [])
        for step in ["parse", "generate"]:
            self.go_to(step)
            self.click("#stage .row", path)
            self.assertEqual(self.chosen_lines(), [3])

    def test_a_thousand_lines(self) -> None:
        body = [f"  var v{n + 1} = transpose(v{n}) * k + k;" for n in range(1000)]
        start = ["def main() {", "  var k = [[1, 2], [3, 4]];", "  var v0 = k;"]
        self.explore("\n".join([*start, *body, "  print(v1000);", "}"]))
        self.assertLess(self.page.stat().st_size, 3_000_000)
        self.press(Keys.END, Keys.UP, Keys.UP)
        self.assertEqual(self.chosen_lines(), [1003])
        self.press("g")
        self.assertEqual(self.texts(".node.chosen"), ["transpose", "mul", "add"])
        self.press("p")
        self.assertIn("3,002 nodes · showing 2883 to 2942", self.find("#status").text)
        for step in ["toy-to-affine", "convert-to-llvm", "translate", "select instructions"]:
            self.go_to(step)
            self.assertNotEqual(self.texts("#stage .chosen"), [], step)
            self.assertLess(len(self.texts(".row")), 200)

    def test_a_large_literal(self) -> None:
        rows = [str([(row * 31 + column) % 997 for column in range(316)]) for row in range(316)]
        self.explore(f"def main() {{\n  print([{','.join(rows)}] * 2);\n}}\n", "-opt")
        self.assertLess(self.page.stat().st_size, (self.folder / "test.toy").stat().st_size)
        self.assertTrue(self.rows("source")[1].endswith("…"))
        self.assertIn("tensor<316x316xf64>", self.rows("stage")[2])
