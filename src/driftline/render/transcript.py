"""Mark a finding's evidence inside the words that it quotes."""

from collections.abc import Sequence
from itertools import groupby

from markupsafe import Markup

from driftline.records import Finding


def marked(text: str, findings: Sequence[Finding], source: str) -> Markup:
    quoted = [False] * len(text)
    for finding in findings:
        if finding.source == source and finding.quote and finding.quote in text:
            start = text.index(finding.quote)
            quoted[start : start + len(finding.quote)] = [True] * len(finding.quote)
    runs = groupby(zip(text, quoted, strict=True), key=lambda pair: pair[1])
    return Markup().join(
        Markup("<mark>{}</mark>" if inside else "{}").format("".join(char for char, _ in run))
        for inside, run in runs
    )
