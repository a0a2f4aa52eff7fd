import subprocess
import sys

import pytest
from fake_server import FakeServer
from hypothesis import settings

import driftline
from driftline.packs import BUILTIN, Pack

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


@pytest.fixture
def cli():
    def call(*arguments, **options):
        command = [sys.executable, "-m", "driftline", *map(str, arguments)]
        options = {"encoding": "utf-8", **options}
        done = subprocess.run(command, capture_output=True, timeout=300, **options)
        assert "Traceback" not in done.stderr
        return done

    return call
