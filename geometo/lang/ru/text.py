"""Russian sentences and words."""

from geometo.lang.text import TextRules

RULES = TextRules(
    abbreviations="ул пос пгт обл им пр просп пер оз св ст дер гор респ тыс млн млрд проф акад ген"
)
