"""Drawing, and writing files."""

import os
import secrets
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Literal, TypeAlias, TypedDict, Unpack

from . import _native
from ._errors import InputError, warn

Layout: TypeAlias = Literal["both", "puzzle", "solution", "submission"]


class PictureOptions(TypedDict, total=False):
    """What a picture shows, and on what."""

    layout: Layout
    """Which pages to draw. The default is `"both"`."""
    letter_counts: bool
    """End each clue with its letter count, such as (4,3)."""
    paper: str
    """`"a4"`, which is the default, `"a5"`, `"letter"`, or a size such as `"6x9"` or `"170x240mm"`."""
    black_and_white: bool
    """Use black ink alone."""
    font: str | os.PathLike[str] | Sequence[str | os.PathLike[str]]
    """Font files to use before the built-in one."""


class Drawable(ABC):
    """Something with a picture, which a notebook shows."""

    _notebook_layout: Layout = "solution"

    @abstractmethod
    def _draw(self, layout: str, letter_counts: bool) -> _native.Drawing | None: ...

    def svg(self, **options: Unpack[PictureOptions]) -> str:
        """One image, with the pages two abreast."""
        return render([self], False, options).decode()

    def pdf(self, **options: Unpack[PictureOptions]) -> bytes:
        """A document to print."""
        return render([self], True, options)

    def _repr_svg_(self) -> str | None:
        try:
            return self.svg(layout=self._notebook_layout)
        except InputError:
            # It is too large, or no font has its letters. The notebook then shows the text.
            return None


def render(items: Iterable[Drawable], is_pdf: bool, options: PictureOptions, warns: bool = False) -> bytes:
    """One file of all their pages."""
    drawings = draw(items, options, warns)
    return renderer(options).sheets(drawings, is_pdf)


def draw(items: Iterable[Drawable], options: PictureOptions, warns: bool) -> list[_native.Drawing]:
    """Their pictures. `warns` passes on what those leave out."""
    for name in options.keys() - PictureOptions.__optional_keys__:
        raise TypeError(
            f"there is no option {name!r} here; the options are {', '.join(PictureOptions.__annotations__)}"
        )
    drawings = []
    for item in items:
        drawing = item._draw(options.get("layout", "both"), options.get("letter_counts", False))
        if drawing is None:
            raise InputError("this kind has no pictures")
        drawings.append(drawing)
    if warns:
        warn(dict.fromkeys(warning for drawing in drawings for warning in drawing.warnings()))
    return drawings


def renderer(options: PictureOptions) -> _native.Renderer:
    """What puts drawings on the options' paper."""
    font = options.get("font", [])
    fonts = [font] if isinstance(font, str | os.PathLike) else list(font)
    return _native.Renderer(options.get("paper", "a4"), options.get("black_and_white", False), fonts)


def write_whole(path: Path, content: bytes) -> None:
    """Write the file whole or not at all. A device or a pipe is written directly."""
    if path.exists():
        # Opening also refuses a folder, and a read-only file that a rename would replace.
        with path.open("ab") as existing:
            if not path.is_file():
                existing.write(content)
                return
    target = path.resolve()
    draft = target.with_name(f".crossgrain-{secrets.token_hex(6)}")
    try:
        draft.write_bytes(content)
        if target.exists():
            draft.chmod(target.stat().st_mode)
        draft.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, os.fspath(path)) from None
    finally:
        draft.unlink(missing_ok=True)
