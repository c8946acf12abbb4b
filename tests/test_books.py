import pytest
import spacy
from hypothesis import given, settings
from hypothesis import strategies as st
from links import result
from spacy.language import Language
from spacy.tokens import Doc

from spacy_sieve import resolve_long
from spacy_sieve.books import batches, cut
from spacy_sieve.presets import PRESETS

OPENING = "Nora Whitfield bought a lighthouse. She smiled.\n\n"
BOOK = OPENING + "Rain fell all day. Wind blew all night.\n\n" * 12 + "Nora Whitfield left."


@Language.component("test_books_mark_names")
def mark_names(doc):
    doc.spans["names"] = [entity for entity in doc.ents if entity.label_ == "PERSON"]
    return doc


@Language.component("test_books_count_clusters")
def count_clusters(doc):
    doc.user_data["seen"] = len(doc.text), len(doc._.coref_clusters)
    return doc


@pytest.fixture(scope="module")
def shared():
    return spacy.load("en_core_web_sm")


@pytest.fixture
def nlp(shared):
    """A pipeline with no sieve, for which BOOK is too long."""
    names = shared.pipe_names
    shared.max_length = 300
    yield shared
    for name in set(shared.pipe_names) - set(names):
        shared.remove_pipe(name)


def names_of_nora(doc):
    return [(mention.start_char, mention.text) for mention in doc._.coref_clusters[0]]


@pytest.mark.parametrize(
    "factories",
    [["sieve_coref"], ["sieve_mentions", "sieve_lexicons", *PRESETS["paper"].passes]],
    ids=["one component", "separate factories"],
)
def test_a_name_links_across_a_text_longer_than_max_length(nlp, factories):
    for factory in factories:
        nlp.add_pipe(factory)
    with pytest.raises(ValueError, match="exceeds maximum"):
        nlp(BOOK)
    doc = resolve_long(nlp, BOOK)
    assert doc.text == BOOK
    expected = [(0, "Nora Whitfield"), (BOOK.index("She"), "She"), (BOOK.rindex("Nora"), "Nora Whitfield")]
    assert names_of_nora(doc) == expected
    assert nlp.max_length == 300


def test_a_book_has_the_tokens_and_annotation_of_a_whole_parse(nlp, english):
    nlp.add_pipe("sieve_coref")
    doc, whole = resolve_long(nlp, BOOK), english(BOOK)
    assert (
        doc.to_array(["ORTH", "SPACY", "IDX"]).tolist() == whole.to_array(["ORTH", "SPACY", "IDX"]).tolist()
    )
    assert [sentence.text for sentence in doc.sents] == [sentence.text for sentence in whole.sents]
    assert [(t.tag_, t.lemma_, t.head.i, t.ent_type_) for t in doc[-4:]] == [
        (t.tag_, t.lemma_, t.head.i, t.ent_type_) for t in whole[-4:]
    ]
    assert doc.tensor.shape == whole.tensor.shape


def test_a_short_text_is_resolved_as_usual(nlp):
    nlp.add_pipe("sieve_coref")
    assert result(resolve_long(nlp, OPENING)) == result(nlp(OPENING))


def test_components_before_the_sieve_keep_their_work_and_those_after_it_see_everything(nlp):
    nlp.add_pipe("merge_entities")
    nlp.add_pipe("test_books_mark_names")
    nlp.add_pipe("sieve_coref", config={"mentions_key": "names"})
    nlp.add_pipe("test_books_count_clusters")
    doc = resolve_long(nlp, BOOK)
    assert doc[0].text == doc[-3].text == "Nora Whitfield"
    assert names_of_nora(doc) == [(0, "Nora Whitfield"), (BOOK.rindex("Nora"), "Nora Whitfield")]
    assert doc.user_data["seen"] == (len(BOOK), 1)


def test_speakers_reach_the_sieve(nlp):
    nlp.add_pipe("sieve_coref")
    doc = resolve_long(nlp, BOOK, speakers=[(len(BOOK) - 5, len(BOOK), "Ann")])
    assert doc._.sieve.parse.speakers == [(len(doc) - 2, len(doc), "Ann")]


@pytest.mark.parametrize(
    "text",
    ["", " " * 400, "x" * 400, "\r\n" * 400, "漢字" * 200, "😀" * 310, "a-b" * 120, " a" * 200, "a \0" * 120],
    ids=lambda text: repr(text[:3]),
)
def test_any_text_comes_back_unchanged(nlp, text):
    nlp.add_pipe("sieve_coref")
    doc = resolve_long(nlp, text)
    assert doc.text == text
    assert doc._.sieve is not None


def test_a_pipeline_without_a_sieve_is_an_error(nlp):
    with pytest.raises(ValueError, match=r"add_pipe\('sieve_coref'\)"):
        resolve_long(nlp, BOOK)


def test_a_tokenizer_that_changes_the_text_is_an_error():
    nlp = spacy.blank("en")
    nlp.tokenizer = lambda text: Doc(nlp.vocab, text.split())
    nlp.add_pipe("sieve_coref")
    with pytest.raises(ValueError, match="changes the text"):
        resolve_long(nlp, OPENING)


@pytest.mark.parametrize(
    "marked",
    [
        "One.\n\n|She came. He left.",
        "She came. |Then Mr. Darcy left.",
        'He said "stop." |She did not stop.',
        "A HEADING\n|and words that go on",
        "no stops in this |unpunctuated text",
        "abcdefghijklmnopqrstuvwx|yz",
    ],
)
def test_a_text_is_cut_at_the_best_place(marked):
    assert list(cut(marked.replace("|", ""), 22 if "\n\n" in marked else 24)) == marked.split("|")


def test_a_very_long_word_is_cut_short():
    assert list(map(len, cut("a " + "!" * 2500, 10_000))) == [1002, 1000, 500]


@settings(derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from(["word", "Mr", "The", ".", " ", "\n", "\n\n", '"'])), st.integers(1, 30))
def test_pieces_make_up_the_text_whatever_its_line_ends(parts, length):
    text = "".join(parts)
    pieces = list(cut(text, length))
    assert "".join(pieces) == text
    assert max(map(len, pieces)) <= length
    assert list(cut(text.replace("\n", "\r\n"), length)) == [piece.replace("\n", "\r\n") for piece in pieces]


def test_batches_are_bounded_in_length_and_count():
    lengths = [1, 1, 1, 1, 30_000, 1, 20_000, 20_000]
    assert list(batches(lengths, int, 3)) == [[1, 1, 1], [1], [30_000], [1, 20_000], [20_000]]
