"""Binding puzzles into a book."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Unpack

from . import _native
from ._errors import InputError
from ._pictures import Drawable, PictureOptions, draw, renderer, write_whole


def save_book(
    puzzles: Iterable[Drawable] | Mapping[str, Iterable[Drawable]],
    path: str | os.PathLike[str],
    *,
    title: str = "",
    per_page: int = 1,
    keys_per_page: int | None = None,
    gutter: str | float | None = None,
    page_numbers: bool = True,
    large_print: bool = False,
    **options: Unpack[PictureOptions],
) -> None:
    """Write a book as .pdf or .svg, whole or not at all: the rules, the numbered puzzles, and then their keys.

    `puzzles` are made or solved puzzles of any kinds, or a mapping of each section's heading to its puzzles.
    `gutter` is in inches, or names its unit, as in `"10mm"`.
    """
    path = Path(path)
    extension = path.suffix[1:].lower()
    if extension not in ("svg", "pdf"):
        raise InputError(f"{path}: a book is written as .pdf or .svg")
    sections = puzzles if isinstance(puzzles, Mapping) else {"": puzzles}
    entries = [(heading, item) for heading, items in sections.items() for item in items]
    drawings = draw((item for _, item in entries), {**options, "layout": "both"}, warns=True)
    binding = _native.Binding(
        title=title,
        # The library refuses 0 with the whole range.
        per_page=max(per_page, 0),
        keys_per_page=None if keys_per_page is None else max(keys_per_page, 0),
        gutter=None if gutter is None else str(gutter),
        page_numbers=page_numbers,
        large_print=large_print,
        layout=options.get("layout", "both"),
    )
    headings = [heading for heading, _ in entries]
    write_whole(path, renderer(options).book(binding, headings, drawings, extension == "pdf"))
