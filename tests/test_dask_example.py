"""examples/on_dask.py on a real cluster of two worker processes."""

import json
import os
import runpy
import signal
from contextlib import suppress
from pathlib import Path

import pytest
import spacy
from distributed import Client, WorkerPlugin

from spacy_sieve import to_json
from spacy_sieve.collocations import CollocationTable, count_collocations

EXAMPLE = runpy.run_path(str(Path(__file__).parents[1] / "examples" / "on_dask.py"))
NAMES, THINGS = ["Nora", "Anna", "Mary"], ["boat", "house", "letter", "car"]
SHARDS = {
    f"{thing}-{verb}.jsonl": [
        {"id": f"{name} {verb} {thing}", "text": f"{name} {verb} a {thing}. She liked it."} for name in NAMES
    ]
    for thing in THINGS
    for verb in ("found", "bought", "sold")
}


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    options = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "threads_per_worker": 1}
    with Client(n_workers=2, local_directory=tmp_path_factory.mktemp("dask"), **options) as client:
        yield client


@pytest.fixture(scope="module")
def nlp():
    nlp = spacy.load("en_core_web_sm")
    nlp.add_pipe("sieve_coref")
    return nlp


@pytest.fixture
def shards(tmp_path):
    for name, rows in SHARDS.items():
        (tmp_path / name).write_text("".join(json.dumps(row) + "\n" for row in rows))
    return [tmp_path / name for name in SHARDS]


def watcher(folder, kill):
    """Notes each process that loads a pipeline, and may kill one worker as it starts its second shard."""

    class Watcher(WorkerPlugin):
        name = "watcher"

        def setup(self, worker):
            import spacy

            def load(name):
                with (folder / "loads").open("a") as loads:
                    print(os.getpid(), file=loads)
                return spacy.util.load_model(name)

            spacy.load, self.started = load, 0

        def transition(self, key, start, finish, **_):
            self.started += finish == "executing"
            if kill and self.started == 2:
                with suppress(FileExistsError):
                    (folder / "killed").touch(exist_ok=False)
                    os.kill(os.getpid(), getattr(signal, "SIGKILL", signal.SIGTERM))

    return Watcher()


@pytest.mark.parametrize("kill", [False, True], ids=["undisturbed", "a worker is killed"])
def test_the_output_is_that_of_a_single_process(client, nlp, shards, tmp_path, kill):
    client.register_plugin(watcher(tmp_path, kill))
    EXAMPLE["resolve_shards"](client, shards, tmp_path / "out")

    assert (tmp_path / "killed").exists() == kill
    loads = (tmp_path / "loads").read_text().split()
    assert len(loads) == len(set(loads)) and 2 <= len(loads) <= 2 + kill
    assert {path.name for path in (tmp_path / "out").iterdir()} == {*SHARDS, "collocations.json"}
    for name, rows in SHARDS.items():
        docs = [(row["id"], nlp(row["text"])) for row in rows]
        expected = [{"id": key, **to_json(doc), "resolved": doc._.coref_resolved} for key, doc in docs]
        assert list(map(json.loads, (tmp_path / "out" / name).read_text().splitlines())) == expected
    table = CollocationTable.from_disk(tmp_path / "out" / "collocations.json")
    assert table == count_collocations(nlp, [row["text"] for rows in SHARDS.values() for row in rows])
    assert table.clauses == 2 * len(SHARDS) * len(NAMES)


def test_a_shard_saved_on_windows_gives_the_same(nlp, shards):
    clean = EXAMPLE["resolve_shard"](nlp, shards[0])
    shards[0].write_bytes(shards[0].read_text().replace("\n", "\r\n\r\n").encode("utf-8-sig"))
    assert EXAMPLE["resolve_shard"](nlp, shards[0]) == clean


@pytest.mark.parametrize("line", [b"oops", b"[]", b'{"text": null}', b'{"text": []}', b'{"text": "\xe9"}'])
def test_a_bad_row_is_named(nlp, tmp_path, line):
    (tmp_path / "bad.jsonl").write_bytes(b"\n" + line)
    with pytest.raises(ValueError, match=r"bad\.jsonl, line 2"):
        EXAMPLE["resolve_shard"](nlp, tmp_path / "bad.jsonl")


def test_two_shards_cannot_share_an_output(tmp_path):
    with pytest.raises(ValueError, match="a name of its own"):
        EXAMPLE["resolve_shards"](None, [Path("a/1.jsonl"), Path("b/1.jsonl")], tmp_path / "out")
