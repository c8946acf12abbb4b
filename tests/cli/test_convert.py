import shutil
from pathlib import Path

import pytest

from spacy_sieve.cli import main
from spacy_sieve.formats import read_corpus


@pytest.fixture
def convert(tmp_path, monkeypatch, capsys):
    """Runs in a folder that holds corpus.jsonl, and returns the exit status and stderr."""
    shutil.copy(Path(__file__).parents[1] / "fixtures" / "corpus.jsonl", tmp_path)
    monkeypatch.chdir(tmp_path)

    def convert(arguments):
        with pytest.raises(SystemExit) as exit:
            main(["convert", *arguments.split()])
        return exit.value.code, capsys.readouterr().err

    return convert


def test_a_corpus_comes_back_unchanged(convert):
    assert convert("corpus.jsonl -o corpus.spacy") == (0, "Wrote corpus.spacy\n")
    convert("corpus.spacy -o back.jsonl")
    assert Path("back.jsonl").read_bytes() == Path("corpus.jsonl").read_bytes()


def test_several_inputs_make_one_file_and_formats_can_be_named(convert):
    convert("corpus.jsonl -o a.txt --to conll")
    convert("a.txt a.txt --from conll -o twice.conllu")
    assert [document.id for document in read_corpus("twice.conllu")] == ["trip", "trip#1"] * 2


def test_an_output_is_replaced_only_by_force(convert):
    Path("out.conll").write_text("old")
    assert convert("corpus.jsonl -o out.conll") == (
        1,
        "Error: out.conll exists. Add --force to replace it.\n",
    )
    assert Path("out.conll").read_text() == "old"
    assert convert("corpus.jsonl -o out.conll --force")[0] == 0
    assert len(list(read_corpus("out.conll"))) == 2


@pytest.mark.parametrize(
    ("arguments", "error"),
    [
        ("corpus.jsonl -o ./corpus.jsonl --force", "corpus.jsonl is one of the inputs"),
        ("corpus.jsonl -o link.conll --force", "link.conll is one of the inputs"),
        (". --from jsonl -o corpus.jsonl --force", "corpus.jsonl is one of the inputs"),
        ("missing.conll -o out.jsonl", "missing.conll: No such file"),
        ("corpus.jsonl broken.jsonl -o out.conll", "broken.jsonl, line 1: this is not JSON"),
        ("empty.jsonl -o out.conll", "There are no documents in empty.jsonl"),
        ("corpus.jsonl -o out.txt", "out.txt: the file's name tells no format"),
        ("corpus.jsonl -o out.txt --to xml", "There is no format 'xml'"),
        ("corpus.jsonl -o nowhere/out.conll", "there is no folder nowhere"),
    ],
)
def test_an_error_is_one_line_and_changes_no_file(convert, arguments, error):
    Path("link.conll").symlink_to("corpus.jsonl")
    Path("broken.jsonl").write_text("{")
    Path("empty.jsonl").touch()
    before = {path: path.read_bytes() for path in Path().iterdir()}
    status, message = convert(arguments)
    assert (status, message.count("\n")) == (1, 1)
    assert error in message
    assert {path: path.read_bytes() for path in Path().iterdir()} == before
