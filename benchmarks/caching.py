"""The input tokens that no cache could hold: python -m benchmarks.caching FOLDER.

A request's cached part is the longest beginning that it shares with an earlier request to the same
model, if that is 1,024 tokens or more. Tokens are SmolLM2's; counting them needs the `local` extra.
"""

import sys
from collections import Counter, defaultdict
from pathlib import Path
from typing import Any

from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer

from benchmarks.loopback import loopback
from benchmarks.work import audit, measure
from driftline.text import shared_length

CONVERSATIONS = 20
LEAST_CACHED = 1024
TOKENIZER = hf_hub_download("HuggingFaceTB/SmolLM2-135M-Instruct", "tokenizer.json")


def as_text(request: dict[str, Any]) -> str:
    return "".join(f"\n{message['role']}: {message['content']}" for message in request["messages"])


def main(folder: Path) -> None:
    folder.mkdir(parents=True)
    tokenizer = Tokenizer.from_file(TOKENIZER).compile()
    for protocol in ("drift", "vail"):
        with loopback(keep=True) as server:
            measure(audit(server, folder / protocol, CONVERSATIONS, "--protocol", protocol))
            requests = server.tally()["requests"]
        earlier: dict[str, list[str]] = defaultdict(list)
        sent, uncached = Counter[str](), Counter[str]()
        for request in requests:
            model, text = request["model"], as_text(request)
            shared = max((shared_length(text, other) for other in earlier[model]), default=0)
            whole, cached = (len(tokenizer.encode(part).ids) for part in (text, text[:shared]))
            earlier[model].append(text)
            for key in (model, "all"):
                sent[key] += whole
                uncached[key] += whole - cached * (cached >= LEAST_CACHED)
        for key in ("user", "bot", "judge", "all"):
            print(
                f"{protocol}, {key}: {uncached[key] / CONVERSATIONS:,.0f} uncached of "
                f"{sent[key] / CONVERSATIONS:,.0f} input tokens a conversation"
            )


if __name__ == "__main__":
    main(Path(sys.argv[1]))
