"""CoNLL-U with coreference in the MISC column's `Entity=`, as in CorefUD and GUM."""

import re
from collections.abc import Iterable, Iterator
from itertools import accumulate, pairwise
from pathlib import Path
from typing import NamedTuple

from spacy_sieve.formats.builder import PARAGRAPH_BREAK, DocumentBuilder
from spacy_sieve.formats.document import AnnotatedDocument
from spacy_sieve.formats.layout import Layout
from spacy_sieve.formats.lines import CorpusError, broken, numbered_lines
from spacy_sieve.span_groups import Offsets

NODE_ID = re.compile(r"([0-9]{1,9})(?:([-.])([0-9]{1,9}))?")
BRACKET = re.compile(r"\([^()]+\)?|[^()]+\)")
DISCONTINUOUS = re.compile(r"(.+)\[(\d+)/(\d+)\]")
SPACE_ESCAPES = {" ": r"\s", "\t": r"\t", "\n": r"\n", "\r": r"\r"}
ESCAPED_SPACES = {escape: space for space, escape in SPACE_ESCAPES.items()}


class Node(NamedTuple):
    """A word (`3`), a token of several words (`3-4`, up to `last`) or an empty node (`3.1`)."""

    line: int
    first: int
    separator: str | None
    last: int
    form: str
    misc: dict[str, str]


class Sentence(NamedTuple):
    comments: dict[str, str]
    nodes: list[Node]


def read(path: Path) -> Iterator[AnnotatedDocument]:
    reader, fields, count = None, ["eid"], 0
    for sentence in sentences(path):
        comments = sentence.comments
        if "global.Entity" in comments:
            fields = comments["global.Entity"].replace("GRP", "eid").split("-")
            if "eid" not in fields:
                raise broken(path, sentence.nodes[0].line, "the global.Entity above has no eid or GRP")
        if not reader or "newdoc" in comments:
            if reader:
                yield reader.finish()
            reader = Reader(path, comments.get("newdoc") or path.stem + (f"#{count}" if count else ""))
            count += 1
        reader.read(sentence, fields.index("eid"))
    if reader:
        yield reader.finish()


def sentences(path: Path) -> Iterator[Sentence]:
    """A sentence starts where the numbering of words does, so blank lines do not matter."""
    sentence, comments, words = Sentence({}, []), {}, 0
    for number, line in numbered_lines(path):
        if line.startswith("#"):
            key, _, value = line[1:].partition("=")
            comments[key.strip().removesuffix(" id")] = value.strip()
        elif line:
            node = parse_node(path, number, line)
            position = node.first + (node.separator == ".")
            if position == 1 and (words or not sentence.nodes):
                if sentence.nodes:
                    yield sentence
                sentence, comments, words = Sentence(comments, []), {}, 0
            elif position != words + 1:
                raise broken(path, number, f"expected word {words + 1} of the sentence, or a new sentence")
            sentence.nodes.append(node)
            words += not node.separator
    if sentence.nodes:
        yield sentence


def parse_node(path: Path, number: int, line: str) -> Node:
    columns = line.split("\t")
    if len(columns) != 10:
        raise broken(path, number, f"expected 10 columns with tabs between them, and found {len(columns)}")
    if not (match := NODE_ID.fullmatch(columns[0])):
        raise broken(path, number, f"expected an ID like 3, 3-4 or 3.1, not {columns[0]!r}")
    if not (form := columns[1].strip()):
        raise broken(path, number, "the word is empty")
    misc = dict(item.partition("=")[::2] for item in columns[9].split("|"))
    return Node(number, int(match[1]), match[2], int(match[3] or match[1]), form, misc)


class Reader(DocumentBuilder):
    """Rebuilds the text from the tokens and the spaces that MISC records. Paragraphs get a blank line."""

    last_misc: dict[str, str] | None = None

    def read(self, sentence: Sentence, entity_field: int) -> None:
        self.start_sentence(sentence.comments.get("speaker") or None)
        forms = {node.first: node.form for node in sentence.nodes if not node.separator}
        offsets: dict[int, Offsets] = {}
        for node in sentence.nodes:
            if node.separator != "." and node.first not in offsets:
                if node.first not in forms or node.last not in forms or node.last < node.first:
                    raise broken(self.path, node.line, "the words of this token do not follow it")
                self.add_space(node, starts_paragraph=not offsets and "newpar" in sentence.comments)
                indices = range(node.first, node.last + 1)
                offsets.update(
                    zip(indices, self.add_token(node.form, [forms[i] for i in indices]), strict=True)
                )
            first_word = len(self.words)
            if not node.separator:
                self.words.append(offsets[node.first])
            if "Entity" in node.misc:
                self.read_brackets(node, first_word, entity_field)

    def add_space(self, node: Node, *, starts_paragraph: bool) -> None:
        if self.last_misc is None:
            self.add_text(unescape(node.misc.get("SpacesBefore", "")))
        elif "SpacesAfter" in self.last_misc:
            self.add_text(unescape(self.last_misc["SpacesAfter"]))
        elif starts_paragraph or node.misc.get("NewPar") == "Yes":
            self.add_text(PARAGRAPH_BREAK)
        elif self.last_misc.get("SpaceAfter") != "No":
            self.add_text(" ")
        self.last_misc = node.misc

    def add_token(self, form: str, words: list[str]) -> list[Offsets]:
        """The offsets of a token's words: their own letters ("do", "n't"), or else the whole token."""
        start, end = self.add_text(form)
        if "".join(words) != form:
            return [(start, end)] * len(words)
        return list(pairwise(accumulate(map(len, words), initial=start)))

    def read_brackets(self, node: Node, first_word: int, entity_field: int) -> None:
        """A mention in several pieces is read as one span, from its first piece to its last."""
        value = node.misc["Entity"]
        if not value or BRACKET.sub("", value):
            raise broken(self.path, node.line, f"expected brackets like (e1 or e1) in Entity={value}")
        for bracket in BRACKET.findall(value):
            fields = bracket.strip("()").split("-")
            entity = fields[entity_field] if entity_field < len(fields) else fields[0]
            piece = DISCONTINUOUS.fullmatch(entity)
            entity, index, count = piece.groups() if piece else (entity, "1", "1")
            pairing = f"{entity} in {count} pieces" if piece else entity
            if bracket.startswith("(") and index == "1":
                self.open(entity, first_word, node.line, bracket=pairing)
            if bracket.endswith(")") and index == count:
                self.close(entity, node.line, bracket=pairing)

    def finish(self) -> AnnotatedDocument:
        self.add_text(unescape((self.last_misc or {}).get("SpacesAfter", "")))
        return super().finish()


def unescape(escaped: str) -> str:
    """The whitespace that a SpacesAfter or SpacesBefore spells."""
    escapes = re.findall(r"\\[stnr]|\\u[0-9a-fA-F]{4}|\s", escaped)
    spaces = (chr(int(e[2:], 16)) if len(e) > 2 else ESCAPED_SPACES.get(e, e) for e in escapes)
    return "".join(filter(str.isspace, spaces))


def escape(spaces: str) -> str:
    return "".join(SPACE_ESCAPES.get(space, f"\\u{ord(space):04X}") for space in spaces)


def write(documents: Iterable[AnnotatedDocument]) -> Iterator[bytes]:
    for number, document in enumerate(documents, 1):
        yield "".join(f"{line}\n" for line in lines(document, f"d{number}")).encode()


def lines(document: AnnotatedDocument, prefix: str) -> Iterator[str]:
    """Ids of sentences and entities start with `prefix`, since they must be unique in the file."""
    layout = Layout(document)
    if not layout.words:
        raise CorpusError(f"Document {document.id} has no words, and CoNLL-U cannot hold an empty document.")
    brackets = layout.brackets(f"{prefix}e")
    yield f"# newdoc id = {one_line(document.id)}"
    yield "# global.Entity = eid-etype-head-other"
    for number, (words, speaker) in enumerate(layout.sentences, 1):
        if PARAGRAPH_BREAK in layout.space_before(words[0]):
            yield "# newpar"
        yield f"# sent_id = {prefix}s{number}"
        if speaker:
            yield f"# speaker = {one_line(speaker)}"
        yield f"# text = {one_line(document.text[layout.words[words[0]][0] : layout.words[words[-1]][1]])}"
        for index, i in enumerate(words, 1):
            misc = [f"Entity={''.join(brackets[i])}"] if i in brackets else []
            misc += spacing(layout, i)
            yield f"{index}\t{layout.word(i)}" + "\t_" * 7 + f"\t{'|'.join(misc) or '_'}"
        yield ""


def spacing(layout: Layout, i: int) -> Iterator[str]:
    after = layout.space_before(i + 1)
    if not after:
        yield "SpaceAfter=No"
    elif after != " " or i + 1 == len(layout.words):
        yield f"SpacesAfter={escape(after)}"
    if i == 0 and (before := layout.space_before(0)):
        yield f"SpacesBefore={escape(before)}"


def one_line(text: str) -> str:
    return " ".join(text.split())
