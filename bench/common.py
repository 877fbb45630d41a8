"""What the benchmarks share: the compilers, the command line and Markdown tables."""

import argparse
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from pathlib import Path
from statistics import median

ROOT = Path(__file__).resolve().parents[1]
TOYC = Path(os.environ.get("TOYC", ROOT / "target/release/toyc")).resolve()
TIMEOUT_SECONDS = 120
# The most time that toyc may take, over the released build's: to run a kernel or a short program,
# and to compile a long one.
RUNNING_TARGET, COMPILING_TARGET = 1.15, 2
RELEASED_COLUMNS = ["Released", "Over released", "Target"]

Command = Sequence[str | Path]


class BenchmarkError(Exception):
    """A command failed or a result is wrong, so there is nothing worth timing."""


def arguments(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--only", default="", metavar="SUBSTRING", help="run the matching rows")
    return parser


def cores() -> int:
    return len(os.sched_getaffinity(0))


def run(command: Command) -> str:
    """Runs a command that must succeed, and returns what it printed."""
    try:
        result = subprocess.run(
            command, capture_output=True, text=True, timeout=TIMEOUT_SECONDS, check=False
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise BenchmarkError(str(error)) from error
    if result.returncode != 0:
        raise BenchmarkError(f"{command[0]} exited with {result.returncode}:\n{result.stderr}")
    return result.stdout


@cache
def released() -> Path:
    """The toyc of the last release, which is built if need be."""
    script = subprocess.run([ROOT / "scripts/released"], stdout=subprocess.PIPE, check=False)
    if script.returncode != 0:
        sys.exit("error: there is no released toyc to compare with")
    return Path(os.fsdecode(script.stdout.strip())).resolve()


def library_command(
    source: str, library: Path, *, toyc: Path = TOYC, suffix: str = ".toy", native: bool = True
) -> Command:
    """The command that compiles `source` to a shared library, for this processor or by default."""
    path = library.with_suffix(suffix)
    path.write_text(source)
    processor = ["-mcpu=native"] if native else []
    return [toyc, path, "-opt", *processor, "-emit=shared", "-o", library]


def paired_ratio(ours: Sequence[float], theirs: Sequence[float]) -> float:
    """The median of the rounds' own ratios, which a drift in the machine's speed leaves alone."""
    return median(a / b for a, b in zip(ours, theirs, strict=True))


def beside(ours: Sequence[float], theirs: Sequence[float], target: float) -> list[str]:
    """Three cells: their time, ours over that, and whether that meets the target."""
    ratio = paired_ratio(ours, theirs)
    return [duration(median(theirs)), f"{ratio:.2f}", at_most(ratio, target)]


def duration(seconds: float) -> str:
    if seconds < 1e-3:
        return f"{seconds * 1e6:.1f} µs"
    return f"{seconds * 1e3:.2f} ms" if seconds < 1 else f"{seconds:.2f} s"


def at_most(value: float, target: float, unit: str = "") -> str:
    return f"≤ {target:g}{unit}" + ("" if value <= target else " **missed**")


def at_least(value: float, target: float) -> str:
    return f"≥ {target:g}" + ("" if value >= target else " **missed**")


class Table:
    """A Markdown table that is printed a row at a time, and not at all if it has no rows."""

    def __init__(self, title: str, *columns: str) -> None:
        self.columns = len(columns)
        rule = "| --- |" + " ---: |" * (len(columns) - 1)
        self.head = f"\n### {title}\n\n| {' | '.join(columns)} |\n{rule}\n"

    def row(self, *cells: str) -> None:
        padded = [*cells, *[""] * (self.columns - len(cells))]
        print(f"{self.head}| {' | '.join(padded)} |", flush=True)
        self.head = ""


# A row's table, its name, and how to measure it.
Row = tuple[Table, str, Callable[[], list[str]]]


def measure_rows(description: str | None, plan: Callable[[Path], Iterable[Row]]) -> None:
    """Prints the rows that the command line chooses, and exits. `plan` gets a scratch folder."""
    parser = arguments(description)
    only = parser.parse_args().only
    failed = False
    with tempfile.TemporaryDirectory() as folder:
        chosen = [row for row in plan(Path(folder)) if only in row[1]]
        if not chosen:
            parser.error(f"no row's name contains {only!r}")
        for table, name, measure in chosen:
            try:
                table.row(name, *measure())
            except BenchmarkError as error:
                table.row(name, "**failed**")
                print(error, file=sys.stderr)
                failed = True
    sys.exit(failed)
