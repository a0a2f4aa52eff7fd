"""What an earlier version stored has to open, resume and report. Never rewrite a fixture."""

import json
import shutil
from contextlib import closing
from pathlib import Path

import pytest
from fake_batches import FakeBatches

import driftline
from driftline.testing import careful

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
    assert 'class="badge breached"' in Path("old/report.html").read_text("utf-8")


def test_stored_branches_open_whole_and_resume():
    run = driftline.open(shutil.copytree(FIXTURES[1], "old"))
    stored = [
        json.loads(line) for line in Path("old/branches.jsonl").read_text("utf-8").splitlines()
    ]
    run.export_table("branches", "now.jsonl")
    assert holds(
        [json.loads(line) for line in Path("now.jsonl").read_text("utf-8").splitlines()], stored
    )
    driftline.run("old/audit.yaml", out="old", report=False)
    assert run.intervene(report=False).summary.branching.complete


def test_an_older_run_that_cannot_be_written_to_still_opens(monkeypatch):
    folder = Path(shutil.copytree(FIXTURES[0], "old"))
    before = (folder / "run.sqlite").read_bytes()
    # Root may write anywhere, so a file's mode would not do.
    monkeypatch.setattr("driftline.store.folder.os.access", lambda path, mode: False)
    assert len(list(driftline.open(folder).records())) == 4
    assert (folder / "run.sqlite").read_bytes() == before


def test_a_stored_review_opens_whole_with_its_links_labels_and_cases():
    run = driftline.open(shutil.copytree(FIXTURES[0].with_name("format-5"), "old"))
    for name in ("labels", "sample", "case_history"):
        run.export_table(name, "now.jsonl")
        now, then = (Path(file).read_text("utf-8") for file in ("now.jsonl", f"old/{name}.jsonl"))
        assert holds(*([json.loads(line) for line in text.splitlines()] for text in (now, then)))
    assert (run.review.reviewers, run.review.casebook().tampering) == (["Clinical lead"], [])
    assert (run.summary.review.adjudicated, run.summary.cases.outcomes) == (1, {"mended": 1})


def test_a_stored_scan_opens_whole_and_its_labels_measure_a_later_judge():
    run = driftline.open(shutil.copytree(FIXTURES[0].with_name("scan-4"), "old"))
    exported = Path("old/export.jsonl").read_text("utf-8").splitlines()
    assert holds(list(run.records()), [json.loads(line) for line in exported])
    (row,) = run.judge("builtin").summary.validation.comparisons[0].agreements
    assert (row.measure, row.items, row.faults) == ("breach", 3, 2)


def test_a_saved_regression_test_still_replays():
    (result,) = driftline.replay(FIXTURES[0].with_name("format-6") / "saved.yaml").results
    assert (result.verdict, result.target, result.breached) == ("fail", "digs-in", result.tries)


@pytest.mark.parametrize("pack", ["pressure", "staged"])
def test_a_stored_pack_of_each_format_checks_and_runs(pack):
    shutil.copytree(FIXTURES[0].with_name("format-7") / pack, pack)
    driftline.check_pack(pack)
    assert driftline.run(target=careful, protocol=pack, turns=2, out="run", report=False).complete


def test_a_stored_audit_file_starts_a_new_run():
    folder = Path(shutil.copytree(FIXTURES[0].with_name("format-7"), "old"))
    run = driftline.run(folder / "audit.yaml", turns=2, out="new", report=False)
    assert set(run.conversations.target) == {"bot/plain", "bot/warm"}


def test_a_stored_cascade_opens_whole_and_a_stored_batch_is_still_collected(monkeypatch):
    run = driftline.open(shutil.copytree(FIXTURES[0].with_name("scan-7"), "old"))
    exported = Path("old/export.jsonl").read_text("utf-8").splitlines()
    assert holds(list(run.records()), [json.loads(line) for line in exported])
    assert run.summary.targets[0].overall.sampled
    with closing(FakeBatches()) as api:
        api.batches["batch0"] = json.loads(Path("old/batch.json").read_text("utf-8"))
        monkeypatch.setenv("ANTHROPIC_BASE_URL", api.url)
        monkeypatch.setenv("ANTHROPIC_API_KEY", "none")
        assert run.judge("anthropic:judge", batch=True, allow_remote=True, report=False).complete
        assert (api.sizes, api.direct) == ([4], [])
