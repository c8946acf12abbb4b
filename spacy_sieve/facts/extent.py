"""Where a noun phrase begins and ends."""

from bisect import bisect

from spacy_sieve.english import AFTER_PRONOUN, PROPER_TAGS, REFLEXIVES, SUBJECTS, VERB_TAGS, words
from spacy_sieve.facts.description import is_inside_name
from spacy_sieve.parse import Parse

PREMODIFIERS = words("det predet poss amod compound nmod nummod quantmod npadvmod punct dep")
POSTMODIFIERS = words("case acl relcl nummod amod compound nmod ccomp xcomp")
COORDINATION = words("cc conj")
# After a verb, the parser gives other prepositions to the noun wrongly as often as not.
NOUN_PREPOSITIONS = words("of to for from in at about between among against")
POSTPOSED_ADVERBS = words("here there else alone")
PUNCTUATION_TAGS = words(", . : `` '' -LRB- -RRB- HYPH NFP _SP")
LOOSE_EDGE_TAGS = PUNCTUATION_TAGS | words("UH CC WRB")
STRONG_PUNCTUATION = words(": ; ! ? — -- –")
CLOSERS = {"(": ")", "[": "]", "“": "”", '"': '"', "‘": "’"}
MAX_TOKENS = 80  # longer phrases keep only their core: 99.9% of OntoGUM's mentions are shorter


class Extents:
    def __init__(self, parse: Parse, breaks: list[int], *, with_appositives: bool) -> None:
        self.parse = parse
        stops = [
            t for t, word in enumerate(parse.words) if word in STRONG_PUNCTUATION and not parse.labels[t]
        ]
        self.stops = sorted([-1, *breaks, *stops, len(parse)])
        self.with_appositives = with_appositives

    def phrase(self, head: int, *, coordinated: bool = False) -> tuple[int, int]:
        """The head with its modifiers, and if `coordinated`, with the conjuncts after it."""
        parse = self.parse
        children = parse.children[head]
        if not children:
            return head - self._has_lost_article(head), self._with_possessive(head + 1)
        deps, start, last = parse.deps, head, head
        middle = bisect(children, head)
        for child in reversed(children[:middle]):
            if deps[child] not in PREMODIFIERS and (deps[child] != "advmod" or parse.tags[child] == "RB"):
                break
            start = parse.left_edges[child]
        if coordinated:
            last = parse.right_edges[next(child for child in reversed(children) if deps[child] == "conj")]
        else:
            for child in children[middle:]:
                if deps[child] != "punct":
                    if not self._belongs(child, head):
                        break
                    last = parse.right_edges[child]
        start, end = self.trimmed(start, head, last)
        return start, self._with_possessive(end) if end == head + 1 else end

    def pronoun(self, token: int) -> tuple[int, int]:
        parse, after = self.parse, token + 1
        has_tag = (
            after < len(parse.lower) and parse.lower[after] in AFTER_PRONOUN and parse.tags[token] == "PRP"
        )
        is_tagged = has_tag and (parse.heads[after] == token or parse.lower[after] in ("guys", "folks"))
        return token, after + is_tagged

    def trimmed(self, start: int, head: int, last: int) -> tuple[int, int]:
        """Cut at layout breaks and strong punctuation, and drop loose punctuation from both ends."""
        parse, stops = self.parse, self.stops
        block = bisect(stops, head)
        if start <= stops[block - 1]:
            start = min(stops[block - 1] + 1, head)
        if last >= stops[block]:
            last = stops[block] - 1
        if last - start >= MAX_TOKENS:
            start, last = max(start, head - MAX_TOKENS + 1), head
        tags = parse.tags
        while start < head and tags[start] in LOOSE_EDGE_TAGS:
            start += 1
        if last > head + 1:
            last = self._before_reference(head, last)
        while last > head and tags[last] in LOOSE_EDGE_TAGS:
            last -= 1
        following = last + 1
        if following < len(tags) and tags[following] in ("-RRB-", "''"):
            inside, closer = parse.words[start:following], parse.words[following]
            opened = sum(CLOSERS.get(word) == closer for word in inside)
            if opened % 2 if closer == '"' else opened > inside.count(closer):
                last = following
        return start, last + 1

    def _has_lost_article(self, noun: int) -> bool:
        """A verb takes no article, so one that the parser gives it belongs to the noun between them."""
        parse, verb = self.parse, self.parse.heads[noun]
        follows_article = noun > 0 and parse.deps[noun - 1] == "det" and parse.heads[noun - 1] == verb
        return follows_article and parse.tags[verb] in VERB_TAGS

    def _with_possessive(self, end: int) -> int:
        tags = self.parse.tags
        return end + (end < len(tags) and tags[end] == "POS" and len(self.parse.words[end]) > 1)

    def _before_reference(self, head: int, last: int) -> int:
        """Without a final citation, as in "the facts (Joyce 2006)", or a bracket that stays open."""
        words = self.parse.words
        if "(" not in words[head:last]:
            return last
        opening = last - words[last:head:-1].index("(")
        inside = words[opening + 1 : last + 2]
        if ")" not in inside:
            return opening - 1
        inside = inside[: inside.index(")")]
        is_citation = len(inside) > 1 and inside[0].istitle() and inside[-1].isdigit()
        return opening - 1 if is_citation and opening + len(inside) + 1 >= last else last

    def _belongs(self, child: int, head: int) -> bool:
        """Whether a dependent after the head is part of its phrase."""
        parse = self.parse
        dep, word, tag = parse.deps[child], parse.lower[child], parse.tags[head]
        if word in REFLEXIVES or (tag == "DT" and parse.words[parse.left_edges[child] - 1] == ","):
            return False
        if parse.labels[child] and child in parse.entity(head):
            conjunct = parse.child(head, ("conj",))
            return dep not in COORDINATION or (conjunct is not None and is_inside_name(parse, conjunct))
        is_name = tag in PROPER_TAGS
        if dep == "prep":
            if not parse.children[child]:
                return False
            if word == "of" or (parse.deps[head] in SUBJECTS and not is_name):
                return True
            # "chose the school for its size"
            if word == "for" and parse.tags[child + 1 : child + 2] == ["PRP$"]:
                return False
            is_time = parse.labels[parse.right_edges[child]] in ("DATE", "TIME")
            return word in NOUN_PREPOSITIONS and not is_time and parse.words[child - 1] != ","
        if dep == "appos":
            return self.with_appositives and not (is_name and self._is_afterthought(child))
        if dep == "relcl" and is_name:
            return (
                parse.words[parse.left_edges[child] - 1] == "," or parse.words[parse.left_edges[child]] == ","
            )
        return dep in POSTMODIFIERS or word in POSTPOSED_ADVERBS

    def _is_afterthought(self, appositive: int) -> bool:
        """After a name: a date, or the next person of a list."""
        labels = self.parse.labels
        return (
            labels[appositive] == "DATE"
            or labels[appositive] == labels[self.parse.heads[appositive]] == "PERSON"
        )
