"""Every input is valid, junk and the invalid ones are rejected, and some case reaches each upper bound."""

from __future__ import annotations

import re
from collections.abc import Generator, Iterator, Mapping, Sequence

from judge.authoring.checks import JUNK, Conclusion, Subject, conclusions
from judge.grading.validators import BuiltValidator, FunctionValidator, ProgramValidator, build_validator
from judge.languages.toolchain import Unavailable
from judge.model import JudgeError
from judge.model.cases import Case
from judge.model.programs import Validator
from judge.model.toolkit import Toolkit
from judge.process.warm import warmed
from judge.process.worker import Worker
from judge.search.reading.choice import stored_format
from judge.text import plural

# Changes that one team's way of reading would survive, and another's would not.
_UNTIDY = {
    "two spaces for one": (rb" ", b"  "),
    "a space at the end of a line": (rb"\n", b" \n"),
    "an empty line": (rb"\n", b"\n\n"),
    "a leading zero": (rb"(?<!\S)(?=\d+\s)", b"0"),
    "junk after the end": (rb"\Z", b"?#! 1 1\n"),
}


def check(subject: Subject) -> Iterator[Conclusion]:
    toolkit = subject.problem.toolkit
    if not toolkit.validators and not stored_format(subject.problem):
        yield Conclusion(False, toolkit.validator_hint)
    validators = yield from _built(subject, toolkit.validators)
    if not validators:
        return
    cases = list({case.name: case for case in (*subject.problem.cases, *toolkit.audit.valid)}.values())
    faults = list(filter(None, _rejections(subject, validators, cases)))
    functions = [validator for validator in validators if isinstance(validator, FunctionValidator)]
    largest = {name: value for validator in functions for name, value in validator.largest.items()}
    faults += _unreached_bounds(toolkit, largest)
    complete = len(validators) == len(toolkit.validators)  # or a skipped one may be meant to do the rejecting
    invalid = toolkit.audit.invalid if complete else ()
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
    if complete:
        yield from _laxness(subject, validators)


def check_answers(subject: Subject) -> Iterator[Conclusion]:
    """Some packages have validators for their answer files too."""
    if validators := (yield from _built(subject, subject.problem.toolkit.audit.answer_validators)):
        cases = subject.problem.cases
        answers = [case._replace(input=case.answer, args=(str(case.input),), validator_args={}) for case in cases]
        yield from conclusions(list(filter(None, _rejections(subject, validators, answers))), f"{len(cases)} valid")


def _built(subject: Subject, validators: Sequence[Validator]) -> Generator[Conclusion, None, list[BuiltValidator]]:
    """It yields a line for each one that cannot run here."""

    def build(worker: Worker, validator: Validator) -> BuiltValidator | Conclusion:
        try:
            built = build_validator(subject.session, worker, subject.problem, validator)
        except Unavailable as error:
            return Conclusion(None, f"{validator.source.path.name}: {error.reason}")
        return built._replace(program=warmed(built.program)) if isinstance(built, ProgramValidator) else built

    tried = list(subject.session.pool.map(build, validators))
    yield from (one for one in tried if isinstance(one, Conclusion))
    return [one for one in tried if not isinstance(one, Conclusion)]


def _laxness(subject: Subject, validators: Sequence[BuiltValidator]) -> Iterator[Conclusion]:
    """Some problems do take an empty file or any text, so it is a failure only when no junk is rejected."""
    session, model = subject.session, subject.problem.cases[0]
    text = session.clean_file(model.input).read_bytes()
    untidy = {what: re.sub(pattern, new, text, count=1) for what, (pattern, new) in _UNTIDY.items()}
    spoilt = []
    for what, data in (JUNK | untidy).items():
        if data != text:
            spoilt.append(model._replace(name=what, input=session.pool.new_path()))
            spoilt[-1].input.write_bytes(data)
    rejections = _rejections(subject, validators, spoilt, junk=True)
    if accepted := [case.name for case, rejection in zip(spoilt, rejections) if not rejection]:
        rejects_some = any(case.name not in accepted for case in spoilt if case.name in JUNK)
        yield Conclusion(False, f"no validator rejects {', '.join(accepted)}", mild=rejects_some)


def _rejections(
    subject: Subject, validators: Sequence[BuiltValidator], cases: Sequence[Case], *, junk: bool = False
) -> list[str]:
    """For each case, why its input is invalid; empty for a valid one. To crash on junk is to reject it."""
    session = subject.session
    wanting_plain = {one.source.path for one in subject.problem.toolkit.validators if one.function or one.plain_input}

    def rejection(worker: Worker, case: Case) -> str:
        for validator in validators:
            try:
                given = session.clean_file(case.input) if validator.path in wanting_plain else case.input
                fault = validator.fault(worker, case._replace(input=given))
            except JudgeError as error:
                if not junk:
                    raise
                fault = str(error)
            if fault:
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
