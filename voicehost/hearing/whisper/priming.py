"""Telling Whisper what the host has just offered, as a person who had heard the question would know."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from tokenizers import Tokenizer

from voicehost.hearing.whisper.field import UNFAMILIAR
from voicehost.hearing.whisper.respelling import by_ear
from voicehost.judge.lexicon import is_ordinary, zipf

MOST_TOKENS = 200  # of the 448 that Whisper can hold
MOST_LETTERS = 360
TALK = " Hey host, how does this work? Okay, well, I'm not sure. I think I'll go with that one."


class Primer:
    def __init__(self, tokenizer_file: Path) -> None:
        self._file = tokenizer_file

    @cached_property
    def _tokenizer(self) -> Tokenizer:
        return Tokenizer.from_file(str(self._file))

    def tokens(self, offered: Sequence[str]) -> tuple[int, ...]:
        """Each is named twice, in two orders, so that Whisper neither counts on nor favours the last."""
        first = [*offered[1::2], *offered[::2][::-1]]
        second = [*offered[::3], *offered[2::3][::-1], *offered[1::3]]
        words = [*first, *(min(by_ear(text)) if zipf(text) < UNFAMILIAR else text for text in second)]
        listed = "".join(f" {word if is_ordinary(word) else word.title()}," for word in words)
        return self._prompt(listed)

    def talk(self, context: Sequence[str]) -> tuple[int, ...]:
        """Under this Whisper writes sentences, and spells the table's names as the table does."""
        listed = ", ".join(text[:1].upper() + text[1:] for text in context)[:MOST_LETTERS]
        return self._prompt(f" {listed}.{TALK}" if listed else TALK)

    def _prompt(self, text: str) -> tuple[int, ...]:
        ids = self._tokenizer.encode(f"<|startofprev|>{text}", add_special_tokens=False).ids
        return tuple(ids[:MOST_TOKENS])
