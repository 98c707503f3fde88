"""Requests to an online judge: with time-outs, no redirects, no repeated posts, and no secret in any message."""

from __future__ import annotations

import json
import re
import time
from typing import Any, TypeVar
from urllib.parse import quote

import requests

from judge import __version__
from judge.model import MIB, JudgeError
from judge.text import clip

Value = TypeVar("Value")

TIMEOUT_SECONDS = 30.0
_MOST_BYTES = 8 * MIB


class SiteError(JudgeError):
    """`passing` marks trouble that may be gone on the next try."""

    def __init__(self, message: str, *, passing: bool = False, status: int = 0, body: str = "") -> None:
        super().__init__(message)
        self.passing, self.status, self.body = passing, status, body


def host_of(url: str) -> str:
    """Without any user name or password in the URL."""
    address = re.match(r"https?://(?:[^/?#]*@)?([^/?#@]+)(?![^/?#])", url, re.IGNORECASE)
    if not address:
        raise JudgeError("the judge's address must start with https:// or http:// and name a host")
    return address[1]


class Web:
    def __init__(self, site: str, credentials_hint: str, secrets: list[str]) -> None:
        self.site, self._hint, self.secrets = site, credentials_hint, secrets
        self.session = requests.Session()
        self.session.headers["User-Agent"] = f"golden-judge/{__version__}"

    def redacted(self, text: str) -> str:
        secrets = filter(None, (*self.secrets, *(cookie.value for cookie in self.session.cookies)))
        for secret in sorted(secrets, key=len, reverse=True):
            text = text.replace(secret, "***").replace(quote(secret, safe=""), "***")
        return text

    def quoted(self, text: str) -> str:
        """A server's words, as one short line with no markup and no secret."""
        return clip(" ".join(re.sub(r"<[^<>]*>", " ", self.redacted(text)).split()), 200)

    def field(self, data: Any, key: str, kind: type[Value]) -> Value:
        value = data.get(key) if isinstance(data, dict) else None
        if not isinstance(value, kind):
            raise SiteError(f"{self.site} sent a reply of an unexpected shape: it has no {kind.__name__} named {key}")
        return value

    def json(self, method: str, url: str, **arguments: Any) -> Any:
        try:
            return json.loads(self.request(method, url, **arguments))
        except (ValueError, RecursionError):
            raise SiteError(f"{self.site} sent a reply of an unexpected shape: it is not JSON") from None

    def request(self, method: str, url: str, **arguments: Any) -> str:
        host, deadline, body = host_of(url), time.monotonic() + 2 * TIMEOUT_SECONDS, b""
        try:
            # A redirect could carry a token to another host, or post the source a second time.
            with self.session.request(
                method, url, timeout=TIMEOUT_SECONDS, allow_redirects=False, stream=True, **arguments
            ) as response:
                for chunk in response.iter_content(1 << 14):
                    body += chunk
                    if len(body) > _MOST_BYTES or time.monotonic() > deadline:
                        raise SiteError(f"the reply from {host} does not end")
        except requests.Timeout:
            raise SiteError(f"{host} did not answer within {TIMEOUT_SECONDS:g} s", passing=True) from None
        except requests.exceptions.SSLError:
            raise SiteError(f"the TLS connection to {host} failed; its certificate may not be trusted") from None
        except (requests.RequestException, ValueError) as error:  # their own text may quote a header
            raise SiteError(f"the connection to {host} failed ({type(error).__name__})", passing=True) from None
        text, status = body.decode(errors="replace"), response.status_code
        if 200 <= status < 300:
            return text
        raise SiteError(self._explain(response, text), passing=status == 429 or status >= 500, status=status, body=text)

    def _explain(self, response: requests.Response, text: str) -> str:
        status = response.status_code
        try:
            said = ": " + self.quoted(str(json.loads(text)["message"]))
        except (ValueError, KeyError, TypeError):
            said = ""
        if status in (401, 403):
            return f"{self.site} refused the credentials (HTTP {status}){said}; {self._hint}"
        if status == 429:
            wait = response.headers.get("Retry-After", "")
            return f"{self.site} has a rate limit; try again {f'in {wait} s' if wait.isdigit() else 'later'}"
        if status >= 500:
            return f"{self.site} had a server error (HTTP {status}){said}"
        if status < 400:
            return f"{self.site} answered with a redirect (HTTP {status}), which is not followed; check its address"
        return f"{self.site} refused the request (HTTP {status}){said}"
