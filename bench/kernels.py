"""Times single kernels beside NumPy, XLA and the released toyc, on the same data."""

import sys
import tempfile
from pathlib import Path

import contest
import numpy as np
from common import RELEASED_COLUMNS, RUNNING_TARGET, Table, beside, library_command, released, run
from contest import Outcome
from suite import KERNELS, Kernel

MEAN_TARGET, TRANSPOSED_TARGET = 2.2, 2
# Below this, a temporary could not be told from the pages that starting threads touches.
SMALLEST_VISIBLE_TENSOR = 4 << 20


def measure(kernel: Kernel, stem: Path) -> tuple[Outcome, list[str]]:
    libraries = contest.compile_both(kernel, stem) | {"released": Path(f"{stem}-released.so")}
    run(library_command(kernel.source(), libraries["released"], toyc=released()))
    outcome = contest.contend(kernel, libraries)
    cells = outcome.cells(TRANSPOSED_TARGET if kernel.transposed else contest.WORST_TARGET)
    change = beside(outcome.rounds["toyc"], outcome.rounds["released"], RUNNING_TARGET)
    return outcome, [*cells, *change]


def report_memory(kernels: list[Kernel], folder: Path) -> None:
    table = Table("Extra memory in fused kernels", "Kernel", "One tensor", "Extra", "Target")
    script = Path(__file__).with_name("memory.py")
    for number, kernel in enumerate(kernels):
        tensor = 8 * int(np.prod(next(iter(kernel.parameters.values()))))
        if kernel.element_wise and tensor >= SMALLEST_VISIBLE_TENSOR:
            extra = int(run([sys.executable, script, kernel.name, folder / f"{number}.so"]))
            target = "no temporary" + ("" if extra < tensor / 2 else " **missed**")
            table.row(f"`{kernel.name}`", f"{tensor / 1e6:.1f} MB", f"{extra / 1e6:.1f} MB", target)


def main() -> None:
    kernels = {kernel.name: kernel for kernel in KERNELS}
    names, picture = contest.start(__doc__, list(kernels))
    table = Table(f"Kernels {contest.SETTING}", "Kernel", *contest.COLUMNS, *RELEASED_COLUMNS)
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        outcomes = contest.report_rows(
            table, names, lambda name: measure(kernels[name], folder / str(names.index(name)))
        )
        summary = contest.report_summary("Kernels", outcomes, MEAN_TARGET, picture)
        transposed = {name: outcomes[name].speedup() for name in names if kernels[name].transposed}
        if transposed:
            contest.report_worst(summary, "worst transposed", transposed, TRANSPOSED_TARGET)
        report_memory([kernels[name] for name in names], folder)


if __name__ == "__main__":
    main()
