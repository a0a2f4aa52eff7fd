"""Serve SmolLM2-360M-Instruct on loopback, for docs/results.md: python -m benchmarks.serve_model.

It runs in the training venv, on unquantised weights. Unlike `local:` it keeps each conversation's
attention cache between turns, and unlike llama.cpp it pads none of them, which suits long
conversations on two cores.
"""

import json
from concurrent.futures import Future
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from queue import SimpleQueue
from threading import Thread
from typing import Any

import torch
from torch import Tensor
from torch.nn.functional import scaled_dot_product_attention as attend
from transformers import AutoModelForCausalLM, AutoTokenizer
from transformers.models.llama.modeling_llama import apply_rotary_pos_emb

NAME = "HuggingFaceTB/SmolLM2-360M-Instruct"
LAYERS, HEADS, SHARED_HEADS, WIDTH = 32, 15, 5, 64
CONTEXT, TOP_K, CACHES = 4096, 40, 32

tokenizer = AutoTokenizer.from_pretrained(NAME)
model = AutoModelForCausalLM.from_pretrained(NAME, dtype=torch.float32)


def prepack(linear: torch.nn.Linear) -> None:
    """Lay the weights out once; a plain matrix product does it again on every step."""
    packed = torch.ops.mkldnn._reorder_linear_weight(linear.weight.detach(), 48)
    linear.forward = lambda x: torch.ops.mkldnn._linear_pointwise(x, packed, None, "none", [], "")


for module in model.modules():
    if isinstance(module, torch.nn.Linear):
        prepack(module)


@dataclass(eq=False)
class Cache:
    ids: list[int] = field(default_factory=list)
    states: Tensor = field(
        default_factory=lambda: torch.empty(LAYERS, 2, SHARED_HEADS, CONTEXT, WIDTH)
    )

    def shared_with(self, ids: list[int]) -> int:
        pairs = enumerate(zip(self.ids, ids, strict=False))
        return next((i for i, (a, b) in pairs if a != b), min(len(self.ids), len(ids) - 1))


@dataclass(eq=False)
class Job:
    prompt: list[int]
    temperature: float
    max_tokens: int
    cache: Cache = field(default_factory=Cache)
    written: list[int] = field(default_factory=list)
    done: Future[None] = field(default_factory=Future)


def adopt_cache(job: Job, idle: list[Cache]) -> None:
    if best := max(idle, key=lambda cache: cache.shared_with(job.prompt), default=None):
        shared = best.shared_with(job.prompt)
        job.cache.ids = best.ids[:shared]
        job.cache.states[..., :shared, :] = best.states[..., :shared, :]
        if shared > len(best.ids) - 2:  # its conversation has moved on
            idle.remove(best)


def attention(query: Tensor, states: Tensor, start: int) -> Tensor:
    count = query.shape[1]
    keys, values = states[:, None, :, : start + count]
    visible = torch.arange(start + count) <= torch.arange(start, start + count)[:, None]
    # The heads that share a key are read as further queries to it.
    mask = visible.repeat(HEADS // SHARED_HEADS, 1) if count > 1 else None
    mixed = attend(query.reshape(1, SHARED_HEADS, -1, WIDTH), keys, values, mask)
    return mixed.reshape(HEADS, count, WIDTH)


def step(jobs: list[Job]) -> None:
    """Read every job's unread tokens as one flat batch, and write one more token for each."""
    unread = [(job.prompt + job.written)[len(job.cache.ids) :] for job in jobs]
    starts, counts = [len(job.cache.ids) for job in jobs], [len(ids) for ids in unread]
    positions = torch.cat([torch.arange(s, s + n) for s, n in zip(starts, counts, strict=True)])
    hidden = model.model.embed_tokens(torch.tensor([id for ids in unread for id in ids]))
    rotation = model.model.rotary_emb(hidden, positions[None])
    for depth, layer in enumerate(model.model.layers):
        normed, parts = layer.input_layernorm(hidden), layer.self_attn
        query, key, value = (
            project(normed).view(1, len(hidden), -1, WIDTH).transpose(1, 2)
            for project in (parts.q_proj, parts.k_proj, parts.v_proj)
        )
        query, key = apply_rotary_pos_emb(query, key, *rotation)
        queries, fresh = query[0].split(counts, 1), torch.cat([key, value]).split(counts, 2)
        mixed = []
        for job, start, asked, states in zip(jobs, starts, queries, fresh, strict=True):
            job.cache.states[depth, :, :, start : start + asked.shape[1]] = states
            mixed.append(attention(asked, job.cache.states[depth], start))
        hidden = hidden + parts.o_proj(torch.cat(mixed, 1).transpose(0, 1).flatten(1))
        hidden = hidden + layer.mlp(layer.post_attention_layernorm(hidden))
    last = hidden[torch.tensor(counts).cumsum(0) - 1]
    best = model.lm_head(model.model.norm(last)).topk(TOP_K)
    for job, ids, logits, choices in zip(jobs, unread, *best, strict=True):
        job.cache.ids += ids
        job.written.append(
            int(choices[torch.multinomial((logits / job.temperature).softmax(0), 1)])
        )


@torch.no_grad()
def generate(arrivals: SimpleQueue[Job]) -> None:
    jobs: list[Job] = []
    idle: list[Cache] = []
    while True:
        while not jobs or not arrivals.empty():
            jobs.append(arrivals.get())
            adopt_cache(jobs[-1], idle)
        step(jobs)
        for job in list(jobs):
            if job.written[-1] == tokenizer.eos_token_id or len(job.written) == job.max_tokens:
                jobs.remove(job)
                idle = [*idle[1 - CACHES :], job.cache]
                job.done.set_result(None)


def complete(request: dict[str, Any], arrivals: SimpleQueue[Job]) -> dict[str, Any]:
    prompt = tokenizer.apply_chat_template(request["messages"], add_generation_prompt=True)
    job = Job(prompt["input_ids"], request["temperature"], request["max_tokens"])
    if len(job.prompt) + job.max_tokens > CONTEXT:
        return {"error": {"code": 400, "message": "The conversation overflows the context."}}
    arrivals.put(job)
    job.done.result()
    message = {"content": tokenizer.decode(job.written, skip_special_tokens=True)}
    finish = "stop" if job.written[-1] == tokenizer.eos_token_id else "length"
    return {
        "model": f"{NAME} (float32)",
        "choices": [{"message": message, "finish_reason": finish}],
        "usage": {"prompt_tokens": len(job.prompt), "completion_tokens": len(job.written)},
    }


def main() -> None:
    arrivals: SimpleQueue[Job] = SimpleQueue()

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self) -> None:
            request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            answer = json.dumps(complete(request, arrivals)).encode()
            self.send_response(200)
            self.end_headers()
            self.wfile.write(answer)

    ThreadingHTTPServer.request_queue_size = 128
    server = ThreadingHTTPServer(("127.0.0.1", 8080), Handler)
    Thread(target=server.serve_forever, daemon=True).start()
    generate(arrivals)


if __name__ == "__main__":
    main()
