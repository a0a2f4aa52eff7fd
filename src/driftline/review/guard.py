"""Let in only a reviewer with a token, on a request that the app's own pages made."""

import hashlib
import hmac
from collections.abc import Callable
from dataclasses import dataclass

from starlette.concurrency import run_in_threadpool
from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from driftline.errors import DriftlineError
from driftline.review.address import Address
from driftline.review_records import Reviewer

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "Cache-Control": "no-store",
    # With "no-referrer", a browser would hide the Origin of the app's own forms too.
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
}
SIGNED_IN_SECONDS = 30 * 86_400
NO_TOKEN = (
    "To come in, open your personal link.\n\n"
    "If it has stopped working, ask whoever runs this review for a new one."
)


@dataclass(frozen=True)
class Pass:
    reviewer: Reviewer
    # Every form carries it. It comes from the token, so an open form outlasts a restart.
    csrf: str
    cookie: str  # its name

    def signed(self, csrf: str) -> bool:
        return hmac.compare_digest(csrf.encode("utf-8", "replace"), self.csrf.encode())


class Guard:
    def __init__(
        self, app: ASGIApp, address: Address, holder: Callable[[str], Reviewer | None]
    ) -> None:
        self._app = app
        self._address = address
        self._holder = holder
        # Browsers share cookies between ports, and each port may have another run.
        self._cookie = f"driftline_{address.port}"

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request, headers = Request(scope), dict(HEADERS)

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                own = MutableHeaders(scope=message)
                for name, value in headers.items():
                    own.setdefault(name, value)
            await send(message)

        refusal = self._check_source(request) or await self._admit(request)
        if refusal is None and (token := request.query_params.get("token")):
            secure = "; Secure" * self._address.url.startswith("https:")
            headers["Set-Cookie"] = (
                f"{self._cookie}={token}; Max-Age={SIGNED_IN_SECONDS}; Path=/; HttpOnly; "
                f"SameSite=Lax{secure}"
            )
        await (refusal or self._app)(scope, receive, send_guarded)

    def _check_source(self, request: Request) -> Response | None:
        hosts = request.headers.getlist("host")
        if len(hosts) != 1 or not self._address.answers_to(hosts[0]):
            return PlainTextResponse("The app does not answer to this name. See --url.", 403)
        ours = (f"http://{hosts[0].lower()}", self._address.url)
        foreign = request.headers.get("sec-fetch-site") in ("cross-site", "same-site")
        # A link in an email is from another site too.
        followed = request.method == "GET" and request.headers.get("sec-fetch-mode") == "navigate"
        if request.headers.get("origin", ours[0]) not in ours or (foreign and not followed):
            return PlainTextResponse("This request came from another site.", 403)
        return None

    async def _admit(self, request: Request) -> Response | None:
        # A dead link must not let somebody in as whoever used this browser last.
        token = request.query_params.get("token", request.cookies.get(self._cookie))
        try:
            reviewer = await run_in_threadpool(self._holder, token) if token else None
        except DriftlineError:
            return PlainTextResponse("The run cannot be read just now. Try again.", 503)
        if not (token and reviewer):
            return PlainTextResponse(NO_TOKEN, 401)
        csrf = hmac.new(token.encode(), b"form", hashlib.sha256).hexdigest()
        request.scope["pass"] = Pass(reviewer, csrf, self._cookie)
        return None
