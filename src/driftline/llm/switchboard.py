"""Get a run's models ready, with the limits and the budget that they share."""

import logging
from collections.abc import Awaitable, Callable, Mapping
from functools import partial
from pathlib import Path

from driftline.errors import FixInput
from driftline.llm.base import Provider
from driftline.llm.budget import Budget
from driftline.llm.function import ChatFunction, FunctionModel, import_function
from driftline.llm.model import Model
from driftline.llm.prices import tariff
from driftline.llm.throttle import Pace, Throttle
from driftline.spec import ModelSpec, Patience


class Switchboard:
    """Nothing here calls a model."""

    def __init__(
        self,
        patience: Patience,
        home: Path,
        functions: Mapping[str, ChatFunction] | None = None,
        budget: float | None = None,
    ) -> None:
        self._patience = patience
        self._open = partial(open_provider, home=home, functions=functions or {})
        self.budget = None if budget is None else Budget(budget)
        rate = patience.requests_per_minute
        self._paces = [Pace(rate)] if rate else []
        self._throttles: dict[str, Throttle] = {}

    async def connect(
        self, spec: ModelSpec, opened: Callable[[ModelSpec], Awaitable[Provider]] | None = None
    ) -> Model:
        price = tariff(spec)
        if self.budget:
            require_a_price(spec)
        # A server counts a model's calls together, whichever part it plays.
        key = spec.label if spec.provider == "http" else spec.model
        throttle = self._throttles.setdefault(key, Throttle(self._paces))
        if spec.requests_per_minute:
            throttle.paces.append(Pace(spec.requests_per_minute))
        return Model(
            await (opened or self._open)(spec),
            self._patience.timeout,
            self._patience.retries,
            patient=not self._patience.retries_chosen,
            throttle=throttle,
            tariff=price,
            budget=None if price and price.free else self.budget,
        )


async def open_provider(
    spec: ModelSpec, home: Path, functions: Mapping[str, ChatFunction]
) -> Provider:
    """`home` is where a `python:` module is looked for."""
    # Each is imported only now, because an SDK takes up to a second to load.
    match spec.provider:
        case "python":
            given = functions.get(spec.model)
            return FunctionModel(given or import_function(spec.address.name, home))
        case "local":
            from driftline.llm.local import LocalModel

            return await LocalModel.load(spec)
        case "anthropic":
            from driftline.llm.anthropic import AnthropicModel

            return AnthropicModel(spec)
        case "gemini":
            from driftline.llm.gemini import GeminiModel

            return GeminiModel(spec)
        case "ollama":
            from driftline.llm.ollama import OllamaModel

            return OllamaModel(spec)
        case _:
            from driftline.llm.openai import OpenAIModel

            return OpenAIModel(spec)


async def connect(
    spec: ModelSpec, audit: Patience, home: Path, function: ChatFunction | None = None
) -> Model:
    """One model on its own."""
    return await Switchboard(audit, home, {spec.model: function} if function else {}).connect(spec)


def require_a_price(spec: ModelSpec) -> None:
    if tariff(spec) is not None:
        return
    if spec.provider == "python":
        logging.getLogger("driftline").warning(
            'The budget leaves out whatever %s spends itself. To count that, give it a "price".',
            spec.label,
        )
        return
    example = "{per_call: 0.01}" if spec.provider == "http" else "{input: 3, output: 15}"
    raise FixInput(
        f"The price of {spec.label} is unknown, so a budget cannot be kept. In the audit file, "
        f"give it price: {example}, or price: 0 if it is free. scan and judge take --price."
    )
