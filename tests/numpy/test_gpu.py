"""The floating-point rules, on Mesa's software driver, which uses none of Vulkan's leeway."""

import re
from pathlib import Path

import numpy as np
import scalar_operations
import test_elementwise
import test_operations
from cases import SPECIAL
from harness import GPU_MODES, TOYC, execute, output_of
from numpy.typing import NDArray
from table import Row, TableTest, cases_of

# A driver is tempted to simplify each of these.
SIMPLE: list[Row] = ["a * 0", "0 * a", "a + 0", "0 - a", "a - a", "0 / a", "a / a", "a * 1 + 0"]


class Operations(test_operations.Operations):
    modes = GPU_MODES


class Elementwise(test_elementwise.Elementwise):
    modes = GPU_MODES


class Device(TableTest):
    modes = GPU_MODES

    def test_nothing_is_simplified(self) -> None:
        others: list[Row] = [
            ("abs(sqrt(a))", "np.abs(np.sqrt(a))"),
            ("1 / where(a > 0, -1, 0)", "1 / np.where(a > 0, -1.0, 0.0)"),
            ("1 / where(a > 0, 1, -0.0)", "1 / np.where(a > 0, 1.0, -0.0)"),
            "(a + 1e16) - 1e16",
            "a * -0.0",
        ]
        self.verify(cases_of([*SIMPLE, *others], {"a": np.tile(SPECIAL, 9)}))

    def test_functions_of_f32_are_within_4_ulp(self) -> None:
        count = 500
        x = np.concatenate([self.random.uniform(0.01, 30, count - 2), [1e-20, 80]]).astype(
            np.float32
        )
        functions = {"exp": np.exp, "log": np.log, "tanh": np.tanh, "sin": np.sin, "cos": np.cos}
        for name, function in functions.items():
            with self.subTest(name):
                exact = function(x.astype(np.float64))
                bound = 4 * np.spacing(np.abs(exact).astype(np.float32))
                self.assertTrue(np.all(np.abs(self.apply_in_f32(name, x) - exact) <= bound))

    def test_each_scalar_operation_agrees_with_the_processor(self) -> None:
        for ty, operations in scalar_operations.BY_TYPE.items():
            with self.subTest(ty):
                (self.folder / "f.mlir").write_text(scalar_operations.program(ty, operations))
                command: list[str | Path] = [TOYC, "f.mlir", "-opt"]
                expected = output_of(execute(command, self.folder))
                result = execute([*command, "--device=gpu", "--remarks"], self.folder)
                self.assertEqual(result.stdout, expected, result.stderr)
                self.assertIn("on the device", result.stderr)
                output_of(execute([*command, "-emit=ptx"], self.folder))

    def apply_in_f32(self, function: str, x: NDArray[np.float32]) -> NDArray[np.float32]:
        floats, bits = f"tensor<{x.size}xf32>", f"tensor<{x.size}xi32>"
        (self.folder / "f.mlir").write_text(f"""
            func.func @main() -> {bits} {{
              %x = arith.constant dense<"0x{x.tobytes().hex()}"> : {floats}
              %y = math.{function} %x : {floats}
              %bits = arith.bitcast %y : {floats} to {bits}
              return %bits : {bits}
            }}""")
        printed = output_of(execute([TOYC, "f.mlir", *GPU_MODES["gpu"]], self.folder))
        return np.array(re.findall(r"-?\d+", printed), np.int32).view(np.float32)
