"""The docs' links lead somewhere, and the reference agrees with the command line."""

import re
from pathlib import Path

import pytest

from judge.commands import COMMAND_NAMES, parser_of

ROOT = Path(__file__).parents[1]
DOCS = sorted(ROOT.glob("docs/*.md"))
PAGES = [ROOT / "README.md", *DOCS, *sorted(ROOT.glob("testdata/*/README.md"))]
REFERENCE = (ROOT / "docs/reference.md").read_text("utf-8")


def prose(page):
    return re.sub(r"^```.*?^```", "", page.read_text("utf-8"), flags=re.DOTALL | re.MULTILINE)


def anchors(page):
    """As GitHub makes them from headings."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page):
    """Each file of the project that the page links to, with the anchor."""
    for link in re.findall(r"\]\((?!https?:)([^)\s]+)\)", re.sub(r"`[^`]*`", "", prose(page))):
        name, _, anchor = link.partition("#")
        yield (page.parent / name).resolve() if name else page, anchor


def flags_of(command):
    return {flag for action in parser_of(command)._actions for flag in action.option_strings} - {"-h", "--help"}


def flags_in_reference(command):
    """Those in the command's own rows, and the shared ones whose row names it."""
    flags = set()
    for row in re.findall(r"^\| (.*) \|$", REFERENCE, re.MULTILINE):
        first, *_, last = f"{row} ".split("| ")
        if re.match(rf"\[`{command}\b", first):
            flags.update(re.findall(r"(?<![\w-])--?[a-z][a-z-]*", first + last))
        elif first.startswith("`-") and command in last.strip().split(", "):
            flags.update(re.findall(r"(?<![\w-])--?[a-z][a-z-]*", first))
    return flags


def test_links_and_anchors_resolve():
    broken = [
        f"{page.relative_to(ROOT)}: {target.name}#{anchor}"
        for page in PAGES
        for target, anchor in links(page)
        if not target.exists() or (anchor and anchor not in anchors(target))
    ]
    assert not broken


def test_the_readme_links_to_every_page():
    assert {page.resolve() for page in DOCS} <= {target for target, _ in links(ROOT / "README.md")}


@pytest.mark.parametrize("command", COMMAND_NAMES)
def test_the_reference_lists_exactly_a_commands_flags(command):
    assert f"| [`{command}" in REFERENCE
    assert flags_in_reference(command) == flags_of(command)


def test_the_architecture_names_every_folder():
    page = (ROOT / "docs/architecture.md").read_text("utf-8")
    folders = {path.parent.name for path in ROOT.glob("judge/*/**/*.py")} | {"templates"}
    assert {name for name in folders if f"{name}/" not in page} == set()
