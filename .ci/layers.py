"""Checks that the crates' imports run one way: python3 .ci/layers.py [FOLDER...]

An import is a path in a `use` or in code, followed through re-exports to the file that
defines the item. Tests, `mod` declarations and the re-exports of a mod.rs or lib.rs are
not imports. A method call names no path, so it is not seen.
"""

import argparse
import re
import sys
from collections import defaultdict, deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

# Each crate's top-level modules. One may import only those before it.
LAYERS = {
    "engine/src": "problem words store sat constraints propagation search tactics reasoning model plugin testing",
    "solvers/src": "text grid formats word_list roster making render kinds session",
    "cli/src": "output args verbs tools grammar",
    "python/src": "",  # Too small for layers. The other checks apply.
    "web/wasm/src": "",
}
# No child of this module may import another.
KINDS = "kinds"

TOKEN = re.compile(
    r"""
      (?P<skip> \s+ | //[^\n]* | /\*.*?\*/
        | [bc]?r(?P<hashes>\#*)".*?"(?P=hashes)
        | [bc]?"(?:\\.|[^"\\])*"
        | b?'(?:\\.[^']*|[^'\\])' )
    | (?:r\#)?(?P<name>\w+) | :: | \.\. | .
    """,
    re.VERBOSE | re.DOTALL,
)
DEFINERS = {"const", "enum", "fn", "static", "struct", "trait", "type", "union"}
OPENERS, CLOSERS = {"(", "[", "{"}, {")", "]", "}"}

Names = tuple[str, ...]


class Mention(NamedTuple):
    """A path as it is written."""

    path: Names
    line: int
    in_use: bool = False
    is_reexport: bool = False


@dataclass(eq=False)
class Module:
    """A file, or a `mod` block in one."""

    path: Names
    file: Path
    parent: "Module | None" = None
    children: dict[str, "Module"] = field(default_factory=dict)
    defined: set[str] = field(default_factory=set)
    imported: dict[str, Names] = field(default_factory=dict)
    globs: list[Names] = field(default_factory=list)
    mentions: list[Mention] = field(default_factory=list)
    declared_on_line: int = 1

    def root(self) -> "Module":
        return self.parent.root() if self.parent else self

    def whole_file(self) -> "Module":
        if self.parent and self.parent.file == self.file:
            return self.parent.whole_file()
        return self

    def descendants(self) -> Iterator["Module"]:
        yield self
        for child in self.children.values():
            yield from child.descendants()


class Parser:
    """Finds the modules, definitions and paths in one file's tokens."""

    def __init__(self, file: Path) -> None:
        self.tokens: list[str] = []
        self.lines: list[int] = []
        self.at = 0
        line = 1
        for match in TOKEN.finditer(file.read_text(encoding="utf-8")):
            if not match["skip"]:
                self.tokens.append(match["name"] or match[0])
                self.lines.append(line)
            line += match[0].count("\n")

    def peek(self, ahead: int = 0) -> str:
        at = self.at + ahead
        return self.tokens[at] if 0 <= at < len(self.tokens) else ""

    def take(self) -> str:
        self.at += 1
        return self.peek(-1)

    def accept(self, *tokens: str) -> bool:
        found = tuple(self.tokens[self.at : self.at + len(tokens)]) == tokens
        if found:
            self.at += len(tokens)
        return found

    def read_module(self, module: Module, folder: Path) -> None:
        """Reads to the module's end. Its children's files are in `folder`."""
        depth = 0
        while self.peek() and depth >= 0:
            if self.accept("#", "[", "cfg", "(", "test", ")", "]"):
                self.skip_item()
                continue
            is_public = self.accept("pub")
            if is_public and self.peek() == "(":
                self.skip_group()
            if self.peek() == "use" and self.peek(1) != "<":
                self.take()
                is_index = module.file.name in ("mod.rs", "lib.rs")
                self.read_use(module, (), is_public and is_index)
            elif self.accept("mod"):
                self.read_child(module, folder)
            elif self.peek().isidentifier():
                if depth == 0 and self.peek(-1) in DEFINERS:
                    module.defined.add(self.peek())
                self.read_path(module)
            else:
                token = self.take()
                depth += (token == "{") - (token == "}")

    def read_child(self, module: Module, folder: Path) -> None:
        line, name = self.lines[self.at], self.take()
        if self.accept("{"):
            file, parser = module.file, self
        else:
            file = folder / f"{name}.rs"
            file = file if file.exists() else folder / name / "mod.rs"
            parser = Parser(file)
        child = Module((*module.path, name), file, module, declared_on_line=line)
        module.children[name] = child
        parser.read_module(child, folder / name)

    def read_use(self, module: Module, path: Names, is_reexport: bool) -> None:
        self.accept("::")
        if self.accept("{"):
            while not self.accept("}"):
                self.read_use(module, path, is_reexport)
                self.accept(",")
            return
        line, name = self.lines[self.at], self.take()
        if self.peek() == "::":
            self.read_use(module, (*path, name), is_reexport)
            return
        if name == "*":
            module.globs.append(path)
        else:
            path = path if name == "self" else (*path, name)
            module.imported[self.take() if self.accept("as") else path[-1]] = path
        module.mentions.append(Mention(path, line, True, is_reexport))

    def read_path(self, module: Module) -> None:
        is_member = self.peek(-1) in (".", "::") or self.peek(1) == ":"
        line, path = self.lines[self.at], [self.take()]
        while self.peek() == "::" and self.peek(1).isidentifier():
            self.take()
            path.append(self.take())
        if not is_member:
            module.mentions.append(Mention(tuple(path), line))

    def skip_group(self) -> None:
        self.take()
        while self.peek() and self.peek() not in CLOSERS:
            self.skip_tree()
        self.take()

    def skip_tree(self) -> None:
        if self.peek() in OPENERS:
            self.skip_group()
        else:
            self.take()

    def skip_item(self) -> None:
        """Skips what an attribute applies to: an item, a statement or a field."""
        ends = {";", ",", "}"}
        while self.peek() and self.peek() not in CLOSERS:
            if self.peek() in DEFINERS | {"impl", "let"}:
                ends.discard(",")  # A comma here is between generic parameters.
            self.skip_tree()
            if self.peek(-1) in ends:
                return


class Target(NamedTuple):
    """Where a path leads: to `module` itself, or to an item that it defines."""

    module: Module
    is_item: bool


Seen = frozenset[tuple[Module, str]]


def resolve(module: Module, path: Names, seen: Seen = frozenset()) -> Target | None:
    """Gives None for a path that is local to a function, or leaves the crate."""
    for index, name in enumerate(path):
        target = look_up(module, name, index == len(path) - 1, seen)
        if target is None or target.is_item:
            return target
        module = target.module
    return Target(module, False)


def look_up(module: Module, name: str, is_last: bool, seen: Seen) -> Target | None:
    relatives = {"crate": module.root(), "super": module.parent, "self": module}
    if relative := relatives.get(name):
        return Target(relative, False)
    # A function may have its module's name. Only the module can be followed by `::`.
    child = module.children.get(name)
    if child and not (is_last and name in module.imported.keys() | module.defined):
        return Target(child, False)
    if name in module.defined and (is_last or name not in module.imported):
        return Target(module, True)
    if (module, name) in seen:
        return None
    seen |= {(module, name)}
    if name in module.imported:
        return resolve(module, module.imported[name], seen)
    for glob in module.globs:
        source = resolve(module, glob, seen | {(module, glob[0])})
        if source and (target := look_up(source.module, name, is_last, seen)):
            return target
    return None


def goes_through_root(module: Module, path: Names) -> bool:
    """Whether the path takes from the root anything but a top-level module."""
    root = module.root()
    if module.file == root.file or path[0] not in ("crate", "super"):
        return False
    rest = [name for name in path if name not in ("crate", "super")]
    start = resolve(module, path[: len(path) - len(rest)])
    return start == Target(root, False) and not (rest and rest[0] in root.children)


class Import(NamedTuple):
    source: Module
    target: Module
    mention: Mention

    def __str__(self) -> str:
        place = f"{self.source.file}:{self.mention.line}"
        return f"{place}: `{'::'.join(self.mention.path)}` is in {self.target.file}"


class Fault(NamedTuple):
    files: list[Path]
    message: str


def imports(root: Module) -> list[Import]:
    """The first import of each file by each other."""
    found: dict[tuple[Path, Path], Import] = {}
    for module in root.descendants():
        for mention in module.mentions:
            target = None if mention.is_reexport else resolve(module, mention.path)
            # To name a module is not yet to use anything in it.
            if target and target.is_item and target.module.file != module.file:
                edge = Import(module.whole_file(), target.module.whole_file(), mention)
                found.setdefault((module.file, target.module.file), edge)
    return list(found.values())


def root_faults(root: Module) -> Iterator[Fault]:
    for module in root.descendants():
        for path, line, in_use, _ in module.mentions:
            if (in_use or len(path) > 1) and goes_through_root(module, path):
                cause = f"`{'::'.join(path)}` is imported through the crate's root"
                yield Fault([module.file], f"{module.file}:{line}: {cause}")


def layer_faults(root: Module, layers: list[str]) -> Iterator[Fault]:
    for name, child in root.children.items():
        if layers and name not in layers and child.file != root.file:
            place = f"{root.file}:{child.declared_on_line}"
            yield Fault([root.file, child.file], f"{place}: `{name}` is in no layer")
    for edge in imports(root):
        source, target = edge.source.path, edge.target.path
        if not (source and target and source[0] in layers and target[0] in layers):
            continue
        if layers.index(source[0]) < layers.index(target[0]):
            cause = f"`{source[0]}` may not import the later layer `{target[0]}`"
            yield Fault([edge.source.file], f"{edge}: {cause}")
        in_kinds = all(len(path) > 1 and path[0] == KINDS for path in (source, target))
        if in_kinds and source[1] != target[1]:
            cause = f"the kind `{source[1]}` may not import the kind `{target[1]}`"
            yield Fault([edge.source.file], f"{edge}: {cause}")


Graph = dict[str, dict[str, Import]]


def siblings(edge: Import) -> tuple[str, str]:
    """The two files or folders, in one folder, that hold the ends of an import."""
    ends = (edge.source, edge.target)
    common = 0
    while edge.source.path[: common + 1] == edge.target.path[: common + 1]:
        common += 1

    def holder(module: Module) -> str:
        while module.parent and len(module.path) > common + 1:
            module = module.parent
        is_folder = len(module.path) > common and module.file.name == "mod.rs"
        return f"{module.file.parent}/" if is_folder else str(module.file)

    return holder(ends[0]), holder(ends[1])


def shortest_cycle(graph: Graph, start: str) -> list[str]:
    """Breadth-first search. The cycle begins and ends with `start`, or is empty."""
    routes, reached = deque([[start]]), set()
    while routes:
        route = routes.popleft()
        for node in graph.get(route[-1], {}):
            if node == start:
                return [*route, start]
            if node not in reached:
                reached.add(node)
                routes.append([*route, node])
    return []


def cycle_faults(root: Module) -> Iterator[Fault]:
    of_files: Graph = defaultdict(dict)
    of_siblings: Graph = defaultdict(dict)
    for edge in imports(root):
        of_files[str(edge.source.file)][str(edge.target.file)] = edge
        source, target = siblings(edge)
        of_siblings[source].setdefault(target, edge)
    reported = set()
    for among, graph in (("files", of_files), ("siblings", of_siblings)):
        for start in sorted(graph):
            cycle = shortest_cycle(graph, start)
            edges = [graph[node][after] for node, after in pairwise(cycle)]
            if edges and frozenset(edges) not in reported:
                reported.add(frozenset(edges))
                lines = [f"a cycle among {among}: {' -> '.join(cycle)}", *edges]
                files = [edge.source.file for edge in edges]
                yield Fault(files, "\n    ".join(map(str, lines)))


def check(source: Path, layers: list[str]) -> list[Fault]:
    """Every fault of the crate whose lib.rs is in `source`."""
    root = Module((), source / "lib.rs")
    Parser(root.file).read_module(root, source)
    return [*root_faults(root), *layer_faults(root, layers), *cycle_faults(root)]


def main(arguments: Sequence[str]) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "folders", nargs="*", type=Path, help="report only the faults in these"
    )
    repository = Path(__file__).resolve().parent.parent
    folders = [folder.resolve() for folder in parser.parse_args(arguments).folders]
    for folder in folders:
        if not folder.exists():
            parser.error(f"there is no {folder}")
    messages = [
        message.replace(f"{repository}/", "")
        for source, layers in LAYERS.items()
        for files, message in check(repository / source, layers.split())
        if any(
            file.is_relative_to(folder)
            for file in files
            for folder in folders or [repository]
        )
    ]
    print(*messages, f"Faults in the imports: {len(messages)}", sep="\n")
    return 1 if messages else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
