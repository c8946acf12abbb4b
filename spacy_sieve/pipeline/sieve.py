"""The component `sieve_coref`: the other factories, built by name and run in order."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc
from spacy.training import Example
from spacy.util import get_arg_names, registry
from thinc.api import Config

from spacy_sieve.cache import require_state, save_state
from spacy_sieve.passes.base import Step
from spacy_sieve.pipeline.garbage import deferred_collection
from spacy_sieve.pipeline.mentions import MentionFinder
from spacy_sieve.pipeline.persistence import Persistent
from spacy_sieve.pipeline.scorer import Scored
from spacy_sieve.span_groups import cluster_keys

MENTIONS, LEXICONS, TREES = "sieve_mentions", "sieve_lexicons", "sieve_benepar"


class Sieve(Persistent, Scored):
    format_name = "sieve_coref"

    def __init__(
        self, nlp: Language, passes: Sequence[str], settings: Mapping[str, Mapping[str, Any]]
    ) -> None:
        if isinstance(passes, str):
            raise ValueError(f"passes must be a list of factory names, such as ['{passes}'].")
        names = [MENTIONS, *([] if LEXICONS in passes else [LEXICONS]), *(p for p in passes if p != MENTIONS)]
        if TREES in settings and TREES not in names:
            names.insert(1, TREES)
        for name in settings:
            if name not in names:
                raise ValueError(f"settings names '{name}', which is not in this sieve: {', '.join(names)}.")
        self.components = [(name, _build(nlp, name, settings.get(name, {}))) for name in names]

    @deferred_collection()
    def __call__(self, doc: Doc) -> Doc:
        finder: MentionFinder = self.components[0][1]
        state = finder.start(doc)
        for name, component in self.components[1:]:
            if isinstance(component, Step):
                component.apply(state)
            else:
                save_state(doc, state)
                doc = component(doc)
                state = require_state(doc, name)
        save_state(doc, state)
        return doc

    def get(self, name: str) -> Any:
        """The wrapped component that the factory `name` made."""
        return dict(self.components)[name]

    def initialize(
        self,
        get_examples: Callable[[], Iterable[Example]] | None = None,
        *,
        nlp: Language | None = None,
        settings: Mapping[str, Mapping[str, Any]] | None = None,
    ) -> None:
        """Initialise the wrapped components that `settings` names, with those arguments."""
        for name, arguments in (settings or {}).items():
            if not hasattr(dict(self.components).get(name), "initialize"):
                raise ValueError(f"This sieve has no '{name}' that can be initialised.")
            self.get(name).initialize(get_examples, nlp=nlp, **arguments)

    def update(self, examples: Iterable[Example], **_: Any) -> None:
        """Learns nothing, and says so if the examples have clusters to learn from."""
        if any(cluster_keys(example.reference) for example in examples):
            raise ValueError(
                "spaCy cannot train the passes inside 'sieve_coref'. List them one by one, as "
                "examples/train.cfg does. To train only other components, put it in frozen_components."
            )

    def dump(self) -> Any:
        return {name: part.to_bytes() for name, part in self.components if hasattr(part, "to_bytes")}

    def restore(self, data: Any) -> None:
        for name, component in self.components:
            if name in data:
                component.from_bytes(data[name])


def _build(nlp: Language, name: str, settings: Mapping[str, Any]) -> Any:
    """As `nlp.create_pipe`, but leaving no trace in the pipeline's config."""
    if name == Sieve.format_name or not nlp.has_factory(name):
        known = sorted(f for f in Language.factories if f.startswith("sieve_") and f != Sieve.format_name)
        raise ValueError(
            f"Unknown pass '{name}'. Import the module that defines it, or choose from: {', '.join(known)}."
        )
    factory = nlp.get_factory_name(name) if nlp.get_factory_name(name) in registry.factories else name
    accepted = [key for key in get_arg_names(registry.factories.get(factory)) if key not in ("nlp", "name")]
    for key in settings:
        if key not in accepted:
            raise ValueError(
                f"'{name}' has no setting '{key}'. Its settings: {', '.join(accepted) or 'none'}."
            )
    config = Config(nlp.get_factory_meta(name).default_config or {}).merge(dict(settings))
    return registry.resolve({name: {"@factories": factory, "nlp": nlp, "name": name, **config}})[name]
