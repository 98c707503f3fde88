"""Sending a submission once to a judge with an API, and following it to its verdict."""

from __future__ import annotations

import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import NamedTuple

from judge.model import JudgeError
from judge.sites.clients.web import SiteError
from judge.sites.submission import Submission

_VERDICT_SECONDS = 600.0
_FAILED_POLLS = 4


class SiteVerdict(NamedTuple):
    text: str
    status: int  # the exit status it calls for
    detail: str = ""


class Client(ABC):
    """The problem file chooses the protocol, and never the host."""

    host: str
    language: str

    def __init__(self, submission: Submission, tell: Callable[[str], None]) -> None:
        self.submission, self.problem, self.tell = submission, submission.site.id, tell
        if not self.problem:
            raise JudgeError(f"problem.toml needs judge.id, the problem's id on {submission.site.name}")
        self.configure()

    @abstractmethod
    def configure(self) -> None:
        """Read the user's settings and credentials, and contact nobody."""

    @abstractmethod
    def log_in(self) -> None:
        """Everything else that can fail before the source is sent."""

    @abstractmethod
    def post(self) -> str:
        """Post the source, and return the submission's id."""

    @abstractmethod
    def poll(self, submission_id: str) -> SiteVerdict | None: ...

    def send_once(self) -> str:
        self.log_in()
        try:
            return self.post()
        except SiteError as error:
            if 400 <= error.status < 500:
                raise
            raise JudgeError(f"{error}\nIt is not sent again: look on {self.host} to see whether it arrived.") from None

    def follow(self, submission_id: str) -> SiteVerdict:
        deadline, pause, failures = time.monotonic() + _VERDICT_SECONDS, 0.25, 0
        trouble = f"there is no verdict after {_VERDICT_SECONDS / 60:g} minutes"
        while time.monotonic() < deadline:
            try:
                if ruling := self.poll(submission_id):
                    return ruling
                failures = 0
            except SiteError as error:
                failures += 1
                if not error.passing or failures == _FAILED_POLLS:
                    trouble = str(error)
                    break
            time.sleep(pause)
            pause = min(2 * pause, 3)
        raise JudgeError(f"{trouble}\nSubmission {submission_id} did arrive: its verdict will be on {self.host}.")
