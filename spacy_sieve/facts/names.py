"""The name inside a proper mention: "Rebecca Schaeffer" in "the actress Rebecca Schaeffer, 21"."""

from spacy_sieve.english import PROPER_TAGS, words
from spacy_sieve.facts.description import NUMERIC_LABELS
from spacy_sieve.mention import Mention

JOINERS = words("- – & de del della da di du van von der den la le al el bin ibn")
NOT_NAME_WORDS = words("the 's ’s ' ’ - – , \" “ ” ( )") | {""}


def name_tokens(mention: Mention) -> range:
    """The head's named entity, and the proper nouns next to it that belong to no other entity."""
    parse, head = mention.parse, mention.head
    tags, labels = parse.tags, parse.labels
    entity = range(head, head + 1) if labels[head] in NUMERIC_LABELS else parse.entity(head)
    start, end = max(entity.start, mention.start), min(entity.stop, mention.end)

    def continues(token: int) -> bool:
        is_other_entity = labels[token] and labels[head] and labels[token] != labels[head]
        return not is_other_entity and (tags[token] in PROPER_TAGS or parse.lower[token] in JOINERS)

    while start > mention.start and (continues(start - 1) or tags[start - 1] == "_SP"):
        start -= 1
    while end < mention.end and (continues(end) or tags[end] in ("CD", "_SP")):
        end += 1
    if end < mention.end - 1 and parse.lower[end] == "of" and labels[head] != "PERSON":
        owner = end + 1 + (parse.lower[end + 1] == "the")
        while owner < mention.end and tags[owner] in PROPER_TAGS:
            end = owner = owner + 1
    while start < head and tags[start] in ("_SP", "HYPH"):
        start += 1
    while end > head + 1 and tags[end - 1] in ("_SP", "HYPH", "POS"):
        end -= 1
    return range(start, end)


def name_words(mention: Mention) -> tuple[str, ...]:
    """The name's words in lower case, without article, punctuation or full stops."""
    if mention.name is None:
        tokens = name_tokens(mention)
        spelled = " ".join(mention.parse.lower[tokens.start : tokens.stop]).replace(".", "").split()
        bare = (word.removesuffix("'s").removesuffix("’s") for word in spelled)
        head = mention.word or mention.parse.lower[mention.head]  # a merged token may have no last word
        mention.name = tuple(word for word in bare if word not in NOT_NAME_WORDS) or (head,)
    return mention.name
