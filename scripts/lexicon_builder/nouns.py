"""The `classes` and `animacy` tables, from how common each of a noun's WordNet senses is."""

from collections import Counter
from collections.abc import Mapping

from spacy_sieve.bergsma_lin import MIN_COUNT, Counts

from .hierarchy import HIERARCHY, lineage
from .people import GENDERED_NOUNS
from .wordnet import PERSON_FILE, WordNet

# These thresholds were set by reading the results for the commonest nouns of OntoGUM and LitBank.
# A class is listed if it has this share of a noun's uses.
MIN_CLASS_SHARE = 0.2
MAX_CLASSES = 3
# A noun has an animacy if this share of its uses has it.
CLEAR_SHARE = 0.8
# A slang sense is as likely as this much of a plain one.
SLANG_WEIGHT = 0.2
# Bergsma and Lin's counts weigh as much as this many sense-tagged uses.
PRONOUN_WEIGHT = 20
# The share of he and she among singular pronouns for a typical thing, and for a typical person.
THING_RATE, PERSON_RATE = 0.25, 0.9

# Words for people that WordNet 3.0 files under groups, lacks, or knows mainly in an older sense.
HUMAN = "people folk folks townspeople townsfolk personnel blogger vlogger youtuber podcaster influencer"


def classes_and_animacy(
    wordnet: WordNet, counts: Mapping[str, Counts]
) -> tuple[dict[str, str], dict[str, str]]:
    anchors = {
        wordnet.find(sense): name for name, (_, senses) in HIERARCHY.items() for sense in senses.split()
    }
    uses = {
        noun: _weigh_by_pronouns(weights, counts.get(noun, Counts()))
        for noun in wordnet.senses
        if noun.replace("-", "").isalpha() and (weights := _class_weights(noun, wordnet, anchors))
    }
    for noun in [*HUMAN.split(), *GENDERED_NOUNS]:
        known = Counter({name: weight for name, weight in uses.get(noun, {}).items() if _is_animate(name)})
        uses[noun] = _shares(known or Counter(human=1))
    classes = {noun: _frequent_classes(shares) for noun, shares in uses.items()}
    return classes, {noun: animacy for noun, shares in uses.items() if (animacy := _animacy(shares))}


def _class_weights(noun: str, wordnet: WordNet, anchors: Mapping[str, str]) -> Counter[str]:
    """How often each class was tagged for a noun, smoothed in favour of its first senses."""
    weights: Counter[str] = Counter()
    for rank, offset in enumerate(wordnet.senses[noun], 1):
        synset = wordnet.synsets[offset]
        tagged = wordnet.tagged.get((noun, rank), 0)
        # Capitalised senses are mostly names and taxa, but "Texan" and "Monday" are common nouns.
        is_common = noun in synset.words or tagged or synset.lexicographer_file == PERSON_FILE
        if is_common and (noun in synset.words or not synset.is_instance):
            weight = tagged + (SLANG_WEIGHT if synset.is_slang else 1) / rank
            weights[_nearest_class(offset, wordnet, anchors)] += weight
    return weights


def _nearest_class(offset: str, wordnet: WordNet, anchors: Mapping[str, str]) -> str:
    level = [offset]
    while level:
        if found := [anchors[synset] for synset in level if synset in anchors]:
            return max(found, key=lambda name: len(lineage(name)))
        level = [parent for synset in level for parent in wordnet.synsets[synset].parents]
    return "entity"


def _weigh_by_pronouns(weights: Counter[str], counts: Counts) -> Counter[str]:
    """Shares of use. Where a noun may be a person or not, he and she against it say how often."""
    people = Counter({name: weight for name, weight in weights.items() if "human" in lineage(name)})
    others = weights - people
    personal = counts.masculine + counts.feminine
    if not people or not others or personal + counts.neuter < MIN_COUNT:
        return _shares(weights)
    rate = (personal / (personal + counts.neuter) - THING_RATE) / (PERSON_RATE - THING_RATE)
    share = (people.total() + PRONOUN_WEIGHT * min(max(rate, 0), 1)) / (weights.total() + PRONOUN_WEIGHT)
    return _shares(people, share) + _shares(others, 1 - share)


def _shares(weights: Counter[str], whole: float = 1) -> Counter[str]:
    # Rounded, so that the order of floating-point sums never decides a tie.
    return Counter({name: round(whole * weight / weights.total(), 6) for name, weight in weights.items()})


def _frequent_classes(shares: Counter[str]) -> str:
    ranked = shares.most_common(MAX_CLASSES)
    names = [name for name, share in ranked if share >= min(MIN_CLASS_SHARE, ranked[0][1])]
    implied = {above for name in names for above in lineage(name)[1:]}
    return "|".join(name for name in names if name not in implied)


def _animacy(shares: Counter[str]) -> str:
    animate = sum(share for name, share in shares.items() if _is_animate(name))
    # A family or a team is as often "who" as "it".
    collective = shares["group"] + shares["team"]
    if animate >= CLEAR_SHARE:
        return "animate"
    return "inanimate" if 1 - animate - collective >= CLEAR_SHARE else ""


def _is_animate(name: str) -> bool:
    return not {"human", "animal"}.isdisjoint(lineage(name))
