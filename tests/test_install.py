"""The package works when it is installed outside the checkout, alone or inside a packaged pipeline."""

import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
import spacy

ROOT = Path(__file__).parents[1]
# Folders of the checkout, with their place in the wheel.
PACKAGES = {"spacy_sieve": "spacy_sieve", "lexicons": "spacy_sieve/lexicon_data"}
# Gender from the lexicons makes "She" pass over the subject.
PROGRAM = """
import spacy, sys
nlp = spacy.load("en_core_web_sm")
nlp.add_pipe("sieve_coref")
print(nlp("The king met the queen. She smiled.")._.coref_clusters)
print(sys.modules["spacy_sieve"].__file__)
print(sys.modules["spacy_sieve.lexicon_data"].__file__)
"""
CLUSTERS = "[the queen: [the queen, She]]"


def run(*command, **options):
    process = subprocess.run(command, capture_output=True, text=True, **options)
    assert process.returncode == 0, process.stdout + process.stderr
    return process.stdout


def pip(*arguments):
    """Builds with this environment's setuptools and leaves dependencies to it, so no network is needed."""
    run(sys.executable, "-m", "pip", *arguments, "--no-deps", "--no-build-isolation", "--no-index")


def run_with(installed, program):
    environment = os.environ | {"PYTHONPATH": str(installed)}
    return run(sys.executable, "-c", program, cwd=installed.parent, env=environment).splitlines()


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    """A new repository with the checkout's present files, so that no earlier build can fill a gap."""
    folder = tmp_path_factory.mktemp("source")
    for name in PACKAGES:
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for file in filter(Path.is_file, ROOT.iterdir()):
        if file.name != ".git":
            shutil.copy(file, folder)
    git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"]
    for arguments in (["init"], ["add", "."], ["commit", "-m", "Test"]):
        run(*git, *arguments, cwd=folder)
    return folder


@pytest.fixture(scope="module")
def wheel(source, tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    pip("wheel", source, "--wheel-dir", folder)
    [built] = folder.glob("*.whl")
    return built


def test_the_wheel_has_every_module_and_data_file(source, wheel):
    expected = {
        f"{target}/{file.relative_to(source / name).as_posix()}"
        for name, target in PACKAGES.items()
        for file in (source / name).rglob("*")
        if file.is_file()
    }
    assert sorted(expected - set(zipfile.ZipFile(wheel).namelist())) == []


@pytest.mark.parametrize("origin", ["wheel", "git"])
def test_an_installed_copy_resolves_a_text_with_its_lexicons(source, wheel, tmp_path, origin):
    installed = tmp_path / "site"
    pip("install", wheel if origin == "wheel" else f"git+{source.as_uri()}", "--target", installed)
    clusters, code, lexicons = run_with(installed, PROGRAM)
    assert Path(code).is_relative_to(installed) and Path(lexicons).is_relative_to(installed)
    assert clusters == CLUSTERS
    assert "sieve_coref" in next(installed.glob("*.dist-info/entry_points.txt")).read_text()


def test_a_packaged_pipeline_requires_the_sieve_and_keeps_its_settings(tmp_path):
    nlp = spacy.load("en_core_web_sm")
    entries = {"gendered_nouns": {"zorp": "masculine"}}
    nlp.add_pipe("sieve_coref", config={"settings": {"sieve_lexicons": {"entries": entries}}})
    nlp.to_disk(tmp_path / "pipeline")
    options = ["--name", "sieve_test", "--version", "1.0.0", "--build", "none"]
    run(sys.executable, "-m", "spacy", "package", tmp_path / "pipeline", tmp_path, *options)
    installed = tmp_path / "site"
    pip("install", tmp_path / "en_sieve_test-1.0.0", "--target", installed)
    assert "Requires-Dist: spacy-sieve" in next(installed.glob("*-info/METADATA")).read_text().replace(
        "_", "-"
    )
    program = """
import spacy
print(spacy.load("en_sieve_test")("The zorp met the queen. She smiled.")._.coref_clusters)
"""
    assert run_with(installed, program) == [CLUSTERS]
