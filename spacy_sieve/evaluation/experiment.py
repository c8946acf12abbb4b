"""The experiments of Raghunathan et al. (2010), on one parse of each document."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import chain

from spacy.language import Language
from spacy.tokens import Doc

from spacy_sieve.evaluation.errors import unmatched_pairs
from spacy_sieve.evaluation.evaluator import Evaluator
from spacy_sieve.mention import NOMINAL, PRONOUN, PROPER
from spacy_sieve.pipeline.extensions import doc_clusters
from spacy_sieve.pipeline.sieve import LEXICONS, MENTIONS
from spacy_sieve.span_groups import Offsets, offsets, set_mentions

Step = tuple[str, Callable[[Doc], Doc]]  # a factory's name, and the component that it made
Clusters = list[list[Offsets]]

KINDS = (PRONOUN, NOMINAL, PROPER)
PREPARATIONS = (MENTIONS, LEXICONS, "sieve_benepar")
NOT_PASSES = (*PREPARATIONS, "sieve_spans")


def resolve(steps: Sequence[Step], doc: Doc) -> Clusters:
    """A sieve's first step starts afresh, so many sieves can use one Doc."""
    for _, component in steps:
        doc = component(doc)
    return offsets(doc_clusters(doc))


def unwrap(steps: Sequence[Step]) -> list[Step]:
    """The steps, with `sieve_coref` replaced by those that it wraps."""
    return [part for step in steps for part in getattr(step[1], "components", [step])]


class PassByPass:
    """Table 2: the scores as passes are added."""

    def __init__(self, steps: Sequence[Step], *, singletons: bool) -> None:
        self.steps = [
            (name, component, None if name in NOT_PASSES else Evaluator(singletons=singletons))
            for name, component in unwrap(steps)
        ]

    def add(self, gold: Clusters, doc: Doc) -> None:
        for _, component, evaluator in self.steps:
            doc = component(doc)
            if evaluator:
                evaluator.add(gold, offsets(doc_clusters(doc)), doc)

    def figures(self) -> list[tuple[str, dict[str, float]]]:
        return [(name, evaluator.figures()) for name, _, evaluator in self.steps if evaluator]


class SinglePass:
    """The paper's baseline, on the same mentions, lexicons and trees as the sieve."""

    def __init__(self, nlp: Language, steps: Sequence[Step], *, singletons: bool) -> None:
        self.steps = [step for step in unwrap(steps) if step[0] in PREPARATIONS]
        self.steps.append(("sieve_single_pass", nlp.create_pipe("sieve_single_pass")))
        self.evaluator = Evaluator(singletons=singletons)

    def add(self, gold: Clusters, doc: Doc) -> None:
        self.evaluator.add(gold, resolve(self.steps, doc), doc)


class ErrorsByKind:
    """Table 4: pairwise errors, by the kinds of the mention and of its antecedent."""

    KEY = "sieve_mentions_to_classify"

    def __init__(self, nlp: Language) -> None:
        self.describe = nlp.create_pipe(MENTIONS, config={"mentions_key": self.KEY})
        self.precision: Counter[tuple[str, str]] = Counter()
        self.recall: Counter[tuple[str, str]] = Counter()

    def add(self, gold: Clusters, predicted: Clusters, doc: Doc) -> None:
        # Gold mentions that the sieve missed need a kind too.
        mentions = set(chain(*gold, *predicted))
        set_mentions(doc, self.KEY, mentions)
        by_tokens = {(m.start, m.end): m.kind for m in self.describe(doc)._.sieve.mentions}
        kinds = {
            m: by_tokens[span.start, span.end] for m, span in zip(mentions, doc.spans[self.KEY], strict=True)
        }
        key, response = map(Evaluator().by_offsets, (gold, predicted))
        self.precision += unmatched_pairs(response, key, kinds)
        self.recall += unmatched_pairs(key, response, kinds)

    def figures(self) -> dict[str, dict[str, list[int]]]:
        """The precision and recall errors, by the mention's kind and then the antecedent's."""
        return {m: {a: [self.precision[m, a], self.recall[m, a]] for a in KINDS} for m in KINDS}
