"""Kattis, through the API of its own command-line client."""

from __future__ import annotations

import configparser
import html
import re
from pathlib import Path

from judge.model import JudgeError
from judge.sites.clients.client import Client, SiteVerdict
from judge.sites.clients.web import SiteError, Web, host_of

_LANGUAGES = {
    **{"python": "Python 3", "pypy": "Python 3", "c": "C", "cpp": "C++", "java": "Java", "rust": "Rust", "go": "Go"},
    "kotlin": "Kotlin",
    "javascript": "JavaScript (Node.js)",
}
_LAST_PENDING, _JUDGE_ERROR, _ACCEPTED = 5, 6, 16
_RULINGS = {
    _JUDGE_ERROR: "Judge Error",
    8: "Compile Error",
    9: "Run Time Error",
    10: "Memory Limit Exceeded",
    11: "Output Limit Exceeded",
    12: "Time Limit Exceeded",
    13: "Illegal Function",
    14: "Wrong Answer",
    _ACCEPTED: "Accepted",
}
_HINT = "download a fresh ~/.kattisrc from /download/kattisrc on your Kattis site"


def _read_config() -> configparser.ConfigParser:
    config = configparser.ConfigParser(interpolation=None)
    try:
        config.read(["/usr/local/etc/kattisrc", Path.home() / ".kattisrc"], encoding="utf-8-sig")
    except (configparser.Error, UnicodeError):  # its message would quote the line, token and all
        raise JudgeError(f"~/.kattisrc cannot be read as an INI file; {_HINT}") from None
    return config


class Kattis(Client):
    def configure(self) -> None:
        self.language = self.submission.site_language or _LANGUAGES.get(self.submission.language.name, "")
        if not self.language:
            raise JudgeError(
                f"the Kattis name for the language of {self.submission.path.name} is unknown; give --language"
            )
        config = _read_config()
        user = config.get("user", "username", fallback="")
        secrets = {key: value for key in ("token", "password") if (value := config.get("user", key, fallback=""))}
        hostname = config.get("kattis", "hostname", fallback="")
        self._login, self._submit, self._submissions = urls = [
            config.get("kattis", key, fallback=hostname and f"https://{hostname}/{path}")
            for key, path in (("loginurl", "login"), ("submissionurl", "submit"), ("submissionsurl", "submissions"))
        ]
        if not (user and secrets and all(urls)):
            raise JudgeError(f"~/.kattisrc is missing, or lacks a username, a token or a hostname; {_HINT}")
        self.host = host_of(self._submit)
        self._form = {"user": user, "script": "true", **secrets}
        self._web = Web("Kattis", _HINT, list(secrets.values()))

    def log_in(self) -> None:
        self._web.request("POST", self._login, data=self._form)

    def post(self) -> str:
        submission = self.submission
        form = {"submit": "true", "submit_ctr": "2", "script": "true", "problem": self.problem}
        form |= {"language": self.language, "mainclass": submission.main_class, "tag": ""}
        files = [("sub_file[]", (submission.name, submission.source, "application/octet-stream"))]
        text = self._web.request("POST", self._submit, data=form, files=files)
        if match := re.search(r"Submission ID: (\d+)", text):
            return match[1]
        raise SiteError(f"Kattis gave no submission id, and said: {self._web.quoted(text)}")

    def poll(self, submission_id: str) -> SiteVerdict | None:
        state = self._web.json("GET", f"{self._submissions}/{submission_id}?json")
        status = self._web.field(state, "status_id", int)
        if status <= _LAST_PENDING:
            return None
        feedback = re.search(r"<pre[^>]*>(.*?)</pre>", str(state.get("feedback_html", "")), re.DOTALL)
        detail = self._web.redacted(html.unescape(feedback[1])) if feedback else ""
        text = _RULINGS.get(status, f"status {status}")
        cell = re.search(r'data-type="status"[^>]*>(.*?)(?:</td>|data-type=|$)', str(state.get("row_html")), re.DOTALL)
        if score := cell and re.search(r"\(\s*([\d.]+)\s*\)", self._web.quoted(cell[1])):
            text += f" with a score of {score[1]}"
        return SiteVerdict(text, {_ACCEPTED: 0, _JUDGE_ERROR: 2}.get(status, 1), detail)
