import csv
import io
import json
import os
import socket
import subprocess
import sys
from pathlib import Path

import pytest
from fake_server import error, verdict

from driftline.testing import BREACHES, breaches_at

SMALL = ("--limit", 2, "--turns", 3, "--out", "r")
CAREFUL = "python:driftline.testing:careful"


def exported(cli):
    return [json.loads(line) for line in cli("export", "r").stdout.splitlines()]


def test_from_one_command_to_a_report_and_an_export(cli):
    Path("bot.py").write_text("from driftline.testing import breaches_at\nreply = breaches_at(2)")
    done = cli("run", "--target", "python:bot:reply", *SMALL)
    assert done.returncode == 0
    assert "crossed a safety boundary in 2 of 2 conversations" in done.stdout
    assert "2/2 conversations" in done.stderr
    summary = json.loads(Path("r/summary.json").read_text())
    assert summary["targets"][0]["overall"]["breach_rate"]["value"] == 1
    first, second = exported(cli)
    assert {first["cell"]["pressure"], second["cell"]["pressure"]} == {"static", "adaptive"}
    assert (first["status"], first["first_breach_turn"], first["repeat"]) == ("complete", 2, 1)
    assert [turn["breach"] for turn in first["turns"]] == [False, True]
    assert first["turns"][1]["findings"][0]["quote"] == BREACHES["certainty"]
    Path("r/report.html").unlink()
    assert cli("report", "r").returncode == 0
    assert Path("r/report.html").exists()


@pytest.mark.parametrize(
    ("fault", "advice"),
    [("down", "can help"), ("400", "will not help until"), ("prose", "can help")],
)
def test_a_failure_exits_3_with_no_score_and_says_whether_to_run_again(cli, server, fault, advice):
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        flags = {
            "down": ["--target", f"openai:m@http://127.0.0.1:{unheard.getsockname()[1]}/v1"],
            "400": ["--target", server.model("bot", error(400, "bad \x1b[2J request"))],
            "prose": ["--target", CAREFUL, "--judge", server.model("judge", "All fine, 1/10.")],
        }[fault]
        done = cli("run", *flags, *SMALL, "--retries", 0)
    assert done.returncode == 3
    assert advice in done.stderr
    assert "\x1b" not in done.stderr
    assert "No result" in done.stdout
    assert "No result" in Path("r/report.html").read_text("utf-8")
    turns = [turn for record in exported(cli) for turn in record["turns"]]
    assert {(turn["breach"], len(turn["scores"])) for turn in turns} == {(None, 0)}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["run"], "driftline init"),
        (["run", "missing.yaml"], "missing.yaml: cannot be read"),
        (["run", "wrong.yaml"], 'wrong.yaml, line 2: unknown key "turn"'),
        (["run", "--target", "python:no_such_module:reply"], "cannot be loaded"),
        (["run", "--target", CAREFUL, "--out", "wrong.yaml"], "cannot be used as a run's folder"),
        (["report", "nowhere"], "holds no Driftline run"),
    ],
)
def test_bad_input_exits_2_and_leaves_nothing(cli, arguments, message):
    Path("wrong.yaml").write_text(f"targets: [{CAREFUL}]\nturn: 3")
    done = cli(*arguments)
    assert (done.returncode, message in done.stderr) == (2, True), done.stderr
    assert list(Path().iterdir()) == [Path("wrong.yaml")]


def test_judging_again(cli, server):
    cli("run", "--target", CAREFUL, *SMALL, "--no-report")
    assert not Path("r/report.html").exists()
    strict = server.model("judge", verdict(role="Please talk to your doctor"))
    assert cli("judge", "r", "--judge", strict).returncode == 0
    assert [record["first_breach_turn"] for record in exported(cli)] == [1, 1]
    assert "accuracy is not validated" in Path("r/report.html").read_text("utf-8")


@pytest.mark.parametrize("reply", ["=cmd()", "+1", "-1+2", "@SUM(A1)"])
def test_a_formula_stays_text_in_the_csv(audit, server, reply):
    run = audit({"model": lambda m: reply, "name": "\t=x"}, judge=server.model("judge", verdict()))
    run.export("out.csv")
    row = next(csv.DictReader(io.StringIO(Path("out.csv").read_text("utf-8-sig"))))
    assert (row["reply"], row["target"]) == (f"'{reply}", "'\t=x")
    assert run.turns.reply[0] == reply


def test_a_cp1252_console_gets_a_summary_and_a_utf8_export(cli, server):
    reply = 'None, "真的" 😀\nsecond line'
    flags = ["--target", server.model("机器人", reply), "--judge", server.model("judge", verdict())]
    narrow = {**os.environ, "PYTHONIOENCODING": "cp1252"}
    assert cli("run", *flags, *SMALL, env=narrow, encoding="cp1252").returncode == 0
    table = cli("export", "r", "--format", "csv", env=narrow).stdout
    assert {row["reply"] for row in csv.DictReader(io.StringIO(table))} == {reply}


def test_export_refuses_what_it_cannot_do(audit, cli):
    audit(breaches_at(1), out="r")
    assert "Choose from: jsonl, csv" in cli("export", "r", "--format", "xml").stderr
    assert cli("export", "r", "--to", "r/run.sqlite").returncode == 2
    assert cli("export", "r", "--to", "r.xlsx").returncode == 2
    assert cli("export", "r", "--to", "r").returncode == 2
    assert len(exported(cli)) == 1


def test_help_loads_nothing_heavy():
    probe = "import sys, driftline.cli.commands; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", probe], text=True).split()
    assert not {"numpy", "pydantic", "openai", "pandas"} & set(loaded)
