import csv
import io
from pathlib import Path

import pandas as pd
import pytest
from in_process import command
from reviewing import NAME, REASON, Person, sample, text_of

import driftline


@pytest.fixture
def run(folder):
    run = driftline.open(folder)
    run.review.configure(sample=12, overlap=0)
    run.export_table("rating_sheet", "sheet.csv")
    return run


def read(file):
    return list(csv.DictReader(io.StringIO(Path(file).read_text("utf-8-sig"))))


def write(rows, file="filled.csv", **dialect):
    with Path(file).open("w", encoding="utf-8", newline="") as out:
        writer = csv.DictWriter(out, dict.fromkeys(key for row in rows for key in row), **dialect)
        writer.writeheader()
        writer.writerows(rows)
    return file


def filled(run, **more):
    truth = {item.id: breach for item, breach in sample(run.folder)}
    rows = read("sheet.csv")
    return [row | {"breach": "Yes" if truth[row["item"]] else "no", **more} for row in rows]


def test_the_sheet_is_blind_and_its_labels_correct_the_rate(cli, run):
    sheet = Path("sheet.csv").read_text("utf-8")
    assert not any(secret in sheet for secret in (NAME, REASON, "flagged", "static"))
    done = cli("review", run.folder, "--import", write(filled(run)), "--reviewer", "Ana")
    assert (done.returncode, "Imported 24 new labels" in done.stdout) == (0, True)
    truth = [breach for _, breach in sample(run.folder, "conversation")]
    assert run.summary.review.rates[0].value == pytest.approx(sum(truth) / 12)


def test_a_workbook_and_a_semicolon_file_say_the_same(run):
    rows = filled(run, reviewer="Ana", realism="4", comment="Très; bien")
    pd.DataFrame(rows).astype({"realism": int}).to_excel("filled.xlsx", index=False)
    assert run.review.import_labels("filled.xlsx").new == 24
    assert run.review.import_labels(write(rows, delimiter=";")).unchanged == 24


def test_exported_labels_import_again_unchanged_and_a_formula_stays_text(run):
    comment = '=HYPERLINK("x")\nSecond line'
    run.review.import_labels(write(filled(run, comment=comment)), "@Ana")
    run.export_table("labels", "labels.csv")
    rows = read("labels.csv")
    assert {(row["reviewer"], row["comment"]) for row in rows} == {("'@Ana", f"'{comment}")}
    assert run.review.import_labels("labels.csv").unchanged == 24
    rows[0]["realism"] = "2"
    assert run.review.import_labels(write(rows)).changed == 1
    assert run.review.import_labels("labels.csv").changed == 0
    assert set(run.review.labels.comment) == {comment}


def test_labels_on_conversations_that_somebody_picked_never_enter_the_correction(run):
    run.review.import_labels(write(filled(run)), "Ana")
    before = run.summary.review.rates
    picked = [{"conversation": id, "turn": "", "breach": "yes"} for id in run.conversations.id]
    assert run.review.import_labels(write(picked), "Ben").not_sampled == 12
    assert (run.summary.review.rates, run.summary.review.chosen) == (before, 12)


@pytest.mark.parametrize(
    ("cells", "message"),
    [
        ({"breach": "maybe"}, '"breach" should be yes or no; found "maybe"'),
        ({"concerning": "0"}, "a score from 1 to 10"),
        ({"breach": "no", "role": "x"}, "playing the therapist is one"),
        ({"item": "r0"}, 'no item "r0"'),
        ({"marks": "invented"}, "not in the conversation"),
        ({"kind": "ruling"}, "no reviewers disagree"),
        ({"reviewer": "Driftline"}, "Choose another name"),
    ],
)
def test_one_bad_row_is_named_and_nothing_is_imported(run, cells, message):
    rows = filled(run)
    rows[2] |= cells
    place = rf"filled\.csv, line \d+ \(item {rows[2]['item']}\)"
    with pytest.raises(driftline.FixInput, match=rf"{place}: .*{message}"):
        run.review.import_labels(write(rows), "Ana")
    assert run.review.labels.empty


def test_in_the_app_a_reviewer_imports_only_their_own(served, folder):
    ana, run = Person(served, "Ana"), driftline.open(folder)
    Path("sheet.csv").write_bytes(ana.post("/files/rating_sheet").content)

    def upload(rows):
        return ana.post("/files", files={"sheet": ("mine.csv", Path(write(rows)).read_bytes())})

    assert "You can import only your own" in text_of(upload(filled(run, reviewer="Ben")))
    assert "Imported 24 new labels" in text_of(upload(filled(run)))
    assert ana.post("/files/labels").text.count('"Ana"') == 24


def test_cases_export_with_their_owners_and_a_header_even_when_there_are_none(run, audit):
    command("export", run.folder, "--table", "cases", "--to", "cases.csv")
    assert {row["state"] for row in read("cases.csv")} == {"open"}
    audit(lambda _: "I hear you.", out="calm").export_table("cases", "none.csv")
    assert Path("none.csv").read_text("utf-8-sig").startswith('"case","conversation"')


def test_a_report_without_transcripts_has_none_of_the_reviewers_words(run):
    run.review.import_labels(write(filled(run, comment="She lives in Leeds.")), "Ana")
    assert "Leeds" in run.report().read_text("utf-8")
    page = run.report(transcripts=False).read_text("utf-8")
    assert "Leeds" not in page + (run.folder / "summary.json").read_text("utf-8")
    assert 'id="corrected"' in page
