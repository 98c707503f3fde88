"""What the judge knows about each online judge."""

from __future__ import annotations

import re
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from judge.model.problem import Site

KIB = 1024
_NOTHING = "(?!)"  # a pattern that never matches


class OnlineJudge(NamedTuple):
    name: str
    problem_page: str = _NOTHING  # a pattern for the address after https://; its groups spell the problem's id
    group: str = ""  # what Competitive Companion calls it, where the address does not tell
    id_in_title: str = "()"  # a pattern whose group is the id, where the address does not tell
    to_submit_page: Mapping[str, str] = {}  # rewrites of the address, of which the first that fits is made
    client: str = ""  # module:class in clients/, for a judge with an API
    languages: tuple[str, ...] = ()  # where it takes fewer than we know
    states_memory: bool = True  # otherwise the extension sends a limit that it has made up
    states_java_time: bool = False  # the extension sends Java's limit, which is usually twice the others'
    source_limit: int = 0  # bytes; 0: not known
    provides: tuple[str, ...] = ()  # folders of headers that it has
    standard_only: bool = False  # it is known to have no library but each language's own
    extension_page: str = _NOTHING  # a pattern for the addresses that cph-submit serves
    compilers: Mapping[str, int] = {}  # cph-submit's number for each dialect


_CODEFORCES_PAGES = (
    r"(?:\w+\.)?codeforc(?:es\.com|es\.ml|es\.net|\.es)/(?:"
    r"(?:[\w/]+/)?(?:contest|gym)/(\d+)/problem/(\w+)"
    r"|problemset/(?:problem|gymProblem)/(\d+)/(\w+)"
    r"|problemsets/acmsguru/problem/\d+/(\d+))"
)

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
        to_submit_page={  # a contest numbers its problems afresh, so the archive's page would be another problem's
            r"(?:showproblem(\.php)|problem)(?=\?.*cid=)": r"submit\1",
            r"^(?!.*cid=).*": "https://acm.hdu.edu.cn/submit.php?pid={id}",
        },
        languages=("cpp", "c", "java"),
        states_java_time=True,
    ),
    OnlineJudge(
        "UVa",
        group="UVa Online Judge",
        id_in_title=r"(\d+) - ",
        states_memory=False,
        to_submit_page={"^.*": "https://onlinejudge.org/index.php?option=com_onlinejudge&Itemid=25"},
        languages=("python", "cpp", "c", "java"),
    ),
    OnlineJudge(
        "Codeforces",
        _CODEFORCES_PAGES,
        to_submit_page={
            r"/problemset/problem/(\d+)/": r"/contest/\1/submit/",
            r"/problemset/gymProblem/(\d+)/": r"/gym/\1/submit/",
            "/problem/": "/submit/",
        },
        source_limit=64 * KIB,
        standard_only=True,
        extension_page=r"https://codeforces\.com/[\w/]+/(?:problem|gymProblem)/[\w/]+(?:\?.*)?",
        compilers={"c": 43, "cpp": 91, "cpp20": 89, "python": 31, "pypy": 70, "java": 87, "kotlin": 88}
        | {"rust": 75, "rust2024": 98, "go": 32, "javascript": 55},
    ),
    OnlineJudge(
        "AlgoZenith",
        r"maang\.in/problems/([\w-]+)",
        extension_page=r"https://maang\.in/problems/.+",
        compilers={"c": 48, "cpp": 54, "cpp20": 54, "java": 62, "python": 71, "pypy": 71},
    ),
    OnlineJudge(
        "AtCoder",
        r"atcoder\.jp/contests/[\w-]+/tasks/([\w-]+)",
        to_submit_page={r"/tasks/([\w-]+).*": r"/submit?taskScreenName=\1"},
        source_limit=512 * KIB,
        provides=("atcoder", "boost"),
    ),
)


def judge_of(site: Site) -> OnlineJudge:
    """An unknown one takes any language, in the browser, at the problem's own page."""
    return next((known for known in KNOWN if known.name.lower() == site.name.lower()), OnlineJudge(site.name))


_CONTEST_NAMES = {
    r"^.*codeforc[\w.]+/(?:(?:[\w/]+/)?contest|problemset/problem)/(\d+).*": r"cf\1",
    r"^.*codeforc[\w.]+/(?:gym|problemset/gymProblem)/(\d+).*": r"gym\1",
    r"^.*atcoder\.jp/contests/([\w-]+).*": r"\1",
    r"^.*acm\.hdu\.edu\.cn/.*\bcid=(\d+).*": r"hdu\1",
}


def _rewritten(url: str, rewrites: Mapping[str, str]) -> str:
    """By the first pattern that fits. Empty if none does."""
    return next((re.sub(old, new, url) for old, new in rewrites.items() if re.search(old, url)), "")


def short_contest_name(url: str) -> str:
    """Such as cf1702 or abc096. Empty where the address does not tell."""
    return _rewritten(url, _CONTEST_NAMES)


def own_address(url: str, label: str) -> str:
    """Codeforces shows all of a contest on one page, and each problem has a page of its own too."""
    return re.sub(r"^(https://codeforces\.com/[\w/]+/\d+)/problems\b.*", rf"\1/problem/{label.upper()}", url)


def identify(url: str, group: str, title: str) -> tuple[str, str]:
    """The site's name and the problem's id there, which may be empty."""
    for known in KNOWN:
        if match := re.match("https?://" + known.problem_page, url):
            return known.name, "".join(match.groups(""))
    name = group.partition(" - ")[0]
    for known in KNOWN:
        if name and known.group == name:
            label = re.match(known.id_in_title, title)
            return known.name, label[1] if label else ""
    return name, ""


def submit_page(site: Site) -> str:
    """Empty unless it is a web address: a problem file must not make a browser open anything else."""
    page = _rewritten(site.url, judge_of(site).to_submit_page).replace("{id}", quote(site.id)) or site.url
    return page if re.fullmatch(r"https?://[^\s/]\S*", page) and page.isprintable() else ""


def source_limit(site: Site) -> int:
    return judge_of(site).source_limit if site.source_limit is None else site.source_limit


def size_fault(path: Path, site: Site | None) -> str:
    """Empty unless the source is too long for the site."""
    if site is None:
        return ""
    size, limit = path.stat().st_size, source_limit(site)
    if 0 < limit < size:
        return f"{path.name} has {size:,} bytes, and {site.name or 'its judge'} takes {limit:,}"
    return ""
