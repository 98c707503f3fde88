"""problem.toml, whose keys docs/problem-format.md describes."""

from __future__ import annotations

import re
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from judge.formats.program_files import named_checker
from judge.model import MIB
from judge.model.cases import Case
from judge.model.problem import Site
from judge.model.programs import PROTOCOLS, Checker, Source
from judge.model.rules import COMPARISONS, Comparison, IoFiles, Limits
from judge.model.toolkit import Published

if TYPE_CHECKING:
    from judge.formats.native.subtasks import Subtasks
    from judge.settings import Table

FORMAT = 1


class Recipe(NamedTuple):
    name: str
    generator: str
    seed: int
    args: Mapping[str, Any]

    def case(self, folder: Path) -> Case:
        return generated_case(folder, self.name)


def generated_case(folder: Path, name: str) -> Case:
    given, plain, packed = (folder / "generated" / (name + end) for end in (".in", ".out", ".out.gz"))
    return Case(f"generated/{name}", given, packed if packed.exists() else plain)


class Confirmers(NamedTuple):
    """What confirms the answers, beside the oracle."""

    oracle_seconds: float = 5.0
    programs: tuple[Path, ...] = ()
    seconds: float = 60.0  # for each of the programs
    published: tuple[Published, ...] = ()


class Manifest(NamedTuple):
    title: str = ""
    limits: Limits = Limits()
    comparison: Comparison = Comparison()
    checker: Checker | None = None
    interactor: Checker | None = None
    site: Site | None = None
    bounds: Mapping[str, tuple[int, int]] = {}
    unreached: Mapping[str, str] = {}
    confirm: Confirmers = Confirmers()
    recipes: tuple[Recipe, ...] = ()
    io_files: IoFiles | None = None
    stub: str = ""
    subtasks: Subtasks | None = None


def read_manifest(folder: Path) -> Manifest:
    path = folder / "problem.toml"
    if not path.exists():
        return Manifest()
    from judge.settings import Table

    top = Table.read(path)
    top.get("format", FORMAT, f"{FORMAT} (a later format needs a later judge)", lambda value: value == FORMAT)
    title = top.text("title")
    limits, compare, site, bounds, unreached, confirm = map(
        top.table, ("limits", "compare", "judge", "bounds", "unreached", "confirm")
    )
    default = Manifest()
    protocol = compare.text("protocol", "testlib", PROTOCOLS)
    checker, interactor = (
        _existing(compare, key, folder, name) if (name := compare.text(key)) else None
        for key in ("checker", "interactor")
    )
    manifest = Manifest(
        title,
        Limits(
            limits.positive("time", default.limits.seconds),
            int(limits.positive("memory", default.limits.memory / MIB) * MIB),
            int(limits.positive("output", default.limits.output / MIB) * MIB),
        ),
        _comparison(compare),
        named_checker(checker, protocol) if checker else None,
        Checker(Source(interactor), protocol) if interactor else None,
        _site(site),
        {name: tuple(bounds.get(name, (), "[lowest, highest], two integers", _is_range)) for name in bounds.values},
        {name: reason for name, reason in unreached.all_texts().items() if reason},
        Confirmers(
            confirm.positive("oracle_seconds", default.confirm.oracle_seconds),
            tuple(_existing(confirm, "solutions", folder, name) for name in confirm.texts("solutions")),
            confirm.positive("seconds", default.confirm.seconds),
            tuple(map(_published, confirm.array("published"))),
        ),
        tuple(map(_recipe, top.array("generated"))),
        io_files=_io_files(top),
        stub=top.text("stub"),
    )
    if top.values.keys() & {"subtasks", "scores"} or "points" in compare.values:
        from judge.formats.native.subtasks import Subtasks

        manifest = manifest._replace(subtasks=Subtasks(top, compare))
    top.finish()
    names = [recipe.name for recipe in manifest.recipes]
    if repeated := [name for name in names if names.count(name) > 1]:
        raise top.error("generated", f"names {repeated[0]} twice")
    return manifest


def _is_range(value: Any) -> bool:
    return type(value) is list and list(map(type, value)) == [int, int] and value[0] <= value[1]


def _existing(table: Table, key: str, folder: Path, name: str) -> Path:
    if not (folder / name).exists():
        raise table.error(key, f"names {name}, which does not exist")
    return folder / name


def _comparison(table: Table) -> Comparison:
    tolerance = table.get(
        "tolerance", None, "a number from 0 up", lambda value: type(value) in (int, float) and 0 <= value < 1e300
    )
    mode = table.text("mode", "lines" if tolerance is None else "tokens", COMPARISONS)
    if tolerance is not None and mode != "tokens":
        raise table.error("mode", "must be tokens when there is a tolerance")
    return Comparison(mode, table.flag("ignore_case"), tolerance, tolerance)


def _io_files(top: Table) -> IoFiles | None:
    table = top.table("files")
    files = IoFiles(table.text("input"), table.text("output"))
    if fault := files.fault():
        raise top.error("files", fault)
    return files if any(files) else None


def _site(table: Table) -> Site | None:
    name = table.text("site")
    identifier = table.get("id", "", "a string or a whole number", lambda value: type(value) in (str, int))
    limit = table.integer("source_limit", 0)
    site = Site(name, str(identifier), table.text("url"), limit if "source_limit" in table.values else None)
    return site if table.values else None


def _published(table: Table) -> Published:
    figure = Published(table.text("case"), table.text("answer"), table.text("source"))
    table.require("case", "answer", "source")
    return figure


def _recipe(table: Table) -> Recipe:
    name = table.get(
        "name", "", "letters, digits, _ . or -", lambda value: type(value) is str and re.fullmatch(r"\w[\w.-]*", value)
    )
    args = table.get("args", {}, "a table", lambda value: type(value) is dict)
    recipe = Recipe(name, table.text("generator"), table.integer("seed", 0), args)
    table.require("name", "generator")
    return recipe
