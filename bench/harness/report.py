"""Writes the report in Markdown."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from .figures import times
from .session import Session


@dataclass(frozen=True)
class Target:
    """A row of the table of targets. `met` is None if there is nothing to judge by."""

    work: str
    target: str
    measured: str
    met: bool | None


@dataclass(frozen=True)
class Section:
    """What a suite reports: its targets, and blocks of Markdown."""

    title: str
    targets: list[Target]
    blocks: list[str]


def ratio_target(work: str, least: float, peer: str, ratio: float | None) -> Target:
    """The target of being `least` times as fast as a peer."""
    return Target(work, f"{least:g} times {peer}", times(ratio), None if ratio is None else ratio >= least)


def table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """A Markdown table."""
    return "\n".join(f"| {' | '.join(map(str, row))} |" for row in [header, ["---"] * len(header), *rows])


def render(session: Session, sections: Sequence[Section]) -> str:
    """The whole report."""
    blocks = ["# Crossgrain benchmark", f"{session.machine}.", table(["Program", "Version"], session.versions.items())]
    if departures := session.options.departures():
        blocks.append(f"**Not the standard benchmark**, so the verdicts are only a guide: `{' '.join(departures)}`.")
    for peer, dates in session.reused.items():
        blocks.append(f"Stored results were used for {peer}: {len(dates)}, the oldest from {min(dates)}.")
    if session.crossgrain_failed:
        blocks.append("**Crossgrain failed or gave a wrong answer, so no target counts as met.**")
    if session.problems:
        blocks += ["## Wrong answers and failures", "\n".join(f"- {problem}" for problem in session.problems)]
    verdicts = {True: "void" if session.crossgrain_failed else "met", False: "**missed**", None: "not measured"}
    rows = [[t.work, t.target, t.measured, verdicts[t.met]] for section in sections for t in section.targets]
    blocks += ["## Targets", "Ratios are geometric means, unless a target names the median."]
    blocks.append(table(["Work", "Target", "Measured", "Verdict"], rows))
    for section in sections:
        blocks += [f"## {section.title}", *section.blocks]
    return "\n\n".join(blocks) + "\n"
