"""Running benepar (Kitaev and Klein 2018). It gets plain words, so it never writes to the user's Doc."""

import warnings
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from threading import Lock
from typing import Any
from unicodedata import category

from spacy_sieve.parse import Parse
from spacy_sieve.syntax.tree import Constituent, Tree

try:
    from benepar import InputSentence
    from benepar.integrations.downloader import locate_model
    from benepar.parse_chart import ChartParser
    from transformers import __version__ as transformers_version
except ImportError as error:
    raise ImportError(
        f"sieve_benepar needs benepar ({error}). Install spacy-sieve with its 'benepar' extra."
    ) from error

if int(transformers_version.partition(".")[0]) >= 5:
    raise ImportError(f"benepar cannot load a model with transformers {transformers_version}. Install 4.x.")

BATCH_SUB_WORDS = 500  # benepar's own default
MAX_WORDS = 200  # a chart takes cubic time; no sentence of GUM's treebank is this long


def model_folder(name: str) -> Path:
    try:
        folder = Path(locate_model(name))
    except LookupError:
        raise ValueError(
            f"There is no benepar model '{name}'. Name a model's folder, or download a released model: "
            "python -c \"import benepar; benepar.download('benepar_en3')\""
        ) from None
    if not (folder / "benepar_model.bin").is_file():
        raise ValueError(f"'{name}' is no benepar model: that is a folder with a benepar_model.bin in it.")
    return folder


class BeneparParser:
    def __init__(self, folder: Path) -> None:
        self._model = ChartParser.from_trained(str(folder)).eval()
        self._lock = Lock()  # a fast tokenizer serves one thread at a time
        # torch-struct earns this warning at every chart.
        warnings.filterwarnings("ignore", "<class 'torch_struct.*arg_constraints")

    def trees(self, parse: Parse) -> list[Tree]:
        """A tree for each sentence that the model can take."""
        with self._lock:
            sentences = [(tokens, _as_input(parse, tokens)) for tokens in _sentences(parse)]
            sentences = [(tokens, sentence) for tokens, sentence in sentences if self._takes(sentence)]
            charts = self._model.parse(
                [sentence for _, sentence in sentences],
                return_compressed=True,
                subbatch_max_tokens=BATCH_SUB_WORDS,
            )
        return [self._as_tree(chart, tokens) for (tokens, _), chart in zip(sentences, charts, strict=True)]

    def _takes(self, sentence: InputSentence) -> bool:
        """False for too many sub-words, or for last words that the model's tokenizer drops."""
        try:
            self._model.encode(sentence)
        except (ValueError, AssertionError, StopIteration):
            return False
        return True

    def _as_tree(self, chart: Any, tokens: list[int]) -> Tree:
        """A chart joins the labels of a unary chain with "::", and may leave its top without a label."""
        labels = [self._model.decoder.label_from_index[label] for label in chart.labels]
        labels[0] = labels[0] or "X"
        return [
            Constituent(label, tokens[start], tokens[end - 1] + 1)
            for chain, start, end in zip(labels, chart.starts, chart.ends, strict=True)
            for label in filter(None, chain.split("::"))
        ]


def _sentences(parse: Parse) -> Iterator[list[int]]:
    visible = (token for token, word in enumerate(parse.words) if _is_visible(word))
    for _, members in groupby(visible, parse.sentences.__getitem__):
        if len(tokens := list(members)) <= MAX_WORDS:
            yield tokens


def _is_visible(word: str) -> bool:
    """False for whitespace, control characters and lone combining marks, which have no sub-words."""
    return any(category(character)[0] not in "ZCM" for character in word)


def _as_input(parse: Parse, tokens: list[int]) -> InputSentence:
    following = [*(parse.start_chars[token] for token in tokens[1:]), 0]
    return InputSentence(
        words=[" ".join(parse.words[token].split()) for token in tokens],
        space_after=[parse.end_chars[token] < start for token, start in zip(tokens, following, strict=True)],
    )
