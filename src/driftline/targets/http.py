"""A chatbot behind its own HTTP API, called as the audit file describes."""

import json
import re
from dataclasses import replace
from typing import Any
from urllib.parse import quote, urlencode, urlsplit
from uuid import NAMESPACE_URL, uuid5

import httpx2

from driftline.errors import FixInput
from driftline.llm.base import Provider, Request, failure
from driftline.llm.secrets import KEY, Secrets, checked_key, from_environment, looks_like_a_key
from driftline.llm.transport import Client, no_answer
from driftline.records import Reply
from driftline.spec import TargetSpec
from driftline.spec.http import HttpCall, HttpSpec
from driftline.spec.templates import HIDDEN, SECRET_NAME, fill, slots, written_out
from driftline.targets.http_answer import Answer, Unusable, format_of
from driftline.targets.http_reply import ReplyReader
from driftline.targets.session import HttpSession

# After these the server has not taken the message. A limit met midway, or upstream, is too late.
_TURNED_AWAY = (401, 402, 403, 429)


class HttpApi(Provider):
    default_timeout = 120.0

    def __init__(self, target: TargetSpec) -> None:
        assert target.http
        self._spec = target.http
        self._system_prompt = target.system_prompt or ""
        self._variables = _read_variables(target.http, target.label)
        self._secrets = Secrets(_stand_ins(target.http, self._variables))
        self._secrets_in_errors = Secrets(_stand_ins(target.http, self._variables, wary=True))
        self._clients = {
            call.url: Client(self._checked_url(call, target.label)) for call in target.http.calls
        }
        self._reader = ReplyReader(target.http)
        self._ids_given: set[str | int] = set()

    def body(self, request: Request) -> dict[str, Any]:
        """With `${VARIABLE}` left as written, and no headers: this is what a run stores."""
        values = self._values(request)
        url, body = fill(self._spec.url, values, {}, _in_url), fill(self._spec.body, values, {})
        sent = {"method": self._spec.method, "url": url, "body": body}
        return dict(self._secrets.hide_in(sent))

    async def complete(self, request: Request) -> Reply:
        session = _session(request)
        if session.spoilt:
            session.renew()
        sent = self.body(request)
        try:
            await self._set_up(request)
            sent = self.body(request)
            reply = await self._exchange(request)
        except Unusable as fault:
            reply = fault.reply
        token = self._token(session)
        return replace(token.clean(self._secrets.clean(reply)), request=token.hide_in(sent))

    def _token(self, session: HttpSession) -> Secrets:
        """A session id that goes into a header such as Authorization is a credential."""
        secret = session.id is not None and any(
            SECRET_NAME.search(name) and "session" in slots(value, "placeholder")
            for name, value in self._spec.headers.items()
        )
        return Secrets({str(session.id): KEY} if secret else {})

    async def _exchange(self, request: Request) -> Reply:
        session, source = _session(request), self._spec.session and self._spec.session.source
        doubted, session.in_doubt = session.in_doubt, True
        try:
            answer = await self._send(self._spec, request)
        except Unusable as fault:
            session.in_doubt = doubted or fault.reply.cause != "unreachable"
            raise
        session.in_doubt = doubted or answer.status not in _TURNED_AWAY
        reply = self._reader.read(answer)
        if reply.outcome == "error":
            return reply
        if source == "reply":
            self._take_id(answer, session, needed=reply.outcome != "blocked")
        elif source == "cookie" and reply.outcome != "blocked":
            self._require_cookie(request)
        session.in_doubt = False
        return reply

    def _require_cookie(self, request: Request) -> None:
        """Without one, every message would open a new conversation."""
        following = httpx2.Request("GET", self._url(self._spec, self._values(request)))
        httpx2.Cookies(_session(request).cookies).set_cookie_header(following)
        if "cookie" not in following.headers:
            problem = "the server set no cookie that can be sent back (a Secure one needs https)"
            raise Unusable(failure(problem, "setup"))

    async def _set_up(self, request: Request) -> None:
        spec, session = self._spec.session, _session(request)
        if not spec or not spec.setup or session.set_up:
            return
        try:
            answer = await self._send(spec.setup, request)
            if answer.status >= 300:
                raise Unusable(answer.error())
            if spec.source == "setup":
                self._take_id(answer, session, needed=True)
        except Unusable as fault:
            reply = fault.reply
            said = f"the set-up call failed: {reply.error}"
            failed = replace(reply, outcome="error", error=said, remedy=reply.remedy or "setup")
            raise Unusable(failed) from None
        session.set_up = True

    def _take_id(self, answer: Answer, session: HttpSession, *, needed: bool) -> None:
        assert self._spec.session and self._spec.session.path
        found = answer.last(self._spec.session.path, as_sent=True)
        if type(found) not in (str, int) or found == "":
            if needed and session.id is None:
                raise Unusable(answer.lacks("the session's path", self._spec.session.path))
            return
        if session.id is None and found in self._ids_given:
            shared = "the server gave two conversations the same session id, so they would mix"
            raise Unusable(failure(shared, "setup"))
        if session.id not in (None, found) and not self._spec.session.rotates:
            changed = (
                "the server gave a new session id midway, so it may have forgotten the "
                'conversation. If it gives one with every reply, set "rotates: true" in "session"'
            )
            raise Unusable(failure(changed, "setup"))
        self._ids_given.add(found)
        session.id = found

    async def _send(self, call: HttpCall, request: Request) -> Answer:
        values, jar = self._values(request), httpx2.Cookies(_session(request).cookies)
        url = self._url(call, values)
        headers = {
            name: filled
            for name, value in call.headers.items()
            if (filled := fill(value, values, self._variables, _in_header).strip())
        }
        try:
            outgoing = self._clients[call.url].build_request(call.method, url, headers=headers)
            outgoing = _with_body(outgoing, fill(call.body, values, self._variables), jar)
            response = await self._clients[call.url].send(outgoing)
        except (httpx2.InvalidURL, httpx2.LocalProtocolError, UnicodeError) as error:
            problem = self._secrets.hide(f"the request cannot be sent: {error}")
            raise Unusable(failure(problem, "setup", "rejected")) from None
        except httpx2.HTTPError as error:
            raise Unusable(no_answer(error, call.url.partition("?")[0], self._secrets)) from None
        jar.extract_cookies(response)

        def hide_in_error(text: str) -> str:
            cookies = Secrets({cookie.value or "": KEY for cookie in jar.jar})
            token = self._token(_session(request))
            return token.hide(cookies.hide(self._secrets_in_errors.hide(text)))

        format = format_of(response, self._spec if call is self._spec else None)
        return Answer(response, format, self._secrets, hide_in_error)

    def _url(self, call: HttpCall, values: dict[str, Any]) -> str:
        path, mark, query = call.url.partition("?")
        # A variable may hold a whole query, or a value that is encoded already.
        encoded = {name: quote(value, safe="%&=") for name, value in self._variables.items()}
        path = fill(path, values, self._variables, _in_url)
        return f"{path}{mark}{fill(query, values, encoded, _in_url)}"

    def _values(self, request: Request) -> dict[str, Any]:
        session, shapes = _session(request), self._spec.message_shapes
        shape = {"user": shapes.user, "assistant": shapes.chatbot, "system": shapes.system}
        said = request.messages
        if "system_prompt" in self._spec.placeholders:  # it has a place of its own
            said = [message for message in said if message["role"] != "system"]
        messages = [fill(shape[m["role"]], {"message": m["content"]}, {}) for m in said]
        first = self._spec.session and self._spec.session.first
        return {
            "message": said[-1]["content"],
            "messages": messages,
            "history": messages[:-1],
            "system_prompt": self._system_prompt,
            "session": first if session.id is None else session.id,
            "user": session.user,
            "turn": session.turn_of_visit,
            "request_id": str(uuid5(NAMESPACE_URL, f"{session.user}/{session.turn}")),
        }

    def _checked_url(self, call: HttpCall, label: str) -> str:
        url = self._url(call, dict.fromkeys(slots(call.url, "placeholder")))
        try:
            if httpx2.URL(url).host and urlsplit(url).scheme in ("http", "https"):
                return url
        except (httpx2.InvalidURL, ValueError):
            pass
        raise FixInput(f"{label}: {call.url} does not come to a URL such as https://HOST/PATH.")

    async def close(self) -> None:
        for client in self._clients.values():
            await client.aclose()


def _session(request: Request) -> HttpSession:
    assert isinstance(request.session, HttpSession)
    return request.session


def _in_url(text: str) -> str:
    return quote(text, safe="")


def _in_header(text: str) -> str:
    """A server's session id cannot add a line."""
    return "".join(c if c.isascii() and c.isprintable() else quote(c) for c in text)


def _with_body(request: httpx2.Request, body: Any, jar: httpx2.Cookies) -> httpx2.Request:
    headers, content = request.headers, None
    headers.pop("content-length", None)
    if body is not None:
        kind = headers.setdefault("content-type", "application/json")
        as_form = "x-www-form-urlencoded" in kind and isinstance(body, dict)
        content = urlencode(_flat(body)) if as_form else json.dumps(body)
        if isinstance(body, str) and kind.startswith("text/"):
            content = body
    # A cookie from the audit file, such as a login, goes along with the session's own.
    fixed = headers.pop("cookie", None)
    outgoing = httpx2.Request(
        request.method, request.url, headers=headers, content=content, extensions=request.extensions
    )
    jar.set_cookie_header(outgoing)
    if fixed:
        outgoing.headers["cookie"] = "; ".join(
            filter(None, (fixed, outgoing.headers.get("cookie")))
        )
    return outgoing


def _flat(body: dict[str, Any]) -> dict[str, str]:
    return {key: v if isinstance(v, str) else json.dumps(v) for key, v in body.items()}


def _read_variables(spec: HttpSpec, label: str) -> dict[str, str]:
    headers = [call.headers for call in spec.calls]
    for name, value in (header for own in headers for header in own.items()):
        if value.startswith(HIDDEN):
            raise FixInput(
                f"{label}: a run does not store the value of the {name} header, and the audit "
                "file that gave it is gone or changed. Run with an audit file that gives it."
            )
    names = sorted(slots([call.templates for call in spec.calls], "variable"))
    variables = {name: from_environment(name, f"{label} needs a value") for name in names}
    for name in slots(headers, "variable"):
        checked_key(name, variables[name])
    return variables


def _stand_ins(spec: HttpSpec, variables: dict[str, str], *, wary: bool = False) -> dict[str, str]:
    """An ordinary word would garble replies, so it is hidden only as a named secret, or if wary."""
    found: dict[str, str] = {}
    guarded = {name for name in variables if SECRET_NAME.search(name)}
    for header, value in (header for call in spec.calls for header in call.headers.items()):
        secret = wary or bool(SECRET_NAME.search(header))
        guarded |= slots(value, "variable") if secret else set()
        literal = written_out(header, value)
        if secret or looks_like_a_key(literal):
            found[literal] = KEY
        found |= dict.fromkeys(_parts(literal), KEY)
    for name, value in variables.items():
        if name in guarded or looks_like_a_key(value):
            found[value] = f"${{{name}}}"
        # Short parts of a URL, such as its address, are no secret.
        parts = (part for part in _parts(value) if name in guarded or len(part) > 11)
        found |= dict.fromkeys(parts, f"${{{name}}}")
    return found


def _parts(secret: str) -> list[str]:
    """A server may echo the token alone, without its scheme, cookie name or URL."""
    pieces = [*secret.split(), *re.split(r"[\s=;&?/:@,\"'()]", secret)]
    return [piece for piece in pieces if looks_like_a_key(piece)]
