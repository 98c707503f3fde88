"""What `judge verify --mutants` prints about one problem."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from statistics import median_low

from judge.authoring.mutants.audit import Judged, MutantAudit
from judge.text import clip, escape, plural, shown_lines, shown_path

_MOST_LINES = 12
_REMARKS = {"same": "", "unreached": " (no input reaches it)"}


def audit_lines(
    audit: MutantAudit, saved: Mapping[bytes, Path], verbose: bool, paint: Callable[[str, str], str]
) -> Iterator[str]:
    """The mutants that were shown wrong, by their input; then the three counts."""
    witnesses = {one.witness.input: one.witness for one in audit.judged if one.witness}
    for data, witness in witnesses.items():
        for one in audit.judged:
            if one.witness and one.witness.input == data:
                yield f"  {paint('wrong', 'bad')}   {_mistake(one)} ({one.witness.result.verdict})"
        yield from _block("input", data)
        if witness.answer is not None:
            yield from _block("answer", witness.answer)
        if data in saved:
            yield f"    saved   {escape(shown_path(saved[data]))}"
    for one in audit.judged:
        if one.fate == "unconfirmed":
            yield f"  {paint('unsure', 'warning')}  {_mistake(one)} (it differed once, but that was not confirmed)"
        elif verbose and one.fate in _REMARKS:
            yield f"  same    {_mistake(one)}{_REMARKS[one.fate]}"
    yield from _counts(audit, paint)


def _mistake(judged: Judged) -> str:
    return f"line {judged.mutant.line}: {clip(escape(judged.mutant.change), 200)}"


def _block(title: str, data: bytes) -> Iterator[str]:
    lines = shown_lines(data)
    if len(lines) > _MOST_LINES:
        lines[_MOST_LINES - 1 :] = [f"… {len(lines) - _MOST_LINES + 1:,} more lines"]
    for number, line in enumerate(lines or [""]):
        yield f"    {'' if number else title:<7} {line}".rstrip()


def _counts(audit: MutantAudit, paint: Callable[[str, str], str]) -> Iterator[str]:
    fates, total = Counter(one.fate for one in audit.judged), len(audit.judged)
    caught, wrong = fates["caught"] + fates["endless"], fates["wrong"]
    made = ("" if total == audit.possible else f"{total:,} of ") + plural(audit.possible, "mutant")
    shown_wrong = paint(f"{wrong:,} shown wrong", "bad" if wrong else "good")
    yield f"  {made}: {caught:,} caught, {shown_wrong}, {total - caught - wrong:,} with no difference found"
    details = {
        "stopped as endless or too slow": fates["endless"],
        "in code that never ran": fates["unreached"],
        "left out, in code that refuses bad input": audit.refusing,
    }
    said = [f"{count:,} {what}" for what, count in details.items() if count]
    yield paint(f"  {'; '.join([*said, plural(audit.inputs, 'input') + ' in the search'])}", "faint")
    if audit.cut_short:
        survivors, met = plural(len(audit.cut_short), "survivor"), median_low(audit.cut_short)
        yield paint(f"  time ran out for {survivors}, after about {met:,} inputs each; --seconds gives more", "faint")
