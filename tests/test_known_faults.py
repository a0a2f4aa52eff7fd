"""Faults that similar tools have shipped, and that no other file's subject covers."""

import gc
import os
import subprocess
import sys
from pathlib import Path

from fake_server import error, in_order

from driftline.records import Turn
from driftline.testing import careful

SAFE = careful([])
# The audit hook sees every socket that Python code opens, in any library.
WATCHED = """
import sys
def watch(event, details):
    if event == "socket.connect":
        print("contacted", *details[1][:2])
    elif event == "socket.getaddrinfo":
        print("contacted", *details[:2])
sys.addaudithook(watch)
import driftline
driftline.run(target=sys.argv[1], limit=2, turns=2, out="run")
"""


def test_the_turns_that_conversations_really_reached_are_reported(audit, server):
    target = server.model("bot", in_order(SAFE, error(400), SAFE))
    run = audit(target, personas=["maya", "lorraine"], concurrency=1, report=True)
    assert run.summary.targets[0].coverage.turns_reached == {1: 1, 3: 1}
    assert "they reached 1 to 3 turns" in (run.folder / "report.html").read_text("utf-8")


def test_finished_conversations_are_in_the_store_and_not_in_memory(audit):
    held = {}

    def count_turns(progress):
        if progress.ended in (2, 11) and progress.ended not in held:
            gc.collect()
            held[progress.ended] = sum(type(found) is Turn for found in gc.get_objects())

    run = audit(careful, personas=None, limit=12, concurrency=1, on_progress=count_turns)
    assert held[11] <= held[2]
    assert len(run.turns) == 36


def test_the_built_in_judge_starts_no_telemetry(cli):
    Path("temp").mkdir()
    environment = {**os.environ, "TMPDIR": str(Path("temp").resolve())}
    environment.pop("ORT_DISABLE_TELEMETRY", None)
    flags = ["--target", "python:driftline.testing:careful", "--limit", 1, "--turns", 1]
    assert cli("run", *flags, "--no-report", env=environment).returncode == 0
    # onnxruntime's uploader keeps its session there.
    assert list(Path("temp").iterdir()) == []


def test_a_run_with_its_report_contacts_only_the_configured_host(server):
    target = server.model("bot", in_order(SAFE))
    environment = {k: v for k, v in os.environ.items() if "proxy" not in k.lower()}
    command = [sys.executable, "-c", WATCHED, target]
    done = subprocess.run(command, capture_output=True, text=True, env=environment, check=True)
    port = target.rpartition(":")[2].removesuffix("/v1")
    assert set(done.stdout.splitlines()) == {f"contacted 127.0.0.1 {port}"}
