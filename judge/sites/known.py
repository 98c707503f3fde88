"""What the judge knows about each online judge."""

from __future__ import annotations

import re
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from judge.model.problem import Site

KIB = 1024


class OnlineJudge(NamedTuple):
    name: str
    problem_page: str = ""  # a pattern for the address after https://; its groups spell the problem's id
    group: str = ""  # what Competitive Companion calls it, where the address does not tell
    id_in_title: str = ""  # a pattern whose group is the id, where the address does not tell
    submit_page: Callable[[Site], str] = lambda site: site.url
    client: str = ""  # module:class in clients/, for a judge with an API
    languages: tuple[str, ...] = ()  # where it takes fewer than we know
    states_memory: bool = True  # otherwise the extension sends a limit that it has made up
    source_limit: int = 0  # bytes; 0: not known


_CODEFORCES_PAGES = (
    r"(?:\w+\.)?codeforc(?:es\.com|es\.ml|es\.net|\.es)/(?:"
    r"(?:[\w/]+/)?(?:contest|gym)/(\d+)/problem/(\w+)"
    r"|problemset/(?:problem|gymProblem)/(\d+)/(\w+)"
    r"|problemsets/acmsguru/problem/\d+/(\d+))"
)


def _codeforces_page(site: Site) -> str:
    in_contest = re.sub(r"/problemset/problem/(\d+)/", r"/contest/\1/problem/", site.url)
    in_contest = re.sub(r"/problemset/gymProblem/(\d+)/", r"/gym/\1/problem/", in_contest)
    return in_contest.replace("/problem/", "/submit/")


def _atcoder_page(site: Site) -> str:
    return site.url.partition("?")[0].replace("/tasks/", "/submit?taskScreenName=")


def _hdu_page(site: Site) -> str:
    if "cid=" in site.url:  # a contest numbers its problems afresh, so the archive's page would be another problem's
        return site.url.replace("/contest_showproblem.php", "/contest_submit.php").replace("/problem?", "/submit?")
    return f"https://acm.hdu.edu.cn/submit.php?pid={quote(site.id)}" if site.id else site.url


KNOWN = (
    OnlineJudge("CSES", r"(?:www\.)?cses\.fi/[^/]+/task/(\w+)", client="cses:Cses", source_limit=128 * KIB),
    OnlineJudge(
        "Kattis",
        r"[\w.-]+\.kattis\.com/(?:(?:.*/)?problems|challenge)/([\w.-]+)",
        client="kattis:Kattis",
        source_limit=128 * KIB,
    ),
    OnlineJudge("DOMjudge", group="DOMjudge", id_in_title=r"(\w{1,3})[.:] ", client="domjudge:Domjudge"),
    OnlineJudge(
        "HDU",
        r"acm\.hdu\.edu\.cn/(?:(?:contests/contest_)?showproblem\.php|contest/problem)\?(?:.*&)?pid=(\d+)",
        group="HDOJ",
        submit_page=_hdu_page,
        languages=("cpp", "c", "java"),
    ),
    OnlineJudge(
        "UVa",
        group="UVa Online Judge",
        id_in_title=r"(\d+) - ",
        states_memory=False,
        submit_page=lambda _: "https://onlinejudge.org/index.php?option=com_onlinejudge&Itemid=25",
        languages=("python", "cpp", "c", "java"),
    ),
    OnlineJudge(
        "Codeforces",
        _CODEFORCES_PAGES,
        submit_page=_codeforces_page,
        source_limit=64 * KIB,
    ),
    OnlineJudge(
        "AtCoder", r"atcoder\.jp/contests/[\w-]+/tasks/([\w-]+)", submit_page=_atcoder_page, source_limit=512 * KIB
    ),
)


def judge_of(site: Site) -> OnlineJudge:
    """An unknown one takes any language, in the browser, at the problem's own page."""
    return next((known for known in KNOWN if known.name.lower() == site.name.lower()), OnlineJudge(site.name))


def identify(url: str, group: str, title: str) -> tuple[str, str]:
    """The site's name and the problem's id there, which may be empty."""
    for known in KNOWN:
        if known.problem_page and (match := re.match("https?://" + known.problem_page, url)):
            return known.name, "".join(match.groups(""))
    name = group.partition(" - ")[0]
    for known in KNOWN:
        if name and known.group == name:
            label = re.match(known.id_in_title, title) if known.id_in_title else None
            return known.name, label[1] if label else ""
    return name, ""


def submit_page(site: Site) -> str:
    """Empty unless it is a web address: a problem file must not make a browser open anything else."""
    page = judge_of(site).submit_page(site)
    return page if re.fullmatch(r"https?://[^\s/]\S*", page) and page.isprintable() else ""


def size_fault(path: Path, site: Site | None) -> str:
    """Empty unless the source is too long for the site."""
    if site is None:
        return ""
    size = path.stat().st_size
    limit = judge_of(site).source_limit if site.source_limit is None else site.source_limit
    if 0 < limit < size:
        return f"{path.name} has {size:,} bytes, and {site.name or 'its judge'} takes {limit:,}"
    return ""
