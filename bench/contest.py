"""Times a Toy kernel beside NumPy and XLA, on the same data, and sums up such timings."""

import sys
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from statistics import geometric_mean, median

import chart
import jax
import numpy as np
from common import (
    BenchmarkError,
    Table,
    arguments,
    at_least,
    cores,
    duration,
    library_command,
    paired_ratio,
    run,
)
from library import bind
from suite import Array, Kernel, tensors
from timing import Call, restart_without_blas_overrides, take_turns

PEERS = ["NumPy", "NumPy `out=`", "XLA"]
COLUMNS = ["toyc", *PEERS, "Speed-up", "Target", "Default file", "Of native", "Target"]
SETTING = f"on {cores()} cores, beside NumPy {np.__version__} and JAX {jax.__version__}"
# The least of the faster peer's speed that toyc must reach, and the least of that with
# -mcpu=native that a default file must.
WORST_TARGET, DEFAULT_TARGET = 0.95, 0.9


@dataclass
class Outcome:
    # Each contender's time in each round. "toyc" is compiled with -mcpu=native, and "default" not.
    rounds: dict[str, list[float]]

    def time(self, contender: str) -> float:
        return median(self.rounds[contender])

    def peer_time(self) -> float:
        return min(self.time(peer) for peer in PEERS if peer in self.rounds)

    def speedup(self, contender: str = "toyc") -> float:
        return self.peer_time() / self.time(contender)

    def default_share(self) -> float:
        """The default file's speed, over that with -mcpu=native."""
        return paired_ratio(self.rounds["toyc"], self.rounds["default"])

    def cells(self, target: float = WORST_TARGET) -> list[str]:
        speedup, share = self.speedup(), self.default_share()
        return [
            duration(self.time("toyc")),
            *(duration(self.time(peer)) if peer in self.rounds else "" for peer in PEERS),
            *[f"{speedup:.2f}", at_least(speedup, target)],
            *[duration(self.time("default")), f"{share:.2f}", at_least(share, DEFAULT_TARGET)],
        ]


def check(name: str, results: list[Array], expected: list[Array]) -> None:
    for result, right in zip(results, expected, strict=True):
        if not np.allclose(result, right, rtol=1e-10, atol=1e-12):
            raise BenchmarkError(f"{name}'s result differs from NumPy's")


def contend(kernel: Kernel, libraries: Mapping[str, Path]) -> Outcome:
    """Times the peers and the kernel's libraries in turns, and checks each one's result."""
    inputs = kernel.inputs()
    theirs = kernel.peer_arguments(inputs)
    expected = tensors(kernel.idiomatic(np, *theirs))
    # All write to these buffers, since where they lie can change a time by more than a target.
    outputs = [np.full(each.shape, np.nan) for each in expected]
    writers: dict[str, Call] = {
        name: bind(library, inputs, *outputs) for name, library in libraries.items()
    }
    if kernel.in_place:
        writers["NumPy `out=`"] = partial(kernel.in_place, *outputs, *theirs)

    jitted = jax.jit(partial(kernel.idiomatic, jax.numpy))
    on_device = jax.device_put(theirs)
    check("XLA", tensors(jitted(*on_device)), expected)

    def xla() -> None:
        result = jitted(*on_device)
        (result[0] if isinstance(result, tuple) else result).block_until_ready()

    rounds = take_turns(writers | {"NumPy": partial(kernel.idiomatic, np, *theirs), "XLA": xla})
    for name, write in writers.items():
        for output in outputs:
            output.fill(np.nan)
        write()
        check(name, outputs, expected)
    return Outcome(rounds)


def compile_both(kernel: Kernel, stem: Path) -> dict[str, Path]:
    """The kernel's libraries, with -mcpu=native and without."""
    libraries = {"toyc": Path(f"{stem}.so"), "default": Path(f"{stem}-default.so")}
    run(library_command(kernel.source(), libraries["toyc"]))
    run(library_command(kernel.source(), libraries["default"], native=False))
    return libraries


def start(description: str | None, names: Sequence[str]) -> tuple[list[str], Path | None]:
    """Readies the peers. Returns the names that the command line chooses, and its chart."""
    restart_without_blas_overrides()
    parser = arguments(description)
    parser.add_argument("--chart", type=Path, metavar="FILE.svg", help="also draw the speed-ups")
    options = parser.parse_args()
    chosen = [name for name in names if options.only in name]
    if not chosen:
        parser.error(f"no row's name contains {options.only!r}")
    jax.config.update("jax_platforms", "cpu")
    jax.config.update("jax_enable_x64", True)
    return chosen, options.chart


def report_rows(
    table: Table, names: list[str], measure: Callable[[str], tuple[Outcome, list[str]]]
) -> dict[str, Outcome]:
    """Prints a row for each name. If any fails, this exits after the last."""
    outcomes = {}
    for name in names:
        try:
            outcomes[name], cells = measure(name)
        except BenchmarkError as error:
            cells = ["**failed**"]
            print(error, file=sys.stderr)
        table.row(f"`{name}`", *cells)
    if len(outcomes) < len(names):
        sys.exit("error: not every row works, so there is no summary")
    return outcomes


def report_worst(table: Table, label: str, values: Mapping[str, float], target: float) -> None:
    name = min(values, key=values.__getitem__)
    table.row(f"{label}: `{name}`", f"{values[name]:.2f}", at_least(values[name], target))


def report_summary(
    subject: str, outcomes: Mapping[str, Outcome], target: float, picture: Path | None
) -> Table:
    """Prints the means and the worst, and draws the chart if there is to be one."""
    native = {name: outcome.speedup() for name, outcome in outcomes.items()}
    default = {name: outcome.speedup("default") for name, outcome in outcomes.items()}
    shares = {name: outcome.default_share() for name, outcome in outcomes.items()}

    table = Table(f"{subject} against the faster of NumPy and XLA", "Measure", "Ratio", "Target")
    mean = geometric_mean(native.values())
    table.row("geometric mean", f"{mean:.2f}", at_least(mean, target))
    report_worst(table, "worst", native, WORST_TARGET)
    table.row("default file, geometric mean", f"{geometric_mean(default.values()):.2f}")
    label, share = "default file against `-mcpu=native`", geometric_mean(shares.values())
    table.row(f"{label}, geometric mean", f"{share:.2f}", at_least(share, DEFAULT_TARGET))
    report_worst(table, f"{label}, worst", shares, DEFAULT_TARGET)
    if picture:
        chart.draw(native, default, picture)
    return table
