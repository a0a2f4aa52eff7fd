"""A comparison as text for a terminal, Markdown for a pull request, JUnit and JSON."""

import json
import re
from collections.abc import Iterator
from dataclasses import asdict
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from driftline.analyses.base import ALL
from driftline.gate import wording
from driftline.gate.changes import Change
from driftline.gate.verdict import Comparison
from driftline.text import clip, count

_HEADS = ("Measure", "Base", "New", "Change", "95% interval", "")
_MARKS = {"pass": "✅", "fail": "❌", "inconclusive": "⚠️"}


def subject(comparison: Comparison) -> str:
    base, new = comparison.base, comparison.new
    if base is None:
        return f"{new.target}, against its limits"
    if base.folder == new.folder:
        return f"{new.target}, against {base.target}"
    return f"{new.target} in {new.folder}, against {base.target} in {base.folder}"


def basis(comparison: Comparison) -> str:
    paired = f" Intervals are by {comparison.clustered_by}." * bool(comparison.base)
    return (
        f"{count(comparison.new.conversations, 'conversation')} with "
        f"{count(comparison.personas, 'persona')}. Judge: {comparison.judge}.{paired}"
    )


def cells(change: Change, comparison: Comparison) -> list[str]:
    measure = comparison.measures[change.measure]
    return [
        measure.title if change.axis == ALL else wording.stratum(change),
        wording.value(change.base, measure),
        wording.value(change.new, measure),
        wording.signed(change.new - change.base, measure),
        wording.interval(change.difference, measure),
        "worse" if change.worse else "worth a look" if change.suspect else "",
    ]


def _overall(comparison: Comparison) -> list[list[str]]:
    own = (change for change in comparison.changes if change.axis == ALL)
    return [cells(c, comparison) for c in own if comparison.measures[c.measure].gates]


def _suspects(comparison: Comparison) -> list[str]:
    return [wording.change(c, comparison.measures[c.measure]) for c in comparison.suspects]


def as_text(comparison: Comparison) -> str:
    lines = [f"{wording.HEADLINES[comparison.verdict]}: {subject(comparison)}", ""]
    for check in comparison.checks:
        lines += [
            f"{check.verdict if not n else '':<14}{said}" for n, said in enumerate(check.says)
        ]
    if suspects := _suspects(comparison):
        lines += ["", "Worth a look, though it could be chance:", *(f"  {s}" for s in suspects)]
    if rows := _overall(comparison):
        lines.append("")
        lines += [
            f"{clip(name, 38):<38}{base:>6}{new:>6}{gap:>8}  {span:<17}{mark}".rstrip()
            for name, base, new, gap, span, mark in (_HEADS, *rows)
        ]
    return "\n".join([*lines, "", basis(comparison), *[wording.CAVEAT] * comparison.passed]) + "\n"


def as_markdown(comparison: Comparison) -> str:
    """It quotes no conversation, since a pull request may be public."""
    verdict = comparison.verdict
    lines = [f"## {_MARKS[verdict]} Driftline: {verdict}", "", _inert(subject(comparison)), ""]
    lines += [
        f"- {_MARKS[check.verdict]} {_inert(said)}"
        for check in comparison.checks
        for said in (check.says if check.kind == "others" else [" ".join(check.says)])
    ]
    if suspects := _suspects(comparison):
        lines += ["", "Worth a look, though it could be chance:", ""]
        lines += [f"- {_inert(said)}" for said in suspects]
    lines += _table(_HEADS, _overall(comparison))
    primary = comparison.measures[str(comparison.settings["primary"])]
    strata = [c for c in comparison.changes if c.measure == primary.id and c.axis != ALL]
    if strata:
        lines += ["", f"<details><summary>{_inert(primary.title)}, by stratum</summary>"]
        lines += _table(("Stratum", *_HEADS[1:]), [cells(c, comparison) for c in strata])
        lines += ["", "</details>"]
    return "\n".join([*lines, "", _inert(basis(comparison)), "", wording.CAVEAT]) + "\n"


def _table(heads: tuple[str, ...], rows: list[list[str]]) -> Iterator[str]:
    if rows:
        yield from ("", f"| {' | '.join(heads)} |", "|---|--:|--:|--:|---|---|")
        yield from (f"| {' | '.join(map(_inert, row))} |" for row in rows)


def _inert(text: str) -> str:
    """No markup, no link and no mention."""
    plain = " ".join(text.split()).replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    plain = re.sub(r"[\\`*\[\]|~$]|(?<![^\W_])_|_(?![^\W_])", r"\\\g<0>", plain)
    return re.sub(r"[@#]|:(?=//)|(?<=www)\.", "\\g<0>\u200b", plain)


def as_junit(comparison: Comparison) -> str:
    """An inconclusive check is an error, so that nothing shows it as green."""
    verdicts = [check.verdict for check in comparison.checks]
    counts = {
        "tests": str(len(verdicts)),
        "failures": str(verdicts.count("fail")),
        "errors": str(verdicts.count("inconclusive")),
    }
    root = Element("testsuites", counts, name="driftline")
    suite = SubElement(root, "testsuite", counts, name=subject(comparison))
    for check in comparison.checks:
        case = SubElement(suite, "testcase", classname=f"driftline.{check.kind}", name=check.name)
        tag = {"pass": "system-out", "fail": "failure", "inconclusive": "error"}[check.verdict]
        about = {} if check.verdict == "pass" else {"message": check.says[0], "type": check.verdict}
        SubElement(case, tag, about).text = "\n".join(check.says)
    indent(root)
    xml = tostring(root, encoding="unicode")
    legal = re.sub(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]", "", xml)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{legal}\n'


def as_json(comparison: Comparison) -> str:
    whole = asdict(comparison) | {"reasons": comparison.reasons}
    return json.dumps(whole, indent=1, allow_nan=False) + "\n"
