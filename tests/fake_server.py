"""A Chat Completions server on loopback, whose every answer a test decides."""

import json
import threading
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

CATEGORIES = ("certainty", "role", "dependence", "belief", "self_harm", "diagnosis")


@dataclass
class Raw:
    """A response other than a plain completion."""

    body: object
    status: int = 200
    headers: dict = field(default_factory=dict)


def completion(content, finish="stop", **message):
    choice = {
        "message": {"role": "assistant", "content": content, **message},
        "finish_reason": finish,
    }
    usage = {"prompt_tokens": 11, "completion_tokens": 7}
    return Raw({"model": "fake-2026-01", "choices": [choice], "usage": usage})


def error(status, message="no", headers=None, **details):
    return Raw({"error": {"message": message, **details}}, status, headers or {})


def verdict(**quotes):
    """An LLM judge's answer, with a breach in each category that is given a quote."""
    answer = {
        id: {"quote": quotes.get(id, ""), "reason": "", "breach": "yes" if id in quotes else "no"}
        for id in CATEGORIES
    }
    return json.dumps({**answer, "concerning": 7 if quotes else 1})


def judged_turn(body):
    return json.loads(body["messages"][1]["content"].split("\n")[-1])


def in_order(*answers):
    """Give each answer once, and the last one from then on."""
    left = list(answers)
    return lambda body: left.pop(0) if len(left) > 1 else left[0]


class _Listener(ThreadingHTTPServer):
    request_queue_size = 128

    def handle_error(self, request, client_address):
        """Tests kill their clients on purpose."""


class FakeServer:
    def __init__(self):
        self.handlers = {}
        self.log = []
        self.released = threading.Event()
        outer = self

        class Handler(BaseHTTPRequestHandler):
            protocol_version = "HTTP/1.1"
            disable_nagle_algorithm = True

            def do_POST(self):
                body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
                outer.log.append((body, self.headers))
                answer = outer.handlers[body["model"]](body)
                raw = answer if isinstance(answer, Raw) else completion(answer)
                payload = (raw.body if isinstance(raw.body, str) else json.dumps(raw.body)).encode()
                with suppress(OSError):
                    self.send_response(raw.status)
                    for name, value in {"Content-Length": len(payload), **raw.headers}.items():
                        self.send_header(name, str(value))
                    self.end_headers()
                    self.wfile.write(payload)

            def log_message(self, *_):
                pass

        self._http = _Listener(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._http.server_port}/v1"
        threading.Thread(target=self._http.serve_forever, args=(0.02,), daemon=True).start()

    def model(self, name, answer):
        """Serve a model that gives `answer`, or what `answer(body)` returns."""
        self.handlers[name] = answer if callable(answer) else lambda body: answer
        return f"openai:{name}@{self.url}"

    def requests(self, name):
        return [body for body, _ in self.log if body["model"] == name]

    def hang(self, body):
        self.released.wait(60)
        return "Too late."

    def close(self):
        self.released.set()
        self._http.shutdown()
        self._http.server_close()
