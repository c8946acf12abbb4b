"""CoreNLP's resolvers, each with its properties. docs/peers.md says why these."""

MODELS = "edu/stanford/nlp/models"
COMMON = {
    "ssplit.newlineIsSentenceBreak": "two",
    "ner.applyFineGrained": "false",
    "ner.useSUTime": "false",
}
WITH_TREES = COMMON | {
    "annotators": "tokenize,pos,lemma,ner,parse",
    "parse.model": f"{MODELS}/srparser/englishSR.ser.gz",
}
WITH_DEPENDENCIES = COMMON | {"annotators": "tokenize,pos,lemma,ner,depparse"}
DCOREF = WITH_TREES | {
    "resolver": "dcoref",
    "dcoref.postprocessing": "true",
    "dcoref.allowReparsing": "false",
}
PAPER_PASSES = (
    "ExactStringMatch,PreciseConstructs,StrictHeadMatch1,StrictHeadMatch2,StrictHeadMatch3,"
    "RelaxedHeadMatch,PronounMatch"
)

PEERS = {
    "dcoref": DCOREF,
    "dcoref-7": DCOREF | {"dcoref.sievePasses": PAPER_PASSES},
    "dcoref-stock": {"annotators": "tokenize,pos,lemma,ner,parse", "resolver": "dcoref"},
    "statistical": WITH_DEPENDENCIES | {"resolver": "coref", "coref.algorithm": "statistical"},
    "neural": WITH_TREES | {"resolver": "coref", "coref.algorithm": "neural"},
}
