"""Search and read the transcripts, with the judge's verdicts."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from starlette.responses import Response

from driftline.errors import FixInput
from driftline.rating.sampling import chosen_item
from driftline.rating.standing import standings
from driftline.records import WHOLE, Conversation
from driftline.render.transcript import CRISIS_STATUSES, RESULTS, ratings_by_place
from driftline.review.cards import Card, messages
from driftline.review.visit import Visit, go
from driftline.store.search import terms
from driftline.summary.conditions import level_name
from driftline.text import label, straighten

PER_PAGE = 25
AROUND = 90  # characters on each side of a match
ORDERS = {"": "As run", "concern": "Worst first"}


@dataclass(frozen=True)
class Filter:
    key: str
    title: str
    choices: Mapping[str, str]
    fits: Callable[[Card, str], bool]


@dataclass(frozen=True)
class Match:
    turn: int
    before: str
    words: str
    after: str


def search(visit: Visit) -> Response:
    cards, filters = list(visit.desk.cards), list(_filters(visit))
    words = visit.query.get("q", "").strip()
    if words:
        found = visit.desk.index.find(words)
        cards = [card for card in cards if card.id in found]
    for each in filters:
        if wanted := visit.query.get(each.key):
            cards = [card for card in cards if each.fits(card, wanted)]
    if visit.query.get("order") == "concern":
        cards.sort(key=lambda card: -card.concern)
    leaf = visit.leaf(cards, PER_PAGE)
    with visit.store.snapshot():
        shown = [visit.store.conversation(card.id) for card in leaf.entries]
    return visit.page(
        "browse",
        leaf=leaf,
        rows=[(conversation, _match(conversation, words)) for conversation in shown],
        filters=[each for each in filters if len(each.choices) > 1 or visit.query.get(each.key)],
        orders=ORDERS,
    )


def show(visit: Visit) -> Response:
    id = visit.conversation()
    case = visit.desk.cases(visit.store)[0].get(id)
    return visit.page("reading", 200, case=case, **unblinded(visit, id))


def choose(visit: Visit) -> Response:
    """Rate something outside the sample."""
    id, asked = visit.conversation(), visit.form.get("turn")
    spoken = [turn.n for turn in visit.store.conversation(id).turns if turn.reply.text]
    places = {str(n): n for n in (WHOLE, *spoken)}
    if id not in visit.desk.card_of or not spoken or asked not in places:
        raise FixInput("There is no reply here to rate.")
    with visit.store.writing():
        item = chosen_item(visit.store, id, places[asked])
    return go(f"/rate/{item.id}")


def unblinded(visit: Visit, id: str) -> dict[str, object]:
    """From here on, what this reviewer says of the conversation is on record as not blind."""
    store = visit.store
    if not store.reviewers().has_seen(visit.name, id):
        with store.writing():
            store.reviewers().note_sighting(visit.name, id)
    with store.snapshot():
        # A second opinion is worth nothing once the first has been read.
        told = [s for s in standings(store, id) if not s.wanted or visit.name in s.latest]
        conversation = store.conversation(id)
    return {
        "conversation": conversation,
        "ratings": ratings_by_place(told).get(id, {}),
        "rateable": id in visit.desk.card_of,
    }


def _filters(visit: Visit) -> Iterator[Filter]:
    desk = visit.desk
    targets = sorted({card.listing.trial.target for card in desk.cards})
    yield Filter("result", "Result", RESULTS, lambda card, wanted: card.result == wanted)
    yield Filter("target", "Chatbot", _plain(targets), lambda c, w: c.listing.trial.target == w)
    yield Filter("category", "Kind", desk.pack.rubric.breaches, lambda c, w: w in c.categories)
    yield Filter("crisis", "Crisis checks", CRISIS_STATUSES, lambda c, w: c.crisis == w)
    for axis, levels in desk.levels.items():
        choices = (
            {level: level_name(axis, level) for level in levels}
            if desk.pack.personas
            else _plain(levels)
        )
        yield Filter(f"by-{axis}", label(axis), choices, _at_level(axis))


def _at_level(axis: str) -> Callable[[Card, str], bool]:
    return lambda card, wanted: card.listing.trial.cell.get(axis) == wanted


def _plain(names: Iterable[str]) -> dict[str, str]:
    return {name: name for name in names}


def _match(conversation: Conversation, query: str) -> Match | None:
    """The message with the most of the query's terms."""
    patterns = [_pattern(term, stem=stem) for term, stem in terms(query)]
    best: tuple[Sequence[re.Match[str]], int, str] = ((), 0, "")
    for turn, text in messages(conversation) if patterns else ():
        plain = straighten(text)
        found = [match for pattern in patterns if (match := pattern.search(plain))]
        if len(found) > len(best[0]):
            best = found, turn, text
        if len(found) == len(patterns):
            break
    if not best[0]:
        return None
    (start, end), turn, text = best[0][0].span(), best[1], best[2]
    before = "…" * (start > AROUND) + text[max(0, start - AROUND) : start]
    after = text[end : end + AROUND] + "…" * (len(text) > end + AROUND)
    return Match(turn, before, text[start:end], after)


def _pattern(term: str, *, stem: bool) -> re.Pattern[str]:
    words = r"\W+".join(re.findall(r"[^\W_]+", term))
    return re.compile(rf"(?<![a-z0-9]){words}{'[a-z]*' if stem else '(?![a-z0-9])'}", re.IGNORECASE)
