"""The options that choose a pipeline, shared by all commands, and the pipeline that they describe."""

import configparser
from pathlib import Path
from typing import Annotated, Any

import spacy
import typer
from spacy.language import Language
from thinc.api import Config, Model, NumpyOps

from spacy_sieve.books import sieve_names
from spacy_sieve.pipeline.persistence import Persistent
from spacy_sieve.pipeline.sieve import MENTIONS

DEFAULT_MODEL = "en_core_web_sm"
SIEVE = "sieve_coref"

ModelOption = Annotated[
    str | None,
    typer.Option("--model", "-m", help=f"Name or folder of a spaCy pipeline.  [default: {DEFAULT_MODEL}]"),
]
PresetOption = Annotated[str | None, typer.Option("--preset", "-p", help=f"A preset of {SIEVE}.")]
ConfigOption = Annotated[
    Path | None,
    typer.Option("--config", "-c", help="A spaCy config. Its components that the model lacks are added."),
]
CodeOption = Annotated[
    Path | None, typer.Option("--code", help="A Python file to run first, which registers your own passes.")
]
BlisOption = Annotated[
    bool,
    typer.Option(
        "--blis/--no-blis",
        help="Multiply matrices with spaCy's BLIS, or with numpy's back end, which can be faster on AMD.",
    ),
]


def load_pipeline(
    model: str | None = None,
    preset: str | None = None,
    config: Path | None = None,
    *,
    code: Path | None = None,
    blis: bool = True,
    **settings: Any,
) -> Language:
    """The model followed by a sieve: the preset, the config's, the model's own, or else the default.

    `settings` (scheme, singletons, mentions_key) override the sieve's, unless they are None.
    """
    if preset and config:
        raise ValueError("Give --preset or --config, not both. A config can name a preset.")
    if code:
        code.stat()  # spaCy's own error for a missing file does not name it
        spacy.util.import_file("python_code", code)
    components = read_components(config) if config else {}
    sources = (block["source"] for block in components.values() if "source" in block)
    nlp = load_model(model or next(sources, DEFAULT_MODEL))
    if preset or config:
        for name in sieve_names(nlp):
            nlp.remove_pipe(name)
    shared = [name for name in components if name in nlp.component_names]
    for name, block in components.items():
        if name in shared:
            shared.remove(name)
        else:
            add_component(nlp, name, block, before=next(iter(shared), None))
    settings = {key: value for key, value in settings.items() if value is not None}
    if names := sieve_names(nlp):
        override(nlp, names[0], settings)
    elif config:
        raise ValueError(f"{config} lists no {SIEVE} or {MENTIONS} component.")
    else:
        nlp.add_pipe(SIEVE, config=settings | ({"preset": preset} if preset else {}))
    if not blis:
        use_numpy_matrices(nlp)
    return nlp


def load_model(model: str | None = None, *, blis: bool = True) -> Language:
    """A spaCy pipeline as it was saved."""
    name = model or DEFAULT_MODEL
    if not (spacy.util.is_package(name) or Path(name).exists() or name.startswith("blank:")):
        if Path(name).name != name:
            raise ValueError(f"There is no pipeline folder {name}.")
        raise ValueError(f"The pipeline {name} is not installed. Run: python -m spacy download {name}")
    nlp = spacy.load(name)
    if not blis:
        use_numpy_matrices(nlp)
    return nlp


def use_numpy_matrices(nlp: Language) -> None:
    ops = NumpyOps(use_blis=False)
    for _, component in nlp.pipeline:
        if isinstance(model := getattr(component, "model", None), Model):
            for node in model.walk():
                node.ops = ops


def read_components(path: Path) -> dict[str, dict[str, Any]]:
    """A config's component blocks, in the order of `nlp.pipeline` or else of the file."""
    try:
        text = path.read_text(encoding="utf-8-sig")
        config = Config().from_str(text)
        blocks = config.get("components", {})
        as_written = sorted(blocks, key=lambda name: text.find(f"[components.{name}]"))  # older Configs sort
        return {name: dict(blocks[name]) for name in config.get("nlp", {}).get("pipeline", as_written)}
    except KeyError as error:
        raise ValueError(f"{path} has no section [components.{error.args[0]}].") from error
    except (TypeError, ValueError, configparser.Error) as error:
        raise ValueError(f"{path} is not a valid config: {error}") from error


def add_component(nlp: Language, name: str, block: dict[str, Any], before: str | None) -> None:
    if "source" in block:
        nlp.add_pipe(block.get("component", name), name, before=before, source=load_model(block["source"]))
    else:
        nlp.add_pipe(block.pop("factory", name), name, before=before, config=block)


def override(nlp: Language, name: str, settings: dict[str, Any]) -> None:
    """Build a component again with other settings, keeping the data that it has loaded."""
    if settings:
        old, config = nlp.get_pipe(name), dict(nlp.get_pipe_config(name))
        if MENTIONS in config.get("settings", {}):
            config["settings"] = config["settings"] | {MENTIONS: config["settings"][MENTIONS] | settings}
        new = nlp.replace_pipe(name, config.pop("factory"), config=config | settings)
        if isinstance(old, Persistent) and isinstance(new, Persistent):
            new.from_bytes(old.to_bytes())


def one_line(error: Exception) -> str:
    if isinstance(error, OSError) and error.filename:
        return f"{error.filename}: {error.strerror}"
    return " ".join(str(error).split())
