"""Print subject-verb-object triples with real names in them: python examples/triples.py [FILE]"""

import sys
from pathlib import Path

import spacy

import spacy_sieve

TEXT = "Ada Lovelace met Charles Babbage in 1833. She admired his engine. He praised her."


def triples(doc):
    phrases = {chunk.root: chunk for chunk in doc.noun_chunks}
    for subject, phrase in phrases.items():
        verb = subject.head
        if subject.dep_ == "nsubj" and not any(child.dep_ == "neg" for child in verb.children):
            for child in verb.rights:
                if child.dep_ == "dobj" and child in phrases:
                    yield name(phrase), verb.lemma_, name(phrases[child])


def name(phrase):
    resolved = spacy_sieve.resolve_text(phrase, nouns=True, first_and_second_person=True)
    return " ".join(resolved.split())


if __name__ == "__main__":
    nlp = spacy.load("en_core_web_sm")
    nlp.add_pipe("sieve_coref")
    text = Path(sys.argv[1]).read_text(encoding="utf-8-sig") if len(sys.argv) > 1 else TEXT
    for triple in triples(spacy_sieve.resolve_long(nlp, text)):
        print(*triple, sep="\t")
