"""How often the resolved text names the right entity, and how many pronouns it replaces.

    python benchmarks/replacements.py ontogum-dev.jsonl litbank-dev.jsonl [--min-confidence 0.3 0.5 0.7]

A replacement is right if the words that it was made from have the head of a mention in the pronoun's gold
cluster, or spell one of that cluster's mentions. "right" counts every replacement, so one of a pronoun that
the corpus leaves out is wrong. "right if labelled" leaves those out, for corpora such as LitBank that label
only some kinds of entity. "replaced" is of all third-person pronouns but reflexives, referring or not.
"""

import argparse
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from spacy.language import Language
from spacy.tokens import Doc, DocBin, Span

from spacy_sieve import Edit, find_edits
from spacy_sieve.books import resolve_parsed
from spacy_sieve.cli.loading import load_pipeline
from spacy_sieve.english import PARADIGM_OF, REFLEXIVES, THIRD_PERSON
from spacy_sieve.evaluation.tables import markdown
from spacy_sieve.formats import AnnotatedDocument, read_corpus
from spacy_sieve.rewriting.resolved import MIN_CONFIDENCE

PRONOUNS = {form for form, paradigm in PARADIGM_OF.items() if paradigm in THIRD_PERSON} - REFLEXIVES
THRESHOLDS = sorted({0.0, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, MIN_CONFIDENCE})
ASIDE = re.compile(r"\s\(.*", re.DOTALL)  # "Eugene Nida (1914-2011)"


def identities(span: Span) -> set[object]:
    """A phrase's spelling without a parenthesis, and its head. "Ann and Bo" has another head than "Ann"."""
    root = span.root
    is_coordination = any(child.dep_ == "conj" and child.i < span.end for child in root.rights)
    heads = [root, root.head] if root.dep_ == "appos" else [root]
    return {
        " ".join(ASIDE.sub("", span.text).lower().split()),
        *((head.i, is_coordination) for head in heads),
    }


def judged(doc: Doc, gold: AnnotatedDocument, min_confidence: float) -> Iterator[tuple[Edit, bool | None]]:
    """Each replacement and whether it is right; None if its pronoun is in no gold cluster."""

    def identify(offsets: tuple[int, int]) -> set[object]:
        return identities(doc.char_span(*offsets, alignment_mode="expand"))

    names = {}
    for cluster in gold.clusters:
        names |= dict.fromkeys(cluster, set().union(*map(identify, cluster)))
    for edit in find_edits(doc, min_confidence=min_confidence):
        if edit.kind == "mention":
            accepted = names.get((edit.start_char, edit.end_char))
            yield edit, None if accepted is None else bool(accepted & identify(edit.source))


def resolved_docs(nlp: Language, corpus: Sequence[AnnotatedDocument], parses: Path | None) -> Iterator[Doc]:
    if parses is None:
        yield from nlp.pipe((gold.text for gold in corpus), batch_size=8)
        return
    stored = DocBin().from_disk(parses)
    if len(stored) != len(corpus):
        raise SystemExit(f"{parses} has {len(stored)} documents, and the corpus has {len(corpus)}.")
    for doc, gold in zip(stored.get_docs(nlp.vocab), corpus, strict=True):
        if doc.text != gold.text:
            raise SystemExit(f"{parses} has another text for the document {gold.id}.")
        yield resolve_parsed(nlp, doc)


def percent(part: int, whole: int) -> str:
    return f"{100 * part / whole:.1f}" if whole else "-"


def rows(nlp: Language, path: Path, args: argparse.Namespace) -> Iterator[list[str]]:
    """A row for each threshold, from one run of the sieve over the corpus."""
    corpus = list(read_corpus(path))
    verdicts = {threshold: Counter() for threshold in args.min_confidence}
    pronouns = 0
    docs = resolved_docs(nlp, corpus, args.parses and args.parses / f"{path.stem}.spacy")
    for doc, gold in zip(docs, corpus, strict=True):
        pronouns += sum(token.lower_ in PRONOUNS for token in doc)
        for threshold, counts in verdicts.items():
            for edit, is_right in judged(doc, gold, threshold):
                counts[is_right] += 1
                if args.errors and not is_right and threshold == max(verdicts):
                    before = gold.text[max(edit.start_char - 80, 0) : edit.start_char]
                    after = gold.text[edit.end_char : edit.end_char + 40]
                    print(*f"{gold.id}: {before}[{edit.original} -> {edit.replacement}]{after}".split())
    for threshold, counts in verdicts.items():
        made, right = counts.total(), counts[True]
        shares = percent(made, pronouns), percent(right, made), percent(right, made - counts[None])
        yield [path.stem, str(pronouns), f"{threshold:g}", *shares]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("corpora", type=Path, nargs="+")
    parser.add_argument("--parses", type=Path, help="a folder with NAME.spacy, each corpus's parsed texts")
    parser.add_argument("--model")
    parser.add_argument("--preset")
    parser.add_argument("--min-confidence", type=float, nargs="+", default=THRESHOLDS)
    parser.add_argument("--errors", action="store_true", help="print the wrong ones at the highest threshold")
    args = parser.parse_args()

    nlp = load_pipeline(args.model, args.preset)
    header = ["Corpus", "Pronouns", "min_confidence", "Replaced", "Right", "Right if labelled"]
    print(markdown(header, [row for path in args.corpora for row in rows(nlp, path, args)]))


if __name__ == "__main__":
    main()
