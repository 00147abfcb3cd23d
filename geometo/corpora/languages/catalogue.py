"""The named corpora in other languages than English, each with its convention and its splits."""

import zlib
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from pathlib import Path

from geometo.corpora.gold import Corpus, GoldDocument, ReadSplit
from geometo.corpora.languages import columns, standoff, texts
from geometo.corpora.languages.entities import (
    Annotated,
    Convention,
    scored_documents,
    training_documents,
)
from geometo.corpora.languages.lexicon import lexicon
from geometo.lang import MULTILINGUAL

_Read = Callable[[Path | None, str], Iterable[Annotated]]
_ReadWhole = Callable[[Path | None], Iterable[Annotated]]

_LOCATIONS = Convention("", {"LOC": None})
_ACTORS_APART = replace(_LOCATIONS, actors_apart=True)
_HAREM = Convention(
    "pt",
    {"LOCAL": "literal", "LOCAL|ORGANIZACAO": None, "ORGANIZACAO|LOCAL": None},
    ("ORGANIZACAO", "PESSOA", "ACONTECIMENTO", "OBRA", "ABSTRACCAO", "LOCAL|PESSOA"),
    actors_apart=True,
)
_NEREL = Convention(
    "ru",
    dict.fromkeys(("COUNTRY", "CITY", "STATE_OR_PROVINCE", "DISTRICT", "LOCATION")),
    ("FACILITY",),
    ("NATIONALITY", "LANGUAGE"),
    nested=True,
)
_NORNE = Convention(
    "no",
    {"GPE_LOC": "literal", "LOC": "literal", "GPE_ORG": "associative"},
    ("ORG", "EVT", "PROD", "DRV"),
)


def _labelled(read: _Read, convention: Convention, language: str | None = None) -> ReadSplit:
    convention = replace(convention, language=language or convention.language)

    def read_split(data: Path | None, split: str) -> Iterable[GoldDocument]:
        annotated = list(read(data, split))
        if split != "train":
            return scored_documents(annotated, convention)
        documents = training_documents(annotated, convention)
        if convention.adjectives:
            return documents
        return map(lexicon(convention.language, data).with_adjectives, documents)

    return read_split


def _files(token: int = 0, **by_split: str) -> _Read:
    """A corpus of columns, with no text in a split that has no file."""
    return lambda data, split: (
        columns.read_plain(by_split[split], data, token) if split in by_split else []
    )


def _all_for_training(read: _ReadWhole) -> _Read:
    return lambda data, split: read(data) if split == "train" else []


def _by_id(read: _ReadWhole, one_in: int) -> _Read:
    """One document in so many is `test`, by a checksum of its id."""

    def split_of(one: Annotated) -> str:
        return "train" if zlib.crc32(one.id.encode()) % one_in else "test"

    return lambda data, split: [one for one in read(data) if split_of(one) == split]


def _anercorp(data: Path | None, split: str) -> list[Annotated]:
    """The last sixth is `test`."""
    sentences = columns.read_anercorp(data)
    cut = len(sentences) * 5 // 6
    return {"train": sentences[:cut], "test": sentences[cut:]}.get(split, [])


def _hipe(language: str) -> Corpus:
    def read(data: Path | None, split: str) -> list[Annotated]:
        return [] if split == "train" else columns.read_hipe(language, data, split)

    convention = Convention(language, {"loc": "literal", "loc-org": "associative"}, ("org",))
    credit = "HIPE-2020, by the impresso project"
    return Corpus(_labelled(read, convention), credit, "CC BY-NC-SA 4.0", scored=True)


def _wikineural(language: str) -> Corpus:
    read = _labelled(_files(test=f"wikineural/{language}-test.tsv.gz"), _LOCATIONS, language)
    return Corpus(read, "WikiNEuRal, by Tedeschi et al.", "CC BY-NC-SA 4.0", scored=True)


def _read_norne(data: Path | None, split: str) -> Iterable[GoldDocument]:
    """Norwegian, with no splits. It is here for its readings, which a teacher carries over."""
    return training_documents(columns.read_norne(data), _NORNE)


def _unsplit(read: Callable[[str, Path | None], Iterable[GoldDocument]], code: str) -> ReadSplit:
    return lambda data, split: read(code, data)


_GSD = "uner_zh_gsdsimp/zh_gsdsimp-ud"
_read_gsd = _files(
    1, train=f"{_GSD}-train.iob2.gz", dev=f"{_GSD}-dev.iob2", test=f"{_GSD}-test.iob2"
)
# The copy has no training file, so its dev file serves as one.
_read_germeval = _files(
    1, train="germeval2014/NER-de-dev.tsv.gz", test="germeval2014/NER-de-test.tsv.gz"
)
_scored = partial(Corpus, scored=True)

LANGUAGE_CORPORA = {
    "winer": _scored(
        _labelled(
            standoff.read_winer,
            Convention("fr", {"Location": None}, ("Organization", "Event"), nested=True),
        ),
        "WiNER-fr, by Yoann Dupont",
        "CC BY 4.0",
    ),
    "germeval": _scored(
        _labelled(
            _read_germeval,
            Convention(
                "de",
                {"LOC": None},
                ("ORG", "OTH", "ORGpart", "OTHderiv", "LOCpart"),
                ("LOCderiv",),
            ),
        ),
        "GermEval 2014, by Benikova, Biemann and Reznicek",
        "CC BY 4.0",
    ),
    "bosque": _scored(
        _labelled(columns.read_bosque, _ACTORS_APART, "pt"),
        "Universal NER, Portuguese Bosque, by Mayhew et al.",
        "CC BY-SA 4.0",
    ),
    "harem": _scored(
        _labelled(_by_id(standoff.read_harem, 4), _HAREM),
        "Second HAREM, by Linguateca",
        "CC BY 3.0",
    ),
    "kind": _scored(
        _labelled(
            _files(dev="kind/WN_dev.tsv.gz", test="kind/WN_test.tsv.gz"), _ACTORS_APART, "it"
        ),
        "KIND (Wikinews), by Paccosi and Palmero Aprosio",
        "CC BY-NC 4.0",
    ),
    "nerel": _scored(
        _labelled(standoff.read_nerel, _NEREL), "NEREL, by Loukachevitch et al.", "not stated"
    ),
    "factrueval": _scored(
        _labelled(
            _by_id(standoff.read_factrueval, 3),
            Convention(
                "ru", {"Location": "literal", "LocOrg": "associative"}, ("Org",), nested=True
            ),
        ),
        "FactRuEval-2016 (dev set), by Dialogue and OpenCorpora",
        "MIT (repository)",
    ),
    "slavicner": Corpus(
        _labelled(
            _all_for_training(standoff.read_slavicner),
            Convention("uk", {"LOC": None}, ("ORG", "EVT", "PRO")),
        ),
        "SlavicNER (Ukrainian), by Piskorski et al.",
        "not stated",
    ),
    "ner-uk": _scored(
        _labelled(standoff.read_ner_uk, _LOCATIONS, "uk"),
        "NER-UK, by lang-uk",
        "CC BY-NC-SA 4.0",
    ),
    "anercorp": _scored(
        _labelled(_anercorp, _LOCATIONS, "ar"),
        "ANERcorp, by Benajiba, Rosso and Benedí",
        "not stated",
    ),
    "aqmar": Corpus(
        _labelled(_all_for_training(columns.read_aqmar), _LOCATIONS, "ar"),
        "AQMAR, by Mohit et al.",
        "CC BY-SA 3.0",
    ),
    "idrisi-ar": _scored(
        _labelled(standoff.read_idrisi, _LOCATIONS, "ar"),
        "IDRISI-RA, by Suwaileh, Elsayed and Imran",
        "CC BY 4.0",
    ),
    "gsd-zh": _scored(
        _labelled(_read_gsd, _ACTORS_APART, "zh"),
        "Universal NER, Chinese GSDSimp, by Mayhew et al.",
        "CC BY-SA 4.0",
    ),
    "weibo": _scored(
        _labelled(
            columns.read_weibo, Convention("zh", {"GPE.NAM": None, "LOC.NAM": None}, ("ORG.NAM",))
        ),
        "Weibo NER, by Peng and Dredze",
        "CC BY-SA 3.0",
    ),
    "norne": Corpus(_read_norne, "NorNE, by Jørgensen et al.", "CC0 (annotations)"),
    **{f"hipe-{code}": _hipe(code) for code in ("de", "fr")},
    **{f"wikineural-{code}": _wikineural(code) for code in texts.WIKINEURAL},
    **{
        f"wikiann-{code}": Corpus(
            _unsplit(texts.read_wikiann, code),
            "WikiANN, by Pan et al., labelled from Wikipedia's links",
            "not stated (Wikipedia text)",
        )
        for code in MULTILINGUAL
    },
    **{
        f"text-{code}": Corpus(
            _unsplit(texts.read_text, code),
            "Wikipedia, Wikinews and Universal Dependencies text",
            "CC BY-SA, CC BY; AnCora 2.8 GPL-3.0",
        )
        for code in MULTILINGUAL
    },
}
