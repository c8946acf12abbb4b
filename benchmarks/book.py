"""The peak memory and CPU time of `spacy-sieve resolve` on one long text, on Linux or macOS.

    python benchmarks/book.py litbank-train.jsonl ontogum-train.jsonl

The text is the corpora's documents one after another, cut at 1.5 million characters.
Other options, such as --no-blis, go to the command.
"""

import argparse
import json
import resource
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from spacy_sieve.formats import read_corpus

parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
parser.add_argument("corpora", nargs="+")
parser.add_argument("--characters", type=int, default=1_500_000)
args, options = parser.parse_known_args()

texts = (document.text for path in args.corpora for document in read_corpus(path))
text = "\n\n".join(texts)[: args.characters]
with TemporaryDirectory() as folder:
    book, output = Path(folder, "book.txt"), Path(folder, "book.jsonl")
    book.write_bytes(text.encode())
    command = [sys.executable, "-c", "from spacy_sieve.cli import main; main()"]
    subprocess.run([*command, "resolve", book, "--output", output, *options], check=True)
    row = json.loads(output.read_bytes())

mentions = [mention for cluster in row["clusters"] for mention in cluster["mentions"]]
if any(text[mention["start"] : mention["end"]] != mention["text"] for mention in mentions):
    sys.exit("The output's offsets do not fit the text.")
usage = resource.getrusage(resource.RUSAGE_CHILDREN)
peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
print(f"{len(text):,} characters, {len(mentions):,} mentions in {len(row['clusters']):,} clusters")
print(f"peak memory {peak / 1e9:.2f} GB, CPU time {usage.ru_utime + usage.ru_stime:.0f} s")
