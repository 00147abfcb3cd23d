"""Arabic sentences and words."""

from geometo.lang.text import TextRules

RULES = TextRules(abbreviations="ص", particles="و ف ب ل ك وب ول وك فب فل", article="ال")
