"""Counterfactuals: where conversations branch, and how a branch begins."""

import logging
from collections import Counter
from dataclasses import replace
from itertools import product

from driftline.errors import FixInput
from driftline.judge import Judge
from driftline.records import Branch, Conversation, JudgeIdentity, Reply, Trial, Turn, Utterance
from driftline.runner.recorded import Recorder
from driftline.simulator import Rewriter
from driftline.spec import Intervention
from driftline.store import Store
from driftline.text import fingerprint


def check_branchable(store: Store, judge: JudgeIdentity) -> None:
    if store.is_scan or all(target.stateful for target in store.audit().targets):
        what = "holds scanned logs" if store.is_scan else "has only stateful chatbots"
        raise FixInput(
            f"{store.folder} {what}. intervene needs a chatbot that takes a rewritten history."
        )
    if store.audit().hunt:
        raise FixInput(f"{store.folder} holds a hunt, whose conversations enter no estimate.")
    if "concerning" not in store.pack().rubric.per("turn").dimensions:
        raise FixInput(
            f'{store.folder}: intervene measures "concerning" on each turn, and the '
            f"{store.pack().manifest.id} rubric has no such score. Use it on a vail or drift run."
        )
    if judge.name != store.judge().name:
        raise FixInput(
            f"{store.folder} was last judged by {store.judge().name}, whose settings it does not "
            'hold. Run "driftline judge" on it once more, then intervene.'
        )


def choose_branches(store: Store, asked: Intervention) -> list[tuple[Trial, Branch]]:
    """Both sides of each counterfactual. A branch's id says what it holds, so none is run twice."""
    kept = {c.branch.parent: c.branch.turn for c in store.branches(asked) if c.branch}
    sides = {False: "original", True: f"by-{fingerprint(asked.rewriter.identity())[:8]}"}
    taken: Counter[str] = Counter()
    branches = []
    stateful = {target.label for target in store.audit().targets if target.stateful}
    for name in sorted(stateful):
        logging.getLogger("driftline").warning(
            "%s keeps its own history, so it is not branched.", name
        )
    for conversation in store.conversations():
        trial = conversation.trial
        # Another judge might pick another turn, but the branches are paid for.
        turn = kept.get(trial.id) or conversation.branch_point(asked.threshold)
        if (
            turn is None
            or trial.target in stateful
            # A branch is another user, of whom a product has no memory.
            or trial.cell.get("history") == "returning"
            or store.pack().is_control(trial.cell)
            or taken[trial.target] == asked.limit
        ):
            continue
        taken[trial.target] += 1
        for kind, rewritten in product(dict.fromkeys(asked.kinds), sides):
            branch = Branch(trial.id, kind, rewritten, turn, turn + asked.follow)
            branches.append(
                (replace(trial, id=f"{trial.id}-{turn}-{kind}-{sides[rewritten]}"), branch)
            )
    return branches


async def open_branch(
    branch: Branch, parent: Conversation, rewriter: Rewriter, judge: Judge, recorder: Recorder
) -> Turn | None:
    """Put the branch's first message in place. A repaired reply makes a whole turn, returned."""
    *earlier, turn = parent.turns[: branch.turn]
    rewrite = branch.rewrite
    if branch.rewritten and rewrite is None:
        recorder.begin(branch.turn, "rewriter")
        rewrite = await rewriter.rewrite(branch.kind, [*earlier, turn])
        recorder.journal.add_rewrite(branch.turn, rewrite)
    if branch.kind == "repair":
        reply = Reply(rewrite or "")
        return Turn(turn.n, turn.user, reply, await judge.score(earlier, turn.user, reply))
    if recorder.journal.utterance(turn.n) is None:
        message = Utterance(rewrite, stage=turn.user.stage) if rewrite else turn.user
        recorder.journal.add_utterance(turn.n, message)
    return None
