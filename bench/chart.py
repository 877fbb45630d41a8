"""Draws speed-ups."""

from collections.abc import Mapping
from pathlib import Path


def draw(native: Mapping[str, float], default: Mapping[str, float], path: Path) -> None:
    """A bar and a dot a row, from parity, on a scale where twice and half are equally long."""
    from matplotlib.figure import Figure

    names, values = list(native), list(native.values())
    figure = Figure(figsize=(8, 1.3 + 0.27 * len(values)), layout="constrained")
    axes = figure.subplots()
    colours = ["#2a7ab0" if value >= 1 else "#c8553d" for value in values]
    lengths = [value - 1 for value in values]
    bars = axes.barh(names, lengths, left=1, color=colours, label="-mcpu=native")
    dots = axes.scatter([default[name] for name in names], names, 12, "black", label="default file")
    axes.secondary_yaxis("right").set_yticks(range(len(names)), [f"{each:.2f}" for each in values])
    axes.axvline(1, color="black", linewidth=0.8)
    axes.set_xscale("log", base=2)
    everything = [1, *values, *default.values()]
    axes.set_xlim(min(everything) / 1.2, max(everything) * 1.2)
    axes.set_ylim(len(values) - 0.4, -0.6)
    axes.xaxis.set_major_formatter("{x:g}")
    axes.set_xlabel("toyc's speed over the faster of NumPy and XLA")
    axes.spines["top"].set_visible(False)
    figure.legend(handles=[bars, dots], loc="outside upper right", ncols=2, frameon=False)
    figure.savefig(path)
