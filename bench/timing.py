"""Times calls within this process, in rounds in which they take turns."""

import os
import sys
import time
from collections.abc import Callable, Mapping
from statistics import median

ROUNDS = 7
SECONDS_PER_ROUND = 0.03
# A call as long as this gains nothing from warm caches and woken threads, and is a round by itself.
LONG_CALL_SECONDS = 0.1
# These override OpenBLAS's own choice of kernels, which can slow NumPy a great deal.
BLAS_OVERRIDES = {"OPENBLAS_CORETYPE", "OPENBLAS_L2_SIZE"}

Call = Callable[[], object]


def restart_without_blas_overrides() -> None:
    """OpenBLAS read them when NumPy was imported, so it is too late to unset them."""
    if BLAS_OVERRIDES & os.environ.keys():
        clean = {name: value for name, value in os.environ.items() if name not in BLAS_OVERRIDES}
        os.execve(sys.executable, [sys.executable, *sys.argv], clean)


def wait_until_idle() -> None:
    """Lets the last library's threads stop spinning, so that they do not slow the next one."""
    for _ in range(100):
        before = time.process_time()
        time.sleep(0.01)
        if time.process_time() - before < 0.001:
            return


def time_call(call: Call) -> float:
    start = time.perf_counter()
    call()
    return time.perf_counter() - start


def time_round(call: Call) -> float:
    wait_until_idle()
    first = time_call(call)
    if first > LONG_CALL_SECONDS:
        return first
    times: list[float] = []
    deadline = time.perf_counter() + SECONDS_PER_ROUND
    while len(times) < 3 or time.perf_counter() < deadline:
        times.append(time_call(call))
    return median(times)


def take_turns(calls: Mapping[str, Call]) -> dict[str, list[float]]:
    """Each call's time in each round. Every other round goes backwards, so that none is first."""
    times: dict[str, list[float]] = {name: [] for name in calls}
    for number in range(ROUNDS):
        for name in reversed(times) if number % 2 else times:
            times[name].append(time_round(calls[name]))
    return times
