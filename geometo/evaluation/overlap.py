"""Scores for a corpus whose spans are phrases, which may hold several names."""

from collections.abc import Sequence

from geometo.corpora.gold import GoldDocument, GoldToponym
from geometo.evaluation.metrics import share
from geometo.evaluation.report import Report
from geometo.records import READINGS, Document, Toponym


def phrase_scores(gold: Sequence[GoldDocument], tagged: Sequence[Document]) -> Report:
    """A phrase is found if a toponym overlaps it, and has the reading of the first that does.

    `precision` is the share of toponyms of that reading which overlap a phrase of any.
    """
    report = {}
    for reading in READINGS:
        first_found: list[Toponym | None] = []
        in_phrase = []
        for wanted, document in zip(gold, tagged, strict=True):
            first_found += [
                next((one for one in document.toponyms if _overlap(phrase, one)), None)
                for phrase in wanted.toponyms
                if phrase.reading == reading
            ]
            in_phrase += [
                any(_overlap(phrase, one) for phrase in wanted.toponyms)
                for one in document.toponyms
                if one.reading == reading
            ]
        found = [one for one in first_found if one]
        report[f"{reading}_phrases"] = {
            "toponyms": len(first_found),
            "recall": share(len(found), len(first_found)),
            "accuracy": share(sum(one.reading == reading for one in found), len(found)),
            "precision": share(sum(in_phrase), len(in_phrase)),
        }
    return report


def _overlap(phrase: GoldToponym, toponym: Toponym) -> bool:
    return phrase.start_char < toponym.end_char and toponym.start_char < phrase.end_char
