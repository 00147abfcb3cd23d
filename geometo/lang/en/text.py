"""English sentences and words."""

from geometo.lang.text import TextRules

# No other language in Latin letters makes much use of these, and English prose is full of them.
COMMON_WORDS = (
    "the and with that from this have were been are his they their which said would our after near "
    "north south east west"
)

RULES = TextRules(
    abbreviations=(
        "calif colo conn mass mich minn miss mont okla tenn wash wisc ariz penn "
        "capt prof blvd sept corp brig supt dept univ"
    ),
    clitics="s t d m re ve ll",
    hyphenated="based born bound backed led area style wide upon",
)
