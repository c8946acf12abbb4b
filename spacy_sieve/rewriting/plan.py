"""Every replacement that a document allows, worked out once for all of its spans."""

from typing import NamedTuple

from spacy_sieve.english import COPULAS, SUBJECTS, THIRD_PERSON, words
from spacy_sieve.facts.names import name_words
from spacy_sieve.mention import PRONOUN, Mention
from spacy_sieve.rewriting.contractions import clitic_after, full_form
from spacy_sieve.rewriting.edit import Edit
from spacy_sieve.rewriting.naming import FIRST_AND_SECOND_PERSON, Name, Namer
from spacy_sieve.rewriting.number import is_plural
from spacy_sieve.rewriting.possessives import is_possessive
from spacy_sieve.rewriting.roles import is_echoed, is_fixed, is_partitive, needs_plural
from spacy_sieve.rewriting.tokens import is_glued, word_after, word_before
from spacy_sieve.rewriting.verbs import singular_verbs
from spacy_sieve.state import State
from spacy_sieve.views.listing import listing_of
from spacy_sieve.views.main_mention import is_name, short_form

ARGUMENTS = SUBJECTS | words("dobj dative pobj poss conj")


class Options(NamedTuple):
    first_and_second_person: bool
    nouns: bool
    min_confidence: float


class Site(NamedTuple):
    """A mention that names its entity already, or one that can be made to: its own edit comes first."""

    start_char: int
    end_char: int
    entity: int
    edits: tuple[Edit, ...]


def plan(state: State, options: Options) -> list[Site]:
    """The sites in text order."""
    planner = _Planner(state, options)
    return sorted(filter(None, map(planner.site, state.mentions)), key=lambda site: (site[0], -site[1]))


class _Planner:
    def __init__(self, state: State, options: Options) -> None:
        self.state = state
        self.parse = state.parse
        self.options = options
        self.listing = listing_of(state)
        self.namer = Namer(state, options.min_confidence, names_speakers=options.first_and_second_person)
        self.forms = THIRD_PERSON | (FIRST_AND_SECOND_PERSON if options.first_and_second_person else set())
        self._ending_at: dict[int, list[Mention]] = {}
        for mention in state.mentions:
            self._ending_at.setdefault(mention.end, []).append(mention)

    def site(self, mention: Mention) -> Site | None:
        if len(self.namer.clusters[mention].members) == 1:
            return None
        main = self.namer.main(mention)
        if mention.kind == PRONOUN:
            edits = self._replace_pronoun(mention) if mention.form in self.forms else ()
        else:
            edits = self._replace_noun(mention, main) if self.options.nouns else ()
        if edits:
            return Site(edits[0].start_char, edits[0].end_char, main.index, edits)
        if mention.kind != PRONOUN and (is_name(mention) if is_name(main) else mention.word == main.word):
            return Site(
                self.parse.start_chars[mention.head], self.parse.end_chars[mention.head], main.index, ()
            )
        return None

    def _replace_pronoun(self, pronoun: Mention) -> tuple[Edit, ...]:
        possessive = is_possessive(pronoun, self.state)
        if possessive is None or is_fixed(pronoun) or self._is_being_named(pronoun):
            return ()
        if self._is_resumptive(pronoun) or (pronoun.form in FIRST_AND_SECOND_PERSON and is_echoed(pronoun)):
            return ()
        name = self.namer.name(pronoun, possessive=possessive)
        verbs = None if name is None else {} if possessive else self._verbs(pronoun, name.main)
        if name is None or verbs is None:
            return ()
        return self._edits(pronoun, range(pronoun.start, pronoun.end), name, verbs)

    def _verbs(self, pronoun: Mention, main: Mention) -> dict[int, str] | None:
        """The verbs that must change with the pronoun. None if the sentence cannot be kept grammatical."""
        parse, token = self.parse, pronoun.head
        verbs: dict[int, str] | None = {}
        if is_plural(main, pronoun):
            if main.is_coordination and is_partitive(parse, token):
                return None
        elif pronoun.form not in ("he", "she", "it"):
            if needs_plural(parse, token) or is_echoed(pronoun):
                return None
            is_subject = pronoun.word == pronoun.form and (
                pronoun.word != "you" or parse.deps[token] in SUBJECTS
            )
            if is_subject and parse.deps[token] != "conj" and parse.child(token, ("conj",)) is None:
                verbs = singular_verbs(parse, token)
        clitic = clitic_after(parse, token)
        if verbs is None or clitic is None or clitic in verbs:
            return verbs
        if pronoun.word != pronoun.form:  # "her's", misspelt
            return None
        if word := full_form(parse, clitic):
            return verbs | {clitic: word}
        # "Tom's finished" is right in either reading, but "Tom'd" and "James's finished" are not English.
        return verbs if parse.lower[clitic] in ("'s", "’s") and not main.word.endswith("s") else None

    def _replace_noun(self, mention: Mention, main: Mention) -> tuple[Edit, ...]:
        """Give the full name for "the company" or "Tollbury"."""
        parse, head = self.parse, mention.head
        if not is_name(main) or mention.is_coordination or parse.deps[head] not in ARGUMENTS:
            return ()
        if mention.contains(main) or main.contains(mention) or self._is_being_named(mention):
            return ()
        tokens = short_form(mention)
        possessive = tokens.stop < len(parse) and parse.tags[tokens.stop] == "POS"
        if is_name(mention):
            if set(name_words(main)) <= set(name_words(mention)) or tokens.start > mention.start:
                return ()
        elif mention.form not in ("definite", "demonstrative") or tokens.stop + possessive < mention.end:
            return ()
        if parse.deps[head] in SUBJECTS and is_plural(main, mention) != is_plural(mention, mention):
            return ()
        name = self.namer.name(mention, possessive=possessive)
        edits = self._edits(mention, range(tokens.start, tokens.stop + possessive), name, {}) if name else ()
        return tuple(edit for edit in edits if edit.replacement != edit.original)

    def _is_resumptive(self, pronoun: Mention) -> bool:
        """As in "my father, he is a doctor", where the name stands just before."""
        parse, token = self.parse, pronoun.head
        if parse.deps[token] not in SUBJECTS or word_before(parse, token) != ",":
            return False
        verb, entity = parse.heads[token], self.state.clusters[pronoun]
        before = self._ending_at.get(token - 1, ())
        return any(self.state.clusters[m] is entity and parse.heads[m.head] in (verb, m.head) for m in before)

    def _is_being_named(self, mention: Mention) -> bool:
        """As in "he is Tom" and "they call him Tom", which would become "Tom is Tom"."""
        parse, verb = self.parse, self.parse.heads[mention.head]
        is_equation = parse.deps[mention.head] in SUBJECTS and parse.lower[verb] in COPULAS
        other = parse.child(verb, ("attr",) if is_equation else ("oprd",))
        name = self.namer.main(mention).word
        if mention.word in ("him", "her", "it", "them", "me") and word_after(parse, mention.head) == name:
            return True
        is_named = other not in (None, mention.head) and (is_equation or parse.deps[mention.head] != "nsubj")
        return is_named and other is not None and parse.lower[other] == name

    def _edits(self, mention: Mention, tokens: range, name: Name, verbs: dict[int, str]) -> tuple[Edit, ...]:
        parse, spelling = self.parse, self.namer.spelling
        cluster = self.listing.by_span.get((mention.start, mention.end))
        if cluster is None:
            return ()
        source = parse.start_chars[name.tokens[0]], parse.end_chars[name.tokens[-1]]

        def edit(first: int, last: int, text: str, kind: str) -> Edit:
            start, end = parse.start_chars[first], parse.end_chars[last]
            return Edit(
                start, end, parse.text[start:end], text, kind, cluster, self.namer.confidence[mention], source
            )

        text = spelling.in_place_of(name.text, tokens[0])
        if text.endswith(".") and parse.text.startswith(".", parse.end_chars[tokens[-1]]):
            text = text[:-1]  # "Acme Inc." at the end of a sentence
        edits = [edit(tokens[0], tokens[-1], text, "mention")]
        for verb, word in verbs.items():
            gap = " " if verb == tokens.stop and is_glued(parse, verb - 1) else ""
            edits.append(edit(verb, verb, gap + spelling.in_place_of(word, verb), "verb"))
        return tuple(edits)
