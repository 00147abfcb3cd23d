"""Every named source of pairs that a similarity model can learn from, and whom to credit."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

from geometo.similarity.corpora import paraphrases, rated, substitutes
from geometo.similarity.corpora.pairs import Pair


class PairCorpus(NamedTuple):
    """With no `read`, the pairs are made in training, by a model."""

    read: Callable[[Path | None], Iterable[Pair]] | None
    credit: str
    licence: str


_COINCO = "CoInCo, by Kremer, Erk, Padó and Thater, in Melamud's conversion", "CC BY 3.0 US"
PAIR_CORPORA = {
    "wic": PairCorpus(
        lambda data: rated.read_wic(data, "train"),
        "WiC, by Pilehvar and Camacho-Collados",
        "CC BY-NC 4.0",
    ),
    "usim": PairCorpus(rated.read_usim_classes, "Usim, by Erk, McCarthy and Gaylord", "not stated"),
    "coinco": PairCorpus(substitutes.read_coinco, *_COINCO),
    "coinco-substitutes": PairCorpus(substitutes.read_substitutes, *_COINCO),
    "wordnet": PairCorpus(
        substitutes.read_wordnet, "WordNet 3.0, by Princeton University", "WordNet licence"
    ),
    "mrpc": PairCorpus(
        paraphrases.read_mrpc, "Microsoft Research Paraphrase Corpus", "non-commercial use only"
    ),
    "turku": PairCorpus(
        paraphrases.read_turku, "Turku Paraphrase Corpus, by Kanerva et al.", "CC BY-SA 4.0"
    ),
    "substitution": PairCorpus(
        None,
        "English Wikipedia, with Faruqui et al.'s PPDB lists; model-labelled",
        "CC BY-SA; not stated",
    ),
}
