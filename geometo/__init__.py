"""Find the toponyms of a text, tell literal uses from associative ones, and place them."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from geometo.errors import GeometoError
from geometo.records import Document, Place, Toponym

if TYPE_CHECKING:
    from geometo.pipeline import Geoparser
    from geometo.resolution.online import Geocoder
    from geometo.similarity.comparison import Comparison, Similarity

__version__ = "0.2.0"
__all__ = [
    "Comparison",
    "Document",
    "Geocoder",
    "GeometoError",
    "Geoparser",
    "Place",
    "Similarity",
    "Toponym",
]
_LAZY = {
    "Geoparser": "pipeline",
    "Geocoder": "resolution.online",
    "Similarity": "similarity.comparison",
    "Comparison": "similarity.comparison",
}


def __getattr__(name: str) -> Any:
    # These import numpy and tokenizers, which `geometo --help` should not wait for.
    if name in _LAZY:
        return getattr(import_module(f"geometo.{_LAZY[name]}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
