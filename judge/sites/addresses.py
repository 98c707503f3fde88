"""What a problem's URL says about its judge, and where that judge takes submissions by hand."""

from __future__ import annotations

import re
from urllib.parse import quote

from judge.layouts.manifest import Site

_PROBLEM_PAGES = {
    "CSES": r"(?:www\.)?cses\.fi/[^/]+/task/(\w+)",
    "Kattis": r"[\w.-]+\.kattis\.com/(?:.*/)?problems/([\w.-]+)",
    "HDU": r"acm\.hdu\.edu\.cn/showproblem\.php\?pid=(\d+)",
    "Codeforces": r"(?:\w+\.)?codeforces\.com/(?:contest/|gym/|problemset/problem/)(\d+)/(?:problem/)?(\w+)",
    "AtCoder": r"atcoder\.jp/contests/[\w-]+/tasks/([\w-]+)",
}


def identify(url: str, group: str, title: str) -> tuple[str, str]:
    """The site's name and the problem's id there, which may be empty."""
    for site, pattern in _PROBLEM_PAGES.items():
        if match := re.match("https?://" + pattern, url):
            return site, "".join(match.groups())
    site = group.partition(" - ")[0]
    label = re.match(r"(\w{1,3})[.:] ", title) if site == "DOMjudge" else None
    return "HDU" if site == "HDOJ" else site, label[1] if label else ""


def submit_page(site: Site) -> str:
    """Empty unless it is a web address: a problem file must not make a browser open anything else."""
    name, page = site.name.lower(), site.url
    if name == "hdu" and site.id:
        page = f"https://acm.hdu.edu.cn/submit.php?pid={quote(site.id)}"
    elif name == "uva":
        page = "https://onlinejudge.org/index.php?option=com_onlinejudge&Itemid=25"
    elif name == "codeforces":
        page = re.sub(r"/problemset/problem/(\d+)/", r"/contest/\1/problem/", page).replace("/problem/", "/submit/")
    elif name == "atcoder":
        page = page.partition("?")[0].replace("/tasks/", "/submit?taskScreenName=")
    return page if re.fullmatch(r"https?://[^\s/]\S*", page) and page.isprintable() else ""
