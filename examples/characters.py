"""List a novel's characters, the most mentioned first: python examples/characters.py [FILE]

The default text opens Lewis Carroll's "Alice's Adventures in Wonderland" (1865, public domain).
"""

import sys
from collections import Counter
from pathlib import Path

import spacy

import spacy_sieve

PERSONAL_PRONOUNS = {"he", "him", "his", "she", "her", "hers"}
SHOWN = 20


def characters(doc):
    """Each character's name, number of mentions, and the commonest ways of referring to them."""
    for cluster in sorted(doc._.coref_clusters, key=len, reverse=True):
        main = cluster.main
        is_he_or_she = any(mention.text.lower() in PERSONAL_PRONOUNS for mention in cluster)
        if (is_he_or_she or main.root.ent_type_ == "PERSON") and main.root.pos_ != "PRON":
            forms = Counter(" ".join(mention.text.split()) for mention in cluster)
            yield " ".join(main.text.split()), len(cluster), [form for form, _ in forms.most_common(5)]


if __name__ == "__main__":
    nlp = spacy.load("en_core_web_sm")
    nlp.add_pipe("sieve_coref")
    path = Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).with_name("alice.txt")
    doc = spacy_sieve.resolve_long(nlp, path.read_text(encoding="utf-8-sig"))
    for name, count, forms in list(characters(doc))[:SHOWN]:
        print(f"{name}\t{count}\t{', '.join(forms)}")
