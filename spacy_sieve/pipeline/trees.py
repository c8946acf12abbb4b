"""The component `sieve_benepar`."""

from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any

from spacy_sieve.passes.base import Step
from spacy_sieve.pipeline.persistence import Persistent
from spacy_sieve.state import State

if TYPE_CHECKING:
    from spacy_sieve.syntax.benepar_parser import BeneparParser


class BeneparTrees(Step, Persistent):
    """Gives the passes after it constituency trees. A saved pipeline brings the model's files with it."""

    factory_name = format_name = "sieve_benepar"

    def __init__(self, model: str) -> None:
        self.model = model
        self._files: dict[str, bytes] = {}  # of a restored model

    def __getstate__(self) -> dict[str, Any]:
        return {"model": self.model, "_files": self._files}

    @cached_property
    def parser(self) -> "BeneparParser":
        from spacy_sieve.syntax.benepar_parser import BeneparParser, model_folder

        if not self._files:
            return BeneparParser(model_folder(self.model))
        with TemporaryDirectory() as folder:
            for name, content in self._files.items():
                Path(folder, name).write_bytes(content)
            return BeneparParser(Path(folder))

    def apply(self, state: State) -> None:
        state.use_trees(self.parser.trees(state.parse))

    def dump(self) -> Any:
        if self._files:
            return self._files
        from spacy_sieve.syntax.benepar_parser import model_folder

        return {file.name: file.read_bytes() for file in model_folder(self.model).iterdir() if file.is_file()}

    def restore(self, data: Any) -> None:
        for name, content in data.items():
            if Path(name).name != name or name in ("", "..") or not isinstance(content, bytes):
                raise ValueError(f"{name!r} is no file of a model")
        self._files = dict(data)
        vars(self).pop("parser", None)
