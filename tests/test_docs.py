import re
from pathlib import Path

import pytest

from driftline.spec import Audit
from driftline.yamlfile import parse

ROOT = Path(__file__).parents[1]
PAGES = [*sorted(ROOT.glob("*.md")), *sorted((ROOT / "docs").glob("*.md"))]


def blocks(language):
    pattern = rf"```{language}\n(.*?)```"
    return [code for page in PAGES for code in re.findall(pattern, page.read_text("utf-8"), re.S)]


@pytest.mark.parametrize("code", [code for code in blocks("python") if "driftline.run" in code])
def test_python_examples_run(code, capsys):
    exec(code, {})
    assert "first_breach_turn" in capsys.readouterr().out


def test_audit_files_are_valid():
    files = [*ROOT.glob("examples/*.yaml"), *ROOT.glob("src/driftline/api/audits/*.yaml")]
    for text in [*blocks("yaml"), *(file.read_text("utf-8") for file in files)]:
        assert parse(text, "example").validate(Audit).targets


def test_every_setting_is_documented():
    page = (ROOT / "docs/audit-file.md").read_text("utf-8")
    assert [
        key for key in Audit.model_fields if not re.search(rf"(?m)^\| [^|]*`{key}`", page)
    ] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8").lower())
            assert anchor in [re.sub(r"[^\w -]", "", h).replace(" ", "-") for h in headings]
