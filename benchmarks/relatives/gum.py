"""Score the nearest noun, the parser and the `rules` preset on the relative clauses of GUM."""

import argparse
from pathlib import Path

import spacy
from replicate import nearest_noun, parser, read_rows, show

from spacy_sieve.english import PERSONAL_PRONOUNS, RELATIVE_PRONOUNS


def by_sieve(pronoun):
    """The closest earlier head in the pronoun's cluster, pronouns aside."""
    cluster = pronoun.doc[pronoun.i : pronoun.i + 1]._.coref_cluster or ()
    heads = [mention.root for mention in cluster if mention.root.i < pronoun.i]
    nouns = [head for head in heads if head.lower_ not in {"this", *PERSONAL_PRONOUNS, *RELATIVE_PRONOUNS}]
    return max(nouns, key=lambda head: head.i, default=None)


def is_right(system, row, doc):
    """The answer lies in the labelled head's noun chunk, or is in apposition to it."""
    pronoun, wanted = (
        doc.char_span(*row[key], alignment_mode="expand") for key in ("pronoun", "antecedent_head")
    )
    chunk = next((chunk for chunk in doc.noun_chunks if wanted[0] in chunk), wanted)
    head = system(pronoun[0])
    return head is not None and (head in chunk or (head.dep_ == "appos" and head.head in chunk))


def main():
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("files", type=Path, nargs="+", help="JSON Lines: text, pronoun, antecedent_head")
    nlp = spacy.load("en_core_web_sm")
    nlp.add_pipe("sieve_coref", config={"preset": "rules", "scheme": "ace"})
    table = []
    for path in options.parse_args().files:
        rows = read_rows(path)
        pairs = list(zip(rows, nlp.pipe(row["text"] for row in rows), strict=True))
        rights = (
            sum(is_right(system, *pair) for pair in pairs) for system in (nearest_noun, parser, by_sieve)
        )
        table.append([path.stem, len(rows), *(f"{100 * right / len(rows):.1f}" for right in rights)])
    show(["", "Clauses", "Nearest noun", "Parser", "`rules`"], table)


if __name__ == "__main__":
    main()
