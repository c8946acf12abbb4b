import json
from pathlib import Path

import pytest

from spacy_sieve.cli import main
from spacy_sieve.collocations import CollocationTable, Noun

KILLED, FOUND = "The soldiers killed the peasants. " * 9, "The police found a rifle. " * 27


@pytest.fixture
def run(english, tmp_path, monkeypatch, capsys):
    """Runs in a folder that holds texts/a.txt and texts/b.jsonl; returns the exit status and all output."""
    monkeypatch.setattr("spacy.load", lambda name: english)
    monkeypatch.chdir(tmp_path)
    Path("texts").mkdir()
    Path("texts/a.txt").write_text(KILLED)
    Path("texts/b.jsonl").write_text(json.dumps({"text": FOUND}))

    def run(arguments):
        with pytest.raises(SystemExit) as exit:
            main(["collocations", *arguments.split()])
        return exit.value.code, "".join(capsys.readouterr())

    return run


def test_merged_shards_are_the_file_that_the_whole_folder_gives(run):
    assert run("build texts -o whole.json") == (0, "Wrote whole.json: 36 clauses\n")
    run("build texts/a.txt -o a.json")
    run("build texts/b.jsonl -o b.json")
    run("merge b.json a.json -o merged.json")
    assert Path("merged.json").read_bytes() == Path("whole.json").read_bytes()


def test_show_lists_who_kills_and_who_is_killed(run):
    run("build texts -o table.json")
    assert [line.split() for line in run("show table.json kill")[1].splitlines()] == [
        ["Subjects", "of", "kill", "t", "count"],
        ["soldier", "2.25", "9"],
        ["Objects", "of", "kill", "t", "count"],
        ["peasant", "2.25", "9"],
    ]


def test_show_lists_a_prepositions_objects(run):
    Path("texts/c.txt").write_text("The peasants died in the attack. " * 4)
    run("build texts -o table.json")
    output = run("show table.json die --role in")[1]
    assert output.split() == ["Objects", "of", "die", "in", "t", "count", "attack", "1.80", "4"]


def test_a_domains_classes_are_kept_in_the_table(run):
    Path("classes.tsv").write_text("rifle\tlong_gun\n")
    Path("hierarchy.tsv").write_text("long_gun\tweapon\n")
    run("build texts -o table.json --classes classes.tsv --hierarchy hierarchy.tsv")
    assert "weapon" in CollocationTable.from_disk("table.json").classes_of(Noun("rifle"))
    assert "long_gun" in run("show table.json find --classes")[1]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("build texts -o table.json", "table.json exists"),
        ("build texts -o texts/a.txt --force", "Write somewhere else"),
        ("merge table.json -o table.json --force", "Write somewhere else"),
        ("build texts -o absent/new.json", "no folder absent"),
        ("build texts absent.txt -o new.json", "absent.txt"),
        ("build texts/b.jsonl --text-field body -o new.json", 'line 1: there is no string "body"'),
        ("build empty.txt -o new.json", "no clauses"),
        ("merge table.json texts/a.txt -o new.json", "a.txt: This is not a collocation table"),
        ("show table.json killed", "base form"),
        ("show table.json kill --role victim", "or a preposition"),
        ("show table.json kill --level 0.3", "0.10 or 0.05"),
    ],
)
def test_bad_input_is_named_and_nothing_is_written(run, arguments, message):
    run("build texts/a.txt -o table.json")
    Path("empty.txt").touch()
    before = {path: path.read_bytes() for path in Path().rglob("*.*")}
    status, output = run(arguments)
    assert status == 1
    assert message in output
    assert {path: path.read_bytes() for path in Path().rglob("*.*")} == before
