"""Keeping a failure, as a test or apart from the tests."""

from __future__ import annotations

from itertools import count
from pathlib import Path

from judge.files import write_files
from judge.formats.naming import ANSWER_SUFFIXES, UNCHECKED
from judge.grading.prepare import NO_ANSWER
from judge.search.reading.choice import Readings
from judge.search.trial import Failure, Trial

_SUFFIXES = (".in", ".original", UNCHECKED, NO_ANSWER, *ANSWER_SUFFIXES)
_NO_ANSWER_NOTE = b"The input of this name has no answer yet. Until it has, `judge run` does not compare its output.\n"
_UNCHECKED_NOTE = b"The input of this name may break the problem's rules. Delete this file to make it a test.\n"


def is_vouched_for(trial: Trial, readings: Readings) -> bool:
    """Whether the problem's rules are known: from all its validators, or from a format with no guess in it."""
    if trial.problem.toolkit.validators:
        return len(trial.validators) == len(trial.problem.toolkit.validators)
    return readings.stated and readings.formats[0].is_stated


def doubt_about(data: bytes, trial: Trial, readings: Readings, generated: bytes | None) -> str:
    """Why a find that no validator rejects may yet be invalid. Only one that is in no doubt joins the tests.

    `generated` is what the user's own generator printed, which is as good as a test that they wrote.
    """
    if readings.stated and (fault := readings.formats[0].stated().check(data)):
        return f"it breaks {readings.origin}: {fault}"
    if data == generated or is_vouched_for(trial, readings):
        return ""
    if not readings.formats:
        return "there is no --validator, so it may break the problem's rules"
    if broken := readings.formats[0].broken(data):
        return f"it does not count if the problem promises {', or '.join(rule.text for rule in broken)}"
    if unread := [note for note in readings.notes if note.startswith("not understood")]:
        return f"check it against what was {'; '.join(unread)}"
    return f"it keeps the format from {readings.origin}, but the problem may have more rules"


def save(failure: Failure, original: bytes | None, folder: Path, stem: str, *, checked: bool = True) -> Path:
    """Write the input and its answer under the first free name, and return the input's path."""
    test = {NO_ANSWER: _NO_ANSWER_NOTE} if failure.answer is None else {".out": failure.answer}
    test[".in"] = failure.input
    for number in count(1):
        paths = {suffix: folder / f"{stem}-{number}{suffix}" for suffix in _SUFFIXES}
        if not any(path.exists() or path.is_symlink() for path in paths.values()):
            break
        is_saved = all(paths[end].is_file() and paths[end].read_bytes() == data for end, data in test.items())
        if is_saved and (not original or paths[".original"].exists()):
            if checked:
                paths[UNCHECKED].unlink(missing_ok=True)
            return paths[".in"]
    contents = {UNCHECKED: None if checked else _UNCHECKED_NOTE, ".original": original, **test}
    write_files({paths[suffix]: data for suffix, data in contents.items()})
    return paths[".in"]
