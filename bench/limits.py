"""Measures the machine's peak arithmetic and its bandwidth, with C that owes nothing to toyc."""

import ctypes
import os
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
from common import Table, cores, run
from timing import wait_until_idle

MULTIPLY_ADD_STEPS = 4_000_000
# The sizes of the data that is read, from what fits the cores' own caches to what fits no cache.
FOOTPRINTS = [1 << power for power in [20, 22, 23, 24, 25, 26, 29]]
CACHE_LINE_BYTES = 64


def rate(work: Callable[[int], int]) -> float:
    """How much all the cores do in a second. `work` takes a core's number, and says what it did."""
    processors = sorted(os.sched_getaffinity(0))

    def pinned(core: int) -> int:
        # Linux may leave two threads that have just woken on one core.
        os.sched_setaffinity(0, {processors[core]})
        return work(core)

    with ThreadPoolExecutor(cores()) as pool:
        start = time.perf_counter()
        done = sum(pool.map(pinned, range(cores())))
        return done / (time.perf_counter() - start)


class Limits:
    """The best rates so far, since whatever else the machine does can only lower one."""

    def __init__(self, folder: Path) -> None:
        path, source = folder / "limits.so", Path(__file__).with_name("limits.c")
        flags = ["-O2", "-march=native", "-ffp-contract=fast", "-shared", "-fPIC"]
        run(["cc", *flags, source, "-o", path])
        self.library = library = ctypes.CDLL(str(path))
        library.multiply_add.argtypes = [ctypes.c_size_t]
        library.read_through.argtypes = [ctypes.c_void_p, ctypes.c_size_t, ctypes.c_size_t]
        library.multiply_add.restype = library.read_through.restype = ctypes.c_size_t
        self.buffer = np.ones((FOOTPRINTS[-1] + CACHE_LINE_BYTES) // 8)
        self.operations_per_second = 0.0
        self.bytes_per_second = dict.fromkeys(FOOTPRINTS, 0.0)

    def _bandwidth(self, size: int) -> float:
        start = self.buffer.ctypes.data + -self.buffer.ctypes.data % CACHE_LINE_BYTES
        share = size // cores() // CACHE_LINE_BYTES * CACHE_LINE_BYTES
        passes = FOOTPRINTS[-1] // size
        return rate(lambda core: self.library.read_through(start + core * share, share, passes))

    def measure(self) -> None:
        """Tries each limit once more."""
        wait_until_idle()
        arithmetic = rate(lambda _: self.library.multiply_add(MULTIPLY_ADD_STEPS))
        self.operations_per_second = max(self.operations_per_second, arithmetic)
        for size, best in self.bytes_per_second.items():
            self.bytes_per_second[size] = max(best, self._bandwidth(size))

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
        for size, best in self.bytes_per_second.items():
            table.row(f"reading {size >> 20} MiB again and again", f"{best / 1e9:.1f} GB")
