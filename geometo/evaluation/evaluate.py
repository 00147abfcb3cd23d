"""Scores a geoparser on a corpus."""

import hashlib
from dataclasses import dataclass
from pathlib import Path

import orjson

from geometo import __version__
from geometo.corpora.catalogue import CORPORA, METONYMY, read_corpus
from geometo.corpora.gold import GoldDocument
from geometo.errors import InputError, OptionError
from geometo.evaluation import scoring
from geometo.evaluation.scoring import Report, found_index, gold_index, parsed
from geometo.gazetteer.names import key
from geometo.gazetteer.resolver import Resolver
from geometo.models.loading import model_hash
from geometo.models.manifest import TYPE_HEAD
from geometo.models.tagger import Tagger
from geometo.pipeline import Geoparser


@dataclass
class Evaluation:
    corpus: str
    documents: int
    signature: str
    report: Report


def evaluate(parser: Geoparser, corpus: str, split: str | None, data: Path | None) -> Evaluation:
    """With no `split`, scores only what neither the model nor the ranker has learned from."""
    model, resolver = parser.tagger.model, parser.resolver
    if resolver is None:
        raise OptionError("scoring needs the gazetteer; leave `resolve` on")
    if corpus in CORPORA and not CORPORA[corpus].scored:
        raise OptionError(f"{corpus} is training text only; see `geometo eval --help`")
    split = split or _unseen_split(
        corpus, {*model.manifest.trained_on, *resolver.ranker.trained_on}
    )
    gold = read_corpus(corpus, split, data)
    if not any(document.toponyms for document in gold):
        raise InputError(f"{corpus}: no labelled toponym to score against")
    head = corpus if corpus in model.manifest.heads else TYPE_HEAD
    if corpus in METONYMY:
        read = found_index(parsed(gold, Tagger(model, head).tag, given_spans=True))
        report = {"reading": scoring.reading_scores(gold_index(gold), read)}
    else:
        report = _geoparsing(parser, resolver, gold, _names_seen(corpus, split, data))
    digest = hashlib.sha256(orjson.dumps(gold)).hexdigest()[:12]
    signature = (
        f"corpus:{Path(corpus).name}@{digest}|split:{split}|match:exact-span|head:{head}"
        f"|model:{model_hash(model.folder)}|geometo:{__version__}"
    )
    return Evaluation(corpus, len(gold), signature, report)


def _unseen_split(corpus: str, seen: set[str]) -> str:
    if corpus in CORPORA:
        return "all" if corpus in ("gwn", "lgl") and corpus not in seen else "test"
    if Path(corpus).name in seen:
        raise OptionError(f"the model learned from {corpus}; give --split all to score it anyway")
    return "all"


def _names_seen(corpus: str, split: str, data: Path | None) -> set[str]:
    """The names in the corpus's own training split."""
    if corpus not in ("gwn", "lgl") or split not in ("dev", "test"):
        return set()
    return {key(one.name) for one in gold_index(read_corpus(corpus, "train", data)).values()}


def _geoparsing(
    parser: Geoparser, resolver: Resolver, documents: list[GoldDocument], seen: set[str]
) -> Report:
    gold = gold_index(documents)
    read = found_index(parsed(documents, parser.parse_batch, given_spans=True))
    has_readings = any(one.gold.reading for one in gold.values())
    report: Report = {}
    found = None
    if parser.tagger.model.manifest.detects:
        found = found_index(parsed(documents, parser.parse_batch, given_spans=False))
        if has_readings:
            report = scoring.span_scores(gold, found)
        else:
            report["detection"] = scoring.location_scores(gold, found, resolver)
    if has_readings:
        report["reading"] = scoring.reading_scores(gold, read)
    return report | scoring.place_scores(gold, read, found, resolver, seen)
