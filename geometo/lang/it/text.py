"""Italian sentences and words."""

from geometo.lang.text import TextRules

RULES = TextRules(abbreviations="prof dott avv sig ing sen prov loc fraz")
