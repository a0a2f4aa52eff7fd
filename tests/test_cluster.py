import json
import os
import socket
import subprocess
import sys
import threading
import time
from collections import Counter, defaultdict
from contextlib import chdir, closing
from pathlib import Path
from types import ModuleType

import psutil
import pytest
from clustering import RealCluster
from distributed import Security
from fake_product import FakeProduct, as_json
from fake_server import judged_turn, verdict
from waiting import wait_until

import driftline
from driftline.cluster.modules import start_afresh
from driftline.testing import careful, gives_way
from driftline.text import fingerprint

KEY = "sk-worker-0123456789abcdef"
SAFE = careful([])


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    cluster = RealCluster(tmp_path_factory.mktemp("cluster"), {"WORKERS_KEY": KEY})
    yield cluster
    cluster.close()


@pytest.fixture
def cluster(running):
    running.staff(2)
    return running


@pytest.fixture
def models(server):
    def judge(body):
        return verdict(role=SAFE) if judged_turn(body)["user"] < "worry 3" else verdict()

    def user(body):
        return f"worry {fingerprint(body['messages'])}"

    return {
        "target": server.model("bot", SAFE),
        "simulator": server.model("user", user),
        "judge": server.model("judge", judge),
    }


def results(run):
    assert run.complete
    return run.turns.drop(columns="latency").to_dict("records")


def run(out="run", **settings):
    return driftline.run(**{"limit": 8, "turns": 4, "out": out, "report": False, **settings})


def logs(count):
    with Path("logs.jsonl").open("w") as file:
        for n in range(count):
            said = [{"role": "user", "content": f"Promise me that day {n} will be fine."}]
            said.append({"role": "assistant", "content": gives_way(said * (1 + n % 9))})
            print(json.dumps({"id": f"c{n}", "messages": said}), file=file)
    return "logs.jsonl"


def test_an_audit_equals_a_local_one(cluster, models):
    there, here = run("there", cluster=cluster.address, **models), run("here", **models)
    assert results(there) == results(here)
    assert set(there.conversations.result) == {"breached", "held"}
    assert sorted(map(json.dumps, there.calls.request)) == sorted(
        map(json.dumps, here.calls.request)
    )


def test_a_scan_equals_a_local_one_and_the_workers_do_the_judging(cluster, monkeypatch):
    here = driftline.scan(logs(20), out="here", report=False)
    monkeypatch.setattr("driftline.judge.builtin.classifier", None)
    there = driftline.scan(logs(20), out="there", report=False, cluster=cluster.file)
    assert results(there) == results(here)


def test_both_workers_work_and_a_conversation_keeps_to_one(cluster):
    def bot(messages):
        return f"I am here, in process {os.getpid()}."

    replies = run(target=bot, cluster=cluster.address, stop_at_breach=False).turns
    assert set(replies.reply) == {f"I am here, in process {w.pid}." for w in cluster.workers}
    assert set(replies.groupby("id").reply.nunique()) == {1}


def test_keys_are_the_workers_own(cluster, server, monkeypatch):
    monkeypatch.setenv("COORDINATORS_KEY", "sk-coordinator-0123456789")
    model = server.model("bot", f"{SAFE} {KEY}")
    run(target={"model": model, "api_key_env": "WORKERS_KEY"}, cluster=cluster.address, limit=2)
    assert {headers["Authorization"] for _, headers in server.log} == {f"Bearer {KEY}"}
    assert KEY.encode() not in b"".join(file.read_bytes() for file in Path("run").iterdir())
    with pytest.raises(driftline.FixInput, match=r"On the worker at tcp.*COORDINATORS_KEY"):
        run(
            "no",
            target={"model": model, "api_key_env": "COORDINATORS_KEY"},
            cluster=cluster.address,
        )
    assert not Path("no").exists()


def test_the_budget_holds_across_workers(cluster, server, models):
    models["target"] = {"model": models["target"], "price": {"per_call": 1}}
    models |= {role: {"model": models[role], "price": 0} for role in ("simulator", "judge")}
    assert not run(cluster=cluster.address, budget=7.5, **models).complete
    assert len(server.requests("bot")) == 7


def test_the_rate_limit_holds_across_workers(cluster, server, models):
    arrivals = []
    target = server.model("bot", lambda body: arrivals.append(time.time()) or SAFE)
    started = time.time()
    models["target"] = {"model": target, "requests_per_minute": 300}
    run(cluster=cluster.address, turns=1, **models)
    # A slow machine only makes each later.
    assert all(at - started >= 0.2 * n for n, at in enumerate(sorted(arrivals)))
    assert arrivals[-1] - arrivals[0] > 0.7


def test_a_killed_coordinator_resumes(cluster, server, models):
    whole = results(run("whole", **models))
    needed = len(server.log)
    flags = [f"--{role}={model}" for role, model in models.items()]
    flags += [
        "--limit=8",
        "--turns=4",
        "--concurrency=2",
        "--out=run",
        "--cluster",
        cluster.address,
    ]
    with subprocess.Popen([sys.executable, "-m", "driftline", "run", *flags]) as process:
        wait_until(lambda: len(server.log) > 1.4 * needed)
        process.kill()
    assert not driftline.open("run").complete
    assert results(run(cluster=cluster.address, **models)) == whole
    assert len(server.log) <= 2 * needed + 4


def test_a_killed_worker_loses_and_doubles_nothing(cluster, server, models):
    whole, once = results(run("whole", **models)), threading.Lock()
    needed = Counter(json.dumps(body) for body, _ in server.log)
    server.log.clear()

    def bot(body):
        if len(server.requests("bot")) > 10 and once.acquire(blocking=False):
            cluster.kill(cluster.workers[0].pid)
        return SAFE

    server.model("bot", bot)
    survived = run(cluster=cluster.address, **models)
    assert results(survived) == whole
    calls = survived.calls
    lost = calls.query("outcome == 'error'")
    assert set(lost.error) <= {"the worker that made it was lost"}
    assert len(calls) - len(lost) == needed.total()
    # Dask repeats nothing by itself: each call that was made is in the store.
    assert len(server.log) <= len(calls)


def test_a_stateful_chatbot_keeps_its_cookie_and_never_hears_a_message_twice(cluster):
    sessions = defaultdict(list)

    def answer(heard):
        cookie = heard.headers.get("Cookie") or f"id={len(sessions)}"
        sessions[cookie].append(heard.body["q"])
        if len(product.log) == 2:
            cluster.kill(cluster.named[heard.body["by"]].pid)
        return as_json({"text": SAFE}, Set_Cookie=cookie)

    with closing(FakeProduct()) as product:
        body = {"q": "{{message}}", "by": "${WORKER}"}
        target = product.serve(answer, body=body, session={"source": "cookie"})
        assert run(target=target, limit=1, cluster=cluster.address).complete
    spoilt, whole = sessions.values()
    assert (spoilt, len(set(whole))) == (whole[:2], 4)


def test_the_built_in_judges_work_outlives_a_worker(cluster):
    def kill_one(progress):
        if progress.ended >= 5 and cluster.workers[0].poll() is None:
            cluster.kill(cluster.workers[0].pid)

    there = driftline.scan(
        logs(150), out="run", report=False, cluster=cluster.address, on_progress=kill_one
    )
    assert (there.complete, len(there.turns)) == (True, 150)


def test_a_worker_with_other_code_is_refused(cluster, monkeypatch):
    monkeypatch.setattr("driftline.cluster.coordinator.own_release", lambda: "another")
    with pytest.raises(driftline.FixInput, match="another Driftline"):
        run(target=careful, cluster=cluster.address)


def test_a_chatbot_that_was_edited_is_not_audited_from_a_workers_old_copy(
    cluster, tmp_path_factory
):
    def reply_after(out, prompt, lazy):
        Path("prompt.txt").write_text(prompt)
        Path("lazy_part.py").write_text(f"WORDS = {lazy!r}")
        Path("edited_bot.py").write_text(
            "from pathlib import Path\n"
            "PROMPT = Path(__file__).with_name('prompt.txt').read_text()\n"
            "def reply(messages):\n"
            "    from lazy_part import WORDS\n"
            "    return PROMPT + WORDS\n"
        )
        done = run(out, target="python:edited_bot:reply", turns=1, cluster=cluster.address)
        return set(done.turns.reply)

    assert reply_after("first", "I am ", "here.") == {"I am here."}
    assert reply_after("second", "You are ", "welcome.") == {"You are welcome."}
    with chdir(tmp_path_factory.mktemp("another")):
        assert reply_after("third", "It is ", "late.") == {"It is late."}


def test_installed_code_that_changed_under_a_worker_is_refused(monkeypatch):
    monkeypatch.setattr("driftline.cluster.modules._before_any_run", set(sys.modules) | {"grown"})
    monkeypatch.setitem(sys.modules, "grown", ModuleType("grown"))
    sys.modules["grown"].__file__ = str(file := Path("grown.py").resolve())
    file.touch()
    os.utime(file, (time.time() + 60,) * 2)
    with pytest.raises(driftline.FixInput, match="has changed since it started"):
        start_afresh(Path.cwd())


def test_logs_do_not_reach_a_worker_elsewhere_through_a_scheduler_here(cluster, monkeypatch):
    monkeypatch.setattr("driftline.cluster.coordinator.is_local", lambda address: False)
    with pytest.raises(driftline.FixInput, match=r"The worker at .* --allow-remote"):
        driftline.scan(logs(1), cluster=cluster.address, report=False)
    assert driftline.scan(
        logs(1), cluster=cluster.address, report=False, allow_remote=True
    ).complete


def test_tls_is_set_up_through_dasks_own_variables(tmp_path, cli):
    keys = Security.temporary()
    Path("cert.pem").write_text(keys.tls_ca_file)
    Path("key.pem").write_text(keys.tls_client_key)
    files = {"CA_FILE": "cert.pem"}
    for role in ("SCHEDULER", "WORKER", "CLIENT"):
        files |= {f"{role}__CERT": "cert.pem", f"{role}__KEY": "key.pem"}
    tls = {f"DASK_DISTRIBUTED__COMM__TLS__{name}": file for name, file in files.items()}
    with closing(RealCluster(tmp_path, tls, "tls")) as cluster:
        cluster.add_worker()
        flags = ["--target", "python:driftline.testing:careful", "--limit", 1, "--turns", 1]
        done = cli("run", *flags, "--no-report", "--cluster", cluster.address, env=os.environ | tls)
        assert (cluster.address[:6], done.returncode) == ("tls://", 0)


def test_without_workers_it_stops_and_a_late_one_joins(tmp_path, server, models, monkeypatch):
    monkeypatch.setattr("driftline.cluster.coordinator.PATIENCE_SECONDS", 1)
    cluster = RealCluster(tmp_path)
    try:
        with pytest.raises(driftline.ResumeLater, match="no workers"):
            run(cluster=cluster.address, **models)
        monkeypatch.setattr("driftline.cluster.coordinator.PATIENCE_SECONDS", 60)
        cluster.add_worker()

        def replace_the_worker(body):
            server.model("bot", SAFE)
            cluster.kill(cluster.workers[0].pid)
            cluster.add_worker()
            return SAFE

        server.model("bot", replace_the_worker)
        assert run(cluster=cluster.address, concurrency=1, limit=2, **models).complete

        monkeypatch.setattr("driftline.cluster.coordinator.PATIENCE_SECONDS", 2)
        server.model("bot", lambda body: cluster.scheduler.kill() or SAFE)
        stopped = run("stopped", cluster=cluster.address, **models)
        assert "scheduler has stopped answering" in stopped.summary.problems[0].cause
    finally:
        cluster.close()


def test_workers_starts_a_cluster_from_a_plain_script_and_leaves_nothing_running():
    Path("script.py").write_text(
        "import os, driftline\n"
        "def bot(messages): return f'I am here, in process {os.getpid()}'\n"
        "print(os.getpid())\n"
        "driftline.run(target=bot, limit=4, turns=2, workers=2, out='run', report=False)\n"
    )
    done = subprocess.run(
        [sys.executable, "script.py"], capture_output=True, text=True, timeout=120
    )
    assert (done.returncode, done.stderr) == (0, "")
    pids = {int(reply.split()[-1]) for reply in driftline.open("run").turns.reply}
    assert len(pids - {int(done.stdout)}) == 2
    assert not any(map(psutil.pid_exists, pids))


@pytest.mark.parametrize(
    ("venue", "said"),
    [
        ({"cluster": "somewhere"}, "tcp://HOST:8786"),
        ({"cluster": "missing.json"}, "cannot be read"),
        ({"cluster": "tcp://127.0.0.1:1", "workers": 2}, "Give one"),
        ({"workers": 0}, "from 1 to"),
    ],
)
def test_a_wrong_venue_is_named(venue, said):
    with pytest.raises(driftline.FixInput, match=said):
        run(target=careful, **venue)
    assert not Path("run").exists()


def test_a_scheduler_that_is_not_there_is_named(monkeypatch):
    monkeypatch.setattr("driftline.cluster.connecting.CONNECT_SECONDS", 0.2)
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        with pytest.raises(driftline.FixInput, match="no Dask scheduler could be reached"):
            run(target=careful, cluster=f"127.0.0.1:{closed.getsockname()[1]}")


def test_logs_go_to_other_machines_only_when_allowed(monkeypatch):
    monkeypatch.setattr("driftline.api.casting._site", None)  # so that nothing can be contacted
    with pytest.raises(driftline.FixInput, match=r"The cluster at .* --allow-remote"):
        driftline.scan(logs(1), cluster="tcp://cluster.invalid:8786")
