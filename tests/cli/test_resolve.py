import io
import json
import os
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import pytest
from spacy.language import Language

from spacy_sieve.cli import main, workers

NORA, DAVID = "Nora smiled. She left.", "David laughed. He stayed."
NORA_RESOLVED, DAVID_RESOLVED = "Nora smiled. Nora left.", "David laughed. David stayed."
COMMAND = [sys.executable, "-c", "from spacy_sieve.cli import main; main()", "resolve"]


class Outcome(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def rows(self):
        return [json.loads(line) for line in self.out.splitlines()]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    save({"nora.txt": NORA, "david.txt": DAVID})


@pytest.fixture
def run(capsys, monkeypatch):
    def run(arguments, stdin=b""):
        stream = io.TextIOWrapper(io.BytesIO(stdin)) if isinstance(stdin, bytes) else stdin
        monkeypatch.setattr(sys, "stdin", stream)
        with pytest.raises(SystemExit) as exit:
            main(["resolve", *arguments.split()])
        return Outcome(exit.value.code, *capsys.readouterr())

    return run


def save(files):
    for name, content in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_bytes(content.encode() if isinstance(content, str) else content)


def lines(*rows):
    return "".join(json.dumps(row) + "\n" for row in rows)


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ("nora.txt", "Nora: Nora | She\n"),
        ("", "David: David | He\n"),
        ("nora.txt --to text", NORA_RESOLVED),
        ("nora.txt -t text -o -", NORA_RESOLVED),
        ("nora.txt - -t text", f"==> nora.txt <==\n{NORA_RESOLVED}\n==> stdin <==\n{DAVID_RESOLVED}\n"),
    ],
)
def test_it_prints_clusters_or_resolved_text(run, arguments, expected):
    assert run(arguments, DAVID.encode()) == (0, expected, "")


def test_json_lines_keep_their_order_ids_and_other_fields(run):
    rows = [{"id": 7, "text": NORA, "clusters": "mine"}, {"text": ""}, {"id": "é\ud800", "text": DAVID}]
    first, second, third = run("--from jsonl -t jsonl --batch-size 2", lines(*rows).encode()).rows
    assert (first["id"], second["id"], third["id"]) == (7, "stdin:2", "é\ud800")
    assert (first["text"], first["resolved"], first["meta"]) == (NORA, NORA_RESOLVED, {"clusters": "mine"})
    assert first["clusters"][0]["mentions"][1] == {"start": 13, "end": 16, "text": "She"}
    assert (second["clusters"], third["resolved"]) == ([], DAVID_RESOLVED)


def test_fields_can_have_other_names(run):
    save({"rows.ndjson": lines({"url": "u", "body": NORA})})
    assert run("rows.ndjson --id-field url --text-field body").out == "==> u <==\nNora: Nora | She\n"


def test_speakers_reach_the_sieve(run, monkeypatch):
    monkeypatch.setattr(workers, "format_document", lambda text, doc, *_: str(doc._.sieve.parse.speakers))
    save(
        {"talk.jsonl": lines(*({"text": NORA, "turns": t} for t in ([[0, 12, "A"]], ["A"], [[90, 99, "A"]])))}
    )
    outcome = run("talk.jsonl --speakers-field turns -t jsonl")
    assert outcome.out == "[(0, 3, 'A')]"
    assert 'line 2: "turns" must be a list of [start, end, name]' in outcome.err
    assert "line 3: Characters 90 to 99" in outcome.err


def test_a_folder_gives_its_visible_texts_in_order(run):
    names = ["b.TXT", "a/z.md", ".hidden.txt", ".git/x.txt", "picture.png"]
    save({f"in/{name}": NORA for name in names} | {"in/c.jsonl": lines({"id": "c", "text": NORA})})
    assert [row["id"] for row in run("in -t jsonl").rows] == ["in/a/z.md", "in/b.TXT", "c"]
    assert [row["id"] for row in run("in -t jsonl --glob *.png").rows] == ["in/picture.png"]


def test_an_output_folder_mirrors_the_input(run):
    save({"in/a/nora.md": NORA, "in/rows.jsonl": lines({"id": 1, "text": DAVID}), "in/none.jsonl": ""})
    assert run("in -t text --output-dir out") == (0, "", "")
    assert {path.as_posix(): path.read_text() for path in Path("out").rglob("*.*")} == {
        "out/a/nora.md": NORA_RESOLVED,
        "out/rows.txt": f"==> 1 <==\n{DAVID_RESOLVED}\n",
        "out/none.txt": "",
    }


def test_the_suffix_of_the_output_chooses_one_page_of_html(run):
    assert run("nora.txt david.txt -o both.html") == (0, "", "")
    page = Path("both.html").read_text(encoding="utf-8")
    assert (page.count("<!DOCTYPE"), page.count('<div class="sieve">')) == (1, 2)
    assert page.index("nora.txt") < page.index("david.txt")
    assert page.endswith("</html>\n")


@pytest.mark.parametrize("flag", ["once", "nouns", "first-and-second-person", "min-confidence 0.25"])
def test_each_option_of_the_resolved_text_is_passed_on(run, monkeypatch, flag):
    name, *value = flag.replace("-", "_").split()
    assert run(f"nora.txt -t text --{flag}").status == 0
    monkeypatch.setattr("spacy_sieve.cli.outputs.resolve_text", lambda doc, **options: json.dumps(options))
    assert run(f"nora.txt -t text --{flag}").rows == [{name: float(value[0]) if value else True}]


@pytest.mark.parametrize(
    ("encoding", "option"), [("utf-8", ""), ("utf-8-sig", ""), ("utf-16", "utf-16"), ("cp1252", "cp1252")]
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_offsets_and_line_ends_are_those_of_the_decoded_file(run, encoding, option, line_end):
    text = f"Café news{line_end}{line_end}Nora smiled.{line_end}She left.{line_end}"
    save(
        {
            "a.txt": text.encode(encoding),
            "a.jsonl": (json.dumps({"text": text}) + line_end * 2).encode(encoding),
        }
    )
    rows = run(f"a.txt a.jsonl - -t jsonl --encoding {option or 'utf-8'}", text.encode(encoding)).rows
    assert [(row["text"], row["resolved"]) for row in rows] == [(text, text.replace("She", "Nora"))] * 3
    assert {row["clusters"][0]["mentions"][1]["start"] for row in rows} == {text.index("She")}


def test_the_model_cannot_tell_windows_line_ends_from_others(run, monkeypatch):
    monkeypatch.setattr(workers, "format_document", lambda text, doc, *_: json.dumps(doc.tensor.tolist()))
    text = "Nora smiled\nat David. \n\n  She left.\n"
    assert run("-t text", text.replace("\n", "\r\n").encode()) == run("-t text", text.encode())


def test_a_text_of_several_pieces_is_one_document(run, monkeypatch):
    monkeypatch.setattr("spacy_sieve.books.PIECE_LENGTH", 40)
    text = "Nora Whitfield smiled.\n\n" + "Rain fell.\n\n" * 8 + "Nora Whitfield left."
    assert "Nora Whitfield: Nora Whitfield | Nora Whitfield\n" in run("", text.encode()).out


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("absent.txt", None, "absent.txt: No such file"),
        ("empty/", None, "empty: no file here matches"),
        (
            "old.txt",
            "café".encode("cp1252"),
            "old.txt: this is not utf-8 text. Name its encoding, as in --enc",
        ),
        ("wide.txt", NORA.encode("utf-16-le"), "wide.txt: this is not utf-8 text: it has null characters"),
        ("wide.jsonl", lines({}, {}).encode("utf-16"), "wide.jsonl: this is not utf-8 text"),
        ("a.jsonl", b'\n{"text": "caf\xe9"}', "a.jsonl, line 2: this is not utf-8 text"),
        ("a.jsonl", '{"text": "cut sho', "a.jsonl, line 1: this is not a whole JSON object"),
        ("a.json", '[{"text": "x"}]', "a.json, line 1: JSON Lines has one object on each line"),
        ("a.jsonl", '{"text": null}', 'a.jsonl, line 1: there is no string "text"'),
        ("a.jsonl", '{"text": "\\ud800"}', "a.jsonl, line 1: 'utf-8' codec can't encode"),
    ],
)
def test_an_unreadable_input_is_named_and_the_others_are_resolved(run, name, content, message):
    Path("empty").mkdir()
    save({} if content is None else {name: content})
    outcome = run(f"nora.txt {name} david.txt -t jsonl")
    assert (outcome.status, [row["id"] for row in outcome.rows]) == (1, ["nora.txt", "david.txt"])
    assert outcome.err.startswith(f"Error: {message}") and outcome.err.count("\n") == 1


def test_a_bad_line_spoils_no_other(run):
    save({"a.jsonl": lines({"text": NORA}) + "oops\n" + lines({"text": DAVID})})
    assert [row["resolved"] for row in run("a.jsonl -t jsonl").rows] == [NORA_RESOLVED, DAVID_RESOLVED]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("nora.txt -o nora.txt --force", "nora.txt is the input nora.txt"),
        ("nora.txt -o hard-link.txt --force", "is the input nora.txt"),
        ("nora.txt -o soft-link.txt --force", "is the input nora.txt"),
        (". -o david.txt --force", "is the input david.txt"),
        ("nora.txt -t text --output-dir . --force", "is the input nora.txt"),
        ("nora.txt -c david.txt -o david.txt --force", "is the input david.txt"),
        ("nora.txt new.jsonl -o new.jsonl", "is the input new.jsonl"),
        ("nora.txt -o david.txt", "david.txt exists. Add --force"),
        ("absent.txt -o david.txt --force", "absent.txt: No such file"),
        ("nora.txt nora.md -t html --output-dir out", "would both be written to"),
        ("nora.txt -o a.txt --output-dir out", "not both"),
        ("nora.txt -o .", "Use --output-dir"),
        ("nora.txt -o absent/a.txt", "There is no folder absent"),
        ("nora.txt --nouns", "--nouns shapes the resolved text"),
        ("nora.txt --encoding klingon", "There is no encoding 'klingon'"),
        ("nora.txt -o david.txt --force -m en_core_web_xl", "python -m spacy download en_core_web_xl"),
    ],
)
def test_a_mistake_is_named_and_changes_no_file(run, arguments, message):
    os.link("nora.txt", "hard-link.txt")
    os.symlink("nora.txt", "soft-link.txt")
    before = {path: path.read_bytes() for path in Path().iterdir()}
    outcome = run(arguments)
    assert (outcome.status, outcome.out) == (1, "") and message in outcome.err
    assert {path: path.read_bytes() for path in Path().iterdir()} == before


def test_redirected_streams_do_not_overwrite_an_input(run, monkeypatch):
    with open("nora.txt") as file:
        assert "is the input" in run("-o nora.txt --force", file).err
    with open("nora.txt", "a") as file, monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", file)
        assert "Standard output is the input" in run("nora.txt").err
    assert Path("nora.txt").read_text() == NORA


def test_force_replaces_an_output(run):
    assert run("nora.txt -o david.txt --force").status == 0
    assert Path("david.txt").read_text() == NORA_RESOLVED


def test_input_is_read_only_a_batch_ahead_of_the_output(run, monkeypatch):
    stdin = io.TextIOWrapper(io.BytesIO(lines(*[{"text": NORA, "padding": "x" * 20_000}] * 6).encode()))
    monkeypatch.setattr(workers, "format_document", lambda *_: f"{stdin.buffer.tell() // 20_000}\n")
    assert run("--from jsonl -t jsonl --batch-size 2", stdin).rows == [2, 2, 4, 4, 6, 6]


@Language.component("test_resolve_dislike_david")
def dislike_david(doc):
    if "David" in doc.text:
        raise IndexError("David")
    return doc


def test_a_config_chooses_the_pipeline_and_a_text_that_crashes_it_spoils_no_other(run):
    sieve = '[components.sieve_coref]\nfactory = "sieve_coref"\npasses = []\n'
    save({"my.cfg": f"[components]\n[components.test_resolve_dislike_david]\n{sieve}"})
    assert run("david.txt nora.txt -c my.cfg --singletons --no-blis") == (
        1,
        "==> nora.txt <==\nNora: Nora\nShe: She\n",
        "Error: david.txt: IndexError: David\n",
    )


def test_several_processes_write_what_one_does(run):
    rows = [{"id": i, "text": (NORA, DAVID, None)[i % 3]} for i in range(40)]
    save({"a.jsonl": lines(*rows)})
    arguments = "a.jsonl nora.txt -t jsonl --batch-size 3"
    several = subprocess.run([*COMMAND, *arguments.split(), "-j", "2"], capture_output=True, text=True)
    assert (several.returncode, several.stdout, several.stderr) == run(arguments)
    assert several.stdout.count("\n") == 28


def test_a_terminal_gets_a_progress_bar(run, monkeypatch):
    fcntl, termios = pytest.importorskip("fcntl"), pytest.importorskip("termios")
    screen, terminal = os.openpty()
    fcntl.ioctl(terminal, termios.TIOCSWINSZ, bytes([24, 0, 80, 0, 0, 0, 0, 0]))
    with (
        open(terminal, "w") as stderr,
        open(screen, "rb", buffering=0) as shown,
        monkeypatch.context() as patch,
    ):
        patch.setattr(sys, "stderr", stderr)
        assert run("nora.txt -t text").out == NORA_RESOLVED
        assert b"Resolving:   0%" in shown.read(1000)
