"""Times whole workloads beside NumPy and XLA, and beside what the machine allows."""

import tempfile
from pathlib import Path

import contest
import limits
from common import Table
from contest import Outcome
from workload_suite import WORKLOADS

MEAN_TARGET = 1.6


def main() -> None:
    workloads = {workload.kernel.name: workload for workload in WORKLOADS}
    names, picture = contest.start(__doc__, list(workloads))
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        machine = limits.measure(folder)
        machine.report()

        def measure(name: str) -> tuple[Outcome, list[str]]:
            work = workloads[name]
            libraries = contest.compile_both(work.kernel, folder / str(names.index(name)))
            outcome = contest.contend(work.kernel, libraries)
            least, limit = machine.least_time(work.operations, 8 * work.numbers, work.passes)
            return outcome, [*outcome.cells(), f"{least / outcome.time('toyc'):.0%} of {limit}"]

        columns = ["Workload", *contest.COLUMNS, "Share of its limit"]
        table = Table(f"Whole workloads {contest.SETTING}", *columns)
        outcomes = contest.report_rows(table, names, measure)
    contest.report_summary("Whole workloads", outcomes, MEAN_TARGET, picture)


if __name__ == "__main__":
    main()
