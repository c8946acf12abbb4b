"""The corpora that the weights and the rules' precision come from, parsed."""

from argparse import ArgumentParser
from collections.abc import Callable, Iterator
from functools import cache, cached_property
from pathlib import Path
from typing import Any, NamedTuple

import spacy
import srsly
from spacy.language import Language
from spacy.tokens import Doc, DocBin
from tqdm import tqdm

from spacy_sieve.learning.gold import Gold
from spacy_sieve.mention import HIDDEN, MentionLink
from spacy_sieve.state import State

NON_COMMERCIAL_GENRES = ("essay", "fiction", "letter", "podcast", "whow")  # of OntoGUM
ENGLISH = spacy.blank("en")


class Document(NamedTuple):
    row: dict[str, Any]
    doc: Doc
    is_partial: bool  # whether some mentions are not labelled

    def gold(self, state: State) -> Gold:
        if "candidates" not in self.row:
            return Gold(state, self.row["clusters"], partial=self.is_partial)
        right = [name["span"] for name in self.row["candidates"] if name["coreferent"]]
        wrong = [[name["span"]] for name in self.row["candidates"] if not name["coreferent"]]
        return Gold(state, [[self.row["pronoun"], *right], *wrong], partial=True)

    def judged_links(self, sieve: Callable[[Doc], Doc]) -> Iterator[tuple[MentionLink, bool]]:
        """A link is right if its mentions share a gold cluster. Those that gold cannot show are skipped."""
        state = sieve(self.doc.copy())._.sieve
        gold = self.gold(state)
        for link in state.links:
            is_judged = not gold.partial or link.mention in gold.cluster_of
            if is_judged and HIDDEN not in (link.mention.listing, link.antecedent.listing):
                is_right = gold.judge(link.mention, [link.antecedent], state)
                yield link, bool(is_right and is_right[0])


class Corpora:
    def __init__(self, folder: Path, parses: Path | None, model: str = "en_core_web_sm") -> None:
        self.folder, self.parses, self.model = folder, parses, model
        self.read = cache(self._read)

    @cached_property
    def nlp(self) -> Language:
        return spacy.load(self.model)

    def ontogum(self, *, commercial: bool) -> list[Document]:
        """The part of the train split that anyone may use, or the rest."""
        documents = self.read("ontogum-train")
        return [d for d in documents if (d.row["genre"] not in NON_COMMERCIAL_GENRES) == commercial]

    def _read(self, name: str) -> list[Document]:
        rows = list(srsly.read_jsonl(self.folder / f"{name}.jsonl"))
        stored = self.parses and self.parses / self.model / f"{name}.spacy"
        if stored and stored.exists():
            docs = list(DocBin().from_disk(stored).get_docs(ENGLISH.vocab))
        else:
            docs = list(self.nlp.pipe(tqdm([row["text"] for row in rows], name, disable=None), batch_size=16))
            if stored:
                stored.parent.mkdir(parents=True, exist_ok=True)
                DocBin(docs=docs).to_disk(stored)
        return [
            Document(row, doc, not name.startswith("ontogum")) for row, doc in zip(rows, docs, strict=True)
        ]


def argument_parser(description: str | None) -> ArgumentParser:
    parser = ArgumentParser(description=description)
    parser.add_argument("corpora", type=Path, help="the folder with ontogum-train.jsonl and the others")
    parser.add_argument("--parses", type=Path, help="a folder in which to keep the parses between runs")
    return parser
