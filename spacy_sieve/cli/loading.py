"""The options that choose a pipeline, shared by all commands, and the pipeline that they describe."""

import configparser
from pathlib import Path
from typing import Annotated, Any

import spacy
import typer
from confection import Config
from spacy.language import Language
from thinc.api import Model, NumpyOps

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
    blis: bool = True,
    **settings: Any,
) -> Language:
    """The model followed by a sieve: the preset, the config's, the model's own, or else the default.

    `settings` (scheme, singletons, mentions_key) override the sieve's, unless they are None.
    """
    if preset and config:
        raise ValueError("Give --preset or --config, not both. A config can name a preset.")
    components = read_components(config) if config else {}
    sources = (block["source"] for block in components.values() if "source" in block)
    nlp = load_model(model or next(sources, DEFAULT_MODEL))
    if preset or config:
        for name in sieve_names(nlp):
            nlp.remove_pipe(name)
    for name, block in components.items():
        if name not in nlp.component_names:
            add_component(nlp, name, block)
    settings = {key: value for key, value in settings.items() if value is not None}
    if names := sieve_names(nlp):
        override(nlp, names[0], settings)
    elif config:
        raise ValueError(f"{config} lists no {SIEVE} or sieve_mentions component.")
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


def sieve_names(nlp: Language) -> list[str]:
    """The components from the one that finds mentions to the end of the pipeline."""
    for i, name in enumerate(nlp.pipe_names):
        if nlp.get_pipe_meta(name).factory in (SIEVE, "sieve_mentions"):
            return nlp.pipe_names[i:]
    return []


def read_components(path: Path) -> dict[str, dict[str, Any]]:
    """A config's component blocks, in the order of `nlp.pipeline` or else of the file."""
    try:
        config = Config().from_str(path.read_text(encoding="utf-8-sig"))
        blocks = config.get("components", {})
        return {name: dict(blocks[name]) for name in config.get("nlp", {}).get("pipeline", blocks)}
    except KeyError as error:
        raise ValueError(f"{path} has no section [components.{error.args[0]}].") from error
    except (TypeError, ValueError, configparser.Error) as error:
        raise ValueError(f"{path} is not a valid config: {error}") from error


def add_component(nlp: Language, name: str, block: dict[str, Any]) -> None:
    if "source" in block:
        nlp.add_pipe(block.get("component", name), name, source=load_model(block["source"]))
    else:
        nlp.add_pipe(block.pop("factory", name), name, config=block)


def override(nlp: Language, name: str, settings: dict[str, Any]) -> None:
    """Build a component again with other settings."""
    if settings:
        config = dict(nlp.get_pipe_config(name))
        nlp.replace_pipe(name, config.pop("factory"), config=config | settings)


def one_line(error: Exception) -> str:
    if isinstance(error, OSError) and error.filename:
        return f"{error.filename}: {error.strerror}"
    return " ".join(str(error).split())
