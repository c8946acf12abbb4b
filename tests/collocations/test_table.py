import json
import pickle
import re
from pathlib import Path

import pytest
import spacy

from spacy_sieve.collocations import CollocationTable, Noun, count_collocations, merge_tables

FIXTURE = Path(__file__).parents[1] / "fixtures" / "collocations.json"
TEXTS = [
    "The soldiers killed three peasants.\n\nThe police found a rifle.",
    "Two peasants were killed by the rebels.",
    "The police found the bodies.",
]
DOMAIN = {"classes": {"rebel": "insurgent"}, "hierarchy": {"insurgent": "human"}}


@pytest.fixture(scope="module")
def table(english):
    return count_collocations(english, TEXTS, classes=DOMAIN)


def test_texts_are_counted_by_role_and_verb(table):
    assert table.clauses == 4
    assert table.pairs["object"]["kill"] == {Noun("peasant"): 2}
    assert table.pairs["subject"]["kill"] == {Noun("soldier"): 1, Noun("rebel"): 1}


def test_shards_merge_into_the_same_file_in_any_order(english, table, tmp_path):
    shards = [count_collocations(english, [text], classes=DOMAIN) for text in reversed(TEXTS)]
    merge_tables(shards).to_disk(tmp_path / "merged.json")
    table.to_disk(tmp_path / "whole.json")
    assert (tmp_path / "merged.json").read_bytes() == (tmp_path / "whole.json").read_bytes()
    assert [shard.clauses for shard in shards] == [1, 1, 2]


def test_shards_with_different_classes_do_not_merge(table):
    with pytest.raises(ValueError, match="different semantic classes"):
        merge_tables([table, CollocationTable()])


def test_t_follows_the_counts_as_they_grow(english):
    table = count_collocations(english, TEXTS)
    assert table.association("kill", "object", Noun("peasant"), by="words").together == 2
    table.add(english("They killed a peasant."))
    assert table.association("kill", "object", Noun("peasant"), by="words").together == 3


def test_more_of_the_same_text_takes_no_more_rows(english, table):
    larger = count_collocations(english, iter(TEXTS * 20), classes=DOMAIN)
    assert larger.clauses == 20 * table.clauses
    assert {v: set(nouns) for v, nouns in larger.pairs["object"].items()} == {
        v: set(nouns) for v, nouns in table.pairs["object"].items()
    }


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.replace("\n", "\r\n"),
        "\ufeff{}".format,
        "\n\n{}\n".format,
        lambda text: text.replace(" ", "\xa0"),
    ],
)
def test_the_way_a_text_was_saved_changes_nothing(english, table, save):
    assert count_collocations(english, map(save, TEXTS), classes=DOMAIN) == table


def test_an_accent_counts_the_same_however_it_is_encoded(english):
    table = count_collocations(english, ["They burned the cafe\u0301.", "They burned the caf\xe9."])
    assert table.pairs["object"]["burn"] == {Noun("caf\xe9"): 2}


def test_upper_case_text_can_be_lowered(english, table):
    assert count_collocations(english, map(str.upper, TEXTS), classes=DOMAIN, lower=True).pairs == table.pairs


def test_a_text_beyond_the_pipelines_limit_is_counted_in_pieces(english, monkeypatch):
    monkeypatch.setattr(english, "max_length", 100)
    assert count_collocations(english, ["The police found a rifle.\n\n" * 10]).clauses == 10


def test_one_string_is_not_counted_letter_by_letter(english):
    with pytest.raises(ValueError, match="Put it in a list"):
        count_collocations(english, TEXTS[0])


def test_a_pipeline_without_a_parse_is_refused():
    with pytest.raises(ValueError, match="needs a pipeline with a tagger"):
        count_collocations(spacy.blank("en"), TEXTS)


def test_a_table_travels_between_processes(table):
    assert pickle.loads(pickle.dumps(table)) == table


def test_version_1_opens():
    table = CollocationTable.from_disk(FIXTURE)
    assert table.pairs["object"]["kill"] == {Noun("peasant"): 2}
    assert "insurgent" in table.classes_of(Noun("rebel"))


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"version": 2}, "version 2.*Upgrade"),
        ({"format": "other"}, "not a collocation table"),
        ({"pairs": []}, "damaged"),
        ({"version": "1"}, "damaged"),
        ({"verbs": {"kill": "many"}}, "damaged"),
        ({"verbs": {}}, "damaged.*no count for the verb"),
        ({"pairs": {"agent": {"kill": [["man", "", 1]]}}}, "damaged"),
        ({"classes": {"classes": "rebel"}}, "damaged"),
        ({"classes": {"classes": {"rebel": 1}}}, ""),
        ({"pairs": {"subject": {"kill": [["man", "", 0]]}, "object": {}}}, "damaged"),
        ({"pairs": {"subject": {"kill": [[1, "", 1]]}, "object": {}}}, "damaged"),
        ({"classes": {"classes": {"rebel": "unheard_of"}}}, "Unknown class"),
    ],
)
def test_a_newer_or_damaged_file_is_named(tmp_path, change, message):
    (path := tmp_path / "bad.json").write_text(json.dumps(json.loads(FIXTURE.read_text()) | change))
    with pytest.raises(ValueError, match=f"bad.json.*{message}"):
        CollocationTable.from_disk(path)


@pytest.mark.parametrize(
    "content",
    [b"", b'{"format": "spacy-sieve coll', b"\x80\x04\xff", pytest.param(b"[" * 100_000, id="nested")],
)
def test_a_truncated_or_binary_file_is_named(tmp_path, content):
    (path := tmp_path / "bad.json").write_bytes(content)
    with pytest.raises(ValueError, match=r"bad\.json.*damaged"):
        CollocationTable.from_disk(path)


def test_a_failed_write_leaves_the_old_file(table, tmp_path, monkeypatch):
    def full(descriptor):
        raise OSError("No space left on device")

    (path := tmp_path / "table.json").write_text("old")
    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(OSError, match="No space"):
        table.to_disk(path)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]


def test_the_papers_table_2_comes_out_significant(english, corpora):
    """For speed, from only the MUC-4 sentences that have one of the two verbs."""
    rows = map(json.loads, (corpora / "muc4-dev.jsonl").read_text(encoding="utf-8").splitlines())
    sentences = [sentence for row in rows for sentence in re.split(r"(?<=\.)\s+", row["text"])]
    found, killed = ([s for s in sentences if f" {verb} " in s] for verb in ("FOUND", "KILLED"))
    table = count_collocations(english, found + killed[:400], lower=True)
    assert {"body", "weapon"} <= {pair.term for pair in table.associations("find", "object")}
    assert {"people", "soldier"} <= {pair.term for pair in table.associations("kill", "object")}
