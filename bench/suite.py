"""The kernels, each in Toy and in the array notation that NumPy and JAX share."""


# The `xp` functions take either library's module and arrays, which have no type in common.
# ruff: noqa: ANN401

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
from common import ROOT
from numpy.typing import NDArray

Array = NDArray[np.float64]
Shape = tuple[int, ...]


@dataclass
class Kernel:
    name: str
    parameters: dict[str, Shape]
    # The body of the exported Toy function.
    body: str
    # Takes numpy or jax.numpy, and then the parameters.
    idiomatic: Callable[..., Any]
    # Takes the result's buffer and then the parameters, and allocates as little as NumPy can.
    in_place: Callable[..., None] | None = None
    # Toy definitions that the body calls.
    prelude: str = ""
    # Whether the kernel must fuse into one loop, with no temporary.
    element_wise: bool = False
    transposed: bool = False
    # Changes the random inputs, in place, to ones that make sense: indices, say.
    adjust: Callable[..., None] | None = None
    # From the inputs, the arguments that suit NumPy and JAX better: indices as integers, say.
    arrange: Callable[..., list[Any]] | None = None

    def source(self) -> str:
        parameters = ", ".join(
            f"{name}<{', '.join(map(str, shape))}>" for name, shape in self.parameters.items()
        )
        return f"{self.prelude}export def kernel({parameters}) {{\n  {self.body}\n}}\n"

    def inputs(self) -> list[Array]:
        random = np.random.default_rng(0)
        arrays = [random.random(shape) for shape in self.parameters.values()]
        for array in arrays:
            array -= 0.5
        if self.adjust:
            self.adjust(*arrays)
        return arrays

    def peer_arguments(self, inputs: list[Array]) -> list[Any]:
        return self.arrange(*inputs) if self.arrange else inputs


def definitions(path: str) -> str:
    """A Toy file of this repository, without its `main`."""
    return (ROOT / path).read_text().partition("def main()")[0]


def tensors(result: Any) -> list[Array]:
    """A kernel's results. A struct is a tuple to NumPy and JAX."""
    return [np.asarray(each) for each in (result if isinstance(result, tuple) else [result])]


def chain(rows: int, columns: int) -> Kernel:
    def in_place(out: Array, a: Array, b: Array, c: Array) -> None:
        np.multiply(a, b, out=out)
        out += c
        out *= a
        out -= b

    return Kernel(
        f"element-wise chain {rows}x{columns}",
        dict.fromkeys("abc", (rows, columns)),
        "return (a * b + c) * a - b;",
        lambda xp, a, b, c: (a * b + c) * a - b,
        in_place,
        element_wise=True,
    )


def row_major(xp: Any, array: Any) -> Any:
    """NumPy may answer in column-major order, which would leave the transpose undone."""
    return np.ascontiguousarray(array) if xp is np else array


def both_transposed(rows: int, columns: int) -> Kernel:
    def in_place(out: Array, a: Array, b: Array) -> None:
        np.multiply(a.T, b.T, out=out)

    return Kernel(
        f"transpose(a) * transpose(b) {rows}x{columns}",
        dict.fromkeys("ab", (rows, columns)),
        "return transpose(a) * transpose(b);",
        lambda xp, a, b: row_major(xp, a.T * b.T),
        in_place,
        element_wise=True,
        transposed=True,
    )


def one_transposed(size: int) -> Kernel:
    def in_place(out: Array, a: Array, b: Array) -> None:
        np.multiply(a.T, b, out=out)
        out += a

    return Kernel(
        f"transpose(a) * b + a {size}x{size}",
        dict.fromkeys("ab", (size, size)),
        "return transpose(a) * b + a;",
        lambda xp, a, b: row_major(xp, a.T * b + a),
        in_place,
        element_wise=True,
        transposed=True,
    )


def softmax(rows: int, columns: int) -> Kernel:
    def idiomatic(xp: Any, a: Any) -> Any:
        weights = xp.exp(a - a.max(axis=1, keepdims=True))
        return weights / weights.sum(axis=1, keepdims=True)

    def in_place(out: Array, a: Array) -> None:
        np.subtract(a, a.max(axis=1, keepdims=True), out=out)
        np.exp(out, out=out)
        out /= out.sum(axis=1, keepdims=True)

    body = f"""var largest<{rows}, 1> = max(a, 1);
  var weights = exp(a - largest);
  var total<{rows}, 1> = sum(weights, 1);
  return weights / total;"""
    return Kernel(
        f"row softmax {rows}x{columns}", {"a": (rows, columns)}, body, idiomatic, in_place
    )


def variance(rows: int, columns: int) -> Kernel:
    return Kernel(
        f"column variance {rows}x{columns}",
        {"a": (rows, columns)},
        f"var centred = a - sum(a, 0) / {rows};\n  return sum(centred * centred, 0) / {rows};",
        lambda xp, a: a.var(axis=0),
    )


def matmul(rows: int, inner: int, columns: int) -> Kernel:
    def in_place(out: Array, a: Array, b: Array) -> None:
        np.matmul(a, b, out=out)

    return Kernel(
        f"matmul {rows}x{inner}x{columns}",
        {"a": (rows, inner), "b": (inner, columns)},
        "return matmul(a, b);",
        lambda xp, a, b: a @ b,
        in_place,
    )


def dense(rows: int, inner: int, columns: int) -> Kernel:
    def in_place(out: Array, x: Array, w: Array, b: Array) -> None:
        np.matmul(x, w, out=out)
        out += b
        np.tanh(out, out=out)

    return Kernel(
        f"dense layer {rows}x{inner}x{columns}",
        {"x": (rows, inner), "w": (inner, columns), "b": (columns,)},
        "return tanh(matmul(x, w) + b);",
        lambda xp, x, w, b: xp.tanh(x @ w + b),
        in_place,
    )


def repeat(xp: Any, steps: int, step: Callable[[Any], Any], state: Any) -> Any:
    """A loop that XLA compiles once, rather than unrolled."""
    if xp is not np:
        import jax

        return jax.lax.fori_loop(0, steps, lambda _, state: step(state), state)
    for _ in range(steps):
        state = step(state)
    return state


def training(samples: int, features: int, width: int) -> Kernel:
    """Trains the network of network.toy, and returns its predictions."""
    program = definitions("bench/network.toy")
    [steps] = re.findall(r"for step in range\((\d+)\)", program)
    rate = 0.05 / samples

    def idiomatic(xp: Any, x: Any, y: Any, *network: Any) -> Any:
        def step(network: tuple[Any, ...]) -> tuple[Any, ...]:
            w1, b1, w2, b2 = network
            hidden = xp.tanh(x @ w1 + b1)
            error = hidden @ w2 + b2 - y
            hidden_error = (error @ w2.T) * (1 - hidden * hidden)
            return (
                w1 - rate * (x.T @ hidden_error),
                b1 - rate * hidden_error.sum(axis=0),
                w2 - rate * (hidden.T @ error),
                b2 - rate * error.sum(axis=0),
            )

        w1, b1, w2, b2 = repeat(xp, int(steps), step, network)
        return xp.tanh(x @ w1 + b1) @ w2 + b2

    data: dict[str, Shape] = {"x": (samples, features), "y": (samples, 1)}
    return Kernel(
        f"training loop {samples}x{features}x{width}",
        data | {"w1": (features, width), "b1": (width,), "w2": (width, 1), "b2": (1,)},
        f"Network start = {{w1, b1, w2, b2}};\n  return predict(train(start, x, y, {rate!r}), x);",
        idiomatic,
        prelude=program,
    )


# Each kernel in a power of two and in an awkward size. The smaller chains fit in cache.
# Results stay under 32 MiB: glibc maps larger ones afresh on each call, which would charge NumPy
# and XLA for page faults that toyc, writing to its caller's buffer, does not have.
KERNELS = [
    chain(128, 128),
    chain(151, 113),
    chain(2048, 1024),
    chain(2003, 1999),
    both_transposed(2048, 1024),
    both_transposed(1001, 1503),
    one_transposed(1024),
    one_transposed(1501),
    softmax(1024, 1024),
    softmax(3001, 301),
    variance(2048, 1024),
    variance(5003, 301),
    matmul(64, 64, 64),
    matmul(67, 61, 71),
    matmul(256, 256, 256),
    matmul(251, 263, 257),
    matmul(1024, 1024, 1024),
    matmul(1001, 997, 1003),
    matmul(4096, 256, 16),
    matmul(5003, 301, 7),
    dense(512, 256, 256),
    dense(1001, 101, 203),
    training(256, 2, 16),
    training(501, 13, 37),
]
