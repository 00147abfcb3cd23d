"""Dutch sentences and words."""

from geometo.lang.text import TextRules

RULES = TextRules(abbreviations="prof dhr mevr dr mr ir drs bijv ca nr gem prov")
