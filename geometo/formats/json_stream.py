"""Takes the values of a long JSON text one at a time, with the line where each starts."""

import json
import re
from collections.abc import Iterator

from geometo.formats.entries import Damaged
from geometo.formats.lines import LONGEST_DOCUMENT, TOO_LONG, Line

_SPACE = re.compile(r"\s*")
# This pass only finds where a value ends, so it builds as little as it can.
_SKIMMER = json.JSONDecoder(parse_int=len, parse_float=len, object_pairs_hook=len, strict=False)
# An error this near the end of what has arrived may only mean that more is to come.
_LONGEST_TOKEN = 32


class JsonStream:
    """Raises Damaged where the text stops being JSON, since nothing after that can be trusted."""

    def __init__(self, pieces: Iterator[str]) -> None:
        self._pieces = pieces
        self._text, self._at, self._line = "", 0, 1

    def peek(self) -> str:
        """The next character that is not white space; "" at the end."""
        while True:
            space = _SPACE.match(self._text, self._at)
            self._move_to(space.end() if space else self._at)
            if self._at < len(self._text) or not self._read_more():
                return self._text[self._at : self._at + 1]

    def opens_with(self, pattern: re.Pattern[str]) -> bool:
        """Whether the next value starts like this."""
        return bool(self.peek() and pattern.match(self._text, self._at))

    def take(self, mark: str) -> bool:
        """Passes the next character, if it is this one."""
        if found := self.peek() == mark:
            self._at += 1
        return found

    def expect(self, mark: str) -> None:
        """Passes the next character, which must be this one."""
        if not self.take(mark):
            raise Damaged(f"not valid JSON, or cut short ({mark!r} is missing)", self._line)

    def members(self, closing: str) -> Iterator[None]:
        """Stops before each member of the array or object just opened, and passes its end."""
        while not self.take(closing):
            yield
            if not self.take(","):
                self.expect(closing)
                return

    def value(self) -> Line:
        """The text of the next value."""
        self.peek()
        while (end := self._end_of_value()) is None:
            if len(self._text) - self._at > LONGEST_DOCUMENT:
                raise Damaged(TOO_LONG, self._line)
        found = Line(self._line, self._text[self._at : end])
        self._move_to(end)
        return found

    def _end_of_value(self) -> int | None:
        """None if more had to be read."""
        try:
            end = _SKIMMER.raw_decode(self._text, self._at)[1]
        except json.JSONDecodeError as error:
            is_cut = "Unterminated" in error.msg or len(self._text) - error.pos < _LONGEST_TOKEN
            if is_cut and self._read_more():
                return None
            line = self._line + self._text.count("\n", self._at, error.pos)
            cause = error.msg.removesuffix(" at").removesuffix(" starting")
            raise Damaged(f"not valid JSON, or cut short ({cause})", line) from error
        except RecursionError as error:
            raise Damaged("nested too deeply; flatten it", self._line) from error
        may_go_on = self._text[end - 1].isdigit() and len(self._text) - end < _LONGEST_TOKEN
        return None if may_go_on and self._read_more() else end

    def _move_to(self, end: int) -> None:
        self._line += self._text.count("\n", self._at, end)
        self._at = end

    def _read_more(self) -> bool:
        """Doubles what is held, so that a long value is not parsed again and again."""
        held, more, size = self._text[self._at :], [], 0
        while size <= len(held) and (piece := next(self._pieces, "")):
            more.append(piece)
            size += len(piece)
        if more:
            self._text, self._at = held + "".join(more), 0
        return bool(more)
