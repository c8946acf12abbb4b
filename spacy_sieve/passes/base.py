"""What a pass is, and how it becomes a spaCy factory."""

import json
from collections.abc import Callable, Iterable
from dataclasses import MISSING, dataclass, fields
from functools import cache
from importlib.resources import files
from inspect import Parameter, Signature
from typing import Any, ClassVar, TypeVar, get_type_hints

from spacy.language import Language
from spacy.tokens import Doc

from spacy_sieve.cache import require_state, save_state
from spacy_sieve.mention import MentionLink, Proposal
from spacy_sieve.state import State


class Step:
    """A pipeline component that works on a Doc's State. `sieve_coref` applies many to one State."""

    factory_name: ClassVar[str]

    def apply(self, state: State) -> None:
        raise NotImplementedError

    def __call__(self, doc: Doc) -> Doc:
        state = require_state(doc, self.factory_name)
        try:
            self.apply(state)
        finally:
            save_state(doc, state)
        return doc


@dataclass(eq=False)
class Pass(Step):
    """Proposes links. Each is made before the next is asked for, so a pass sees its own earlier links."""

    confidence: ClassVar[float] = 0.5  # of a rule whose precision has not been measured

    def propose(self, state: State) -> Iterable[Proposal]:
        raise NotImplementedError

    def apply(self, state: State) -> None:
        name = self.factory_name
        precision = measured_precision().get(name, {})
        for mention, antecedent, rule, confidence, evidence, is_part in self.propose(state):
            if confidence is None:
                confidence = precision.get(rule, self.confidence)
            state.link(MentionLink(mention, antecedent, name, rule, confidence, evidence, is_part))


@cache
def measured_precision() -> dict[str, dict[str, float]]:
    """The share of each rule's links that are right, by pass and rule."""
    return json.loads(files(__package__).joinpath("precision.json").read_bytes())


P = TypeVar("P", bound=type[Pass])


def sieve_pass(name: str) -> Callable[[P], P]:
    """Register a pass as the spaCy factory `name`. Its annotated class attributes become its settings."""

    def register(cls: P) -> P:
        if Language.has_factory(name) and not _defines_same_pass(name, cls):
            raise ValueError(f"There is already a factory called '{name}'. Give this pass another name.")
        dataclass(eq=False)(cls)
        cls.factory_name = name
        settings = [field for field in fields(cls) if field.init]
        defaults = {
            field.name: field.default if field.default_factory is MISSING else field.default_factory()
            for field in settings
            if field.default is not MISSING or field.default_factory is not MISSING
        }
        hints = get_type_hints(cls) if settings else {}
        arguments = {"nlp": Language, "name": str} | {field.name: hints[field.name] for field in settings}
        Language.factory(
            name, default_config=defaults, requires=["doc._.sieve"], func=_factory(cls, arguments)
        )
        return cls

    return register


def require_english(nlp: Language) -> None:
    if nlp.lang != "en":
        raise ValueError(
            f"spacy-sieve resolves English only, and this pipeline's language is '{nlp.lang}'. "
            "Add it to an English pipeline, such as en_core_web_sm."
        )


def _factory(cls: type[Pass], arguments: dict[str, Any]) -> Callable[..., Pass]:
    def make_pass(nlp: Language, name: str, **settings: Any) -> Pass:
        require_english(nlp)
        return cls(**settings)

    kind = Parameter.POSITIONAL_OR_KEYWORD
    signature = Signature([Parameter(key, kind, annotation=hint) for key, hint in arguments.items()])
    make_pass.__signature__ = signature  # type: ignore[attr-defined]
    make_pass.__annotations__ = arguments
    make_pass.__module__, make_pass.__qualname__ = cls.__module__, cls.__qualname__
    return make_pass


def _defines_same_pass(name: str, cls: type[Pass]) -> bool:
    """True when a notebook cell or a module is run again."""
    existing = Language.factories[name]
    return (existing.__module__, existing.__qualname__) == (cls.__module__, cls.__qualname__)
