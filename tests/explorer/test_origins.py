"""Which source an operation leads to, and which operations a choice takes in."""

from browser import INLINING, PageTest

QUOTIENT = "export def f(a<2>, b<2>) {\n\treturn (a - b) / log(b);\n}\n"

# `canonicalize` makes one addition of the two.
ADDS_TWICE = """\
func.func private @add(%x: i32) -> i32 {
  %one = arith.constant 1 : i32
  %a = arith.addi %x, %one : i32
  %b = arith.addi %a, %one : i32
  return %b : i32
}
func.func @f(%x: i32) -> i32 {
  %c = call @add(%x) : (i32) -> i32
  return %c : i32
}
"""

LOCATED = """\
#here = loc("other.toy":7:7)
func.func @f(%a: f64 loc("a) loc(")) -> f64 { // loc(
  %b = arith.divf %a, %a : f64 loc(#here)
  %c = arith.subf %b, %a : f64 loc(fused["f.mlir":1:1,
                                         "é"(#here)])
  %d = arith.mulf %c, %a : f64 loc(unknown)
  return %d : f64
} loc(#here)
"""


class Origins(PageTest):
    def chosen_operations(self) -> list[str]:
        return self.texts("#stage .chosen .operation")

    def test_an_operation_underlines_its_own_expression(self) -> None:
        self.explore(QUOTIENT)
        for step, row, expression in [
            ("parse", "BinOp: /", "(a - b) / log(b)"),
            ("parse", "Call 'log'", "log(b)"),
            ("generate", "toy.sub", "a - b"),
            ("generate", "toy.div", "(a - b) / log(b)"),
            ("generate", "toy.log", "log(b)"),
            ("toy-to-affine", "arith.subf", "a - b"),
            ("translate", "fdiv", "(a - b) / log(b)"),
        ]:
            with self.subTest(step=step, row=row):
                self.go_to(step)
                self.choose_row(row)
                self.assertEqual(self.underlined(), expression)

    def test_underlines_outlast_debug_information(self) -> None:
        self.explore(QUOTIENT, "-g")
        for step in ["toy-debug-info", "translate"]:
            self.go_to(step)
            self.choose_row("@toy.nest.2(")
            self.assertEqual(self.underlined(), "(a - b) / log(b)")

    def test_an_operation_is_not_chosen_with_its_right_operand(self) -> None:
        self.explore("def main() {\n  print(2 * exp(3));\n}\n")
        self.go_to("parse")
        self.choose_row("BinOp: *")
        self.go_to("generate")
        self.assertEqual(self.chosen_operations(), ["toy.mul"])

    def test_underlines_cover_fields_lines_and_wide_text(self) -> None:
        main = 'S s = {1};\n  save("\U0001f600", s.x +\n    2);'
        self.explore(f"struct S {{ var x; }}\ndef main() {{\n  {main}\n}}\n")
        self.choose_row("toy.struct_access")
        self.assertEqual(self.underlined(), "s.x")
        self.choose_row("toy.add")
        self.assertEqual([self.underlined(), self.chosen_lines()], ["s.x +2", [4, 5]])

    def test_a_choice_in_a_callee_takes_in_its_copies(self) -> None:
        self.explore(INLINING, "-opt")
        self.choose_row("toy.mul")
        self.go_to("toy-inline")
        self.assertEqual(self.chosen_operations(), ["toy.mul"] * 4)
        self.press("g")
        self.assertEqual(self.texts(".node.chosen"), ["mul"] * 4)
        self.go_to("toy-to-affine")
        self.assertIn("arith.mulf", "".join(self.rows("stage", ".chosen")))

    def test_a_choice_of_a_call_takes_in_what_is_inlined_there(self) -> None:
        self.explore(INLINING, "-opt")
        self.choose_row("toy.generic_call @squared_length")
        self.go_to("toy-inline")
        self.assertEqual(self.chosen_operations(), ["toy.mul", "toy.mul", "toy.add"])

    def test_a_choice_of_a_copy_leads_back_to_the_callee(self) -> None:
        self.explore(INLINING, "-opt")
        self.go_to("toy-inline")
        self.choose_row("toy.mul")
        self.assertIn("1 from line 5:10, inlined at 9:10, 19:9", self.status())
        self.go_to("generate")
        self.assertEqual(self.texts("#stage .chosen .number"), ["3"])

    def test_a_fused_location_is_not_a_call(self) -> None:
        self.explore(
            ADDS_TWICE, "--pass-pipeline=builtin.module(canonicalize,inline)", name="f.mlir"
        )
        self.go_to("canonicalize")
        self.choose_row("arith.addi")
        self.assertRegex(self.status(), "from line 4:8, fused with 2:10$")
        self.assertEqual(self.texts("#source .pointed"), ["arith.constant", "arith.addi"])
        self.go_to("inline")
        self.choose_row("arith.addi")
        self.assertRegex(self.status(), "from line 4:8, fused with 2:10, inlined at 8:8$")

    def test_mlir_is_traced_to_itself_whatever_its_locations_say(self) -> None:
        for flags in [[], ["-g"]]:
            self.explore(LOCATED, *flags, name="f.mlir")
            for step in ["read", "translate"]:
                self.go_to(step)
                for row, line in [("div", 3), ("sub", 4), ("mul", 6)]:
                    with self.subTest(step=step, row=row, flags=flags):
                        self.choose_row(row)
                        self.assertEqual(self.chosen_lines(), [line])
                        self.assertEqual(self.underlined(), f"arith.{row}f")
            dump = self.toyc("f.mlir", "-emit=llvm", "-o", "-", *flags).stdout
            self.assertEqual(self.rows("stage"), dump.splitlines())

    def test_a_dump_with_locations_is_traced(self) -> None:
        (self.folder / "a.toy").write_text(INLINING)
        dump = self.toyc("a.toy", "-emit=mlir", "-mlir-print-debuginfo").stdout
        self.explore(dump, "-opt", name="a.mlir")
        self.click("#source .row", "toy.mul")
        self.go_to("toy-inline")
        self.assertEqual(self.chosen_operations(), ["toy.mul"] * 4)
