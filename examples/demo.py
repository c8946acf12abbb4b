"""Print a text, its clusters and the reason for each link: python examples/demo.py [FILE]

The default text opens Lewis Carroll's "Alice's Adventures in Wonderland" (1865, public domain).
"""

import sys
from pathlib import Path

import spacy

path = Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).with_name("alice.txt")

nlp = spacy.load("en_core_web_sm")
nlp.add_pipe("sieve_coref")
doc = nlp(path.read_text(encoding="utf-8-sig"))

print(doc.text.strip())
print("\nClusters")
for cluster in doc._.coref_clusters:
    print(f"  {cluster}")
print("\nLinks")
for link in doc._.coref_links:
    print(f"  {link.mention} -> {link.antecedent}  ({link.pass_name}: {link.rule})")
