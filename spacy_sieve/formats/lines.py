"""Reading a text file line by line, so that every error can name its place."""

import re
from collections.abc import Iterator
from pathlib import Path

UNDECODED_BYTE = re.compile("[\udc80-\udcff]")


class CorpusError(ValueError):
    """A corpus that cannot be read, or that a format cannot hold."""


def broken(path: Path, line: int, cause: object) -> CorpusError:
    return CorpusError(f"{path}, line {line}: {cause}")


def numbered_lines(path: Path) -> Iterator[tuple[int, str]]:
    """The lines of a UTF-8 file, without byte-order marks or spaces at their ends."""
    with path.open(encoding="utf-8", errors="surrogateescape") as lines:
        for number, line in enumerate(lines, 1):
            if not line.isascii() and UNDECODED_BYTE.search(line):
                raise broken(path, number, "this is not UTF-8; save the file as UTF-8")
            yield number, line.removeprefix("\ufeff").strip()
