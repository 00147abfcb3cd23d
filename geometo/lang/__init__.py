"""What is particular to a language: one folder each, with one module a subject.

`lang/SUBJECT.py` defines a frozen record of rules, and `lang/CODE/SUBJECT.py` holds a language's
instance of it, as `RULES`. `lang/CODE/names.txt` lists everyday names that gazetteers lack, a
place a line: "Andalusia, ES: name/other name".
"""

from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

# The languages that the packaged multilingual model reads. A gazetteer marks a name with one by its
# position here, so only add at the end.
MULTILINGUAL = ("es", "fr", "de", "pt", "it", "nl", "ru", "uk", "ar", "zh")


@cache
def rules(subject: str, language: str | None) -> Any:
    """A language's rules on a subject, or English's where it has none of its own."""
    written = language and Path(__file__).parent.joinpath(language, f"{subject}.py").is_file()
    return import_module(f"{__name__}.{language if written else 'en'}.{subject}").RULES
