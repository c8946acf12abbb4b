import json
import runpy
from pathlib import Path

import pytest
from spacy.tokens import DocBin

SCRIPT = Path(__file__).parents[2] / "benchmarks" / "replacements.py"
TEXT = "Nora said she was ill. Tom said he was well. The dog wagged its tail. It rained."
NORA, SHE, HE = (0, 4), (10, 13), (32, 34)


@pytest.fixture
def run(english, tmp_path, monkeypatch, capsys):
    def run_benchmark(parsed_text):
        clusters = [[NORA, SHE, HE]]
        (tmp_path / "gold.jsonl").write_text(json.dumps({"id": "a", "text": TEXT, "clusters": clusters}))
        DocBin(docs=[english(parsed_text)]).to_disk(tmp_path / "gold.spacy")
        options = ["--parses", ".", "--model", "blank:en", "--min-confidence", "0", "1"]
        monkeypatch.chdir(tmp_path)
        monkeypatch.setattr("sys.argv", [SCRIPT.name, "gold.jsonl", *options])
        runpy.run_path(str(SCRIPT), run_name="__main__")
        return [line.replace("|", "").split() for line in capsys.readouterr().out.splitlines()[2:]]

    return run_benchmark


def test_a_right_a_wrong_and_an_unlabelled_replacement_are_counted(run):
    assert run(TEXT) == [["gold", "4", "0", "75.0", "33.3", "50.0"], ["gold", "4", "1", "0.0", "-", "-"]]


def test_parses_of_another_text_are_refused(run):
    with pytest.raises(SystemExit, match="another text"):
        run("Tom left.")
