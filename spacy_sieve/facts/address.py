"""Whom a sentence addresses."""

from spacy_sieve.attributes import ANIMATE, PERSONAL_NAME
from spacy_sieve.english import SUBJECTS, words
from spacy_sieve.mention import PROPER, Mention

VOCATIVE_DEPS = words("npadvmod intj dep advcl ccomp ROOT")
BEFORE_VOCATIVE = words(", . ! ? : \" “ ‘ ' dear hi hello hey oh")
AFTER_VOCATIVE = words(", . ! ? : ; —")


def is_vocative(mention: Mention) -> bool:
    """As in "[Sophie], did you see it?" and "Thank you, [doctor]"."""
    parse = mention.parse
    if mention.end >= len(parse.words) or parse.words[mention.end] not in AFTER_VOCATIVE:
        return False
    before = parse.lower[mention.start - 1] if mention.start else "."
    if not (before in BEFORE_VOCATIVE or before.isspace()) or mention.form not in ("bare", "possessed"):
        return False
    if parse.words[mention.end] == ":" and before != "dear":  # a speaker's label
        return False
    is_lone_name = mention.kind == PROPER and mention.start == mention.head
    if not mention.attributes & (ANIMATE | PERSONAL_NAME) and not is_lone_name:
        return False
    dep, head = parse.deps[mention.head], parse.heads[mention.head]
    if dep in SUBJECTS:  # the parser gives the verb two subjects
        return any(parse.deps[child] in SUBJECTS and child > mention.head for child in parse.children[head])
    return dep in VOCATIVE_DEPS or (dep == "appos" and parse.lower[head] == "you")


def is_generic_you(pronoun: Mention) -> bool:
    """The "you" of "you know" and "you never can tell", which means nobody in particular."""
    after = pronoun.parse.lower[pronoun.head + 1 : pronoun.head + 4]
    if after[:1] in (["know"], ["see"]):
        return after[1:2] in ([","], ["."])
    return after[:2] == ["never", "know"] or after in (["never", "can", "tell"], ["can", "never", "tell"])
