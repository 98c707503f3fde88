"""judge submit"""

from __future__ import annotations

import sys
from argparse import ArgumentParser, Namespace

from judge.commands import flags
from judge.commands.run import judge_and_show
from judge.formats.finder import Finder
from judge.model import JudgeError
from judge.model.problem import Problem, Site
from judge.render.terminal import Terminal
from judge.session import Session
from judge.sites import desktop, submitting
from judge.sites.client import Submission
from judge.sites.known import submit_page
from judge.text import escape, shown_lines, shown_path


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("target", metavar="TARGET", help="a problem, or a solution file of one")
    add("-y", "--yes", action="store_true", help="send without asking")
    add("-f", "--force", action="store_true", help="send even if it fails here")
    add("--language", default="", metavar="NAME", help="the site's own name for the language")
    flags.add_machine_flags(parser)


def execute(args: Namespace, terminal: Terminal) -> int:
    with Session(flags.options(args), terminal) as session:
        (problem,) = Finder(session).problems([args.target])
        site = submitting.site_of(problem)
        solution, submission = submitting.choose(session, problem, site, args.language)
        client = submitting.client_for(site, submission, lambda message: terminal.say(escape(message)))
        status = _judge_here(session, problem._replace(solutions=(solution,)), args, terminal)
    if status and not args.force:
        terminal.complain("judge: not submitted, because it fails here; --force sends it anyway")
        return status
    if submission.path.read_bytes() != submission.source:
        raise JudgeError(f"{shown_path(submission.path)} changed while it was judged; submit it again")
    if client is None:
        return _hand_over(site, submission, args, terminal)
    terminal.say(
        escape(f"file:     {shown_path(submission.path)} ({len(submission.source):,} bytes)"),
        escape(f"language: {client.language}"),
        escape(f"to:       {site.name} at {client.host}, problem {site.id}"),
    )
    if not _confirmed("Send it?", args, terminal):
        return 1
    submission_id = submitting.send_once(client)
    terminal.say(escape(f"sent as submission {submission_id}"))
    terminal.progress("waiting for the verdict")
    ruling = submitting.follow(client, submission_id)
    verdict = terminal.paint(escape(ruling.text), "bad" if ruling.status else "good")
    terminal.say(f"{escape(site.name)}: {verdict}", *shown_lines(ruling.detail.encode(errors="replace"))[:20])
    return ruling.status


def _judge_here(session: Session, problem: Problem, args: Namespace, terminal: Terminal) -> int:
    try:
        return judge_and_show(session, [problem], args, terminal)[0].status
    except JudgeError as error:
        terminal.complain(f"judge: {error}")
        return 2


def _confirmed(question: str, args: Namespace, terminal: Terminal) -> bool:
    if args.yes:
        return True
    print(f"{question} [y/N] ", end="", flush=True)
    answer = sys.stdin.readline() if sys.stdin else ""
    if answer.strip().lower() in ("y", "yes"):
        return True
    terminal.say("not submitted" if answer else "\nnot submitted: no answer came; --yes skips the question")
    return False


def _hand_over(site: Site, submission: Submission, args: Namespace, terminal: Terminal) -> int:
    page = submit_page(site)
    terminal.say(
        escape(
            f"{site.name or 'This judge'} takes submissions in the browser"
            + (f": problem {site.id}" if site.id else "")
        ),
        escape(f"file: {submission.path.absolute()}"),
        escape(f"page: {page or 'unknown; give judge.url in problem.toml as an https:// address'}"),
    )
    if not desktop.available():
        return 0
    if not _confirmed("Copy the source and open the page?", args, terminal):
        return 1
    copied = desktop.copy(submission.source)
    terminal.say("the source is on the clipboard" if copied else "no clipboard tool works (wl-copy, xclip or xsel)")
    if page and not desktop.browse(page):
        terminal.say("no browser could be opened")
    return 0
