"""Resolving batches of texts, in this process or in several."""

import multiprocessing
import os
import re
import signal
from collections import deque
from collections.abc import Callable, Generator, Iterable, Mapping
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass
from functools import lru_cache
from threading import Thread
from typing import Any

from spacy.vocab import Vocab

from spacy_sieve.books import parse_in_pieces, resolve_parsed
from spacy_sieve.cli.inputs import Failure, Text
from spacy_sieve.cli.loading import load_pipeline, one_line
from spacy_sieve.cli.outputs import Format, format_document

Batch = list[Text | Failure]
Result = tuple[Text, str] | Failure
Progress = Callable[[int], object]

BATCHES_AHEAD = 3  # for each process: enough to keep it busy, and a bound on memory
load_once = lru_cache(maxsize=1)(load_pipeline)


@dataclass(frozen=True)
class Job:
    pipeline: Mapping[str, Any]  # the arguments of `load_pipeline`
    format: Format
    rewriting: Mapping[str, Any]  # those of `resolve_text`

    def run(self, batch: Batch, on_progress: Progress | None = None) -> list[Result]:
        nlp = load_once(**self.pipeline)
        texts = [text for text in batch if isinstance(text, Text)]
        try:
            for text in texts:
                disguise_line_ends(nlp.vocab, text.text)
            parsed = parse_in_pieces(nlp, [text.text for text in texts], on_progress)
            docs = (resolve_parsed(nlp, doc, text.speakers) for text, doc in zip(texts, parsed, strict=True))
            return [
                (item, format_document(item, next(docs), self.format, self.rewriting))
                if isinstance(item, Text)
                else item
                for item in batch
            ]
        except Exception as error:  # whatever one text does to a component, the others are still resolved
            if len(batch) > 1:
                return [result for item in batch for result in self.run([item])]
            kind = "" if isinstance(error, ValueError) else f"{type(error).__name__}: "
            return [Failure(batch[0].place, kind + one_line(error))]


def disguise_line_ends(vocab: Vocab, text: str) -> None:
    """Make each line end look to the model like a line feed, so that Windows files get the same parse."""
    for gap in set(re.findall(r"\s+", text)) if "\r" in text else ():
        for word in (gap, gap.removeprefix(" ")) if "\r" in gap else ():
            lexeme, plain = vocab[word], vocab[re.sub(r"\r\n?", "\n", word)]
            for feature in ("norm", "prefix", "suffix", "shape"):
                setattr(lexeme, feature, getattr(plain, feature))


def run_job(job: Job, batches: Iterable[Batch], processes: int, on_progress: Progress) -> Generator[Result]:
    """Each text's result, in order. Input is read only a few batches ahead of the output."""
    if processes == 1:
        load_once(**job.pipeline)
        for batch in batches:
            yield from job.run(batch, on_progress)
        return
    os.environ.setdefault("OMP_NUM_THREADS", "1")  # or each process starts a thread for every core
    pool = ProcessPoolExecutor(processes, multiprocessing.get_context("spawn"), _follow_parent)
    try:
        pending: deque[Future[list[Result]]] = deque()
        for batch in batches:
            pending.append(pool.submit(job.run, batch))
            while pending and (pending[0].done() or len(pending) >= BATCHES_AHEAD * processes):
                yield from pending.popleft().result()
        for future in pending:
            yield from future.result()
    except BrokenProcessPool as error:
        raise OSError("A worker process was killed, perhaps for lack of memory. Try fewer --jobs.") from error
    finally:
        pool.shutdown(cancel_futures=True)


def _follow_parent() -> None:
    """End quietly on Ctrl-C, and when the main process ends, however it does."""

    def wait() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_DFL)
    Thread(target=wait, daemon=True).start()
