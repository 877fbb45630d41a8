"""What the benchmarks share: the compiler, the command line and Markdown tables."""

import argparse
import os
import subprocess
from collections.abc import Sequence
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
TOYC = Path(os.environ.get("TOYC", ROOT / "target/release/toyc")).resolve()
TIMEOUT_SECONDS = 120

Command = Sequence[str | Path]


class BenchmarkError(Exception):
    """A command failed or a result is wrong, so there is nothing worth timing."""


def arguments(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--only", default="", metavar="SUBSTRING", help="run the matching rows")
    return parser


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


def library_command(source: str, library: Path) -> Command:
    """The command that compiles `source` to a shared library, as fast as toyc can make it."""
    path = library.with_suffix(".toy")
    path.write_text(source)
    return [TOYC, path, "-opt", "-mcpu=native", "-emit=shared", "-o", library]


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
