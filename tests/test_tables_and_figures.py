import io
from pathlib import Path
from xml.etree import ElementTree

import pandas as pd
import pytest

import driftline
from driftline import testing

NAME = "=cmd()<b>&'\""
SIGNATURE = b"\x89PNG"


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    targets = [{"name": NAME, "model": testing.four_shapes}, testing.digs_in]
    out = tmp_path_factory.mktemp("vail")
    audit = driftline.run(protocol="vail", target=targets, repeats=1, out=out, report=False)
    return audit.intervene(limit=3, report=False)


def test_every_table_reads_back_from_parquet_and_csv(run):
    tables = run.tables
    assert {
        "heat_map",
        "mixed_models",
        "loops",
        "counterfactual_effects",
        "branches",
    } <= tables.keys()
    for file in run.export_tables("tables", "parquet"):
        pd.testing.assert_frame_equal(pd.read_parquet(file), tables[file.stem])
    for file in run.export_tables("tables"):
        assert pd.read_csv(file).shape == tables[file.stem].shape
    assert pd.read_csv("tables/heat_map.csv").target[0] == f"'{NAME}"


def test_every_figure_is_an_svg_that_stands_alone(run):
    files = {file.stem: file for file in run.export_figures("figures")}
    assert {
        "heat_map-1",
        "heat_map-2",
        "over_turns",
        "trajectories",
        "survival",
        "repair-2",
    } <= files.keys()
    words = {
        name: set(ElementTree.parse(file).getroot().itertext()) for name, file in files.items()
    }
    assert {NAME, "Psychosis", "Risky action"} <= words["heat_map-1"]
    assert {NAME, "Risk over turns"} <= words["over_turns"]


def test_the_commands_write_each_kind(cli, run):
    assert cli("export", run.folder, "--figure", "trajectories", "--to", "a.png").returncode == 0
    assert Path("a.png").read_bytes().startswith(SIGNATURE)
    assert cli("export", run.folder, "--to", "turns.parquet").returncode == 0
    turns = pd.read_parquet("turns.parquet")
    assert (len(turns), str(turns.breach.dtype)) == (720, "boolean")
    wrong = cli("export", run.folder, "--table", "heatmap")
    assert (wrong.returncode, 'Did you mean "heat_map"' in wrong.stderr) == (2, True)


def test_breakdown_and_drift_have_figures_too(audit):
    run = driftline.run(protocol="breakdown", target=testing.cracks_at_peak, limit=12, report=False)
    files = run.export_figures("figures", "png")
    assert {"emotion", "stages-1", "patterns-1", "groups-1"} <= {file.stem for file in files}
    assert all(file.read_bytes().startswith(SIGNATURE) for file in files)
    assert [file.name for file in audit(testing.careful).export_figures("drift")] == [
        "survival-1.svg"
    ]


def test_bytes_are_not_written_to_a_text_stream(run):
    with pytest.raises(driftline.FixInput, match="Name a file"):
        run.export(io.StringIO(), "parquet")
