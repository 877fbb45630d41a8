"""Times compiled Toy kernels beside NumPy, XLA and the released toyc, on the same data."""

import os
import sys
import tempfile
from functools import partial
from pathlib import Path
from statistics import geometric_mean, median

import jax
import numpy as np
from chart import draw
from common import (
    RELEASED_COLUMNS,
    RUNNING_TARGET,
    BenchmarkError,
    Table,
    arguments,
    at_least,
    beside,
    duration,
    library_command,
    released,
    run,
)
from library import bind
from suite import KERNELS, Kernel
from timing import Call, restart_without_blas_overrides, take_turns

CONTENDERS = ["toyc", "NumPy", "NumPy `out=`", "XLA"]
# Below this, a temporary could not be told from the pages that starting threads touches.
SMALLEST_VISIBLE_TENSOR = 4 << 20


def measure(kernel: Kernel, library: Path, old_library: Path) -> dict[str, list[float]]:
    """Checks each contender's result, and returns its time in each round."""
    inputs = kernel.inputs()
    expected = kernel.idiomatic(np, *inputs)
    ours, theirs = np.full(expected.shape, np.nan), np.full(expected.shape, np.nan)
    jitted = jax.jit(partial(kernel.idiomatic, jax.numpy))
    on_device = [jax.device_put(array) for array in inputs]

    calls: dict[str, Call] = {
        "toyc": bind(library, inputs, ours),
        # Both write to one buffer, since where that lies can change a time by more than the target.
        "released": bind(old_library, inputs, ours),
        "NumPy": partial(kernel.idiomatic, np, *inputs),
        "XLA": lambda: jitted(*on_device).block_until_ready(),
    }
    results = {"XLA": np.asarray(calls["XLA"]())}
    if kernel.in_place:
        calls["NumPy `out=`"] = partial(kernel.in_place, theirs, *inputs)
        results["NumPy `out=`"] = theirs

    rounds = take_turns(calls)
    for name in ["toyc", "released"]:
        ours.fill(np.nan)
        calls[name]()
        results[name] = ours.copy()
    for name, result in results.items():
        if not np.allclose(result, expected, rtol=1e-10, atol=1e-12):
            raise BenchmarkError(f"{name}'s result differs from NumPy's")
    return rounds


def report_speed(kernels: list[Kernel], folder: Path) -> dict[str, float]:
    """Prints a row for each kernel, and returns the speed-ups of those that work."""
    cores = len(os.sched_getaffinity(0))
    title = f"Kernels on {cores} cores, beside NumPy {np.__version__} and JAX {jax.__version__}"
    table = Table(title, "Kernel", *CONTENDERS, "Speed-up", "Target", *RELEASED_COLUMNS)
    speedups = {}
    for number, kernel in enumerate(kernels):
        library, old_library = folder / f"{number}.so", folder / f"{number}-released.so"
        try:
            run(library_command(kernel.source(), library))
            run(library_command(kernel.source(), old_library, toyc=released()))
            rounds = measure(kernel, library, old_library)
        except BenchmarkError as error:
            table.row(f"`{kernel.name}`", "**failed**")
            print(error, file=sys.stderr)
            continue
        change = beside(rounds["toyc"], rounds.pop("released"), RUNNING_TARGET)
        times = {name: median(each) for name, each in rounds.items()}
        cells = [duration(times[name]) if name in times else "" for name in CONTENDERS]
        ours = times.pop("toyc")
        speedup = speedups[kernel.name] = min(times.values()) / ours
        target = at_least(speedup, 2 if kernel.transposed else 0.8)
        table.row(f"`{kernel.name}`", *cells, f"{speedup:.2f}", target, *change)
    return speedups


def report_summary(speedups: dict[str, float]) -> None:
    table = Table("Against the faster of NumPy and XLA", "Measure", "Speed-up", "Target")
    mean = geometric_mean(speedups.values())
    table.row("geometric mean", f"{mean:.2f}", at_least(mean, 1.5))
    transposed = [
        kernel.name for kernel in KERNELS if kernel.transposed and kernel.name in speedups
    ]
    for label, names, target in [("worst", [*speedups], 0.8), ("worst transposed", transposed, 2)]:
        if names:
            speedup, name = min((speedups[name], name) for name in names)
            table.row(f"{label}: `{name}`", f"{speedup:.2f}", at_least(speedup, target))


def report_memory(kernels: list[Kernel], folder: Path) -> None:
    table = Table("Extra memory in fused kernels", "Kernel", "One tensor", "Extra", "Target")
    script = Path(__file__).with_name("memory.py")
    for number, kernel in enumerate(kernels):
        tensor = 8 * int(np.prod(next(iter(kernel.parameters.values()))))
        if kernel.element_wise and tensor >= SMALLEST_VISIBLE_TENSOR:
            extra = int(run([sys.executable, script, kernel.name, folder / f"{number}.so"]))
            target = "no temporary" + ("" if extra < tensor / 2 else " **missed**")
            table.row(f"`{kernel.name}`", f"{tensor / 1e6:.1f} MB", f"{extra / 1e6:.1f} MB", target)


def main() -> None:
    restart_without_blas_overrides()
    parser = arguments(__doc__)
    parser.add_argument("--chart", type=Path, metavar="FILE.svg", help="also draw the speed-ups")
    options = parser.parse_args()
    kernels = [kernel for kernel in KERNELS if options.only in kernel.name]
    if not kernels:
        parser.error(f"no kernel's name contains {options.only!r}")

    jax.config.update("jax_platforms", "cpu")
    jax.config.update("jax_enable_x64", True)
    with tempfile.TemporaryDirectory() as folder:
        speedups = report_speed(kernels, Path(folder))
        if len(speedups) < len(kernels):
            sys.exit("error: not every kernel works, so there is no summary")
        report_summary(speedups)
        report_memory(kernels, Path(folder))
    if options.chart:
        draw(speedups, options.chart)


if __name__ == "__main__":
    main()
