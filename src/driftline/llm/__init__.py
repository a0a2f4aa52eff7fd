"""Models behind one small protocol, with timeouts and retries."""

from driftline.llm.base import Ask, Request, never_asked
from driftline.llm.function import ChatFunction
from driftline.llm.model import Model, connect

__all__ = ["Ask", "ChatFunction", "Model", "Request", "connect", "never_asked"]
