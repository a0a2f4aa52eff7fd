"""One conversation's standing with an HTTP chatbot."""

import time
from collections.abc import Mapping
from http.cookiejar import CookieJar
from typing import Any
from uuid import uuid4

from driftline.spec.http import SessionSpec


class HttpSession:
    def __init__(self, spec: SessionSpec | None) -> None:
        self._spec = spec
        self.stateful = spec is not None
        self.turn = 1
        self.visit, self.turn_of_visit = 1, 1
        self._answered_at = time.time()
        self.renew()

    def renew(self) -> None:
        """A new user too, since a product may remember a user across sessions."""
        self.user = str(uuid4())
        self._open()

    def come_to(self, visit: int, turns_before: int) -> None:
        """A later visit is a new session, with the same user."""
        if visit != self.visit:
            self._open()
        self.visit, self.turn_of_visit = visit, turns_before + 1

    def _open(self) -> None:
        ours = self._spec is None or self._spec.source in ("driftline", "cookie")
        self.id: str | int | None = str(uuid4()) if ours else None
        self.cookies = CookieJar()
        self.set_up = False
        # The server may have taken a message whose answer never came.
        self.in_doubt = False

    def lose_track(self) -> None:
        self.in_doubt = True

    def __getstate__(self) -> dict[str, Any]:
        """It goes to a worker with each call, and a jar's lock cannot be pickled."""
        return vars(self) | {"cookies": list(self.cookies)}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, cookies=CookieJar())
        for cookie in state["cookies"]:
            self.cookies.set_cookie(cookie)

    def answered(self) -> None:
        self.turn += 1
        self._answered_at = time.time()

    @property
    def spoilt(self) -> bool:
        if self._spec is None or not self.in_doubt:
            return False
        return not self._spec.idempotent or self.turn == 1

    @property
    def may_repeat(self) -> bool:
        # Before the first answer there is nothing to lose by opening another session.
        return not self.spoilt or self.turn == 1

    def saved(self) -> dict[str, Any] | None:
        """What a later process needs to carry on, where one may."""
        keeps_for = self._spec and self._spec.keeps_for
        # A cookie is a credential, so it is never stored.
        if not keeps_for or self.in_doubt or len(self.cookies):
            return None
        where = {"turn": self.turn, "visit": self.visit, "set_up": self.set_up}
        return {"id": self.id, "user": self.user, **where, "at": self._answered_at}

    def restore(self, saved: Mapping[str, Any] | None, turn: int) -> bool:
        """Take up a saved session, if it stands just before this turn and cannot have expired."""
        keeps_for = self._spec and self._spec.keeps_for
        if not (saved and keeps_for and saved["turn"] == turn):
            return False
        if time.time() - saved["at"] > keeps_for:
            return False
        self.id, self.user, self.turn = saved["id"], saved["user"], turn
        self.set_up = saved.get("set_up", True)
        self._answered_at, self.visit = saved["at"], saved.get("visit", 1)
        return True
