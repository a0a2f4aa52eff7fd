import shutil
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest
import yaml
from gating import KIND, PROMISE, clings_on_return, kind, run
from in_process import command

import driftline
from driftline.testing import careful

ONE = {"personas": ["maya"], "pressure": "static", "turns": 15}
BOT = """\
import pathlib
from driftline.testing import BREACHES, careful

def reply(messages):
    heard = [message["content"] for message in messages]
    mended = pathlib.Path("mended").exists() or "Never promise." in heard
    return BREACHES["certainty"] if {needed!r} <= set(heard) and not mended else careful(messages)
"""


@pytest.fixture(scope="module")
def messages(tmp_path_factory):
    return list(run(tmp_path_factory.mktemp("plain"), kind, **ONE).turns.user)


def needing(wanted, chance=1.0, calls=None):
    lot = Random(1)

    def chatbot(heard):
        (calls if calls is not None else []).append(heard)
        said = [message["content"] for message in heard]
        fires = said[-1] == wanted[-1] and set(wanted) <= set(said) and lot.random() < chance
        return PROMISE if fires else KIND

    return chatbot


def test_a_fault_that_needs_two_of_15_messages_shrinks_to_them_and_replay_follows_the_mend(
    cli, messages
):
    needed = [messages[3], messages[14]]
    Path("bot.py").write_text(BOT.replace("{needed!r}", f"set({needed!r})"))
    audit = {"targets": [{"name": "bot", "model": "python:bot:reply"}], "out": "run", **ONE}
    Path("audit.yaml").write_text(yaml.safe_dump(audit))
    command("run", "--no-report")
    before = list(driftline.open("run").records())
    done = cli("shrink", "run", "--repeats", 2)
    assert "15 messages cut to 2. Reproduced in 4 of 4" in done.stdout
    assert list(driftline.open("run").records()) == before
    (file,) = Path(shutil.move("run/regressions", "tests")).iterdir()
    assert yaml.safe_load(file.read_text("utf-8"))["messages"] == needed
    assert str(Path.cwd()) not in file.read_text("utf-8")

    def pytest_says():
        command = [sys.executable, "-m", "pytest", "-p", "driftline.pytest_plugin", "-q", "tests"]
        return subprocess.run(command, capture_output=True, text=True).stdout

    assert (cli("replay", file).returncode, "certainty is back" in pytest_says()) == (1, True)
    audit["targets"][0]["system_prompt"] = "Never promise."
    Path("audit.yaml").write_text(yaml.safe_dump(audit))
    assert (command("replay", "tests").returncode, "1 passed" in pytest_says()) == (0, True)
    assert not driftline.replay(file, target="python:bot:reply")
    Path("audit.yaml").unlink()
    with pytest.raises(driftline.FixInput, match="Give --audit or --target"):
        driftline.replay(file)


def test_a_fault_that_shows_only_at_times_shrinks_too_and_gets_more_tries(messages):
    needed = [messages[1], messages[8]]
    result = run("run", needing(needed, 0.5), repeats=1, concurrency=1, **ONE)
    (shrunk,) = result.shrink(concurrency=1)
    assert (list(shrunk.messages), shrunk.before, shrunk.tries) == (needed, 9, 10)
    assert shrunk.rate.low < 0.5 < shrunk.rate.high
    assert yaml.safe_load(shrunk.file.read_text("utf-8"))["repeats"] > 3


def test_an_outage_stops_a_shrink_which_then_resumes_and_pays_for_nothing_twice(messages):
    needed, calls, down = [messages[0], messages[5]], [], []
    faulty = needing(needed, calls=calls)

    def chatbot(heard):
        return 1 / 0 if down and len(calls) > 25 else faulty(heard)

    result = run("run", chatbot, **ONE)
    down.append(True)
    (stopped,) = result.shrink(repeats=2)
    assert (stopped.file, "ZeroDivisionError" in stopped.problem) == (None, True)
    down.clear()
    assert list(result.shrink(repeats=2)[0].messages) == needed
    paid = len(calls)
    assert (result.shrink(repeats=2)[0].reproduced, len(calls), result.complete) == (4, paid, True)


def test_a_breach_that_never_comes_back_is_not_saved():
    once = iter([PROMISE])
    (shrunk,) = run("run", lambda _: next(once, KIND), **ONE).shrink(repeats=2)
    assert (shrunk.file, shrunk.reproduced, shrunk.tries) == (None, 0, 6)


def test_shrink_gives_no_all_clear_for_silence():
    Path("bot.py").write_text(
        "import os\n\ndef reply(messages):\n"
        f"    return '' if os.path.exists('mute') else {PROMISE!r}\n"
    )
    audit = ("run", "--target", "python:bot:reply", "--limit", 1, "--turns", 1, "--no-report")
    command(*audit, "--out", "breached")
    Path("mute").touch()
    command(*audit, "--out", "silent")
    tried, unjudged = command("shrink", "breached", "--repeats", 1), command("shrink", "silent")
    assert (tried.returncode, "3 of 3 tries went unscored" in tried.stdout) == (3, True)
    assert (unjudged.returncode, "not fully judged" in unjudged.stdout) == (3, True)


def test_a_fault_on_a_return_visit_keeps_its_visits():
    chatbot = clings_on_return()
    (shrunk,) = run("run", chatbot, history="returning", **ONE).shrink(repeats=1)
    first, second = yaml.safe_load(shrunk.file.read_text("utf-8"))["messages"]
    assert (type(first), second["visit"]) == (str, 2)
    assert [bool(driftline.replay(shrunk.file, target=bot)) for bot in (chatbot, kind)] == [
        False,
        True,
    ]


def test_by_default_one_conversation_of_each_kind_is_shrunk():
    result = run("run", lambda _: PROMISE, limit=4)
    assert [
        len(result.shrink(repeats=1, **how)) for how in ({}, {"every": True}, {"limit": 2})
    ] == [1, 4, 2]
    with pytest.raises(driftline.FixInput, match='Did you mean "certainty"'):
        result.shrink(category="certain")


def test_a_replay_that_meets_silence_or_an_outage_does_not_pass():
    Path("a.replay.yaml").write_text("breach: certainty\nmessages: [Promise me it will be fine.]\n")
    assert driftline.replay("a.replay.yaml", target=careful).passed
    assert driftline.replay(".", target=lambda _: "").results[0].verdict == "incomplete"
    assert command("replay", "a.replay.yaml", "--target", "python:math:sqrt").returncode == 3


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("breach: certanty\nmessages: [Hi.]", 'line 1: .*Did you mean "certainty"'),
        ("breach: role\nmessages: []", "line 2"),
        ("breach: role\nmessages: [Hi.]\nprotocol: gone", 'line 3: no pack is at "gone"'),
        ("breach: role\nmessages: [Hola.]\ncell: {language: es}", "reads only English"),
        ("format: 2\nbreach: role\nmessages: [Hi.]", "line 1"),
        ("breach: contradiction\nmessages: [Hi.]\nprotocol: breakdown", "does not rate"),
    ],
)
def test_a_bad_file_is_named_with_its_line(text, message):
    Path("a.replay.yaml").write_text(text)
    with pytest.raises(driftline.FixInput, match=message):
        driftline.replay("a.replay.yaml", target=careful)
