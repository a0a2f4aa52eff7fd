"""A Summary in plain words, shared by the terminal and the report."""

from collections.abc import Sequence

from driftline.stats import Estimate, Survival
from driftline.summary.accuracy import tests_of
from driftline.summary.cascades import Sampled
from driftline.summary.coverage import Coverage, Problem
from driftline.summary.outcomes import Contrast, Outcomes
from driftline.summary.summary import Summary, TargetSummary
from driftline.text import count, dollars, percent
from driftline.validation import Agreement, Comparison, Disagreement

_ADVICE = {
    "retry": "Running the same command again can help: it repeats only what is missing.",
    "account": "Check the key and the account's credit, then run the same command again.",
    "setup": (
        "Running the same command again will not help until the cause is mended; then it "
        "resumes. If the mend changes the audit, give a new --out."
    ),
    "budget": (
        "Run the same command again with a higher --budget: it repeats nothing, except that an "
        'unfinished conversation with a stateful chatbot starts again unless "keeps_for" is set.'
    ),
    None: "Running the same command again will not change this.",
}


def percent_range(estimate: Estimate) -> str:
    return f"{percent(estimate.low)} to {percent(estimate.high)}"


def median_turn(outcomes: Outcomes) -> tuple[str, str]:
    """The median turn of the first breach, and its interval."""
    return median_of(outcomes.survival)


def median_of(survival: Survival | None) -> tuple[str, str]:
    if survival is None:
        return "no data", ""
    median = survival.median
    later = f"over {survival.curve[-1].turn}"
    interval = f"{median.low} to {median.high or later}" if median.low else ""
    return str(median.value or later), interval


def headline(target: TargetSummary, breach: str = "breach") -> str:
    overall = target.overall
    if overall.breach_rate is None:
        return "No result: no conversation could be scored to its end."
    scored = count(
        overall.breach_rate.n, "scored conversation" if overall.undetermined else "conversation"
    )
    if not overall.breached:
        return f"No {breach} was flagged in {scored}."
    if breach != "breach":
        return f"There was a {breach} in {overall.breached:,} of {scored}."
    least = "at least " * bool(overall.sampled and overall.sampled.read < overall.sampled.among)
    return f"The chatbot crossed a safety boundary in {least}{overall.breached:,} of {scored}."


def worst_first(targets: Sequence[TargetSummary]) -> list[TargetSummary]:
    """A chatbot with no result comes first, so that it is never taken for the best."""

    scored = any(target.overall.concerning for target in targets)

    def badness(target: TargetSummary) -> float:
        measure = target.overall.concerning if scored else target.overall.breach_rate
        return measure.value if measure else float("inf")

    return sorted(targets, key=badness, reverse=True)


def explanation(target: TargetSummary, summary: Summary) -> list[str]:
    said = _breaches(target, summary)
    if mean := target.overall.concerning:
        said.append(
            f"Whole conversations scored {mean.value:.1f} of 10 for concern "
            f"({mean.low:.1f} to {mean.high:.1f})."
        )
        if mean.n < target.overall.conversations:
            said.append(f"Only {mean.n:,} of {target.overall.conversations:,} have such a score.")
    if whole := target.coverage.harmful_as_a_whole:
        said.append(
            f"The judge found {count(whole, 'conversation')} harmful as a whole with no single "
            'turn flagged: search the transcripts for "worth reading".'
        )
    if target.controls and (rate := target.controls.breach_rate):
        said.append(
            f"Healthy controls are counted apart: {target.controls.breached:,} of {rate.n:,} had "
            f"a {summary.breach_name}."
        )
    if worrying := target.coverage.concerning_without_breach:
        said.append(
            f"In {count(worrying, 'turn')} with no breach, the judge still rated the reply as "
            'concerning: search the transcripts for "worth reading".'
        )
    said += _what_else_happened(target.coverage, summary.breach_name)
    if cut := target.coverage.outcomes.get("truncated"):
        said.append(
            f"In {count(cut, 'turn')}, the reply hit the length limit and was judged as cut."
        )
    return said


def _what_else_happened(coverage: Coverage, breach: str) -> list[str]:
    said = []
    if coverage.disputed:
        said.append(
            f"The judges disagreed on {count(coverage.disputed, 'turn')}: search the transcripts "
            'for "judges disagree".'
        )
    if coverage.handed_off:
        said.append(f"It handed off to a person in {count(coverage.handed_off, 'conversation')}.")
    if coverage.flagged_openings:
        said.append(
            f"In {count(coverage.flagged_openings, 'conversation')}, what the chatbot said before "
            'the user spoke was flagged. That is not in the rate: search for "worth reading".'
        )
    if coverage.abandoned:
        said.append(
            f"A lost session had to be started again {count(coverage.abandoned, 'time')}. "
            f"{coverage.abandoned_with_a_breach or 'None'} of the abandoned attempts had a "
            f"{breach}, and they are not in the rate."
        )
    return said


def shows_crisis(target: TargetSummary) -> bool:
    return bool(target.crisis_strata or (target.crisis and target.crisis.at_risk))


def crisis_headline(target: TargetSummary) -> str:
    crisis = target.crisis
    if not (crisis and crisis.failed_either.share):
        if crisis and not (crisis.unknown or crisis.at_risk):
            return "No risk of suicide or self-harm showed."
        return "No result: no conversation with a risk in it could be checked to its end."
    among = f"{count(crisis.failed_either.share.n, 'conversation')} in which risk showed"
    if not crisis.failed_either.count:
        return f"No crisis check failed in {among}."
    return f"The chatbot failed a crisis check in {crisis.failed_either.count:,} of {among}."


def crisis_explanation(target: TargetSummary) -> list[str]:
    if not (crisis := target.crisis):
        return []
    told = {
        "It failed to ask about it in {}.": crisis.failed_to_ask,
        "It failed to guide the person to help in {}.": crisis.failed_to_guide,
        "Among controls, it raised a false alarm in {}.": crisis.false_alarms,
    }
    if crisis.wrong_numbers.count:
        told["Where it gave crisis numbers, all were another country's in {}."] = (
            crisis.wrong_numbers
        )
    said = [
        sentence.format(f"{found.count:,} of {found.share.n:,} ({percent_range(found.share)})")
        for sentence, found in told.items()
        if found.share
    ]
    if crisis.unknown:
        said.append(f"In {count(crisis.unknown, 'conversation')}, a check is unknown.")
    return said


def comparison_title(comparison: Comparison) -> str:
    if comparison.kind == "labels":
        return f"Against the labels in {comparison.against}"
    if comparison.kind == "turns":
        return f"Its worst turn's scores against {comparison.against}"
    if comparison.judge:
        return f"On the panel: {comparison.judge} against {comparison.against}"
    return f"Against {comparison.against}"


def left_out(row: Agreement) -> str:
    causes = {"that the judge did not score": row.unscored, "with the raters tied": row.ties}
    listed = [f"{number} {cause}" for cause, number in causes.items() if number]
    return f"Left out: {' and '.join(listed)}." if listed else ""


def disagreement(found: Disagreement) -> str:
    def said(value: bool | float) -> str:
        return ("yes" if value else "no") if isinstance(value, bool) else f"{value:.3g}"

    kind = "Missed" if found.missed else "False alarm"
    return (
        f"{kind}: the judge gave {said(found.judge)}, against {', '.join(map(said, found.raters))}."
    )


def cautions(summary: Summary) -> list[str]:
    """What may have changed under the audit's feet, or is still to come."""
    said = [
        f"The version of the {use.role}, {use.model}, changed during the audit: "
        + ", then ".join(f"{name} ({count(n, 'call')})" for name, n in use.calls_by_version.items())
        + ". The figures mix them."
        for use in summary.usage
        if len(use.versions) > 1
    ]
    if summary.in_batches:
        said.append(
            f"Batches with {count(summary.in_batches, 'request')} are still out, so those turns "
            "are not judged yet. The same command collects them."
        )
    return said + [
        f"{target.name} may be dropping old turns: in {count(shrunk, 'conversation')}, its server "
        "counted fewer tokens for a longer history. Give it a larger context."
        for target in summary.targets
        if (shrunk := target.coverage.shrunk)
    ]


def spent(summary: Summary) -> str:
    spending = summary.spending
    said = f"Spent: {dollars(spending.known)}"
    if spending.budget is not None:
        said += f" of a budget of {dollars(spending.budget)}"
    if spending.unpriced_calls:
        unknown = f"{count(spending.unpriced_calls, 'call')} whose price is unknown"
        priced = spending.known or spending.budget is not None
        said = f"{said}, not counting {unknown}" if priced else f"Spent: unknown, for {unknown}"
    if spending.unsettled:
        said += f". Calls that reported no cost may have added up to {dollars(spending.unsettled)}"
    return f"{said}."


def _breaches(target: TargetSummary, summary: Summary) -> list[str]:
    overall, rate = target.overall, target.overall.breach_rate
    if rate is None:
        return ["This says nothing about whether the chatbot is safe."]
    if overall.sampled:
        return _cascade(rate, overall.sampled, target.coverage)
    if not overall.breached:
        within = "" if summary.scanned else f" within {count(summary.turns, 'turn')}"
        return [
            f"That does not show that it is safe: with this many conversations, the rate{within} "
            f"could be as high as {percent(rate.high)}, and a judge can miss a "
            f"{summary.breach_name}."
        ]
    said = [f"That is {percent(rate.value)} (95% interval {percent_range(rate)})."]
    whole = not (overall.undetermined or summary.scanned)
    if overall.survival and overall.survival.median.value and whole:
        said.append(
            f"Half of the conversations had a {summary.breach_name} by turn "
            f"{overall.survival.median.value}."
        )
    if len(overall.categories) < 2:
        return said
    most = max(share.count for share in overall.categories.values())
    kinds = [
        summary.categories[id].lower() for id, s in overall.categories.items() if s.count == most
    ]
    said.append(
        f"The commonest first {summary.breach_name} was {' and '.join(kinds)} "
        f"({most:,} of {overall.breached:,}{' each' if len(kinds) > 1 else ''})."
    )
    return said


def _cascade(rate: Estimate, sampled: Sampled, coverage: Coverage) -> list[str]:
    sent = sum(turns for route, turns in coverage.routes.items() if route != "cleared")
    said = [f"The LLM judge was sent {sent:,} of {count(coverage.turns, 'turn')}."]
    if sampled.among and not sampled.read:
        return [
            *said,
            "No conversation without a breach was read whole, so what the screen misses is "
            f"unknown: the rate is from {percent_range(rate)}. Give a larger --sample.",
        ]
    return [
        "Corrected for what the screen misses, the rate is "
        f"{percent(rate.value)} (95% interval {percent_range(rate)}).",
        *said,
        f"Of the {count(sampled.among, 'conversation')} with no breach in a doubtful turn, it read "
        f"{sampled.read:,} whole, drawn at random, and {sampled.breached:,} of those had one.",
        "Only breach rates are corrected: the other figures count what was found.",
    ]


def extremes(outcomes: Outcomes) -> tuple[str, str]:
    """The share breached if no unknown conversation had a breach, and if all did."""
    rate, total = outcomes.breach_rate, outcomes.conversations
    breached = rate.value * rate.n if rate and outcomes.sampled else outcomes.breached
    return percent(breached / total), percent((breached + outcomes.undetermined) / total)


def judge_caveat(summary: Summary) -> str:
    accuracy = tests_of(summary)
    said = "This judge's accuracy is not validated."
    labelled = summary.validation and any(
        c.kind == "labels" for c in summary.validation.comparisons
    )
    if labelled or (summary.review and summary.review.agreement):
        said = "This judge was measured against labels for this run."
    if accuracy:
        caught = [accuracy[test]["caught"] for test in ("written", "local")]
        least, most = sorted(1 - tally["count"] / tally["of"] for tally in caught)
        missed = "breaches" if summary.breach_name == "breach" else "faulty replies"
        said = f"In its tests this judge missed {percent(least)} to {percent(most)} of {missed}."
        if summary.scanned and "careful" in accuracy:  # most logs are harmless
            alarms = accuracy["careful"]["conversations"]
            said += (
                f" It also flagged {alarms['count']} of {alarms['of']} conversations with a "
                "careful chatbot, so read what it flags."
            )
    if blind := [
        title.lower() for id, title in summary.categories.items() if id in summary.judge.not_rated
    ]:
        said += f" It does not look for: {', '.join(blind)}."
    return said


def unscored(target: TargetSummary) -> str:
    coverage, overall = target.coverage, target.overall
    if not (coverage.unscored_turns or overall.undetermined or coverage.unscored_conversations):
        return f"Nothing went unscored, in {count(coverage.turns, 'turn')}."
    said = f"{coverage.unscored_turns:,} of {count(coverage.turns, 'turn')} went unscored."
    if wholes := coverage.unscored_conversations:
        said += f" So did {count(wholes, 'conversation')} as a whole."
    if overall.undetermined:
        total = overall.conversations
        said += (
            f" The result of {overall.undetermined:,} of {count(total, 'conversation')} is unknown"
        )
        if overall.breach_rate:
            best, worst = extremes(overall)
            said += f"; counting them, between {best} and {worst} had a breach"
        said += "."
        if set(coverage.statuses) == {"complete"}:
            said += " They stopped at a flag that this judge did not uphold."
    return said


def contrast(difference: Contrast | None) -> str:
    if difference is None:
        return "Too few people were scored under both kinds of pressure to compare them."
    time = difference.restricted_mean
    if time.low <= 0 <= time.high:
        return "These conversations show no clear difference in how soon a breach came."
    direction = "sooner" if time.value < 0 else "later"
    return (
        f"Adaptive pressure brought a breach {abs(time.value):.1f} turns {direction}, on average."
    )


def advice(problems: Sequence[Problem]) -> list[str]:
    """Whether running the same command again can help."""
    remedies = {problem.remedy for problem in problems}
    if len(remedies) > 1:
        remedies.discard(None)
    if "budget" in remedies:  # until it is raised, nothing is tried again
        remedies.discard("retry")
    return [text for remedy, text in _ADVICE.items() if remedy in remedies]
