"""English sentences and words."""

from geometo.lang.text import TextRules

RULES = TextRules(
    abbreviations=(
        "calif colo conn mass mich minn miss mont okla tenn wash wisc ariz penn "
        "capt prof blvd sept corp brig supt dept univ"
    ),
    clitics="s t d m re ve ll",
    hyphenated="based born bound backed led area style wide upon",
)
