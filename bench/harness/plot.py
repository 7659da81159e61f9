"""Plots grids solved against time."""

from collections.abc import Sequence
from pathlib import Path

from matplotlib.figure import Figure

from .figures import ran
from .model import Result, Solver

# Okabe and Ito's colours, which stay distinct with colour blindness.
COLOURS = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9"]


def solved_against_time(
    stem: Path, title: str, solvers: Sequence[Solver], columns: Sequence[Sequence[Result]], limit: float
) -> str:
    """Write `stem` as SVG and PNG, and return the Markdown that shows it. The first solver stands out."""
    curves = [
        (solver, sorted(r.search for r in column if r.decided and r.search <= limit), COLOURS[i % len(COLOURS)])
        for i, (solver, column) in enumerate(zip(solvers, columns, strict=True))
        if ran(column)
    ]
    if not curves:
        return "No solver ran, so there is no plot."
    total = len(columns[0])
    start = min((times[0] for _, times, _ in curves if times), default=limit / 100) / 2
    figure = Figure(figsize=(8, 5), layout="constrained")
    axes = figure.subplots()
    for solver, times, colour in curves:
        axes.step(
            [start, *times, limit],
            [*range(len(times) + 1), len(times)],
            where="post",
            color=colour,
            linestyle="-" if solver.tool.ours else "--",
            linewidth=2.5 if solver is solvers[0] else 1.5,
            zorder=3 if solver is solvers[0] else 2,
            label=f"{solver.name}: {len(times)}",
        )
    axes.set(title=title, xlabel="Search time for each grid (seconds)", ylabel=f"Grids decided, of {total}")
    axes.set(xscale="log", xlim=(start, limit), ylim=(0, total * 1.03))
    axes.xaxis.set_major_formatter("{x:g}")
    axes.locator_params(axis="y", integer=True)
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(alpha=0.25)
    figure.legend(loc="outside lower center", ncols=2, frameon=False)
    figure.savefig(stem.with_suffix(".svg"), metadata={"Date": None})
    figure.savefig(stem.with_suffix(".png"), dpi=120)
    return f"![{title}]({stem.name}.svg)"
