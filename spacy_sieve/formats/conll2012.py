"""CoNLL-2012: a word a line, with the coreference brackets in the last column.

Dialects differ in their columns: two (document, brackets), three (index, word, brackets), or the word
in the fourth and, from twelve columns on, the speaker in the tenth.
Part N of a document, from 1 on, has the id `name#N`.
"""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from spacy_sieve.formats.builder import PARAGRAPH_BREAK, DocumentBuilder
from spacy_sieve.formats.document import AnnotatedDocument
from spacy_sieve.formats.layout import Layout
from spacy_sieve.formats.lines import broken, numbered_lines

BEGIN = re.compile(r"#\s*begin document\s*(?P<name>.*?)(?:;\s*part\s+0*(?P<part>\d*))?;?", re.IGNORECASE)
END = re.compile(r"#\s*end document", re.IGNORECASE)
BRACKET = re.compile(r"\(\d+\)?|\d+\)")
WORD_INDEX = re.compile(r"[0-9]{1,9}")
EMPTY = ("-", "_")
TREEBANK_ESCAPES = {
    "-LRB-": "(",
    "-RRB-": ")",
    "-LSB-": "[",
    "-RSB-": "]",
    "-LCB-": "{",
    "-RCB-": "}",
    "/.": ".",
    "/?": "?",
    "/-": "-",
}


def read(path: Path) -> Iterator[AnnotatedDocument]:
    reader, began, unnamed = None, 0, 0
    for number, line in numbered_lines(path):
        if begin := BEGIN.fullmatch(line):
            if reader:
                break
            name = begin["name"].removeprefix("(").removesuffix(")")
            if not name:
                name, unnamed = path.stem + (f"#{unnamed}" if unnamed else ""), unnamed + 1
            reader, began = Reader(path, name + (f"#{begin['part']}" if begin["part"] else "")), number
        elif reader and END.match(line):
            yield reader.finish()
            reader = None
        elif reader and not line.startswith("#"):
            reader.read(line, number)
        elif line and not line.startswith("#"):
            raise broken(path, number, "expected '#begin document'")
    if reader:
        raise broken(path, began, "this document has no '#end document'")


class Reader(DocumentBuilder):
    """Joins words with spaces, and speakers' turns with a blank line."""

    after_blank_line = False
    next_index: str | None = None
    speaker: str | None = None

    def read(self, line: str, number: int) -> None:
        if not line:
            self.after_blank_line = True
            return
        index, word, speaker, brackets = self.columns(line, number)
        # A blank line is a stray one if the numbering of the words goes on.
        if not self.words or (self.after_blank_line and index != self.next_index):
            self.start_sentence(speaker)
            if self.words:
                self.add_text(" " if speaker == self.speaker else PARAGRAPH_BREAK)
            self.speaker = speaker
        else:
            self.add_text(" ")
        self.after_blank_line = False
        self.next_index = str(int(index) + 1) if WORD_INDEX.fullmatch(index) else None
        self.words.append(self.add_text(TREEBANK_ESCAPES.get(word, word)))
        for bracket in brackets:
            if bracket.startswith("("):
                self.open(bracket.strip("()"), len(self.words) - 1, number)
            if bracket.endswith(")"):
                self.close(bracket.strip("()"), number)

    def columns(self, line: str, number: int) -> tuple[str, str, str | None, list[str]]:
        """A line's word index, word, speaker and brackets."""
        # OntoGUM's three columns have tabs between them, and now and then an empty word.
        columns = [c.strip() or "_" for c in line.split("\t")] if line.count("\t") == 2 else line.split()
        if len(columns) == 2:
            index, word = "", "_"
        elif len(columns) == 3:
            index, word = columns[:2]
        elif len(columns) >= 5:
            index, word = columns[2:4]
        else:
            raise broken(self.path, number, f"expected 2, 3, or 5 or more columns, and found {len(columns)}")
        speaker = columns[9].replace("_", " ").strip() if len(columns) >= 12 else ""
        last = columns[-1]
        if last not in EMPTY and BRACKET.sub("", last).strip("|"):
            raise broken(self.path, number, f"expected brackets like (1|(2) or '-' at the end, not {last!r}")
        return index, word, None if speaker in ("", "-") else speaker, BRACKET.findall(last)


def write(documents: Iterable[AnnotatedDocument]) -> Iterator[bytes]:
    for document in documents:
        yield "".join(f"{line}\n" for line in lines(document)).encode()


def lines(document: AnnotatedDocument) -> Iterator[str]:
    layout = Layout(document)
    brackets = layout.brackets()
    name, *numbered = re.split(r"(?<=.)#([1-9][0-9]*)$", " ".join(document.id.split()))
    part = numbered[0] if numbered else "0"
    first_column = one_column(name.lstrip("# "))
    yield f"#begin document ({name}); part {part:0>3}"
    for words, speaker in layout.sentences:
        middle = f"-\t-\t-\t-\t-\t{one_column(speaker or '')}\t*"
        for index, i in enumerate(words):
            last = "|".join(brackets.get(i, "-"))
            yield f"{first_column}\t{part}\t{index}\t{layout.word(i)}\t{middle}\t{last}"
        yield ""
    yield "#end document"


def one_column(value: str) -> str:
    return "_".join(value.split()) or "-"
