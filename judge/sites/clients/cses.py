"""CSES, through the API of its own command-line client, whose token file it shares."""

from __future__ import annotations

import base64
import json
import os
import re
import tempfile
import time
from pathlib import Path
from typing import Any

from judge.files import write_file
from judge.model import JudgeError
from judge.sites.browser import browse
from judge.sites.clients.client import Client, SiteVerdict
from judge.sites.clients.web import SiteError, Web, host_of

_APPROVAL_SECONDS = 300
_STORE = ".config/cses-cli/filestorage.json"


class Cses(Client):
    def configure(self) -> None:
        self._api = os.environ.get("CSES_API_URL", "https://cses.fi/api").rstrip("/")
        self.host = host_of(self._api)
        self.language = self.submission.site_language or "as CSES reads the file's name"
        scope = (
            match[1] if (match := re.search(r"/([\w-]+)/task/", self.submission.site.url, re.ASCII)) else "problemset"
        )
        self._submissions = f"{self._api}/{'contests' if scope.isdigit() else 'courses'}/{scope}/submissions"
        self._stored = _read_store()
        self._web = Web("CSES", f"remove ~/{_STORE} to log in again", [])

    def log_in(self) -> None:
        if token := self._stored.get("token"):
            self._use(str(token))
            self._web.request("GET", f"{self._api}/login")
        else:
            self._ask_for_approval()

    def _use(self, token: str) -> None:
        self._web.secrets.append(token)
        self._web.session.headers["X-Auth-Token"] = token

    def _ask_for_approval(self) -> None:
        offer = self._web.json("POST", f"{self._api}/login")
        token, page = (self._web.field(offer, key, str) for key in ("X-Auth-Token", "authentication_url"))
        self._use(token)
        with tempfile.NamedTemporaryFile("w", prefix="cses-login-", suffix=".txt") as private:
            if browse(page):
                self.tell("approve the login in your browser")
            elif self._web.redacted(page) == page:
                self.tell(f"approve the login at {page}")
            else:  # the address holds the token, which must stay off the screen
                print(page, file=private, flush=True)
                self.tell(f"approve the login at the address in {private.name}")
            self._wait_for_approval()
        write_file(
            Path.home() / _STORE, json.dumps({"scope": None} | self._stored | {"token": token}).encode(), mode=0o600
        )

    def _wait_for_approval(self) -> None:
        deadline = time.monotonic() + _APPROVAL_SECONDS
        while time.monotonic() < deadline:
            try:
                self._web.request("GET", f"{self._api}/login")
                return
            except SiteError as error:
                if "pending_api_key" not in error.body:
                    raise
            time.sleep(1)
        raise JudgeError(f"the CSES login was not approved within {_APPROVAL_SECONDS} s")

    def post(self) -> str:
        name, _, option = self.submission.site_language.partition("/")
        body = {
            "language": {"name": name or None, "option": option or None},
            "filename": self.submission.name,
            "content": base64.b64encode(self.submission.source).decode(),
        }
        try:
            reply = self._web.json("POST", self._submissions, params={"task": self.problem}, json=body)
        except SiteError as error:
            if "language_deduction_error" in error.body:
                raise SiteError(f"{error}; give --language, as in C++/C++17", status=error.status) from None
            raise
        return str(self._web.field(reply, "id", int))

    def poll(self, submission_id: str) -> SiteVerdict | None:
        state = self._web.json("GET", f"{self._submissions}/{submission_id}", params={"poll": "false"})
        if self._web.field(state, "pending", bool):
            return None
        result, score = state.get("result"), state.get("score")
        text = result or (self._web.field(state, "status", str) if score is None else f"{score} points")
        accepted = result == "ACCEPTED" or (result is None and score == 100)
        detail = "" if accepted else str(state.get("test_report") or state.get("compiler") or "")
        return SiteVerdict(self._web.quoted(str(text)), 0 if accepted else 1, self._web.redacted(detail))


def _read_store() -> dict[str, Any]:
    path = Path.home() / _STORE
    try:
        stored = json.loads(path.read_bytes()) if path.exists() else {}
    except ValueError:
        stored = None
    if not isinstance(stored, dict):
        raise JudgeError(f"~/{_STORE} is not a JSON object; remove it to log in again")
    return stored
