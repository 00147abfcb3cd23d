"""Ukrainian sentences and words."""

from geometo.lang.text import TextRules

RULES = TextRules(
    abbreviations="вул сел смт обл ім пр просп пров оз св ст тис млн млрд проф акад ген див"
)
