"""spaCy's binary format, with clusters and speakers as span groups, and the id in `user_data`."""

import json
from collections.abc import Iterable, Iterator
from itertools import groupby
from pathlib import Path

from spacy.tokens import Doc, DocBin, Span
from spacy.vocab import Vocab

from spacy_sieve.formats.document import AnnotatedDocument
from spacy_sieve.formats.layout import Layout
from spacy_sieve.formats.lines import CorpusError
from spacy_sieve.span_groups import SPEAKERS_KEY, get_clusters, set_clusters

# The user data is {"spacy_sieve": {"version": 1, "id": ..., "meta": JSON text}}.
USER_DATA_KEY = "spacy_sieve"
VERSION = 1


def read(path: Path) -> Iterator[AnnotatedDocument]:
    data = path.read_bytes()
    try:
        for number, doc in enumerate(DocBin().from_bytes(data).get_docs(Vocab()), 1):
            yield from_doc(doc, f"{path.stem}-{number}")
    except CorpusError as error:
        raise CorpusError(f"{path}: {error}") from error
    except Exception as error:  # what DocBin raises depends on where the damage is
        raise CorpusError(f"{path}: this is damaged, or is not a .spacy file ({error})") from error


def from_doc(doc: Doc, default_id: str) -> AnnotatedDocument:
    """A change of speaker also ends a sentence."""
    stored = doc.user_data.get(USER_DATA_KEY, {})
    if stored.get("version", VERSION) > VERSION:
        raise CorpusError("this was written by a newer spacy-sieve; upgrade to read it")
    speaker_of = {t.i: span.label_ or None for span in doc.spans.get(SPEAKERS_KEY, []) for t in span}
    sentences = doc.sents if doc.has_annotation("SENT_START") else [doc[:]]
    turns = [
        (speaker, [(token.idx, token.idx + len(token)) for token in tokens])
        for sentence in sentences
        for speaker, tokens in groupby(
            (token for token in sentence if not token.text.isspace()), lambda token: speaker_of.get(token.i)
        )
    ]
    return AnnotatedDocument(
        id=stored.get("id", default_id),
        text=doc.text,
        clusters=get_clusters(doc),
        tokens=[token for _, tokens in turns for token in tokens],
        sentences=[(tokens[0][0], tokens[-1][1]) for _, tokens in turns],
        speakers=[speaker for speaker, _ in turns],
        meta=json.loads(stored.get("meta", "{}")),
    )


def write(documents: Iterable[AnnotatedDocument]) -> Iterator[bytes]:
    vocab = Vocab()
    docs = (to_doc(document, vocab) for document in documents)
    yield DocBin(attrs=["SENT_START"], store_user_data=True, docs=docs).to_bytes()


def to_doc(document: AnnotatedDocument, vocab: Vocab) -> Doc:
    layout = Layout(document)
    words: list[str] = []
    spaces: list[bool] = []
    token_of = []
    for i in range(len(layout.words) + 1):
        space = layout.space_before(i)
        if words and space.startswith(" "):
            spaces[-1], space = True, space[1:]
        if space:
            words.append(space)
            spaces.append(False)
        if i < len(layout.words):
            token_of.append(len(words))
            words.append(layout.word(i))
            spaces.append(False)
    firsts = {0} | {token_of[sentence[0]] for sentence, _ in layout.sentences[1:]}
    doc = Doc(vocab, words, spaces, sent_starts=[i in firsts for i in range(len(words))])

    def span(first: int, end: int, label: str = "") -> Span:
        return Span(doc, token_of[first], token_of[end - 1] + 1, label)

    set_clusters(doc, ([span(*mention) for mention in cluster] for cluster in layout.clusters))
    if turns := [span(words.start, words.stop, speaker) for words, speaker in layout.sentences if speaker]:
        doc.spans[SPEAKERS_KEY] = turns
    doc.user_data[USER_DATA_KEY] = {"version": VERSION, "id": document.id, "meta": json.dumps(document.meta)}
    return doc
