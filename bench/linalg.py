"""Times kernels in plain linalg beside the same work in Toy, and beside NumPy.

Toy has only f64, and no batched product: that is compared with one tall product of as many
multiplications. NumPy works in the kernel's own type, and its time is the better of two ways: as it
is usually written, and with `out=`.
"""

import os
import sys
import tempfile
from functools import partial
from pathlib import Path
from statistics import median
from typing import Any

import numpy as np
from common import (
    BenchmarkError,
    Table,
    arguments,
    at_least,
    beside,
    duration,
    library_command,
    paired_ratio,
    run,
)
from library import bind
from linalg_suite import PLAIN, Plain
from numpy.typing import NDArray
from timing import Call, restart_without_blas_overrides, take_turns

# The most of Toy's time that linalg may take, and the least of NumPy's speed that it must reach.
TOY_TARGET, NUMPY_TARGET = 1.15, 0.7
# How far an element may be from the exact one, in roundings of the largest element.
ROUNDINGS = 64


def check(name: str, result: NDArray[Any], expected: NDArray[Any]) -> None:
    tolerance = ROUNDINGS * np.finfo(result.dtype).eps * np.abs(expected).max()
    if not np.allclose(result, expected, rtol=0, atol=tolerance):
        raise BenchmarkError(f"{name}'s result differs from NumPy's in f64")


def measure(plain: Plain, library: Path, toy_library: Path) -> dict[str, list[float]]:
    """Checks each contender's result, and returns its time in each round."""
    kernel, inputs = plain.toy, plain.inputs()
    expected = kernel.idiomatic(np, *(array.astype(np.float64) for array in inputs))
    ours, theirs = (np.full(expected.shape, np.nan, inputs[0].dtype) for _ in range(2))

    # Where it can, Toy uses the same arrays, since where they lie can change a time.
    is_same = plain.element == "f64" and plain.shapes == list(kernel.parameters.values())
    toy_inputs = inputs if is_same else kernel.inputs()
    toy_expected = kernel.idiomatic(np, *toy_inputs)
    toy_result = ours if is_same else np.full(toy_expected.shape, np.nan)

    calls: dict[str, Call] = {
        "linalg": bind(library, inputs, ours),
        "Toy": bind(toy_library, toy_inputs, toy_result),
        "NumPy": partial(kernel.idiomatic, np, *inputs),
    }
    checks = [("linalg", ours, expected), ("Toy", toy_result, toy_expected)]
    if kernel.in_place:
        calls["NumPy `out=`"] = partial(kernel.in_place, theirs, *inputs)
        checks.append(("NumPy `out=`", theirs, expected))

    rounds = take_turns(calls)
    for name, result, right in checks:
        result.fill(np.nan)
        calls[name]()
        check(name, result, right)
    return rounds


def cells(plain: Plain, stem: Path) -> list[str]:
    library, toy_library = Path(f"{stem}.so"), Path(f"{stem}-toy.so")
    run(library_command(plain.source, library, suffix=".mlir"))
    run(library_command(plain.toy.source(), toy_library))
    rounds = measure(plain, library, toy_library)
    ours, toy = rounds.pop("linalg"), rounds.pop("Toy")
    numpy = min(rounds.values(), key=median)
    speedup = paired_ratio(numpy, ours)
    against_numpy = [duration(median(numpy)), f"{speedup:.2f}", at_least(speedup, NUMPY_TARGET)]
    return [duration(median(ours)), *beside(ours, toy, TOY_TARGET), *against_numpy]


def main() -> None:
    restart_without_blas_overrides()
    parser = arguments(__doc__)
    only = parser.parse_args().only
    rows = {f"{plain.name} {plain.element}": plain for plain in PLAIN}
    chosen = {name: plain for name, plain in rows.items() if only in name}
    if not chosen:
        parser.error(f"no kernel's name contains {only!r}")

    cores = len(os.sched_getaffinity(0))
    title = f"Plain linalg on {cores} cores, beside Toy and NumPy {np.__version__}"
    columns = ["linalg", "Toy in f64", "Over Toy", "Target", "NumPy", "Speed-up", "Target"]
    table = Table(title, "Kernel", *columns)
    failed = False
    with tempfile.TemporaryDirectory() as folder:
        for number, (name, plain) in enumerate(chosen.items()):
            try:
                table.row(f"`{name}`", *cells(plain, Path(folder) / str(number)))
            except BenchmarkError as error:
                table.row(f"`{name}`", "**failed**")
                print(error, file=sys.stderr)
                failed = True
    sys.exit(failed)


if __name__ == "__main__":
    main()
