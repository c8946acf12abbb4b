"""Rebuild every table in lexicons/ from pinned sources. Needs pip and Debian's wordnet-base."""

import argparse
from collections import defaultdict
from pathlib import Path
from tempfile import TemporaryDirectory

from lexicon_builder import names, nouns, people, places, sources
from lexicon_builder.hierarchy import HIERARCHY, lineage
from lexicon_builder.wordnet import WordNet

from spacy_sieve.bergsma_lin import gender_and_number, read_counts


def build_tables(files: dict[str, Path], wordnet: WordNet) -> dict[str, dict[str, str]]:
    counts = read_counts(files["bergsma_lin"])
    gender, number = gender_and_number(counts)
    demonyms = places.demonyms(files["demonyms"])
    census = names.read_census(files["census_male"], files["census_female"])
    classes, animacy = nouns.classes_and_animacy(wordnet, counts)
    people_and_times = {
        noun for noun, name in classes.items() if {"human", "time"} & {*lineage(name.partition("|")[0])}
    }
    everyday_words = wordnet.everyday_words | people_and_times | demonyms.keys()
    first_names = names.first_names(census, counts, everyday_words, wordnet.words)
    return {
        "gender": gender,
        "number": number,
        "first_names": first_names,
        "gendered_nouns": people.gendered_nouns(classes),
        "animacy": animacy,
        "titles": people.TITLES,
        "demonyms": demonyms,
        "nicknames": names.nicknames(files["nicknames"], census, first_names),
        "classes": classes,
        "hierarchy": {name: parent for name, (parent, _) in HIERARCHY.items()},
    }


def write_table(table: dict[str, str], path: Path) -> None:
    keys = defaultdict(list)
    for key, value in sorted(table.items()):
        keys[value].append(key)
    paragraphs = ("\n".join([f"= {value}".strip(), *keys[value]]) for value in sorted(keys))
    path.write_text("\n\n".join(paragraphs) + "\n", encoding="utf-8", newline="\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--output", type=Path, default=Path(__file__).parents[1] / "lexicons")
    parser.add_argument("--wordnet", type=Path, default=Path("/usr/share/wordnet"))
    parser.add_argument("--downloads", type=Path, help="keep the downloaded packages in this folder")
    args = parser.parse_args()
    sources.check_wordnet(args.wordnet)
    with TemporaryDirectory() as temporary:
        files = sources.fetch(args.downloads or Path(temporary), Path(temporary))
        tables = build_tables(files, WordNet(args.wordnet))
    args.output.mkdir(parents=True, exist_ok=True)
    for name, table in tables.items():
        write_table(table, args.output / f"{name}.txt")
        print(f"{name}: {len(table):,} entries")


if __name__ == "__main__":
    main()
