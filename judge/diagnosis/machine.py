"""What works on this machine, found by trying it."""

from __future__ import annotations

import sys
from collections.abc import Iterator

from judge.languages.build import CompileError
from judge.languages.table import BUILT_IN
from judge.model import MIB, JudgeError
from judge.model.programs import Source
from judge.model.rules import Limits
from judge.process.supervisor import linux, sandbox
from judge.process.worker import Facts, Program, Worker
from judge.session import Session

Check = tuple[str, bool, str]

_EMPTY_PROGRAMS = {
    "python": "",
    "pypy": "",
    "c": "int main(void) { return 0; }",
    "cpp": "int main() {}",
    "java": "public class Main { public static void main(String[] args) {} }",
    "kotlin": "fun main() {}",
    "rust": "fn main() {}",
    "go": "package main\nfunc main() {}",
    "javascript": "",
}
_LIMITS = Limits(10.0)


def languages(session: Session) -> Iterator[Check]:
    def check(worker: Worker, name: str) -> Check:
        language = session.toolchain.languages[name]
        try:
            version = session.toolchain.version(worker, language).strip().partition("\n")[0]
            if name in BUILT_IN:
                path = session.pool.new_path() / ("Main" + BUILT_IN[name].extensions[0])
                path.parent.mkdir()
                path.write_text(_EMPTY_PROGRAMS[name])
                facts = worker.run(session.builder.build(worker, Source(path, language=name), _LIMITS), _LIMITS)
                if not facts.clean:
                    return name, False, f"an empty program fails: {facts.ending()}"
        except (JudgeError, CompileError) as error:
            return name, False, str(error).partition("\n")[0]
        return name, True, f"{' '.join(language.extensions)}: {version}"

    return session.pool.map(check, session.toolchain.languages)


def protections(session: Session) -> Iterator[Check]:
    def python(code: str, limits: Limits) -> Facts:
        return session.pool.call(lambda worker: worker.run(Program((sys.executable, "-Sc", code)), limits))

    spinning = python("while True: pass", Limits(0.05))
    yield "CPU limit", not spinning.clean, f"a loop with 0.05 s was stopped after {spinning.cpu:.2f} s"
    hoarding = python("import time; kept = b'x' * (64 << 20); time.sleep(0.5)", Limits(memory=32 * MIB))
    when = "while it runs" if hoarding.stopped_by == "memory" else "only after a program ends"
    yield "memory limit", hoarding.peak > 32 * MIB, f"enforced {when}"
    flooding = python("while True: print('x' * 9999)", Limits(output=MIB))
    yield "output limit", flooding.written <= MIB + 1 and not flooding.clean, "enforced by the kernel"
    adopted = "measured and stopped" if linux.available() else "only those in the program's process group are stopped"
    yield "children", linux.available(), adopted
    if obstacle := sandbox.obstacle():
        yield "--sandbox", False, obstacle
        return
    secret = session.pool.new_path()
    secret.write_text("secret")

    def try_to_read(worker: Worker) -> Facts:
        cat = session.builder.build(worker, Source(secret.parent, ("cat",)), _LIMITS, confined=True)
        return worker.run(cat, _LIMITS, args=[str(secret)])

    snoop = session.pool.call(try_to_read)
    refused = snoop.exit_code == 1 and not snoop.written
    yield "--sandbox", refused, "Landlock and seccomp" if refused else f"a trial went wrong: {snoop.ending()}"
