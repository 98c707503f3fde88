"""Choosing what to submit, and making the one file that is both judged and sent."""

from __future__ import annotations

import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from judge.bundling.alone import set_apart
from judge.languages.build import CompileError
from judge.languages.java import outline
from judge.languages.table import Language
from judge.model import JudgeError
from judge.model.problem import Site
from judge.model.rules import Limits
from judge.model.solutions import Solution
from judge.session import Session
from judge.sites.known import judge_of, size_fault, source_limit


class Submission(NamedTuple):
    site: Site
    path: Path  # the user's file
    alone: Solution  # the same bytes, to be judged here
    source: bytes  # with the user's headers or modules in it
    needs: tuple[str, ...]  # libraries that the site must have
    language: Language
    site_language: str  # the user's --language, or empty
    name: str  # under which it is sent
    java_class: str  # the one that is started here

    @property
    def main_class(self) -> str:
        """The class that a JVM is to start. Empty for other languages."""
        if self.language.name != "kotlin":
            return self.java_class
        stem = re.sub(r"^(?=\d)|\W", "_", Path(self.name).stem)  # as kotlinc names the class that it makes of a file
        return f"{stem[0].upper()}{stem[1:]}Kt"


def taken_by(site: Site, solutions: list[Solution], session: Session) -> list[Solution]:
    """Those whose language the site takes."""
    taken = judge_of(site).languages
    languages = [session.toolchain.language_of(solution.source.path) for solution in solutions]
    fitting = [solution for solution, language in zip(solutions, languages) if not taken or language in taken]
    refusal = f"{site.name} does not take {(languages[0] or 'this language').title()}"
    if not fitting:
        raise JudgeError(f"{refusal}; write {solutions[0].source.path.stem}.cpp and submit that")
    if fitting[0] != solutions[0]:
        session.note(f"{refusal}, so its twin {fitting[0].source.path.name} goes instead")
    return fitting


def prepare(session: Session, site: Site, solution: Solution, site_language: str) -> Submission:
    path = solution.source.path
    copy, bundle, language = set_apart(session, path, judge_of(site).provides, source_limit(site))
    if fault := size_fault(copy, site):
        raise JudgeError(fault)
    alone = Solution(solution.name, solution.source._replace(path=copy))
    name, java_class = path.name, ""
    if language.family in ("python", "java"):  # the build reads a #! line, and chooses among the classes
        with suppress(CompileError, JudgeError):  # judging it will tell
            program = session.pool.call(lambda worker: session.builder.build(worker, alone.source, Limits()))
            language, java_class = session.toolchain.languages[program.language], program.main_class
    if language.family == "java":
        stem = outline(copy).public or java_class.rpartition(".")[2] or path.stem
        name, java_class = f"{stem}.java", java_class or stem
    return Submission(site, path, alone, bundle.text, bundle.needs, language, site_language, name, java_class)
