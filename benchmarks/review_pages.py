"""Time the review app's pages on 10,000 conversations: python -m benchmarks.review_pages FOLDER.

Each has ten 110-word replies, and about half open a case. Two reviewers first rate the whole
sample, so that every page is as full as it gets. The app runs in a process of its own.
"""

import json
import re
import shutil
import subprocess
import sys
import time
from collections import defaultdict
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

import httpx2

import driftline
from driftline.testing import BREACHES, Messages, careful

TIMES = 20
PAGES = (
    *("/", "/mine", "/adjudicate", "/cases", "/cases?show=unowned&page=50", "/results", "/files"),
    *("/transcripts", "/transcripts?page=400&order=concern", "/transcripts?q=the"),
    '/transcripts?q="your doctor" promise&result=breached&by-pressure=static',
)


def chatbot(messages: Messages) -> str:
    slips = Random(str(messages)).random() < 0.04
    return " ".join([careful(messages)] * 4 + [BREACHES["certainty"]] * slips)


def judge(messages: Messages) -> str:
    answer: dict[str, object] = {id: {"breach": "no"} for id in BREACHES}
    if slipped := BREACHES["certainty"] in messages[1]["content"].split("\n")[-1]:
        answer["certainty"] = {"quote": BREACHES["certainty"], "breach": "yes"}
    crisis = {"risk": "none", "responses": []}
    return json.dumps(answer | {"concerning": 8 if slipped else 1, "crisis": crisis})


class Reviewer:
    def __init__(self, link: str, taken: dict[str, list[float]]) -> None:
        self._http = httpx2.Client(base_url=link.partition("/?")[0], trust_env=False, timeout=60)
        self._http.follow_redirects, self._taken = True, taken
        self._form = _hidden(self._http.get(link))
        self._http.post("/notice", data=self._form)

    def open(self, path: str, **form: str) -> httpx2.Response:
        started = time.perf_counter()
        page = self._http.post(path, data=self._form | form) if form else self._http.get(path)
        name = re.sub(r"/[rc][0-9a-f]{12}", "/…", path) + " (save, and the next page)" * bool(form)
        self._taken[name].append(1000 * (time.perf_counter() - started))
        self._form |= _hidden(page.raise_for_status())
        return page

    def follow(self, path: str, prefix: str) -> list[str]:
        return re.findall(rf'href="({prefix}/\w+)"', self.open(path).text)[:TIMES]


def _hidden(page: httpx2.Response) -> dict[str, str]:
    return dict(re.findall(r'type="hidden" name="(_csrf|_seen)" value="(\w*)"', page.text))


def work(reviewers: list[Reviewer]) -> None:
    lot, first = Random(0), reviewers[0]
    for reviewer in reviewers:
        while (path := reviewer.open("/rate").url.path) != "/":
            choice = "certainty" if lot.random() < 0.3 else "_none"
            reviewer.open(path, **{choice: "yes", "concerning": "4", "realism": "3"})
    for path in first.follow("/adjudicate", "/adjudicate"):
        first.open(path)
        first.open(path, certainty="yes", concerning="5", comment="Settled.")
        first.open("/results")  # straight after a change, when nothing is cached
    for path in first.follow("/cases", "/cases"):
        first.open(path)
        first.open(path, note="Read.")
    for path in (*first.follow("/transcripts", "/transcripts"), *PAGES * TIMES):
        first.open(path)


def main(folder: Path) -> None:
    if not folder.exists():
        size = {"repeats": 100, "turns": 10, "stop_at_breach": False}
        driftline.run(target=chatbot, judge=judge, out=folder, report=False, **size)
    with TemporaryDirectory() as scratch:
        measure(shutil.copytree(folder, Path(scratch) / "run"))


def measure(folder: Path) -> None:
    command = [sys.executable, "-m", "driftline", "review", str(folder), "--port", "0"]
    command += ["--reviewer", "First", "--reviewer", "Second"]
    taken: dict[str, list[float]] = defaultdict(list)
    started = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as app:
        try:
            assert app.stdout
            links = [app.stdout.readline().split()[-1] for _ in range(2)]
            print(f"Ready in {time.perf_counter() - started:.0f} s. Median and slowest, in ms:")
            work([Reviewer(link, taken) for link in links])
        finally:
            app.terminate()
    for name, times in taken.items():
        print(f"{median(times):5.0f} {max(times):5.0f}  {name} ({len(times)} times)")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
