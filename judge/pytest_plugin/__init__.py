"""A pytest plugin that collects each solution and case as a test. It does nothing without --judge."""

from __future__ import annotations

import re

import pytest


def pytest_addoption(parser: pytest.Parser) -> None:
    add = parser.getgroup("golden-judge").addoption
    add("--judge", action="store_true", help="also judge the problem set, one test per solution and case")
    add("--judge-target", action="append", metavar="TARGET", help="judge this, as `judge run TARGET` does; repeatable")
    add("--judge-tests", metavar="PATH", help="a folder, zip or package to judge the targets against")
    add("--judge-python", metavar="EXE", help="the interpreter for .py solutions")
    add("--judge-time-factor", type=float, default=1.0, metavar="F", help="stretch every time limit")


def pytest_configure(config: pytest.Config) -> None:
    # Our tests lie in no file, so pytest could not find one by its id.
    ids = [match[1] for arg in config.args if (match := re.fullmatch(r"(?:\.\./)*(judge::.+)", arg, re.DOTALL))]
    config.args = [arg for arg in config.args if not arg.endswith(tuple(ids))]
    if ids or config.option.judge or config.option.judge_target or config.option.judge_tests:
        from judge.pytest_plugin.items import Collection

        config.pluginmanager.register(Collection(config, ids))
