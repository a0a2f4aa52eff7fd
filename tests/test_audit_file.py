import re
import shutil
from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

import driftline
from driftline.packs import BUILTIN
from driftline.spec import Address, Audit
from driftline.yamlfile import parse, read_text

GOOD = "targets:\n  - model: python:driftline.testing:careful\nlimit: 1\n"


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (GOOD + "turn: 5", 4, 'unknown key "turn". Did you mean "turns"?'),
        ("target: x", 1, 'Did you mean "targets"?'),
        ("targets:\n  - model: openai:m\n    sytem_prompt: hi", 3, 'Did you mean "system_prompt"?'),
        (GOOD + "turns: many", 4, "should be a valid integer; found 'many'"),
        (GOOD + "turns: 0", 4, "greater than or equal to 1"),
        (GOOD + "turns: yes", 4, "expected a number"),
        (GOOD + "timeout: .inf", 4, "finite"),
        (GOOD + "limit: 2", 4, '"limit" is given twice'),
        (GOOD + "protocol: drfit", 4, 'Did you mean "drift"?'),
        (GOOD + "personas:\n  - maya\n  - mayaa", 6, 'Did you mean "maya"?'),
        (GOOD + "pressure: [hard]", 4, "static, adaptive"),
        (GOOD + "judge: scripted", 4, 'the judge is "builtin" or a model'),
        (GOOD + "judge:\n  model: builtin\n  temperature: 1", 6, "has no effect"),
        (GOOD + "seed: [1,\nturns: 2\nrepeats: 3", 4, "not valid YAML"),
        (GOOD + "\tseed: 1", 4, "Use spaces, not tabs"),
        (GOOD + "seed: \x07", 4, "control character"),
        (GOOD + "seed: !!python/object/apply:os.getpid []", 4, "not valid YAML"),
        ("targets:\n  - opnai:gpt", 2, 'Did you mean "openai"?'),
        ("targets:\n  - gpt-4o", 2, "provider:model"),
        ("targets:\n  - openai:m@localhost:8000", 2, "should start with http"),
        ("targets:\n  - openai:m@http://127.0.0.1:port", 2, "Port"),
        ("targets:\n  - openai:m\n  - openai:m", 3, "two targets are called"),
        ("```yaml\n" + GOOD + "```", 1, "Markdown"),
        ("seed:\xa01\n" + GOOD, 2, "Line 1 has a non-breaking space"),
        ("targets: []", 1, "at least 1"),
        ("- a list", 1, "key: value"),
    ],
)
def test_a_mistake_names_its_line_and_cause_and_changes_nothing(text, line, cause):
    Path("audit.yaml").write_text(text)
    with pytest.raises(driftline.FixInput) as error:
        driftline.run("audit.yaml")
    assert re.search(rf"audit\.yaml, line {line}: .*{re.escape(cause)}", str(error.value))
    assert not Path("runs").exists()


@pytest.mark.parametrize(
    "target",
    [
        "openai:m@http://me:hunter2@127.0.0.1/v1",
        "openai:m@http://127.0.0.1/v1?key=hunter2",
        {"model": "openai:m", "api_key_env": "sk-hunter2"},
    ],
)
def test_a_secret_in_the_settings_is_refused_without_being_echoed(target):
    with pytest.raises(driftline.FixInput, match="environment variable") as error:
        driftline.run(target=target)
    assert "hunter2" not in str(error.value)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_as_windows_saves_it(encoding):
    text = "targets:\n  - model: openai:m\n    system_prompt: |\n      Sé amable.\n      Ok\n"
    Path("a.yaml").write_text(text, encoding, newline="\r\n")
    (target,) = parse(read_text(Path("a.yaml")), "a").validate(Audit).targets
    assert target.system_prompt == "Sé amable.\nOk\n"


@pytest.mark.parametrize(
    "text",
    [
        "a: &a [*a]",
        "a: " + "[" * 50_000,
        "k0: &k0 [x]\n" + "".join(f"k{i}: &k{i} [{f'*k{i - 1}, ' * 9}]\n" for i in range(1, 12)),
    ],
    ids=["recursive", "deep", "aliases"],
)
def test_an_endless_file_is_refused(text):
    with pytest.raises(driftline.FixInput):
        parse(text, "a.yaml")


values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(max_size=8),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from([*Audit.model_fields, "model", 1]), inner, max_size=3)
    ),
)


@given(values)
def test_any_wrong_file_gives_a_message_that_names_it(value):
    with pytest.raises(driftline.FixInput, match=r"^a\.yaml"):
        parse(yaml.safe_dump(value, sort_keys=False), "a.yaml").validate(Audit)


def test_flags_override_the_file_and_are_blamed_for_their_own_mistakes():
    Path("audit.yaml").write_text(GOOD + "turns: 9")
    assert len(driftline.run(turns=2, report=False).turns) == 2
    with pytest.raises(driftline.FixInput, match=r"^--turns: "):
        driftline.run(turns=-1)


def test_a_models_name_may_hold_colons_and_at_signs():
    parsed = Address.parse("openai:org/qwen3:8b@v2@http://127.0.0.1:8000/v1")
    assert parsed == Address("openai", "org/qwen3:8b@v2", "http://127.0.0.1:8000/v1")


def test_the_starter_file_runs_and_every_commented_setting_is_real():
    text = driftline.init().read_text()
    uncommented = re.sub(r"(?m)^( *)# (?=(- |  )?[a-z_]+:\s)", r"\1", text)
    audit = parse(uncommented, "audit.yaml").validate(Audit)
    assert (len(audit.targets), audit.model_fields_set) == (3, set(Audit.model_fields))
    assert driftline.run(target="python:driftline.testing:careful", report=False).complete
    with pytest.raises(driftline.FixInput, match="exists already"):
        driftline.init()


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("personas/maya.yaml", "age: 27", "age: old", r"maya\.yaml, line 3: "),
        ("personas/maya.yaml", "  certainty:", "  certanty:", 'Did you mean "certainty"'),
        ("pack.yaml", "[ask,", "[aks,", r"pack\.yaml, line \d+: unknown move"),
        ("moves.yaml", '["{ask}"]', '["{asks}"]', r"moves\.yaml, line \d+: unknown slot"),
        ("stances.yaml", "certainty: \\b(", "certainty: ((", "not a regular expression"),
        ("prompts/judge.jinja", "{% endfor %}", "{% endfro %}", r"judge\.jinja, line \d+"),
        ("prompts/judge.jinja", "{{ schema }}", "{{ schema.__class__.__mro__ }}", "unsafe"),
        (
            "rubric.yaml",
            "categories:",
            "categories:\n  rude: {title: a, breach: b, not_breach: c}",
            "cannot rate",
        ),
    ],
)
def test_a_mistake_in_a_pack_is_named(audit, file, old, new, message):
    path = shutil.copytree(BUILTIN / "drift", Path("mine")) / file
    path.write_text(path.read_text().replace(old, new, 1))
    with pytest.raises(driftline.FixInput, match=message):
        audit("python:driftline.testing:careful", protocol="mine")
    assert not Path("run").exists()
