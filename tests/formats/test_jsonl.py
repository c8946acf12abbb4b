import json

import pytest

from spacy_sieve.formats import CorpusError, read_corpus, write_corpus


def test_other_fields_are_kept_and_an_id_is_made_up(tmp_path):
    (tmp_path / "in.jsonl").write_text('{"text": "Hi", "clusters": [], "genre": "chat"}')
    write_corpus(read_corpus(tmp_path / "in.jsonl"), tmp_path / "out.jsonl")
    row = json.loads((tmp_path / "out.jsonl").read_text())
    assert (row["id"], row["genre"]) == ("in-1", "chat")


@pytest.mark.parametrize(
    ("line", "error"),
    [
        ('{"text": "Hi", "clusters": [', "this is not JSON"),
        ("[1]", "expected an object"),
        ('{"text": "Hi"}', 'expected an object with .* "clusters"'),
        ('{"text": "Hi", "clusters": {}}', "clusters must be a list"),
        ('{"text": "Hi", "clusters": [[0, 2]]}', r"a cluster must hold \[start, end\]"),
        ('{"text": "Hi", "clusters": [[[0, 1.5]]]}', r"a cluster must hold \[start, end\]"),
        ('{"text": "Hi", "clusters": [[[0, 3]]]}', r"the mention \[0, 3\] is no span"),
        ('{"text": "a b", "clusters": [[[1, 2]]]}', "the mention .* is only whitespace"),
        ('{"text": "Hi", "clusters": [], "tokens": [[0, 2], [1, 2]]}', "the token .* starts before"),
        ('{"text": "Hi", "clusters": [], "speakers": ["Ann"]}', "there are 1 speakers for 0 sentences"),
        ('{"text": "\\ud83d", "clusters": []}', ".*surrogates"),
        pytest.param("[" * 100_000, "", id="nested too deeply"),
    ],
)
def test_a_broken_row_is_an_error_with_its_name_and_line(line, error, tmp_path):
    (path := tmp_path / "rows.jsonl").write_text(f'{{"text": "", "clusters": []}}\n\n{line}')
    with pytest.raises(CorpusError, match=f"rows.jsonl, line 3: {error}"):
        list(read_corpus(path))
