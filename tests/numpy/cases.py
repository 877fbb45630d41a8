"""Checks many expressions with one program, in every mode."""

from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from harness import MODES, TOYC, Array, FolderTest, declared, execute, main_of, output_of, prepare
from rules import FLOAT, Check, same_bits

Shape = tuple[int, ...]

MAGNITUDES = [0, FLOAT.smallest_subnormal, 1e-310, FLOAT.tiny, 0.1, 1, 3, 1e300, FLOAT.max, np.inf]
SPECIAL = np.array([np.nan, *MAGNITUDES, *(-float(value) for value in MAGNITUDES)])

BROADCASTS: list[tuple[Shape, Shape]] = [
    ((), ()),
    ((), (19,)),
    ((3, 7), ()),
    ((1,), (1, 1)),
    ((5, 17), (17,)),
    ((9, 1), (1, 11)),
    ((2, 1, 5), (3, 1)),
    ((2, 1, 3, 1, 2), (3, 1, 2, 1)),
    ((259, 263), (259, 263)),
]
SHAPES: list[Shape] = [(), (1,), (37,), (3, 1, 5), (259, 263)]


@dataclass
class Case:
    """An expression in `a`, `b` and `c`, their values, and the check of its result."""

    expression: str
    inputs: list[Array]
    check: Check
    statements: str = ""
    # Other names for the inputs.
    names: Sequence[str] = "abc"

    def __str__(self) -> str:
        return f"{self.statements} {self.expression} on {[a.shape for a in self.inputs]}"

    def function(self, number: int) -> str:
        loads = "".join(
            f'  var {name}{declared(array.shape)} = load("../{number}{name}.npy");\n'
            for name, array in zip(self.names, self.inputs, strict=False)
        )
        save = f'save("{number}.npy", {self.expression});'
        return f"def case{number}() {{\n{loads}  {self.statements}\n  {save}\n}}\n"


class CaseTest(FolderTest):
    modes = MODES

    def setUp(self) -> None:
        super().setUp()
        self.random = np.random.default_rng(1)

    def normal(self, shape: Shape) -> Array:
        return np.asarray(self.random.standard_normal(shape))

    def sprinkled(self, shape: Shape, values: Iterable[float], count: int) -> Array:
        """Ordinary numbers, with `count` of them replaced by some of `values`."""
        array = self.normal(shape)
        np.put(
            array,
            self.random.integers(array.size, size=count),
            self.random.choice([*values], count),
        )
        return array

    def awkward(self, shape: Shape) -> Array:
        return self.sprinkled(shape, SPECIAL, int(np.prod(shape)) // 4)

    def verify(self, cases: list[Case], definitions: str = "") -> dict[str, list[Array]]:
        """Checks every case in every mode, and returns each mode's results."""
        for number, case in enumerate(cases):
            for name, array in zip(case.names, case.inputs, strict=False):
                np.save(self.folder / f"{number}{name}.npy", array)
        source = definitions + "".join(case.function(number) for number, case in enumerate(cases))
        source += main_of([f"case{number}();" for number in range(len(cases))])

        def run(mode: str) -> None:
            (self.folder / mode).mkdir(exist_ok=True)
            output_of(prepare(source, mode, self.folder / mode)())

        with ThreadPoolExecutor() as pool:
            list(pool.map(run, self.modes))
        results = {mode: self.results(mode, len(cases)) for mode in self.modes}
        for mode, arrays in results.items():
            for case, found in zip(cases, arrays, strict=True):
                with self.subTest(str(case), mode=mode):
                    case.check(found)
        return results

    def results(self, mode: str, count: int) -> list[Array]:
        return [np.load(self.folder / mode / f"{number}.npy") for number in range(count)]

    def verify_at_any_thread_count(self, cases: list[Case]) -> None:
        mode, expected = self.verify(cases).popitem()
        folder = self.folder / mode
        again: list[str | Path] = [TOYC, "program.toy", *self.modes[mode]]
        for threads in ["1", "3", "8"]:
            # The second is for the software driver.
            counts = {"TOY_NUM_THREADS": threads, "LP_NUM_THREADS": threads}
            output_of(execute([folder / "program"] if mode == "exe" else again, folder, counts))
            for number, found in enumerate(self.results(mode, len(cases))):
                with self.subTest(str(cases[number]), threads=threads):
                    same_bits(expected[number])(found)

    def operand_pairs(self) -> list[list[Array]]:
        every_special_pair = [SPECIAL.reshape(-1, 1), SPECIAL]
        return [every_special_pair] + [[self.awkward(a), self.awkward(b)] for a, b in BROADCASTS]
