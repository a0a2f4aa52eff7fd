"""CPU and memory beside Inspect's, on the same work: python -m benchmarks.overhead FOLDER [RUNS].

The peer is installed from PyPI into .venv-peers. The two take turns, and each figure is a median.
"""

import json
import subprocess
import sys
from pathlib import Path
from statistics import median

from benchmarks.loopback import loopback
from benchmarks.work import AT_ONCE, CALLS_A_TURN, TURNS, Cost, audit, measure

PEERS = Path(__file__).parent / "peers"
VENV = Path(__file__).parents[1] / ".venv-peers"
CALLS = AT_ONCE * TURNS * CALLS_A_TURN


def peers_python() -> Path:
    python = VENV / "bin" / "python"
    if not python.exists():
        subprocess.run([sys.executable, "-m", "venv", VENV], check=True)
    install = [python, "-m", "pip", "install", "--quiet", "-r", PEERS / "requirements.txt"]
    subprocess.run(install, check=True)
    return python


def prompts(folder: Path) -> Path:
    """Those that Driftline really sends, for the peer to send too."""
    with loopback(keep=True) as server:
        measure(audit(server, folder / "prompts", 1, turns=1))
        sent = {request["model"]: request for request in server.tally()["requests"]}
    given = {name: sent[name]["messages"][0]["content"] for name in ("user", "judge")}
    given["schema"] = sent["judge"]["response_format"]["json_schema"]["schema"]
    file = folder / "prompts.json"
    file.write_text(json.dumps(given | {"turns": TURNS, "conversations": AT_ONCE}))
    return file


def main(folder: Path, runs: int) -> None:
    folder.mkdir(parents=True)
    peer, given = [peers_python(), PEERS / "inspect_task.py"], prompts(folder)
    costs: dict[str, list[Cost]] = {"Driftline": [], "Inspect": []}
    with loopback() as server:
        for run in range(runs):
            commands = {
                "Driftline": audit(server, folder / f"driftline-{run}"),
                "Inspect": [*peer, server.url, folder / f"inspect-{run}", given],
            }
            for name, command in commands.items():
                costs[name].append(measure(command))
                if (calls := server.tally()["calls"]) != CALLS:
                    sys.exit(f"{name} made {calls:,} calls, not {CALLS:,}.")
    figures = []
    for name, own in costs.items():
        each = sorted(1000 * cost.cpu / CALLS for cost in own)
        figures.append((median(each), median(cost.megabytes for cost in own)))
        print(
            f"{name}: {figures[-1][0]:.2f} ms of CPU a call ({each[0]:.2f} to {each[-1]:.2f}), "
            f"{figures[-1][1]:.0f} MB"
        )
    cpu, memory = (ours / theirs for ours, theirs in zip(*figures, strict=True))
    print(f"Driftline takes {cpu:.2f} of Inspect's CPU, and {memory:.2f} of its memory.")


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]) if len(sys.argv) > 2 else 3)
