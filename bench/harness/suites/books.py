"""The time and peak memory of a book of hard sudoku, made and written as a PDF on two threads."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from ..figures import duration
from ..report import Section, Target, table
from ..session import Session
from ..solvers.watched import watch

COPIES = [50, 200, 800]
SECONDS = 10


@dataclass(frozen=True)
class Book:
    """One that was written."""

    copies: int
    pages: int
    seconds: float
    peak_mb: float


def run(session: Session) -> Section:
    """The middle size has the target for time. `--sample N` makes it N puzzles, and scales the others."""
    if not session.tools.crossgrain.path:
        return Section("Books", [], [])
    middle = len(session.sample(range(COPIES[1])))
    written = [_write(session, max(1, copies * middle // COPIES[1])) for copies in COPIES]
    books, timed = [book for book in written if book], written[1]
    measured, met = (duration(timed.seconds), timed.seconds <= SECONDS) if timed else ("unfinished", False)
    peaks = ", ".join(f"{book.peak_mb:.0f} MB for {book.pages:,}" for book in books) or "-"
    targets = [
        Target(f"A book of {middle} puzzles", f"{SECONDS} s", measured, met),
        Target("A book's memory", "in proportion to its pages", peaks, all(written) and is_in_proportion(books)),
    ]
    rows = [[book.copies, book.pages, duration(book.seconds), f"{book.peak_mb:.1f} MB"] for book in books]
    return Section("Books", targets, [table(["Puzzles", "Pages", "Time", "Peak memory"], rows)])


def is_in_proportion(books: Sequence[Book]) -> bool:
    """Whether no book takes more memory for each page than the shorter one before it."""
    return all(long.peak_mb / long.pages <= short.peak_mb / short.pages for short, long in pairwise(books))


def _write(session: Session, copies: int) -> Book | None:
    tool, path = session.tools.crossgrain, session.data.scratch / f"book-{copies}.pdf"
    session.versions.setdefault(tool.name, tool.version)
    flags = ["--difficulty", "hard", "--copies", str(copies), "--threads", "2", "--quiet"]
    done, memory = watch([tool.binary, "sudoku", "make", *flags, "-o", path], session.options.limit("book"))
    if done.timed_out:
        return None
    pages = 0 if done.status else len(re.findall(rb"/Type\s*/Page\b", path.read_bytes()))
    if pages < copies:
        session.fault(f"a book of {copies}", done.failure() if done.status else f"it has {pages} pages")
        return None
    return Book(copies, pages, done.seconds, memory["peak_mb"])
