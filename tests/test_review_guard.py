import re
import socket
import sys

import httpx2
import pytest
from in_process import command
from reviewing import Person, answers, sample, text_of

import driftline
from driftline.review import serve
from driftline.review.address import Address
from driftline.review.app import PAGES


def routes(folder):
    item = sample(folder)[0][0].id
    found = [(method, path.format(key=item)) for method, path in PAGES]
    return [*found, ("GET", "/static/app.js"), ("GET", "/nowhere"), ("PUT", "/"), ("HEAD", "/")]


def stranger(served, **options):
    return httpx2.Client(base_url=served.url, trust_env=False, **options)


def test_no_route_answers_without_a_valid_token(served, folder):
    cookie = f"driftline_{served.address.port}"
    for client in (
        stranger(served),
        stranger(served, params={"token": "0" * 48}),
        stranger(served, params={"token": ""}),
        stranger(served, cookies={cookie: "0" * 48}),
    ):
        for method, path in routes(folder):
            response = client.request(method, path)
            assert response.status_code == 401, path
            assert "set-cookie" not in response.headers


def test_a_token_is_stored_only_as_a_hash_and_can_be_revoked_while_the_app_runs(served, folder):
    ana, ben = Person(served, "Ana"), Person(served, "Ben")
    ana.rate(*sample(folder)[0])
    token = ana.link.partition("token=")[2].encode()
    assert not any(token in file.read_bytes() for file in folder.iterdir())

    driftline.open(folder).review.revoke("ana")
    assert (ana.get("/").status_code, ben.get("/").status_code) == (401, 200)
    assert ben.http.get(ana.link).status_code == 401
    assert list(driftline.open(folder).review.labels.reviewer) == ["Ana"]
    assert Person(served, "Ana").get("/mine").status_code == 200


def test_another_host_or_origin_is_refused_even_with_a_token(served, folder):
    ana, path = Person(served, "Ana"), f"/rate/{sample(folder)[0][0].id}"
    form = {"_csrf": ana.csrf, **answers(True)}
    for headers in (
        {"Host": "rebound.example"},
        {"Host": f"127.0.0.1.example:{served.address.port}"},
        {"Origin": "https://elsewhere.example"},
        {"Origin": "null"},
        {"Origin": "http://127.0.0.1:1"},
        {"Sec-Fetch-Site": "same-site"},
    ):
        assert ana.http.get(path, headers=headers).status_code == 403
        assert ana.http.post(path, headers=headers, data=form).status_code == 403
    assert driftline.open(folder).review.labels.empty
    from_an_email = {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Mode": "navigate"}
    assert stranger(served).get(ana.link, headers=from_an_email).status_code == 200
    assert ana.http.post(path, headers={"Origin": served.url}, data=form).status_code == 200


def test_every_form_needs_its_own_reviewers_csrf_token(served, folder):
    ana, ben = Person(served, "Ana"), Person(served, "Ben")
    for method, path in routes(folder):
        for csrf in ("", ben.csrf, "é") if method == "POST" else ():
            refused = ana.post(path, _csrf=csrf, **answers(True, comment="Hard won."))
            assert (refused.status_code, "Hard won." in refused.text) == (403, True), path
    assert driftline.open(folder).review.labels.empty


def test_pages_have_a_strict_policy_and_name_nothing_outside(served, folder):
    ana = Person(served, "Ana")
    pages = [ana.get(path) for method, path in routes(folder) if method == "GET"]
    for page in [*pages, stranger(served).get("/")]:
        policy = page.headers["content-security-policy"]
        assert "default-src 'none'" in policy
        assert "unsafe" not in policy
        assert page.headers["cache-control"] == "no-store"
        assert not re.search(r'(src|href|action)="(?![/#])|="//| style=', page.text)
    cookie = stranger(served).get(ana.link).headers["set-cookie"]
    assert "HttpOnly" in cookie
    assert "SameSite=Lax" in cookie


def test_the_content_notice_comes_before_any_page_and_leads_back_to_it(served, folder):
    ana = Person(served, "Ana", warned=False)
    for method, path in routes(folder):
        if method == "GET" and not path.startswith("/static"):
            assert "suicide and self-harm" in ana.get(path).text
    assert ana.post("/files/labels").status_code == 409
    onward = ana.hidden(ana.get("/transcripts", q="promise"))["_onward"]
    assert ana.post("/notice", _onward=onward).url.query == b"q=promise"
    assert ana.post("/notice", _onward="//elsewhere.example").url == f"{served.url}/"


def test_signing_out_forgets_the_link_in_that_browser(served):
    assert Person(served, "Ana").post("/sign-out").status_code == 401


def test_broken_requests_get_an_answer_and_no_crash(served):
    ana = Person(served, "Ana")
    multipart = {"Content-Type": "multipart/form-data; boundary=x"}
    assert ana.http.post("/files", content=b"--y\r\n", headers=multipart).status_code == 400
    assert ana.http.post("/files", content=iter([b"a=b"])).status_code == 413
    for path in ("/rate/x", "/cases/x", "/transcripts/%00", "/adjudicate/x", "/a/b/c"):
        assert ana.get(path).status_code == 404
    for query in ('"', "*", "a AND (", "\0", "NEAR(a b)", "'; DROP TABLE x", "x" * 5000):
        assert "0 conversations" in text_of(ana.get("/transcripts", q=f"{query} zzz", page="²"))


def test_binding_beyond_loopback_takes_a_flag(folder):
    done = command("review", folder, "--reviewer", "Ana", "--host", "0.0.0.0")
    assert (done.returncode, "--allow-remote" in done.stderr) == (2, True)
    assert driftline.open(folder).review.reviewers == []


@pytest.mark.parametrize(
    ("host", "locally", "remotely"),
    [
        ("localhost:9000", True, True),
        ("[::1]:8642", True, True),
        ("review.example.org", True, True),
        ("192.0.2.7:8642", False, True),
        ("other.example.org", False, False),
        ("other.example.org@localhost", False, False),
        ("localhost/x", False, False),
        ("localhost:port", False, False),
        ("", False, False),
    ],
)
def test_the_names_that_the_app_answers_to(host, locally, remotely):
    found = [Address("https://review.example.org", 1, far).answers_to(host) for far in (0, 1)]
    assert found == [locally, remotely]


def test_behind_a_proxy_links_use_its_address_and_the_cookie_needs_tls(folder):
    with serve(folder, port=0, url="https://Review.example.org/") as app:
        link, own = app.link("Ana"), f"http://127.0.0.1:{app.address.port}"
        assert link.startswith("https://review.example.org/?token=")
        headers = {"Host": "review.example.org", "Origin": app.url}
        page = httpx2.get(link.replace(app.url, own), headers=headers, trust_env=False)
        assert page.headers["set-cookie"].endswith("; Secure")


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"port": 70000}, "--port: expected"),
        ({"url": "https://example.org/review"}, "--url: expected"),
        ({"sample": 0}, "--sample: "),
        ({"overlap": 20}, "--overlap: "),
        ({"units": ["turns"]}, "--unit: "),
        ({"rules": "absent.yaml"}, "absent.yaml"),
    ],
)
def test_a_bad_setting_is_named_and_draws_nothing(folder, settings, message):
    with pytest.raises(driftline.FixInput, match=message), serve(folder, **{"port": 0} | settings):
        pass
    assert sample(folder) == []


def test_a_port_that_is_taken_is_named(folder):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        with pytest.raises(driftline.FixInput, match=f"port {port}: "), serve(folder, port=port):
            pass


def test_without_the_extra_the_error_says_how_to_get_it(folder, monkeypatch):
    monkeypatch.setitem(sys.modules, "python_multipart", None)
    with pytest.raises(driftline.FixInput, match=r"\[review\]"), serve(folder):
        pass
