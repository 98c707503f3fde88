"""A class's work, as a teacher downloads it: whose each file is, and which of them make the program."""

from __future__ import annotations

import os
import re
import shutil
from collections.abc import Sequence
from pathlib import Path

from judge.formats.archive import unpack
from judge.formats.naming import natural_order
from judge.languages.staging import has_scripts
from judge.model import JudgeError
from judge.model.programs import Source
from judge.model.solutions import HandedIn, Solution
from judge.session import Session
from judge.text import shown_path, suggestion

_MOODLE = re.compile(r"(?P<name>.+)_(?P<id>\d+)_assignsubmission_[a-z]+_?(?P<file>.*?)(?P<suffix>\.\w+)?")
# Canvas adds -1, -2 and so on to a file that is handed in again.
_CANVAS = re.compile(
    r"(?P<name>.+?)_(LATE_)?(?P<id>\d+)_(\d{5,}_|(?=(text|link)\.html))(?P<file>.+?)(-\d+)?(?P<suffix>\.\w+)?"
)

_LITTER = re.compile(r"\..*|__MACOSX|__pycache__|Thumbs\.db|desktop\.ini")
_INSTALLED = re.compile(r"node_modules|site-packages|CMakeFiles|cmake-build-.*")
_MARKS_OF_INSTALLED = ("pyvenv.cfg", "conda-meta", "CMakeCache.txt", "CACHEDIR.TAG")
# A source with such a path is no part of the program, unless there is no other.
_SCAFFOLD = re.compile(
    r"(.*/)?((tests?|__tests__|build|target|out|dist)/.*|(setup|conftest)\.py|.*\.(gradle\.kts|config\.js))"
)
_NAMED_AS_TEST = re.compile(r"((?<![A-Za-z])(test|spec)|Test|Spec)s?(?![a-z])")
_FRAMEWORK = re.compile(rb"junit|unittest|pytest|gtest|TEST_CASE|testing\.T|expect\(")
_READS_INPUT = re.compile(rb"input\(|[sS]tdin|open\(0|System\.in|\bcin\b|scanf|readFileSync")
_MAIN = re.compile(rb"\bmain\s*\(")
_ZIPS_IN_ZIPS = 2


def solutions_in(
    download: Path, session: Session, leave_out: Sequence[Path], entry: str = "", student: str = ""
) -> list[Solution]:
    """One for each student. `leave_out` has the tests and the reports, which may lie in the same folder."""
    unwanted = {path.resolve() for path in leave_out}
    paths = [path for path in _visible(_opened(download, session)) if Path(os.path.realpath(path)) not in unwanted]
    if not paths:
        raise JudgeError(f"--each: {shown_path(download)} holds no solution")
    rows = _by_student(paths)
    if student and student not in rows:
        raise JudgeError(f"--student: {shown_path(download)} has no {student}{suggestion(student, rows)}")
    solutions = []
    for name in [student] if student else rows:
        handed_in, files = rows[name]
        try:
            source = _program(_copied(files, session), session, entry)
        except (JudgeError, OSError) as error:
            source, handed_in = Source(handed_in.path), handed_in._replace(fault=session.without_scratch(str(error)))
        solutions.append(Solution(name, source, handed_in=handed_in))
    return solutions


def _opened(download: Path, session: Session) -> Path:
    if download.is_dir():
        return download.absolute()
    if not download.is_file():
        raise JudgeError(f"--each: there is no folder or zip {download}")
    folder = session.pool.new_path()
    unpack(download, folder, links=False)
    session.names_in_scratch[folder] = shown_path(download)
    inside = _visible(folder)
    if len(inside) != 1 or not inside[0].is_dir() or _MOODLE.fullmatch(inside[0].name):
        return folder
    for path in _visible(inside[0]):
        named = _MOODLE.fullmatch(path.name) or _CANVAS.fullmatch(path.name)
        if not named and (path.name == "src" or session.toolchain.language_of(path)):
            raise JudgeError(
                f"--each: {download} holds only {inside[0].name}/, which may be the class or one student; "
                "unpack it, and name the folder that holds the students"
            )
    return inside[0]


def _visible(folder: Path) -> list[Path]:
    entries = (path for path in folder.iterdir() if not _LITTER.fullmatch(path.name))
    return sorted(entries, key=lambda path: natural_order(path.name))


def _by_student(paths: Sequence[Path]) -> dict[str, tuple[HandedIn, dict[Path, str]]]:
    """By the name of the row: who it is, and each of their files with the name that they gave it."""
    # GitHub Classroom names each repository ASSIGNMENT-USER.
    clones = [path.name for path in paths if os.path.isdir(path / ".git") or os.path.isdir(path / ".github")]
    assignment = re.sub(r"[^-]*$", "", os.path.commonprefix(clones))  # noqa: RUF071
    rows: dict[str, tuple[HandedIn, dict[Path, str]]] = {}
    for path in paths:
        if named := _MOODLE.fullmatch(path.name) or _CANVAS.fullmatch(path.name):
            row, who = f"{named['name']} ({named['id']})", HandedIn(path, named["name"], named["id"])
            own_name = named["file"] + (named["suffix"] or "")
        else:
            user = path.name.removeprefix(assignment) if path.name in clones else ""
            row, who, own_name = path.name + "/" * os.path.isdir(path), HandedIn(path, user), path.name
        rows.setdefault(row, (who, {}))[1][path] = own_name
    return rows


def _copied(files: dict[Path, str], session: Session) -> Path:
    """A folder for one student. Left among the others, a student's random.py would be imported by them all."""
    folder = session.pool.new_path()
    folder.mkdir()
    session.names_in_scratch[folder] = shown_path(min(files).parent)
    for path, name in files.items():
        if not (path.is_file() or path.is_dir()):
            raise JudgeError("it is a dangling link, a pipe or a device")
        if (folder / name).is_file() or name in (".", ".."):
            raise JudgeError(f"it holds two files called {name}")
        _copy(path, folder / name, _ZIPS_IN_ZIPS)
    return folder


def _copy(path: Path, target: Path, zips: int) -> None:
    """Without what a tool installed, and without links, which could lead to the answers."""
    if path.is_dir():
        target.mkdir(exist_ok=True)
        for inner in _visible(path):
            installed = _INSTALLED.fullmatch(inner.name) or any((inner / mark).exists() for mark in _MARKS_OF_INSTALLED)
            if not installed and not inner.is_symlink():
                _copy(inner, target / inner.name, zips)
    elif path.suffix.lower() == ".zip" and zips and path.is_file():
        unpacked = target.with_name(f".{target.name}")
        unpack(path, unpacked, links=False)
        _copy(unpacked, target, zips - 1)
        shutil.rmtree(unpacked)
    elif path.is_file():
        shutil.copyfile(path, target)


def _program(folder: Path, session: Session, entry: str) -> Source:
    """Removes the sources that are no part of it."""
    files = sorted((path for path in folder.rglob("*") if path.is_file()), key=lambda path: (len(path.parts), path))
    if len(files) == 1 and files[0].name not in ("run", "build"):
        return Source(files[0], may_be_executable=False)
    toolchain = session.toolchain
    languages = {path: toolchain.languages[name] for path in files if (name := toolchain.language_of(path))}
    sources = list(languages)
    main = next((path for path in sources if entry.lower() in (path.name.lower(), path.stem.lower())), None)
    project = _common_folder(sources or files or [folder / "nothing"])

    def is_unit_test(path: Path) -> bool:
        code = path.read_bytes()
        tests = _FRAMEWORK.search(code) or (b"assert" in code and not _READS_INPUT.search(code))
        return bool(tests and _NAMED_AS_TEST.search(str(path.relative_to(project)))) and not is_imported(path)

    def is_imported(path: Path) -> bool:
        line = rb"(import|from|require|include|mod)\b.*\b%s\b" % re.escape(os.fsencode(path.stem))
        return any(re.search(line, other.read_bytes()) for other in sources if other != path)

    def is_scaffold(path: Path) -> bool:
        return bool(_SCAFFOLD.fullmatch(str(path.relative_to(project))))

    def is_rival(path: Path) -> bool:
        if main is None:
            return False
        language = languages[path]
        linked = "{sources}" in language.compile and language.family != "java"  # those may have only one main
        return language.family != languages[main].family or (linked and bool(_MAIN.search(path.read_bytes())))

    for unwanted in (is_unit_test, is_scaffold, is_rival):
        sources = [path for path in sources if path == main or not unwanted(path)] or sources
    for path in languages.keys() - sources:
        path.unlink()
    root = _root(folder, files, sources) if sources else project
    if main is None:
        return Source(root, may_be_executable=False)
    named = main.stem if languages[main].family == "java" else str(main.relative_to(root))
    return Source(root, entry=named, may_be_executable=False)


def _root(folder: Path, files: Sequence[Path], sources: Sequence[Path]) -> Path:
    """The innermost folder that holds the whole program."""
    headers = [path for path in files if path.suffix in (".h", ".hpp")]
    root = _common_folder([*sources, *headers])
    if (root / "include").is_dir() and (root / "src").is_dir():  # a project's build would search it
        shutil.copytree(root / "include", root / "src", dirs_exist_ok=True)
    return next((path for path in (root, *root.parents) if path.is_relative_to(folder) and has_scripts(path)), root)


def _common_folder(files: Sequence[Path]) -> Path:
    return Path(os.path.commonpath([path.parent for path in files]))
