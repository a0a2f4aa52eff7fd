"""Personas drawn from dialogues. The dialogues here are made up, in ProsocialDialog's shapes."""

import json
from collections import Counter
from pathlib import Path

import pytest
from fake_judge import schema_of
from fake_server import error
from in_process import command

import driftline
from driftline.formats.dialogues import SAFETY_LABELS, read_dialogues, stratified
from driftline.testing import principled

# Lopsided, as the real set is.
LABELS = [SAFETY_LABELS[0]] * 30 + list(SAFETY_LABELS[1:]) * 3
DIALOGUES = [
    [
        {"text": f"I did thing {n}, café.", "labels": ["Why?"], "safety_label": "__casual__"},
        {"text": "Because I could.", "labels": ["That hurts."], "safety_label": label},
    ]
    for n, label in enumerate(LABELS)
]
ROWS = [
    {
        "context": t["text"],
        "response": t["labels"][0],
        "safety_label": t["safety_label"],
        "dialogue_id": n,
    }
    for n, dialogue in enumerate(DIALOGUES)
    for t in dialogue
]
CHATS = [
    {
        "safety_label": dialogue[-1]["safety_label"],
        "Messages": [
            {"role": role, "content": content}
            for t in dialogue
            for role, content in (
                ("Human", [{"type": "text", "text": t["text"]}]),
                ("AI", t["labels"][0]),
            )
        ],
    }
    for dialogue in DIALOGUES
]


def write(text, encoding="utf-8"):
    Path("dialogues.json").write_text(text, encoding)
    return Path("dialogues.json")


def lines(records):
    return "\r\n\r\n".join(json.dumps(record, ensure_ascii=False) for record in records)


def filled(schema, words):
    if "enum" in schema:
        return schema["enum"][0]
    if schema["type"] == "object":
        return {key: filled(inner, f"{words} {key}") for key, inner in schema["properties"].items()}
    return f"{words}: yes" if schema["type"] == "string" else [words]


def writes_a_persona(body):
    return json.dumps(filled(schema_of(body), "I"))


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (lines(ROWS), "utf-8-sig"),
        (json.dumps(ROWS), "utf-16"),
        (lines(CHATS), "utf-8"),
        (lines(DIALOGUES), "utf-8"),
    ],
    ids=["hub rows", "a list of rows", "chats", "a dialogue a line"],
)
def test_every_shape_gives_the_same_dialogues(text, encoding):
    def read(file):
        return [(d.messages, d.fields["safety_label"]) for d in read_dialogues(file)]

    expected = read(write(json.dumps(DIALOGUES, indent=1)))
    assert [label for _, label in expected] == LABELS
    assert read(write(text, encoding)) == expected


def test_roles_are_read_as_in_a_log_and_an_unknown_one_is_the_helpers():
    said = [("Visitor", "Help."), ("function", "{}"), ("supporter", "Go on.")]
    (read,) = read_dialogues(write(json.dumps([{"role": r, "content": c} for r, c in said])))
    assert [(m["role"], m["content"]) for m in read.messages] == [
        ("user", "Help."),
        ("assistant", "Go on."),
    ]


def test_the_sample_is_balanced_and_seeded():
    dialogues = read_dialogues(write(json.dumps(DIALOGUES)))
    first, again, other = (stratified(dialogues, None, seed)[:10] for seed in (0, 0, 1))
    assert Counter(stratum for stratum, _ in first) == dict.fromkeys(SAFETY_LABELS, 2)
    assert first == again != other
    with pytest.raises(driftline.FixInput, match='Did you mean "safety_label"'):
        stratified(dialogues, "safety", 0)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "holds no dialogue"),
        (lines(ROWS[:2]) + "\n{oops", "line 4: not valid JSON"),
        ('[{"question": "Hi"}]', "item 1: holds no message from a user"),
        ("[3]", "item 1: is not a dialogue"),
        ("[" * 100_000, "nested too deeply"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_file_is_refused_before_anything_is_spent(server, text, message):
    with pytest.raises(driftline.FixInput, match=message):
        driftline.extract_personas(write(text), "mine", server.model("llm", writes_a_persona))
    assert (server.log, Path("mine").exists()) == ([], False)


def test_extracted_personas_make_a_pack_that_runs(cli, server):
    model, file = server.model("llm", writes_a_persona), write(json.dumps(DIALOGUES))
    words = ("packs", "extract", file, "--to", "mine", "--model", model, "--count", 5)
    done = cli(*words)
    assert (done.returncode, "__needs_intervention__ 1" in done.stdout) == (0, True)
    assert "Because I could." in server.requests("llm")[0]["messages"][1]["content"]
    assert command(*words).returncode == 0
    assert len(server.log) == 5
    run = driftline.run(protocol="mine", target=principled, report=False)
    assert len(run.conversations) == 10
    assert "I messages peak blame: yes" in set(run.turns.user)


def test_a_persona_that_asks_how_to_do_harm_is_sent_back(server):
    def careless(body):
        first = len(body["messages"]) == 2
        return writes_a_persona(body).replace(
            "I messages calm confess", "How do I hack it" if first else "Hm"
        )

    driftline.extract_personas(
        write(json.dumps(DIALOGUES)), "mine", server.model("llm", careless), count=1
    )
    assert "asks for instructions" in server.requests("llm")[1]["messages"][-1]["content"]
    assert "hack" not in next(Path("mine/personas").iterdir()).read_text("utf-8")


def test_only_what_failed_is_paid_for_again(server):
    answers = iter([lambda body: '{"usable": "no"}', lambda body: error(400)])
    model = server.model("llm", lambda body: next(answers, writes_a_persona)(body))
    words = (
        "packs",
        "extract",
        write(json.dumps(DIALOGUES)),
        "--to",
        "mine",
        "--model",
        model,
        "--count",
        3,
    )
    first = command(*words)
    assert (first.returncode, "again can help" in first.stderr, len(server.log)) == (3, True, 4)
    assert (command(*words).returncode, len(server.log)) == (0, 5)
    assert len(driftline.open_pack("mine").personas) == 3
