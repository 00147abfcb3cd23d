"""English words that leave a line unfinished."""

from geometo.lang.wrapping import WrappingRules

RULES = WrappingRules(
    open_words=(
        *("the", "a", "an", "and", "that"),
        *("of", "to", "in", "at", "by", "for", "from", "with"),
        *("was", "were", "is", "has", "had"),
    )
)
