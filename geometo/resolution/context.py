"""How far each candidate agrees with the other toponyms of its document.

Each name spreads one unit of belief over its candidates, and the belief is summed by area and
grid cell. A candidate reads those sums, less its own name's part. The cost is linear, and the
arithmetic of one stretch never touches another's, so many are done in one array.
"""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from geometo.resolution.choices import AREA_LEVELS, Choices, Matrix, area_hash
from geometo.resolution.features import QUERY_FEATURES
from geometo.resolution.setting import Setting

Vector = NDArray[np.float64]
_CELL_BITS = 33
_CELL_MASK = (1 << _CELL_BITS) - 1
_FAME = QUERY_FEATURES.index("fame")
_SCALES = ("country", "admin1", "admin2", "near", "far")
_SUMS = ("mates", "possible", "local", "famous")
FEATURES = (
    *QUERY_FEATURES,
    *(f"{kind}_{scale}" for kind in _SUMS for scale in _SCALES),
    "children",
    *(f"named_{scale}" for scale in _SCALES[:AREA_LEVELS]),
    *(f"share_{scale}" for scale in _SCALES),
    "abroad",
    "other_province",
    "doubted",
    "worldly_fame",
    "acting_country",
    "off_scene",
    "hinted",
    "hinted_against",
    "hinted_fame",
    "at_home",
    "lesser_at_home",
    "none_others",
    *(f"none_share_{scale}" for scale in _SCALES),
    "none_countries",
    "none_provinces",
    "none_worldly",
    "none_hinted",
    "none_scenes",
    "none_best_fame",
)


class Table:
    """The choices of every query of some stretches, stacked.

    Sums are [cells or scales, rows], since numpy is quick only along a long last axis.
    """

    def __init__(self, stretches: Sequence[Sequence[Choices]], settings: Sequence[Setting]) -> None:
        queries = [choices for stretch in stretches for choices in stretch]
        names: dict[tuple[int, str], int] = {}
        name_of = [
            names.setdefault((number, choices.found.key), len(names))
            for number, stretch in enumerate(stretches)
            for choices in stretch
        ]
        self.sizes = np.array([len(choices.cues) for choices in queries])
        self.starts = np.cumsum(self.sizes) - self.sizes
        of_names = np.concatenate([choices.rows.features for choices in queries])
        cues = np.concatenate([choices.cues for choices in queries])
        self.features = np.concatenate([of_names, cues], axis=1)
        stretch_of_name = np.array([number for number, _ in names])
        name = np.repeat(name_of, self.sizes)
        stretch = stretch_of_name[name]
        self._name, self._stretch = name, stretch
        self._fame = np.repeat([choices.fame for choices in queries], self.sizes)
        self._is_free = np.repeat([not choices.is_bound for choices in queries], self.sizes)
        self._is_scene = np.repeat([not choices.is_actor for choices in queries], self.sizes)
        self._share = 1 / np.bincount(name_of)[name]
        self._other_names = np.bincount(stretch_of_name)[stretch] - 1
        hashes = np.concatenate([choices.rows.cells for choices in queries])
        cells, own = hashes.T[:-1].copy(), hashes.T[-1]
        self._placed = cells != 0
        self._is_area = (cells == own) & self._placed
        self._in_stretch = _groups(stretch, cells)
        self._in_name = _groups(name, cells)
        self._read_settings(settings, stretch << _CELL_BITS | cells[0])

    def _read_settings(self, settings: Sequence[Setting], countries: NDArray[np.int64]) -> None:
        """`countries` has each row's stretch and country in one number."""
        distinct, index = np.unique(countries, return_inverse=True)
        pairs = [(settings[one >> _CELL_BITS], one & _CELL_MASK) for one in distinct.tolist()]
        is_hinted = np.array([cell in _hashes(one.hinted) for one, cell in pairs])[index]
        at_home = np.array([cell in _hashes(one.home) for one, cell in pairs])[index]
        # What the text states outweighs what it hints at.
        strength = np.sqrt([one.words for one in settings])[self._stretch] / 2 * self._is_free
        against = strength * ~is_hinted * self._placed[0]
        fame = self.features[:, _FAME]
        self._setting = [
            strength * is_hinted,
            against,
            against * fame,
            at_home,
            at_home & (fame == 0),
        ]
        self._none_hinted = strength[self.starts] * ~np.logical_or.reduceat(is_hinted, self.starts)

    def softmax(self, scores: Vector) -> Vector:
        top = np.repeat(np.maximum.reduceat(scores, self.starts), self.sizes)
        raised = np.exp(scores - top)
        return np.asarray(raised / np.repeat(np.add.reduceat(raised, self.starts), self.sizes))

    def with_context(self, beliefs: Vector) -> Matrix:
        """The features, and what the other names say given the probability of each row."""
        weights = beliefs * self._share
        spread = weights * self._placed
        mates = self._from_others(spread)
        children = (mates * self._is_area).sum(axis=0)
        mates = _by_scale(mates)
        # The root keeps a say for candidates that are unlikely until they are seen together.
        roots = np.sqrt(weights) * self._placed
        possible = _by_scale(self._from_others(roots))
        # Any row of famous names has small namesakes side by side somewhere, which proves nothing.
        local = _by_scale(self._from_others(roots * (1 - self._fame)))
        famous = _by_scale(self._from_others(spread * self._fame))
        areas = weights * self._is_area[:AREA_LEVELS]
        named = self._from_others(areas)
        countries, provinces = (self._rest_of_stretch(areas[level]) for level in (0, 1))
        # "Surprise, Arizona" is there, whatever other places the text is about.
        countries, provinces = (
            np.minimum(one * self._is_free, 1) for one in (countries, provinces)
        )
        # Foreign troops and envoys are no sign that a town is in their country.
        in_scene = self._from_others((spread[0] * self._is_scene)[None])[0]
        scenes = self._rest_of_stretch(spread[0] * self._is_scene) * self._is_free
        others = np.maximum(self._other_names, 1)
        worldly = self._rest_of_stretch(weights * self._fame) / others
        shares = mates / others
        evidence = np.array(
            [
                *np.log1p(np.concatenate([mates, possible, local, famous, [children]])),
                *named,
                *shares,
                (countries - np.minimum(named[0], 1)) * self._placed[0],
                (provinces - np.minimum(named[1], 1)) * self._placed[1],
                -np.log(beliefs + 1e-5) / 4,
                worldly * self.features[:, _FAME],
                np.minimum(mates[0] - in_scene, 1),
                (np.minimum(scenes, 1) - np.minimum(in_scene, 1)) * self._placed[0],
                *self._setting,
            ],
            np.float32,
        )
        # "None" is told how much company the best candidate has, and how much there was to have.
        none = self.starts + self.sizes - 1
        verdict = [
            np.log1p((self._other_names * self._is_free)[none]),
            *np.maximum.reduceat(shares, self.starts, axis=1),
            countries[none],
            provinces[none],
            worldly[none],
            self._none_hinted,
            np.log1p(np.maximum(scenes[none], 0)),
            self._fame[none],
        ]
        verdicts = np.zeros((len(verdict), len(beliefs)), np.float32)
        verdicts[:, none] = verdict
        return np.concatenate([self.features, evidence.clip(0, 3).T, verdicts.T], axis=1)

    def _rest_of_stretch(self, weights: Vector) -> Vector:
        everyone = np.bincount(self._stretch, weights)[self._stretch]
        return np.asarray(everyone - np.bincount(self._name, weights)[self._name])

    def _from_others(self, weights: Vector) -> Vector:
        """`weights` are 0 where a row has no cell, and may be for the first few cells alone."""
        in_stretch, in_name = self._in_stretch[: weights.size], self._in_name[: weights.size]
        everyone = np.bincount(in_stretch, weights.ravel()).take(in_stretch)
        itself = np.bincount(in_name, weights.ravel()).take(in_name)
        return np.asarray((everyone - itself).reshape(weights.shape))


@lru_cache(maxsize=256)
def _hashes(countries: frozenset[str]) -> frozenset[int]:
    return frozenset(map(area_hash, countries))


def _groups(owners: NDArray[np.int64], cells: NDArray[np.int64]) -> NDArray[np.intp]:
    return np.unique((owners << _CELL_BITS | cells).ravel(), return_inverse=True)[1]


def _by_scale(sums: Vector) -> Vector:
    """The three area levels as they are, then the mean of the fine grids and of the coarse."""
    fine, coarse = sums[AREA_LEVELS:-2], sums[-2:]
    means = [fine.sum(axis=0) / len(fine), coarse.sum(axis=0) / len(coarse)]
    return np.concatenate([sums[:AREA_LEVELS], means])
