"""Every input keeps the problem's input.format, and some case reaches each of its upper bounds."""

from __future__ import annotations

from collections.abc import Iterator

from judge.authoring.checks import Conclusion, Subject, conclusions
from judge.search.notation.conditions import Condition
from judge.search.notation.layout import Misfit
from judge.search.notation.parser import load
from judge.search.notation.values import Constant
from judge.search.reading.choice import stored_format
from judge.text import plural


def check(subject: Subject) -> Iterator[Conclusion]:
    problem = subject.problem
    if not (path := stored_format(problem)):
        return
    format, cases = load(path), problem.cases
    conditions = (rule for rule in format.stated().rules if isinstance(rule, Condition) and rule.test.sign == "<=")
    bounds = {rule: limit.value for rule in conditions if isinstance(limit := rule.test.terms[1], Constant)}
    faults, reached = [], set()
    for case in cases:
        try:
            values = format.validated(subject.session.clean_file(case.input).read_bytes(), exact=True)
            reached |= {rule for rule, limit in bounds.items() if limit in rule.test.terms[0].of(values)}
        except Misfit as misfit:
            faults.append(f"{case.name}: {misfit}")
    for rule in bounds:
        is_excused = rule.text.partition(" <=")[0] in problem.toolkit.unreached
        if problem.toolkit.golden_answers and rule not in reached and not is_excused:  # a package has no [unreached]
            faults.append(f"no case reaches the bound {rule.text}; add one, or say why not under [unreached]")
    yield from conclusions(faults, f"{len(cases)} valid, {len(reached)} of {plural(len(bounds), 'bound')} reached")
