"""Choosing what to submit, sending it once, and following it to its verdict."""

from __future__ import annotations

import pkgutil
import re
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path

from judge.bundling.alone import set_apart
from judge.files import write_file
from judge.languages.build import CompileError
from judge.languages.java import outline, required_name
from judge.languages.table import Language
from judge.model import JudgeError
from judge.model.problem import Problem, Site
from judge.model.solutions import Solution
from judge.session import Session
from judge.sites import cph_submit
from judge.sites.client import Client, Ruling, Submission
from judge.sites.companion import listen
from judge.sites.known import judge_of, size_fault

_VERDICT_SECONDS = 600.0
_FAILED_POLLS = 4


def site_of(problem: Problem) -> Site:
    site = problem.site
    if site is None or not (site.name or site.url):
        raise JudgeError(f"{problem.name} has no online judge: no problem.toml names one under [judge]")
    return site


def candidates(session: Session, problem: Problem, site: Site, site_language: str) -> list[Solution]:
    """Those of the problem's solutions that the site takes."""
    if not problem.solutions:
        raise JudgeError(f"there is no {problem.solutions_hint} to submit")
    taken = judge_of(site).languages
    languages = [session.toolchain.language_of(solution.source.path) for solution in problem.solutions]
    if site_language or not taken:
        return list(problem.solutions)
    fitting = [solution for solution, language in zip(problem.solutions, languages) if language in taken]
    refusal = f"{site.name} does not take {(languages[0] or 'this language').title()}"
    if not fitting:
        raise JudgeError(f"{refusal}; write {problem.name}.cpp and submit that")
    if languages[0] not in taken:
        session.note(f"{refusal}, so its twin {fitting[0].source.path.name} goes instead")
    return fitting


def prepare(session: Session, problem: Problem, solution: Solution, site_language: str) -> tuple[Solution, Submission]:
    """The same bytes twice: to be judged here, and to be sent."""
    site, path = site_of(problem), solution.source.path
    copy, bundle = set_apart(session, path, judge_of(site).provides)
    if fault := size_fault(copy, site):
        raise JudgeError(fault)
    source = solution.source._replace(path=copy)
    language, name, main_class = str(session.toolchain.language_of(path)), path.name, ""
    if language in ("python", "java"):  # the build reads a #! line, and chooses among the classes
        with suppress(CompileError, JudgeError):  # judging it will tell
            program = session.pool.call(lambda worker: session.builder.build(worker, source, problem.limits))
            language, main_class = program.language, program.main_class
    if language == "java":
        main_class = main_class or Path(required_name(copy)).stem
        name = (outline(copy).public or main_class.rpartition(".")[2]) + ".java"
    dialect = _dialect(session.toolchain.languages[language])
    submission = Submission(path, name, bundle.text, bundle.needs, language, dialect, site_language, main_class)
    return solution._replace(source=source, optional=False, expected=None), submission


def _dialect(language: Language) -> str:
    if "pypy" in Path(language.tool).name:
        return "pypy"
    if re.search(r"\+\+(1.|20|2a)", language.standard):
        return "cpp20"
    return "rust2024" if language.standard == "2024" else language.name


def require_libraries(site: Site, submission: Submission) -> None:
    if submission.needs and judge_of(site).standard_only:
        names = ", ".join(submission.needs)
        raise JudgeError(
            f"{site.name} has no {names}; to send one along, list its folder under `library` in config.toml"
        )


def file_of(submission: Submission) -> Path:
    """A file that holds just what was judged, for a page that takes an upload."""
    if submission.path.read_bytes() == submission.source:
        return submission.path
    path = cph_submit.outbox() / submission.path.name
    write_file(path, submission.source, mode=0o600)
    return path


def extension_compiler(site: Site, submission: Submission) -> int | None:
    """The number of its compiler, if cph-submit can send it there."""
    known, wanted = judge_of(site), submission.site_language
    if not (known.compilers and re.fullmatch(known.extension_page, site.url)):
        return None
    if wanted.isdecimal():
        return int(wanted)
    if wanted and wanted not in known.compilers:
        raise JudgeError(f"--language for {site.name} is a compiler's number, or one of {', '.join(known.compilers)}")
    return known.compilers.get(wanted or submission.dialect)


def send_through_extension(port: int, site: Site, submission: Submission, compiler: int) -> str:
    """Empty once the extension has it, and otherwise why it has not."""
    try:
        source = submission.source.decode("utf-8-sig")
    except UnicodeError:
        return "not sent: cph-submit takes only UTF-8"
    trouble = "not sent: the cph-submit extension did not ask for it"
    with ExitStack() as stack:
        try:
            stack.enter_context(listen([port]))
        except JudgeError:  # if it is `judge import` that listens there, it serves the offer
            trouble += f", and another program holds port {port}"
        return "" if cph_submit.offer(port, site, source, compiler) else trouble


def client_for(site: Site, submission: Submission, tell: Callable[[str], None]) -> Client | None:
    """None for a judge with no API. The problem file chooses the protocol, and never the host."""
    known = judge_of(site)
    if not known.client:
        return None
    if not site.id:
        raise JudgeError(f"problem.toml needs judge.id, the problem's id on {site.name}")
    client: Client = pkgutil.resolve_name(f"judge.sites.clients.{known.client}")(site, submission, tell)
    return client


def send_once(client: Client) -> str:
    from judge.sites.clients.web import SiteError

    client.log_in()
    try:
        return client.send()
    except SiteError as error:
        if 400 <= error.status < 500:
            raise
        raise JudgeError(f"{error}\nIt is not sent again: look on {client.host} to see whether it arrived.") from None


def follow(client: Client, submission_id: str) -> Ruling:
    from judge.sites.clients.web import SiteError

    deadline, pause, failures = time.monotonic() + _VERDICT_SECONDS, 0.25, 0
    trouble = f"there is no verdict after {_VERDICT_SECONDS / 60:g} minutes"
    while time.monotonic() < deadline:
        try:
            if ruling := client.poll(submission_id):
                return ruling
            failures = 0
        except SiteError as error:
            failures += 1
            if not error.passing or failures == _FAILED_POLLS:
                trouble = str(error)
                break
        time.sleep(pause)
        pause = min(2 * pause, 3)
    raise JudgeError(f"{trouble}\nSubmission {submission_id} did arrive: its verdict will be on {client.host}.")
