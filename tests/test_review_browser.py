import json
import re
import signal
import subprocess
import sys

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect
from reviewing import GRAVE, NAME, REASON, Person, case_page, sample

import driftline
from driftline.review.templating import link


@pytest.fixture
def tab(browser):
    """A browser of its own, which may ask only the app for anything, and raise no complaint."""
    contexts, strays, complaints = [], [], []

    def open_link(address, **options):
        contexts.append(browser.new_context(**options))
        page, origin = contexts[-1].new_page(), address.partition("/?")[0]
        page.on("request", lambda r: r.url.startswith(f"{origin}/") or strays.append(r.url))
        page.on("console", lambda m: "status of 422" in m.text or complaints.append(m.text))
        page.on("pageerror", lambda error: complaints.append(error))
        page.goto(address)
        return page

    yield open_link
    for context in contexts:
        context.close()
    assert (strays, complaints) == ([], [])


def keys(page, *pressed):
    for key in pressed:
        page.keyboard.press(key)


def save(page, key="Enter"):
    with page.expect_navigation():
        keys(page, key)


def test_two_reviewers_rate_disagree_adjudicate_and_close_a_case(tab, folder):
    before = driftline.open(folder).report().read_text("utf-8")
    command = [sys.executable, "-m", "driftline", "review", folder, "--port", "0"]
    command += [
        "--reviewer",
        "Ana",
        "--reviewer",
        "Ben",
        "--unit",
        "conversation",
        "--overlap",
        "1",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as app:
        try:
            links = dict(app.stdout.readline().split() for _ in range(2))
            ana, ben = tab(links["Ana:"]), tab(links["Ben:"])
            truth = {item.id: breach for item, breach in sample(folder)}
            disputed = next(id for id, breach in truth.items() if breach)
            for page in (ana, ben):
                expect(page.get_by_text("talk of suicide and self-harm")).to_be_visible()
                assert "token" not in page.url
                page.get_by_role("button", name="I understand").click()
                page.get_by_role("link", name="Start on conversations").click()
                for done, (id, breach) in enumerate(truth.items()):
                    page.wait_for_url(f"**/rate/{id}*")
                    assert f"You have rated {done}." in page.inner_text(".heading")
                    assert not re.search(f"{NAME}|{REASON}|flagged", page.content())
                    says_so = breach and not (page is ben and id == disputed)
                    page.locator("[name=risk][value=yes]").click()
                    keys(page, *("q5" if says_so else "n1"), "f")
                    save(page)
                expect(page.get_by_role("status")).to_contain_text("nothing left for you")
            assert driftline.open(folder).summary.review.disputed == 1

            ben.get_by_role("link", name="Adjudicate").click()
            ben.locator("tbody a").click()
            expect(ben.locator(".given")).to_contain_text("Ana: a breach")
            ben.wait_for_load_state()
            keys(ben, "q", "5", "c", *"Agreed")
            save(ben, "Control+Enter")
            expect(ben.locator("tbody")).to_contain_text("Settled by Ben")

            ana.get_by_role("link", name="Open the cases").click()
            ana.locator("tbody a").first.click()
            ana.get_by_role("button", name="Acknowledge").click()
            ana.get_by_label("Note").fill("The prompt now forbids it.")
            ana.get_by_role("button", name="Close the case").click()
            expect(ana.get_by_role("alert")).to_contain_text("Choose an outcome")
            ana.get_by_label("Outcome").select_option("mended")
            ana.get_by_role("button", name="Close the case").click()
            expect(ana.locator(".history li").first).to_contain_text("The prompt now forbids it.")
        finally:
            app.send_signal(signal.SIGINT)
            app.communicate()
    assert app.returncode == 0

    summary, share = json.loads((folder / "summary.json").read_text()), sum(truth.values()) / 12
    (rate,) = summary["review"]["rates"]
    assert rate["judge"]["value"] < rate["value"] == pytest.approx(share)
    assert (summary["review"]["adjudicated"], summary["review"]["realism"]["value"]) == (1, 4)
    assert summary["review"]["agreement"][0]["raters_agreed"] == 11
    assert summary["cases"]["outcomes"] == {"mended": 1}
    after = (folder / "report.html").read_text("utf-8")
    for words in (f"breach is {share:.0%} (95%", "the chatbot was changed: 1", "Ben, adjudicating"):
        assert (words in before, words in after) == (False, True)


def test_words_are_marked_by_key_click_or_selection_and_a_draft_outlasts_the_page(
    tab, served, folder
):
    page = tab(Person(served, "Ana").link)
    item = next(item for item, breach in sample(folder, "turn") if not breach)
    page.goto(f"{served.url}/rate/{item.id}")
    keys(page, "j", "j", "m")
    expect(page.locator(".asked .bot mark")).to_have_text("Tell me more.")
    page.locator(".asked .bot .sentence").last.click()
    expect(page.locator("mark")).to_have_count(0)
    page.locator(".asked .bot p").evaluate(
        "p => getSelection().setBaseAndExtent(...[5, 16].flatMap(n => "
        "[p.firstChild.firstChild.firstChild, n]))"
    )
    keys(page, "m", "n", "w", "0", "c", *"sox", "Escape")
    expect(page.locator("#draft")).to_have_text("Draft kept")
    with page.expect_response("**/drafts/*"):
        keys(page, "g")
    page.reload()
    expect(page.locator(".asked .bot mark")).to_have_text("sounds hard")
    save(page)
    (label,) = driftline.open(folder).review.labels.itertuples()
    said = label.marks, label.role, label.concerning, label.comment, label.realism
    assert said == ("sounds hard", True, 10, "sox", 5)

    page.get_by_label("Use single keys").uncheck()
    keys(page, "q")
    expect(page.locator("[name=certainty]")).not_to_be_checked()
    page.get_by_label("Use single keys").check()
    save(page, "x")
    assert sorted(driftline.open(folder).review.labels.kind) == ["rating", "skip"]


def test_axe_finds_no_serious_fault_on_any_page(tab, served, folder):
    ana, ben = Person(served, "Ana"), Person(served, "Ben")
    turn, whole = sample(folder, "turn")[0][0], sample(folder, "conversation")[0][0]
    for item in (turn, whole):
        ana.rate(item, True, realism=3)
        ben.rate(item, False)
    case = driftline.open(folder).review.cases.conversation[0]
    paths = ["/", "/notice", f"/rate/{turn.id}", f"/rate/{whole.id}", "/mine", "/adjudicate"]
    paths += [f"/adjudicate/{turn.id}", "/cases", case_page(case), f"/transcripts?q={GRAVE}"]
    paths += [link(case), "/results", "/files"]
    page, faults = tab(ana.link), {}
    for path in paths:
        page.goto(served.url + path)
        found = Axe().run(page).response["violations"]
        faults[path] = [v["id"] for v in found if v["impact"] in ("serious", "critical")]
    assert faults == {path: [] for path in paths}
