"""Pass 7 (section 4.2.6)."""

from spacy_sieve.attributes import ANIMACY, ENTITY_TYPE, GENDER, NUMBER, PERSON, agree
from spacy_sieve.english import PARADIGMS
from spacy_sieve.mention import PRONOUN, Mention
from spacy_sieve.passes.base import sieve_pass
from spacy_sieve.passes.search import PronounPass
from spacy_sieve.state import State


@sieve_pass("sieve_pronouns")
class Pronouns(PronounPass):
    """The first candidate whose cluster agrees in number, gender, person, animacy and entity type."""

    rule = "agreement"

    def tries(self, mention: Mention, state: State) -> bool:
        return mention.form in PARADIGMS and super().tries(mention, state)

    def matches(self, mention: Mention, antecedent: Mention, state: State) -> bool:
        ours, theirs = state.clusters[mention].attributes, state.clusters[antecedent].attributes
        return (
            agree(ours, theirs, NUMBER, GENDER, ANIMACY, ENTITY_TYPE)
            and (agree(ours, theirs, PERSON) or _is_speaker_shift(mention, antecedent, state))
            and _is_previous(antecedent, mention)
        )


def _is_previous(antecedent: Mention, mention: Mention) -> bool:
    """A phrase comes after its modifiers, as in the paper's role appositive: "his" before "his father"."""
    return antecedent.head < mention.head


def _is_speaker_shift(mention: Mention, antecedent: Mention, state: State) -> bool:
    """Person may differ between two pronouns if one is quoted: "[I] voted my conscience," [she] said."""
    quote_of = state.quote_of
    return antecedent.kind == PRONOUN and (quote_of[mention.head] < 0) != (quote_of[antecedent.head] < 0)
