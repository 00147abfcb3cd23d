"""Scores a geoparser on a corpus."""

from pathlib import Path

from geometo.corpora.catalogue import CORPORA, FOLDS, METONYMY, read_corpus
from geometo.corpora.gold import GoldDocument
from geometo.corpora.languages.catalogue import LANGUAGE_CORPORA
from geometo.errors import InputError, OptionError
from geometo.evaluation import scoring
from geometo.evaluation.languages import PARALLEL, evaluate_parallel, labelled_scores
from geometo.evaluation.overlap import phrase_scores
from geometo.evaluation.report import Evaluation, Report, signature, whole_file
from geometo.evaluation.scoring import found_index, gold_index, parsed
from geometo.models.manifest import TYPE_HEAD
from geometo.models.tagger import Tagger
from geometo.pipeline import Geoparser
from geometo.resolution.resolver import Resolver
from geometo.text.folding import key


def evaluate(
    parser: Geoparser, corpus: str, split: str | None, data: Path | None, settings: str = ""
) -> Evaluation:
    """With no `split`, scores only what neither the model nor the ranker has learned from.

    `settings` go into the signature.
    """
    model, resolver = parser.tagger.model, parser.resolver
    if resolver is None:
        raise OptionError("scoring needs the gazetteer; leave `resolve` on")
    if corpus in PARALLEL:
        return evaluate_parallel(parser, corpus, split or "test", data, settings)
    if corpus in CORPORA and not CORPORA[corpus].scored:
        raise OptionError(f"{corpus} is training text only; see `geometo eval --help`")
    if corpus not in CORPORA and split:
        split = whole_file(split)
    if corpus in METONYMY and parser.tagger.detect:
        raise OptionError(f"{corpus} is scored on its own spans; drop `ner_model=`")
    seen = {_fifth_fold(name) for name in model.manifest.trained_on}
    if _fifth_fold(corpus) in FOLDS and not split:
        corpus = _unseen_fold(corpus, seen & FOLDS.keys())
    split = split or _unseen_split(corpus, {*seen, *resolver.ranker.trained_on})
    gold = read_corpus(corpus, split, data)
    if not any(document.toponyms for document in gold):
        raise InputError(f"{corpus}: no labelled toponym to score against")
    head = corpus if corpus in model.manifest.heads else TYPE_HEAD
    if corpus in METONYMY:
        read = found_index(parsed(gold, Tagger(model, head).tag, given_spans=True))
        report = {"reading": scoring.reading_scores(gold_index(gold), read)}
    elif corpus in LANGUAGE_CORPORA:
        model = parser.tagger.for_language(gold[0].language).model
        report = labelled_scores(parser, resolver, corpus, gold)
    elif corpus in CORPORA and CORPORA[corpus].by_overlap:
        report = phrase_scores(gold, parsed(gold, parser.tagger.tag, given_spans=False))
    else:
        # Places are not scored on a fold of GeoWebNews that the ranker has learned from.
        places = corpus not in FOLDS or FOLDS.keys() & resolver.ranker.trained_on <= {corpus}
        report = _geoparsing(parser, resolver, gold, _names_seen(corpus, split, data), places)
    types = {one.type for document in gold for one in document.toponyms if one.type}
    if not types.issubset(model.manifest.heads[head]):
        report.get("reading", {}).pop("type_accuracy", None)
    how = f"match:exact-span|head:{head}{settings}"
    return Evaluation(corpus, len(gold), signature(corpus, gold, split, how, model.folders), report)


def _fifth_fold(corpus: str) -> str:
    return "gwn" if corpus == "gwn-metonymy" else corpus


def _unseen_fold(corpus: str, seen: set[str]) -> str:
    """GeoWebNews under the name whose test split the model was kept from."""
    if corpus == "gwn" and len(seen) == 1:
        return seen.pop()
    if seen - {_fifth_fold(corpus)}:
        raise OptionError(f"the model learned from {corpus}'s test fold; give `split=` to go on")
    return corpus


def _unseen_split(corpus: str, seen: set[str]) -> str:
    if corpus in CORPORA:
        return "all" if corpus in ("gwn", "lgl") and corpus not in seen else "test"
    if Path(corpus).name in seen:
        raise OptionError(f"the model learned from {corpus}; give `split='all'` to score it anyway")
    return "all"


def _names_seen(corpus: str, split: str, data: Path | None) -> set[str]:
    """The names in the corpus's own training split."""
    if corpus not in ("gwn", "lgl") or split not in ("dev", "test"):
        return set()
    return {key(one.name) for one in gold_index(read_corpus(corpus, "train", data)).values()}


def _geoparsing(
    parser: Geoparser,
    resolver: Resolver,
    documents: list[GoldDocument],
    seen: set[str],
    places: bool,
) -> Report:
    gold = gold_index(documents)
    read = found_index(parsed(documents, parser.parse_batch, given_spans=True))
    has_readings = any(one.gold.reading for one in gold.values())
    report: Report = {}
    found = None
    if parser.tagger.detects:
        found = found_index(parsed(documents, parser.parse_batch, given_spans=False))
        if has_readings:
            report = scoring.span_scores(gold, found)
        else:
            report["detection"] = scoring.location_scores(gold, found, resolver)
    if has_readings:
        report["reading"] = scoring.reading_scores(gold, read)
    return report | (scoring.place_scores(gold, read, found, resolver, seen) if places else {})
