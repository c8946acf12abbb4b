"""The chains of links that lead from each mention of an entity to one of them."""

from collections.abc import Iterable, Iterator

from spacy_sieve.mention import Mention, MentionLink


class Chains:
    """An entity's links form a tree, so there is one chain between any two of its mentions."""

    def __init__(self, links: Iterable[MentionLink]) -> None:
        self._links: dict[Mention, list[MentionLink]] = {}
        for link in links:
            self._links.setdefault(link.mention, []).append(link)
            self._links.setdefault(link.antecedent, []).append(link)

    def towards(self, goal: Mention) -> Iterator[tuple[Mention, MentionLink, Mention]]:
        """Each other mention, the first link of its chain and where that leads; the nearest first."""
        queue, seen = [goal], {goal}
        for nearer in queue:
            for link in self._links.get(nearer, ()):
                mention = link.mention if link.antecedent is nearer else link.antecedent
                if mention not in seen:
                    seen.add(mention)
                    queue.append(mention)
                    yield mention, link, nearer
