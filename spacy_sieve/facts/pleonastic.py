"""The "it" that refers to nothing: "it is snowing", "it seems that", "it is hard to say"."""

from spacy_sieve.english import COPULAS, SUBJECTS, words
from spacy_sieve.parse import Parse

WEATHER_VERBS = words(
    "rain rains rained raining snow snows snowed snowing hail hails hailed hailing drizzle drizzles drizzled "
    "drizzling sleets sleeted sleeting thundered thundering pouring"
)
BECOMING_VERBS = words("get gets got getting grow grows grew growing")
AMBIENT_PREDICATES = WEATHER_VERBS | words(
    "dark sunny rainy cloudy windy foggy snowy stormy overcast misty humid late early time noon midnight "
    "morning afternoon evening night dawn dusk daylight spring summer autumn winter o'clock o’clock"
)
RAISING_VERBS = words(
    "seem seems seemed appear appears appeared happen happens happened turn turns turned follows followed "
    "occurs occurred matter matters mattered look looks looked sound sounds sounded feel feels felt"
)
COSTING_VERBS = words("take takes took taken taking cost costs help helps helped hurt hurts")
JUDGING_VERBS = words(
    "make makes made making find finds found finding think thinks thought consider considers considered"
)
VERDICTS = words(
    "pity shame miracle wonder relief surprise mistake pleasure honour honor privilege coincidence fact mercy"
)
CLAUSES = words("ccomp xcomp csubj")
PREDICATES = words("acomp attr oprd")


def is_pleonastic(parse: Parse, it: int) -> bool:
    if parse.deps[it] == "expl":
        return True
    if _stands_before_clause(parse, it):
        return True
    if parse.deps[it] not in SUBJECTS:
        return False
    verb = parse.heads[it]
    word = parse.lower[verb]
    if word in WEATHER_VERBS:
        return parse.child(verb, ("dobj",)) is None
    if parse.lower[it - 1 : it + 3] in (["when", "it", "comes", "to"], ["when", "it", "came", "to"]):
        return True
    predicate = parse.child(verb, PREDICATES)
    is_linking = word in COPULAS or word in BECOMING_VERBS
    if is_linking and predicate is not None and parse.lower[predicate] in AMBIENT_PREDICATES:
        return parse.child(predicate, ("det", "poss")) is None
    after = parse.lower[verb + 1 : verb + 3]
    if word in COPULAS and (
        not WEATHER_VERBS.isdisjoint(after[:1]) or (predicate and is_verdict(parse, predicate))
    ):
        return True
    is_comparison = after in (["as", "if"], ["as", "though"]) or (
        after[:1] == ["like"] and parse.deps[verb + 1] == "mark"
    )
    if is_comparison and (word in RAISING_VERBS or word in COPULAS):
        return True
    clause = _later_clause(parse, verb)
    if clause is None:
        return False
    if word in RAISING_VERBS or parse.deps[it] == "nsubjpass":  # not "it seems to work"
        return parse.deps[clause] == "ccomp" or predicate is not None
    return word in COSTING_VERBS or predicate is not None


def is_verdict(parse: Parse, noun: int) -> bool:
    """A predicate that judges the clause after it: "it is a [pity] that"."""
    return parse.lower[noun] in VERDICTS and parse.lower[noun + 1 : noun + 2] in (["that"], ["to"])


def _stands_before_clause(parse: Parse, it: int) -> bool:
    """As in "made it clear that" and "find it hard to say"."""
    is_object = it > 0 and parse.lower[it - 1] in JUDGING_VERBS
    after = it + 1 + (parse.tags[it + 1 : it + 2] == ["RB"])
    is_judged = parse.tags[after : after + 1] in (["JJ"], ["JJR"])
    return is_object and is_judged and parse.lower[after + 1 : after + 2] in (["that"], ["to"], ["for"])


def _later_clause(parse: Parse, verb: int) -> int | None:
    """A clause after the verb that could be its true subject."""
    for child in parse.children[verb]:
        if child > verb:
            if parse.deps[child] in CLAUSES:
                return child
            if parse.deps[child] == "advcl" and parse.lower[parse.left_edges[child]] == "for":
                return child
    return None
