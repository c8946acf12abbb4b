"""Measure each rule's precision, which becomes the confidence of its links."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable
from pathlib import Path

from corpora import ENGLISH, Corpora, Document, argument_parser

from spacy_sieve import passes
from spacy_sieve.pipeline.sieve import Sieve

Counts = dict[tuple[str, str], Counter[bool]]  # right and wrong links, by pass and rule

ENOUGH_LINKS = 30  # in OntoGUM; a rarer rule also counts its links in LitBank
OWN_CONFIDENCE = ("sieve_relative_pronouns",)
# The corpora do not mark these links. Random samples from OntoGUM train were model-labelled: right, all.
SAMPLED = {
    "appositive": (28, 40),
    "predicate_nominative": (37, 40),
    "role_appositive": (35, 40),
}
CONSTRUCTS = ("sieve_appositives", "sieve_precise_constructs")
SPLIT_ANTECEDENTS = ("sieve_split_antecedents", "people_of_one_sentence"), (4, 11)
PARSED_RELATIVES = ("sieve_precise_constructs", "relative_pronoun"), (745, 951)  # benchmarks/relatives/gum.py


def count_links(sieve: Sieve, documents: Iterable[Document]) -> Counts:
    counts: Counts = defaultdict(Counter)
    for document in documents:
        for link, is_right in document.judged_links(sieve):
            counts[link.pass_name, link.rule][is_right] += 1
    return counts


def measure(corpora: Corpora, preset: str) -> Counts:
    sieve = ENGLISH.create_pipe("sieve_coref", config={"preset": preset, "scheme": "ontonotes"})
    counts = count_links(sieve, corpora.ontogum(commercial=True))
    for rule, more in count_links(sieve, corpora.read("litbank-train")).items():
        if counts[rule].total() < ENOUGH_LINKS:
            counts[rule] += more
    return {key: count for key, count in counts.items() if key[0] not in OWN_CONFIDENCE}


def sampled() -> Counts:
    samples = {(name, rule): sample for name in CONSTRUCTS for rule, sample in SAMPLED.items()}
    samples.update([SPLIT_ANTECEDENTS, PARSED_RELATIVES])
    return {key: Counter({True: right, False: total - right}) for key, (right, total) in samples.items()}


if __name__ == "__main__":
    args = argument_parser(__doc__).parse_args()
    corpora = Corpora(args.corpora, args.parses)
    precision: dict[str, dict[str, float]] = defaultdict(dict)
    for (name, rule), count in sorted(
        (measure(corpora, "paper") | measure(corpora, "rules") | sampled()).items()
    ):
        precision[name][rule] = round((count[True] + 1) / (count.total() + 2), 2)  # Laplace's estimate
        print(f"{name:26} {rule:28} {precision[name][rule]:.2f} of {count.total()}")
    Path(passes.__file__).with_name("precision.json").write_text(json.dumps(precision, indent=2) + "\n")
