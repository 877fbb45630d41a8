"""The numeric examples, against the same computations in NumPy."""

from collections.abc import Callable

import numpy as np
from harness import MODES, ROOT, Array, FolderTest, output_of, prepare
from numpy.lib.stride_tricks import sliding_window_view
from references import printed, random


def noise(*shape: int, start: float = 0) -> Array:
    index = start + np.arange(np.prod(shape), dtype=np.float64)
    x: Array = 0.1 + 0.3 * index / (index.max() + 1)
    for _ in range(30):
        x = 3.99 * x * (1 - x)
    return (2 * x - 1).reshape(shape)


def linear_regression() -> str:
    """Gradient descent must arrive at the least-squares solution."""
    x = np.column_stack([noise(200, 3), np.ones(200)])
    y = x @ [2, -3, 0.5, 4] + 0.1 * noise(200, start=0.5)
    fit, squares, _, _ = np.linalg.lstsq(x, y)
    return printed(fit[:3], fit[3], np.sqrt(squares / 200))


def pagerank() -> str:
    """Power iteration must arrive at the solution of the linear system."""
    transition = np.zeros((6, 6))
    for page, targets in enumerate([[1, 2], [2, 3], [0], [2, 4, 5], [0, 2], [*range(6)]]):
        transition[targets, page] = 1 / len(targets)
    rank = np.linalg.solve(np.eye(6) - 0.85 * transition, np.full(6, 0.15 / 6))
    return printed(rank, rank.sum())


def two_layer_network() -> str:
    """The derivatives are written out here, where the example has `grad`."""
    x = 2 * random(1, 256, 2) - 1
    y = x.prod(axis=1)
    w1, b1, w2, b2 = 2 * random(2, 2, 16) - 1, 2 * random(3, 16) - 1, np.zeros(16), np.zeros(())

    def predict(samples: Array | list[float]) -> Array:
        return np.asarray(np.tanh(samples @ w1 + b1) @ w2 + b2)

    before = np.mean((predict(x) - y) ** 2)
    for _ in range(500):
        hidden, error = np.tanh(x @ w1 + b1), 2 * (predict(x) - y) / len(y)
        hidden_error = np.outer(error, w2) * (1 - hidden**2)
        w2 -= 0.15 * error @ hidden
        b2 -= 0.15 * error.sum()
        w1 -= 0.15 * x.T @ hidden_error
        b1 -= 0.15 * hidden_error.sum(0)
    after = np.mean((predict(x) - y) ** 2)
    assert after < before / 10, "the network must learn something"
    return (
        printed("loss before", before, "and after", after)
        + printed("0.8 * 0.5 is about", predict([0.8, 0.5]))
        + printed("-0.6 * 0.9 is about", predict([-0.6, 0.9]))
    )


def k_means() -> str:
    middles = np.array([[0, 0], [5, 1], [2, 6]])
    points = np.repeat(middles, 100, axis=0) + 4 * random(1, 300, 2) - 2
    centres = points[:3]
    for _ in range(100):
        distances = np.array([np.linalg.norm(points - centre, axis=1) for centre in centres])
        centres = np.array([points[distances.argmin(0) == k].mean(0) for k in range(3)])
    assert all(np.abs(centres - middle).max(1).min() < 0.5 for middle in middles)
    return printed(centres) + printed("mean squared distance", np.mean(distances.min(0) ** 2))


def life() -> str:
    start = np.zeros((6, 8))
    start[[0, 1, 2, 2, 2], [1, 2, 0, 1, 2]] = 1
    boards = [start]
    for _ in range(16):
        block = sliding_window_view(np.pad(boards[-1], 1, "wrap"), (3, 3)).sum((2, 3))
        boards.append(np.where(block == 4, boards[-1], block == 3))
    assert (boards[16] == np.roll(start, 4, (0, 1))).all(), "the glider must glide"
    return "".join(printed("generation", n, boards[n], digits=2) for n in [0, 8, 16])


def mandelbrot() -> str:
    c = np.linspace(-2.1, 0.7, 40) + 1j * np.linspace(-1.1, 1.1, 23)[:, np.newaxis]
    z, inside, times = np.zeros_like(c), np.ones(c.shape, bool), np.zeros(c.shape)
    for _ in range(256):
        z = z * z + c
        inside &= np.abs(z) <= 2
        times += inside
    return printed(np.floor(np.log2(times + 1)), digits=1)


def heat() -> str:
    """The same steps, as products with the matrix of second differences."""
    second = np.diff(np.eye(31), 2, axis=0)
    u = np.zeros((31, 31))
    u[0] = 100
    text = ""
    for step in range(1, 1001):
        u[1:-1, 1:-1] += 0.25 * ((second @ u)[:, 1:-1] + (u @ second.T)[1:-1])
        if step % 250 == 0:
            text += printed("step", step, "centre", u[15, 15], digits=5)
    assert 24.5 < u[15, 15] < 25
    return text + printed(u[::6, ::6])


def conjugate_gradients() -> str:
    """It must arrive at the solution, and stop at the first step that is within the tolerance."""
    m = random(1, 100, 100) - 0.5
    a, b = m @ m.T + 10 * np.eye(100), np.ones(100)
    # Step k finds the best solution in the span of b, a b, ..., a^(k-1) b.
    basis = np.linalg.qr(b[:, np.newaxis]).Q
    while True:
        x = basis @ np.linalg.solve(basis.T @ a @ basis, basis.T @ b)
        if (residual := np.linalg.norm(b - a @ x)) <= 1e-9:
            break
        basis = np.linalg.qr(np.column_stack([basis, a @ basis[:, -1]])).Q
    progress = printed("steps", basis.shape[1], "residual", residual, digits=2)
    return progress + printed(np.linalg.solve(a, b)[:5])


def convolution() -> str:
    def convolve(image: Array, kernel: Array) -> Array:
        windows = sliding_window_view(image, kernel.shape)
        return np.asarray(np.tensordot(windows, np.flip(kernel)))

    y, x = np.ogrid[-10:11, -10:11]
    blurred = convolve(1.0 * (x**2 + y**2 < 40), np.outer([1, 2, 1], [1, 2, 1]) / 16)
    sobel = np.outer([1.0, 2, 1], [1, 0, -1])
    across, down = convolve(blurred, sobel), convolve(blurred, sobel.T)
    steepness = np.floor(2 * np.hypot(across, down))
    return printed("slope along the middle row", across[8], digits=2) + printed(
        "steepness", steepness, digits=1
    )


class Examples(FolderTest):
    def verify(self, name: str, reference: Callable[[], str]) -> None:
        expected = reference()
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

    def test_k_means(self) -> None:
        self.verify("k-means", k_means)

    def test_life(self) -> None:
        self.verify("life", life)

    def test_mandelbrot(self) -> None:
        self.verify("mandelbrot", mandelbrot)

    def test_heat(self) -> None:
        self.verify("heat", heat)

    def test_conjugate_gradients(self) -> None:
        self.verify("conjugate-gradients", conjugate_gradients)

    def test_convolution(self) -> None:
        self.verify("convolution", convolution)
