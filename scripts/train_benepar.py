"""Train a small benepar model on a file of bracketed trees, one a line, for tests and benchmarks.

    python scripts/train_benepar.py train.ptb MODEL_FOLDER --dev dev.ptb

It takes minutes on one core, and is much less accurate than `benepar_en3`.
"""

import argparse
import random
import re
import sys
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import torch
from benepar import InputSentence
from benepar.decode_chart import ChartDecoder
from benepar.nkutil import HParams
from benepar.parse_chart import ChartParser
from benepar.ptb_unescape import guess_space_after, ptb_unescape
from nltk import Tree
from tqdm import tqdm

ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
ARCHITECTURE = {
    "use_pretrained": True,
    "use_chars_lstm": False,
    "use_encoder": False,
    "d_model": 256,
    "d_label_hidden": 128,
    "predict_tags": True,
    "d_tag_hidden": 128,
    "tag_loss_scale": 5,
    "force_root_constituent": True,
}
BATCH_SIZE = 16
ENCODER_RATE, HEAD_RATE = 3e-4, 3e-3
WARM_UP = 0.05  # the share of the steps in which the learning rates rise; then they fall to zero
FUNCTION_TAGS = re.compile(r"(?<=\()([A-Z]+)[-=][^ ()]+")


@dataclass
class Example(InputSentence):
    tree: Tree = None


def read_trees(path: Path) -> list[Tree]:
    trees = []
    for number, line in enumerate(path.read_bytes().splitlines(), 1):
        try:
            if text := line.decode("utf-8-sig").strip():
                trees.append(Tree.fromstring(FUNCTION_TAGS.sub(r"\1", text)))
        except ValueError as error:
            sys.exit(f"{path}, line {number}: expected one whole tree, in UTF-8. {error}")
    return trees or sys.exit(f"{path} has no trees")


def read_examples(path: Path) -> list[Example]:
    examples = []
    for tree in read_trees(path):
        leaves, tags = map(list, zip(*tree.pos(), strict=True))
        words = [
            plain if leaf.isascii() else leaf
            for leaf, plain in zip(leaves, ptb_unescape(leaves), strict=True)
        ]
        examples.append(Example(words, guess_space_after(leaves), tags, leaves, tree))
    return examples


def new_parser(examples: Sequence[Example], encoder: str) -> ChartParser:
    tags = sorted({tag for example in examples for tag in example.tags})
    return ChartParser(
        tag_vocab={tag: index for index, tag in enumerate(["UNK", *tags])},
        label_vocab=ChartDecoder.build_vocab([example.tree for example in examples]),
        char_vocab=None,
        hparams=HParams(pretrained_model=encoder, **ARCHITECTURE),
    )


def train(parser: ChartParser, examples: Sequence[Example], epochs: int) -> None:
    encoder = parser.pretrained_model
    encoder.embeddings.requires_grad_(False)
    heads = [
        weights for name, weights in parser.named_parameters() if not name.startswith("pretrained_model")
    ]
    optimizer = torch.optim.Adam(
        [{"params": encoder.encoder.parameters(), "lr": ENCODER_RATE}, {"params": heads, "lr": HEAD_RATE}]
    )
    batches = [batch for _ in range(epochs) for batch in batches_of_like_length(examples)]
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimizer, lambda step: min((step + 1) / (WARM_UP * len(batches)), 1 - step / len(batches))
    )
    parser.train()
    for batch in tqdm(batches, desc="Training", disable=None):
        optimizer.zero_grad()
        for _, tensors in parser.encode_and_collate_subbatches(batch, subbatch_max_tokens=2000):
            parser.compute_loss(tensors).backward()
        optimizer.step()
        schedule.step()


def batches_of_like_length(examples: Sequence[Example]) -> list[list[Example]]:
    ordered = sorted(examples, key=lambda example: (len(example.words), random.random()))
    batches = [ordered[start : start + BATCH_SIZE] for start in range(0, len(ordered), BATCH_SIZE)]
    return random.sample(batches, len(batches))


def save(parser: ChartParser, folder: Path) -> None:
    """In the layout of benepar's released models."""
    config = parser.pretrained_model.config
    config.benepar = parser.config
    config.save_pretrained(folder)
    parser.retokenizer.tokenizer.save_pretrained(folder)
    torch.save(parser.state_dict(), folder / "benepar_model.bin")


def bracket_f1(parser: ChartParser, examples: Sequence[Example]) -> float:
    """Over labelled brackets, with punctuation counted as words."""
    sentences = [InputSentence(e.words, e.space_after, e.tags, e.escaped_words) for e in examples]
    right = total = 0
    for example, tree in zip(examples, parser.parse(sentences, subbatch_max_tokens=500), strict=True):
        gold, predicted = brackets(example.tree), brackets(tree)
        right += (gold & predicted).total()
        total += gold.total() + predicted.total()
    return 2 * right / total


def brackets(tree: Tree) -> Counter[tuple[str, int, int]]:
    numbered = tree.copy(deep=True)
    for index, position in enumerate(numbered.treepositions("leaves")):
        numbered[position] = index
    phrases = numbered.subtrees(lambda phrase: phrase.height() > 2 and phrase is not numbered)
    return Counter((phrase.label(), phrase.leaves()[0], phrase.leaves()[-1]) for phrase in phrases)


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    options.add_argument("trees", type=Path)
    options.add_argument("folder", type=Path)
    options.add_argument("--dev", type=Path, help="trees to report the bracket F1 on")
    options.add_argument("--encoder", default=ENCODER, help="a model of BERT's architecture")
    options.add_argument("--epochs", type=int, default=1)
    options.add_argument("--max-words", type=int, default=40, help="train on no longer sentences")
    args = options.parse_args()

    random.seed(0)
    torch.manual_seed(0)
    examples = [example for example in read_examples(args.trees) if len(example.words) <= args.max_words]
    dev = read_examples(args.dev) if args.dev else []
    parser = new_parser(examples, args.encoder)
    train(parser, examples, args.epochs)
    save(parser, args.folder)
    if dev:
        print(f"Bracket F1: {100 * bracket_f1(parser, dev):.1f}")


if __name__ == "__main__":
    main()
