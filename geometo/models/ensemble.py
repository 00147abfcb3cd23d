"""Several models as one, by the mean of their probabilities."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from geometo.errors import ModelError
from geometo.models.manifest import TYPE_HEAD, Manifest
from geometo.models.model import Model, Scan
from geometo.models.runtime import Floats
from geometo.records import Span


class Ensemble(Model):
    """The members may have different encoders. Those that detect share the detection."""

    def __init__(self, members: Sequence[Model]) -> None:
        self._members = members
        self.folders = [folder for member in members for folder in member.folders]
        self.manifest = _joint([member.manifest for member in members])
        self.runtime = members[0].runtime

    def scan(self, sentences: Sequence[Sequence[str]], quick: bool = False) -> list[Scan]:
        # No member leaves off early, since another may find a toponym that it has to read.
        voters = [n for n, member in enumerate(self._members) if member.manifest.detects] or [0]
        return [
            replace(scans[0], tags=np.mean([scans[n].tags for n in voters], axis=0), members=scans)
            for scans in zip(*(member.scan(sentences) for member in self._members), strict=True)
        ]

    def read(self, mentions: Sequence[tuple[Scan, Span]], quick: bool = False) -> dict[str, Floats]:
        read = [
            member.read([(scan.members[number], words) for scan, words in mentions], quick)
            for number, member in enumerate(self._members)
        ]
        return {head: np.mean([one[head] for one in read], axis=0) for head in self.manifest.heads}


def _joint(manifests: list[Manifest]) -> Manifest:
    """The heads that all share, the mean of their calibrations, and all that any has seen."""
    first = manifests[0]
    heads = {
        head: labels
        for head, labels in first.heads.items()
        if all(one.heads.get(head) == labels for one in manifests)
    }
    if TYPE_HEAD not in heads:
        raise ModelError("the models of an ensemble must be trained with the same types")
    return replace(
        first,
        heads=heads,
        detects=any(one.detects for one in manifests),
        calibration={
            name: np.mean([one.calibration.get(name, [1, 0]) for one in manifests], 0).tolist()
            for name in dict.fromkeys(name for one in manifests for name in one.calibration)
        },
        trained_on=list(dict.fromkeys(name for one in manifests for name in one.trained_on)),
    )
