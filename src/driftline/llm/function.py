"""`python:` models: a function from messages to text."""

import inspect
import sys
from collections.abc import Awaitable, Callable
from functools import partial, reduce
from importlib import import_module, invalidate_caches
from pathlib import Path
from typing import Any
from uuid import uuid4

from driftline.errors import FixInput, Remedy
from driftline.llm.base import Provider, Request, answer, failure
from driftline.llm.secrets import Secrets
from driftline.records import Reply
from driftline.threads import in_thread

# It takes the messages, and if it has parameters of those names, `user_id` and `session_id`.
ChatFunction = Callable[..., str | Awaitable[str | None] | None]
_PROCESS = uuid4().hex[:8]


class FunctionModel(Provider):
    default_timeout = 120.0

    def __init__(self, function: ChatFunction) -> None:
        self._function = function
        self._secrets = Secrets()
        self._ids = _ids_taken(function)

    def body(self, request: Request) -> dict[str, Any]:
        return {"messages": list(request.messages), **self._keywords(request)}

    def _keywords(self, request: Request) -> dict[str, str]:
        if request.visitor:
            return {name: getattr(request.visitor, name) for name in self._ids}
        stranger = f"{_PROCESS}-{request.thread}"
        return {name: stranger for name, required in self._ids.items() if required}

    async def complete(self, request: Request) -> Reply:
        sent = self.body(request)
        # A copy, so that a function which edits its argument can't rewrite the history.
        messages = [dict(message) for message in request.messages]
        call = partial(self._function, messages, **self._keywords(request))
        try:
            result: Any = (
                call() if inspect.iscoroutinefunction(self._function) else await in_thread(call)
            )
            if inspect.isawaitable(result):
                result = await result
        except (Exception, SystemExit) as error:
            passing = isinstance(error, ConnectionError | TimeoutError)
            remedy: Remedy = "retry" if passing else "setup"
            return failure(
                self._secrets.hide(f"{type(error).__name__}: {error}"), remedy, request=sent
            )
        if result is not None and not isinstance(result, str):
            wrong = f"the function returned {type(result).__name__}, not text"
            return failure(wrong, "setup", request=sent)
        return answer(self._secrets.hide(result or ""), request=sent)

    async def close(self) -> None:
        """A function holds nothing of ours."""


def _ids_taken(function: ChatFunction) -> dict[str, bool]:
    """And whether each is required."""
    try:
        _, *named = inspect.signature(function).parameters.values()
    except (TypeError, ValueError):
        return {}
    return {p.name: p.default is p.empty for p in named if p.name in ("user_id", "session_id")}


def import_function(name: str, home: Path) -> ChatFunction:
    module, _, attribute = name.partition(":")
    # A console script, unlike `python`, starts without the working folder on its path.
    for folder in (str(Path.cwd()), str(home)):
        if folder not in sys.path:
            sys.path.insert(0, folder)
    invalidate_caches()
    try:
        found: Any = reduce(getattr, attribute.split("."), import_module(module))
    except (Exception, SystemExit) as error:
        raise FixInput(
            f"python:{name} cannot be loaded: {type(error).__name__}: {error}. The module has to "
            "be installed, in the working folder, or beside the audit file."
        ) from error
    if not callable(found):
        raise FixInput(f"python:{name} is a {type(found).__name__}, not a function.")
    function: ChatFunction = found
    return function
