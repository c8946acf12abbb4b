"""Draw docs/images/clusters.png. It needs Chromium on PATH: python scripts/make_screenshot.py"""

import sys
from pathlib import Path

import spacy

import spacy_sieve

ROOT = Path(__file__).parents[1]
sys.path.append(str(ROOT / "tests"))

from browser import open_chromium  # noqa: E402

TEXT = """\
Nora Whitfield bought the old lighthouse in May. She had wanted it since her first summer on the island. \
When the villagers heard the news, they sent Martin Hale to meet her.

Hale brought his dog, and it ran up the stairs ahead of him. "I kept the lamp for thirty years," he said. \
Whitfield thanked him and opened her notebook.

The villagers still tell their children about the night when the lighthouse shone again."""

nlp = spacy.load("en_core_web_sm")
nlp.add_pipe("sieve_coref")
with open_chromium() as chromium:
    page = chromium.new_page(viewport={"width": 980, "height": 800}, device_scale_factor=2)
    page.set_content(spacy_sieve.render(nlp(TEXT), page=True))
    page.add_style_tag(content=".sieve-page { background: none }")
    page.locator(".sieve-mention").get_by_text("he", exact=True).hover()
    page.locator(".sieve-card").wait_for()
    page.locator(".sieve").screenshot(path=ROOT / "docs/images/clusters.png", omit_background=True)
