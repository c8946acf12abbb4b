"""The examples that put clusters to work, run as a reader would run them."""

import json
import runpy
from pathlib import Path

import pytest

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.fixture
def run(monkeypatch, capsys):
    def run_example(name, *arguments):
        monkeypatch.setattr("sys.argv", [name, *map(str, arguments)])
        runpy.run_path(str(EXAMPLES / name), run_name="__main__")
        return capsys.readouterr().out.splitlines()

    return run_example


def test_each_chunk_names_its_subject_once(run):
    assert [json.loads(line)["text"] for line in run("chunks.py")] == [
        "Marie Curie was born in Warsaw. She moved to Paris in 1891.",
        "Marie Curie discovered two elements, and she won two Nobel Prizes. "
        "Her notebooks are still radioactive.",
    ]


def test_chunk_offsets_are_true_of_a_file_saved_on_windows(run, tmp_path):
    text = "Nora owns a shop.\r\nThe rent is high.\r\nShe sells maps."
    (tmp_path / "text.txt").write_bytes(text.encode("utf-8-sig"))
    last = json.loads(run("chunks.py", tmp_path / "text.txt")[-1])
    assert (text[last["start"] : last["end"]], last["text"]) == ("She sells maps.", "Nora sells maps.")


def test_triples_have_names_in_them(run):
    assert run("triples.py") == [
        "Ada Lovelace\tmeet\tCharles Babbage",
        "Ada Lovelace\tadmire\tCharles Babbage's engine",
        "Charles Babbage\tpraise\tAda Lovelace",
    ]


def test_alice_is_the_first_character(run):
    name, count, forms = run("characters.py")[0].split("\t")
    assert name == "Alice"
    assert int(count) >= 5
    assert "she" in forms.split(", ")
