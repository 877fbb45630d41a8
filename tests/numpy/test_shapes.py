"""Reductions, batched products, rearrangements, `random` and static values, against NumPy."""

import numpy as np
from cases import Shape
from references import random
from rules import same_values
from table import Inputs, Row, TableTest, cases_of

REDUCTIONS = ["sum", "mean", "max", "min", "argmax", "argmin"]

PRODUCTS: list[tuple[Shape, Shape]] = [
    ((5,), (5,)),
    ((3, 5), (5, 2)),
    ((4, 3, 5), (4, 5, 2)),
    ((4, 3, 5), (5, 2)),
    ((3, 5), (4, 5, 2)),
    ((4, 3, 5), (5,)),
    ((5,), (4, 5, 2)),
    ((1, 3, 5), (4, 5, 2)),
    ((2, 1, 3, 5), (4, 5, 2)),
    ((2, 3, 1, 1, 1), (3, 2, 1, 1)),
    ((12, 1, 64), (12, 64, 37)),
    ((3, 67, 45), (3, 45, 53)),
]

REARRANGEMENTS: list[Row] = [
    ("reshape(t, 6, 4)", "t.reshape(6, 4)"),
    ("reshape(t, -1)", "t.ravel()"),
    ("reshape(t, 2, -1)", "t.reshape(2, -1)"),
    ("reshape(t, 1, -1, 1, 3)", "t.reshape(1, -1, 1, 3)"),
    ("reshape(s, 1, 1)", "s.reshape(1, 1)"),
    ("reshape(v[:1])", "v[:1].reshape(())"),
    ("reshape(transpose(t), -1, 2)", "t.T.reshape(-1, 2)"),
    ("reshape(t[:, ::2], -1)", "t[:, ::2].ravel()"),
    ("reshape(v, -1, 1) * v", "np.outer(v, v)"),
    ("transpose(t, 0, 1, 2)", "t"),
    ("transpose(t, 0, 2, 1)", "t.transpose(0, 2, 1)"),
    ("transpose(t, 1, 2, 0)", "t.transpose(1, 2, 0)"),
    ("transpose(t, -1, 0, -2)", "t.transpose(-1, 0, -2)"),
    ("transpose(transpose(t, 1, 2, 0), 1, 2, 0)", "t.transpose(1, 2, 0).transpose(1, 2, 0)"),
    ("transpose(transpose(t, 1, 0, 2))", "t.transpose(1, 0, 2).T"),
    ("transpose(v, 0)", "v"),
    ("transpose(big, 2, 0, 1) + 1", "big.transpose(2, 0, 1) + 1"),
    ("zeros(2, 3)", "np.zeros((2, 3))"),
    ("ones(2, 3,)", "np.ones((2, 3))"),
    ("ones(4) * v - zeros(1, 1)", "v - np.zeros((1, 1))"),
    ("concatenate(v)", "v"),
    ("concatenate(v, -v, [1])", "np.concatenate([v, -v, [1]])"),
    ("concatenate(m, m[:1])", "np.concatenate([m, m[:1]])"),
    ("concatenate(m, m[:, :1], -m, axis=1)", "np.concatenate([m, m[:, :1], -m], axis=1)"),
    ("concatenate(t, t * 2, axis=-2)", "np.concatenate([t, t * 2], axis=-2)"),
    ("concatenate(big, -big, axis=-1) * 2", "np.concatenate([big, -big], axis=-1) * 2"),
    ("concatenate(v[1:], v[:1]) - v", "np.roll(v, -1) - v"),
    "[s]",
    "[s, 1, -s, s * s,]",
    "[v, v * 2]",
    "[v, [1, 2, 3, 4]]",
    "[[s, 0], [0, -s]]",
    "[[m, -m], [m + 1, m]]",
    "[[1, 2,], [3, 4],]",
    ("[true, false, 1 + 2]", "[1, 0, 3]"),
    ("range(2, 7)", "np.arange(2, 7)"),
    ("range(-3, 8, 4)", "np.arange(-3, 8, 4)"),
    ("range(5, -5, -3)", "np.arange(5, -5, -3)"),
]

STATIC_DEFINITIONS = """
const n = 3;
const twice = 2 * n;
def heads(x, count) { return transpose(reshape(x, size(x, 0), count, -1), 1, 0, 2); }
def identity(order) { return range(order) == reshape(range(order), order, 1); }
def larger_identity(order) { return identity(order + 1); }
def along(x, axis) { return sum(x, axis=axis); }
def scaled(x, factor) { return x * factor; }
"""
STATIC: list[Row] = [
    ("[size(s), size(v), size(t), size(t, 0), size(t, -1)]", "[1, v.size, t.size, 2, 4]"),
    ("size(m @ transpose(m))", "(m @ m.T).size"),
    ("var a<n, n + 1> = 0; a", "np.zeros((3, 4))"),
    ("var a<twice, size(t) / twice> = t; a", "t.reshape(6, 4)"),
    ("var k = size(v) - 1; var j = k * 2; ones(k, j)", "np.ones((3, 6))"),
    ("zeros(floor(size(t) / 5), 2 ** n % 5)", "np.zeros((4, 3))"),
    ("ones(maximum(n, 4), where(n > 2, 1, 2))", "np.ones((4, 1))"),
    ("range(twice) * n", "np.arange(6) * 3"),
    ("sum(t, n - 2)", "t.sum(1)"),
    ("max(t, axis=-n, keepdims=n > 2)", "t.max(-3, keepdims=True)"),
    ("transpose(t, n - 1, 0, 1)", "t.transpose(2, 0, 1)"),
    ("v[n - 2 : size(v) - 1]", "v[1:3]"),
    ("heads(m, 2)", "m.reshape(3, 2, -1).swapaxes(0, 1)"),
    ("heads(m, 4)", "m.reshape(3, 4, -1).swapaxes(0, 1)"),
    ("identity(n)", "np.eye(3)"),
    ("larger_identity(size(v))", "np.eye(5)"),
    ("concatenate(along(m, 0), along(m, 1))", "np.concatenate([m.sum(0), m.sum(1)])"),
    ("scaled(v, 2) + scaled(v, 3) + scaled(v, s)", "v * (5 + s)"),
]


class Shapes(TableTest):
    def inputs(self) -> Inputs:
        shapes = {"v": (4,), "m": (3, 4), "t": (2, 3, 4), "big": (37, 41, 53)}
        return {"s": 7.0} | {name: self.distinct(*shape) for name, shape in shapes.items()}

    def test_named_arguments_of_every_reduction(self) -> None:
        arguments = ["", ", 1", ", axis=0", ", axis=-1, keepdims=true", ", keepdims=true"]
        arguments += [", 1, keepdims=false", ", keepdims=true, axis=1"]
        rows: list[Row] = [
            (f"{name}(a{rest})", f"true, false = True, False; np.{name}(a{rest})")
            for name in REDUCTIONS
            for rest in arguments
        ]
        of_scalars: list[Row] = [(f"{name}(a)", f"np.{name}(a)") for name in REDUCTIONS]
        centred: Row = ("a - mean(a, axis=1, keepdims=true)", "a - a.mean(1, keepdims=True)")
        self.verify(
            cases_of([*rows, centred], {"a": self.whole(3, 5, 19)}, same_values)
            + cases_of(of_scalars, {"a": 2.5})
        )

    def test_the_first_extreme_or_nan_wins(self) -> None:
        arrays = [
            np.array([[0.0, -0.0, 0.0], [-0.0, 0.0, -0.0]]),
            np.full((3, 19), -np.inf),
            np.full((3, 19), np.inf),
            np.full((3, 19), np.nan),
            self.sprinkled((23, 37), [np.nan, np.inf, -np.inf], 60),
            self.whole(517, 263),
            self.sprinkled((517, 263), [np.nan], 200),
        ]
        rows: list[Row] = [
            (f"{name}(a{axis})", f"np.{name}(a{axis})")
            for name in ["argmax", "argmin"]
            for axis in ["", ", 0", ", 1"]
        ]
        self.verify_at_any_thread_count([case for a in arrays for case in cases_of(rows, {"a": a})])

    def test_batched_products(self) -> None:
        cases = []
        for left, right in PRODUCTS:
            operands = {"a": self.whole(*left), "b": self.whole(*right)}
            cases += cases_of(["a @ b"], operands, same_values)
        rows: list[Row] = [
            ("matmul(a, b)", "a @ b"),
            "a @ b @ a",
            "a * b @ a",
            "a @ b * a",
            "a + b @ -a",
            "a @ b ** 2 % 7",
            "a[1] @ b[:, ::-1]",
            ("a @ transpose(b, 0, 2, 1)", "a @ b.mT"),
            ("transpose(a, 1, 0, 2) @ b[0]", "a.swapaxes(0, 1) @ b[0]"),
        ]
        squares = {"a": self.whole(3, 9, 9), "b": self.whole(3, 9, 9)}
        self.verify_at_any_thread_count(cases + cases_of(rows, squares, same_values))

    def test_rearrangements(self) -> None:
        self.verify(cases_of(REARRANGEMENTS, self.inputs()))

    def test_static_values(self) -> None:
        self.verify(cases_of(STATIC, self.inputs()), STATIC_DEFINITIONS)

    def test_random(self) -> None:
        # The first outputs of SplitMix64 from 0, which pin the reference itself.
        outputs = [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4, 0x06C45D188009454F]
        self.assertEqual(random(0, 3).tolist(), [(bits >> 11) / 2**53 for bits in outputs])
        rows: list[Row] = [
            "random(0, 3)",
            "random(5)",
            "random(2 ** 53, 2, 3)",
            "random(seed, 2, 3, 5)",
            "random(seed + 1, 7) - random(seed, 7)",
            "random(largest, 19)",
            "random(seed, 517, 263)",
            "random(seed, 9, 11)[2:, ::-3]",
            ("transpose(random(seed, 9, 11)) * 2", "random(seed, 9, 11).T * 2"),
            ("random(seed, 5) + zeros(3, 1)", "random(seed, 5) + np.zeros((3, 1))"),
            (
                "var a = zeros(3, 4); for i in range(3) { a[i] = random(i, 4); } a",
                "[random(i, 4) for i in range(3)]",
            ),
        ]
        self.verify_at_any_thread_count(cases_of(rows, {"seed": 12345, "largest": 2**53}))
