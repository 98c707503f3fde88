"""The recipes of docs/editors.md, run as they are printed there."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

PAGE = (Path(__file__).parents[3] / "docs/editors.md").read_text()
CRASH = "def f(n):\n    return n // 0\n\nprint(f(3))\n"


def block(language):
    return re.search(rf"```{language}\n(.*?)```", PAGE, re.DOTALL)[1]


def run(judge, *command):
    if not shutil.which(command[0]):
        pytest.skip(f"{command[0]} is not installed")
    judge.write({"bin/judge": f'#!/bin/sh\nexec "{sys.executable}" -m judge "$@"'})
    (judge.folder / "bin/judge").chmod(0o755)
    own = {"PATH": f"{judge.folder / 'bin'}:{judge.environment['PATH']}", "HOME": str(judge.folder)}
    options = {"cwd": judge.folder, "env": judge.environment | own, "stdin": subprocess.DEVNULL, "timeout": 120}
    return subprocess.run(command, capture_output=True, text=True, check=False, **options).stdout


@pytest.mark.parametrize("source", [CRASH, "x = 1\nprint(\n"], ids=["crash", "syntax"])
def test_vim_jumps_to_the_line(judge, source):
    judge.write({"vimrc": block("vim"), "round/my a.py": source, "round/test/1.in": "", "round/test/1.out": "6"})
    press = r'call feedkeys("\<F5>", "x")'
    where = "call writefile([expand('%:t') . ':' . line('.')], $HOME . '/where')"
    run(judge, "vim", "-Nnes", "-u", "vimrc", "-c", "1", "-c", press, "-c", where, "-c", "qa!", "round/my a.py")
    assert judge.read("where") == "my a.py:2\n"


def test_the_tasks_pattern_finds_the_crash_and_nothing_else(judge):
    pattern = json.loads(block("json"))["tasks"][0]["problemMatcher"]["pattern"]
    matches = filter(None, (re.match(pattern["regexp"], line) for line in judge.one(CRASH).stdout.splitlines()))
    assert [match.group(pattern["file"], pattern["line"]) for match in matches] == [("sol.py", "2")]


@pytest.mark.parametrize(
    ("shell", "script"),
    [
        (
            "bash",
            'eval "$(judge completion bash)"; COMP_WORDS=(judge run --compare tok); COMP_CWORD=3;'
            "$(complete -p judge | grep -o '_shtab\\w*'); echo $COMPREPLY",
        ),
        ("fish", "judge completion fish | source; complete -C 'judge run --compare tok'"),
        ("zsh", "judge completion zsh > _judge && zsh -n _judge && cat _judge"),
    ],
)
def test_completion_knows_the_choices_of_a_flag(judge, shell, script):
    assert "tokens" in run(judge, shell, "-c", script)
