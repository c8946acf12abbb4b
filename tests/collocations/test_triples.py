import pytest

from spacy_sieve.collocations.triples import Noun, triples
from spacy_sieve.syntax.reading import read_parse


def clauses(doc):
    return [
        " ".join([*(noun.lemma for noun in subjects), verb.upper(), *(noun.lemma for noun in objects)])
        for subjects, verb, objects, _ in triples(read_parse(doc))
    ]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The soldiers killed three peasants.", ["soldier KILL peasant"]),
        ("Three peasants were killed by the soldiers.", ["soldier KILL peasant"]),
        ("Three peasants have been killed.", ["KILL peasant"]),
        ("Three peasants have died.", ["peasant DIE"]),
        ("The men and the women found guns and bombs.", ["man woman FIND gun bomb"]),
        ("The rebels entered the town and burned the school.", ["rebel ENTER town", "rebel BURN school"]),
        ("The mayor was kidnapped and murdered.", ["KIDNAP mayor", "MURDER mayor"]),
        ("They buried the priests killed by the soldiers.", ["they BURY priest", "soldier KILL priest"]),
        ("The rebels tried to burn the school.", ["rebel TRY", "rebel BURN school"]),
        ("We met the man who wrote the letter.", ["we MEET man", "who WRITE letter"]),
        ("We read the letter which arrived.", ["we READ letter", "ARRIVE"]),
        ("What a day!", []),
    ],
)
def test_clauses_are_counted_in_the_active_voice(english, text, expected):
    assert clauses(english(text)) == expected


def test_a_name_keeps_its_entity_label(english):
    (triple,) = triples(read_parse(english("Maria Lopez visited Peru.")))
    assert triple == ([Noun("lopez", "PERSON")], "visit", [Noun("peru", "GPE")], [])


def test_a_verbs_prepositions_are_roles_too(english):
    (triple,) = triples(read_parse(english("Three peasants died in the attack.")))
    assert triple.roles() == [("subject", [Noun("peasant")]), ("object", []), ("in", [Noun("attack")])]
