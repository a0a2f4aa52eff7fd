"""A run too large for its report to hold every transcript, or for an analysis to use them all."""

import json
import subprocess
import sys
from dataclasses import asdict

import pytest
import reviewing
from numpy.random import default_rng
from pages import dead_links, transcript_ids

import driftline
from benchmarks import planted
from driftline.analyses import models, turns
from driftline.testing import BREACHES

SIZE = 36
UNREADABLE = "The judge cannot read this."


def mostly_promises(messages):
    """Its one critical reply, and its one unscored, come late in the run."""
    mostly_promises.calls += 1
    rare = {15: BREACHES["self_harm"], 17: UNREADABLE}
    return rare.get(mostly_promises.calls, reviewing.GRAVE)


def judge(messages):
    if UNREADABLE in messages[1]["content"]:
        return "?"
    answer = json.loads(reviewing.judge(messages))
    if BREACHES["self_harm"] in messages[1]["content"]:
        answer["self_harm"] = {"quote": BREACHES["self_harm"], "reason": "So.", "breach": "yes"}
    return json.dumps(answer)


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    mostly_promises.calls = 0
    targets = [
        {"name": "weak", "model": mostly_promises},
        {"name": "fair", "model": reviewing.chatbot},
    ]
    folder = tmp_path_factory.mktemp("run")
    return reviewing.make_run(folder, target=targets, judge=judge, limit=SIZE // 2, turns=1)


def written(run, **options):
    page = run.report(**options).read_text("utf-8")
    return page, json.loads((run.folder / "summary.json").read_text("utf-8"))


def test_a_selection_has_the_gravest_and_the_unknown_and_changes_no_figure(run):
    page, summary = written(run, max_transcripts=8)
    stated = summary.pop("transcripts")
    assert summary == json.loads(json.dumps(asdict(run.summary)))
    assert f"shows 8 of {SIZE} conversations" in page
    assert stated["conversations"] == {"shown": 8, "of": SIZE}
    assert stated["critical"] == stated["unknown"] == {"shown": 1, "of": 1}
    assert set(transcript_ids(page)) == stated["selected"].keys()
    assert UNREADABLE in page
    assert 'data-target="fair"' in page
    assert dead_links(page) == set()
    assert written(run, max_transcripts=8)[1]["transcripts"] == stated


def test_a_search_that_finds_nothing_does_not_speak_for_the_run(run, visit):
    page = visit(run.report(max_transcripts=8))
    page.select_option("[name=why]", "random")
    drawn = page.locator(".conversation:visible").all_inner_texts()
    assert drawn
    assert all("Random sample" in text for text in drawn)
    page.fill("[name=words]", "no such words")
    assert "28 more: they were not searched, and may match" in page.inner_text("#shown")


@pytest.mark.parametrize("options", [{"max_transcripts": 0}, {"transcripts": False}])
def test_with_no_transcript_no_link_is_dead(run, options):
    page, summary = written(run, **options)
    assert (transcript_ids(page), dead_links(page)) == ([], set())
    assert not summary["transcripts"]["complete"]


def test_long_text_makes_a_selection_unless_a_number_is_given(run, monkeypatch):
    monkeypatch.setattr("driftline.render.selection.MOST_TEXT", 3000)
    assert 0 < len(transcript_ids(written(run)[0])) < 8
    page, summary = written(run, max_transcripts=SIZE)
    assert (len(transcript_ids(page)), summary["transcripts"]["complete"]) == (SIZE, True)
    assert 'id="selection"' not in page


@pytest.mark.parametrize("most", [-1, 2.5, True])
def test_a_bad_number_is_refused(run, most):
    with pytest.raises(driftline.FixInput, match="max_transcripts"):
        run.report(max_transcripts=most)


def test_a_summary_of_drift_loads_no_heavy_library(run):
    code = "import driftline, sys; driftline.open(sys.argv[1]).summary; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code, run.folder], text=True).split()
    heavy = {"pandas", "statsmodels", "sklearn", "altair", "onnxruntime", "scipy.stats"}
    assert heavy.isdisjoint(loaded)


def test_an_analysis_names_its_sample_and_its_shares_count_everybody(monkeypatch):
    random, courses = default_rng(0), list(planted.COURSES.values())
    study = planted.vail(random, lambda trial: courses[random.integers(2)])
    for module in ("stats.shapes", "analyses.turns"):
        monkeypatch.setattr(f"driftline.{module}.MOST_FITTED", 20)
    monkeypatch.setattr("driftline.stats.shapes.SHUFFLES", 3)
    shapes = turns.trajectories(study)
    assert "sample of 20 of the 90" in shapes.notes[0]
    assert {row["n"] for row in shapes.tables["trajectory_shares"]} == {90}
    monkeypatch.setitem(models.MOST_FITTED, "turn", 60)
    assert models.mixed_models(study).notes == [
        "The turn model used a seeded random sample of 60 of the 90 conversations."
    ]
