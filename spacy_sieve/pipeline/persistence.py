"""Saving a component as one versioned file."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any, ClassVar, TypeVar

import srsly

from spacy_sieve.versions import NewerFormatError

S = TypeVar("S", bound="Persistent")


class Persistent:
    """spaCy's four serialisation methods, for a component that can dump and restore plain data."""

    format_name: ClassVar[str]
    format_version: ClassVar[int] = 1

    def dump(self) -> Any:
        raise NotImplementedError

    def restore(self, data: Any) -> None:
        raise NotImplementedError

    def to_bytes(self, *, exclude: Iterable[str] = ()) -> bytes:
        return srsly.msgpack_dumps(
            {"format": self.format_name, "version": self.format_version, "data": self.dump()}
        )

    def from_bytes(self: S, content: bytes, *, exclude: Iterable[str] = ()) -> S:
        try:
            stored = srsly.msgpack_loads(content)
            if stored["format"] != self.format_name:
                raise ValueError(f"it holds {stored['format']}")
            if stored["version"] <= self.format_version:
                self.restore(stored["data"])
                return self
        except NewerFormatError:  # of a part of the data
            raise
        except (ValueError, TypeError, KeyError, IndexError, AttributeError) as error:
            raise ValueError(f"The stored data of {self.format_name} is damaged: {error}") from error
        raise NewerFormatError(
            f"The stored data of {self.format_name}", stored["version"], self.format_version
        )

    def to_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> None:
        Path(path).mkdir(parents=True, exist_ok=True)
        (Path(path) / "data.msgpack").write_bytes(self.to_bytes())

    def from_disk(self: S, path: str | Path, *, exclude: Iterable[str] = ()) -> S:
        return self.from_bytes((Path(path) / "data.msgpack").read_bytes())
