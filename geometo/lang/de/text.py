"""German sentences and words."""

from geometo.lang.text import TextRules

RULES = TextRules(
    abbreviations="prof bzw ca vgl ggf evtl inkl bspw sog nr str ehem geb gest mio mrd",
    ordinal_stop=True,
)
