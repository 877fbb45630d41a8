"""Arithmetic, reductions and products against NumPy. Each test's cases go into one program."""

from collections.abc import Callable
from typing import Any

import numpy as np
from cases import SHAPES, SPECIAL, Case, CaseTest, Shape
from harness import MODES, Array
from rules import FLOAT, any_order, same_bits, same_values, wide, within_4_ulp


class Operations(CaseTest):
    def test_arithmetic(self) -> None:
        operators = {"+": np.add, "-": np.subtract, "*": np.multiply, "/": np.divide}
        self.verify(
            [
                Case(f"a {symbol} b", pair, same_bits(function(*pair)))
                for symbol, function in operators.items()
                for pair in self.operand_pairs()
            ]
        )

    def test_maximum_and_minimum(self) -> None:
        cases = [
            Case(f"{function.__name__}(a, b)", pair, same_values(function(*pair)))
            for function in [np.maximum, np.minimum]
            for pair in self.operand_pairs()
        ]
        self.modes = {"jit": MODES["jit"]} | self.modes
        results = self.verify(cases)
        for mode in results.keys() - {"interp", "jit"}:
            for case, plain, optimised in zip(cases, results["jit"], results[mode], strict=True):
                with self.subTest(str(case), mode=mode):
                    same_bits(plain)(optimised)

    def test_exact_functions(self) -> None:
        functions: dict[str, Callable[[Array], Any]] = {
            "-a": np.negative,
            "abs(a)": np.abs,
            "sqrt(a)": np.sqrt,
            "transpose(a)": np.transpose,
        }
        inputs = [SPECIAL, *map(self.awkward, SHAPES)]
        self.verify(
            [
                Case(expression, [a], same_bits(function(a)))
                for expression, function in functions.items()
                for a in inputs
            ]
        )

    def test_exp_log_and_tanh(self) -> None:
        uniform = self.random.uniform
        any_double = np.frombuffer(self.random.bytes(8 * 20001), dtype=np.float64)
        tiny = self.normal((20001,)) * 2 ** uniform(-60, 0, 20001)
        # Where exp overflows and underflows, tanh saturates, and log is close to zero.
        ranges = [uniform(-750, 715, 20001), uniform(709, 710, 2001), uniform(-746, -707, 2001)]
        ranges += [uniform(-25, 25, 20001), uniform(-2, 2, 20001), uniform(0, FLOAT.tiny, 2001)]
        inputs = [SPECIAL, np.concatenate([any_double, tiny, 1 + tiny, *ranges])]
        inputs += map(self.awkward, SHAPES)
        cases = [
            Case(f"{function.__name__}(a)", [a], within_4_ulp(function(wide(a))))
            for function in [np.exp, np.log, np.tanh]
            for a in inputs
        ]
        zeros = np.array([0.0, -0.0] * 9)
        self.verify([*cases, Case("tanh(a)", [zeros], same_bits(zeros))])

    def reductions(self) -> list[tuple[Array, int | None]]:
        """Inputs, each with an axis. None of their sums overflows, in any order."""
        axes: list[tuple[Array, list[int | None]]] = [
            (self.normal(()), [None]),
            (self.normal((1, 1)), [None, 1]),
            (-1 - np.abs(self.normal((37,))), [None, 0]),
            (1 + np.abs(self.normal((3, 5, 19))), [0, 1, -1]),
            (self.normal((9, 21)) * 1e-310, [None, -2]),
            (self.sprinkled((23, 29), [np.nan, np.inf, -np.inf], 20), [None, 0, 1]),
            (self.normal((517, 263)), [None, 0, 1]),
        ]
        return [(array, axis) for array, choices in axes for axis in choices]

    def test_sum(self) -> None:
        cases = []
        for a, axis in self.reductions():
            terms = a.size if axis is None else a.shape[axis]
            check = any_order(wide(a).sum(axis), np.abs(wide(a)).sum(axis), terms)
            cases.append(Case("sum(a)" if axis is None else f"sum(a, {axis})", [a], check))
        self.verify_at_any_thread_count(cases)

    def test_max_and_min(self) -> None:
        infinities = [(np.full(19, np.inf), None), (np.full(19, -np.inf), None)]
        self.verify(
            [
                Case(
                    f"{name}(a)" if axis is None else f"{name}(a, {axis})", [a], same_values(result)
                )
                for a, axis in [*self.reductions(), *infinities]
                for name, result in [("max", a.max(axis)), ("min", a.min(axis))]
            ]
        )

    def test_matmul(self) -> None:
        def case(expression: str, inputs: list[Array], a: Array, b: Array) -> Case:
            exact, magnitudes = wide(a) @ wide(b), np.abs(wide(a)) @ np.abs(wide(b))
            return Case(expression, inputs, any_order(exact, magnitudes, len(b)))

        shapes: list[tuple[Shape, Shape]] = [
            ((1,), (1,)),
            ((37,), (37,)),
            ((19,), (19, 23)),
            ((23, 19), (19,)),
            ((1, 1), (1, 1)),
            ((7, 1), (1, 9)),
            ((301, 67), (67, 1)),
            ((64, 64), (64, 64)),
            ((131, 517), (517, 101)),
        ]
        pairs = [(self.normal(left), self.normal(right)) for left, right in shapes]
        special = [np.nan, np.inf, -np.inf, 0.0]
        pairs.append((self.sprinkled((33, 17), special, 9), self.sprinkled((17, 35), special, 9)))
        pairs.append((self.normal((5, 7)) * 1e-310, self.normal((7, 11))))
        cases = [case("matmul(a, b)", [a, b], a, b) for a, b in pairs]
        a, b = self.normal((67, 45)), self.normal((45, 53))
        cases.append(case("matmul(transpose(a), b)", [a.T.copy(), b], a, b))
        cases.append(case("matmul(a, transpose(b))", [a, b.T.copy()], a, b))
        cases.append(case("matmul(transpose(a), a)", [a], a.T, a))
        self.verify_at_any_thread_count(cases)

    def test_fused_chains_neither_reorder_nor_contract(self) -> None:
        cases = []
        for rows, columns in [(3, 5), (259, 131)]:
            a, b = self.awkward((rows, columns)), self.awkward((rows, columns))
            c = self.awkward((columns, rows))
            chains = {
                "a * b + a": a * b + a,
                "a - b - a / b * -a": a - b - a / b * -a,
                "(a + 1e16) - 1e16 + a * 0 + b / 3": (a + 1e16) - 1e16 + a * 0 + b / 3,
                "transpose(a) * transpose(b)": a.T * b.T,
                "transpose(c) * b + sqrt(abs(a))": c.T * b + np.sqrt(np.abs(a)),
            }
            cases += [Case(text, [a, b, c], same_bits(value)) for text, value in chains.items()]
        self.verify(cases)

    def test_range_reshape_and_loops(self) -> None:
        a, square = self.normal((2, 3, 5)), self.normal((19, 19))
        looped = square
        for i in range(5):
            looped = looped.T * 0.5 + i
        steps = np.triu(np.ones((9, 9)))
        loop = "var old = a; for i in range(5) { a = transpose(a) * 0.5 + i; }"
        squaring = "for i in range(3) { a = matmul(a, a); }"
        self.verify(
            [
                *(Case(f"range({n})", [], same_bits(np.arange(n))) for n in [1, 37, 100003]),
                Case("r", [a], same_bits(a.T.reshape(6, 5)), "var r<6, 5> = transpose(a);"),
                Case("r", [a], same_bits(np.full((3, 7), a.max())), "var r<3, 7> = max(a);"),
                Case("a - old", [square], same_bits(looped - square), loop),
                Case("a", [steps], same_values(np.linalg.matrix_power(steps, 8)), squaring),
            ]
        )
