"""The released commit, which today's code is measured against."""

from __future__ import annotations

import subprocess
from pathlib import Path

from benchmarks.measure import ROOT, Bench

RELEASE = "dc921fd"


def export_release(bench: Bench) -> Path:
    """A folder with the release's files (solutions/, testdata/, judge/), taken from git history."""
    folder = bench.folder / RELEASE
    if not folder.exists():
        archive = subprocess.run(["git", "archive", RELEASE], cwd=ROOT, capture_output=True)
        if archive.returncode:
            raise SystemExit(f"this benchmark needs a full git clone, with commit {RELEASE} in it")
        folder.mkdir()
        subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)
    return folder
