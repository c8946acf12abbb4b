import pytest

from spacy_sieve.formats import CorpusError, read_corpus


@pytest.fixture
def read(tmp_path):
    def read(*lines):
        (path := tmp_path / "story.conll").write_text("\n".join(lines), encoding="utf-8")
        return list(read_corpus(path))

    return read


@pytest.mark.parametrize(
    "lines",
    [
        pytest.param(["0\tHer\t(1(2)", "1\town\t_", "2\tdog\t1)"], id="OntoGUM"),
        pytest.param(
            [
                "s\t0\t0\tHer" + "\t_" * 8 + "\t(1|(2)",
                "s\t0\t1\town" + "\t_" * 8 + "\t",
                "s\t0\t2\tdog" + "\t_" * 8 + "\t1)",
            ],
            id="LitBank",
        ),
        pytest.param(
            [
                "bc/s   0   0   Her  PRP$  (TOP(NP*  -  -  -  -  *  (ARG0*  (1|(2)",
                "bc/s   0   1   own    JJ         *  -  -  -  -  *       *       -",
                "bc/s   0   2   dog    NN       *))  -  -  -  -  *      *)      1)",
            ],
            id="OntoNotes",
        ),
        pytest.param(["s 0 0 Her (1(2)", "s 0 1 own -", "s 0 2 dog 1)\t"], id="the reference scorer's"),
    ],
)
def test_every_dialect_gives_the_same_document(read, lines):
    [document] = read("#begin document (s); part 000", *lines, "#end document")
    assert (document.text, document.clusters) == ("Her own dog", [[(0, 11)], [(0, 3)]])


@pytest.mark.parametrize(
    ("header", "name"),
    [
        ("#begin document (bc/cnn/00/cnn_0001); part 000", "bc/cnn/00/cnn_0001"),
        ("#begin document (bc/cnn/00/cnn_0001); part 010", "bc/cnn/00/cnn_0001#10"),
        ("#begin document (case); ", "case"),
        ("# begin document ", "story"),
    ],
)
def test_a_document_is_named_by_its_header_or_its_file(read, header, name):
    assert read(header, "0\tHi\t_", "# end document")[0].id == name


def test_speakers_turns_are_paragraphs_and_escapes_are_undone(read):
    words = [(0, "Hi", "Ann_Lee"), (1, "/.", "Ann_Lee"), (0, "-LRB-", "Bo"), (0, "#", "-")]
    lines = [f"s 0 {i} {word} - - - - - {speaker} * -\n" for i, word, speaker in words]
    [document] = read("#begin document (s); part 0", *lines, "#end document")
    assert (document.text, document.speakers) == ("Hi .\n\n(\n\n#", ["Ann Lee", "Bo", None])


def test_an_index_too_long_to_be_a_number_does_no_harm(read):
    assert read("# begin document", "9" * 5000 + "\tHe\t(1)", "# end document")[0].text == "He"


def test_an_empty_word_keeps_its_place(read):
    assert (
        read("# begin document", "0\tHe\t(1)", "1\t\t_", "2\tleft\t_", "# end document")[0].text
        == "He _ left"
    )


@pytest.mark.parametrize(
    ("lines", "error"),
    [
        (["0\tHe\t(1)"], "line 1: expected '#begin document'"),
        (["", "#begin document", "0\tHe\t(1)"], "line 2: this document has no '#end document'"),
        (["#begin document", "#begin document", "#end document"], "line 1: this document has no '#end"),
        (
            ["#begin document", "0\tHe\t(1", "1\tis\t_", "#end document"],
            "line 2: .* entity 1 is never closed",
        ),
        (["#begin document", "0\tHe\t1)", "#end document"], "line 2: .* was never opened"),
        (["#begin document", "0\tHe\t1", "#end document"], "line 2: expected brackets"),
        (["#begin document", "s 0 0 He PRP (NP*)", "#end document"], "line 2: expected brackets"),
        (["#begin document", "s 0 He (1)", "#end document"], "line 2: expected 2, 3, or 5"),
    ],
)
def test_a_broken_file_is_an_error_with_its_name_and_line(read, lines, error):
    with pytest.raises(CorpusError, match=f"story.conll, {error}"):
        read(*lines)
