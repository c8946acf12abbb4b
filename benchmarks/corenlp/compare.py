"""Compare our presets with Stanford CoreNLP's resolvers on the raw texts of a corpus.

    python benchmarks/corenlp/compare.py ontogum-dev.jsonl RESULTS [--run SYSTEM ...]

Each system's result is kept in the folder RESULTS. Without --run, the systems that have none yet are run.
The peers need Java 11 or later and Maven, which fetches about 1 GB of jars.

A system is a process of its own. It reads a job (`texts`, `settings`, and `warm_up`: how many texts to
resolve before the clock starts) and writes a result (`clusters`, `parse_seconds`, `coref_seconds`).
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
from datetime import datetime, timezone
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

import spacy
from peers import PEERS
from spacy.tokens import Doc, DocBin

from spacy_sieve.evaluation import Evaluator
from spacy_sieve.formats import AnnotatedDocument, read_corpus
from spacy_sieve.presets import PRESETS

HERE = Path(__file__).parent
SYSTEMS = [*PEERS, *PRESETS]
MODEL = "en_core_web_sm"
WARM_UP_TEXTS = 10
# One thread, and a heap that grows no more than it must, so that peak memory is what the peer needs.
JAVA_OPTIONS = ["-XX:+UseSerialGC", "-Xms256m", "-Xmx5g", "-XX:NewRatio=8", "-XX:MinHeapFreeRatio=10"]
ACCURACY = {
    "CoNLL": "conll_f",
    "MUC": "muc_f",
    "B³": "b3_f",
    "CEAF-e": "ceafe_f",
    "Mentions": "mentions_f",
    "CoNLL by head": "conll_by_head_f",
    "Pronouns": "pronouns_f",
}

Result = dict[str, Any]


@cache
def java_command(folder: Path) -> list[str]:
    if missing := [program for program in ("java", "javac", "mvn") if not shutil.which(program)]:
        sys.exit(f"The peers need a JDK and Maven. Not found: {', '.join(missing)}.")
    jars = folder.resolve() / "classpath.txt"
    goal = ["dependency:build-classpath", f"-Dmdep.outputFile={jars}"]
    subprocess.run(["mvn", "-q", "-B", "-f", HERE / "pom.xml", *goal], check=True, stdout=sys.stderr)
    classpath = os.pathsep.join([str(folder), jars.read_text()])
    subprocess.run(["javac", "-cp", classpath, "-d", folder, HERE / "Peer.java"], check=True)
    return ["java", *JAVA_OPTIONS, "-cp", classpath, "Peer"]


def run(system: str, texts: list[str], folder: Path) -> Result:
    if system in PEERS:
        command, settings = java_command(folder), PEERS[system]
    else:
        command, settings = [sys.executable, str(HERE / "ours.py")], {"model": MODEL, "preset": system}
    job, output, log = folder / "job.json", folder / "output.json", folder / f"{system}.log"
    job.write_text(
        json.dumps({"texts": texts, "warm_up": min(WARM_UP_TEXTS, len(texts)), "settings": settings})
    )
    with log.open("w") as stream:
        one_thread = os.environ | {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}
        process = subprocess.Popen([*command, job, output], stdout=stream, stderr=stream, env=one_thread)
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{system} failed: see {log}")
    peak_bytes = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return json.loads(output.read_bytes()) | {"peak_bytes": peak_bytes, "settings": settings}


def corpus_folder(results: Path, texts: list[str]) -> Path:
    """One for each corpus, so that no result is scored against other texts."""
    return results / sha256(json.dumps(texts).encode()).hexdigest()[:12]


def parses(texts: list[str], folder: Path) -> list[Doc]:
    """The scorer finds every system's head words in the same parse."""
    path = folder / "parses.spacy"
    if not path.exists():
        DocBin(docs=spacy.load(MODEL).pipe(texts, batch_size=8)).to_disk(path)
    return list(DocBin().from_disk(path).get_docs(spacy.blank("en").vocab))


def accuracy(result: Result, corpus: list[AnnotatedDocument], docs: list[Doc]) -> list[str]:
    evaluator = Evaluator()
    for document, clusters, doc in zip(corpus, result["clusters"], docs, strict=True):
        evaluator.add(document.clusters, clusters, doc)
    figures = evaluator.figures()
    return [f"{100 * figures[name]:.1f}" for name in ACCURACY.values()]


def seconds(result: Result) -> tuple[float, float]:
    return result["coref_seconds"], result["coref_seconds"] + result["parse_seconds"]


def cost(result: Result, dcoref: Result | None) -> list[str]:
    alone, whole = seconds(result)
    ratios = (
        [f"{seconds(dcoref)[0] / alone:.2f}", f"{seconds(dcoref)[1] / whole:.2f}"] if dcoref else ["", ""]
    )
    return [f"{alone:.2f}", f"{whole:.1f}", *ratios, f"{result['peak_bytes'] / 1e6:,.0f}"]


def print_table(header: list[str], rows: dict[str, list[str]]) -> None:
    lines = [["System", *header], *([f"`{system}`", *row] for system, row in rows.items())]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    lines.insert(1, ["-" * widths[0], *("-" * (width - 1) + ":" for width in widths[1:])])
    print()
    for name, *cells in lines:
        print("|", " | ".join([name.ljust(widths[0]), *map(str.rjust, cells, widths[1:])]), "|")


def report(results: dict[str, Result], corpus: list[AnnotatedDocument], docs: list[Doc]) -> None:
    print(f"{len(docs)} documents, {sum(map(len, docs)):,} tokens")
    print_table(
        list(ACCURACY), {system: accuracy(result, corpus, docs) for system, result in results.items()}
    )
    print_table(
        ["Coreference, s", "End to end, s", "Speed-up, coreference", "Speed-up, end to end", "Peak MB"],
        {system: cost(result, results.get("dcoref")) for system, result in results.items()},
    )
    runs = sorted({result["run"] for result in results.values()})
    if len(runs) > 1:
        print("\nThese times come from several runs:")
        for started in runs:
            print(f"  {started}: {', '.join(s for s, result in results.items() if result['run'] == started)}")


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    options.add_argument("corpus", type=Path, help="a corpus in any format that spacy-sieve reads")
    options.add_argument("results", type=Path, help="the folder that keeps the results")
    options.add_argument("--run", nargs="+", choices=SYSTEMS, metavar="SYSTEM", help=", ".join(SYSTEMS))
    args = options.parse_args()

    try:
        corpus = list(read_corpus(args.corpus))
    except (OSError, ValueError) as error:
        sys.exit(str(error))
    texts = [document.text for document in corpus]
    if not texts:
        sys.exit(f"{args.corpus} has no documents")
    folder = corpus_folder(args.results, texts)
    folder.mkdir(parents=True, exist_ok=True)
    paths = {system: folder / f"{system}.json" for system in SYSTEMS}
    started = f"{datetime.now(timezone.utc):%Y-%m-%d %H:%M:%S} UTC"
    for system in args.run or [system for system, path in paths.items() if not path.exists()]:
        print(f"Running {system}", file=sys.stderr)
        paths[system].write_text(json.dumps(run(system, texts, folder) | {"run": started}))
    results = {system: json.loads(path.read_bytes()) for system, path in paths.items() if path.exists()}
    report(results, corpus, parses(texts, folder))


if __name__ == "__main__":
    main()
