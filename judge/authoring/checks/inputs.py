"""Every input is valid, the invalid ones are rejected, and some case reaches each upper bound."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

from judge.authoring.checks import Conclusion, Subject, conclusions
from judge.grading.validators import BuiltValidator, FunctionValidator, build_validators
from judge.model.cases import Case
from judge.model.toolkit import Toolkit
from judge.process.worker import Worker
from judge.text import plural


def check(subject: Subject) -> Iterator[Conclusion]:
    session, problem, toolkit = subject.session, subject.problem, subject.problem.toolkit
    validators = session.pool.call(lambda worker: build_validators(session, worker, problem))
    if not validators:
        yield Conclusion(False, toolkit.validator_hint)
        return
    examples = (example.case for example in toolkit.example_outputs if example.valid_input)
    cases = list({case.name: case for case in (*problem.cases, *examples)}.values())
    faults = list(filter(None, _rejections(subject, validators, cases)))
    functions = [validator for validator in validators if isinstance(validator, FunctionValidator)]
    largest = {name: value for validator in functions for name, value in validator.largest.items()}
    faults += _unreached_bounds(toolkit, largest)
    # A skipped validator may be the one that is meant to reject these.
    invalid = toolkit.invalid if len(validators) == len(toolkit.validators) else ()
    for case, rejection in zip(invalid, _rejections(subject, validators, invalid)):
        if not rejection:
            faults.append(f"no validator rejects {case.name}")

    if functions:
        reached = sum(largest.get(name) == highest for name, (_, highest) in toolkit.bounds.items())
        details = f", {toolkit.pinned} pinned, {reached} of {plural(len(toolkit.bounds), 'bound')} reached"
    else:
        details = f" by {', '.join(validator.path.name for validator in validators)}"
    if invalid:
        details += f"; {plural(len(invalid), 'invalid input')} rejected"
    yield from conclusions(faults, f"{len(cases)} valid{details}")


def _rejections(subject: Subject, validators: Sequence[BuiltValidator], cases: Sequence[Case]) -> list[str]:
    """For each case, why its input is invalid; empty for a valid one."""
    session = subject.session

    wanting_plain = {one.source.path for one in subject.problem.toolkit.validators if one.function or one.plain_input}

    def rejection(worker: Worker, case: Case) -> str:
        for validator in validators:
            given = session.clean_file(case.input) if validator.path in wanting_plain else case.input
            if fault := validator.fault(worker, case._replace(input=given)):
                who = "" if isinstance(validator, FunctionValidator) else f"{validator.path.name} rejects "
                return f"{who}{case.name}: {fault}"
        return ""

    in_this_process = any(isinstance(validator, FunctionValidator) for validator in validators)
    return list(session.pool.map(rejection, cases, size=1 if in_this_process else None))


def _unreached_bounds(toolkit: Toolkit, largest: Mapping[str, int]) -> Iterator[str]:
    for name, (_, highest) in toolkit.bounds.items():
        if largest.get(name) != highest and name not in toolkit.unreached:
            seen = f"the largest is {largest[name]}" if name in largest else "validate.py never reads it"
            yield f"no case reaches {name} = {highest} ({seen}); add one, or say why not under [unreached]"
