"""The public names and signatures, against snapshots/api/python.txt. Set ACCEPT_API=1 to take a change."""

import inspect
import os
import re
from collections.abc import Iterator
from pathlib import Path

import crossgrain
import crossgrain.cluster

SNAPSHOT = Path(__file__).parents[2] / "snapshots" / "api" / "python.txt"
PUBLIC_SPECIAL = {"__init__", "__contains__", "__getitem__", "__iter__", "__len__"}


def describe(name: str, item: object) -> Iterator[str]:
    if inspect.isclass(item):
        yield f"class {name}({', '.join(base.__name__ for base in item.__bases__)})"
        for member in sorted({*vars(item), *inspect.get_annotations(item)}):
            if not member.startswith("_") or member in PUBLIC_SPECIAL:
                yield from describe(f"{name}.{member}", getattr(item, member, None))
    elif inspect.isfunction(item) or inspect.ismethod(item):
        # Python versions print annotations differently.
        signature = inspect.signature(item)
        bare = [parameter.replace(annotation=parameter.empty) for parameter in signature.parameters.values()]
        yield name + re.sub(r"<[^>]*>", "...", str(inspect.Signature(bare)))
    else:
        yield name


def test_the_api_is_as_promised() -> None:
    names = [(module, name) for module in (crossgrain, crossgrain.cluster) for name in sorted(module.__all__)]
    lines = [line for module, name in names for line in describe(f"{module.__name__}.{name}", getattr(module, name))]
    if os.environ.get("ACCEPT_API"):
        SNAPSHOT.write_text("\n".join(lines) + "\n", encoding="utf-8")
    assert lines == SNAPSHOT.read_text(encoding="utf-8").splitlines()
