"""Choosing what to submit, sending it once, and following it to its verdict."""

from __future__ import annotations

import pkgutil
import time
from collections.abc import Callable
from pathlib import Path

from judge.model import JudgeError
from judge.model.problem import Problem, Site
from judge.model.solutions import Solution
from judge.session import Session
from judge.sites.client import Client, Ruling, Submission
from judge.sites.known import judge_of, size_fault

_VERDICT_SECONDS = 600.0
_FAILED_POLLS = 4


def site_of(problem: Problem) -> Site:
    site = problem.site
    if site is None or not (site.name or site.url):
        raise JudgeError(f"{problem.name} has no online judge: no problem.toml names one under [judge]")
    return site


def choose(session: Session, problem: Problem, site: Site, site_language: str) -> tuple[Solution, Submission]:
    """The first of the problem's solutions that the site takes."""
    if not problem.solutions:
        raise JudgeError(f"there is no {problem.solutions_hint} to submit")
    taken = judge_of(site).languages
    languages = [session.toolchain.language_of(solution.source.path) or "" for solution in problem.solutions]
    refusal = f"{site.name} does not take {(languages[0] or 'this language').title()}"
    for solution, language in zip(problem.solutions, languages):
        if not taken or language in taken or site_language:
            path = solution.source.path
            if solution is not problem.solutions[0]:
                session.note(f"{refusal}, so its twin {path.name} goes instead")
            if fault := size_fault(path, site):
                raise JudgeError(fault)
            return solution._replace(optional=False), Submission(path, path.read_bytes(), language, site_language)
    raise JudgeError(f"{refusal}; write {Path(problem.solutions_hint).with_suffix('.cpp')} and submit that")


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
