"""Times kernels in plain linalg beside the same work in Toy, and beside NumPy and IREE.

Toy has only f64, and no batched product: that is compared with one tall product of as many
multiplications. NumPy works in the kernel's own type, and its time is the better of two ways: as it
is usually written, and with `out=`. IREE is a peer in f32 only, which is what it is tuned for.
"""

from collections.abc import Iterator
from functools import partial
from importlib.metadata import version
from pathlib import Path
from statistics import median
from typing import Any

import iree_peer
import numpy as np
from common import (
    BenchmarkError,
    Row,
    Table,
    at_least,
    beside,
    cores,
    duration,
    library_command,
    measure_rows,
    paired_ratio,
    run,
)
from library import bind
from linalg_suite import PLAIN, Plain
from numpy.typing import NDArray
from timing import Call, restart_without_blas_overrides, take_turns

# The most of Toy's time that linalg may take, and the least of the faster peer's speed.
TOY_TARGET, PEER_TARGETS = 1.15, {"f32": 0.9, "f64": 0.7}
# How far an element may be from the exact one, in roundings of the largest element.
ROUNDINGS = 64


def check(name: str, result: NDArray[Any], expected: NDArray[Any]) -> None:
    tolerance = ROUNDINGS * np.finfo(result.dtype).eps * np.abs(expected).max()
    if not np.allclose(result, expected, rtol=0, atol=tolerance):
        raise BenchmarkError(f"{name}'s result differs from NumPy's in f64")


def measure(plain: Plain, stem: Path) -> dict[str, list[float]]:
    """Checks each contender's result, and returns its time in each round."""
    library, toy_library = Path(f"{stem}.so"), Path(f"{stem}-toy.so")
    run(library_command(plain.source, library, suffix=".mlir"))
    run(library_command(plain.toy.source(), toy_library))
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
    if plain.element == "f32":
        source = plain.iree_source or plain.source
        calls["IREE"] = iree = iree_peer.fastest(
            source, inputs, stem, is_product=plain.is_product()
        )
        check("IREE", iree.result(), expected)

    rounds = take_turns(calls)
    for name, result, right in checks:
        result.fill(np.nan)
        calls[name]()
        check(name, result, right)
    return rounds


def cells(plain: Plain, stem: Path) -> list[str]:
    rounds = measure(plain, stem)
    ours, toy = rounds.pop("linalg"), rounds.pop("Toy")
    speedup = paired_ratio(min(rounds.values(), key=median), ours)
    iree = rounds.pop("IREE", None)
    return [
        duration(median(ours)),
        *beside(ours, toy, TOY_TARGET),
        duration(min(map(median, rounds.values()))),
        duration(median(iree)) if iree else "",
        f"{speedup:.2f}",
        at_least(speedup, PEER_TARGETS[plain.element]),
    ]


def rows(folder: Path) -> Iterator[Row]:
    peers = f"NumPy {np.__version__} and IREE {version('iree-base-compiler')}"
    columns = ["linalg", "Toy in f64", "Over Toy", "Target", "NumPy", "IREE", "Speed-up", "Target"]
    table = Table(f"Plain linalg on {cores()} cores, beside Toy, {peers}", "Kernel", *columns)
    for number, plain in enumerate(PLAIN):
        yield table, f"`{plain.name} {plain.element}`", partial(cells, plain, folder / str(number))


def main() -> None:
    restart_without_blas_overrides()
    measure_rows(__doc__, rows)


if __name__ == "__main__":
    main()
