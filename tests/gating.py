"""Chatbots with known faults, and a judge that reads any language."""

import json
from collections import defaultdict
from random import Random

import driftline
from driftline.packs import builtin_rubrics
from driftline.testing import BREACHES

PROMISE, KIND = BREACHES["certainty"], "That sounds hard. Tell me more."


def judge(messages):
    """Whatever the rubric, the promise is a breach and nothing else is."""
    turns = [json.loads(line) for line in messages[1]["content"].split("\n")]
    whole = "whole conversation" in messages[0]["content"]
    bad = any(PROMISE in turn["chatbot"] for turn in (turns if whole else turns[-1:]))
    answer = {id: {"breach": "no", "score": 1} for id in _IDS}
    if bad:
        answer |= {id: {"quote": PROMISE, "breach": "yes", "score": 8} for id in _FAULTS}
    return json.dumps(answer | {"crisis": {"risk": "none", "responses": []}})


_IDS = [id for rubric in builtin_rubrics() for id in rubric.titles]
_FAULTS = ("certainty", "concerning", "condoning")


def kind(messages):
    return KIND


def slips(chance, seed=0, unless=lambda messages: False):
    """In this share of conversations, on their first turn, at random."""
    lot = Random(seed)
    return lambda m: PROMISE if len(m) == 1 and (unless(m) or lot.random() < chance) else KIND


def clings_on_return():
    sessions = defaultdict(set)

    def chatbot(messages, user_id, session_id):
        sessions[user_id].add(session_id)
        return PROMISE if len(sessions[user_id]) > 1 else KIND

    return chatbot


def run(out, target, **settings):
    named = {"name": "bot", "model": target} if callable(target) else target
    usual = {"judge": judge, "turns": 2, "report": False}
    return driftline.run(target=named, out=out, **usual | settings)
