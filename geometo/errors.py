"""The exception tree. Each message is one line that gives the cause and the remedy.

A message names an argument as Python takes it, between backticks: `encoding=`, `device='cpu'` or
`resume=True`. The command line rewords those as its flags.
"""


class GeometoError(Exception):
    """Anything that the user can put right."""


class OptionError(GeometoError):
    """A setting has a value that cannot be used."""


class InputError(GeometoError):
    """A file or a record cannot be read."""


class OutputError(GeometoError):
    """A result cannot be written."""


class OutputLimitError(OutputError):
    """The format cannot hold the result, so to resume the run would not help."""


class ModelError(GeometoError):
    """A model is missing, damaged, or cannot run on the chosen device."""


class GazetteerError(GeometoError):
    """A gazetteer is missing or damaged."""


class LookupFailed(GeometoError):
    """A geocoding service gave no answer that can be trusted."""
