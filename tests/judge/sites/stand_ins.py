"""Loopback stand-ins for the submission protocols of Kattis, CSES and DOMjudge, and for the cph-submit extension."""

import base64
import email
import email.policy
import http.client
import json
import socket
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.parse import parse_qsl, urlsplit

TOKEN = "s3cr3t-t0ken"


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def ask_as_extension(port, method="GET", **changes):
    """One poll of cph-submit. It gives the submission, or None for any other outcome, which the extension ignores."""
    headers = {"cph-submit": "true", "Host": f"localhost:{port}"} | changes
    connection = http.client.HTTPConnection("127.0.0.1", port, timeout=60)
    try:
        connection.request(method, "/getSubmit", headers={name: value for name, value in headers.items() if value})
        response = connection.getresponse()
        assert not response.getheader("Access-Control-Allow-Origin")
        reply = json.load(response) if response.status == 200 else {"empty": True}
        return None if reply["empty"] else reply
    except (OSError, http.client.HTTPException):
        return None
    finally:
        connection.close()


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        url = urlsplit(self.path)
        self.route, self.query = f"{self.command} {url.path}", dict(parse_qsl(url.query, keep_blank_values=True))
        self.body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.server.requests.append(self.route)
        faults = self.server.faults.get(self.route)
        status, body, *headers = faults.pop(0) if faults else self.server.answer(self)
        if status is None:
            return
        data = (body if isinstance(body, str) else json.dumps(body)).encode()
        self.send_response(status)
        for header in (("Content-Length", len(data)), *headers):
            self.send_header(*header)
        self.end_headers()
        self.wfile.write(data)

    do_POST = do_GET

    def form(self):
        kind = self.headers.get("Content-Type", "")
        if not kind.startswith("multipart/"):
            return dict(parse_qsl(self.body.decode()))
        parts = email.message_from_bytes(f"Content-Type: {kind}\r\n\r\n".encode() + self.body, policy=email.policy.HTTP)
        return {
            part.get_param("name", header="content-disposition"): (
                (part.get_filename(), part.get_payload(decode=True)) if part.get_filename() else part.get_payload()
            )
            for part in parts.iter_parts()
        }

    def log_message(self, *_):
        pass


class StandIn(HTTPServer):
    """`faults` maps a route to the replies that it gives, in turn, before it behaves."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.requests, self.submissions, self.faults = [], [], {}
        self.accepts, self.token, self.polls = True, TOKEN, 0
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def still_judging(self):
        self.polls += 1
        return self.polls == 1

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class Kattis(StandIn):
    site, submit, poll = "Kattis", "POST /submit", "GET /submissions/77"
    language_and_class, status_cell = ("Python 3", ""), "Accepted"

    def credentials(self):
        urls = "".join(
            f"{key}url: {self.url}/{path}\n"
            for key, path in (("login", "login"), ("submission", "submit"), ("submissions", "submissions"))
        )
        return {".kattisrc": f"[user]\nusername: team\ntoken: {TOKEN}\n[kattis]\n{urls}"}, {}

    def answer(self, request):
        if request.route == "POST /login":
            known = request.form() == {"user": "team", "token": self.token, "script": "true"}
            return (200, "Login successful", ("Set-Cookie", "session=c00kie")) if known else (403, "Login failed")
        if request.headers.get("Cookie") != "session=c00kie":
            return 403, "Not logged in"
        if request.route == self.submit:
            form = request.form()
            fields = tuple(form[key] for key in ("submit", "submit_ctr", "script", "language", "mainclass"))
            if fields != ("true", "2", "true", *self.language_and_class):
                return 200, "Invalid form"
            self.submissions.append((form["problem"], *form["sub_file[]"]))
            return 200, "Submission received. Submission ID: 77.<br />"
        if request.route == self.poll and "json" in request.query:
            status = 5 if self.still_judging() else 16 if self.accepts else 14
            return 200, {
                "status_id": status,
                "testcase_index": 1,
                "row_html": f'<td data-type="status">{self.status_cell}</td><td data-type="cpu">(0.01)</td>',
            }
        return 404, ""


class Cses(StandIn):
    site, submit = "CSES", "POST /courses/problemset/submissions"
    poll = "GET /courses/problemset/submissions/77"

    def credentials(self):
        return {".config/cses-cli/filestorage.json": json.dumps({"token": TOKEN, "scope": None})}, {
            "CSES_API_URL": self.url
        }

    def answer(self, request):
        if request.route == "POST /login":
            return 200, {"X-Auth-Token": self.token, "authentication_url": f"{self.url}/approve?token={self.token}"}
        if request.headers.get("X-Auth-Token") != self.token:
            return 401, {"code": "invalid_api_key", "message": f"Invalid key {request.headers.get('X-Auth-Token')}"}
        if request.route == "GET /login":
            return 200, {"id": 1, "username": "team"}
        if request.route == self.submit:
            body = json.loads(request.body)
            assert body["language"] == {"name": None, "option": None}
            self.submissions.append((request.query["task"], body["filename"], base64.b64decode(body["content"])))
        if request.route == self.submit or (request.route == self.poll and self.still_judging()):
            return 200, {"id": 77, "status": "PENDING", "pending": True}
        return 200, {
            "id": 77,
            "status": "READY",
            "pending": False,
            "result": "ACCEPTED" if self.accepts else "WRONG ANSWER",
        }


class Domjudge(StandIn):
    site, submit, poll = "DOMjudge", "POST /api/contests/3/submissions", "GET /api/contests/3/judgements"
    language_and_entry, end_time = ("python3", "p.py"), "2026-01-01T01:00:00+00:00"

    def credentials(self):
        return {".netrc": f"machine 127.0.0.1 login team password {TOKEN}\n"}, {"SUBMITBASEURL": self.url}

    def answer(self, request):
        if request.headers.get("Authorization") != "Basic " + base64.b64encode(f"team:{self.token}".encode()).decode():
            return 401, {"code": 401, "message": "Unauthorized"}
        if request.route == self.submit:
            form = request.form()
            assert (form["language"], form["entry_point"]) == self.language_and_entry
            self.submissions.append(({"12": "1097"}[form["problem"]], *form["code[]"]))
            return 200, {"id": "77", "time": "2026-01-01T00:00:00+00:00"}
        if request.route == self.poll:
            judgement = {
                "submission_id": request.query["submission_id"],
                "judgement_type_id": "AC" if self.accepts else "WA",
            }
            return 200, [] if self.still_judging() else [judgement]
        return 200, {
            "GET /api/contests": [{"id": "3", "shortname": "demo", "end_time": self.end_time}],
            "GET /api/contests/3/problems": [{"id": "11", "label": "A"}, {"id": "12", "label": "1097"}],
            "GET /api/contests/3/languages": [
                {"id": "cpp", "extensions": ["cpp", "cc"], "entry_point_required": False},
                {"id": "kotlin", "extensions": ["kt"], "entry_point_required": True},
                {"id": "python3", "extensions": ["py"], "entry_point_required": True},
            ],
        }[request.route]
