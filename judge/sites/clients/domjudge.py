"""DOMjudge, through its REST API, configured as its own submit client is."""

from __future__ import annotations

import base64
import os
import re
from datetime import datetime
from pathlib import Path
from typing import Any
from urllib.parse import quote

from requests.utils import get_netrc_auth

from judge.model import JudgeError
from judge.sites.clients.client import Client, SiteVerdict
from judge.sites.clients.web import SiteError, Web, host_of


class Domjudge(Client):
    def configure(self) -> None:
        # It takes only plain ASCII names, and older versions want a letter or a digit first.
        name = Path(self.submission.name)
        stem = re.sub(r"[^A-Za-z0-9+_.-]", "_", name.stem).lstrip("+_.-") or "solution"
        self.submission = self.submission._replace(name=stem + name.suffix)
        base = os.environ.get("SUBMITBASEURL")
        if not base:
            raise JudgeError("set SUBMITBASEURL to your DOMjudge's address; the one in a problem file is never used")
        self.host = host_of(base)
        self.language = self.submission.site_language or f"the contest's language for {self.submission.path.suffix}"
        self._api = base.rstrip("/") + "/api/contests"
        login = get_netrc_auth(base)
        if not login:
            raise JudgeError(f"~/.netrc has no readable login for the machine {self.host.partition(':')[0]}")
        self._web = Web("DOMjudge", "check ~/.netrc", [login[1], base64.b64encode(":".join(login).encode()).decode()])
        self._web.session.auth = login

    def _list(self, url: str, **parameters: str) -> list[dict[str, Any]]:
        entries = self._web.json("GET", url, params=parameters)
        if not isinstance(entries, list) or not all(isinstance(entry, dict) for entry in entries):
            raise SiteError("DOMjudge sent a reply of an unexpected shape: it is not a list of objects")
        return entries

    def _choose(self, what: str, url: str, wanted: str, keys: tuple[str, ...], advice: str) -> dict[str, Any]:
        """The one entry that goes by this name, or the only entry if none is wanted."""
        entries = self._list(url)
        ids = [self._web.field(entry, "id", str) for entry in entries]
        for key in keys:
            found = [entry for entry in entries if not wanted or wanted.lower() in _names(entry.get(key))]
            if len(found) == 1:
                return found[0]
        listed = self._web.quoted(", ".join(ids)) or "none"
        raise JudgeError(f"DOMjudge has no single {what} {wanted or 'to choose'} (it has {listed}); {advice}")

    def log_in(self) -> None:
        wanted = os.environ.get("SUBMITCONTEST", "")
        contest = self._choose("contest", self._api, wanted, ("id", "shortname"), "set SUBMITCONTEST")
        self._contest_end = contest.get("end_time")
        self._api += "/" + quote(contest["id"], safe="")
        problem = self._choose("problem", f"{self._api}/problems", self.problem, ("label", "id"), "correct judge.id")
        wanted = self.submission.site_language or self.submission.path.suffix[1:]
        language = self._choose("language", f"{self._api}/languages", wanted, ("id", "extensions"), "give --language")
        self._form = {"problem": problem["id"], "language": language["id"]}
        if language.get("entry_point_required"):
            self._form["entry_point"] = self.submission.main_class or self.submission.name

    def post(self) -> str:
        files = [("code[]", (self.submission.name, self.submission.source))]
        reply = self._web.json("POST", f"{self._api}/submissions", data=self._form, files=files)
        submission_id = self._web.quoted(self._web.field(reply, "id", str))
        self._too_late = _not_before(reply.get("time"), self._contest_end)
        return submission_id

    def poll(self, submission_id: str) -> SiteVerdict | None:
        if self._too_late:
            return SiteVerdict("the contest is over, and DOMjudge gives no verdict on a late submission", 2)
        for judgement in reversed(self._list(f"{self._api}/judgements", submission_id=submission_id)):
            verdict = judgement.get("judgement_type_id")
            if self._web.field(judgement, "submission_id", str) == submission_id and verdict:
                return SiteVerdict(self._web.quoted(str(verdict)), {"AC": 0, "JE": 2}.get(str(verdict), 1))
        return None


def _names(value: object) -> list[str]:
    return [str(name).lower() for name in (value if isinstance(value, list) else [value])]


def _not_before(time: object, end: object) -> bool:
    """False unless both are times."""
    try:
        return datetime.fromisoformat(str(time)) >= datetime.fromisoformat(str(end))
    except (ValueError, TypeError):
        return False
