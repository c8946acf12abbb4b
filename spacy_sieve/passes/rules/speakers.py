"""First- and second-person pronouns."""

from bisect import bisect
from collections.abc import Iterator

from spacy_sieve.attributes import ANIMATE, FIRST, INANIMATE, SECOND, SINGULAR
from spacy_sieve.constraints import can_link
from spacy_sieve.facts.address import is_generic_you, is_vocative
from spacy_sieve.facts.attribution import attribute_quotes
from spacy_sieve.facts.names import name_words
from spacy_sieve.facts.turns import Turn, Voice
from spacy_sieve.mention import PRONOUN, PROPER, Mention, Proposal
from spacy_sieve.passes.base import Pass, sieve_pass
from spacy_sieve.state import State


@sieve_pass("sieve_speakers")
class Speakers(Pass):
    """Who speaks is "I", and who is spoken to is "you": [Edward] told Alice, "[I] have found it"."""

    def propose(self, state: State) -> Iterator[Proposal]:
        pronouns = [mention for mention in state.mentions if mention.attributes & (FIRST | SECOND)]
        if pronouns:
            conversation = Conversation(state)
            for pronoun in pronouns:
                yield from conversation.hear(pronoun)


class Conversation:
    """Follows a text's voices, and remembers how each was last referred to."""

    def __init__(self, state: State) -> None:
        parse = state.parse
        self.state = state
        self.narration = Turn(0, len(parse), Voice("narrator"))
        layers = attribute_quotes(parse, state.quotes, state.breaks), state.turns
        self.layers = [([turn.start for turn in turns], turns) for turns in layers if turns]
        self.latest: dict[tuple[Voice, str], Mention] = {}
        self.vocatives = {m.sentence: m for m in state.mentions if m.kind != PRONOUN and is_vocative(m)}
        names = (m for m in state.mentions if m.kind == PROPER) if parse.speakers else ()
        self.by_name = {"".join(name_words(name)): name for name in names}

    def hear(self, pronoun: Mention) -> Iterator[Proposal]:
        turn = self.turn_at(pronoun.head)
        voice, role = turn.speaker, pronoun.form
        rule = f"{'group' if role == 'we' else 'speaker'}_of_{voice.source}"
        if role == "you" and is_generic_you(pronoun):
            role = rule = "generic_you"
        elif role == "you":
            rule = f"hearer_of_{voice.source}"
            if turn.hearer and not self.is_same(turn.hearer, voice):
                voice, role = turn.hearer, "i"
            vocative = self.vocatives.get(pronoun.sentence)
            if vocative and self.turn_at(vocative.head) is turn and can_link(pronoun, vocative, self.state):
                yield Proposal(pronoun, vocative, "vocative")
        elif role == "we" and (group := self.group_with_speaker(pronoun, turn)):
            self.latest[voice, role], rule = group, "group_with_speaker"
        antecedent = self.last_mention(voice, role)
        self.latest[voice, role] = pronoun
        if antecedent and can_link(pronoun, antecedent, self.state):
            yield Proposal(pronoun, antecedent, rule)

    def turn_at(self, token: int) -> Turn:
        for starts, turns in self.layers:
            turn = turns[bisect(starts, token) - 1]
            if turn.start <= token < turn.end:
                return turn
        return self.narration

    def last_mention(self, voice: Voice, role: str) -> Mention | None:
        return self.latest.get((voice, role)) or (self.name_of(voice) if role == "i" else None)

    def name_of(self, voice: Voice) -> Mention | None:
        if voice.token is None:
            return self.by_name.get("".join(filter(str.isalnum, voice.name.lower())))
        mention = self.state.by_head.get(voice.token)
        if mention is None:
            return None
        attributes = self.state.clusters[mention].attributes
        is_thing = attributes & INANIMATE and not attributes & ANIMATE and mention.kind != PROPER
        return mention if attributes & SINGULAR and not is_thing else None

    def is_same(self, one: Voice, other: Voice) -> bool:
        ours, theirs = self.last_mention(one, "i"), self.last_mention(other, "i")
        clusters = self.state.clusters
        return one is other or bool(ours and theirs and clusters[ours] is clusters[theirs])

    def group_with_speaker(self, we: Mention, turn: Turn) -> Mention | None:
        """A phrase such as "Anna and I" in this sentence or the last, if no "we" has come since."""
        for index in range(we.index - 1, max(we.index - 12, -1), -1):
            mention = self.state.mentions[index]
            if mention.form == "we" or mention.sentence < we.sentence - 1 or mention.start < turn.start:
                break
            if mention.is_coordination and "i" in mention.text.split() and not mention.contains(we):
                return mention
        return None
