"""Where the app listens, and the names by which it may be reached."""

import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv6Address, ip_address
from urllib.parse import urlsplit

from driftline.errors import FixInput
from driftline.spec.review import LOOPBACK, USUAL_PORT


@dataclass(frozen=True)
class Address:
    url: str  # which links begin with
    port: int
    remote: bool

    def answers_to(self, host: str) -> bool:
        """A site can point a name of its own at this machine, and then read the app as its own."""
        try:
            parts = urlsplit(f"//{host}")
            name, _ = parts.hostname, parts.port
        except ValueError:
            return False
        if not name or parts.netloc != host or "@" in host:
            return False
        number = _number(name)
        named = name in ("localhost", urlsplit(self.url).hostname)
        return named or (number is not None and (self.remote or number.is_loopback))


@contextmanager
def listen(
    host: str, port: int | None, url: str | None, *, allow_remote: bool
) -> Iterator[tuple[socket.socket, Address]]:
    host = LOOPBACK if host == "localhost" else host.strip("[]")
    number = _number(host)
    remote = not (number and number.is_loopback)
    if remote and not allow_remote:
        raise FixInput(
            f'--host: "{host}" is beyond loopback, so other machines could reach the transcripts. '
            "If you mean that, add --allow-remote."
        )
    if port is not None and not 0 <= port <= 65535:
        raise FixInput(f"--port: expected a number from 0 to 65535; found {port}.")
    public = url and _public(url)
    with _bind(host, port) as listener:
        port = listener.getsockname()[1]
        name = socket.gethostname() if not host or (number and number.is_unspecified) else host
        own = f"http://{f'[{name}]' if ':' in name else name.lower()}:{port}"
        yield listener, Address(public or own, port, remote)


def _bind(host: str, port: int | None) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        if port is None:
            with suppress(OSError):
                return socket.create_server((host, USUAL_PORT), family=family)
        return socket.create_server((host, port or 0), family=family)
    except (OSError, TypeError) as error:
        cause = str(getattr(error, "strerror", error)).partition(" (while")[0]
        raise FixInput(
            f"The app cannot listen on {host}{f', port {port}' if port else ''}: {cause}. "
            "Choose another with --host or --port."
        ) from None


def _public(url: str) -> str:
    with suppress(ValueError):
        parts = urlsplit(url.lower())
        bare = not (parts.path.strip("/") or parts.query or parts.fragment or "@" in parts.netloc)
        if parts.scheme in ("http", "https") and parts.hostname and bare:
            usual = parts.port == {"http": 80, "https": 443}[parts.scheme]
            return f"{parts.scheme}://{parts.netloc.rpartition(':')[0] if usual else parts.netloc}"
    raise FixInput(
        f'--url: expected an address with no path, as in https://review.example.org; found "{url}".'
    )


def _number(host: str) -> IPv4Address | IPv6Address | None:
    try:
        return ip_address(host)
    except ValueError:
        return None
