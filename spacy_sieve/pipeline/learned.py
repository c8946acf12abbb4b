"""The components `sieve_learned_pronouns` and `sieve_learned_nouns`: learned passes that spaCy can train."""

from collections.abc import Callable, Iterable, Iterator
from math import inf
from typing import Any

from spacy.language import Language
from spacy.training import Example
from thinc.api import Model, Optimizer

from spacy_sieve.cache import find_state
from spacy_sieve.learning.gold import Gold
from spacy_sieve.learning.learned_pass import LearnedPass
from spacy_sieve.learning.ranker import VERSION, Lesson, Ranker
from spacy_sieve.passes.base import Step
from spacy_sieve.pipeline.persistence import Persistent
from spacy_sieve.span_groups import get_clusters
from spacy_sieve.state import State

PATIENCE = 100  # documents without clusters that may come first, if `initialize` has not seen the corpus


class TrainablePass(Step, Persistent):
    is_trainable = True
    format_version = VERSION

    def __init__(self, learned: LearnedPass, name: str) -> None:
        self.learned = learned
        self.name = name
        self.factory_name = self.format_name = learned.factory_name  # type: ignore[misc]
        self._patience: float = PATIENCE

    @property
    def model(self) -> Model:
        return self.learned.ranker.model

    def apply(self, state: State) -> None:
        self.learned.apply(state)

    def initialize(
        self,
        get_examples: Callable[[], Iterable[Example]] | None = None,
        *,
        nlp: Language | None = None,
        from_scratch: bool = False,
    ) -> None:
        """Keep the present weights, which at first are the shipped ones, unless `from_scratch`."""
        if nlp is not None:
            self._require_earlier_annotations(nlp)
        if from_scratch:
            self.learned.ranker = Ranker.untrained()
        # `spacy assemble` has no corpus, so only `update` may object to one without clusters.
        if get_examples is not None:
            self._patience = inf if any(get_clusters(example.reference) for example in get_examples()) else 0

    def update(
        self,
        examples: Iterable[Example],
        *,
        drop: float = 0.0,
        sgd: Optimizer | None = None,
        losses: dict[str, float] | None = None,
    ) -> dict[str, float]:
        """Learn from `example.reference.spans["coref_clusters_N"]`. The network has its own dropout."""
        losses = {} if losses is None else losses
        losses.setdefault(self.name, 0.0)
        lessons = [lesson for example in examples for lesson in self._lessons(example)]
        if self._patience <= 0:
            raise ValueError(
                f"'{self.name}' has nothing to learn from: the training documents have no span groups called "
                "coref_clusters_N. Make the corpus with `spacy-sieve convert`, and read it without "
                "gold_preproc and max_length, which drop them."
            )
        if lessons:
            self.learned.ranker.notice(lessons)
            losses[self.name] += self.learned.ranker.backprop(lessons)
        if sgd:
            self.finish_update(sgd)
        return losses

    def finish_update(self, sgd: Optimizer) -> None:
        self.model.finish_update(sgd)

    def use_params(self, params: dict[Any, Any]) -> Iterator[None]:
        """A bare generator, since spaCy enters and leaves it with `next`."""
        with self.model.use_params(params):
            yield

    def dump(self) -> Any:
        return self.learned.ranker.to_bytes()

    def restore(self, data: Any) -> None:
        self.learned.ranker = Ranker.from_bytes(data)

    def _require_earlier_annotations(self, nlp: Language) -> None:
        """A config with no annotating components may not be meant for training, so `update` checks it."""
        annotating, names = nlp.config.interpolate()["training"]["annotating_components"], nlp.component_names
        earlier = names[: names.index(self.name)] if self.name in names else []
        if annotating and (missing := [name for name in earlier if name not in annotating]):
            raise ValueError(
                f"'{self.name}' would train without the work of {', '.join(missing)}, which it has in use. "
                "Under [training], set annotating_components = ${nlp.pipeline}."
            )

    def _lessons(self, example: Example) -> Iterable[Lesson]:
        state, clusters = find_state(example.predicted), get_clusters(example.reference)
        if state is None:
            raise ValueError(
                f"'{self.name}' would train on no mentions. 'sieve_mentions' and all other components before "
                "it must annotate: under [training], set annotating_components = ${nlp.pipeline}, or call "
                "nlp.update with annotates=nlp.pipe_names."
            )
        if any(link.pass_name == self.factory_name for link in state.links):
            raise ValueError(
                f"'{self.name}' cannot learn from a Doc in which it has made its links already. Start each "
                "example from nlp.make_doc(text), and put no 'sieve_coref' with this pass before it."
            )
        if not clusters:  # not annotated
            self._patience -= 1
            return ()
        if example.reference.text.rstrip() != state.parse.text.rstrip():
            raise ValueError(f"This example's two texts differ: {example.reference.text[:40]!r}")
        self._patience = inf
        return self.learned.lessons(state, Gold(state, clusters))
