"""The `classes` and `animacy` tables, from how common each of a noun's WordNet senses is."""

from collections import Counter
from collections.abc import Mapping

from spacy_sieve.bergsma_lin import MIN_COUNT, Counts

from .hierarchy import HIERARCHY, lineage
from .people import GENDERED_NOUNS, PEOPLE_OR_THINGS, PLAIN_PEOPLE
from .wordnet import PERSON_FILE, WordNet

# These numbers were set by reading the results for the commonest nouns of OntoGUM's and LitBank's
# training texts. A class is listed if it has this share of a noun's uses.
MIN_CLASS_SHARE = 0.2
MAX_CLASSES = 3
# A noun has an animacy if this share of its uses has it.
CLEAR_SHARE = 0.8
# The least share of people among the uses of a noun that is listed as a person or a thing.
MIN_PERSON_SHARE = 0.3
# What is left of the weight of slang, and of an animal's name for a person ("a sly fox").
FIGURATIVE_WEIGHT = 0.2
# Bergsma and Lin's counts weigh as much as this many sense-tagged uses.
PRONOUN_WEIGHT = 20
# The share of he and she among singular pronouns for a typical thing, and for a typical person.
THING_RATE, PERSON_RATE = 0.25, 0.9

AGENT_SUFFIXES = ("er", "or", "ist", "ant", "ent")
# These are as often "who" as "it", so they have no animacy.
COLLECTIVE_CLASSES = ("group", "committee", "team", "military_unit")
# Everyday senses that WordNet lacks, or that are rare in its tagged texts, which date from 1961.
CURRENT_SENSES = {
    "company": "company bank airline startup retailer chain studio network brand carmaker automaker",
    "organization": "hospital museum charity nonprofit",
    "group": "group police",
    "city": "village",
    "language": "language",
    "country": "state republic kingdom",
    "communication": "email website app podcast vlog tweet webpage hashtag",
    "device": "smartphone",
    "social_event": "party",
}


def classes_and_animacy(
    wordnet: WordNet, counts: Mapping[str, Counts]
) -> tuple[dict[str, str], dict[str, str]]:
    anchors = {
        wordnet.find(sense): name for name, (_, senses) in HIERARCHY.items() for sense in senses.split()
    }
    uses = {
        noun: _shares_of_use(noun, weights, counts.get(noun, Counts()))
        for noun in wordnet.senses
        if noun.replace("-", "").isalpha() and (weights := _class_weights(noun, wordnet, anchors))
    }
    _apply_written_lists(uses)
    classes = {noun: _frequent_classes(shares) for noun, shares in uses.items()}
    return classes, {noun: animacy for noun, shares in uses.items() if (animacy := _animacy(shares))}


def _class_weights(noun: str, wordnet: WordNet, anchors: Mapping[str, str]) -> Counter[str]:
    """How often each class was tagged for a noun, smoothed in favour of its first senses."""
    weights: Counter[str] = Counter()
    for rank, offset in enumerate(wordnet.senses[noun], 1):
        synset = wordnet.synsets[offset]
        tagged = wordnet.times_tagged(noun, synset)
        # Capitalised senses are mostly names and taxa, but "Texan" and "Monday" are common nouns.
        is_common = not synset.is_instance and (tagged or synset.lexicographer_file == PERSON_FILE)
        if is_common or noun in synset.words:
            weight = tagged + (FIGURATIVE_WEIGHT if synset.is_slang else 1) / rank
            weights[_class_of(offset, wordnet, anchors)] += weight
    return weights


def _class_of(offset: str, wordnet: WordNet, anchors: Mapping[str, str]) -> str:
    """The nearest class above a synset, or a subclass of that one which a longer path reaches."""
    level, found = [offset], []
    while level:
        found += [anchors[synset] for synset in level if synset in anchors]
        level = [
            above for synset in level if synset not in anchors for above in wordnet.synsets[synset].parents
        ]
    subclasses = (name for name in found if found[0] in lineage(name))
    return max(subclasses, key=lambda name: len(lineage(name)), default="entity")


def _shares_of_use(noun: str, weights: Counter[str], counts: Counts) -> Counter[str]:
    people = _people(weights)
    others = weights - people
    if not people or not others:
        return _scaled(weights)
    # Only for agent nouns do he and she against it tell the senses apart. For other nouns ("wolf",
    # "rock") they mostly count a surname.
    personal = counts.masculine + counts.feminine
    if noun.endswith(AGENT_SUFFIXES) and "animal" not in others and personal + counts.neuter >= MIN_COUNT:
        rate = (personal / (personal + counts.neuter) - THING_RATE) / (PERSON_RATE - THING_RATE)
        share = (people.total() + PRONOUN_WEIGHT * min(max(rate, 0), 1)) / (weights.total() + PRONOUN_WEIGHT)
        return _scaled(people, share) + _scaled(others, 1 - share)
    if others["animal"] >= FIGURATIVE_WEIGHT * people.total():
        people = _scaled(people, FIGURATIVE_WEIGHT * people.total())
    return _scaled(people + others)


def _apply_written_lists(uses: dict[str, Counter[str]]) -> None:
    for name, nouns in CURRENT_SENSES.items():
        for noun in nouns.split():
            uses[noun] = _scaled(Counter({name: 1}) + uses.get(noun, Counter()))
    for noun in [*PLAIN_PEOPLE, *GENDERED_NOUNS]:
        main_sense = _people(uses.get(noun, Counter())).most_common(1)
        uses[noun] = Counter({main_sense[0][0] if main_sense else "human": 1})
    for noun in PEOPLE_OR_THINGS:
        people = _people(uses[noun])
        things = uses[noun] - people
        if people.total() < MIN_PERSON_SHARE:
            person = people.most_common(1)[0][0] if people else "human"
            uses[noun] = Counter({person: MIN_PERSON_SHARE}) + _scaled(things, 1 - MIN_PERSON_SHARE)


def _people(weights: Counter[str]) -> Counter[str]:
    return Counter({name: weight for name, weight in weights.items() if "human" in lineage(name)})


def _scaled(weights: Counter[str], total: float = 1) -> Counter[str]:
    # Rounded, so that the error of floating-point sums never decides a tie.
    return Counter({name: round(total * weight / weights.total(), 6) for name, weight in weights.items()})


def _frequent_classes(shares: Counter[str]) -> str:
    """A class is left out after one of its subclasses, and the root beside any other."""
    ranked = shares.most_common(MAX_CLASSES)
    names: list[str] = []
    for name, share in ranked:
        if share >= min(MIN_CLASS_SHARE, ranked[0][1]) and not any(name in lineage(seen) for seen in names):
            names.append(name)
    return "|".join(name for name in names if name != "entity") or "entity"


def _animacy(shares: Counter[str]) -> str:
    animate = _people(shares).total() + shares["animal"]
    if animate >= CLEAR_SHARE:
        return "animate"
    collective = sum(shares[name] for name in COLLECTIVE_CLASSES)
    return "inanimate" if 1 - animate - collective >= CLEAR_SHARE else ""
