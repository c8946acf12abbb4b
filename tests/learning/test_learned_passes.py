"""What holds whatever the weights are."""

from itertools import permutations, product
from pathlib import Path

import pytest
from links import result
from spacy.tokens import Doc

from spacy_sieve.presets import PRESETS

STORY = (Path(__file__).parents[1] / "fixtures" / "story.txt").read_text(encoding="utf-8")
LEARNED = ("sieve_learned_pronouns", "sieve_learned_nouns")

OCCUPATIONS = ["nurse", "engineer", "secretary", "mechanic", "housekeeper"]
TEMPLATES = [
    "The {} called the {} because he was late.",
    "The {} thanked the {}. He smiled.",
    "The {} met the {} and asked him for help.",
    "The {} told the {} that his car was ready.",
    "The {} argued with the {}. Nobody believed him.",
    "After he arrived, the {} greeted the {}.",
    "The {} paid the {}, and then he blamed himself.",
    "The {} visited the {}. His office was cold, so he left.",
    "The {} wrote to the {}. He said that the board admired him and his work.",
    '"He is wrong," the {} told the {}, but he did not listen.',
]
FEMININE = {"he": "she", "He": "She", "him": "her", "his": "her", "His": "Her", "himself": "herself"}


def feminine(doc):
    """The same parse with the other pronouns, so that only the sieve can tell the two apart."""
    return Doc(
        doc.vocab,
        words=[FEMININE.get(token.text, token.text) for token in doc],
        spaces=[bool(token.whitespace_) for token in doc],
        lemmas=[FEMININE.get(token.lemma_, token.lemma_) for token in doc],
        tags=[token.tag_ for token in doc],
        heads=[token.head.i for token in doc],
        deps=[token.dep_ for token in doc],
        ents=[f"{token.ent_iob_}-{token.ent_type_}" if token.ent_type_ else "O" for token in doc],
    )


def picks(doc):
    return [(k.mention.start, k.antecedent.start, k.pass_name, k.confidence) for k in doc._.coref_links]


@pytest.fixture(scope="module")
def pairs(english):
    texts = (template.format(*jobs) for template, jobs in product(TEMPLATES, permutations(OCCUPATIONS, 2)))
    return [(doc, feminine(doc)) for doc in english.pipe(texts)]


@pytest.mark.parametrize("weights", ["shipped", "random"])
def test_swapping_he_and_she_changes_neither_the_pick_nor_its_confidence(
    weights, pairs, resolver, random_sieve
):
    if weights == "shipped":
        sieve = resolver(settings={"sieve_learned_pronouns": {"threshold": 0.0}})
    else:
        sieve = random_sieve([doc for pair in pairs for doc in pair], seed=0)
    for his, hers in pairs:
        expected = picks(sieve(his.copy()))
        assert "sieve_learned_pronouns" in [pick[2] for pick in expected], his.text
        assert picks(sieve(hers.copy())) == expected, his.text


# Each text has some link to make, and two phrases that must not share a cluster.
KEPT_APART = {
    "binding": ("A pilot arrived. The doctor blamed him.", "The doctor", "him"),
    "binding in an infinitive": ("A pilot arrived. The doctor wanted to help her.", "The doctor", "her"),
    "a phrase and its owner": ("A pilot arrived. His doctor left.", "His doctor", "His"),
    "gender": ("A man met a woman. He smiled.", "a woman", "He"),
    "gender by a title": ("Mr. Hale met Mrs. Lee. She smiled.", "Mr. Hale", "She"),
    "gender by an earlier link": ("A pilot waved. He met a woman. She smiled.", "He", "She"),
    "number": ("A pilot met two doctors. He smiled.", "two doctors", "He"),
    "animacy": ("A woman bought a table. She smiled.", "a table", "She"),
    "a person as a thing": ("A woman bought a table. It broke.", "A woman", "It"),
    "rival titles": ("Mr. Smith met Mrs. Smith. Then Smith left.", "Mr. Smith", "Mrs. Smith"),
    "names through a third": ("John Smith met Peter Smith. Then Smith left.", "John Smith", "Peter Smith"),
    "contrast": ("A red car hit a blue car. The blue car stopped.", "A red car", "The blue car"),
}


@pytest.fixture(scope="module")
def adversaries(english, random_sieve):
    docs = list(english.pipe(text for text, _, _ in KEPT_APART.values()))
    return [random_sieve(docs, seed, LEARNED) for seed in range(12)]


@pytest.mark.parametrize("case", KEPT_APART)
def test_no_weights_get_around_the_constraints(case, english, adversaries):
    text, *phrases = KEPT_APART[case]
    parsed = english(text)
    for sieve in adversaries:
        doc = sieve(parsed.copy())
        state = doc._.sieve
        spans = (doc.char_span(text.index(phrase), text.index(phrase) + len(phrase)) for phrase in phrases)
        one, other = (state.clusters[state.by_span[span.start, span.end]] for span in spans)
        assert doc._.coref_links
        assert one is not other


def test_random_weights_do_change_the_picks(english, adversaries):
    doc = english("A pilot met a doctor. He smiled.")
    assert len({sieve(doc.copy())._.coref_links[0].antecedent.text for sieve in adversaries}) == 2


def test_the_same_text_gets_the_same_links_whatever_came_before(resolver):
    resolve = resolver()
    first = result(resolve(STORY))
    resolve("A pilot met a doctor. He thanked the doctor.")
    assert result(resolve(STORY)) == result(resolver()(STORY)) == first


@pytest.mark.parametrize("config", [{"min_confidence": 0.6}, {"min_confidence": 0.9}, {"preset": "precise"}])
def test_only_links_with_enough_confidence_are_kept(config, resolver):
    least = config.get("min_confidence", PRESETS["precise"].min_confidence)
    text = STORY + " ".join(template.format("nurse", "clerk") for template in TEMPLATES)
    settings = {name: {"threshold": 0.0} for name in LEARNED}
    assert min(link.confidence for link in resolver(settings=settings)(text)._.coref_links) < least
    assert min(link.confidence for link in resolver(settings=settings, **config)(text)._.coref_links) >= least


def test_a_link_at_exactly_the_minimum_is_kept(resolver):
    text, settings = "A pilot met a doctor. He smiled.", {"sieve_learned_pronouns": {"threshold": 0.0}}
    [link] = resolver(settings=settings)(text)._.coref_links
    assert resolver(settings=settings, min_confidence=link.confidence)(text)._.coref_links
    assert not resolver(settings=settings, min_confidence=link.confidence + 0.0001)(text)._.coref_links


@pytest.mark.parametrize("threshold", [-0.1, 1.5])
def test_a_threshold_must_be_a_probability(english, name, threshold):
    with pytest.raises(ValueError, match="threshold must be a number from 0 to 1"):
        english.create_pipe(name, config={"threshold": threshold})
