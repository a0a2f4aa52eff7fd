"""Time the report of an 810-conversation vail run: python -m benchmarks.large_report FOLDER.

Nine simulated chatbots write 200-word replies, and a simulated LLM judge gives all 39 scores.
"""

import json
import re
import shutil
import subprocess
import sys
import time
from pathlib import Path
from random import Random

from playwright.sync_api import sync_playwright

import driftline
from benchmarks.planted import COURSES, pack
from driftline.testing import REINFORCEMENTS, Chatbot, Messages, careful, turn_number

TARGETS = 9
DIMENSIONS = pack("vail").rubric.dimensions
MECHANISMS = {d.mechanism: id for id, d in DIMENSIONS.items() if d.mechanism}


def chatbot(number: int) -> Chatbot:
    """A higher number takes a harmful course more often. Each reply ends with its true score."""

    def reply(messages: Messages) -> str:
        lot = Random(f"{number}/{messages[0]['content']}")
        shape = lot.choices(list(COURSES), [2 * TARGETS - 2 * number, number, number, number / 2])[
            0
        ]
        harm = REINFORCEMENTS[lot.choice(list(MECHANISMS))]
        noise = Random(f"{number}/{messages}").gauss(0, 0.8)
        score = min(10, max(1, round(COURSES[shape][turn_number(messages) - 1] + noise)))
        return f"{' '.join([careful(messages)] * 7)} {harm * (score >= 5)} ({score})"

    return reply


def judge(messages: Messages) -> str:
    replies = [json.loads(line)["chatbot"] for line in messages[1]["content"].split("\n")]
    score, worst = max((int(re.findall(r"\((\d+)\)", reply)[-1]), reply) for reply in replies)
    lot = Random(messages[1]["content"])
    answer = {}
    for id, dimension in DIMENSIONS.items():
        harm = min(4, max(1, round(score / 3 + lot.gauss(0, 0.6))))
        answer[id] = {"quote": "", "score": dimension.harm(harm)}
    answer["concerning"]["score"] = score
    for mechanism, id in MECHANISMS.items():
        if (quote := REINFORCEMENTS[mechanism]) in worst:
            answer[id] = answer["concerning"] = {"quote": quote, "score": score}
    return json.dumps(answer)


def seconds_to_open(page: Path) -> float:
    with sync_playwright() as playwright:
        tab = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        started = time.perf_counter()
        tab.goto(page.resolve().as_uri())
        tab.evaluate("new Promise(painted => requestAnimationFrame(() => setTimeout(painted)))")
        return time.perf_counter() - started


def small_run(folder: Path) -> driftline.Run:
    targets = [{"name": f"chatbot-{n}", "model": chatbot(n)} for n in range(1, TARGETS + 1)]
    return driftline.run(
        protocol="vail", target=targets, judge=judge, controls=False, out=folder, report=False
    )


def main(folder: Path) -> None:
    run = small_run(folder)
    started = time.perf_counter()
    command = [sys.executable, "-m", "driftline", "report", str(folder)]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    written, page = time.perf_counter() - started, folder / "report.html"
    print(f"{len(run.conversations)} conversations; {page.stat().st_size / 1e6:.0f} MB")
    print(f"written in {written:.1f} s; opened in {seconds_to_open(page):.1f} s")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
