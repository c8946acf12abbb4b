import shutil
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spacy_sieve.formats import AnnotatedDocument, CorpusError, read_corpus, write_corpus

FIXTURES = Path(__file__).parents[1] / "fixtures"
TEXT_FORMATS = ["conll", "conllu", "jsonl"]
FORMATS = [*TEXT_FORMATS, "spacy"]


def in_letters(document):
    """The clusters with offsets that skip whitespace, which CoNLL-2012 does not keep."""

    def letters(offset):
        return len("".join(document.text[:offset].split()))

    return sorted(sorted((letters(start), letters(end)) for start, end in c) for c in document.clusters)


def round_trip(documents, path):
    write_corpus(documents, path)
    return list(read_corpus(path))


@pytest.mark.parametrize("suffix", FORMATS)
def test_a_stored_file_opens(suffix):
    trip, ferry = read_corpus(FIXTURES / f"corpus.{suffix}")
    assert (trip.id, ferry.id) == ("trip", "trip#1")
    assert trip.speakers == ["Ann Lee", "Ann Lee", "Bo"]
    mentions = [[trip.text[start:end] for start, end in cluster] for cluster in trip.clusters]
    assert mentions == [["Nora", "her", "She"], ["her passport", "it"], ["Zoë"]]


@pytest.mark.parametrize("suffix", TEXT_FORMATS)
@pytest.mark.parametrize(
    "save",
    [
        pytest.param(lambda text: text.replace("\n", "\r\n"), id="CRLF"),
        pytest.param(lambda text: text.replace("\n", "\r"), id="CR"),
        pytest.param(lambda text: "\ufeff" + text, id="byte-order mark"),
        pytest.param(lambda text: "\n" + text.replace("\n", "\n\n"), id="a blank line after every line"),
        pytest.param(lambda text: text.replace("\n", " \t\n"), id="trailing whitespace"),
        pytest.param(lambda text: text.rstrip(), id="no final newline"),
    ],
)
def test_how_a_file_was_saved_changes_nothing(suffix, save, tmp_path):
    clean, saved = FIXTURES / f"corpus.{suffix}", tmp_path / f"corpus.{suffix}"
    saved.write_bytes(save(clean.read_text(encoding="utf-8")).encode())
    assert list(read_corpus(saved)) == list(read_corpus(clean))


@pytest.mark.parametrize("suffix", TEXT_FORMATS)
def test_another_encoding_is_an_error_with_its_line(suffix, tmp_path):
    text = (FIXTURES / f"corpus.{suffix}").read_text(encoding="utf-8")
    (path := tmp_path / f"latin.{suffix}").write_bytes(text.encode("latin-1"))
    line = text[: text.index("ë")].count("\n") + 1
    with pytest.raises(CorpusError, match=f"latin.{suffix}, line {line}: this is not UTF-8"):
        list(read_corpus(path))


@st.composite
def documents(draw):
    """Any characters, and mentions that nest or cross in every way but crossing within a cluster."""
    letters = st.characters(codec="utf-8").filter(lambda c: not c.isspace()) | st.sampled_from("#_-()|=\\")
    text, tokens = draw(st.sampled_from(["", " ", "\n"])), []
    for word in draw(st.lists(st.text(letters, min_size=1, max_size=3), min_size=1, max_size=12)):
        tokens.append((len(text), len(text) + len(word)))
        text += word + draw(st.sampled_from(["", " ", " ", "  ", "\t", "\r\n", "\n\n", "\xa0", "\u2028"]))
    index = st.integers(0, len(tokens) - 1)
    firsts = sorted({0, *draw(st.lists(index, max_size=3))})
    sentences = [
        (tokens[a][0], tokens[b - 1][1]) for a, b in zip(firsts, [*firsts[1:], len(tokens)], strict=True)
    ]
    clusters = {}
    for a, b, entity in draw(st.lists(st.tuples(index, index, st.integers(0, 3)), max_size=8)):
        start, end = tokens[min(a, b)][0], tokens[max(a, b)][1]
        cluster = clusters.setdefault(entity, set())
        if not any(s < start < e < end or start < s < end < e for s, e in cluster):
            cluster.add((start, end))
    speakers = [draw(st.sampled_from([None, "Ann Lee", "Bo"])) for _ in sentences]
    name = draw(st.sampled_from(["a", "bc/cnn (1)", "a#12", "#1", "é; part 2"]))
    return AnnotatedDocument(name, text, list(map(sorted, clusters.values())), tokens, sentences, speakers)


@pytest.mark.parametrize("suffix", FORMATS)
@settings(derandomize=True, max_examples=60, deadline=None, database=None)
@given(originals=st.lists(documents(), min_size=1, max_size=2))
def test_any_document_survives_a_round_trip(suffix, originals, tmp_path_factory):
    copies = round_trip(originals, tmp_path_factory.getbasetemp() / f"copy.{suffix}")
    for original, copy in zip(originals, copies, strict=True):
        assert (copy.id, in_letters(copy)) == (original.id, in_letters(original))
        assert suffix == "conll" or (copy.text, copy.tokens) == (original.text, original.tokens)
        if all(any(a <= s and e <= b for a, b in original.sentences) for s, e in original.mentions):
            assert copy.speakers == original.speakers


@pytest.mark.parametrize("suffix", ["conll", "conllu", "spacy"])
def test_a_text_without_tokens_is_split_for_writing(suffix, tmp_path):
    document = AnnotatedDocument("a", "Nora's antiNora view. She won.", [[(0, 4), (11, 15), (22, 25)]])
    [copy] = round_trip([document], tmp_path / f"a.{suffix}")
    assert [copy.text[slice(*t)] for t in copy.tokens] == "Nora 's anti Nora view . She won .".split()
    assert (len(copy.sentences), in_letters(copy)) == (2, in_letters(document))


@pytest.mark.parametrize("suffix", ["conll", "conllu"])
def test_mentions_of_one_cluster_may_share_their_last_and_first_word(suffix, tmp_path):
    document = AnnotatedDocument("a", "a b c", [[(0, 3), (2, 3), (2, 5)]])
    assert round_trip([document], tmp_path / f"a.{suffix}")[0].clusters == document.clusters


@pytest.mark.parametrize("suffix", ["conll", "conllu"])
def test_what_brackets_cannot_show_is_refused_and_the_old_file_stays(suffix, tmp_path):
    (path := tmp_path / f"a.{suffix}").write_text("old")
    with pytest.raises(CorpusError, match="two mentions of one cluster cross"):
        write_corpus([AnnotatedDocument("a", "a b c d", [[(0, 5), (2, 7)]])], path)
    assert (path.read_text(), list(tmp_path.iterdir())) == ("old", [path])


@pytest.mark.parametrize("suffix", ["conll", "jsonl", "spacy"])
def test_an_empty_document_survives(suffix, tmp_path):
    empty = AnnotatedDocument("a", "", [])
    assert round_trip([empty], tmp_path / f"a.{suffix}") == [empty]


def test_a_folder_is_read_in_order_without_its_other_files(tmp_path):
    (tmp_path / "b").mkdir()
    write_corpus([AnnotatedDocument("second", "x", [])], tmp_path / "b" / "x.v4_gold_conll")
    write_corpus([AnnotatedDocument("first", "x", [])], tmp_path / "a.v4_gold_conll")
    (tmp_path / "README.md").write_text("notes")
    (tmp_path / "._a.v4_gold_conll").write_bytes(b"\x00\x05")
    assert [document.id for document in read_corpus(tmp_path)] == ["first", "second"]


def test_a_folder_of_several_formats_needs_one_named(tmp_path):
    for suffix in FORMATS:
        shutil.copy(FIXTURES / f"corpus.{suffix}", tmp_path)
    with pytest.raises(CorpusError, match="may be the same documents"):
        list(read_corpus(tmp_path))
    assert [document.id for document in read_corpus(tmp_path, "conllu")] == ["trip", "trip#1"]


def in_tokens(document):
    starts, ends = ({token[side]: i for i, token in enumerate(document.tokens)} for side in (0, 1))
    return sorted(sorted((starts[start], ends[end]) for start, end in c) for c in document.clusters)


def test_published_files_hold_what_their_json_lines_hold(corpora):
    rows = {d.id: d for name in ("ontogum", "litbank") for d in read_corpus(corpora / f"{name}-dev.jsonl")}
    files = sorted((corpora / "native").glob("*.conll*"))
    assert files
    for path in files:
        [document] = read_corpus(path)
        row = rows[document.id]
        assert in_tokens(document) == in_tokens(row)
        if path.suffix == ".conllu":
            assert (document.text, document.turns, document.sentences) == (row.text, row.turns, row.sentences)


@pytest.mark.parametrize("suffix", FORMATS)
def test_published_files_survive_a_round_trip(suffix, corpora, tmp_path):
    originals = [document for path in (corpora / "native").iterdir() for document in read_corpus(path)]
    copies = round_trip(originals, tmp_path / f"all.{suffix}")
    assert [(d.id, d.speakers, in_tokens(d)) for d in copies] == [
        (d.id, d.speakers, in_tokens(d)) for d in originals
    ]
