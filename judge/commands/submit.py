"""judge submit"""

from __future__ import annotations

import pkgutil
import sys
from argparse import ArgumentParser, Namespace
from typing import TYPE_CHECKING

from judge.commands.run import judge_and_show
from judge.commands.shared import flags, target
from judge.model import JudgeError
from judge.model.problem import Problem
from judge.model.solutions import Solution
from judge.render.terminal import Terminal
from judge.session import Session
from judge.sites import browser, cph_submit
from judge.sites.known import judge_of, submit_page
from judge.sites.submission import Submission, prepare, taken_by
from judge.text import escape, shown_lines, shown_path, some

if TYPE_CHECKING:
    from judge.sites.clients.client import Client

EXAMPLES = """
judge submit a.cpp
judge submit a.py --language pypy --yes
judge submit b --tolerance 1e-6
"""


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("target", metavar="TARGET", help="a problem, or a solution file of one")
    add("-y", "--yes", action="store_true", help="send without asking")
    add("-f", "--force", action="store_true", help="send even if it fails here")
    add("--language", default="", metavar="NAME", help="the site's own name for the language")
    add(
        "--port",
        type=flags.number(int, 1, 65535),
        default=cph_submit.PORT,
        metavar="N",
        help="the one that cph-submit asks",
    )
    flags.add_judging_flags(parser)
    flags.add_machine_flags(parser)


def execute(args: Namespace, terminal: Terminal) -> int:
    with Session(flags.options(args), terminal) as session:
        problem = target.problem(session, args)
        site, solutions = problem.site, list(problem.solutions)
        if site is None or not (site.name or site.url):
            raise JudgeError(f"{problem.name} has no online judge: no problem.toml names one under [judge]")
        if not solutions:
            raise JudgeError(f"there is no {problem.solutions_hint} to submit")
        solution = _chosen(solutions if args.language else taken_by(site, solutions, session), args)
        submission, client = prepare(session, site, solution, args.language), None
        if name := judge_of(site).client:
            client_class = pkgutil.resolve_name(f"judge.sites.clients.{name}")
            client = client_class(submission, lambda message: terminal.say(escape(message)))
        args.targets = [shown_path(submission.path)]  # for the line that says how to rerun a failure
        status = _judge_here(session, problem, submission, args, terminal)
    if status and not args.force:
        terminal.complain("judge: not submitted, because as one file it fails here; --force sends it anyway")
        return status
    file = shown_path(submission.path) if client else browser.file_to_upload(submission)
    terminal.say(escape(f"file: {file} ({len(submission.source):,} bytes)"))
    if submission.needs:
        terminal.say(escape(f"the site must have {', '.join(submission.needs)}"))
    return _send(client, args, terminal) if client else _hand_over(submission, args, terminal)


def _chosen(solutions: list[Solution], args: Namespace) -> Solution:
    if len(solutions) == 1:
        return solutions[0]
    numbered = {str(number): solution for number, solution in enumerate(solutions, 1)}
    menu = "".join(f"{number}  {escape(solution.name)}\n" for number, solution in numbered.items())
    if not args.yes and (chosen := numbered.get(_ask(f"{menu}Which one?").strip())):
        return chosen
    raise JudgeError(f"there are several solutions, {some([solution.name for solution in solutions])}; name one")


def _judge_here(session: Session, problem: Problem, submission: Submission, args: Namespace, terminal: Terminal) -> int:
    try:
        if submission.needs and judge_of(submission.site).standard_only:
            advice = "to send one along, list its folder under `library` in config.toml"
            raise JudgeError(f"{submission.site.name} has no {', '.join(submission.needs)}; {advice}")
        return judge_and_show(session, [problem._replace(solutions=(submission.alone,))], args, terminal)[0].status
    except JudgeError as error:
        terminal.complain(f"judge: {error}")
        return 2


def _ask(question: str) -> str:
    print(question, end=" ", flush=True)
    return sys.stdin.readline() if sys.stdin else ""


def _confirmed(question: str, args: Namespace, terminal: Terminal) -> bool:
    answer = "yes" if args.yes else _ask(f"{question} [y/N]")
    if answer.strip().lower() in ("y", "yes"):
        return True
    terminal.say("not submitted" if answer else "\nnot submitted: no answer came; --yes skips the question")
    return False


def _send(client: Client, args: Namespace, terminal: Terminal) -> int:
    site = client.submission.site
    terminal.say(escape(f"as:   {client.language}"), escape(f"to:   {site.name} at {client.host}, problem {site.id}"))
    if not _confirmed("Send it?", args, terminal):
        return 1
    submission_id = client.send_once()
    terminal.say(escape(f"sent as submission {submission_id}"))
    terminal.progress("waiting for the verdict")
    ruling = client.follow(submission_id)
    verdict = terminal.paint(escape(ruling.text), "bad" if ruling.status else "good")
    terminal.say(f"{escape(site.name)}: {verdict}", *shown_lines(ruling.detail.encode(errors="replace"))[:20])
    return ruling.status


def _hand_over(submission: Submission, args: Namespace, terminal: Terminal) -> int:
    site = submission.site
    page = submit_page(site)
    terminal.say(
        escape(f"to:   {site.name or 'a judge'} in the browser, problem {site.id or site.url}"),
        escape(f"page: {page or 'unknown; give judge.url in problem.toml as an https:// address'}"),
    )
    if compiler := browser.extension_compiler(submission):
        terminal.say(f"as:   {submission.site_language or browser.dialect(submission.language)}, compiler {compiler}")
        if not _confirmed("Send it through cph-submit?", args, terminal):
            return 1
        terminal.progress("waiting for cph-submit")
        trouble = browser.send_through_extension(args.port, submission, compiler)
        terminal.say(trouble or "cph-submit has taken it; the verdict will be in the browser")
        if not trouble:
            return 0
    if not browser.has_desktop():
        return 2 if compiler else 0
    if not compiler and not _confirmed("Copy the source and open the page?", args, terminal):
        return 1
    copied = browser.copy(submission.source)
    terminal.say("the source is on the clipboard" if copied else "no clipboard tool works (wl-copy, xclip or xsel)")
    if page and not browser.browse(page):
        terminal.say("no browser could be opened")
    return 0
