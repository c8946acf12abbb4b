"""Why a mention is in its cluster, in words."""

from spacy.tokens import Span

from spacy_sieve.attributes import describe
from spacy_sieve.cache import find_state
from spacy_sieve.mention import MentionLink


def describe_link(link: MentionLink) -> str:
    shared = describe(link.mention.attributes & link.antecedent.attributes)
    agreed = f"; both {', '.join(shared)}" if shared else ""
    return f"{link.rule.replace('_', ' ')} ({link.pass_name}){agreed}; confidence {link.confidence:.2f}"


def explain(span: Span) -> str:
    state = find_state(span.doc, quick=True)
    links = state.links if state else []
    return "\n".join(describe_link(k) for k in links if (k.mention.start, k.mention.end) == (span.start, span.end))
