"""Draws the kernels' speed-ups."""

from pathlib import Path

from matplotlib.figure import Figure


def draw(speedups: dict[str, float], path: Path) -> None:
    """One bar a kernel, from parity, on a scale where twice and half are equally long."""
    values = list(speedups.values())
    figure = Figure(figsize=(8, 1 + 0.27 * len(values)), layout="constrained")
    axes = figure.subplots()
    colours = ["#2a7ab0" if value >= 1 else "#c8553d" for value in values]
    bars = axes.barh(list(speedups), [value - 1 for value in values], left=1, color=colours)
    axes.bar_label(bars, [f"{value:.2f}" for value in values], padding=3)
    axes.axvline(1, color="black", linewidth=0.8)
    axes.set_xscale("log", base=2)
    axes.set_xlim(min(*values, 1) / 1.4, max(*values, 1) * 1.4)
    axes.set_ylim(len(values) - 0.4, -0.6)
    axes.xaxis.set_major_formatter("{x:g}")
    axes.set_xlabel("toyc's speed over the faster of NumPy and XLA")
    axes.spines[["top", "right"]].set_visible(False)
    figure.savefig(path)
