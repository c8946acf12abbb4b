"""`spacy-sieve evaluate`: score a sieve, or another resolver's output, against a corpus."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any

import typer
from spacy.language import Language
from spacy.tokens import Doc
from tqdm import tqdm

from spacy_sieve.books import sieve_names
from spacy_sieve.cli.convert import CorpusArgument, FromOption, read_all
from spacy_sieve.cli.loading import (
    BlisOption,
    CodeOption,
    ConfigOption,
    ModelOption,
    PresetOption,
    load_model,
    load_pipeline,
)
from spacy_sieve.evaluation import Evaluator
from spacy_sieve.evaluation.experiment import ErrorsByKind, PassByPass, SinglePass, resolve
from spacy_sieve.evaluation.predictions import match_predictions
from spacy_sieve.evaluation.tables import comparison_table, errors_table, summary_table
from spacy_sieve.formats import AnnotatedDocument
from spacy_sieve.span_groups import set_mentions, set_turns

GOLD_MENTIONS = "gold_mentions"
BATCH_SIZE = 8  # documents; spaCy's default of 256 articles takes gigabytes


def evaluate(
    corpus: CorpusArgument,
    model: ModelOption = None,
    preset: PresetOption = None,
    config: ConfigOption = None,
    code: CodeOption = None,
    scheme: Annotated[
        str | None,
        typer.Option(
            "--scheme", help="ontonotes or ace.  [default: ontonotes, or as the config or model has it]"
        ),
    ] = None,
    gold_mentions: Annotated[
        bool, typer.Option("--gold-mentions", help="Give the sieve the corpus's mentions.")
    ] = False,
    gold_speakers: Annotated[
        bool, typer.Option("--gold-speakers", help="Give the sieve the corpus's speakers.")
    ] = False,
    singletons: Annotated[
        bool, typer.Option("--singletons", help="Also score entities with one mention.")
    ] = False,
    by_pass: Annotated[
        bool, typer.Option("--by-pass", help="Add the scores as passes are added (Table 2).")
    ] = False,
    single_pass: Annotated[
        bool, typer.Option("--single-pass", help="Add the paper's single-pass baseline.")
    ] = False,
    errors: Annotated[
        bool, typer.Option("--errors", help="Add pairwise errors by mention type (Table 4).")
    ] = False,
    predictions: Annotated[
        Path | None,
        typer.Option("--predictions", help="Score the clusters in this file or folder, and run no sieve."),
    ] = None,
    source_format: FromOption = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, with scores from 0 to 1.")] = False,
    blis: BlisOption = True,
) -> None:
    """Resolve a corpus from its raw text, and score the result against its clusters."""
    documents = list(read_all(corpus, source_format))
    if not any(document.mentions for document in documents):
        raise ValueError(f"There are no clusters in {', '.join(map(str, corpus))} to score against.")
    if predictions:
        if any([preset, config, code, scheme, gold_mentions, gold_speakers, by_pass, single_pass]):
            raise ValueError("--predictions runs no sieve, so it cannot go with options that set one up.")
        given = iter(match_predictions(documents, list(read_all([predictions], source_format))))
        nlp = load_model(model, blis=blis)
    else:
        nlp = load_pipeline(
            model,
            preset,
            config,
            code=code,
            blis=blis,
            scheme=scheme or ("ontonotes" if preset else None),
            mentions_key=GOLD_MENTIONS if gold_mentions else None,
            singletons=singletons or None,
        )
    steps = [(nlp.get_pipe_meta(name).factory, nlp.get_pipe(name)) for name in sieve_names(nlp)]
    evaluator = Evaluator(singletons=singletons)
    passes = PassByPass(steps, singletons=singletons) if by_pass else None
    baseline = SinglePass(nlp, steps, singletons=singletons) if single_pass else None
    mistakes = ErrorsByKind(nlp) if errors else None

    for document, doc in zip(documents, parse(nlp, documents, gold_mentions, gold_speakers), strict=True):
        predicted = next(given) if predictions else resolve(steps, doc)
        evaluator.add(document.clusters, predicted, doc)
        if passes:
            passes.add(document.clusters, doc)
        if baseline:
            baseline.add(document.clusters, doc)
        if mistakes:
            mistakes.add(document.clusters, predicted, doc)

    results: dict[str, Any] = {"documents": len(documents), "scores": evaluator.figures()}
    if passes:
        results["by_pass"] = passes.figures()
    if baseline:
        results["single_pass"] = baseline.evaluator.figures()
    if mistakes:
        results["errors"] = mistakes.figures()
    print(json.dumps(results) if as_json else "\n\n".join(tables(results)))


def parse(
    nlp: Language, documents: list[AnnotatedDocument], gold_mentions: bool, gold_speakers: bool
) -> Iterator[Doc]:
    """The documents after all the components before the sieve."""
    docs = nlp.pipe((d.text for d in documents), batch_size=BATCH_SIZE, disable=sieve_names(nlp))
    for document, doc in zip(tqdm(documents, "Evaluating", unit=" docs", disable=None), docs, strict=True):
        if gold_mentions:
            set_mentions(doc, GOLD_MENTIONS, document.mentions)
        if gold_speakers:
            set_turns(doc, document.turns)
        yield doc


def tables(results: dict[str, Any]) -> Iterator[str]:
    yield summary_table(results["scores"])
    if "by_pass" in results:
        yield comparison_table("Passes", ((f"+ {name}", figures) for name, figures in results["by_pass"]))
    if "single_pass" in results:
        yield comparison_table(
            "System", [("Sieve", results["scores"]), ("Single pass", results["single_pass"])]
        )
    if "errors" in results:
        yield errors_table(results["errors"])
