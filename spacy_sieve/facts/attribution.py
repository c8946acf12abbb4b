"""Who says each quotation, and to whom."""

from bisect import bisect
from collections.abc import Iterable
from itertools import groupby, pairwise

from spacy_sieve.english import NOUN_TAGS, OBJECTS, SUBJECTS, VERB_TAGS, words
from spacy_sieve.facts.quotes import MARKS
from spacy_sieve.facts.turns import Turn, Voice
from spacy_sieve.parse import Parse
from spacy_sieve.syntax.binding import subject_of

REPORTING_VERBS = words("""
    say says said saying tell tells told telling ask asks asked asking reply replies replied answer answers
    answered add adds added adding write writes wrote writing state states stated stating explain explains
    explained explaining cry cries cried shout shouts shouted yell yells yelled scream screams screamed call
    calls called whisper whispers whispered mutter mutters muttered murmur murmurs murmured exclaim exclaims
    exclaimed continue continues continued remark remarks remarked observe observes observed declare
    declares declared insist insists insisted admit admits admitted recall recalls recalled note notes noted
    think thinks thought wonder wonders wondered respond responds responded retort retorted inquire inquired
    enquired demand demands demanded begin begins began repeat repeats repeated comment comments commented
    announce announces announced warn warns warned promise promises promised suggest suggests suggested
    agree agrees agreed argue argues argued claim claims claimed complain complained confess confessed
    protest protested plead pleaded beg begged urge urged assure assured remind reminded interrupt
    interrupted snap snaps snapped sigh sighs sighed laugh laughs laughed growl growled returned rejoined
    resumed concluded tweeted
""")
REACH = 12  # tokens between a quotation and its reporting verb
PERSON_PRONOUNS = words("i me he him she her we they")


def attribute_quotes(parse: Parse, quotes: list[range], breaks: list[int]) -> list[Turn]:
    """A turn for each quotation of speech. Quoted titles and phrases have none."""
    turns: list[Turn] = []
    recent: list[tuple[int, Voice]] = []  # the paragraph and the speaker of each paragraph with speech
    bounds = [-1, *breaks, len(parse)]
    for paragraph, group in groupby(quotes, lambda quote: bisect(breaks, quote.start)):
        tokens = range(bounds[paragraph] + 1, bounds[paragraph + 1])
        reported = [(quote, _reported(parse, quote, tokens)) for quote in group]
        speech = [(quote, turn) for quote, turn in reported if turn or _is_speech(parse, quote, tokens)]
        if not speech:
            continue
        first = next((turn for _, turn in speech if turn), None)
        if first is None:
            continues = bool(turns) and parse.words[turns[-1].end - 1] not in MARKS
            first = _unnamed_turn(parse, speech[0][0], tokens, paragraph, recent, continues)
        current = first
        for number, (quote, turn) in enumerate(speech):
            if number and not turn and parse.words[turns[-1].end - 2] != ",":
                turn = _actors_turn(parse, range(quote.start - 1, turns[-1].end - 1, -1), ("ROOT",))
            current = turn or current
            turns.append(Turn(quote.start, quote.stop, current.speaker, current.hearer))
        recent.append((paragraph, current.speaker))
    _add_hearers(turns, breaks)
    return turns


def _is_speech(parse: Parse, quote: range, paragraph: range) -> bool:
    ends_clause = len(quote) > 2 and parse.tags[quote.stop - 2] in (".", ",")
    return quote.start == paragraph.start or ends_clause or parse.words[quote.start - 1] in (",", ":", ".")


def _reported(parse: Parse, quote: range, paragraph: range) -> Turn | None:
    """The turn that a reporting verb next to the quotation describes."""
    after: Iterable[int] = range(quote.stop, min(quote.stop + REACH, paragraph.stop))
    before = range(quote.start - 1, max(quote.start - REACH, paragraph.start) - 1, -1)
    is_introduced = bool(before) and parse.words[quote.start - 1] in (",", ":")
    if parse.words[quote.stop - 2] == "." or (is_introduced and parse.words[quote.stop - 2] != ","):
        after = ()
    for side in (after, before):
        for token in side:
            if parse.words[token] in MARKS or parse.tags[token] == ".":
                break
            if parse.lower[token : token + 2] == ["according", "to"] and (
                source := parse.child(token + 1, ("pobj",))
            ):
                return Turn(0, 0, Voice("quotation", source))
            if parse.lower[token] in REPORTING_VERBS and parse.tags[token] in VERB_TAGS:
                speaker = _speaker_of(parse, token, quote)
                if speaker is not None:
                    hearer = _hearer_of(parse, token, quote, speaker)
                    return Turn(0, 0, Voice("quotation", speaker), hearer)
    return None


def _speaker_of(parse: Parse, verb: int, quote: range) -> int | None:
    if verb == quote.stop:  # inverted: "...," said Anna
        for token in range(verb + 1, min(verb + REACH, len(parse))):
            if parse.tags[token] in (*NOUN_TAGS, "PRP") and parse.deps[token] not in (
                "compound",
                "poss",
                "nmod",
            ):
                return token
    subject = subject_of(parse, verb)
    if subject is None or subject in quote:
        return verb - 1 if verb and parse.tags[verb - 1] in ("NNP", "PRP") else None
    return subject


def _hearer_of(parse: Parse, verb: int, quote: range, speaker: int) -> Voice | None:
    for child in parse.children[verb]:
        hearer = parse.child(child, ("pobj",)) if parse.lower[child] == "to" else None
        if hearer is None and parse.deps[child] in OBJECTS:
            hearer = child
        if hearer is not None and hearer != speaker and hearer not in quote:
            return Voice("quotation", hearer)
    return None


def _unnamed_turn(
    parse: Parse,
    quote: range,
    tokens: range,
    paragraph: int,
    recent: list[tuple[int, Voice]],
    continues: bool,
) -> Turn:
    """Whoever has not finished, or acts in this paragraph, or spoke before last."""
    if continues and recent[-1][0] == paragraph - 1:
        return Turn(0, 0, recent[-1][1])
    before = range(quote.start - 1, max(tokens.start, quote.start - 10 * REACH) - 1, -1)
    after = range(quote.stop, min(tokens.stop, quote.stop + REACH))
    if turn := _actors_turn(parse, (*before, *after), ("ROOT", "ccomp")):
        return turn
    if len(recent) > 1 and recent[-1][0] == paragraph - 1 and recent[-2][0] >= paragraph - 3:
        return Turn(0, 0, recent[-2][1])
    return Turn(0, 0, Voice("dialogue"))


def _actors_turn(parse: Parse, tokens: Iterable[int], clauses: tuple[str, ...]) -> Turn | None:
    """The first person among the tokens who does something speaks, to anyone whom they turn to."""
    for token in tokens:
        verb = parse.heads[token]
        if parse.deps[token] in SUBJECTS and parse.deps[verb] in clauses and _is_person(parse, token):
            places = (
                parse.child(c, ("pobj",)) for c in parse.children[verb] if parse.lower[c] in ("to", "at")
            )
            hearer = next((Voice("dialogue", t) for t in places if t and _is_person(parse, t)), None)
            return Turn(0, 0, Voice("dialogue", token), hearer)
    return None


def _is_person(parse: Parse, token: int) -> bool:
    return parse.lower[token] in PERSON_PRONOUNS or parse.labels[token] == "PERSON"


def _add_hearers(turns: list[Turn], breaks: list[int]) -> None:
    """Where the text does not say, a speaker answers whoever has just spoken, or whoever replies."""
    near = [(a, b) for a, b in pairwise(turns) if bisect(breaks, b.start) - bisect(breaks, a.start) <= 2]
    for earlier, later in near:
        later.hearer = later.hearer or (
            earlier.hearer if later.speaker is earlier.speaker else earlier.speaker
        )
    for earlier, later in reversed(near):
        earlier.hearer = earlier.hearer or (
            later.hearer if later.speaker is earlier.speaker else later.speaker
        )
