"""`grad`, against `jax.grad`."""

import unittest
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeAlias

import jax
import jax.numpy as jnp
import numpy as np
from harness import Array, FolderTest, output_of, prepare

jax.config.update("jax_platforms", "cpu")
jax.config.update("jax_enable_x64", True)

Shape = tuple[int, ...]
# An array of JAX's, or what stands for one while it differentiates.
Traced: TypeAlias = Any
RANDOM = np.random.default_rng(1)

# With these, an expression of Toy is one of Python too.
NAMES: dict[str, Any] = {
    **vars(jnp),
    # JAX's own has the derivative 1 at 0.
    "abs": lambda x: x * jnp.sign(x),
    "range": jnp.arange,
    "reshape": lambda x, *shape: x.reshape(shape),
    "transpose": lambda x, *axes: jnp.transpose(x, axes or None),
    "concatenate": lambda *parts, axis=0: jnp.concatenate(parts, axis),
}


@dataclass
class Case:
    """A function of `a`, `b` and so on. A weighted sum of its result is differentiated by each."""

    body: str
    arguments: list[Array]
    reference: Callable[..., Traced]
    # Functions and structs that the body needs.
    others: str = ""

    @property
    def names(self) -> str:
        return "abc"[: len(self.arguments)]

    def scalar(self, *tensors: Traced) -> Traced:
        y = jnp.ravel(self.reference(*tensors))
        return jnp.sum(y * np.cos(np.arange(y.size) + 1.0))


def gradients(case: Case) -> list[Array]:
    function = jax.jit(jax.grad(case.scalar, range(len(case.names))))
    compiled = function.lower(*case.arguments).compile({"xla_backend_optimization_level": 0})
    return [np.asarray(gradient) for gradient in compiled(*case.arguments)]


def values(arguments: tuple[object, ...]) -> list[Array]:
    """A tuple stands for positive random numbers of that shape."""
    return [
        RANDOM.uniform(0.3, 1.7, x) if isinstance(x, tuple) else np.array(x, dtype=float)
        for x in arguments
    ]


def formula(text: str, *arguments: object, python: str | None = None) -> Case:
    def reference(*tensors: Traced) -> Traced:
        return eval(python or text, NAMES | dict(zip("abc", tensors, strict=False)))

    return Case(f"return {text};", values(arguments), reference)


def program(
    body: str, *arguments: object, others: str = ""
) -> Callable[[Callable[..., Traced]], Case]:
    return lambda reference: Case(body, values(arguments), reference, others)


WEIGHTED = "def weighted(y) { return sum(reshape(y, -1) * cos(range(size(y)) + 1)); }\n"

SIGNED = [-1.5, -0.25, 0.0, 0.5, 2.0]
BROADCASTS: list[tuple[Shape, Shape]] = [
    ((2, 3), (2, 3)),
    ((), (3,)),
    ((2, 1, 3), (4, 1)),
    ((3, 2), (1, 1)),
]

ELEMENTWISE = [
    *(formula(f"{f}(a)", SIGNED) for f in ["-", "exp", "tanh", "sin", "cos", "abs", "floor"]),
    *(formula(f"{f}(a)", (2, 3)) for f in ["log", "sqrt"]),
    *(formula(f"a {op} b", *shapes) for op in ["+", "-", "*"] for shapes in BROADCASTS),
    *(
        formula(text, *BROADCASTS[2])
        for text in ["a / b", "a ** b", "a % b", "maximum(a, b)", "minimum(a, b)"]
    ),
    formula("a % b", [5.5, -5.5, 5.5, -5.5], [2, 2, -2, -2]),
    *(formula(f"a ** {n}", SIGNED) for n in range(4)),
    formula("a ** -2 + a ** 0.5 + 2 ** a", (3,)),
    formula("a ** b", [0, 0, 1], [2, 1, 0]),
    formula("maximum(a, b) + 2 * minimum(a, b)", [1, 2, 3], [3, 2, 1]),
    formula("maximum(a, 0)", SIGNED),
    formula("where(a > 1, b, c * c)", (4, 1), (3,), ()),
    formula("where(a, a * a, 3)", SIGNED),
    formula("(a < b) * a + (a == b)", (4,), (4,)),
    formula("a * a * a + a", (3,)),
    formula("b", (2,), (3,)),
]

TIES = [[1, 3, 3], [1, 0, 3]]

REDUCTIONS = [
    *(
        formula(f"{f}(a{axis})", TIES)
        for f in ["sum", "mean", "max", "min"]
        for axis in ["", ", 0", ", -1"]
    ),
    formula("a / sum(a, axis=1, keepdims=true)", (2, 3, 4), python="a / sum(a, 1, keepdims=True)"),
    formula("sum(a + b, 1)", (2, 1, 4), (3, 1)),
    formula("sum(a + b)", (2, 1), (3,)),
    formula("sum(a - b, 0)", (2, 3), ()),
    formula("max(a) + sum(a)", ()),
    formula("a * argmax(a) + argmin(a)", (4,)),
]

FACTORS: list[tuple[Shape, Shape]] = [
    ((3,), (3,)),
    ((2, 3), (3,)),
    ((3,), (3, 4)),
    ((2, 3), (3, 4)),
    ((5, 2, 3), (3,)),
    ((3,), (5, 3, 4)),
    ((5, 2, 3), (3, 4)),
    ((2, 3), (5, 3, 4)),
    ((2, 1, 2, 3), (5, 3, 4)),
    ((1, 1), (1, 1)),
]

ARRANGING = [
    *(formula("a @ b", *shapes) for shapes in FACTORS),
    formula("sum(a @ a)", (3, 3)),
    formula("transpose(a)", (2, 3, 4)),
    formula("transpose(a, 1, 2, 0)", (2, 3, 4)),
    formula("transpose(reshape(a, 3, -1))", (2, 3, 2)),
    formula("concatenate(a, b, a, axis=1)", (2, 1, 3), (2, 4, 3)),
    formula("[a, b * a]", (2,), (2,), python="stack([a, b * a])"),
    Case("var y<2, 3> = a; return y * y;", values(((1,),)), lambda a: jnp.full((2, 3), a * a)),
]

IDS = np.array([2, 0, 2, -1])


def updating(statement: str, a: Shape, b: Shape, reference: Callable[..., Traced]) -> Case:
    body = f"var y = a * a; {statement} return y * y + a;"
    return Case(body, values((a, b)), lambda a, b: reference(a * a, b) ** 2 + a)


def one_by_one(y: Traced, places: Traced, rows: Traced) -> Traced:
    """JAX leaves open which write to an element is the last."""
    for place, row in zip(places, rows, strict=True):
        y = y.at[place].set(row)
    return y


INDEXING = [
    *(formula(f"a[{s}]", (4, 5)) for s in ["1", "-1, 2", ":, -1", "1:-1, ::2", "::-1, 3:0:-2"]),
    formula("a[1][2] + a[1][1:] + a[::2][1][0]", (4, 5)),
    formula("a[1:] * a[:-1] + a[0]", (5,)),
    formula("a[argmax(b)] * b", (3, 3), (3,)),
    formula("a[[2, 0, 2, -1]]", (3, 2), python="a[array([2, 0, 2, -1])]"),
    formula("a[range(3), argmax(a, 1)]", (3, 4)),
    formula("sum(a[[[0], [1]], [1, 1, 0], 1:])", (2, 2, 3)),
    updating("y[1] = b;", (3, 2), (2,), lambda y, b: y.at[1].set(b)),
    updating("y[1:, ::-1] = b;", (3, 2), (2, 1), lambda y, b: y.at[1:, ::-1].set(b)),
    updating("y[0, 1] += b; y[1] -= b;", (3, 2), (), lambda y, b: y.at[0, 1].add(b).at[1].add(-b)),
    updating("y[1] *= b;", (3, 2), (2,), lambda y, b: y.at[1].set(y[1] * b)),
    updating("y[1:] = y[:-1] * b;", (4,), (), lambda y, b: y.at[1:].set(y[:-1] * b)),
    updating("y[[2, 0, 2, -1]] += b;", (3, 2), (4, 2), lambda y, b: y.at[IDS].add(b)),
    updating("y[[2, 0, 2, -1]] = b;", (3, 2), (4, 2), lambda y, b: one_by_one(y, IDS, b)),
    updating("y[[2, 0, 2, -1]] = b;", (3, 2), (2,), lambda y, b: one_by_one(y, IDS, [b] * 4)),
    updating(
        "y[[1, 0, 1], 1] = b;",
        (3, 2),
        (3,),
        lambda y, b: one_by_one(y, [(1, 1), (0, 1), (1, 1)], b),
    ),
]


@program(
    "if sum(a) > 0 { return a * exp(b); } else if b > 0 { return sin(a); } return a;", (3,), ()
)
def first_branch(a: Traced, b: Traced) -> Traced:
    return a * jnp.exp(b)


@program(
    """var y = a;
    if sum(a) < 0 { y = log(-a) * b; } else if b > 0 { y = tanh(y * b); }
    return y * a;""",
    (3,),
    (),
)
def second_branch(a: Traced, b: Traced) -> Traced:
    return jnp.tanh(a * b) * a


@program("var h = b; for i in range(4) { h = tanh(a @ h + i) * 0.5; } return h;", (3, 3), (3,))
def recurrent(a: Traced, b: Traced) -> Traced:
    for i in range(4):
        b = jnp.tanh(a @ b + i) * 0.5
    return b


@program(
    "var y = a; for i in range(1, 5) { y[i] = sin(y[i - 1]) * b[i]; } return sum(y * b);",
    (5,),
    (5,),
)
def in_place(a: Traced, b: Traced) -> Traced:
    for i in range(1, 5):
        a = a.at[i].set(jnp.sin(a[i - 1]) * b[i])
    return jnp.sum(a * b)


@program(
    """var s = 1;
    for i in range(3) {
      for j in range(4, 0, -2) {
        if a[i][j] > 1 { s = s * a[i, j] + exp(b); continue; }
        s = sin(s + transpose(a)[j, i]);
      }
      s *= b;
    }
    return s;""",
    [[0, 0, 1.5, 0, 0.5], [0, 0, 0.2, 0, 1.1], [0, 0, 1.2, 0, 1.3]],
    (),
)
def nested(a: Traced, b: Traced) -> Traced:
    s = 1.0
    for i in range(3):
        for j in (4, 2):
            s = jnp.where(a[i, j] > 1, s * a[i, j] + jnp.exp(b), jnp.sin(s + a[i, j]))
        s *= b
    return s


@program(
    """var p = a; var q = ones(2); var r = ones(2); var last = a;
    for i in range(4) { var t = p; p = q * b; q = r; r = t * t; last = b * i; }
    for i in range(0) { p = p * p; }
    return p + last;""",
    (2,),
    (2,),
)
def rotating(a: Traced, b: Traced) -> Traced:
    p, q, r = a, jnp.ones(2), jnp.ones(2)
    for _ in range(4):
        p, q, r = q * b, r, p * p
    return p + 3 * b


@program(
    """var s = 0;
    for k in range(3) { s += sum(a[k * 2 : k * 2 + 3] ** 2 * a[[k, k, 0]]); }
    return s;""",
    (7,),
)
def windows(a: Traced) -> Traced:
    return sum(jnp.sum(a[k * 2 : k * 2 + 3] ** 2 * a[np.array([k, k, 0])]) for k in range(3))


@program(
    """var n = 0; var unused = a;
    while n < sum(a) { n += 1; unused = unused * 2; }
    for i in range(n) { n += 1; }
    return a * n;""",
    [0.5, 1.75],
)
def loops_off_the_path(a: Traced) -> Traced:
    return a * 6


STRUCTS = """
struct Layer { var w; var b; }
struct Net { Layer first; var rounds; Layer second; }
def apply(Layer l, x) { return tanh(l.w * x + l.b); }
def run(Net n, x) {
  while n.rounds < 3 { n.rounds += 1; }
  for i in range(2) { n.second.b = apply(n.first, n.second.b); }
  return sum(apply(n.second, x)) * n.rounds;
}
def start(Net n, x) { n.rounds = 0; return run(n, x); }
"""


@program(
    """Net n = {{a, b}, 0, {a * a, a + b}};
    Net g = grad(start, n, b);
    return concatenate(g.first.w, [g.first.b, g.rounds], g.second.w, g.second.b) + start(n, b);""",
    (2,),
    (),
    others=STRUCTS,
)
def structs(a: Traced, b: Traced) -> Traced:
    def start(w1: Traced, b1: Traced, w2: Traced, b2: Traced) -> Traced:
        for _ in range(2):
            b2 = jnp.tanh(w1 * b2 + b1)
        return jnp.sum(jnp.tanh(w2 * b + b2)) * 3

    net = (a, b, a * a, a + b)
    w1, b1, w2, b2 = jax.grad(start, (0, 1, 2, 3))(*net)
    return jnp.concatenate([w1, jnp.stack([b1, 0.0]), w2, b2]) + start(*net)


# Too large to be inlined, and with more residuals than a function returns one by one.
DEPTH = 9
TREE = "def tree0(x, y) { return sin(x) + y * 0.01; }\n" + "".join(
    f"def tree{n + 1}(x, y) {{ return tree{n}(tree{n}(x, y), y); }}\n" for n in range(DEPTH)
)


@program(
    f"var s = a; for i in range(2) {{ s += tree{DEPTH}(s, b); }} return tree8(s, s);",
    (2,),
    (2,),
    others=TREE,
)
def call_tree(a: Traced, b: Traced) -> Traced:
    def tree(depth: int, x: Traced, y: Traced) -> Traced:
        return jax.lax.fori_loop(0, 2**depth, lambda _, x: jnp.sin(x) + y * 0.01, x)

    for _ in range(2):
        a += tree(DEPTH, a, b)
    return tree(8, a, a)


CONTROL = [
    first_branch,
    second_branch,
    recurrent,
    in_place,
    nested,
    rotating,
    windows,
    loops_off_the_path,
]


def derivative(case: Case, number: int) -> Case:
    """The gradient by `a`, as a function to differentiate again."""
    names = ", ".join(case.names)
    inner = f"def inner{number}({names}) {{ {case.body} }}\n"
    scalar = f"def scalar{number}({names}) {{ return weighted(inner{number}({names})); }}\n"
    reference = jax.grad(case.scalar)
    return Case(
        f"return grad(scalar{number}, {names});",
        case.arguments,
        reference,
        case.others + inner + scalar,
    )


TWICE = [
    formula("exp(a) * log(b) / sqrt(a) + tanh(a * b) - cos(a) * sin(b) + a ** b", (2, 1), (3,)),
    formula("a ** 2 + a ** 3 + a ** 1 + abs(a) * maximum(a, 0)", SIGNED),
    formula("max(a * a, 1) * mean(a) + where(a[0, 0] > 1, a[:, 1] ** 3, 1)", TIES),
    formula(
        "concatenate(a @ b, transpose(a, 0, 2, 1) @ a[0, :, :2], axis=1) ** 2", (2, 2, 3), (3, 2)
    ),
    updating(
        "y[[2, 0, 2, -1]] = b * y[1];", (3, 2), (4, 2), lambda y, b: one_by_one(y, IDS, b * y[1])
    ),
    second_branch,
    in_place,
    nested,
]


class GradTest(FolderTest):
    def check(self, cases: list[Case]) -> None:
        source = WEIGHTED + "".join(case.others for case in cases)
        main = ""
        expected: dict[str, tuple[Case, Array]] = {}
        for number, case in enumerate(cases):
            names = ", ".join(case.names)
            source += f"def f{number}({names}) {{ {case.body} }}\n"
            for name, argument, gradient in zip(
                case.names, case.arguments, gradients(case), strict=True
            ):
                np.save(self.folder / f"{name}{number}.npy", argument)
                main += f'  var {name}{number} = load("{name}{number}.npy");\n'
                expected[f"d{name}{number}.npy"] = case, gradient
            for name in case.names:
                order = [name, *(other for other in case.names if other != name)]
                source += f"def by_{name}{number}({', '.join(order)}) "
                source += f"{{ return weighted(f{number}({names})); }}\n"
                arguments = ", ".join(f"{other}{number}" for other in order)
                main += f'  save("d{name}{number}.npy", grad(by_{name}{number}, {arguments}));\n'

        for mode in ["interp", "jit", "jit-opt"]:
            output_of(prepare(f"{source}def main() {{\n{main}}}\n", mode, self.folder)())
            for file, (case, gradient) in expected.items():
                with self.subTest(mode=mode, function=case.body, file=file):
                    found = np.load(self.folder / file)
                    (self.folder / file).unlink()
                    np.testing.assert_allclose(
                        found, gradient, rtol=1e-10, atol=1e-12, equal_nan=False, strict=True
                    )

    def test_elementwise(self) -> None:
        self.check(ELEMENTWISE)

    def test_reductions(self) -> None:
        self.check(REDUCTIONS)

    def test_products_and_arranging(self) -> None:
        self.check(ARRANGING)

    def test_indexing(self) -> None:
        self.check(INDEXING)

    def test_branches_and_loops(self) -> None:
        self.check(CONTROL)

    def test_structs_and_calls(self) -> None:
        self.check([structs, call_tree])

    def test_higher_derivatives(self) -> None:
        second = [derivative(case, number) for number, case in enumerate(TWICE)]
        third = derivative(derivative(formula("sin(a) * a ** 3", (2,)), 100), 101)
        self.check([*second, third])


if __name__ == "__main__":
    unittest.main()
