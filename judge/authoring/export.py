"""A problem as a Kattis package. It is in the legacy format, the only one that both Kattis and DOMjudge install."""

from __future__ import annotations

import html
import math
import os
import re
import shutil
import uuid
from collections.abc import Callable, Iterator
from pathlib import Path
from string import Template

import mistletoe
import yaml

from judge.authoring.latex import as_latex
from judge.bundling import Bundle, headers, modules
from judge.files import draft_in, remove_tree, write_file, write_files
from judge.grading.prepare import make_tests, with_answers
from judge.model import MIB, JudgeError
from judge.model.problem import Problem
from judge.search.notation.parser import load
from judge.search.reading.choice import stored_format
from judge.session import Session
from judge.text import shown_path

LEAST_MEMORY = 128 * MIB  # Kattis runs Python with PyPy, which cannot even start in 64 MiB
_JUDGE = Path(__file__).parents[1]
_FOLDERS = {"AC": "accepted", "WA": "wrong_answer", "TLE": "time_limit_exceeded"}
_BUNDLERS: dict[str, Callable[[Path, list[Path]], Bundle]] = {".py": modules.bundle}
_BUNDLERS |= dict.fromkeys((".c", ".cpp", ".cc"), headers.bundle)
_SHOWN_BY_THE_SITE = re.compile(r"^# .*\n|^## (Example|Sample)(.|\n)*?(?=^## |\Z)", re.MULTILINE)

Files = Iterator[tuple[str, bytes | Path]]  # each one's name in the package, and its bytes or the file to copy


def export(session: Session, problem: Problem, destination: Path) -> None:
    """All of it or nothing, as a zip if the name says so."""
    if os.path.lexists(destination):
        raise JudgeError(f"{destination} exists; remove it or name another place")
    if obstacles := list(_obstacles(problem)):
        raise JudgeError(f"{problem.name} cannot be exported: {'; '.join(obstacles)}")
    make_tests(session, with_answers(session, problem))
    files = [*_description(problem), *_tests(session, problem), *_validators(session, problem), *_submissions(problem)]
    draft = draft_in(destination.parent)
    try:
        write_files({draft / name: content for name, content in files})
        if destination.suffix == ".zip":
            archive = shutil.make_archive(str(session.pool.new_path()), "zip", draft)
            write_file(destination, Path(archive).read_bytes(), replace=False)
        else:
            draft.rename(destination)
    finally:
        remove_tree(draft)


def _obstacles(problem: Problem) -> Iterator[str]:
    judging = problem.judging
    for referee in filter(None, (*judging.checkers, judging.interactor)):
        if referee.protocol not in ("function", "kattis"):
            yield f"{referee.source.path.name} is a testlib program, which Kattis does not run"
    unanswered = next((case.name for case in problem.cases if not case.answered and not judging.interactor), None)
    for present, obstacle in (
        (problem.scored, "its subtasks would be lost"),
        (judging.io_files, "a package cannot name files in place of stdin and stdout"),
        (judging.interactor and judging.checkers, "a package cannot have both an interactor and a checker"),
        (not (problem.folder / "statement.md").is_file(), "it has no statement.md"),
        (not (problem.toolkit.validators or stored_format(problem)), "it has neither input.format nor validate.py"),
        (not any(one.must_pass for one in problem.toolkit.specimens), "it has no right solution"),
        (all(case.name.startswith("sample/") for case in problem.cases), "it has no tests but samples"),
        (unanswered, f"{unanswered} has no answer"),
        (problem.coverage.incomplete, problem.coverage.incomplete),
    ):
        if present:
            yield obstacle


def _description(problem: Problem) -> Files:
    title, limits = " ".join((problem.title or problem.name).split()), problem.limits
    statement = (problem.folder / "statement.md").read_text("utf-8-sig", "replace")
    settings = {
        "name": title,
        "uuid": str(uuid.uuid5(uuid.NAMESPACE_OID, statement)),
        "validation": "custom interactive" if problem.judging.interactor else "custom",
        "limits": {
            "memory": math.ceil(max(limits.memory, LEAST_MEMORY) / MIB),
            "output": math.ceil(limits.output / MIB),
        },
    }
    if problem.site and problem.site.name:
        settings |= {"source": f"{problem.site.name} {problem.site.id}".strip(), "source_url": problem.site.url}
    yield "problem.yaml", yaml.safe_dump(settings, sort_keys=False, allow_unicode=True).encode()
    yield "domjudge-problem.ini", f"timelimit = {limits.seconds:g}\n".encode()
    statement = _SHOWN_BY_THE_SITE.sub("", statement)
    yield "problem_statement/problem.en.tex", as_latex(title, statement).encode()
    page = f'<!doctype html>\n<meta charset="utf-8">\n<h1>{html.escape(title)}</h1>\n{mistletoe.markdown(statement)}'
    yield "problem_statement/problem.html", page.encode()  # DOMjudge does not read LaTeX


def _tests(session: Session, problem: Problem) -> Files:
    """They are numbered, because a site runs them in the order of their names."""
    cases = problem.cases
    for number, case in enumerate(cases, 1):
        group = "sample" if case.name.startswith("sample/") else "secret"
        name = f"data/{group}/{number:0{len(str(len(cases)))}}-{_plain(case.name.removeprefix('sample/'))}"
        yield f"{name}.in", session.clean_file(case.input)
        yield f"{name}.ans", session.clean_file(case.answer) if case.answered else b""


def _validators(session: Session, problem: Problem) -> Files:
    def script(template: str, beside: Path, **values: object) -> bytes:
        text = Template((_JUDGE / "templates" / "export" / f"{template}.py.tmpl").read_text())
        main = session.pool.new_path()
        main.write_text(text.substitute({key: repr(value) for key, value in values.items()}, module=repr(beside.stem)))
        return _whole(modules.bundle(main, [beside.parent, _JUDGE.parent]), beside)

    for validator in problem.toolkit.validators:
        path = validator.source.path
        yield "input_validators/rules.py", script("function", path, bounds=dict(problem.toolkit.bounds))
    if stated := stored_format(problem):
        yield "input_validators/layout.py", script("format", stated, text=load(stated).stated().text())
    judging = problem.judging
    referee = judging.interactor or next(iter(judging.checkers), None)
    if referee is None:  # the format's own comparison would accept other outputs than ours does
        yield "output_validators/compare/compare.py", script("compare", _JUDGE, comparison=judging.comparison)
    elif referee.protocol == "function":
        yield "output_validators/check/check.py", script("check", referee.source.path)
    else:
        yield from _program("output_validators/check/", referee.source.path, problem)


def _submissions(problem: Problem) -> Files:
    taken = set()
    for number, solution in enumerate(problem.toolkit.specimens):
        assert solution.expected
        folder, path = f"submissions/{_FOLDERS[solution.expected.name]}/", solution.source.path
        yield from _program(f"{folder}{number}/" if (folder, _plain(path.name)) in taken else folder, path, problem)
        taken.add((folder, _plain(path.name)))


def _program(folder: str, path: Path, problem: Problem) -> Files:
    """A wrong solution may import the right one, from the top of the set."""
    if path.is_dir():
        raise JudgeError(f"{shown_path(path)} cannot be exported: it is a folder")
    bundle = _BUNDLERS.get(path.suffix)
    yield folder + _plain(path.name), _whole(bundle(path, [problem.folder.parents[1]]), path) if bundle else path


def _whole(made: Bundle, origin: Path) -> bytes:
    if made.needs:
        raise JudgeError(f"{shown_path(origin)} cannot be exported: it needs {', '.join(made.needs)} installed")
    return made.text


def _plain(name: str) -> str:
    """As the format allows a name to be."""
    return re.sub(r"[^A-Za-z0-9_.-]|^[.-]", "_", name)
