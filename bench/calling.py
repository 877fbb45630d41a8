"""Times calls through the Python package, beside the same kernel alone or in a C library."""

import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from statistics import median

import numpy as np
from common import (
    BenchmarkError,
    Row,
    Table,
    at_most,
    duration,
    library_command,
    measure_rows,
    paired_ratio,
    run,
)
from library import bind
from suite import Kernel, tensors
from timing import ROUNDS, take_turns
from workload_suite import WORKLOADS

import toyc

TARGET_MICROSECONDS = 5
CALLS = 50_000
X = np.ones((3, 4))
SOURCE = """
struct Line { var slope; var offset; }
def add(a, b) { return a + b; }
def norm(x) { return sqrt(sum(x * x, -1)); }
def scaled(Line line, x) { line.slope *= x; return line; }
"""
# Each function's arguments, and the same in NumPy.
SMALL: dict[str, tuple[tuple[object, ...], Callable[..., object]]] = {
    "add": ((1.0, 2.0), np.add),
    "norm": ((X,), lambda x: np.sqrt((x * x).sum(-1))),
    "scaled": (
        ({"slope": X, "offset": 1.0}, X),
        lambda line, x: {**line, "slope": line["slope"] * x},
    ),
}


def whole_call(name: str) -> list[str]:
    """The kernel takes nanoseconds, so all of the time counts as the call's."""
    arguments, peer = SMALL[name]
    calls = [partial(getattr(toyc.compile(SOURCE), name), *arguments), partial(peer, *arguments)]
    np.testing.assert_equal(calls[0](), calls[1]())
    times: list[list[float]] = [[], []]
    for _ in range(ROUNDS):
        for call, rounds in zip(calls, times, strict=True):
            start = time.perf_counter()
            for _ in range(CALLS):
                call()
            rounds.append((time.perf_counter() - start) / CALLS)
    ours, theirs = map(median, times)
    target = at_most(ours * 1e6, TARGET_MICROSECONDS, " µs")
    return [duration(ours), duration(theirs), f"{paired_ratio(*times):.2f}", target]


def beside_library(kernel: Kernel, library: Path) -> list[str]:
    """The package's code also looks out for Ctrl-C, and its result is a new array."""
    inputs = kernel.inputs()
    call = partial(toyc.compile(kernel.source()).kernel, *inputs)
    returned = call()
    expected = tensors(tuple(returned.values()) if isinstance(returned, dict) else returned)
    results = [np.empty_like(each) for each in expected]
    run(library_command(kernel.source(), library))
    times = take_turns({"package": call, "library": bind(library, inputs, *results)})
    if not all(map(np.array_equal, results, expected)):
        raise BenchmarkError("the package and the library disagree")
    ratio = paired_ratio(times["package"], times["library"])
    return [duration(median(times["package"])), duration(median(times["library"])), f"{ratio:.2f}"]


def plan(folder: Path) -> Iterator[Row]:
    table = Table("A cached call", "Function", "toyc", "NumPy", "Ratio", "Target")
    for name in SMALL:
        yield table, name, partial(whole_call, name)
    table = Table("Whole workloads", "Workload", "Package", "Library", "Ratio")
    for number, workload in enumerate(WORKLOADS[::2]):
        measure = partial(beside_library, workload.kernel, folder / f"{number}.so")
        yield table, workload.kernel.name, measure


if __name__ == "__main__":
    measure_rows(__doc__, plan)
