"""Pictures with their style and script: as a page, as part of one, or in a notebook."""

from collections.abc import Iterable
from functools import cache
from importlib.resources import files

from spacy.tokens import Doc
from spacy.util import is_in_jupyter

from spacy_sieve.rendering.picture import draw

PAGE_END = "</body>\n</html>\n"


def render(docs: Doc | Iterable[Doc], *, page: bool = False, jupyter: bool | None = None) -> str | None:
    """HTML that shows the clusters of one Doc or several. `page` makes it a whole page.

    As with displaCy, a notebook displays it and gets None, unless `jupyter` is False.
    """
    docs = [docs] if isinstance(docs, Doc) else list(docs)
    if not all(isinstance(doc, Doc) for doc in docs):
        raise TypeError("render takes a Doc or several. For a Span, use span.as_doc(copy_user_data=True).")
    pictures = "".join(map(draw, docs))
    if jupyter or (jupyter is None and is_in_jupyter()):
        from IPython.display import display_html

        # The class keeps MathJax from reading the user's dollar signs as formulas.
        display_html(f'<div class="tex2jax_ignore mathjax_ignore">{_assets()}{pictures}</div>', raw=True)
        return None
    return page_start() + pictures + PAGE_END if page else _assets() + pictures


def page_start() -> str:
    return (
        '<!DOCTYPE html>\n<html lang="en" class="sieve-page">\n<head>\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f'<title>Coreference</title>\n<link rel="icon" href="data:,">\n{_assets()}</head>\n<body>\n'
    )


@cache
def _assets() -> str:
    folder = files("spacy_sieve.rendering")
    style, script = (folder.joinpath(name).read_text("utf-8") for name in ("picture.css", "picture.js"))
    return f"<style>\n{style}</style>\n<script>\n{script}</script>\n"
