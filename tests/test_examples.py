"""Everything in examples/ works as its first lines say."""

import subprocess
import sys
from pathlib import Path

import spacy
from links import reasons, result
from spacy.util import import_file

EXAMPLES = Path(__file__).parents[1] / "examples"


def python(*arguments):
    process = subprocess.run([sys.executable, *arguments], capture_output=True, text=True)
    assert process.returncode == 0, process.stdout + process.stderr
    return process.stdout


def assemble(config, folder, *options):
    python("-m", "spacy", "assemble", EXAMPLES / config, folder, *options)
    return spacy.load(folder)


def test_the_config_is_the_papers_sieve(resolver, tmp_path):
    nlp, text = assemble("config.cfg", tmp_path), (EXAMPLES / "alice.txt").read_text(encoding="utf-8")
    assert result(nlp(text)) == result(resolver(preset="paper")(text))
    assert nlp(text)._.coref_clusters


def test_the_reordered_config_resolves_pronouns_with_less_knowledge(resolver, tmp_path):
    text = "Vrrk is an actress. Vrrk met Tom. He smiled."
    assert ("He", "Tom") in reasons(resolver(preset="paper")(text))
    assert ("He", "Vrrk") in reasons(assemble("reordered.cfg", tmp_path)(text))


def test_a_users_pass_works_with_the_code_option(tmp_path):
    import_file("python_code", EXAMPLES / "own_pass.py")
    nlp = assemble("own_pass.cfg", tmp_path, "--code", EXAMPLES / "own_pass.py")
    assert reasons(nlp("IBM grew. Analysts like Big Blue.")) == {
        ("Big Blue", "IBM"): ("known_aliases", "match")
    }


def test_the_demo_prints_the_clusters_of_its_text():
    assert "  Alice: [Alice, " in python(EXAMPLES / "demo.py")


def test_the_demo_reads_a_file(tmp_path):
    (tmp_path / "text.txt").write_bytes(b"\xef\xbb\xbfNora blamed herself.\r\n")
    assert "  Nora: [Nora, herself]" in python(EXAMPLES / "demo.py", tmp_path / "text.txt")
