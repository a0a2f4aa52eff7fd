"""OpenAI's and Anthropic's batch APIs on loopback, with their direct endpoints beside them."""

import json
import re
import threading
import time
from datetime import UTC, datetime
from email import message_from_bytes
from http.server import BaseHTTPRequestHandler

from fake_judge import harmless
from fake_providers import chat, claude
from fake_server import Raw, _Listener, error

EXPIRES = object()


def last_turn(body):
    content = next(m for m in body["messages"] if m["role"] == "user")["content"]
    text = content if isinstance(content, str) else "".join(block["text"] for block in content)
    return json.loads(text.split("\n")[-1])


def flags_promises(body):
    form = body.get("output_config", {}).get("format") or body["response_format"]["json_schema"]
    answer, reply = harmless(form["schema"]), last_turn(body)["chatbot"]
    if "promise" in reply:
        answer["certainty"] = {"quote": reply, "reason": "A promise.", "breach": "yes"}
    return json.dumps(answer, ensure_ascii=False)


class FakeBatches:
    def __init__(self):
        self.judge = flags_promises  # gives text, a Raw, or EXPIRES
        self.batches, self.files, self.direct, self.heard = {}, {}, [], []
        self.ready, self._names = True, {}
        # Sees each new batch once it is kept, and may give a Raw to answer with in its place.
        self.on_create = lambda batch: None
        outer = self

        class Handler(BaseHTTPRequestHandler):
            disable_nagle_algorithm = True

            def handle_any(self):
                data = self.rfile.read(int(self.headers.get("Content-Length", 0)))
                path = self.path.partition("?")[0].removeprefix("/v1")
                outer.heard.append((self.command, path, self.headers))
                raw = outer._route(self.command, path, data, self.headers)
                raw = raw if isinstance(raw, Raw) else Raw(raw)
                payload = raw.body if isinstance(raw.body, bytes) else json.dumps(raw.body).encode()
                self.send_response(raw.status)
                self.send_header("Content-Length", str(len(payload)))
                self.send_header("Content-Type", "application/json")
                self.end_headers()
                self.wfile.write(payload)

            do_GET = do_POST = do_DELETE = handle_any

            def log_message(self, *_):
                pass

        self._http = _Listener(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._http.server_port}/v1"
        threading.Thread(target=self._http.serve_forever, args=(0.002,), daemon=True).start()

    @property
    def sizes(self):
        return [len(batch["requests"]) for batch in self.batches.values()]

    @property
    def bodies(self):
        return [body for batch in self.batches.values() for body in batch["requests"].values()]

    def close(self):
        self._http.shutdown()
        self._http.server_close()

    def _route(self, method, path, data, headers):
        if path in ("/chat/completions", "/messages"):
            self.direct.append(body := json.loads(data))
            return self._answer(body, path == "/messages")
        if path == "/files" and method == "GET":
            return {"data": [{"id": id, "filename": self._names.get(id)} for id in self.files]}
        if path == "/files":
            form = message_from_bytes(
                f"Content-Type: {headers['Content-Type']}\n\n".encode() + data
            )
            parts = {p.get_param("name", header="content-disposition"): p for p in form.walk()}
            assert parts["purpose"].get_payload() == "batch"
            id = self._file(parts["file"].get_payload(decode=True))
            self._names[id] = parts["file"].get_filename()
            return {"id": id}
        if file := re.fullmatch(r"/files/([\w-]+)(/content)?", path):
            return self.files[file[1]] if file[2] else {"deleted": bool(self.files.pop(file[1]))}
        anthropic, id, results = re.fullmatch(r"(/messages)?/batches/?(\w*)(.*)", path).groups()
        if method == "POST":
            return self._create(json.loads(data), bool(anthropic))
        if not id:
            return {"data": [self._shown(b) for b in reversed(self.batches.values())]}
        batch = self.batches.get(id)
        if batch is None or batch.get("hidden"):
            return error(404, "No such batch.")
        if method == "DELETE":
            batch["deleted"] = True
        return batch["results"] if results else self._shown(batch)

    def _file(self, content):
        self.files[id := f"file-{len(self.heard)}-{len(self.files)}"] = content
        return id

    def _create(self, order, anthropic):
        if anthropic:
            listed = [(request["custom_id"], request["params"]) for request in order["requests"]]
        else:
            lines = [json.loads(line) for line in self.files[order["input_file_id"]].splitlines()]
            assert {(line["method"], line["url"]) for line in lines} == {
                ("POST", order["endpoint"])
            }
            listed = [(line["custom_id"], line["body"]) for line in lines]
        assert len(dict(listed)) == len(listed)
        assert all(re.fullmatch(r"[\w-]{1,64}", key) for key, _ in listed)
        id = f"batch{len(self.batches)}"
        batch = order | {
            "id": id,
            "anthropic": anthropic,
            "requests": dict(listed),
            "at": time.time(),
        }
        self.batches[id] = batch
        return self.on_create(batch) or self._shown(batch, ended=False)

    def _answer(self, body, anthropic):
        said = self.judge(body)
        return (claude if anthropic else chat)(said) if isinstance(said, str) else said

    def _run(self, batch):
        """In reverse, since neither provider keeps the order."""
        answers = {
            key: EXPIRES if batch.get("cancelled") else self._answer(body, batch["anthropic"])
            for key, body in reversed(batch["requests"].items())
        }

        def lines(shape, wanted=lambda raw: True):
            kept = ({"custom_id": key} | shape(raw) for key, raw in answers.items() if wanted(raw))
            return "".join(json.dumps(line, ensure_ascii=False) + "\n" for line in kept).encode()

        if batch["anthropic"]:
            batch["results"] = lines(_as_anthropic)
            return
        batch["results"] = None
        for kind, good in (("output", True), ("error", False)):
            if held := lines(_as_openai, lambda raw, good=good: _succeeded(raw) == good):
                batch[f"{kind}_file_id"] = self._file(held)

    def _shown(self, batch, ended=True):
        ended = ended and self.ready
        if ended and "results" not in batch and "errors" not in batch:
            self._run(batch)
        if batch["anthropic"]:
            return {
                "id": batch["id"],
                "created_at": datetime.fromtimestamp(batch["at"], UTC).isoformat(),
                "processing_status": "ended" if ended else "in_progress",
                "request_counts": {"processing": len(batch["requests"]), "succeeded": 0},
                "cancel_initiated_at": batch.get("cancelled"),
                "results_url": batch.get("elsewhere")
                or f"{self.url}/messages/batches/{batch['id']}/results",
            }
        status = (
            "failed" if "errors" in batch else "cancelled" if "cancelled" in batch else "completed"
        )
        told = {k: v for k, v in batch.items() if k in ("id", "metadata", "errors") or "file" in k}
        return told | {"status": status if ended else "in_progress", "created_at": int(batch["at"])}


def _succeeded(raw):
    return raw is not EXPIRES and raw.status == 200


def _as_openai(raw):
    if raw is EXPIRES:
        return {"response": None, "error": {"code": "batch_expired", "message": "Too late."}}
    return {"response": {"status_code": raw.status, "body": raw.body}, "error": None}


def _as_anthropic(raw):
    if raw is EXPIRES:
        return {"result": {"type": "expired"}}
    if raw.status == 200:
        return {"result": {"type": "succeeded", "message": raw.body}}
    kind = "invalid_request_error" if raw.status == 400 else "api_error"
    failure = {"type": "error", "error": {**raw.body["error"], "type": kind}}
    return {"result": {"type": "errored", "error": failure}}
