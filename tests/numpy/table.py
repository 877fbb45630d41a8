"""Tables of Toy text beside NumPy text.

Each side is an expression, which statements may come before. A row that is one string is both
sides: much of Toy is written as NumPy is. The Python side sees `np`, `random` and the inputs.
"""

import ast
import re
from collections.abc import Callable, Iterable, Mapping

import numpy as np
from cases import Case, CaseTest
from harness import Array
from numpy.typing import ArrayLike
from references import random
from rules import Check, same_bits

Row = str | tuple[str, str]
Inputs = Mapping[str, ArrayLike]


def sides(row: Row) -> tuple[str, str]:
    return (row, row) if isinstance(row, str) else row


def evaluate(python: str, inputs: Inputs) -> Array:
    """The value of the last line. Whole numbers among the inputs stay integers, to index with."""
    *statements, last = ast.parse(python).body
    names = {"np": np, "random": random} | {
        name: np.array(value) if np.ndim(value) else np.array(value)[()]
        for name, value in inputs.items()
    }
    exec(ast.unparse(ast.Module(statements, [])), names)
    return np.asarray(eval(ast.unparse(last), names), np.float64)


def case_of(toy: str, inputs: Inputs, check: Check) -> Case:
    """The inputs are loaded from files, so that the compiler knows only their shapes."""
    end = max(toy.rfind(";"), toy.rfind("}")) + 1
    names = [name for name in inputs if re.search(rf"(?<![.\w]){name}\b", toy)]
    arrays = [np.asarray(inputs[name], np.float64) for name in names]
    return Case(toy[end:].strip(), arrays, check, toy[:end], names)


def cases_of(
    rows: Iterable[Row], inputs: Inputs, rule: Callable[[Array], Check] = same_bits
) -> list[Case]:
    return [
        case_of(toy, inputs, rule(evaluate(python, inputs))) for toy, python in map(sides, rows)
    ]


class TableTest(CaseTest):
    def whole(self, *shape: int) -> Array:
        """Small whole numbers, whose sums and products are exact in any order."""
        return self.random.integers(-9, 10, shape).astype(np.float64)

    def distinct(self, *shape: int) -> Array:
        """Whole numbers, all different, so that an element in the wrong place shows."""
        return self.random.permutation(np.arange(1.0, np.prod(shape) + 1)).reshape(shape)
