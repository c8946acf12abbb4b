"""A corpus reader for `spacy train` that shows the pipeline who speaks, which spaCy's own does not."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from pathlib import Path

from spacy.language import Language
from spacy.training import Corpus, Example
from spacy.util import registry

from spacy_sieve.span_groups import get_clusters, get_turns, set_mentions, set_turns


@registry.readers("spacy_sieve.Corpus.v1")
def make_corpus(
    path: Path | None, speakers: bool = True, mentions_key: str | None = None, limit: int = 0
) -> Callable[[Language], Iterable[Example]]:
    """Reads .spacy files. With `mentions_key`, the gold mentions go to that span group as well."""
    if path is None:
        raise ValueError("The corpus has no path. Set it in the config, or as in --paths.train train.spacy.")

    def read(nlp: Language) -> Iterator[Example]:
        Path(path).stat()  # spaCy would read no documents, and only warn
        for example in Corpus(path, limit=limit)(nlp):
            if speakers:
                set_turns(example.predicted, get_turns(example.reference))
            if mentions_key is not None:
                set_mentions(example.predicted, mentions_key, chain(*get_clusters(example.reference)))
            yield example

    return read
