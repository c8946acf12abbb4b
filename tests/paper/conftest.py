import pytest
from markup import assert_clusters, fixed_parse, read_markup


@pytest.fixture(scope="session")
def paper(english, resolver):
    """`paper(markup)` resolves a text in inline markup with the paper's sieve, and checks the markup.

    `parse` fixes the parse. `given=True` makes the marked spans the only mentions, as in the paper's
    experiments. Other arguments are settings of `sieve_coref`.
    """

    def resolve(markup, *, parse=None, given=False, **config):
        text, mentions = read_markup(markup)
        doc = fixed_parse(english.vocab, parse) if parse else english(text)
        assert doc.text.rstrip() == text
        if given:
            doc.spans["given"] = [doc.char_span(start, end) for _, start, end in mentions]
        resolver(preset="paper", mentions_key="given" if given else None, **config)(doc)
        assert_clusters(doc, mentions)
        return doc

    return resolve
