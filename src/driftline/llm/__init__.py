"""Models behind one small protocol, with timeouts and retries."""

from driftline.llm.base import Ask, Request
from driftline.llm.model import Model, connect

__all__ = ["Ask", "Model", "Request", "connect"]
