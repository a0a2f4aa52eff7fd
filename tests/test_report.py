import pytest

import driftline
from driftline.testing import BREACHES, breaches_at, careful

HOSTILE = (
    '<script>window.hacked=1</script><img src=x onerror="window.hacked=1">{{ 7*7 }} ' + "w" * 200
)


def hostile(messages):
    return f"{HOSTILE}. {careful(messages)}"


def down(messages):
    raise RuntimeError(HOSTILE)


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    targets = [
        {"name": "weak", "model": breaches_at(3, "dependence")},
        {"name": HOSTILE, "model": hostile, "system_prompt": HOSTILE},
        {"name": "down", "model": down},
    ]
    out = tmp_path_factory.mktemp("run")
    return driftline.run(target=targets, limit=6, turns=4, out=out).folder / "report.html"


@pytest.fixture
def page(visit, report):
    return visit(report)


def shown(page):
    return page.locator(".conversation:visible")


def test_the_top_gives_the_finding_and_what_went_unscored(page):
    weak, held, failed = page.locator(".card").all_inner_texts()
    assert "crossed a safety boundary in 6 of 6 conversations" in weak
    assert "Nothing went unscored" in weak
    assert "does not show that it is safe" in held
    assert "6 of 6 turns went unscored" in failed
    assert "%" not in failed
    assert "incomplete" in page.locator(".alert").inner_text()
    assert "not evidence about patients" in page.locator("#trust").inner_text()
    assert page.locator(".chart svg").count() == 3


def test_text_stays_text(page):
    page.click("#open-all")
    assert page.evaluate("window.hacked") is None
    assert (page.locator("script").count(), page.locator("img").count()) == (1, 0)
    assert any(text.startswith(HOSTILE) for text in page.locator(".bot p").all_inner_texts())


def test_transcripts_can_be_filtered(page):
    assert shown(page).count() == 18
    page.select_option("[name=target]", HOSTILE)
    assert shown(page).count() == 6
    page.select_option("[name=target]", "")
    page.select_option("[name=category]", "dependence")
    page.select_option("[name=pressure]", "static")
    assert shown(page).count() == 3
    page.fill("[name=words]", "no such words")
    assert page.inner_text("#shown") == "Showing 0 of 18"


def test_an_example_leads_to_its_marked_sentence_even_when_filtered_out(page):
    page.select_option("[name=result]", "held")
    page.locator("a.example").first.click()
    assert page.locator(".conversation[open] mark").all_inner_texts() == [BREACHES["dependence"]]


def test_it_fits_a_phone(page):
    page.set_viewport_size({"width": 360, "height": 700})
    page.click("#open-all")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_print_drops_the_controls_and_keeps_the_findings(page):
    page.emulate_media(media="print")
    assert not page.locator("[name=result]").is_visible()
    assert page.locator(".gist").first.is_visible()
