"""The exception tree. Each message is one line that gives the cause and the remedy."""


class GeometoError(Exception):
    """Anything that the user can put right."""


class OptionError(GeometoError):
    """A setting has a value that cannot be used."""


class InputError(GeometoError):
    """A file or a record cannot be read."""


class OutputError(GeometoError):
    """A result cannot be written."""


class ModelError(GeometoError):
    """A model is missing, damaged, or cannot run on the chosen device."""


class GazetteerError(GeometoError):
    """A gazetteer is missing or damaged."""
