"""Whether a pronoun is possessive, which for "her" only its sentence can tell."""

from spacy_sieve.attributes import ANIMACY, ANIMATE
from spacy_sieve.english import PLURAL_TAGS, SUBJECTS, words
from spacy_sieve.mention import Mention
from spacy_sieve.parse import Parse
from spacy_sieve.rewriting.tokens import following, preceding
from spacy_sieve.state import State
from spacy_sieve.syntax.binding import is_recipient

POSSESSIVES = words("his its their my our your hers theirs mine ours yours")
CANNOT_BE_POSSESSED_TAGS = words("DT PRP PRP$ TO MD WDT WP WRB . , : -RRB-")
MAY_FOLLOW_OBJECT_TAGS = words("IN RB RP CC")
SUPERLATIVES = words("best utmost worst damnedest")
MAX_VERBS_UP = 10  # to the verb whose subject is shared; the bound keeps the time linear in a deep parse
# Verbs that need a recipient, so that "gave her flowers" has one, and verbs that may have one.
GIVING = words(
    "give gives gave given giving hand hands handed lend lends lent owe owes owed wish wishes wished wishing"
)
BRINGING = words(
    "bring brings brought send sends sent buy buys bought offer offers offered teach teaches taught "
    "tell tells told ask asks asked show shows showed shown read reads write writes wrote"
)
# Verbs after which a noun may be a verb or a role: "made her sleep", "elected her president".
CAUSING = words("make makes made making let lets letting help helps helped helping")
APPOINTING = words("make makes made elect elects elected appoint appoints appointed name names named")


def is_possessive(pronoun: Mention, state: State) -> bool | None:
    """None for a "her" that could be either."""
    if pronoun.word != "her":
        return pronoun.word in POSSESSIVES
    parse, token = pronoun.parse, pronoun.head
    after = following(parse, token)
    if after is None:
        return False
    if parse.lower[after] == "every":  # "watched her every move", but "phones her every day"
        return parse.deps[parse.heads[after]] != "npadvmod" and not parse.labels[parse.heads[after]]
    if parse.tags[after] in CANNOT_BE_POSSESSED_TAGS:
        return False
    if parse.deps[token] in SUBJECTS and parse.tags[parse.heads[token]] == "VB":  # "let her sleep"
        return False
    is_tagged_possessive = parse.tags[token] == "PRP$"
    if parse.deps[token] == "poss":
        return _owns_noun(pronoun, state) if is_tagged_possessive else None
    if parse.lower[after] in SUPERLATIVES:  # "did her best", but "knew her best"
        return None
    return None if is_tagged_possessive and parse.tags[after] not in MAY_FOLLOW_OBJECT_TAGS else False


def _owns_noun(pronoun: Mention, state: State) -> bool | None:
    """The parser takes "her" for a possessive before any bare noun, though some verbs have two objects."""
    parse, token = pronoun.parse, pronoun.head
    noun = parse.heads[token]
    verb = parse.heads[noun]
    if verb != preceding(parse, token) or _is_subject_of(pronoun, verb, state):
        return True
    word, owned = parse.lower[verb], state.by_head.get(noun)
    is_animate = owned is not None and owned.attributes & ANIMACY == ANIMATE
    if word in APPOINTING and owned and owned.knowledge.titles:
        return None
    if word in CAUSING and noun == following(parse, token) and parse.tags[noun] == "NN" and not is_animate:
        return None
    if parse.deps[noun] != "dobj" or _has_recipient(parse, verb, noun):
        return True
    if word in GIVING or (parse.lower[noun] == "home" and is_recipient(parse, token)):
        return False
    return None if word in BRINGING and parse.tags[noun] in PLURAL_TAGS and not is_animate else True


def _is_subject_of(pronoun: Mention, verb: int, state: State) -> bool:
    parse = pronoun.parse
    for _ in range(MAX_VERBS_UP):
        if (subject := parse.child(verb, SUBJECTS)) is not None:
            return (
                subject in state.by_head and state.clusters[state.by_head[subject]] is state.clusters[pronoun]
            )
        verb = parse.heads[verb]
    return False


def _has_recipient(parse: Parse, verb: int, noun: int) -> bool:
    """Or a direction, as in "gave her books away"."""
    return any(
        parse.deps[child] in ("dative", "prt") or parse.lower[child] in ("to", "back", "away", "over")
        for child in parse.children[verb] + parse.children[noun]
    ) or any(parse.deps[child] == "dobj" and child != noun for child in parse.children[verb])
