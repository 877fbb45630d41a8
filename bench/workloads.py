"""Times whole workloads beside NumPy and XLA, and beside what the machine allows."""

import tempfile
from pathlib import Path

import contest
from common import Table, duration
from contest import Outcome
from limits import Limits
from workload_suite import WORKLOADS, Workload

MEAN_TARGET = 1.6


def report_shares(
    workloads: dict[str, Workload], outcomes: dict[str, Outcome], limits: Limits
) -> None:
    columns = ["Limit", "Least time", "toyc", "Default file", "Faster peer"]
    table = Table("Each workload's speed, as a share of its limit", "Workload", *columns)
    for name, outcome in outcomes.items():
        work = workloads[name]
        least, limit = limits.least_time(work.operations, 8 * work.numbers, work.passes)
        times = [outcome.time("toyc"), outcome.time("default"), outcome.peer_time()]
        table.row(f"`{name}`", limit, duration(least), *(f"{least / time:.0%}" for time in times))


def main() -> None:
    workloads = {workload.kernel.name: workload for workload in WORKLOADS}
    names, picture = contest.start(__doc__, list(workloads))
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        limits = Limits(folder)
        limits.measure()

        def measure(name: str) -> tuple[Outcome, list[str]]:
            kernel = workloads[name].kernel
            libraries = contest.compile_both(kernel, folder / str(names.index(name)))
            outcome = contest.contend(kernel, libraries)
            limits.measure()
            return outcome, outcome.cells()

        table = Table(f"Whole workloads {contest.SETTING}", "Workload", *contest.COLUMNS)
        outcomes = contest.report_rows(table, names, measure)
    contest.report_summary("Whole workloads", outcomes, MEAN_TARGET, picture)
    limits.report()
    report_shares(workloads, outcomes, limits)


if __name__ == "__main__":
    main()
