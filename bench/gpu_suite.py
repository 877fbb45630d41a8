"""The work that `gpu.py` times. Each piece is one round of a loop, which updates `a`."""

from collections.abc import Callable
from dataclasses import dataclass
from types import ModuleType

import numpy as np
from numpy.typing import NDArray

# Or its like in JAX.
Array = NDArray[np.float64]

BYTES = 8
# A thread's multiply-adds in the measure of arithmetic: so many chains, each so long.
CHAINS, LINKS = 8, 32


@dataclass
class Work:
    name: str
    # The shapes of `a` and of `b`.
    shapes: list[tuple[int, int]]
    toy: str
    # Takes numpy or jax.numpy, `a` and `b`.
    python: Callable[[ModuleType, Array, Array], Array]
    # The least that a round must move through the device's memory, or else compute.
    bytes_moved: int = 0
    operations: int = 0
    definitions: str = ""

    def source(self) -> str:
        a, b = (f"<{rows}, {columns}>" for rows, columns in self.shapes)
        return f"""{self.definitions}
export def kernel(a{a}, b{b}, rounds<1>) {{
  for round in range(rounds[0]) {{ {self.toy} }}
  return a;
}}"""


def softmax(xp: ModuleType, a: Array, _: Array) -> Array:
    e: Array = xp.exp(a - a.max(axis=1, keepdims=True))
    shares: Array = e / e.sum(axis=1, keepdims=True)
    return shares


def descend(xp: ModuleType, w: Array, x: Array) -> Array:
    hidden: Array = xp.tanh(x @ w)
    slope: Array = 2 * x.T @ ((hidden - x) * (1 - hidden * hidden)) / x.size
    return w - slope


def suite(side: int) -> list[Work]:
    """A tensor that tests the memory has `side` squared elements."""
    square, size, half = (side, side), side * side * BYTES, side // 2
    return [
        Work(
            "element-wise chain",
            [square, square],
            "a = (a * b + 1) * 0.5 - abs(a - b) * 0.25;",
            lambda xp, a, b: (a * b + 1) * 0.5 - xp.abs(a - b) * 0.25,
            bytes_moved=3 * size,
        ),
        Work(
            "transpose",
            [square, (1, 1)],
            "a = transpose(a);",
            lambda xp, a, b: a.T,
            bytes_moved=2 * size,
        ),
        Work(
            "softmax",
            [(side * side // 1024, 1024), (1, 1)],
            "var e = exp(a - max(a, axis=1, keepdims=true));"
            " a = e / sum(e, axis=1, keepdims=true);",
            softmax,
            bytes_moved=2 * size,
        ),
        Work(
            "product",
            [(half, half), (half, half)],
            f"a = a @ b * {2 / half};",
            lambda xp, a, b: a @ b * (2 / half),
            operations=2 * half**3,
        ),
        Work(
            "training step",
            [(half // 2, half // 2), (side, half // 2)],
            "a -= grad(loss, a, b);",
            descend,
            operations=4 * side * (half // 2) ** 2,
            definitions="def loss(w, x) { return mean((tanh(x @ w) - x) ** 2); }",
        ),
    ]


def in_a_loop(count: int, body: str) -> str:
    """Plain linalg with the signature of a `Work`, in which nothing can be optimised away."""
    return f"""
!buffer = memref<{count}xf64>
func.func @kernel(%a: !buffer, %b: !buffer, %rounds: memref<1xf64>, %result: !buffer) {{
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %float = memref.load %rounds[%c0] : memref<1xf64>
  %int = arith.fptosi %float : f64 to i64
  %count = arith.index_cast %int : i64 to index
  scf.for %round = %c0 to %count step %c1 {{ {body} }}
  return
}}"""


def copy(count: int) -> str:
    return in_a_loop(count, "linalg.copy ins(%a : !buffer) outs(%result : !buffer)")


def multiply_adds(count: int) -> str:
    lines = []
    for chain in range(CHAINS):
        lines.append(f"%x{chain}_0 = arith.constant {chain + 1}.0 : f64")
        for link in range(LINKS):
            lines.append(f"%x{chain}_{link + 1} = math.fma %x{chain}_{link}, %x, %x : f64")
        before = f"%sum{chain - 1}" if chain else "%x"
        lines.append(f"%sum{chain} = arith.addf {before}, %x{chain}_{LINKS} : f64")
    payload = "\n".join([*lines, f"linalg.yield %sum{CHAINS - 1} : f64"])
    return in_a_loop(
        count,
        f"linalg.map ins(%a : !buffer) outs(%result : !buffer) (%x: f64, %_: f64) {{ {payload} }}",
    )
