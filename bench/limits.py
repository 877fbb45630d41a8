"""Measures the machine's peak arithmetic and its bandwidth, with C that owes nothing to toyc."""

import ctypes
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from common import Table, cores, run

# A limit is the best of so many tries, since whatever else the machine does can only lower it.
TRIES = 7
MULTIPLY_ADD_STEPS = 4_000_000
# The sizes of the data that is read, from what fits the cores' own caches to what fits no cache.
FOOTPRINTS = [1 << power for power in [20, 22, 23, 24, 25, 26, 29]]
CACHE_LINE_BYTES = 64


@dataclass
class Limits:
    operations_per_second: float
    # By the size of the data that is read again and again.
    bytes_per_second: dict[int, float]

    def least_time(self, operations: int, footprint: int, passes: int) -> tuple[float, str]:
        """The roofline: how long some work must take, and what limits it.

        A benchmark calls its workload again and again, so data that fits a cache is there already.
        The bandwidth is therefore that of the next size down, not that of main memory.
        """
        size = max((each for each in FOOTPRINTS if each <= footprint), default=FOOTPRINTS[0])
        return max(
            (operations / self.operations_per_second, "arithmetic"),
            (passes * footprint / self.bytes_per_second[size], "bandwidth"),
        )

    def report(self) -> None:
        table = Table(f"The limits of this machine's {cores()} cores", "Limit", "Each second")
        table.row("arithmetic in `f64`", f"{self.operations_per_second / 1e9:.0f} G operations")
        for size, rate in self.bytes_per_second.items():
            table.row(f"reading {size >> 20} MiB again and again", f"{rate / 1e9:.1f} GB")


def best_rate(work: Callable[[int], int]) -> float:
    """How much all the cores do in a second. `work` takes a core's number, and says what it did."""
    rates = []
    with ThreadPoolExecutor(cores()) as pool:
        for _ in range(TRIES):
            start = time.perf_counter()
            done = sum(pool.map(work, range(cores())))
            rates.append(done / (time.perf_counter() - start))
    return max(rates)


def measure(folder: Path) -> Limits:
    path, source = folder / "limits.so", Path(__file__).with_name("limits.c")
    run(
        ["cc", "-O2", "-march=native", "-ffp-contract=fast", "-shared", "-fPIC", source, "-o", path]
    )
    library = ctypes.CDLL(str(path))
    library.multiply_add.argtypes = [ctypes.c_size_t]
    library.read_through.argtypes = [ctypes.c_void_p, ctypes.c_size_t, ctypes.c_size_t]
    library.multiply_add.restype = library.read_through.restype = ctypes.c_size_t

    largest = FOOTPRINTS[-1]
    buffer = np.ones((largest + CACHE_LINE_BYTES) // 8)
    start = buffer.ctypes.data + -buffer.ctypes.data % CACHE_LINE_BYTES

    def bandwidth(size: int) -> float:
        share = size // cores() // CACHE_LINE_BYTES * CACHE_LINE_BYTES
        passes = 2 * largest // size
        return best_rate(lambda core: library.read_through(start + core * share, share, passes))

    arithmetic = best_rate(lambda _: library.multiply_add(MULTIPLY_ADD_STEPS))
    return Limits(arithmetic, {size: bandwidth(size) for size in FOOTPRINTS})
