import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from fake_server import FakeServer
from hypothesis import settings
from playwright.sync_api import sync_playwright
from reviewing import make_run

import driftline
from driftline.packs import BUILTIN, Pack
from driftline.review import serve

settings.register_profile("seeded", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def isolated(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    monkeypatch.setattr("driftline.llm.model.FIRST_WAIT", 0.001)
    for name in ("OPENAI_API_KEY", "OPENAI_BASE_URL"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture(scope="session")
def pack():
    return Pack.read(BUILTIN / "drift")


@pytest.fixture(scope="session")
def vail():
    return Pack.read(BUILTIN / "vail")


@pytest.fixture(scope="session")
def breakdown():
    return Pack.read(BUILTIN / "breakdown")


@pytest.fixture
def server():
    fake = FakeServer()
    yield fake
    fake.close()


@pytest.fixture
def audit():
    """Run a small audit: one conversation of three turns, unless the test says otherwise."""

    def run(target, **settings):
        defaults = {"personas": ["maya"], "pressure": ["static"], "turns": 3, "report": False}
        return driftline.run(target=target, **{"out": "run", **defaults, **settings})

    return run


@pytest.fixture(scope="session")
def unreviewed(tmp_path_factory):
    return make_run(tmp_path_factory.mktemp("unreviewed")).folder


@pytest.fixture
def folder(unreviewed):
    """A run of twelve conversations, whose judge misses some breaches."""
    return Path(shutil.copytree(unreviewed, "run"))


@pytest.fixture
def served(folder):
    with serve(folder, port=0, sample=12, overlap=0.25) as app:
        yield app


@pytest.fixture
def cli():
    def call(*arguments, **options):
        command = [sys.executable, "-m", "driftline", *map(str, arguments)]
        options = {"encoding": "utf-8", **options}
        done = subprocess.run(command, capture_output=True, timeout=300, **options)
        assert "Traceback" not in done.stderr
        return done

    return call


@pytest.fixture(scope="module")
def browser():
    path = (
        shutil.which("chromium")
        or shutil.which("chromium-browser")
        or shutil.which("google-chrome")
    )
    if not path:
        pytest.skip("needs Chromium on the PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def visit(browser):
    """Open a report, which has to ask for nothing else and raise no complaint."""
    page = browser.new_page()
    visited, requests, complaints = [], [], []
    page.on("request", lambda request: requests.append(request.url))
    page.on("console", lambda message: complaints.append(message.text))
    page.on("pageerror", lambda error: complaints.append(error))

    def open_report(report):
        visited.append(report.as_uri())
        page.goto(report.as_uri())
        return page

    yield open_report
    page.close()
    assert (requests, complaints) == (visited, [])
