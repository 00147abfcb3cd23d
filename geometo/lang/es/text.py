"""Spanish sentences and words."""

from geometo.lang.text import TextRules

RULES = TextRules(
    abbreviations="avda dpto depto prof pág núm aprox gral sres dres excmo ilmo prov mpio"
)
