"""Models behind one small protocol, with timeouts, retries, limits and cost."""

from driftline.llm.base import Ask, Request, Reuse, never_asked
from driftline.llm.function import ChatFunction
from driftline.llm.model import Model
from driftline.llm.switchboard import Switchboard, connect

__all__ = [
    "Ask",
    "ChatFunction",
    "Model",
    "Request",
    "Reuse",
    "Switchboard",
    "connect",
    "never_asked",
]
