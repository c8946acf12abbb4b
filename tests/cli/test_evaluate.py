import json
from pathlib import Path

import pytest
import spacy

from spacy_sieve.cli import loading, main
from spacy_sieve.formats import AnnotatedDocument, read_corpus, write_corpus
from spacy_sieve.presets import PRESETS

FIXTURES = Path(__file__).parents[1] / "fixtures"
TEXT = "Nora lost the passport. She found it. The passport was wet."
NORA, PASSPORT, SHE, IT, PASSPORT_AGAIN = (0, 4), (10, 22), (24, 27), (34, 36), (38, 50)
GOLD = [[NORA, SHE], [PASSPORT, IT, PASSPORT_AGAIN]]


@pytest.fixture
def run(english, tmp_path, monkeypatch, capsys):
    """Runs in a folder that holds gold.jsonl, and returns the exit status, stdout and stderr."""

    def load(name):
        nlp = spacy.blank("en", vocab=english.vocab)
        for name in english.pipe_names:
            nlp.add_pipe(name, source=english)
        return nlp

    monkeypatch.setattr(loading.spacy, "load", load)  # saves reading the same weights for every test
    monkeypatch.chdir(tmp_path)
    write_corpus([AnnotatedDocument("a", TEXT, GOLD)], "gold.jsonl")

    def run(arguments):
        with pytest.raises(SystemExit) as exit:
            main(["evaluate", *arguments.split()])
        return exit.value.code, *capsys.readouterr()

    return run


@pytest.fixture
def results(run):
    return lambda arguments: json.loads(run(f"{arguments} --json")[1])


def test_the_papers_tables_are_markdown(run):
    status, out, _ = run("gold.jsonl --preset paper --by-pass --single-pass --errors")
    summary, passes, systems, errors = (
        [[cell.strip() for cell in line.split("|")[1:-1]] for line in table.splitlines()[2:]]
        for table in out.split("\n\n")
    )
    assert status == 0
    assert ["MUC", "100.0", "100.0", "100.0"] in summary
    assert [row[0] for row in passes] == [f"+ {name}" for name in PRESETS["paper"].passes]
    assert (passes[0][1:4], passes[-1][1:4]) == (["100.0", "33.3", "50.0"], ["100.0"] * 3)
    assert [row[0] for row in systems] == ["Sieve", "Single pass"]
    assert errors[-1] == ["Total", *["0 / 0"] * 4]


def test_separate_components_score_as_their_preset(results):
    options = "gold.jsonl --by-pass --single-pass --gold-mentions"
    Path("separate.cfg").write_bytes((FIXTURES.parents[1] / "examples" / "config.cfg").read_bytes())
    assert results(f"{options} --config separate.cfg") == results(f"{options} --preset paper --scheme ace")


def test_gold_mentions_keep_their_boundaries(results):
    write_corpus([AnnotatedDocument("a", TEXT, [[(14, 22), (42, 50)]])], "heads.jsonl")
    assert results("heads.jsonl -p paper")["scores"]["muc_f"] == 0
    assert results("heads.jsonl -p paper --gold-mentions")["scores"]["muc_f"] == 1


def test_singletons_are_listed_and_scored_when_asked_for(results):
    write_corpus([AnnotatedDocument("a", TEXT, [[NORA], [PASSPORT, PASSPORT_AGAIN]])], "few.jsonl")
    assert results("few.jsonl -p paper --gold-mentions --singletons")["scores"]["ceafe_r"] == 1
    assert results("few.jsonl -p paper --singletons")["scores"]["ceafe_r"] < 1


@pytest.mark.parametrize(("option", "told_apart"), [("", False), ("--gold-speakers", True)])
def test_speakers_are_given_only_when_asked_for(results, option, told_apart):
    turns = [(0, 7), (8, 17), (18, 24), (25, 31)]
    clusters = [[(0, 1), (18, 19)], [(8, 9), (25, 26)]]
    text = "I left. I stayed. I ran. I hid."
    write_corpus([AnnotatedDocument("a", text, clusters, [], turns, ["Ann", "Bo"] * 2)], "talk.jsonl")
    assert (results(f"talk.jsonl -p rules {option}")["scores"]["pairwise_p"] == 1) is told_apart


def test_another_resolvers_errors_by_kind(results):
    write_corpus([AnnotatedDocument("a", TEXT, [[NORA, IT], [PASSPORT, PASSPORT_AGAIN]])], "theirs.conllu")
    assert results("gold.jsonl --predictions theirs.conllu --errors")["errors"] == {
        "pronoun": {"pronoun": [0, 0], "nominal": [0, 1], "proper": [1, 1]},
        "nominal": {"pronoun": [0, 1], "nominal": [0, 0], "proper": [0, 0]},
        "proper": {"pronoun": [0, 0], "nominal": [0, 0], "proper": [0, 0]},
    }


def test_predictions_are_matched_by_id_and_aligned_by_token(results):
    documents = list(read_corpus(FIXTURES / "corpus.jsonl"))
    write_corpus(documents, "key.jsonl")
    write_corpus(reversed(documents), "response.conll")
    assert results("key.jsonl --predictions response.conll")["scores"]["conll_f"] == 1


@pytest.mark.parametrize(
    ("arguments", "error"),
    [
        ("gold.jsonl --model en_core_web_xl", "Run: python -m spacy download en_core_web_xl"),
        ("gold.jsonl --model models/mine", "There is no pipeline folder models/mine"),
        ("gold.jsonl --preset best", "Unknown preset 'best'"),
        ("gold.jsonl --scheme muc", "Unknown scheme 'muc'"),
        ("gold.jsonl --preset paper --config a.cfg", "not both"),
        ("gold.jsonl --config a.cfg", "a.cfg: No such file"),
        ("gold.jsonl --code a.py", "a.py: No such file"),
        ("bare.jsonl", "There are no clusters in bare.jsonl"),
        ("gold.jsonl --predictions bare.jsonl", "has neither the text nor the tokens of a"),
        ("gold.jsonl gold.jsonl --predictions bare.jsonl", "has 2 documents, and the predictions have 1"),
        ("gold.jsonl --predictions gold.jsonl --by-pass", "--predictions runs no sieve"),
    ],
)
def test_an_error_is_one_line(run, arguments, error):
    write_corpus([AnnotatedDocument("b", "Hi", [])], "bare.jsonl")
    status, out, message = run(arguments)
    assert (status, out, message.count("\n")) == (1, "", 1)
    assert error in message
