import html

import pytest
from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.capture import capture_output

from spacy_sieve import render
from spacy_sieve.views.explanation import describe_link


@pytest.fixture(scope="module")
def doc(resolver):
    return resolver()("Nora smiled. She left.")


def test_a_fragment_and_a_page_hold_the_style_once_and_a_picture_for_each_doc(doc):
    fragment, page = render([doc, doc]), render(iter([doc, doc]), page=True)
    assert fragment.startswith("<style>") and page.startswith("<!DOCTYPE html>")
    for markup in fragment, page:
        assert (markup.count("<style>"), markup.count('<div class="sieve">')) == (1, 2)


def test_a_notebook_displays_it_unless_told_not_to(doc, monkeypatch, tmp_path):
    monkeypatch.setattr("spacy_sieve.rendering.page.is_in_jupyter", lambda: True)
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path))
    InteractiveShell.instance()
    try:
        with capture_output() as captured:
            assert render(doc) is None
            markup = render(doc, jupyter=False)
    finally:
        InteractiveShell.clear_instance()
    (output,) = captured.outputs
    assert markup in output.data["text/html"]


def test_the_links_of_unlisted_mentions_have_their_reasons_too(resolver):
    doc = resolver(preset="paper", scheme="ontonotes")("Nora, a teacher, smiled. She left.")
    assert any(link.mention._.coref_cluster is None for link in doc._.coref_links)
    markup = html.unescape(render(doc))
    assert all(describe_link(link) in markup for link in doc._.sieve.links)


def test_a_doc_that_was_never_resolved_is_an_error(english):
    with pytest.raises(ValueError, match="sieve"):
        render(english("Nora smiled."))


def test_a_span_is_an_error_that_says_what_to_do(doc):
    with pytest.raises(TypeError, match="as_doc"):
        render(doc[:2])
