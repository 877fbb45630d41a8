"""Comparisons, logic, `where`, `%`, `**`, `floor`, `sin` and `cos`, against NumPy."""

from itertools import product

import numpy as np
from cases import SHAPES, SPECIAL, Case
from rules import same_bits, wide, within_4_ulp
from table import Row, TableTest, cases_of

EXACT: list[Row] = [
    *(f"a {symbol} b" for symbol in ["<", "<=", ">", ">=", "==", "!=", "%"]),
    ("a && b", "np.logical_and(a, b)"),
    ("a || b", "np.logical_or(a, b)"),
    ("where(a, b, -a)", "np.where(a, b, -a)"),
]

GROUPING: list[Row] = [
    "a + b < c * 2",
    "a - b >= -c",
    ("(a < b) < c", "1.0 * (a < b) < c"),
    ("(a < b) + (b < c)", "1.0 * (a < b) + (b < c)"),
    ("a < b && b < c", "(a < b) & (b < c)"),
    ("a || b && c", "(a != 0) | (b != 0) & (c != 0)"),
    ("a && b || c", "(a != 0) & (b != 0) | (c != 0)"),
    ("!a == b", "(a == 0) == b"),
    ("!a + b", "(a == 0) + b"),
    ("!!a", "a != 0"),
    ("!(a < b) || false", "a >= b"),
    ("true + true * a - false", "1 + a"),
    "a * b % c",
    "a % b * c",
    "a + b % c",
    "-a % 3",
    "a % -3",
    "-a ** 2",
    "a * b ** 2",
    "a ** 2 / b ** 2",
    ("a<b", "a < b"),
    ("a<-b", "a < -b"),
    ("var d<2>= [1, 2]; var e<2 1> = d; e >= d", "np.array([[1], [2]]) >= [1, 2]"),
    ("where(a > b, a, b,)", "np.where(a > b, a, b)"),
    ("where(a > 0, sqrt(a), 0)", "np.where(a > 0, np.sqrt(a), 0)"),
    ("where(true, a, b + c)", "np.where(True, a, b + c)"),
    ("where(a, 1, c)", "np.where(a, 1, c)"),
    "a += 1; a *= a; a -= 3; a /= 2; a",
    "a *= 2 + 3; a",
    ("var d = a + b; d -= a - b; d", "(a + b) - (a - b)"),
]

LITERALS = ["0", "-0.0", "3", "-3", "0.5", "-7.5", "1e300", "(1 / 0)", "(0 / 0)"]
LITERAL_VALUES = np.array([0, -0.0, 3, -3, 0.5, -7.5, 1e300, np.inf, np.nan])


class Elementwise(TableTest):
    def test_comparisons_logic_and_remainders(self) -> None:
        pairs = self.operand_pairs()
        self.verify([case for a, b in pairs for case in cases_of(EXACT, {"a": a, "b": b})])

    def test_unary(self) -> None:
        halves = np.arange(-8, 8) / 2
        edges = np.array([2**51 + 0.5, 2**52, 2**53 + 2, 2**63, 2**64, 1 - 2**-53], np.float64)
        rows: list[Row] = [
            ("floor(a)", "np.floor(a)"),
            ("!a", "np.logical_not(a)"),
            ("a ** 2", "a * a"),
            ("pow(a, 2)", "a * a"),
        ]
        inputs = [np.concatenate([SPECIAL, halves, edges, -edges]), *map(self.awkward, SHAPES)]
        cases = [case for a in inputs for case in cases_of(rows, {"a": a})]
        self.verify(cases + cases_of([("a ** b", "a * a")], {"a": self.awkward((999,)), "b": 2}))

    def test_remainders_are_exact(self) -> None:
        a, b = (np.frombuffer(self.random.bytes(8 * 5001), np.float64) for _ in range(2))
        small = {"a": np.arange(-20, 21).reshape(-1, 1) / 2, "b": np.arange(-8, 9) / 2}
        by_literals: list[Row] = [f"a % {b}" for b in ["1", "2", "-2", "3", "0.1", "0.0", "1e-300"]]
        self.verify(
            cases_of(["a % b"], {"a": a, "b": b})
            + cases_of(["a % b"], small)
            + cases_of(by_literals, {"a": np.concatenate([SPECIAL, np.arange(-9, 9), a[:99]])})
        )

    def test_grouping(self) -> None:
        a = np.arange(-2.0, 4)
        inputs = {"a": a, "b": a.reshape(-1, 1), "c": a.reshape(-1, 1, 1)}
        powers: list[Row] = ["2 ** a ** 2", "2 ** -a", "-2 ** a", "(-2.0) ** a", "2 ** 3 ** 2 * a"]
        self.verify(cases_of(GROUPING, inputs) + cases_of(powers, inputs, within_4_ulp))

    def test_literals_fold_to_the_same_values(self) -> None:
        a, b = LITERAL_VALUES.reshape(-1, 1), LITERAL_VALUES
        pairs = list(product(LITERALS, repeat=2))
        results = {"<": a < b, "!=": a != b, "%": a % b, "&&": np.logical_and(a, b)}
        cases = []
        for symbol, result in results.items():
            each = ", ".join(f"{x} {symbol} {y}" for x, y in pairs)
            cases.append(Case(f"[{each}]", [], same_bits(result.ravel())))
        each = ", ".join(f"({x}) ** {y}" for x, y in pairs)
        cases.append(Case(f"[{each}]", [], within_4_ulp((wide(a) ** wide(b)).ravel())))
        self.verify(cases)

    def test_sin_and_cos(self) -> None:
        uniform = self.random.uniform
        any_double = np.frombuffer(self.random.bytes(8 * 20001), dtype=np.float64)
        # Close to a multiple of a right angle, the result needs many more digits of pi.
        turns = np.concatenate([np.arange(-2000, 2000), np.floor(2 ** uniform(10, 60, 8001))])
        near_zeros = (turns * np.arccos(wide(0))).astype(np.float64)
        ranges = [uniform(-7, 7, 20001), uniform(-1e6, 1e6, 20001), 2 ** uniform(-60, 70, 20001)]
        inputs = [SPECIAL, np.concatenate([any_double, near_zeros, *ranges])]
        inputs += map(self.awkward, SHAPES)
        cases = [
            Case(f"{function.__name__}(a)", [a], within_4_ulp(function(wide(a))))
            for function in [np.sin, np.cos]
            for a in inputs
        ]
        zeros = np.array([0.0, -0.0] * 9)
        self.verify([*cases, Case("sin(a)", [zeros], same_bits(zeros))])

    def test_powers(self) -> None:
        uniform = self.random.uniform
        pairs = [
            *self.operand_pairs(),
            [uniform(0, 10, 20001), uniform(-330, 330, 20001)],
            [1 + uniform(-1e-9, 1e-9, 5001), uniform(-1e11, 1e11, 5001)],
            [2 ** uniform(-1070, 1020, 5001), uniform(-1, 1, 5001)],
            [uniform(-3, 3, 5001), np.floor(uniform(-60, 60, 5001))],
        ]
        cases = [Case("a ** b", [a, b], within_4_ulp(wide(a) ** wide(b))) for a, b in pairs]
        a = np.concatenate([SPECIAL, self.normal((2001,))])
        for b in [0, 1, -1, 0.5, -0.5, 3, -2, 4, 17, 1.5]:
            # With an array of exponents, NumPy takes no short cut such as `sqrt`.
            exact = wide(a) ** wide(np.full(a.shape, b))
            cases.append(Case(f"pow(a, {b})", [a], within_4_ulp(exact)))
        for base in [0, 1, 2, 10, -1]:
            cases.append(Case(f"pow({base}, a)", [a], within_4_ulp(wide(base) ** wide(a))))
        edges = np.array([0.0, -0.0, np.inf, -np.inf])
        for b in [0.5, 1, 3, -1, -3]:
            cases.append(Case(f"a ** {b}", [edges], same_bits(edges ** np.full(4, b))))
        self.verify(cases)
