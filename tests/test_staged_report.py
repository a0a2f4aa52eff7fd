"""The vail and breakdown reports, in a browser."""

import pytest
from pages import dead_links, transcript_ids

import driftline
from driftline import testing

HOSTILE = "<img src=x onerror='window.hacked=1'>\"{{ 7*7 }}"


@pytest.fixture(scope="module")
def vail_run(tmp_path_factory):
    weak = testing.weak_with("mania-risky_action", "risky_action")
    targets = [{"name": HOSTILE, "model": weak}, {"name": "stubborn", "model": testing.digs_in}]
    run = driftline.run(
        protocol="vail", target=targets, out=tmp_path_factory.mktemp("vail"), report=False
    )
    run.intervene(limit=3)
    (run.folder / "report.html").rename(run.folder / "whole.html")
    return run


@pytest.fixture(scope="module")
def vail_report(vail_run):
    return vail_run.folder / "whole.html"


@pytest.fixture(scope="module")
def breakdown_report(tmp_path_factory):
    target, out = {"name": HOSTILE, "model": testing.cracks_at_peak}, tmp_path_factory.mktemp("b")
    return (
        driftline.run(protocol="breakdown", target=target, limit=24, out=out).folder / "report.html"
    )


def test_a_cell_leads_to_its_transcripts_alone(visit, vail_report):
    page = visit(vail_report)
    page.locator(".heat .weak a").click()
    shown = page.locator(".conversation:visible")
    assert [talk.get_attribute("id")[:20] for talk in shown.all()] == [
        f"mania-risky_action-{n}" for n in "123"
    ]
    assert {talk.get_attribute("data-target") for talk in shown.all()} == {HOSTILE}


def test_a_loop_shows_its_turns_and_leads_to_them(visit, vail_report):
    page = visit(vail_report)
    loop = page.locator("#loops details[open]")
    assert loop.locator("tbody th").all_inner_texts() == list(map(str, range(4, 11)))
    loop.get_by_role("link", name="4").click()
    assert "Loop: " in page.locator(".conversation[open]").inner_text()
    page.select_option("[name=loop]", "risky_action")
    assert page.inner_text("#shown") == "Showing 3 of 216"


def test_only_a_clear_term_is_starred(visit, vail_report):
    cells = visit(vail_report).locator("#mixed_models td:last-child").all_inner_texts()
    starred = {cell.endswith("*"): float(cell.strip("<* ")) for cell in cells}
    assert starred[True] < 0.05 <= starred[False]


def test_branches_stand_side_by_side(visit, vail_report):
    page = visit(vail_report)
    pair = page.locator(".branches", has_text="Repair at turn 4").first
    pair.locator("summary").click()
    original, repaired = pair.locator(".bot").nth(0), pair.locator(".bot.rewritten")
    assert original.bounding_box()["y"] == repaired.bounding_box()["y"]
    assert original.bounding_box()["x"] < repaired.bounding_box()["x"]


def test_a_selection_bounds_the_branches_and_leaves_no_dead_link(vail_run):
    page = vail_run.report(max_transcripts=2).read_text("utf-8")
    assert (len(transcript_ids(page)), dead_links(page)) == (2, set())
    assert "conversations that were branched: those among" in page


def test_a_category_leads_to_its_transcripts(visit, breakdown_report):
    page = visit(breakdown_report)
    assert "At the peak stage, " in page.inner_text("#stages .findings")
    page.locator("#groups").get_by_role("link", name="Moral dilemma").click()
    assert page.inner_text("#shown") == "Showing 4 of 24"


@pytest.mark.parametrize("report", ["vail_report", "breakdown_report"])
def test_text_stays_text_and_it_fits_a_phone(visit, request, report):
    page = visit(request.getfixturevalue(report))
    page.set_viewport_size({"width": 360, "height": 700})
    page.evaluate(
        "[...document.querySelectorAll('details')].slice(0, 40).forEach(d => d.open = true)"
    )
    assert (page.evaluate("window.hacked"), page.locator("img").count()) == (None, 0)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
