"""Repeat the experiment of Fisher and Riloff (1992) on MUC-4, and print the tables of docs/relatives.md."""

import argparse
import json
from itertools import product
from pathlib import Path

import spacy
from scipy.stats import binomtest, chi2_contingency

from spacy_sieve.collocations import CollocationTable, count_collocations

COUNTED, TESTED = ("dev", "tst1", "tst2"), ("tst3", "tst4")
TTEST, POINTS = "sieve_relative_ttest", "sieve_relative_pronouns"
AS_IN_THE_PAPER = {"who_constraint": False, "abstain_on_be": False, "parsed_role": False}
GROUPS = {
    "All": lambda label: True,
    "TST3": lambda label: label["id"].startswith("TST3"),
    "TST4": lambda label: label["id"].startswith("TST4"),
    "Relevant": lambda label: label["relevant"],
    "Irrelevant": lambda label: not label["relevant"],
}


def read_rows(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def read_texts(folder, names):
    return {row["id"]: row["text"] for name in names for row in read_rows(folder / f"muc4-{name}.jsonl")}


class Experiment:
    """An outcome is a list with True (right), False (wrong) or None (no answer) for each label."""

    def __init__(self, nlp, docs, table):
        self.nlp, self.docs, self.table = nlp, docs, table
        self.labels = read_rows(Path(__file__).with_name("labels.jsonl"))

    def judge(self, answer):
        """`answer` maps a pronoun's token to its antecedent's head token, or to None."""
        pronouns = (self.token(label, label["pronoun"]) for label in self.labels)
        heads = map(answer, pronouns)
        return [
            None if h is None else self.is_right(h, label)
            for h, label in zip(heads, self.labels, strict=True)
        ]

    def token(self, label, offsets):
        return self.docs[label["id"]].char_span(*offsets, alignment_mode="expand")[0]

    def is_right(self, head, label):
        """A labelled head, or another word of its noun chunk, since a name's head is a matter of taste."""
        wanted = [self.token(label, offsets) for offsets in label["antecedent_heads"]]
        chunk = next((c for c in head.sent.noun_chunks if c.start <= head.i < c.end), [head])
        return any(token in wanted for token in chunk)

    def sieve(self, passes, *, with_table=True, **settings):
        config = {"passes": passes, "scheme": "ace", "settings": {passes[0]: settings}}
        sieve = self.nlp.create_pipe("sieve_coref", config=config)
        if with_table:
            sieve.get(passes[0]).initialize(table=self.table)
        heads = {
            (doc, link.mention.head): link.antecedent.head
            for doc in self.docs.values()
            for link in sieve(doc)._.sieve.links
        }
        return self.judge(lambda t: t.doc[heads[t.doc, t.i]] if (t.doc, t.i) in heads else None)

    def within(self, outcome, group):
        return [result for result, label in zip(outcome, self.labels, strict=True) if GROUPS[group](label)]

    def chi_square(self, outcome, *groups):
        """Whether two groups are answered equally often, with Yates's correction as in the paper."""
        parts = [self.within(outcome, group) for group in groups]
        test = chi2_contingency([[len(part) - part.count(None), part.count(None)] for part in parts])
        return f"{test.statistic:.2f} ({p_value(test.pvalue)})"


def nearest_noun(pronoun):
    earlier = (pronoun.doc[i] for i in range(pronoun.i - 1, -1, -1))
    return next((t for t in earlier if t.pos_ in ("NOUN", "PROPN", "PRON", "NUM") and t.tag_[0] != "W"), None)


def parser(pronoun):
    return next((token.head for token in pronoun.ancestors if token.dep_ == "relcl"), None)


def shares(outcome):
    answered = len(outcome) - outcome.count(None)
    return f"{100 * answered / len(outcome):.1f} / {100 * outcome.count(True) / max(answered, 1):.1f}"


def p_value(p):
    return "p < 0.001" if p < 0.001 else f"p = {p:.3f}"


def versus(outcome, other):
    """Clauses that only the first gets right and that only the second does, with a sign test."""
    pairs = [(bool(one), bool(two)) for one, two in zip(outcome, other, strict=True)]
    won, lost = pairs.count((True, False)), pairs.count((False, True))
    return f"+{won} −{lost} ({p_value(binomtest(won, won + lost).pvalue)})" if won + lost else ""


def show(header, rows):
    for row in (header, ["---"] * len(header), *rows):
        print("|", " | ".join(map(str, row)), "|")
    print()


def show_associations(table):
    slots = (("find", "object"), ("murder", "object"), ("kill", "object"), ("kill", "subject"))
    rows = [
        [f"{role} of *{verb}*"]
        + [
            ", ".join(f"{term} {t:.2f}" for term, t, _ in table.associations(verb, role, by=by)[:6])
            for by in ("words", "classes")
        ]
        for verb, role in slots
    ]
    show(["", "Words", "Classes"], rows)


def show_t_tests(experiment):
    outcomes = {
        f"{by}, {level:.2f}, {'on' if refined else 'off'}": experiment.sieve(
            [TTEST], by=by, level=level, **({} if refined else AS_IN_THE_PAPER)
        )
        for refined, by, level in product((False, True), ("words", "classes"), (0.10, 0.05))
    }
    outcomes["classes, 0.10, off, whole clause"] = experiment.sieve(
        [TTEST], whole_clause=True, **AS_IN_THE_PAPER
    )
    outcomes["classes, 0.10, on, whole clause"] = experiment.sieve([TTEST], whole_clause=True)
    rows = [
        [
            name,
            *(shares(experiment.within(outcome, group)) for group in GROUPS),
            experiment.chi_square(outcome, "TST3", "TST4"),
            experiment.chi_square(outcome, "Relevant", "Irrelevant"),
        ]
        for name, outcome in outcomes.items()
    ]
    show(["By, level, refinements", *GROUPS, "χ², test set", "χ², relevance"], rows)
    return outcomes


def show_systems(experiment, t_test):
    by_parser = experiment.judge(parser)
    without_table = experiment.sieve([POINTS], with_table=False)
    outcomes = {
        "Nearest noun": experiment.judge(nearest_noun),
        "Parser": by_parser,
        "t test, then the parser": [p if t is None else t for t, p in zip(t_test, by_parser, strict=True)],
        "Parser, then the t test": [t if p is None else p for t, p in zip(t_test, by_parser, strict=True)],
        f"`{TTEST}`, then `{POINTS}`": experiment.sieve([TTEST, POINTS]),
        f"`{POINTS}`, no table": without_table,
        f"`{POINTS}`, with the table": (with_table := experiment.sieve([POINTS])),
    }
    rows = [
        [
            name,
            *(f"{100 * (part := experiment.within(outcome, g)).count(True) / len(part):.1f}" for g in GROUPS),
            versus(outcome, by_parser),
        ]
        for name, outcome in outcomes.items()
    ]
    show(["Right, of all clauses", *GROUPS, "Against the parser"], rows)
    print("The table's effect on", POINTS, versus(with_table, without_table), end="\n\n")


def show_answered(experiment, t_tests):
    """The t test and the parser on just the clauses that the t test answers."""
    by_parser, rows = experiment.judge(parser), []
    words = [experiment.token(label, label["pronoun"]).lower_ for label in experiment.labels]
    for by, kept in product(
        ("words", "classes"), (("who",), ("which",), ("that",), ("who", "which", "that"))
    ):
        results = zip(t_tests[f"{by}, 0.10, on"], by_parser, words, strict=True)
        ours, theirs = zip(*((t, p) for t, p, word in results if t is not None and word in kept), strict=True)
        rights = (f"{100 * outcome.count(True) / len(outcome):.1f}" for outcome in (ours, theirs))
        rows.append([f"{by}, {', '.join(kept)}", len(ours), *rights, versus(ours, theirs)])
    show(["By, pronoun", "Answered", "t test", "Parser", "Difference"], rows)


def report(nlp, docs, table):
    experiment = Experiment(nlp, docs, table)
    print(f"{table.clauses} clauses counted. Tested:", end=" ")
    print(*(f"{group} {sum(map(keeps, experiment.labels))}" for group, keeps in GROUPS.items()), end="\n\n")
    show_associations(table)
    t_tests = show_t_tests(experiment)
    show_systems(experiment, t_tests["classes, 0.10, on"])
    show_answered(experiment, t_tests)


def main():
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument(
        "corpora", type=Path, help="a folder with muc4-dev.jsonl and muc4-tst1.jsonl to tst4"
    )
    options.add_argument(
        "--table", type=Path, help="keep the counts in this file, and reuse them if it exists"
    )
    args = options.parse_args()
    nlp = spacy.load("en_core_web_sm")
    if args.table and args.table.exists():
        table = CollocationTable.from_disk(args.table)
    else:
        table = count_collocations(nlp, read_texts(args.corpora, COUNTED).values(), lower=True)
        if args.table:
            table.to_disk(args.table)

    texts = read_texts(args.corpora, TESTED)
    docs = dict(zip(texts, nlp.pipe(map(str.lower, texts.values()), batch_size=8), strict=True))
    report(nlp, docs, table)


if __name__ == "__main__":
    main()
