"""Calibrates a multilingual model's readings, in place, on the dev articles of parallel news.

    python scripts/calibrate_readings.py MODEL_FOLDER --data DIR

Training calibrates on English, and the other languages then lean to "associative". Here a place in
a translation is model-labelled with the reading that `fast` gives it in the English sentence.
"""

import argparse
from dataclasses import replace
from pathlib import Path

from geometo import Geoparser
from geometo.corpora.languages.texts import read_ntrex
from geometo.evaluation.languages import places_by_sentence
from geometo.lang import MULTILINGUAL
from geometo.models.manifest import TYPE_HEAD, Manifest
from geometo.training.calibrate import fit_line


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", type=Path)
    parser.add_argument("--data", type=Path, required=True)
    options = parser.parse_args()
    english = places_by_sentence(Geoparser().pipe, read_ntrex("en", options.data, "dev"))
    pipe, outcomes = Geoparser(options.model).pipe, []
    for language in MULTILINGUAL:
        translated = places_by_sentence(pipe, read_ntrex(language, options.data, "dev"))
        outcomes += [
            (second[place].literal_score, toponym.reading == "literal")
            for first, second in zip(english, translated, strict=True)
            for place, toponym in first.items()
            if place in second
        ]
    # The scores have been through the old line already, so the new one is laid over it.
    manifest, (slope, intercept) = Manifest.load(options.model), fit_line(outcomes)
    old_slope, old_intercept = manifest.calibration[TYPE_HEAD]
    line = [round(slope * old_slope, 3), round(slope * old_intercept + intercept, 3)]
    replace(manifest, calibration={**manifest.calibration, TYPE_HEAD: line}).save(options.model)
    print(f"{len(outcomes):,} pairs: slope {line[0]}, intercept {line[1]}")


if __name__ == "__main__":
    main()
