"""One fit of the place ranker, from the names of its sources."""

from collections.abc import Sequence
from pathlib import Path

from geometo.evaluation.scoring import Parse
from geometo.resolution.ranker import Ranker
from geometo.resolution.resolver import Resolver
from geometo.settings import PlaceSettings
from geometo.training.ranking.drills import drills
from geometo.training.ranking.fitting import fit_ranker, judged
from geometo.training.ranking.lessons import read_lessons

# Beside corpora of so many toponyms or more; with fewer, the drills count for less in proportion.
_DRILL_WEIGHT, _AMPLE_TOPONYMS = 0.06, 2500


def train_ranker(
    sources: Sequence[str], data: Path | None, tag: Parse, gazetteers: Sequence[str | Path] = ()
) -> Ranker:
    """With `gazetteers`, it learns from each text both with and without them."""
    built_in = Resolver(PlaceSettings())
    lessons = [
        one for source in sources for one in read_lessons(source, data, tag, built_in.finder)
    ]
    toponyms = sum(len(lesson.document.toponyms) for lesson in lessons if lesson.weight >= 1)
    lessons += drills(built_in, _DRILL_WEIGHT * min(toponyms / _AMPLE_TOPONYMS, 1))
    stretches = judged(lessons, built_in)
    if gazetteers:
        stretches += judged(lessons, Resolver(PlaceSettings(gazetteers)))
    return fit_ranker(stretches, [Path(source).name for source in sources])
