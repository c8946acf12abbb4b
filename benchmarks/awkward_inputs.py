"""Awkward texts of any size, with parses written by hand so that no parser has to read them.

A token is `word/tag/dependency/head`, where the head is an offset from the token. A fifth field begins
an entity with that label, or continues one with `+`. The word `¶` is a blank line and `↵` a line end.
"""

import warnings
from itertools import product

from spacy.tokens import Doc

STOP = "././punct"
SPACES = {"¶": "\n\n", "↵": "\n"}
NORA_LEFT = "Nora/NNP/nsubj/1/PERSON left/VBD/ROOT/0 ././punct/-1"
SHE_SAW_HIM = "She/PRP/nsubj/1 saw/VBD/ROOT/0 him/PRP/dobj/-1 ././punct/-2"
SYLLABLES = [consonant + vowel for consonant, vowel in product("bdfgklmnprstvz", "aeiou")]

INPUTS = {}  # by name: a function from a size to pieces of text, and the full size


def build(vocab, pieces):
    tokens = [[*token.split("/"), ""][:5] for token in " ".join(pieces).split()]
    words, tags, deps, offsets, labels = map(list, zip(*tokens, strict=True))
    words = [SPACES.get(word, word) for word in words]
    entities = []
    for label in labels:
        entities.append("I" + entities[-1][1:] if label == "+" else f"B-{label}" if label else "O")
    gaps = [not (a.isspace() or b.isspace()) for a, b in zip(words, [*words[1:], " "], strict=True)]
    heads = [token + int(offset) for token, offset in enumerate(offsets)]
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", r"\[W026\]")  # spaCy gives up on the edges of a deep parse
        return Doc(vocab, words, gaps, tags=tags, deps=deps, heads=heads, ents=entities)


def awkward(size):
    def register(pieces):
        INPUTS[pieces.__name__] = pieces, size
        return pieces

    return register


def coined(number):
    """A different word for each number."""
    return "".join(SYLLABLES[number // len(SYLLABLES) ** place % len(SYLLABLES)] for place in range(3))


def name(number):
    return coined(number).title()


@awkward(50_000)
def pronouns(n):
    return [NORA_LEFT, *[SHE_SAW_HIM] * (n // 2)]


@awkward(20_000)
def plural_and_neuter_pronouns(n):
    they = "They/PRP/nsubj/1 saw/VBD/ROOT/0 it/PRP/dobj/-1 ././punct/-2"
    this = "This/DT/nsubj/1 hurt/VBD/ROOT/0 itself/PRP/dobj/-1 ././punct/-2"
    return [NORA_LEFT, they, this] * (n // 4)


@awkward(50_000)
def one_name(n):
    return [NORA_LEFT] * n


@awkward(20_000)
def names_with_one_last_word(n):
    return [
        f"{name(i)}/NNP/compound/1/PERSON Smith/NNP/nsubj/1/+ left/VBD/ROOT/0 {STOP}/-1" for i in range(n)
    ]


@awkward(10_000)
def names_with_one_first_word(n):
    firm = "Acme/NNP/compound/1/ORG {}/NNP/nsubj/1/+ sued/VBD/ROOT/0 Acme/NNP/dobj/-1/ORG ././punct/-2"
    return [firm.format(name(i)) for i in range(n)]


@awkward(5_000)
def one_cluster_of_many_names(n):
    alias = "Nora/NNP/nsubj/1/PERSON is/VBZ/ROOT/0 {}/NNP/attr/-1/PERSON ././punct/-2"
    return [f"{alias.format(name(i))} {SHE_SAW_HIM}" for i in range(n)]


@awkward(10_000)
def nouns_with_one_head(n):
    return [f"The/DT/det/2 {coined(i)}/JJ/amod/1 dog/NN/nsubj/1 left/VBD/ROOT/0 {STOP}/-1" for i in range(n)]


@awkward(10_000)
def one_noun(n):
    return ["The/DT/det/1 doctor/NN/nsubj/1 fed/VBD/ROOT/0 her/PRP$/poss/1 dog/NN/dobj/-2 ././punct/-3"] * n


@awkward(5_000)
def conjuncts_in_a_chain(n):
    rest = [f"and/CC/cc/-1 {name(i)}/NNP/conj/-2/PERSON" for i in range(n)]
    they = "They/PRP/nsubj/1 left/VBD/ROOT/0 ././punct/-1"
    return ["We/PRP/nsubj/1 met/VBD/ROOT/0 Nora/NNP/dobj/-1/PERSON", *rest, they]


@awkward(5_000)
def conjuncts_of_one_head(n):
    rest = [f",/,/punct/{-3 * i - 1} her/PRP$/poss/1 {coined(i)}/NN/conj/{-3 * i - 3}" for i in range(n)]
    return ["We/PRP/nsubj/1 met/VBD/ROOT/0 Nora/NNP/dobj/-1/PERSON", *rest]


@awkward(5_000)
def conjoined_verbs(n):
    return [NORA_LEFT, "They/PRP/nsubj/1 run/VBP/ROOT/0 home/NN/dobj/-1"] + [
        "and/CC/cc/-2 help/VBP/conj/-3 her/PRP/dobj/-1"
    ] * n


@awkward(20_000)
def one_flat_sentence(n):
    clause = "and/CC/cc/{} she/PRP/nsubj/1 saw/VBD/conj/{} the/DT/det/1 dog/NN/dobj/-2"
    rest = [clause.format(-5 * i - 1, -5 * i - 3) for i in range(n // 5)]
    return ["Nora/NNP/nsubj/1/PERSON left/VBD/ROOT/0", *rest]


@awkward(5_000)
def one_verb_with_many_arguments(n):
    arguments = ("she/PRP/nsubj", "herself/PRP/dobj", "it/PRP/nsubj", "him/PRP/dobj", "dogs/NNS/attr")
    return ["Nora/NNP/nsubj/1/PERSON is/VBZ/ROOT/0", *(f"{arguments[i % 5]}/{-i - 1}" for i in range(n))]


@awkward(5_000)
def nested_clauses(n):
    return ["Nora/NNP/nsubj/1/PERSON said/VBD/ROOT/0", *["she/PRP/nsubj/1 said/VBD/ccomp/-2"] * n]


@awkward(5_000)
def nested_infinitives(n):
    start = "Nora/NNP/nsubj/1/PERSON asked/VBD/ROOT/0 him/PRP/dobj/-1"
    return [start, *["to/TO/aux/1 ask/VB/xcomp/-3 her/PRP/dobj/-1"] * n]


@awkward(5_000)
def nested_relative_clauses(n):
    start = "Nora/NNP/nsubj/1/PERSON saw/VBD/ROOT/0 a/DT/det/1 man/NN/dobj/-2"
    return [start, *["who/WP/nsubj/1 saw/VBD/relcl/-2 his/PRP$/poss/1 friend/NN/dobj/-2"] * n]


@awkward(5_000)
def nested_prepositions(n):
    start = "Nora/NNP/nsubj/1/PERSON saw/VBD/ROOT/0 part/NN/dobj/-1"
    return [start, *["of/IN/prep/-1 her/PRP$/poss/1 part/NN/pobj/-2"] * n]


@awkward(5_000)
def nested_possessives(n):
    owners = ["Nora/NNP/poss/2/PERSON 's/POS/case/-1", *["mother/NN/poss/2 's/POS/case/-1"] * n]
    return [*owners, "aunt/NN/nsubj/1 left/VBD/ROOT/0", SHE_SAW_HIM]


@awkward(5_000)
def appositives(n):
    rest = [f",/,/punct/-1 the/DT/det/1 {coined(i)}/NN/appos/-3" for i in range(n)]
    return ["We/PRP/nsubj/1 met/VBD/ROOT/0 Nora/NNP/dobj/-1/PERSON", *rest, SHE_SAW_HIM]


@awkward(5_000)
def one_long_name(n):
    rest = [f"{name(i)}/NNP/{('conj', 'appos', 'compound')[i % 3]}/-1/+" for i in range(n)]
    return ["We/PRP/nsubj/1 met/VBD/ROOT/0 Acme/NNP/dobj/-1/ORG", *rest]


@awkward(10_000)
def an_unclosed_quotation(n):
    mine = "I/PRP/nsubj/1 saw/VBD/ROOT/0 you/PRP/dobj/-1 ././punct/-2"
    return [
        "Nora/NNP/nsubj/1/PERSON said/VBD/ROOT/0 ,/,/punct/-1 “/``/punct/-2",
        *[mine, SHE_SAW_HIM] * (n // 2),
    ]


QUOTATION = (
    "“/``/punct/7 I/PRP/nsubj/1 saw/VBD/ccomp/5 you/PRP/dobj/-1 ,/,/punct/3 ”/''/punct/2 "
    "{}/NNP/nsubj/1/PERSON said/VBD/ROOT/0 ././punct/-1"
)


@awkward(5_000)
def quotations_in_one_paragraph(n):
    return [QUOTATION.format(name(i)) for i in range(n)]


@awkward(5_000)
def a_dialogue(n):
    reply = "“/``/punct/2 We/PRP/nsubj/1 know/VBP/ROOT/0 ././punct/-1 ”/''/punct/-2 ¶/_SP/dep/-1"
    return [f"{QUOTATION.format(name(i % 2))} ¶/_SP/dep/-1 {reply}" for i in range(n // 2)]


@awkward(5_000)
def a_transcript_of_many_speakers(n):
    turn = "{}/NNP/dep/3/PERSON :/:/punct/2 I/PRP/nsubj/1 thank/VBP/ROOT/0 you/PRP/dobj/-1 ↵/_SP/dep/-1"
    return [turn.format(name(i)) for i in range(n)]


@awkward(20_000)
def marks_and_other_scripts(n):
    words = ("🙂", "彼女", "\u202eהיא", "\x00", "\x1b[0m", "(", "“", "'", "<b>", "e\u0301", "\ufeff", "that")
    return [NORA_LEFT, *(f"{words[i % len(words)]}/NNP/dep/{-i - 2}" for i in range(n)), SHE_SAW_HIM]


@awkward(5_000)
def one_long_token(n):
    return [f"{'Ab-' * 20 * n}/NNP/nsubj/1/PERSON left/VBD/ROOT/0 {STOP}/-1", *[SHE_SAW_HIM] * n]
