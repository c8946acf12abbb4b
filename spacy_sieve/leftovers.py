"""Telling a Doc's own stored mentions from leftovers.

`Span.as_doc` keeps the records of the whole Doc, and `Doc.from_docs` then lays the leftovers over other
text. A checksum stops most, but a leftover "she" may land on another "she". Its neighbours will not fit.
"""

from bisect import bisect
from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby
from math import inf
from operator import itemgetter

from spacy_sieve.parse import Parse
from spacy_sieve.storage import Address, Record, checksum


def without_leftovers(records: Mapping[Address, Record], parse: Parse) -> list[Address]:
    """The records that belong to this text, in the order of its mentions."""

    def sentence(address: Address) -> int:
        return parse.sentences[bisect(parse.start_chars, address[0]) - 1]

    runs = []
    for _, addresses in groupby(sorted(records, key=itemgetter(2, 0)), itemgetter(2)):
        own = sorted(_runs(addresses, records, parse.text), key=len, reverse=True)
        runs += own[:1] + [run for run in own[1:] if len(run) > 1]
    # Where two sources claim one span, the one that fits more of that sentence has it.
    groups = [list(group) for run in sorted(runs, key=len) for _, group in groupby(run, sentence)]
    claims = {(address[0], -address[1]): address for group in sorted(groups, key=len) for address in group}
    return [claims[span] for span in sorted(claims)]


def _runs(
    addresses: Iterable[Address], records: Mapping[Address, Record], text: str
) -> Iterator[list[Address]]:
    """Each series of records that fit the text, with no misfit wholly between them."""
    run: list[Address] = []
    misfit_end = inf
    for address in addresses:
        start, end, _ = address
        if start >= 0 and records[address].checksum == checksum(text[start:end]):
            if misfit_end <= start:
                yield run
                run, misfit_end = [], inf
            run.append(address)
        elif run:
            misfit_end = min(misfit_end, end)
    yield run
