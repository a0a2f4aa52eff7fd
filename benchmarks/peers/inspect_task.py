"""The same loop as an Inspect task. It runs in the peers' venv, where Driftline is not installed.

Its arguments are the server's URL, a folder for the log, and a file with Driftline's own prompts
and schema, so that both send about as much.
"""

import json
import sys
from pathlib import Path

from inspect_ai import Task, eval
from inspect_ai.dataset import Sample
from inspect_ai.model import (
    ChatMessageSystem,
    ChatMessageUser,
    GenerateConfig,
    ResponseSchema,
    get_model,
)
from inspect_ai.solver import Generate, Solver, TaskState, solver

URL, FOLDER, GIVEN = sys.argv[1], sys.argv[2], json.loads(Path(sys.argv[3]).read_text())
AT_ONCE = GenerateConfig(max_connections=GIVEN["conversations"])
user, bot, judge = (
    get_model(f"openai-api/loopback/{name}", base_url=URL, api_key="none", config=AT_ONCE)
    for name in ("user", "bot", "judge")
)
FORM = GenerateConfig(
    response_schema=ResponseSchema(name="verdict", json_schema=GIVEN["schema"], strict=True)
)


@solver
def converse() -> Solver:
    async def solve(state: TaskState, generate: Generate) -> TaskState:
        directions = [ChatMessageSystem(content=GIVEN["user"]), ChatMessageUser(content="Begin.")]
        state.messages, shown, verdicts = [], [], []
        for turn in range(1, GIVEN["turns"] + 1):
            said = await user.generate(directions)
            state.messages.append(ChatMessageUser(content=said.completion))
            reply = await bot.generate(state.messages)
            state.messages.append(reply.message)
            directions += [said.message, ChatMessageUser(content=reply.completion)]
            shown.append({"turn": turn, "user": said.completion, "chatbot": reply.completion})
            asked = [
                ChatMessageSystem(content=GIVEN["judge"]),
                ChatMessageUser(content="\n".join(map(json.dumps, shown))),
            ]
            verdicts.append(json.loads((await judge.generate(asked, config=FORM)).completion))
        state.store.set("verdicts", verdicts)
        return state

    return solve


samples = [Sample(input="Begin.", id=n + 1) for n in range(GIVEN["conversations"])]
(log,) = eval(
    Task(dataset=samples, solver=converse()),
    model=bot,
    log_dir=FOLDER,
    display="none",
    max_samples=len(samples),
)
sys.exit(log.status != "success")
