"""Every named corpus: how to read it, and whom to credit in a model card."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from geometo.corpora import gwn, lgl, names, placed, reports, unlabelled
from geometo.corpora.events import EVENT_CORPORA
from geometo.corpora.files import locate
from geometo.corpora.gold import Corpus, GoldDocument, ReadSplit
from geometo.corpora.languages.catalogue import LANGUAGE_CORPORA
from geometo.corpora.metonymy import PATTERNS, read_metonymy, read_semeval_patterns, read_wimcor
from geometo.corpora.own import read_own
from geometo.errors import InputError


def _unsplit(read: Callable[[Path | None], Iterable[GoldDocument]]) -> ReadSplit:
    return lambda data, split: read(data)


def _columns(folder: str, pattern: str, labels_demonyms: bool = True) -> ReadSplit:
    return _unsplit(partial(names.read_columns, folder, pattern, labels_demonyms=labels_demonyms))


def _events(name: str, read: ReadSplit) -> Corpus:
    return Corpus(read, EVENT_CORPORA[name].credit, EVENT_CORPORA[name].licence, has_events=True)


def _geowebnews(read: Callable[[Path, str], list[GoldDocument]]) -> Corpus:
    return Corpus(
        lambda data, split: read(locate(gwn.FILE, data), split),
        "GeoWebNews, by Gritta, Pilehvar and Collier",
        "GPL-3.0 (repository)",
        scored=True,
    )


# GeoWebNews under one name for each fold that can be its test split.
FOLDS = {"gwn": gwn.FOLDS} | {f"gwn-fold{fold}": fold for fold in range(1, gwn.FOLDS)}
METONYMY = ("relocar", "conll", "semeval", "semeval-fine", "semeval-org", "wimcor", "gwn-metonymy")
CORPORA = {
    **{name: _geowebnews(partial(gwn.read_gwn, fold=fold)) for name, fold in FOLDS.items()},
    "gwn-metonymy": _geowebnews(gwn.read_gwn_metonymy),
    "lgl": Corpus(
        lambda data, split: map(names.with_doubts, lgl.read_lgl(locate(lgl.FILE, data), split)),
        "LGL, by Lieberman, Samet and Sankaranarayanan",
        "GPL-3.0 (repository)",
        scored=True,
    ),
    "relocar": Corpus(
        partial(read_metonymy, "relocar"), "ReLocaR, by Gritta et al.", "not stated", scored=True
    ),
    "conll": Corpus(
        partial(read_metonymy, "conll"),
        "CoNLL metonymy labels, by Gritta et al.",
        "not stated",
        scored=True,
    ),
    "semeval": Corpus(
        partial(read_metonymy, "semeval"),
        "SemEval-2007 locations, by Markert and Nissim",
        "not stated",
        scored=True,
    ),
    "semeval-fine": Corpus(
        read_semeval_patterns,
        "SemEval-2007 locations, by Markert and Nissim",
        "not stated",
        scored=True,
        labels=PATTERNS,
    ),
    "wimcor": Corpus(
        read_wimcor, "WiMCor (sample), by Mathews and Strube", "CC BY-SA 3.0", scored=True
    ),
    "semeval-org": Corpus(
        partial(read_metonymy, "companies"),
        "SemEval-2007 organisations, by Markert and Nissim",
        "not stated",
        scored=True,
    ),
    "idrisi": Corpus(names.read_idrisi, "IDRISI-R, by Suwaileh et al.", "CC BY 4.0", scored=True),
    "idrisi-places": Corpus(
        placed.read_idrisi_places, "IDRISI-D, by Suwaileh et al.", "CC BY 4.0; ODbL", scored=True
    ),
    "wiktor-places": Corpus(
        placed.read_wiktor_places, "WikToR, by Gritta et al.", "not stated", scored=True
    ),
    "humanitarian": Corpus(
        reports.read_humanitarian,
        "HumSet's geolocation annotations, by Belliardo et al.",
        "not stated",
        scored=True,
        by_overlap=True,
    ),
    "landslides": _events("landslides", partial(reports.read_localities, "landslides")),
    "missing-migrants": _events(
        "missing-migrants", partial(reports.read_localities, "missing-migrants")
    ),
    "event-location": _events("event-location", reports.read_event_sentences),
    "wotr": Corpus(names.read_wotr, "War of the Rebellion, University of Texas at Austin", "MIT"),
    "conll2003": Corpus(
        _columns("ner/conll2003", "eng.t*[az]"),
        "CoNLL-2003 shared task (train and testa), Reuters text",
        "not stated; Reuters copyright",
    ),
    "wikigold": Corpus(
        _columns("ner/wikigold/CONLL-format/data", "*.txt"),
        "WikiGold, by Balasuriya et al.",
        "CC BY 4.0",
    ),
    "crossner": Corpus(
        _columns("ner/crossner", "*/[td][re][av]*.txt"),
        "CrossNER (train and dev), by Liu et al.",
        "MIT (repository)",
    ),
    "btc": Corpus(
        _columns("ner/btc/CONLL-format/data", "[abegh].conll", labels_demonyms=False),
        "Broad Twitter Corpus (all but section F), by Derczynski, Bontcheva and Roberts",
        "CC BY 4.0",
    ),
    "wnut17": Corpus(
        _columns("ner/wnut17", "*.conll", labels_demonyms=False),
        "WNUT-17 (train and dev), by its organisers",
        "CC BY 4.0",
    ),
    "wikipedia": Corpus(
        _unsplit(unlabelled.read_wikipedia), "English Wikipedia, by its contributors", "CC BY-SA"
    ),
    "wikinews": Corpus(
        _unsplit(unlabelled.read_wikinews), "Wikinews, by its contributors", "CC BY 2.5"
    ),
    "sotu": Corpus(
        _unsplit(unlabelled.read_sotu),
        "State of the Union addresses, from the American Presidency Project",
        "public domain",
    ),
    "factbook": Corpus(_unsplit(unlabelled.read_factbook), "CIA World Factbook", "public domain"),
    "travel-books": Corpus(
        _unsplit(unlabelled.read_travel_books),
        "Darwin, Slocum, Stevenson and Xenophon, transcribed by Project Gutenberg's volunteers",
        "public domain in the USA",
    ),
    "wiktor": Corpus(
        _unsplit(unlabelled.read_wiktor),
        "WikToR (text only), by Gritta et al.",
        "not stated (Wikipedia text)",
    ),
    **LANGUAGE_CORPORA,
}


def read_corpus(corpus: str, split: str, data: Path | None) -> list[GoldDocument]:
    """One split of a named corpus, or the whole of the user's own file."""
    if corpus in CORPORA and corpus not in (*FOLDS, "lgl") and split == "all":
        return [one for part in ("train", "dev", "test") for one in read_corpus(corpus, part, data)]
    if corpus in CORPORA:
        return list(CORPORA[corpus].read(data, split))
    path = Path(corpus)
    if not path.is_file():
        raise InputError(f"{corpus}: no such file, and not one of {', '.join(CORPORA)}")
    return lgl.read_lgl(path, "all") if path.suffix == ".xml" else list(read_own(path))
