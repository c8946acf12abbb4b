"""What the pronoun ranker sees. Slots are positional: stored weights rely on their order."""

from bisect import bisect
from collections.abc import Iterator

from spacy_sieve.attributes import STATED_GENDER, likely_gender
from spacy_sieve.clusters import Entity
from spacy_sieve.english import OBJECTS, SUBJECTS, words
from spacy_sieve.facts.roles import Surroundings, role_of
from spacy_sieve.learning.mention_features import (
    broad_class,
    bucket,
    describe,
    form_of,
    sort_of,
    tag_at,
    word_at,
)
from spacy_sieve.learning.ranker import Features
from spacy_sieve.mention import NOMINAL, Mention
from spacy_sieve.parse import Parse
from spacy_sieve.state import State
from spacy_sieve.syntax.dependency import ancestors

PREDICATES = words("attr acomp dobj oprd")
CLAUSES = words("ccomp xcomp advcl")
ARGUMENTS = SUBJECTS | OBJECTS


class PronounFeatures:
    def __init__(self, state: State) -> None:
        self.state = state
        self._described: dict[Mention, Features] = {}

    def of(
        self, pronoun: Mention, around: Surroundings, candidates: list[Mention]
    ) -> tuple[Features, list[Features]]:
        """The features of the pronoun, and those of each candidate, which come nearest first."""
        state, parse, token = self.state, self.state.parse, pronoun.head
        role, governor = role_of(pronoun), parse.heads[token]
        predicate = parse.child(governor, PREDICATES) if role == "subject" else None
        predicate = governor if role == "owner" else predicate
        said = None if predicate is None else state.by_head.get(predicate)
        verb = around.verbs[0] if around.verbs else token
        clause = parse.child(verb, CLAUSES)
        subject = None if around.own_subject is None else state.by_head.get(around.own_subject)
        own = (
            *self._describe(pronoun),
            pronoun.word if pronoun.form == "demonstrative" else "",
            word_at(parse, token - 1),
            word_at(parse, token + 1),
            tag_at(parse, token + 2),
            word_at(parse, predicate),
            tag_at(parse, predicate) + (form_of(said) if said else ""),
            broad_class(said.knowledge.classes) if said else "none",
            "" if clause is None else parse.deps[clause] + "<>"[clause > verb],
            word_at(parse, parse.child(verb, ("mark",))),
            form_of(subject) if subject else "",
            bucket(pronoun.sentence - candidates[0].sentence),
        )
        return own, list(self._compare(pronoun, around, candidates))

    def _describe(self, mention: Mention) -> Features:
        features = self._described.get(mention)
        if features is None:
            state, parse, head = self.state, self.state.parse, mention.head
            paragraph = bisect(state.breaks, head)
            opening = parse.sentences[state.breaks[paragraph - 1] + 1 if paragraph else 0]
            opens_sentence = (
                mention.index == 0 or state.mentions[mention.index - 1].sentence < mention.sentence
            )
            features = self._described[mention] = (
                *describe(mention),
                opens_sentence + 2 * (mention.sentence == opening),
                word_at(parse, parse.heads[head]) if parse.deps[head] in ARGUMENTS else "",
                mention.word if mention.kind == NOMINAL else "",
                bucket(state.recurrence(mention)) if mention.kind == NOMINAL else -1,
            )
        return features

    def _compare(
        self, pronoun: Mention, around: Surroundings, candidates: list[Mention]
    ) -> Iterator[Features]:
        state, parse, token = self.state, self.state.parse, pronoun.head
        quote_of, breaks, entities = state.quote_of, state.breaks, state.clusters.entities
        role, verb, paragraph = role_of(pronoun), parse.lower[parse.heads[token]], bisect(breaks, token)
        branches = dict(_branches(parse, token))
        largest = max([len(entities[candidate.index].members) for candidate in candidates])
        seen: set[Entity] = set()
        subjects_between = 0
        for rank, candidate in enumerate(candidates):
            entity, head, theirs = entities[candidate.index], candidate.head, self._describe(candidate)
            their_branch = our_branch = ""
            if candidate.sentence == pronoun.sentence:
                their_branch, our_branch = _fork(parse, head, branches)
            yield (
                *theirs,
                bucket(pronoun.sentence - candidate.sentence),
                rank if head < token else -1,
                bucket(abs(pronoun.index - candidate.index)),
                bucket(abs(token - candidate.end)),
                bucket(paragraph - bisect(breaks, head)),
                subjects_between,
                -1 if entity in seen else len(seen),
                bucket(len(entity.members)),
                len(entity.members) == largest,
                (entity.first.sentence == parse.sentences[0]) + 2 * (entity.first.index == 0),
                sort_of(entity.attributes),
                entity.first.kind,
                _gender_evidence(pronoun, entity.attributes),
                candidate.form == pronoun.form,
                (theirs[1] == role) + 2 * (parse.lower[parse.heads[head]] == verb),
                (head == around.own_subject) + 2 * (head in around.subjects_above),
                their_branch,
                our_branch,
                f"{their_branch}/{our_branch}",
                (quote_of[head] >= 0) + 2 * (quote_of[token] >= 0) + 4 * (quote_of[head] == quote_of[token]),
            )
            subjects_between += theirs[1] == "subject" and entity not in seen
            seen.add(entity)


def _gender_evidence(pronoun: Mention, attributes: int) -> str:
    gender = likely_gender(attributes)
    if not (gender and pronoun.attributes & STATED_GENDER):
        return ""
    return "stated" if attributes & STATED_GENDER else "for" if gender & pronoun.attributes else "against"


def _branches(parse: Parse, token: int) -> Iterator[tuple[int, str]]:
    """Each head above the token, and how the token hangs from it. A star marks an indirect tie."""
    below = token
    for head in ancestors(parse, token):
        yield head, parse.deps[below] + "*" * (below != token)
        below = head


def _fork(parse: Parse, token: int, others: dict[int, str]) -> tuple[str, str]:
    """How this token and the other hang from the lowest head that they share."""
    if token in others:
        return "above", others[token]
    for head, branch in _branches(parse, token):
        if head in others:
            return branch, others[head]
    return "", ""
