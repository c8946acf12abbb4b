"""The user's own aliases."""

from collections.abc import Iterator, Sequence
from dataclasses import field

from spacy_sieve.facts.names import name_tokens
from spacy_sieve.mention import PRONOUN, PROPER, Mention, Proposal
from spacy_sieve.passes.base import Pass, sieve_pass
from spacy_sieve.state import State


@sieve_pass("sieve_aliases")
class Aliases(Pass):
    """Names that the user says are one entity's: `aliases=[["Big Blue", "IBM"]]`."""

    confidence = 1.0
    aliases: Sequence[Sequence[str]] = field(default_factory=list)

    def __post_init__(self) -> None:
        if any(isinstance(group, str) for group in self.aliases):
            raise ValueError('aliases must be a list of lists of names, such as [["Big Blue", "IBM"]].')
        self._groups: dict[str, int] = {}
        for group, spellings in enumerate(self.aliases):
            for spelling in spellings:
                if self._groups.setdefault(_key(spelling), group) != group:
                    raise ValueError(f"The alias '{spelling}' is in two groups. List it in one only.")

    def propose(self, state: State) -> Iterator[Proposal]:
        latest: dict[int, Mention] = {}
        for mention in state.mentions if self._groups else ():
            group = self._group_of(mention)
            if group is not None:
                if group in latest:
                    yield Proposal(mention, latest[group], "alias")
                latest[group] = mention

    def _group_of(self, mention: Mention) -> int | None:
        if mention.kind == PRONOUN or mention.is_coordination:
            return self._groups.get(_key(mention.text)) if mention.is_coordination else None
        core = name_tokens(mention) if mention.kind == PROPER else range(mention.start, mention.head + 1)
        group = self._groups.get(_key(mention.text))
        return self._groups.get(_key(mention.parse.slice(core.start, core.stop))) if group is None else group


def _key(name: str) -> str:
    return " ".join(name.lower().replace(".", "").split()).removeprefix("the ")
