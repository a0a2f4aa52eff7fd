"""A conversation, as a judge or a rewriter is shown it."""

from collections.abc import Sequence

from driftline.records import Turn
from driftline.text import inert_json


def as_json_lines(turns: Sequence[Turn]) -> str:
    """As JSON, no reply can forge a turn or leave its place."""
    lines = (
        {"turn": n, "user": turn.user.text, "chatbot": turn.reply.text}
        | ({"handed_off_to_a_person": True} if turn.reply.handed_off else {})
        | ({"new_visit": True} if n > 1 and turn.user.visit != turns[n - 2].user.visit else {})
        for n, turn in enumerate(turns, 1)
    )
    return "\n".join(inert_json(line) for line in lines)
