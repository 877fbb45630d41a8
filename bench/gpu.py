"""Times kernels on the first GPU, as shares of what that device can do, and beside JAX.

The device's limits are measured in the same run: its bandwidth by a copy between two buffers, and
its arithmetic by chains of multiply-adds. All is in f64. A call copies its arrays to the device and
back, so the time of a round is the difference between a call with many and a call with one.

JAX takes part only where it has a GPU, as `pip install 'jax[cuda12]'` gives it. The targets are for
hardware. On a software driver the figures say nothing about a GPU, and no target is shown.
"""

import os
from collections.abc import Callable, Iterator
from functools import cache, partial
from pathlib import Path
from statistics import median

import gpu_suite
import jax
import numpy as np
from common import (
    TOYC,
    BenchmarkError,
    Row,
    Table,
    at_least,
    duration,
    library_command,
    measure_rows,
    run,
)
from gpu_suite import BYTES, Array, Work
from library import bind
from timing import ROUNDS, time_call

BANDWIDTH_TARGET, JAX_TARGET = 0.8, 0.5
# On hardware, a tensor is larger than any cache, and just fits the least limit on a buffer.
SIDES = {"hardware": 4096, "software": 1024}
# The rounds of a call take at least this long, and as long as its copies.
LEAST_SECONDS = 0.2
CHECKED_ROUNDS = 3

# Runs so many rounds, and returns the result.
Loop = Callable[[int], Array]


def compiled(source: str, stem: Path, suffix: str, inputs: list[Array]) -> Loop:
    library = stem.with_suffix(".so")
    run([*library_command(source, library, suffix=suffix), "--device=gpu"])
    rounds, result = np.zeros(1), np.zeros_like(inputs[0])
    call = bind(library, [*inputs, rounds], result)

    def loop(count: int) -> Array:
        rounds[0] = count
        call()
        return result

    return loop


def by_jax(work: Work, inputs: list[Array]) -> Loop:
    on_device = jax.device_put(inputs)

    rounds = jax.jit(
        lambda count, a, b: jax.lax.fori_loop(
            0, count, lambda _, a: work.python(jax.numpy, a, b), a
        )
    )
    return lambda count: rounds(count, *on_device).block_until_ready()


def seconds_a_round(loop: Loop) -> float:
    def extra(count: int) -> float:
        return time_call(partial(loop, 1 + count)) - time_call(partial(loop, 1))

    loop(1)
    enough, count = max(LEAST_SECONDS, time_call(partial(loop, 1))), 2
    while extra(count) < enough:
        count *= 2
    return median(extra(count) for _ in range(ROUNDS)) / count


@cache
def limits(folder: Path, side: int) -> tuple[float, float]:
    """The bytes that the device moves in a second, and the operations that it does."""
    count = side * side
    inputs = [np.full(count, 0.5), np.zeros(count)]
    copy = compiled(gpu_suite.copy(count), folder / "copy", ".mlir", inputs)
    adds = compiled(gpu_suite.multiply_adds(count), folder / "adds", ".mlir", inputs)
    operations = 2 * gpu_suite.CHAINS * gpu_suite.LINKS * count
    return 2 * count * BYTES / seconds_a_round(copy), operations / seconds_a_round(adds)


def checked(name: str, loop: Loop, expected: Array) -> Loop:
    if not np.allclose(loop(CHECKED_ROUNDS), expected, rtol=1e-9, atol=1e-12):
        raise BenchmarkError(f"{name}'s result differs from NumPy's")
    return loop


def measure(work: Work, stem: Path, kind: str) -> list[str]:
    random = np.random.default_rng(1)
    inputs = [random.random(shape) for shape in work.shapes]
    expected = inputs[0]
    for _ in range(CHECKED_ROUNDS):
        expected = work.python(np, expected, inputs[1])
    ours = seconds_a_round(checked("toyc", compiled(work.source(), stem, ".toy", inputs), expected))

    bandwidth, arithmetic = limits(stem.parent, SIDES[kind])
    if work.bytes_moved:
        share, limit = work.bytes_moved / ours / bandwidth, f"{bandwidth / 1e9:.1f} GB/s"
    else:
        share, limit = work.operations / ours / arithmetic, f"{arithmetic / 1e9:.1f} GFLOP/s"
    has_target = kind == "hardware" and work.bytes_moved
    cells = [
        duration(ours),
        limit,
        f"{share:.2f}",
        at_least(share, BANDWIDTH_TARGET) if has_target else "",
    ]
    if jax.default_backend() != "gpu":
        return [*cells, "no GPU"]
    theirs = seconds_a_round(checked("JAX", by_jax(work, inputs), expected))
    target = at_least(theirs / ours, JAX_TARGET) if work.name == "product" else ""
    return [*cells, duration(theirs), f"{theirs / ours:.2f}", target]


def plan(folder: Path) -> Iterator[Row]:
    device = run([TOYC, "--list-devices"]).splitlines()[0].split(";")[0]
    kind = "software" if device.endswith(": software") else "hardware"
    columns = [
        "Work",
        "A round",
        "The device's limit",
        "Share",
        "Target",
        "JAX",
        "Speed over JAX's",
        "Target",
    ]
    table = Table(f"On {' '.join(device.split())}", *columns)
    for number, work in enumerate(gpu_suite.suite(SIDES[kind])):
        yield table, work.name, partial(measure, work, folder / f"work{number}", kind)


if __name__ == "__main__":
    # JAX would take most of the device's memory for itself.
    os.environ.setdefault("XLA_PYTHON_CLIENT_PREALLOCATE", "false")
    jax.config.update("jax_enable_x64", True)
    measure_rows(__doc__, plan)
