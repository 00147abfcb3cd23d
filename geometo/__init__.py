"""Find the toponyms of a text, tell literal uses from associative ones, and place them."""

from typing import TYPE_CHECKING, Any

from geometo.errors import GeometoError
from geometo.records import Document, Place, Toponym

if TYPE_CHECKING:
    from geometo.pipeline import Geoparser

__version__ = "0.1.0"
__all__ = ["Document", "GeometoError", "Geoparser", "Place", "Toponym"]


def __getattr__(name: str) -> Any:
    # The pipeline imports numpy and tokenizers, which `geometo --help` should not wait for.
    if name == "Geoparser":
        from geometo.pipeline import Geoparser

        return Geoparser
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
