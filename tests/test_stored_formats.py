"""What an earlier version stored has to open, resume and report. Never rewrite a fixture."""

import json
import shutil
from pathlib import Path

import pytest

import driftline

FIXTURES = sorted((Path(__file__).parent / "fixtures").glob("format-*"))


def holds(now, then):
    """Later versions may add fields, but may not lose or change one."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], then[key]) for key in then)
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


@pytest.mark.parametrize("fixture", FIXTURES, ids=lambda path: path.name)
def test_an_unfinished_run_opens_whole_and_resumes(fixture):
    run = driftline.open(shutil.copytree(fixture, "old"))
    exported = (fixture / "export.jsonl").read_text("utf-8").splitlines()
    assert holds(list(run.records()), [json.loads(line) for line in exported])
    assert not run.complete
    resumed = driftline.run("old/audit.yaml", out="old")
    assert resumed.complete
    assert "crossed a safety boundary" in Path("old/report.html").read_text("utf-8")
