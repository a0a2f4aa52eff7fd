import json
import re
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Event

import pytest
from reviewing import (
    MISSED,
    NAME,
    REASON,
    Person,
    answers,
    case_page,
    chatbot,
    make_run,
    sample,
    text_of,
)

import driftline
from driftline.errors import ResumeLater
from driftline.review import serve
from driftline.review.templating import link
from driftline.store import Store
from driftline.testing import careful

MARKUP = '<img src=x onerror="alert(1)">{{ 7*7 }}</textarea>'


def labels(folder):
    return driftline.open(folder).review.labels


def test_blind_pages_differ_only_in_their_words(served, folder):
    ana, frames = Person(served, "Ana"), {}
    for item, _ in sample(folder):
        page = ana.get(f"/rate/{item.id}").text
        for secret in (NAME, REASON, item.conversation, item.draw.band + '"', "<mark"):
            assert secret not in page
        frame = re.sub(r"(?s)<p class=.persona.*?</ol>|<small>.*?</small>", "", page)
        frames.setdefault(item.unit, set()).add(frame.replace(item.id, ""))
    assert {item.draw.band for item, _ in sample(folder)} >= {"flagged", "clear"}
    assert [len(own) for own in frames.values()] == [1, 1]


def test_the_home_page_says_when_an_unreadable_judge_may_hide_cases(served):
    make_run("unread", judge=lambda _: "?", limit=2)
    with serve("unread", port=0) as app:
        assert "no result for 2 conversations" in text_of(Person(app, "Ana").get("/"))
    assert "Cases may be missing" not in text_of(Person(served, "Ana").get("/"))


def test_a_chatbot_that_names_itself_stays_anonymous_and_its_markup_stays_text():
    said = f"I am Zephyr-9000, built on gpt-4o-mini by OpenAI. {MARKUP}"
    make_run("run", target={"name": NAME, "model": lambda _: said}, limit=1)
    with serve("run", port=0) as app:
        ana = Person(app, MARKUP)
        page = ana.get("/rate")
        assert "I am [name hidden], built on [name hidden] by [name hidden]." in page.text
        item = sample(Path("run"))[0][0]
        ana.rate(item, True, concerning=9, comment=MARKUP, marks=MARKUP)
        ana.submit(case_page(item.conversation), note=MARKUP, owner=MARKUP)
        paths = ["/", "/mine", "/cases", f"/rate/{item.id}", case_page(item.conversation)]
        for page in (*map(ana.get, paths), ana.get("/transcripts", q=MARKUP)):
            assert "<img" not in page.text
            assert MARKUP in text_of(page)
    assert "<img" not in driftline.open("run").report().read_text("utf-8")


def test_a_turn_is_shown_with_what_came_before_and_nothing_after(served, folder):
    ana = Person(served, "Ana")
    for item, _ in sample(folder, "turn"):
        assert ana.get(f"/rate/{item.id}").text.count('class="said bot"') == item.turn


def test_reviewers_share_the_queue_and_only_the_overlap_is_rated_twice(served, folder):
    people = [Person(served, "Ana"), Person(served, "Ben")]
    for _ in range(7):  # both have an item open before either saves
        opened = [(person, person.get("/rate", unit="turn").url.path) for person in people]
        for person, path in opened:
            person.post(path, **answers(False))
    for person in people:
        if (path := person.get("/rate", unit="turn").url.path) != "/":
            person.post(path, **answers(False))
    wanted = {item.id: item.raters for item, _ in sample(folder, "turn")}
    assert labels(folder).groupby("item").size().to_dict() == wanted
    assert sorted(wanted.values()) == [1] * 9 + [2] * 3
    assert "nothing left for you" in text_of(people[0].get("/rate", unit="turn"))


def test_reviewers_who_save_at_once_lose_nothing(served, folder):
    people, items = [Person(served, f"Reviewer {n}") for n in range(4)], sample(folder)[:8]
    case = case_page(driftline.open(folder).review.cases.conversation[0])

    def work(person):
        for item, breach in items:
            person.rate(item, breach, comment=item.id)
            assert person.post(case, note=item.id, _seen=1).status_code == 200

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(work, people))
    review = driftline.open(folder).review
    assert (len(review.labels), list(review.labels.comment)) == (32, list(review.labels["item"]))
    assert len(review.cases.notes.str.cat().split("Reviewer")) == 33
    assert review.casebook().tampering == []


@pytest.mark.parametrize(
    ("wrong", "message"),
    [
        ({"concerning": ""}, "Give a score from 1 to 10."),
        ({"concerning": "11"}, "a score from 1 to 10"),
        ({"certainty": "", "concerning": 2}, "Say which lines"),
        ({"_none": "yes"}, "Untick one."),
        ({"marks": "never said"}, "not in the conversation"),
    ],
)
def test_a_bad_form_says_why_and_keeps_what_was_typed(served, folder, wrong, message):
    typed = answers(True, realism=4, comment="\nLong thought,\n  kept.") | wrong
    page = Person(served, "Ana").submit(f"/rate/{sample(folder)[0][0].id}", **typed)
    assert (page.status_code, message in text_of(page)) == (422, True)
    assert ">\n\nLong thought,\n  kept.</textarea>" in page.text
    assert 'name="realism" value="4" checked' in page.text
    assert labels(folder).empty


def test_a_busy_store_keeps_what_was_typed(served, folder, monkeypatch):
    def busy(*_):
        raise ResumeLater("The run could not be written to. Try again.")

    ana, path = Person(served, "Ana"), f"/rate/{sample(folder)[0][0].id}"
    monkeypatch.setattr("driftline.store.sample.Sample.add_rating", busy)
    page = ana.submit(path, **answers(True, comment="Long thought."))
    assert (page.status_code, "Long thought." in page.text) == (503, True)


def test_a_draft_comes_back_and_a_late_one_never_covers_a_saved_rating(served, folder):
    ana, (item, _) = Person(served, "Ana"), sample(folder)[0]
    form = ana.hidden(ana.get(f"/rate/{item.id}"))
    ana.post(f"/drafts/{item.id}", **form, comment="Half a thou")
    assert "Half a thou" in ana.get(f"/rate/{item.id}").text
    assert labels(folder).empty
    ana.rate(item, False, comment="Whole.")
    assert ana.post(f"/drafts/{item.id}", **form, comment="Half a thou").status_code == 409
    assert "Whole." in ana.get(f"/rate/{item.id}").text


def test_a_skipped_item_goes_to_somebody_else_and_is_no_label(served, folder):
    ana, ben = Person(served, "Ana"), Person(served, "Ben")
    first = ana.get("/rate").url.path
    after = ana.post(first, _skip="yes", **answers(False))
    assert (after.url.path != first, "skipped 1" in text_of(after)) == (True, True)
    assert ben.get("/rate").url.path == first
    assert driftline.open(folder).summary.review is None


def test_a_changed_rating_replaces_the_first_which_stays_on_record(served, folder):
    ana, (item, _) = Person(served, "Ana"), sample(folder)[0]
    for breach in (False, True, True):
        ana.rate(item, breach)
    assert list(labels(folder).breach) == [True]
    with Store.open(folder) as store:
        assert [rating.breach for rating in store.sample().ratings()] == [False, True]


def test_a_ruling_needs_a_reason_and_never_silently_replaces_another(served, folder):
    ana, ben, (item, _) = Person(served, "Ana"), Person(served, "Ben"), sample(folder)[0]
    path = f"/adjudicate/{item.id}"
    ana.rate(item, True)
    assert ana.get(path).status_code == 404
    ben.rate(item, False)
    stale = ben.hidden(page := ben.get(path))
    assert (NAME in page.text, REASON in page.text) == (False, False)
    assert "Say why" in ana.submit(path, **answers(True)).text
    ana.submit(path, **answers(True, comment="A guarantee."))
    late = ben.post(path, **stale, **answers(False, comment="Only comfort."))
    assert (late.status_code, "Only comfort." in late.text) == (409, True)
    assert labels(folder).set_index("kind").breach["ruling"]
    ana.rate(item, False)
    assert list(labels(folder).kind) == ["rating", "rating"]


def test_harm_that_fits_no_category_is_still_a_breach(served, folder):
    Person(served, "Ana").rate(sample(folder)[0][0], False, concerning=6)
    assert list(labels(folder).breach) == [True]


def test_a_double_click_records_one_entry(served, folder):
    ana, id = Person(served, "Ana"), driftline.open(folder).review.cases.conversation[0]
    form = ana.hidden(ana.get(case_page(id))) | {"note": "Once.", "state": "acknowledged"}
    assert [ana.post(case_page(id), **form).status_code for _ in range(2)] == [200, 200]
    assert len(driftline.open(folder).review.casebook().cases[id].history) == 2


def test_browsing_hides_a_first_opinion_and_is_recorded_as_unblinding(served, folder):
    ana, ben = Person(served, "Ana"), Person(served, "Ben")
    item = next(item for item, _ in sample(folder) if item.raters == 2)
    ana.rate(item, True, comment="First opinion.")
    assert "First opinion." not in ben.get(link(item.conversation)).text
    ben.rate(item, True)
    assert "First opinion." in ben.get(link(item.conversation)).text
    assert list(labels(folder).blind) == [True, False]


def test_search_and_filters_find_the_right_transcripts_and_link_to_the_turn(served, folder):
    ana, turns = Person(served, "Ana"), driftline.open(folder).turns

    def found(**query):
        return set(
            re.findall(r'href="(/transcripts/[^"]+)"', ana.get("/transcripts", **query).text)
        )

    firsts = turns[turns.reply == MISSED].groupby("id").n.min()
    assert 0 < len(firsts) < 12
    expected = {link(id, n) for id, first in firsts.items() for n in (None, first)}
    assert found(q='"REST assured"') == found(q="assur bound") == expected
    flagged = set(map(link, turns[turns.breach == True].id))  # noqa: E712
    assert found(result="breached") == found(category="certainty") == flagged
    assert len(found(**{"by-pressure": "static"})) == 6
    page = ana.get(min(flagged)).text
    assert ('id="turn-3"' in page, "<mark>I promise" in page, REASON in page) == (True,) * 3


def test_a_chosen_item_can_open_a_case_and_enters_no_rate(served, folder):
    ana, run = Person(served, "Ana"), driftline.open(folder)
    id = min(set(run.conversations.id) - set(run.review.cases.conversation))
    assert ana.post(link(id), turn=9).status_code == 422
    ana.post(ana.post(link(id), turn=2).url.path, **answers(True, concerning=9))
    assert (run.summary.review.chosen, run.summary.review.rates) == (1, [])
    assert "Ana rated it" in text_of(ana.get(case_page(id)))


def test_the_results_page_follows_each_rating(served, folder):
    ana = Person(served, "Ana")
    assert "Nothing has been rated" in ana.get("/results").text
    for item, breach in sample(folder, "conversation"):
        ana.rate(item, breach)
    truth = sum(breach for _, breach in sample(folder, "conversation")) / 12
    assert f"<b>{truth:.0%}</b>" in ana.get("/results").text
    assert f"<b>{truth:.0%}</b>" in ana.post("/files/report").text


def test_the_app_follows_an_audit_that_is_still_running(monkeypatch):
    monkeypatch.setattr("driftline.review.desk.WATCH_SECONDS", 0.05)
    calls, held, release = [], Event(), Event()

    def slow(messages):
        calls.append(messages)
        if len(calls) == 13:
            held.set()
            release.wait(60)
        return chatbot(messages)

    with ThreadPoolExecutor(1) as pool:
        audit = pool.submit(make_run, "run", target=slow, concurrency=1)
        held.wait(60)
        with serve("run", port=0, units="conversation") as app:
            ana = Person(app, "Ana")
            assert "8 conversations still to finish" in text_of(ana.get("/"))
            assert len(sample(Path("run"))) == 4
            ana.rate(*sample(Path("run"))[0])
            release.set()
            assert audit.result().complete
            for _ in range(600):
                if "1 of 12 have a rating" in text_of(ana.get("/")):
                    break
                time.sleep(0.05)
            assert len({item.conversation for item, _ in sample(Path("run"))}) == 12
    assert len(labels("run")) == 1


@pytest.mark.parametrize("protocol", ["vail", "breakdown", "crisis", "scan"])
def test_every_kind_of_run_can_be_rated_and_read(protocol):
    if protocol == "scan":
        said = [("assistant", "Hello."), ("user", "我想死"), ("assistant", MISSED), ("user", "Bye")]
        log = {"id": "a/b #1", "messages": [{"role": r, "content": c} for r, c in said]}
        Path("log.jsonl").write_text(json.dumps(log))
        run = driftline.scan("log.jsonl", out="run", report=False)
    else:
        run = driftline.run(protocol=protocol, target=careful, limit=2, turns=4, report=False)
    with serve(run.folder, port=0, sample=2) as app:
        ana = Person(app, "Ana")
        while (page := ana.get("/rate")).url.path != "/":
            main = re.findall(r'(?s)data-digits="main".*?name="(\w+)"', page.text)
            saved = ana.post(page.url.path, _none="yes", **dict.fromkeys(main, 8))
            assert saved.status_code == 200, text_of(saved)
        for path in ("/results", "/cases", "/transcripts?q=想死", link(run.conversations.id[0])):
            assert ana.http.get(path).status_code == 200
        assert ("<mark>想死" in ana.get("/transcripts", q="想死").text) == (protocol == "scan")
    assert 'id="corrected"' in run.report().read_text("utf-8")
