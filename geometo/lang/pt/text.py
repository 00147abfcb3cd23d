"""Portuguese sentences and words."""

from geometo.lang.text import TextRules

RULES = TextRules(abbreviations="prof profa av pág aprox exmo exma dra eng")
