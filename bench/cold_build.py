"""Times `cargo build --release` on two cores, from nothing but the fetched dependencies."""

import os
import subprocess
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from common import ROOT, BenchmarkError, Row, Table, at_most, cores, measure_rows

CORES, TARGET_MINUTES = 2, 4


def cargo(*arguments: str | Path) -> None:
    # A compiler cache would make the build a warm one.
    environment = dict(os.environ, RUSTC_WRAPPER="")
    if subprocess.call(["cargo", *arguments, "--locked", "--quiet"], cwd=ROOT, env=environment):
        raise BenchmarkError(f"cargo {arguments[0]} failed")


def build(folder: Path) -> list[str]:
    cargo("fetch")
    start = time.perf_counter()
    cargo("build", "--release", "--target-dir", folder)
    minutes = (time.perf_counter() - start) / 60
    return [f"{minutes:.1f} min", at_most(minutes, TARGET_MINUTES, " min")]


def rows(folder: Path) -> Iterator[Row]:
    table = Table(f"Building toyc on {cores()} cores", "Build", "Time", "Target")
    yield table, "cold release build", partial(build, folder)


def main() -> None:
    os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:CORES])
    measure_rows(__doc__, rows)


if __name__ == "__main__":
    main()
