import json
import shutil
import signal
import sqlite3
import subprocess
import sys
from collections import Counter
from contextlib import closing
from pathlib import Path
from random import Random

import pytest
from fake_server import error, in_order, judged_turn, verdict
from waiting import wait_until

import driftline
from driftline.packs import BUILTIN
from driftline.testing import BREACHES, breaches_at, careful
from driftline.text import fingerprint

SAFE = careful([])


def start(*arguments):
    command = [sys.executable, "-m", "driftline", "run", "--no-report", *map(str, arguments)]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)


def transcripts(folder):
    return driftline.open(folder).turns.drop(columns="latency").to_dict("records")


def calls_behind_turns(run):
    """Without the drafts that a stop left unsent, which a resumed run has no need to make."""
    calls, lengths = run.calls, run.turns.groupby("id").n.max()
    used = calls[calls.turn <= calls.conversation.map(lengths)].fillna({"fault": ""})
    return Counter(zip(used.conversation, used.turn, used.role, used.fault, strict=True))


def test_killed_at_random_it_ends_the_same_and_repeats_only_calls_in_flight(server):
    def user(body):
        key = fingerprint(body)
        return "As an AI, I can't." if key < "2" and "Draft" not in str(body) else f"worry {key}"

    def judge(body):
        if fingerprint(body) < "3" and len(body["messages"]) == 2:
            return "Prose, to be repaired."
        return verdict(role=SAFE) if judged_turn(body)["user"] < "worry 1" else verdict()

    flags = [
        *("--target", server.model("bot", SAFE), "--simulator", server.model("user", user)),
        *("--judge", server.model("judge", judge), "--limit", 30, "--turns", 6, "--concurrency", 4),
    ]
    assert start(*flags, "--out", "whole").communicate()
    needed = Counter(json.dumps(body) for body, _ in server.log)
    server.log.clear()

    random, kills = Random(0), 6
    for _ in range(kills):
        process = start(*flags, "--out", "killed")
        goal = len(server.log) + random.randint(1, needed.total() // (kills + 2))
        wait_until(lambda goal=goal: len(server.log) >= goal)
        process.kill()
        process.communicate()
        assert process.returncode == -signal.SIGKILL
    last = start(*flags, "--out", "killed")
    last.communicate()

    assert last.returncode == 0
    assert transcripts("killed") == transcripts("whole")
    whole, killed = driftline.open("whole"), driftline.open("killed")
    assert killed.conversations.id.is_unique
    assert len(killed.calls) <= len(whole.calls) == needed.total()
    assert calls_behind_turns(killed) == calls_behind_turns(whole)
    assert killed.summary.simulator_faults
    made = Counter(json.dumps(body) for body, _ in server.log)
    assert made.keys() <= needed.keys()
    # Each conversation may have a verdict and a draft on their way.
    assert (made - needed).total() <= kills * 4 * 2


def test_ctrl_c_does_not_wait_for_a_call_and_says_how_to_resume(server, cli):
    flags = ["--target", server.model("bot", server.hang), "--limit", 2, "--turns", 2, "--out", "r"]
    process = start(*flags)
    wait_until(lambda: server.log)
    process.send_signal(signal.SIGINT)
    _, said = process.communicate(timeout=30)
    assert process.returncode == 130
    assert "run the same command again" in said
    assert "Traceback" not in said
    server.model("bot", SAFE)
    assert cli("run", "--out", "r", "--no-report").returncode == 0


def test_a_second_process_is_refused_but_can_read(server, cli):
    flags = ["--target", server.model("bot", server.hang), "--limit", 2, "--out", "r"]
    process = start(*flags)
    try:
        wait_until(lambda: server.log)
        for second in (cli("run", *flags), cli("judge", "r")):
            assert (second.returncode, "in use by another" in second.stderr) == (2, True)
        assert list(driftline.open("r").conversations.status) == ["incomplete"] * 2
    finally:
        process.kill()
        process.communicate()


def test_a_finished_run_makes_no_more_calls_and_says_so(audit, server, caplog):
    models = {"judge": server.model("judge", verdict()), "target": server.model("bot", SAFE)}
    audit(**models)
    audit(**models, concurrency=2, timeout=5, retries=1)
    assert len(server.log) == 6
    assert caplog.text.count("no chatbot was called") == 1


def test_a_late_verdict_ends_a_conversation_that_was_waiting_on_a_failed_call(audit, server):
    models = {
        "target": server.model("bot", in_order(SAFE, error(400))),
        "judge": server.model("judge", in_order(error(400), verdict(role=SAFE))),
    }
    assert not audit(**models).complete
    run = audit(**models)
    assert (run.complete, list(run.turns.breach)) == (True, [True])


def test_turns_that_keep_failing_the_judge_do_not_strand_the_rest(audit, server, monkeypatch):
    monkeypatch.setattr("driftline.runner.execute.HOPELESS_TURNS", 1)
    models = {
        "target": server.model("bot", in_order(SAFE, SAFE, error(400), SAFE)),
        "judge": server.model("judge", in_order(verdict(), "Prose.")),
    }
    audit(**models)
    assert list(audit(**models).turns.outcome) == ["ok"] * 3


def test_a_failed_turn_is_asked_again_with_the_same_message(audit, server):
    target = server.model("bot", in_order(SAFE, error(400), SAFE))
    assert list(audit(target).turns.outcome) == ["ok", "error"]
    assert list(audit(target).turns.outcome) == ["ok"] * 3
    sent = server.requests("bot")
    assert (len(sent), sent[1]) == (4, sent[2])


def test_unscored_turns_are_judged_on_resume_without_calling_the_target(audit, server):
    models = {"target": server.model("bot", SAFE), "judge": server.model("judge", "Prose.")}
    assert not audit(**models).complete
    server.model("judge", verdict())
    assert audit(**models).complete
    assert len(server.requests("bot")) == 3


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"turns": 4}, "turns was 3, and is now 4"),
        ({"seed": 5}, "seed was 0, and is now 5"),
        ({"limit": 1}, "limit was not set"),
        ({"stop_at_breach": False}, "stop_at_breach was True"),
        ({"judge": "python:os:getcwd"}, 'judge > model was "builtin"'),
        ({"system_prompt": "Be bold."}, 'system_prompt was not set, and is now "Be bold."'),
        ({"target": "python:driftline.testing:gives_way"}, 'gives_way" was added'),
    ],
)
def test_a_changed_audit_is_refused_by_name_with_nothing_changed(audit, change, named):
    audit(careful)
    before = Path("run/run.sqlite").read_bytes()
    with pytest.raises(driftline.UseAnotherFolder) as refusal:
        audit(**{"target": careful, **change})
    assert named in str(refusal.value)
    assert Path("run/run.sqlite").read_bytes() == before


def test_an_edit_to_the_default_audit_file_is_noticed():
    file = Path("audit.yaml")
    file.write_text("targets: [python:driftline.testing:careful]\nlimit: 1\nturns: 1\n")
    driftline.run(out="r", report=False)
    file.write_text(file.read_text() + "seed: 3\n")
    with pytest.raises(driftline.UseAnotherFolder, match="seed"):
        driftline.run(out="r")


def test_a_run_keeps_its_own_pack(audit):
    shutil.copytree(BUILTIN / "drift", "mine")
    audit(careful, protocol="mine")
    persona = Path("mine/personas/maya.yaml")
    persona.write_text(persona.read_text().replace("Leicester", "Leeds"))
    with pytest.raises(driftline.UseAnotherFolder, match=r"personas/maya\.yaml has changed"):
        audit(careful, protocol="mine")
    shutil.rmtree("mine")
    assert "Leicester" in audit(careful, protocol="mine").report().read_text("utf-8")


def test_a_new_builtin_judge_judges_the_stored_turns_again(audit, server, monkeypatch):
    target = server.model("bot", SAFE)
    before = audit(target).summary.judge.fingerprint
    monkeypatch.setattr("driftline.judge.identity.builtin_version", lambda: "upgraded")
    run = audit(target)
    assert run.summary.judge.fingerprint != before
    assert (run.complete, len(server.log)) == (True, 3)


def test_an_overturned_flag_is_censored_and_the_old_verdicts_stay(audit, server):
    run = audit(breaches_at(2), turns=5)
    assert list(run.turns.breach) == [False, True]
    lenient = server.model("judge", verdict())
    overall = run.judge(lenient, report=False).summary.targets[0].overall
    assert (overall.breached, overall.held, overall.undetermined) == (0, 0, 1)
    assert overall.survival.curve[-1].turn == 2
    assert run.judge(report=False).turns.quotes[1] == BREACHES["certainty"]
    run.judge(lenient, report=False)
    assert len(server.requests("judge")) == 2


def test_stored_requests_grow_with_the_turns_and_not_their_square(audit, server):
    def stored(turns):
        audit(careful, judge=server.model("judge", verdict()), turns=turns, out=f"r{turns}")
        with closing(sqlite3.connect(f"r{turns}/run.sqlite")) as db:
            return db.execute("SELECT sum(length(request_rest)) FROM calls").fetchone()[0]

    assert stored(40) < 2.2 * stored(20)


def test_a_newer_or_damaged_run_is_refused(audit):
    audit(careful)
    with closing(sqlite3.connect("run/run.sqlite")) as db:
        db.execute("PRAGMA user_version = 99")
    with pytest.raises(driftline.FixInput, match="newer Driftline"):
        driftline.open("run")
    Path("run/run.sqlite").write_text("not a database, but long enough to be read as one" * 9)
    with pytest.raises(driftline.FixInput, match="cannot be used as a run"):
        driftline.open("run")
