"""Resolve shards of JSON Lines on a Dask cluster, and build one collocation table from them all.

    python examples/on_dask.py shards/*.jsonl --output resolved [--scheduler ADDRESS]

Each row needs a "text". The new folder gets a file for each shard, and collocations.json.
"""

import argparse
import json
from pathlib import Path

import spacy
from distributed import Client, WorkerPlugin, as_completed, get_worker

from spacy_sieve import resolve_long, to_json
from spacy_sieve.collocations import CollocationTable

TABLE = "collocations.json"


class Pipeline(WorkerPlugin):
    """Loads the pipeline once on each worker, also on one that joins later or is restarted."""

    name = "spacy-sieve"

    def __init__(self, model):
        self.model = model

    def setup(self, worker):
        self.nlp = spacy.load(self.model)
        if not {"sieve_coref", "sieve_mentions"} & set(self.nlp.pipe_names):
            self.nlp.add_pipe("sieve_coref")


def resolve_shard(nlp, shard):
    """The shard's output and its counts, from one parse. It writes nothing, so Dask may run it twice."""
    lines, table = [], CollocationTable()
    with shard.open("rb") as file:
        for number, line in enumerate(file, 1):
            try:
                if not line.decode("utf-8-sig").strip():
                    continue
                row = json.loads(line)
                doc = resolve_long(nlp, row["text"])
            except (KeyError, TypeError, ValueError) as error:
                cause = f'expected a UTF-8 JSON object with a string "text" ({error})'
                raise ValueError(f"{shard}, line {number}: {cause}") from error
            table.add(doc)
            lines.append(json.dumps({"id": row.get("id"), **to_json(doc), "resolved": doc._.coref_resolved}))
    return "".join(line + "\n" for line in lines), table


def resolve_on_worker(shard):
    return resolve_shard(get_worker().plugins[Pipeline.name].nlp, shard)


def resolve_shards(client, shards, output, model="en_core_web_sm"):
    if len({TABLE, *(shard.name for shard in shards)}) <= len(shards):
        raise ValueError(f"Each shard needs a name of its own, other than {TABLE}.")
    client.register_plugin(Pipeline(model))
    output.mkdir(parents=True)  # an error if it exists, so nothing is overwritten
    tasks = {client.submit(resolve_on_worker, shard.absolute(), pure=False): shard for shard in shards}
    total = CollocationTable()
    for task in as_completed(tasks):
        lines, table = task.result()
        (output / tasks.pop(task).name).write_text(lines, encoding="utf-8", newline="\n")
        total.update(table)
    total.to_disk(output / TABLE)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("shards", type=Path, nargs="+", help="files that every worker can read")
    parser.add_argument("--output", type=Path, required=True, help="a new folder")
    parser.add_argument("--scheduler", help="a cluster's address; by default, two workers on this machine")
    parser.add_argument("--model", default="en_core_web_sm")
    args = parser.parse_args()
    local = {"n_workers": 2, "threads_per_worker": 1, "host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    try:
        with Client(args.scheduler) if args.scheduler else Client(**local) as client:
            resolve_shards(client, args.shards, args.output, args.model)
    except (OSError, ValueError) as error:
        parser.exit(1, f"Error: {error}\n")
