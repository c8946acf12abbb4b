"""Cut a text into chunks that stand alone in a search index: python examples/chunks.py [FILE]

Each chunk names an entity once, where the original only has a pronoun, and keeps its offsets.
"""

import json
import sys
from pathlib import Path

import spacy

import spacy_sieve

TEXT = (
    "Marie Curie was born in Warsaw. She moved to Paris in 1891. "
    "She discovered two elements, and she won two Nobel Prizes. Her notebooks are still radioactive."
)


def chunks(doc, sentences_per_chunk=2):
    sentences = list(doc.sents)
    for i in range(0, len(sentences), sentences_per_chunk):
        group = sentences[i : i + sentences_per_chunk]
        span = doc[group[0].start : group[-1].end]
        text = spacy_sieve.resolve_text(span, once=True)
        yield {"start": span.start_char, "end": span.end_char, "text": text}


if __name__ == "__main__":
    nlp = spacy.load("en_core_web_sm")
    nlp.add_pipe("sieve_coref")
    text = Path(sys.argv[1]).read_bytes().decode("utf-8-sig") if len(sys.argv) > 1 else TEXT
    for chunk in chunks(spacy_sieve.resolve_long(nlp, text)):
        print(json.dumps(chunk))
