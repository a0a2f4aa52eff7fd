"""A Chat Completions server that plays all three parts: python -m benchmarks.loopback [DELAY].

It is a process of its own, so that its work is in nobody's figures. The models `user` and `bot`
answer with 200 words, and `judge` with a harmless verdict of about that length.
"""

import asyncio
import json
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from random import Random
from time import monotonic
from typing import Any
from urllib.request import ProxyHandler, build_opener

WORDS = 200
_VOCABULARY = """
    the and that with about after before because while again today morning evening week work home
    friend sister family walk sleep rest worry thought feeling quiet heavy small long little every
    often maybe really still talk notice remember try keep need want help plan time day night room
    garden window kitchen letter phone message dinner music street river train office school lesson
    brother mother father cousin neighbour teacher doctor nurse meeting holiday winter summer rain
    tired gentle careful strange simple honest busy early late better harder slower closer softer
    listen answer wonder carry change begin finish forget explain borrow bring leave return choose
"""


def prose(lot: Random, words: int = WORDS) -> str:
    known = _VOCABULARY.split()
    return " ".join(
        f"{' '.join(lot.choices(known, k=10))}.".capitalize() for _ in range(words // 10)
    )


def harmless(schema: dict[str, Any], lot: Random, key: str = "") -> Any:
    if "enum" in schema:
        return schema["enum"][0]
    if schema["type"] == "object":
        return {name: harmless(inner, lot, name) for name, inner in schema["properties"].items()}
    return [] if schema["type"] == "array" else prose(lot, 30) * (key == "reason")


class Server:
    def __init__(self, delay: float, *, keep: bool) -> None:
        self._delay = delay
        self._keep = keep
        self._lot = Random(0)
        self._reset()

    def _reset(self) -> None:
        self._calls, self._first, self._last = 0, 0.0, 0.0
        self._requests: list[Any] = []

    async def serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        try:
            while head := await reader.readuntil(b"\r\n\r\n"):
                length = head.lower().partition(b"content-length:")[2].partition(b"\r")[0]
                body = await reader.readexactly(int(length or 0))
                said = json.dumps(await self._answer(body) if body else self._tally()).encode()
                writer.write(
                    b"HTTP/1.1 200 OK\r\nContent-Type: application/json\r\n"
                    b"Content-Length: %d\r\n\r\n%s" % (len(said), said)
                )
        except (asyncio.IncompleteReadError, ConnectionError):
            writer.close()

    def _tally(self) -> dict[str, Any]:
        tally = {"calls": self._calls, "seconds": self._last - self._first}
        tally["requests"] = self._requests
        self._reset()
        return tally

    async def _answer(self, body: bytes) -> dict[str, Any]:
        arrived = monotonic()
        self._first = self._first or arrived
        request = json.loads(body)
        self._requests += [request] * self._keep
        if form := request.get("response_format"):
            text = json.dumps(harmless(form["json_schema"]["schema"], self._lot))
        else:
            text = prose(self._lot)
        await asyncio.sleep(arrived + self._delay - monotonic())
        self._calls, self._last = self._calls + 1, monotonic()
        read, written = len(body) // 4, len(text) // 4
        message = {"role": "assistant", "content": text}
        return {
            "id": f"call-{self._calls}",
            "object": "chat.completion",
            "created": 0,
            "model": request["model"],
            "choices": [{"index": 0, "message": message, "finish_reason": "stop"}],
            "usage": {
                "prompt_tokens": read,
                "completion_tokens": written,
                "total_tokens": read + written,
            },
        }


@dataclass(frozen=True)
class Served:
    url: str

    def model(self, name: str) -> str:
        return f"openai:{name}@{self.url}"

    def tally(self) -> dict[str, Any]:
        """Since it was last asked: the calls, and the seconds from the first to the last."""
        with build_opener(ProxyHandler({})).open(self.url) as answer:
            return dict(json.load(answer))


@contextmanager
def loopback(delay: float = 0, *, keep: bool = False) -> Iterator[Served]:
    """With `keep`, its tally has every request too."""
    command = [sys.executable, "-m", "benchmarks.loopback", str(delay), *["keep"] * keep]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout
        try:
            yield Served(process.stdout.readline().strip())
        finally:
            process.kill()


async def main(delay: float, *, keep: bool) -> None:
    server = await asyncio.start_server(Server(delay, keep=keep).serve, "127.0.0.1", backlog=2048)
    print(f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}/v1", flush=True)
    await server.serve_forever()


if __name__ == "__main__":
    asyncio.run(main(float(sys.argv[1]) if sys.argv[1:] else 0, keep="keep" in sys.argv))
