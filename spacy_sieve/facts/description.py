"""From a span and its head to a Mention: what kind of phrase it is."""

from spacy_sieve.english import (
    AFTER_PRONOUN,
    DEMONSTRATIVES,
    INDEFINITE_ARTICLES,
    INDEFINITE_PRONOUNS,
    PARADIGM_OF,
    PROPER_TAGS,
    RELATIVE_PRONOUNS,
    words,
)
from spacy_sieve.mention import NOMINAL, PRONOUN, PROPER, Mention
from spacy_sieve.parse import Parse

RELATIVE_TAGS = words("WDT WP WP$")
NUMERIC_LABELS = words("DATE TIME PERCENT MONEY QUANTITY ORDINAL CARDINAL")
NAMES_WITH_AND = words("ORG WORK_OF_ART")
FORM_OF_DETERMINER = {
    **dict.fromkeys(INDEFINITE_PRONOUNS, "quantified"),
    **dict.fromkeys(INDEFINITE_ARTICLES, "indefinite"),
    **dict.fromkeys(DEMONSTRATIVES, "demonstrative"),
    "the": "definite",
}


def describe_mention(parse: Parse, start: int, end: int, head: int) -> Mention:
    word, tag, label = parse.lower[head], parse.tags[head], parse.labels[head]
    sentence = parse.sentences[start]
    is_alone = end - start == 1 or (
        end - start == 2 and start == head and parse.lower[end - 1] in AFTER_PRONOUN
    )
    if is_alone and (form := _pronoun_form(parse.words[head], word, tag)):
        return Mention(parse, start, end, head, sentence, PRONOUN, word, word, form, False, "")

    form, is_coordination = "bare", False
    for child in parse.children[head]:
        if start <= child < end:
            dep = parse.deps[child]
            if dep == "det":
                form = FORM_OF_DETERMINER.get(parse.lower[child], "quantified")
            elif dep == "poss":
                form = "possessed"
            elif dep == "conj":
                is_coordination = not is_inside_name(parse, child)
            elif dep == "nummod" and form == "bare" and child < head:
                form = "quantified"
    if form == "bare":
        form = FORM_OF_DETERMINER.get(parse.lower[start].partition(" ")[0], form)

    last = end - 1 if end - start > 1 and parse.tags[end - 1] == "POS" else end
    text = " ".join(parse.slice(start, last).lower().split())
    if " " in word:  # a merged token, such as "Bank of England"
        text = text.removesuffix("'s").removesuffix("’s")
        word = word.partition(" of ")[0].rpartition(" ")[2].removesuffix("'s").removesuffix("’s")
    is_name = tag in PROPER_TAGS or (
        label and label not in NUMERIC_LABELS and not parse.words[head].islower()
    )
    if form != "bare" and not label and parse.words[head].islower():
        is_name = False
    elif tag == "NN" and end == head + 2 and parse.tags[head + 1] == "CD":  # "Room 12"
        is_name = parse.words[head].istitle()
    kind = PROPER if is_name and not is_coordination else NOMINAL
    return Mention(parse, start, end, head, sentence, kind, text, word, form, is_coordination, label)


def is_inside_name(parse: Parse, conjunct: int) -> bool:
    """Whether a conjunct is the second half of one name, as in "Marks & Spencer"."""
    if parse.labels[conjunct] not in NAMES_WITH_AND:
        return False
    entity = parse.entity(conjunct)  # the entity recogniser also takes "Harold and Maureen" for a firm
    return parse.heads[conjunct] in entity and (len(entity) > 3 or parse.words[conjunct - 1] == "&")


def _pronoun_form(spelling: str, word: str, tag: str) -> str | None:
    if word in PARADIGM_OF:
        is_other_word = (word == "mine" and tag == "NN") or (spelling in ("US", "IT") and tag in PROPER_TAGS)
        return None if is_other_word else PARADIGM_OF[word]
    if word in RELATIVE_PRONOUNS and tag in RELATIVE_TAGS:
        return "relative"
    if word in DEMONSTRATIVES:
        return "demonstrative"
    return "we" if tag == "PRP" and word in ("'s", "’s") else None
