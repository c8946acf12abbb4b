"""The entry point: importing this registers every factory.

spaCy imports it for every pipeline in every language, so lexicons and weights load on first use.
"""

from collections.abc import Sequence
from importlib import import_module
from typing import Any

from spacy.language import Language

from spacy_sieve.passes.base import Step, require_english
from spacy_sieve.pipeline.lexicons import LexiconLookup
from spacy_sieve.pipeline.mentions import MentionFinder
from spacy_sieve.pipeline.scorer import SCORE_WEIGHTS, SCORER, Scorer
from spacy_sieve.pipeline.sieve import MENTIONS, Sieve
from spacy_sieve.presets import PRESETS

# These register their factories when they are imported.
for module in (
    "pipeline.corpus",
    "pipeline.relatives",
    "pipeline.spans",
    "passes.paper.exact_match",
    "passes.paper.precise_constructs",
    "passes.paper.head_match",
    "passes.paper.pronouns",
    "passes.paper.single_pass",
    "passes.rules.aliases",
    "passes.rules.constructs",
    "passes.rules.names",
    "passes.rules.nouns",
    "passes.rules.descriptions",
    "passes.rules.reflexives",
    "passes.rules.salient_pronouns",
    "passes.rules.speakers",
    "passes.rules.subjects",
    "passes.rules.demonstratives",
    "passes.rules.split_antecedents",
):
    import_module(f"spacy_sieve.{module}")

REQUIRES = ["token.tag", "token.dep", "doc.ents"]
ASSIGNS = ["doc._.sieve", "doc._.coref_clusters", "doc._.coref_links"]


@Language.factory(
    "sieve_mentions",
    default_config={
        "scheme": "ace",
        "mentions_key": None,
        "singletons": False,
        "min_confidence": 0.0,
        "scorer": {"@scorers": SCORER},
    },
    requires=REQUIRES,
    assigns=ASSIGNS,
    default_score_weights=SCORE_WEIGHTS,
)
def make_mention_finder(
    nlp: Language,
    name: str,
    scheme: str,
    mentions_key: str | None,
    singletons: bool,
    min_confidence: float,
    scorer: Scorer | None,
) -> MentionFinder:
    require_english(nlp)
    return MentionFinder(
        scheme=scheme, mentions_key=mentions_key, singletons=singletons, min_confidence=min_confidence
    ).scored_by(scorer)


@Language.factory(
    "sieve_lexicons",
    default_config={"entries": {}, "files": {}, "entity_labels": {}},
    requires=["doc._.sieve"],
)
def make_lexicon_lookup(
    nlp: Language,
    name: str,
    entries: dict[str, dict[str, str]],
    files: dict[str, str],
    entity_labels: dict[str, str],
) -> LexiconLookup:
    require_english(nlp)
    return LexiconLookup(entries=entries, files=files, entity_labels=entity_labels)


@Language.factory("sieve_benepar", default_config={"model": "benepar_en3"}, requires=["doc._.sieve"])
def make_benepar_trees(nlp: Language, name: str, model: str) -> Step:
    from spacy_sieve.pipeline.trees import BeneparTrees

    require_english(nlp)
    return BeneparTrees(model)


# The thresholds give the best scores on held-out documents.
@Language.factory("sieve_learned_pronouns", default_config={"threshold": 0.32}, requires=["doc._.sieve"])
def make_learned_pronouns(nlp: Language, name: str, threshold: float) -> Step:
    from spacy_sieve.learning.pronouns import LearnedPronouns
    from spacy_sieve.pipeline.learned import TrainablePass

    require_english(nlp)
    return TrainablePass(LearnedPronouns(threshold), name)


@Language.factory("sieve_learned_nouns", default_config={"threshold": 0.3}, requires=["doc._.sieve"])
def make_learned_nouns(nlp: Language, name: str, threshold: float) -> Step:
    from spacy_sieve.learning.nouns import LearnedNouns
    from spacy_sieve.pipeline.learned import TrainablePass

    require_english(nlp)
    return TrainablePass(LearnedNouns(threshold), name)


@Language.factory(
    "sieve_coref",
    default_config={
        "preset": "default",
        "passes": None,
        "settings": {},
        "scheme": None,
        "mentions_key": None,
        "singletons": False,
        "min_confidence": None,
        "scorer": {"@scorers": SCORER},
    },
    requires=REQUIRES,
    assigns=ASSIGNS,
    default_score_weights=SCORE_WEIGHTS,
)
def make_sieve(
    nlp: Language,
    name: str,
    preset: str,
    passes: Sequence[str] | None,
    settings: dict[str, dict[str, Any]],
    scheme: str | None,
    mentions_key: str | None,
    singletons: bool,
    min_confidence: float | None,
    scorer: Scorer | None,
) -> Sieve:
    require_english(nlp)
    if preset not in PRESETS:
        raise ValueError(f"Unknown preset '{preset}'. Choose one of: {', '.join(PRESETS)}.")
    chosen = PRESETS[preset]
    mention_settings = {
        "scheme": chosen.scheme if scheme is None else scheme,
        "mentions_key": mentions_key,
        "singletons": singletons,
        "min_confidence": chosen.min_confidence if min_confidence is None else min_confidence,
        **settings.get(MENTIONS, {}),
    }
    sieve = Sieve(nlp, chosen.passes if passes is None else passes, {**settings, MENTIONS: mention_settings})
    return sieve.scored_by(scorer)
