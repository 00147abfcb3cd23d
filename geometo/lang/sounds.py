"""The Latin letters that each letter of another script may stand for, in a name."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property


@dataclass(frozen=True, eq=False)
class Sounds:
    """Both sides are folded as names are: small letters, and no accents.

    Each key of `letters` is a pattern, and the first that fits is taken. A word has a space on each
    side. Each value lists spellings with commas between them; an empty one is silence.
    `unwritten` are the vowels that may follow any letter with no sign of their own. A name in
    which `native` is found is a word of the language, and sounds like a foreign one only by chance.
    """

    letters: Mapping[str, str]
    unwritten: str = ""
    native: str = "(?!)"

    def spellings(self, words: list[str]) -> list[list[str]] | None:
        """The possible spellings of each sound in turn; None if a letter is not of this script."""
        text = re.sub(r"(\w)\1", r"\1", f" {'  '.join(words)} ")
        options, choices = list(self.letters.values()), []
        for sound in self._sound.finditer(text):
            if sound.lastindex:
                choices.append(options[sound.lastindex - 1].split(","))
            elif sound[0] != " ":
                return None
        return choices

    @cached_property
    def _sound(self) -> re.Pattern[str]:
        return re.compile("".join(f"({letter})|" for letter in self.letters) + ".")


# Russian and Ukrainian write a foreign name as it is spoken. Folding makes и of й, and і of ї.
CYRILLIC = Sounds(
    {
        **{"дж": "j,g,dj,dzh,dg", "кс": "x,ks,cs,cks", "кв": "qu,kv,kw", "ль": "l,li,lj"},
        **{"ш": "sh,sch,ch,s,sz", "щ": "shch,sch", "ч": "ch,tch,tsch,c,cz", "ж": "zh,j,g,z"},
        **{"б": "b", "в": "v,w", "г": "g,h,gh,gu", "д": "d", "з": "z,s,th", "к": "k,c,ck,ch,q,qu"},
        **{"л": "l", "м": "m", "н": "n", "п": "p", "р": "r,rh", "с": "s,c", "т": "t,th"},
        **{"ф": "f,ph", "х": "kh,h,ch,j", "ц": "ts,z,tz,c", "[ьъ]": ",y,i"},
        **{"а": "a,u", "[еэє]": "e,a,ie,ye,ea,ae,yo", "[иіы]": "i,y,j,ee,ea,ie,ey,yi"},
        **{"о": "o,au,aw,oa", "у": "u,ou,oo,w", "ю": "yu,iu,ju,u,ew", "я": "ya,ia,ja,a"},
    }
)
