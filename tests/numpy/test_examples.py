"""The numeric examples, against the same computations in NumPy."""

from collections.abc import Callable
from typing import Any

import numpy as np
from harness import MODES, ROOT, Array, FolderTest, output_of, prepare


def noise(*shape: int, start: float = 0) -> Array:
    index = start + np.arange(np.prod(shape), dtype=np.float64)
    x: Array = 0.1 + 0.3 * index / (index.max() + 1)
    for _ in range(30):
        x = 3.99 * x * (1 - x)
    return (2 * x - 1).reshape(shape)


def linear_regression() -> list[Any]:
    """Gradient descent must arrive at the least-squares solution."""
    x = np.column_stack([noise(200, 3), np.ones(200)])
    y = x @ [2, -3, 0.5, 4] + 0.1 * noise(200, start=0.5)
    fit, squares, _, _ = np.linalg.lstsq(x, y)
    return [fit[:3], fit[3], np.sqrt(squares / 200)]


def pagerank() -> list[Any]:
    """Power iteration must arrive at the solution of the linear system."""
    transition = np.zeros((6, 6))
    for page, targets in enumerate([[1, 2], [2, 3], [0], [2, 4, 5], [0, 2], [*range(6)]]):
        transition[targets, page] = 1 / len(targets)
    rank = np.linalg.solve(np.eye(6) - 0.85 * transition, np.full(6, 0.15 / 6))
    return [rank, rank.sum()]


def two_layer_network() -> list[Any]:
    x = noise(256, 2)
    y = x[:, :1] * x[:, 1:]
    w1, b1, w2, b2 = noise(2, 16), noise(16), 0.1 * noise(16, 1), np.zeros(1)

    def predict(samples: Array) -> Array:
        return np.asarray(np.tanh(samples @ w1 + b1) @ w2 + b2)

    before = np.mean((predict(x) - y) ** 2)
    rate = 0.2 / 256
    for _ in range(200):
        hidden, error = np.tanh(x @ w1 + b1), predict(x) - y
        hidden_error = error @ w2.T * (1 - hidden**2)
        w2 -= rate * hidden.T @ error
        b2 -= rate * error.sum(0)
        w1 -= rate * x.T @ hidden_error
        b1 -= rate * hidden_error.sum(0)
    after = np.mean((predict(x) - y) ** 2)
    assert after < before / 10, "the network must learn something"
    return [before, after, predict(np.array([[0.8, 0.5], [-0.6, 0.9]]))]


def printed(values: list[Any]) -> str:
    """What `print` makes of each of these values, whose ranks are at most 2."""
    rows = [row for value in values for row in np.atleast_2d(value)]
    return "".join("".join(f"{number:f} " for number in row) + "\n" for row in rows)


class Examples(FolderTest):
    def verify(self, name: str, reference: Callable[[], list[Any]]) -> None:
        expected = printed(reference())
        example = ROOT / "examples" / f"{name}.toy"
        self.assertEqual(example.with_suffix(".out").read_text(), expected)
        for mode in MODES:
            with self.subTest(mode=mode):
                run = prepare(example.read_text(), mode, self.folder)
                self.assertEqual(output_of(run()), expected)

    def test_linear_regression(self) -> None:
        self.verify("linear-regression", linear_regression)

    def test_pagerank(self) -> None:
        self.verify("pagerank", pagerank)

    def test_two_layer_network(self) -> None:
        self.verify("two-layer-network", two_layer_network)
