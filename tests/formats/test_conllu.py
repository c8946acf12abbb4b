from pathlib import Path

import pytest

from spacy_sieve.formats import AnnotatedDocument, CorpusError, read_corpus, write_corpus


@pytest.fixture
def read(tmp_path):
    """Reads lines that are comments, or "ID FORM MISC"."""

    def row(index, form, misc="_"):
        return "\t".join([index, form, *"_" * 7, misc])

    def read(*lines):
        rows = (line if "\t" in line or line.startswith("#") else row(*line.split()) for line in lines)
        (path := tmp_path / "story.conllu").write_text("\n".join(rows), encoding="utf-8")
        return list(read_corpus(path))

    return read


@pytest.mark.parametrize(
    ("lines", "text", "mentions"),
    [
        pytest.param(
            [
                "# global.Entity = eid-etype-head-other",
                "1 Her Entity=(e1-animal-2(e2-person-1)",
                "2 dog Entity=e1)",
            ],
            "Her dog",
            [["Her dog"], ["Her"]],
            id="CorefUD",
        ),
        pytest.param(
            ["# global.Entity = entity-GRP", "1 Her Entity=(animal-1(person-2)", "2 dog Entity=animal-1)"],
            "Her dog",
            [["Her dog"], ["Her"]],
            id="the id in a later field",
        ),
        pytest.param(
            ["1-2 He's SpaceAfter=No", "1 He Entity=(1)", "2 's", "3 !"],
            "He's!",
            [["He"]],
            id="a contraction",
        ),
        pytest.param(
            ["1-2 lemme", "1 let", "2 me Entity=(1)"],
            "lemme",
            [["lemme"]],
            id="words that are not in their token",
        ),
        pytest.param(
            ["0.1 _ Entity=(1)", "1 Go", "1.1 a Entity=(2", "2 home Entity=2)"],
            "Go home",
            [["home"]],
            id="empty nodes",
        ),
        pytest.param(
            ["1 Men Entity=(e1[1/2])", "2 came", "3 who Entity=(e1[2/2](e1)", "4 sang Entity=e1[2/2])"],
            "Men came who sang",
            [["Men came who sang", "who"]],
            id="a discontinuous mention",
        ),
        pytest.param(
            ["# newpar", "1 Hi", "# newpar id = p2", r"1 Oh SpacesAfter=\s\t", "1 No"],
            "Hi\n\nOh \tNo",
            [],
            id="paragraphs and spaces",
        ),
    ],
)
def test_text_and_mentions(read, lines, text, mentions):
    [document] = read(*lines)
    assert document.text == text
    assert [[text[start:end] for start, end in cluster] for cluster in document.clusters] == mentions


def test_entity_ids_belong_to_their_document(read):
    documents = read("# newdoc id = a", "1 He Entity=(1)", "# newdoc id = b", "1 She Entity=(1)")
    assert [(d.id, d.clusters) for d in documents] == [("a", [[(0, 2)]]), ("b", [[(0, 3)]])]


@pytest.mark.parametrize(
    ("lines", "error"),
    [
        (["1 He", "2\tleft"], "line 2: expected 10 columns"),
        (["one He"], "line 1: expected an ID"),
        (["1 He", "3 left"], "line 2: expected word 2"),
        (["1 He", "2-3 won't", "2 wo"], "line 2: the words of this token do not follow"),
        (["1 He Entity=(1", "2 left"], "line 1: .* never closed"),
        (["1 He Entity=1)"], "line 1: .* never opened"),
        (["1 He Entity=1"], "line 1: expected brackets"),
        (["# global.Entity = etype", "1 He"], "line 2: .* no eid"),
    ],
)
def test_a_broken_file_is_an_error_with_its_name_and_line(read, lines, error):
    with pytest.raises(CorpusError, match=f"story.conllu, {error}"):
        read(*lines)


def test_udapi_reads_what_we_write(tmp_path):
    udapi = pytest.importorskip("udapi")
    documents = [
        *read_corpus(Path(__file__).parents[1] / "fixtures" / "corpus.jsonl"),
        AnnotatedDocument("across sentences", "It rained. It hailed. That hurt.", [[(0, 20), (22, 26)]]),
    ]
    write_corpus(documents, tmp_path / "ours.conllu")
    theirs = udapi.Document()
    theirs.from_conllu_string((tmp_path / "ours.conllu").read_text(encoding="utf-8"))
    clusters = [[" ".join(w.form for w in m.words) for m in e.mentions] for e in theirs.coref_entities]
    assert sorted(clusters) == [
        ["It rained . It hailed", "That"],
        ["Nora", "her", "She"],
        ["The ferry", "It"],
        ["Zoë"],
        ["her passport", "it"],
    ]
