"""Times toyc itself, beside the released toyc and beside the yardstick.

The yardstick is mlir-runner on a program that does nothing.
"""

import os
import shutil
import subprocess
import time
import tomllib
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median

import numpy as np
import programs
from common import (
    COMPILING_TARGET,
    RELEASED_COLUMNS,
    ROOT,
    RUNNING_TARGET,
    TOYC,
    BenchmarkError,
    Command,
    Row,
    Table,
    at_least,
    at_most,
    beside,
    duration,
    library_command,
    measure_rows,
    paired_ratio,
    released,
    run,
)
from programs import Program
from suite import KERNELS, Kernel
from workload_suite import WORKLOADS

FEWEST_ROUNDS, MOST_ROUNDS = 3, 21
SECONDS_PER_ROW = 1.5

# A program, its targets without and with -opt, and its target in megabytes.
JIT_ROWS: list[tuple[str, Callable[[], Program], float, float, float | None]] = [
    ("tutorial-sized", programs.tutorial_sized, 0.35, 0.4, 150),
    ("100x100 literal", partial(programs.literal, 100), 2, 1.5, 150),
    ("316x316 literal", partial(programs.literal, 316), 3, 3, None),
    ("1,000 statements", partial(programs.statements, 1000), 25, 25, None),
    ("call tree, 20 deep", partial(programs.call_tree, 20), 25, 25, None),
    ("1,000 calls in loops", partial(programs.calls_in_loops, 1000), 25, 25, None),
]
# A kind of program, two sizes of which one is ten times the other, and its flags.
SCALING_ROWS: list[tuple[str, Callable[[int], Program], int, int, list[str]]] = [
    ("statements, 1,000 to 10,000", programs.statements, 1000, 10000, []),
    ("functions, 1,000 to 10,000", programs.functions, 1000, 10000, []),
    ("functions, 1,000 to 10,000, -g", programs.functions, 1000, 10000, ["-g"]),
    ("calls in loops, 1,000 to 10,000", programs.calls_in_loops, 1000, 10000, []),
    ("prints, 1,500 to 15,000", programs.prints, 1500, 15000, []),
    ("struct fields, 1,000 to 10,000", programs.wide_struct, 1000, 10000, []),
    ("literal, 316x316 to 1000x1000", programs.literal, 316, 1000, []),
]
KERNEL_TARGET, SCALING_TARGET, PRINT_TARGET = 12, 15, 3
GPT2_TARGET = 60
# How long the released build may take on the largest programs, over toyc's own time.
RELEASED_PATIENCE = 1.25


def mlir_runner() -> str:
    """The mlir-runner of the LLVM that toyc is built with, found as Cargo finds it."""
    settings: dict[str, str] = {}
    for config in [ROOT / ".cargo/debian.toml", ROOT / ".cargo/local.toml"]:
        if config.exists():
            settings |= tomllib.loads(config.read_text())["env"]
    prefix = (settings | dict(os.environ))["MLIR_SYS_220_PREFIX"]
    return shutil.which(f"{prefix}/bin/mlir-runner") or "mlir-runner-22"


def wall_time(command: Command) -> float:
    start = time.perf_counter()
    # No timeout here: waiting with one polls, which would blur times of a few milliseconds.
    status = subprocess.call(command, stdout=subprocess.DEVNULL)
    if status != 0:
        raise BenchmarkError(f"{command[0]} exited with {status}")
    return time.perf_counter() - start


def interleaved(*commands: Command) -> list[list[float]]:
    """Each command's time in each round. Every other round goes backwards."""
    times: list[list[float]] = [[] for _ in commands]
    turns = list(zip(commands, times, strict=True))
    while len(times[0]) < FEWEST_ROUNDS or (
        len(times[0]) < MOST_ROUNDS and sum(map(sum, times)) < SECONDS_PER_ROW
    ):
        for command, own in turns:
            own.append(wall_time(command))
        turns.reverse()
    return times


def in_yardsticks(ours: list[float], yardstick: list[float], target: float) -> list[str]:
    ratio = median(ours) / median(yardstick)
    times = [duration(median(ours)), duration(median(yardstick))]
    return [*times, f"{ratio:.2f}", at_most(ratio, target)]


def as_released(command: Command) -> Command:
    """The same command of toyc's, for the released build."""
    return [released(), *command[1:]]


def ends_within(command: Command, seconds: float) -> bool:
    try:
        subprocess.run(command, stdout=subprocess.DEVNULL, timeout=seconds, check=False)
    except subprocess.TimeoutExpired:
        return False
    return True


class Rows:
    """Each public method measures one row, and returns its cells."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        empty = folder / "empty.mlir"
        empty.write_text("llvm.func @main() { llvm.return }\n")
        self.yardstick: Command = [mlir_runner(), empty, "-e", "main", "-entry-point-result=void"]

    def _run(self, command: Command) -> tuple[str, float]:
        """What a command prints, and its peak memory in megabytes."""
        # A child of this process would start with Python's own peak, so GNU time stands between.
        report = self.folder / "memory"
        output = run(["/usr/bin/time", "-f", "%M", "-o", report, *command])
        return output, int(report.read_text()) * 1024 / 1e6

    def _check(self, name: str, program: Program, flags: list[str]) -> tuple[Command, float]:
        """The command that runs a program, once it is seen to work, and its peak memory."""
        path = self.folder / name
        path.write_text(program.source)
        command: Command = [TOYC, path, "-emit=jit", *flags]
        output, memory = self._run(command)
        found, expected = programs.numbers(output), program.expected.ravel()
        if found.shape != expected.shape or not np.allclose(found, expected, rtol=0, atol=1e-6):
            raise BenchmarkError("the program printed the wrong numbers")
        return command, memory

    def _compare(
        self, command: Command, target: float, over_released: float
    ) -> tuple[list[str], list[str]]:
        """The cells for the yardstick, and those for the released build."""
        old, ours, yardstick = interleaved(as_released(command), command, self.yardstick)
        return in_yardsticks(ours, yardstick, target), beside(ours, old, over_released)

    def jit(
        self, make: Callable[[], Program], flags: list[str], target: float, megabytes: float | None
    ) -> list[str]:
        command, memory = self._check("program.toy", make(), flags)
        over_released = RUNNING_TARGET if make is programs.tutorial_sized else COMPILING_TARGET
        cells, change = self._compare(command, target, over_released)
        verdict = at_most(memory, megabytes, " MB") if megabytes else ""
        return [*cells, f"{memory:.0f} MB", verdict, *change]

    def example(self, name: str, flags: list[str]) -> list[str]:
        command, _ = self._check("program.toy", programs.example(name), flags)
        if subprocess.run(as_released(command), capture_output=True, check=False).returncode != 0:
            [ours] = interleaved(command)
            return [duration(median(ours)), "refuses it"]
        ours, old = interleaved(command, as_released(command))
        return [duration(median(ours)), *beside(ours, old, RUNNING_TARGET)]

    def library(self, kernel: Kernel) -> list[str]:
        command = library_command(kernel.source(), self.folder / "kernel.so")
        _, memory = self._run(command)
        cells, change = self._compare(command, KERNEL_TARGET, COMPILING_TARGET)
        return [*cells, f"{memory:.0f} MB", *change]

    def gpt2(self) -> list[str]:
        """The time until GPT-2 starts: that of the whole process, if its first act is to fail."""
        path = programs.write_stopped_gpt2(self.folder)
        expecting_failure = 'cd "$0" && ! "$@" 2>/dev/null'
        command: Command = ["sh", "-c", expecting_failure, self.folder, TOYC, path, "-opt"]
        output, memory = self._run(command)
        if output.split() != ["started"]:
            raise BenchmarkError("GPT-2 did not start")
        ours, yardstick = interleaved(command, self.yardstick)
        return [*in_yardsticks(ours, yardstick, GPT2_TARGET), f"{memory:.0f} MB"]

    def default_file(self, kernel: Kernel) -> list[str]:
        libraries = self.folder / "native.so", self.folder / "default.so"
        native, default, yardstick = interleaved(
            library_command(kernel.source(), libraries[0]),
            library_command(kernel.source(), libraries[1], native=False),
            self.yardstick,
        )
        sizes = " to ".join(f"{each.stat().st_size / 1e3:.0f}" for each in libraries)
        return [
            *(f"{median(each) / median(yardstick):.1f}" for each in [native, default]),
            f"{paired_ratio(default, native):.2f}",
            f"{sizes} kB",
        ]

    def scaling(
        self, make: Callable[[int], Program], small: int, large: int, flags: list[str]
    ) -> list[str]:
        small_command, small_memory = self._check("small.toy", make(small), flags)
        large_program = make(large)
        start = time.perf_counter()
        large_command, large_memory = self._check("large.toy", large_program, flags)
        # On some of these the released build takes minutes. It is stopped once it has clearly lost.
        patience = RELEASED_PATIENCE * (time.perf_counter() - start)
        commands = [as_released(small_command), small_command, large_command]
        if ends_within(as_released(large_command), patience):
            commands.append(as_released(large_command))
        old_small_times, small_times, large_times, *old_large_times = interleaved(*commands)
        if old_large_times:
            large_change = beside(large_times, old_large_times[0], COMPILING_TARGET)
        else:
            ratio = median(large_times) / patience
            verdict = at_most(ratio, COMPILING_TARGET)
            large_change = [f"over {duration(patience)}", f"under {ratio:.2f}", verdict]
        small_time, large_time = median(small_times), median(large_times)
        slower, larger = large_time / small_time, large_memory / small_memory
        return [
            f"{duration(small_time)} to {duration(large_time)}",
            f"{slower:.1f}",
            f"{small_memory:.0f} to {large_memory:.0f} MB",
            f"{larger:.1f}",
            at_most(max(slower, larger), SCALING_TARGET),
            *beside(small_times, old_small_times, COMPILING_TARGET),
            *large_change,
        ]

    def printing(self) -> list[str]:
        toy, c = self.folder / "print-toy", self.folder / "print-c"
        toy.with_suffix(".toy").write_text(programs.PRINT_TOY)
        c.with_suffix(".c").write_text(programs.PRINT_C)
        run([TOYC, toy.with_suffix(".toy"), "-opt", "-emit=exe", "-o", toy])
        run(["cc", "-O2", c.with_suffix(".c"), "-o", c])
        if run([toy]) != run([c]):
            raise BenchmarkError("Toy and printf printed different bytes")
        ours, theirs = map(median, interleaved([toy], [c]))
        speedup = theirs / ours
        return [duration(ours), duration(theirs), f"{speedup:.1f}", at_least(speedup, PRINT_TARGET)]


def plan(rows: Rows) -> list[Row]:
    columns = ["Time", "Yardstick", "Ratio", "Target", "Peak memory"]
    jit = Table("Compile and run by JIT", "Program", *columns, "Target", *RELEASED_COLUMNS)
    examples = Table("Compile and run an example", "Program", "Time", *RELEASED_COLUMNS)
    libraries = Table("Compile a kernel to a shared library", "Kernel", *columns, *RELEASED_COLUMNS)
    both = ["`-mcpu=native`", "Default file", "Ratio", "Size"]
    defaults = Table("Compile a workload to a shared library, in yardsticks", "Workload", *both)
    growth = ["Time", "Ratio", "Memory", "Ratio", "Target"]
    at_both_sizes = [
        column
        for size in ["smaller", "larger"]
        for column in [f"Released, {size}", *RELEASED_COLUMNS[1:]]
    ]
    scaling = Table("Ten times the source", "Program", *growth, *at_both_sizes)
    printing = Table("Printing", "Program", "toyc", "C's printf", "Speed-up", "Target")

    result: list[Row] = []
    for name, make, plain, optimised, megabytes in JIT_ROWS:
        result.append((jit, name, partial(rows.jit, make, [], plain, megabytes)))
        result.append(
            (jit, f"{name}, -opt", partial(rows.jit, make, ["-opt"], optimised, megabytes))
        )
    result.append((jit, "GPT-2 to its first instruction, -opt", rows.gpt2))
    for name in programs.examples():
        result.append((examples, f"example `{name}`", partial(rows.example, name, [])))
        result.append((examples, f"example `{name}`, -opt", partial(rows.example, name, ["-opt"])))
    for kernel in KERNELS:
        result.append((libraries, f"kernel `{kernel.name}`", partial(rows.library, kernel)))
    for kernel in (workload.kernel for workload in WORKLOADS[::2]):
        result.append((defaults, f"workload `{kernel.name}`", partial(rows.default_file, kernel)))
    for name, sized, small, large, flags in SCALING_ROWS:
        measure = partial(rows.scaling, sized, small, large)
        result.append((scaling, f"scaling {name}", partial(measure, flags)))
        result.append((scaling, f"scaling {name}, -opt", partial(measure, [*flags, "-opt"])))
    return [*result, (printing, "print a million numbers", rows.printing)]


def main() -> None:
    measure_rows(__doc__, lambda folder: plan(Rows(folder)))


if __name__ == "__main__":
    main()
