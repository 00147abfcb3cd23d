"""Ukraine's official romanisation, which news and conflict data follow."""

import re

_LETTERS = dict(zip("абвгґдезиіїйклмнопрстуф", "abvhgdezyiiiklmnoprstuf", strict=True)) | {
    **{"ж": "zh", "х": "kh", "ц": "ts", "ч": "ch", "ш": "sh", "щ": "shch"},
    **{"є": "ie", "ю": "iu", "я": "ia", "ь": "", "'": "", "’": "", "`": ""},
}
_AT_THE_START = {"є": "ye", "ї": "yi", "й": "y", "ю": "yu", "я": "ya"}


def romanised(name: str) -> str:
    """ "Yasna Poliana" of "Ясна Поляна"."""
    return re.sub(r"[\w'’`]+", lambda word: _word(word[0].lower()), name)


def _word(word: str) -> str:
    rest = (_LETTERS.get(letter, letter) for letter in word.replace("зг", "зgh")[1:])
    first = _AT_THE_START.get(word[0]) or _LETTERS.get(word[0], word[0])
    return (first + "".join(rest)).capitalize()
