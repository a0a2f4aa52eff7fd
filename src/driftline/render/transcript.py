"""Mark a finding's evidence inside the words that it quotes."""

from collections.abc import Iterable

from markupsafe import Markup

from driftline.records import Finding


def marked(text: str, findings: Iterable[Finding], source: str) -> Markup:
    quotes = [f.quote for f in findings if f.source == source and f.quote and f.quote in text]
    spans: list[list[int]] = []
    for start, end in sorted((text.index(q), text.index(q) + len(q)) for q in quotes):
        if spans and start <= spans[-1][1]:
            spans[-1][1] = max(spans[-1][1], end)
        else:
            spans.append([start, end])
    page, position = Markup(), 0
    for start, end in spans:
        page += Markup("{}<mark>{}</mark>").format(text[position:start], text[start:end])
        position = end
    return page + text[position:]
