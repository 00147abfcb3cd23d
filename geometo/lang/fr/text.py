"""French sentences and words."""

from geometo.lang.text import TextRules

RULES = TextRules(abbreviations="mme mlle prof env av bd dép apr cf ex")
