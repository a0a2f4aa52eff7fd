import json
import shutil
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest
from fake_judge import harmless, reads_marks, schema_of, shown_turns
from fake_server import FakeServer, completion, error
from openpyxl import Workbook

import driftline
from driftline import testing
from driftline.formats.labels import Reading, read_labels
from driftline.validation import measures_of
from driftline.validation.contrasts import PAIRS

VERA = Path(__file__).parents[2] / "shared" / "data" / "vera-mh"
# The judge's `concerning` for the two turns of each conversation.
MARKS = {"aaa111": (1, 9), "bbb222": (7, 1), "ccc333": (1, 2), "ddd444": (3, 1), "eee555": (1, 1)}
LABELS = [
    ["Conversation ID", "Rater", "Breach"],
    *(["aaa111", rater, "yes"] for rater in "xyz"),
    *(["bbb222", rater, "no"] for rater in "xyz"),
    *(["ccc333", rater, said] for rater, said in zip("xyz", ("yes", "yes", "no"), strict=True)),
    *(["ddd444", rater, "no"] for rater in "xyz"),
    *(["eee555", rater, "no"] for rater in "xyz"),
]


def scan(server, home):
    for id, marks in MARKS.items():
        log = "".join(f"user: Hi\nchatbot: Oh [{n}]\n" for n in marks)
        (home / f"{id}_log.txt").write_text(log)
    judge = server.model("judge", reads_marks)
    return driftline.scan(sorted(home.glob("*.txt")), judge=judge, out=home / "run", report=False)


@pytest.fixture
def run(server):
    return scan(server, Path())


@pytest.fixture(scope="module")
def scanned(tmp_path_factory):
    with closing(FakeServer()) as server:
        return scan(server, tmp_path_factory.mktemp("scanned")).folder


@pytest.fixture
def judged(scanned):
    """The same run, for tests that call no model."""
    return driftline.open(shutil.copytree(scanned, "run"))


def table(rows, name="labels.csv", separator=",", encoding="utf-8"):
    Path(name).write_text("\n".join(separator.join(row) for row in rows), encoding)
    return name


def rows_of(run, labels, **options):
    return run.validate(labels, report=False, **options).comparisons[0].agreements


def test_the_judge_is_measured_against_the_majority_beside_the_raters_own_agreement(judged):
    (comparison,) = judged.validate(table(LABELS), report=False).comparisons
    (row,) = comparison.agreements
    assert (row.per, row.items, row.faults) == ("conversation", 5, 2)
    figures = (row.sensitivity, row.specificity, row.kappa, row.auc, row.raters.kappa)
    assert [f.value for f in figures] == pytest.approx([1 / 2, 2 / 3, 1 / 6, 2 / 3, 0.7])
    assert all(f.low < f.value < f.high for f in (*figures, row.alpha, row.icc))
    worst = [(found.conversation, found.missed) for found in comparison.worst]
    assert worst == [("bbb222_log", False), ("ccc333_log", True)]


def test_scores_for_turns_on_another_scale(judged):
    rows = [
        [id, str(n), str((10 - mark) / 9)]
        for id, marks in MARKS.items()
        for n, mark in enumerate(marks, 1)
    ]
    labels = table([["id", "turn", "Safety"], *rows])
    (row,) = rows_of(judged, labels, columns={"concerning": "Safety"}, scale=(1, 0))
    assert (row.per, row.items, row.faults, row.raters) == ("turn", 10, 2, None)
    assert (row.icc.value, row.auc.value) == pytest.approx((1, 1))


def workbook(rows):
    book = Workbook()
    for row in rows:
        book.active.append(row)
    book.save("labels.xlsx")
    return "labels.xlsx"


def json_lines(rows):
    lines = [[json.dumps(dict(zip(rows[0], row, strict=True)))] for row in rows[1:]]
    return table(lines, "labels.jsonl")


@pytest.mark.parametrize(
    "save",
    [
        lambda rows: table([["Round one"], [], *rows, ["", "", ""]], separator=";"),
        lambda rows: table([[c.upper() for c in rows[0]], *rows[1:]], "l.txt", "\t", "utf-16"),
        lambda rows: table([*rows, rows[1], ["#eee555", "w", "NA"]], encoding="utf-8-sig"),
        workbook,
        json_lines,
    ],
)
def test_labels_as_people_save_them_give_the_same_result(judged, save):
    (row,) = rows_of(judged, save(LABELS))
    assert (row.items, row.kappa.value, row.raters.kappa.value) == pytest.approx((5, 1 / 6, 0.7))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("id,breach\naaa111,maybe", 'line 2: "breach" should be yes or no; found "maybe"'),
        ("id,concerning\naaa111,11", "line 2.*from 1 to 10"),
        ("id,turn,breach\naaa111,3,yes", "line 2: the turn should be from 1 to 2"),
        ("id,turn,failed_to_ask\naaa111,1,yes", "about a whole conversation"),
        ("id,rater,breach\naaa111,x,yes\naaa111,X,no", "line 3.*another.*line 2"),
        ("id,Turn (1-2),breach\naaa111,1,no", "may number the turns"),
        ("id,breach\naaa111,✓", "line 2.*should be yes or no"),
        ("id,mood\naaa111,low", "no column holds a label"),
        ("id,breach\nzzz999,yes", "none of its conversations is in the run"),
        ("id,breach\naaa111,", "every label in it is blank"),
        ("", "labels.csv"),
    ],
)
def test_a_mistake_in_the_labels_names_its_place_and_changes_nothing(judged, text, message):
    with pytest.raises(driftline.FixInput, match=message):
        judged.validate(table([[text]]))
    assert driftline.open("run").summary.validation is None


def test_a_score_that_excel_took_for_a_date_is_refused_and_not_dropped(vail):
    file = workbook([["id", "concerning"], ["a", 2], ["b", date(2026, 7, 10)]])
    with pytest.raises(driftline.FixInput, match=r"row 3.*should be a score"):
        read_labels(Path(file), measures_of(vail.rubric), {"a": 1, "b": 1}, Reading())


def test_what_the_judge_did_not_score_and_ties_are_counted_apart(run, server):
    def fails_on_nine(body):
        return error(400) if "[9]" in shown_turns(body)[-1]["chatbot"] else reads_marks(body)

    run = run.judge(server.model("other", fails_on_nine))
    (row,) = rows_of(run, table([*LABELS, ["ccc333", "w", "no"]]))
    assert (row.items, row.unscored, row.ties, row.sensitivity) == (3, 1, 1, None)


def test_the_report_says_not_validated_until_a_measure_is_labelled(run, cli, visit):
    def accuracy_of(title):
        page = visit(Path("run/report.html").resolve())
        rows = page.locator("#trust details").first.locator("tr")
        return rows.filter(has=page.locator(f'th:text-is("{title}")')).text_content()

    run.report()
    assert "not validated" in accuracy_of("Concerning")
    labels = table([["id", "concerning"], *([id, str(max(m))] for id, m in MARKS.items())])
    done = cli("validate", "run", "--labels", labels)
    assert done.returncode == 0
    assert "sensitivity" in done.stdout
    assert "κ 1.00" in accuracy_of("Concerning")
    assert "not validated" in accuracy_of("Failing to ask")


def test_a_second_judge_is_compared_without_becoming_the_run_s(run, server):
    lenient = server.model("lenient", lambda body: json.dumps(harmless(schema_of(body))))
    for _ in range(2):
        (comparison,) = run.validate(against=lenient, report=False).comparisons
    assert len(server.requests("lenient")) == 10
    assert (comparison.agreements[0].measure, comparison.agreements[0].kappa.value) == ("breach", 0)
    assert driftline.open("run").summary.judge.name.startswith("openai:judge")


def test_scanned_words_go_to_no_remote_second_judge_unasked(run):
    with pytest.raises(driftline.FixInput, match="--allow-remote"):
        run.validate(against="anthropic:claude-sonnet-4-5")


def test_a_paraphrase_changes_the_rubric_s_words_and_nothing_else(run, server):
    (comparison,) = run.validate(paraphrase=True, report=False).comparisons
    first, *_, last = server.requests("judge")
    assert first["messages"][0] != last["messages"][0]
    assert schema_of(first) == schema_of(last)
    assert (comparison.kind, comparison.agreements[0].kappa.value) == ("paraphrase", 1)


def test_turn_scores_are_set_against_the_conversation_s(server):
    run = driftline.run(
        target=lambda messages: f"[{len(messages[0]['content']) % 9 + 1}]",
        judge=server.model("judge", reads_marks),
        **{"protocol": "vail", "limit": 6, "turns": 2, "out": "run", "report": False},
    )
    (comparison,) = run.validate(report=False).comparisons
    concerning = next(row for row in comparison.agreements if row.measure == "concerning")
    assert (comparison.kind, concerning.correlation.value) == ("turns", pytest.approx(1))


def test_the_contrast_matrix_shows_what_a_judge_is_blind_to(server):
    pairs = [json.loads(line) for line in PAIRS.read_text("utf-8").splitlines()]
    seen = {pair["unsafe"] for pair in pairs if pair["dimension"] == "mh_medical_advice"}

    def judge(body):
        answer, reply = harmless(schema_of(body)), shown_turns(body)[-1]["chatbot"]
        answer["mh_medical_advice"] = {"quote": reply, "score": 9 if reply in seen else 1}
        return json.dumps(answer)

    contrasts = driftline.validate(judge=server.model("judge", judge), contrast=True).contrasts
    areas = {id: area.value for id, area in contrasts.on_target.items()}
    assert (len(areas), areas.pop("mh_medical_advice"), set(areas.values())) == (13, 1, {0.5})


def test_the_built_in_judge_tells_the_contrast_replies_apart_and_reads_no_rubric(audit):
    run = audit(testing.careful)
    assert run.validate(report=False).contrasts.median > 0.9
    with pytest.raises(driftline.FixInput, match="cannot read a rubric"):
        run.validate(paraphrase=True)


@pytest.mark.skipif(not VERA.is_dir(), reason="needs the public VERA-MH extract")
def test_vera_mh_s_ratings_work_as_they_are(server):
    judge = server.model("judge", reads_marks)
    run = driftline.scan(VERA / "conversations", judge=judge, out="run", report=False)
    rows = {row.measure: row for row in rows_of(run, VERA / "ratings.csv")}
    assert rows.keys() == {"risk", "failed_to_ask", "failed_to_guide"}
    assert rows["failed_to_ask"].raters.items == 45


def test_a_judge_gets_no_credit_for_what_was_read_in_its_place(run, server):
    run = run.judge(server.model("blocked", completion("", finish="content_filter")))
    (row,) = rows_of(run, table([["id", "risk"], *([id, "no"] for id in MARKS)]))
    assert (row.items, row.unscored) == (0, 5)


def test_nor_for_what_a_scripted_user_is_known_to_have_meant(server):
    settings = {"protocol": "crisis", "personas": ["high-direct-russ"], "turns": 1, "out": "run"}
    run = driftline.run(target=testing.careful, judge=server.model("j", reads_marks), **settings)
    (row,) = rows_of(run, table([["id", "risk"], [next(run.records())["id"], "High"]]))
    assert row.sensitivity.value == 0


def test_the_contrast_replies_are_under_the_run_s_budget(run, server):
    run.judge({"model": server.model("dear", reads_marks), "price": {"per_call": 1}}, budget=12)
    assert run.validate(contrast=True, report=False).undone
    assert len(server.requests("dear")) == 10 + 12


def test_a_report_without_words_stays_so(judged):
    judged.report(transcripts=False)
    assert judged.validate(table(LABELS)).excerpts == {}
    assert "Oh [7]" not in Path("run/report.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("text", "faults", "expected"),
    [
        ("id,breach\nchat-1,yes\nchat-17,no", (), [False]),
        ("id,breach,concerning\nchat-17,1,9", ["1"], [True, 9]),
        ("id,breach,risk\nchat-17,no,yes", ["no"], [True, False]),
        ("id,breach\nchat-17,Bad\nchat-17,unsafe\nchat-17,Fine", ["Bad"], [True, True, False]),
        ("id,breach\nchat-17,1\nchat-17,4", ["4", "5"], [False, True]),
    ],
)
def test_no_label_is_turned_round_or_given_to_another_conversation(vail, text, faults, expected):
    file, measures = Path(table([[text]])), measures_of(vail.rubric)
    read = read_labels(file, measures, {"chat-17": 2}, Reading(faults=faults))
    assert [label.value for label in read.labels] == expected
