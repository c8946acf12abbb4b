"""The component `sieve_mentions`."""

from spacy.tokens import Doc

from spacy_sieve.cache import save_state, start_state
from spacy_sieve.facts.agreement import surface_attributes
from spacy_sieve.facts.detection import detect_mentions, given_mentions
from spacy_sieve.facts.layout import find_breaks
from spacy_sieve.mention import ALWAYS, HIDDEN, Mention
from spacy_sieve.parse import Parse
from spacy_sieve.pipeline.extensions import register_extensions
from spacy_sieve.pipeline.scorer import Scored
from spacy_sieve.state import State
from spacy_sieve.syntax.reading import read_parse

SCHEMES = ("ontonotes", "ace")


class MentionFinder(Scored):
    """Finds a Doc's mentions and starts its state, each mention in a cluster of its own."""

    def __init__(
        self, *, scheme: str, mentions_key: str | None, singletons: bool, min_confidence: float
    ) -> None:
        if scheme not in SCHEMES:
            raise ValueError(f"Unknown scheme '{scheme}'. Choose one of: {', '.join(SCHEMES)}.")
        if isinstance(min_confidence, str) or not 0 <= min_confidence <= 1:
            raise ValueError(f"min_confidence must be a number from 0 to 1, not {min_confidence!r}.")
        self.scheme = scheme
        self.mentions_key = mentions_key
        self.singletons = singletons
        self.min_confidence = min_confidence
        register_extensions()

    def __setstate__(self, attributes: dict[str, object]) -> None:
        vars(self).update(attributes)
        register_extensions()  # a pickled pipeline may be opened in a new process

    def __call__(self, doc: Doc) -> Doc:
        save_state(doc, self.start(doc))
        return doc

    def start(self, doc: Doc) -> State:
        parse = read_parse(doc)
        if len(parse.whitespace) < len(parse):
            _require_annotation(doc, "DEP", "a dependency parse", "parser")
            _require_annotation(doc, "TAG", "part-of-speech tags", "tagger")
        mentions = self._find(doc, parse)
        for mention in mentions:
            mention.attributes = surface_attributes(mention)
            if self.singletons and mention.listing != HIDDEN:
                mention.listing = ALWAYS
        state = State(parse, mentions, self.min_confidence)
        start_state(doc, state)
        return state

    def _find(self, doc: Doc, parse: Parse) -> list[Mention]:
        if self.mentions_key is None:
            return detect_mentions(parse, find_breaks(parse), self.scheme)
        if self.mentions_key not in doc.spans:
            raise ValueError(
                f"This Doc has no doc.spans['{self.mentions_key}'], which mentions_key names. "
                "Set it before the sieve runs, or leave mentions_key out to have the mentions detected."
            )
        return given_mentions(parse, [(span.start, span.end) for span in doc.spans[self.mentions_key]])


def _require_annotation(doc: Doc, attribute: str, what: str, component: str) -> None:
    if not doc.has_annotation(attribute):
        raise ValueError(
            f"The sieve needs {what}, and this Doc has none. Add it after an enabled '{component}', "
            "for example at the end of spacy.load('en_core_web_sm')."
        )
