"""Builds the built-in gazetteer with the wheel, so that a first run needs no writable cache."""

import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class BuildGazetteer(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        sys.path.insert(0, self.root)
        from geometo.gazetteer.build import build_gazetteer
        from geometo.gazetteer.listings import read_listings
        from geometo.gazetteer.store import BUILT_IN

        listings = read_listings(BUILT_IN.with_name("places.tsv.xz"))
        build_gazetteer(listings, BUILT_IN, "GeoNames and others: see NOTICE.md")
        build_data["artifacts"].append(BUILT_IN.relative_to(Path(self.root).resolve()).as_posix())
