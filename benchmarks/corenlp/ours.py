"""Runs one of our presets: `python ours.py JOB.json RESULT.json`. compare.py describes the two files."""

import json
import sys
from pathlib import Path
from time import process_time
from typing import Any

import spacy


def run(texts: list[str], warm_up: int, settings: dict[str, str]) -> dict[str, Any]:
    nlp = spacy.load(settings["model"])
    sieve = nlp.create_pipe("sieve_coref", config={"preset": settings["preset"], "scheme": "ontonotes"})
    for text in texts[:warm_up]:
        sieve(nlp(text))

    clusters, parsing, resolving = [], 0.0, 0.0
    for text in texts:
        start = process_time()
        doc = nlp(text)
        parsed = process_time()
        clusters.append([[(m.start_char, m.end_char) for m in c] for c in sieve(doc)._.coref_clusters])
        resolving += process_time() - parsed
        parsing += parsed - start
    return {"clusters": clusters, "parse_seconds": parsing, "coref_seconds": resolving}


if __name__ == "__main__":
    job, result = map(Path, sys.argv[1:])
    result.write_text(json.dumps(run(**json.loads(job.read_bytes()))))
