"""What feeds and scrapers leave in a text that is no prose: HTML's tags, and addresses."""

import re
from collections.abc import Iterable
from functools import lru_cache

from geometo.records import Span

_BLOCKS = (
    "article|blockquote|body|div|figcaption|figure|h[1-6]|head|hr|html|li|ol|p|section|table|tbody"
    "|td|th|title|tr|ul"
)
_INLINE = "a|abbr|b|br|cite|em|font|i|iframe|img|link|meta|small|span|strong|sub|sup|time|u"
# Only HTML's own names, and attributes with values: "<ann> in <a town near Oslo>" is text.
_ATTRIBUTES = r"(?:\s+[\w:-]{1,40}\s*=[^<>]{1,4000}+)?\s*/?"
_MARKUP = re.compile(
    rf"<(?P<unseen>script|style)\b{_ATTRIBUTES}>(?:[^<]|<(?!/?(?:script|style)))*+</(?P=unseen)>"
    rf"|</?(?:(?P<block>{_BLOCKS})|{_INLINE}){_ATTRIBUTES}>|<!--[^<>]{{0,4000}}-->|&nbsp;",
    re.IGNORECASE,
)
# A web or e-mail address, or the target of a Markdown link.
ADDRESS = re.compile(
    r"(?:https?://|\bwww\.|(?<=\w)@(?=[\w-]+\.\w))[!#-;=?-~]+|(?<=\]\()[^\s()]+(?=\))"
)


def without_tags(text: str, spans: Iterable[Span] = ()) -> str:
    """The text at the same length, with spaces for its markup. A block's tag ends a paragraph.

    If one of `spans` lies inside a tag, the text is left as it is.
    """
    if "<" not in text and "&nbsp;" not in text:
        return text
    blanked = _blanked(text)
    return text if any(blanked[start:end].isspace() for start, end in spans) else blanked


@lru_cache(maxsize=4)
def _blanked(text: str) -> str:
    return _MARKUP.sub(lambda tag: ("\n\n" if tag["block"] else "").ljust(len(tag[0])), text)
