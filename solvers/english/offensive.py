"""Decide which entries are left out as offensive."""

from entries import fold, split_words
from inflection import s_form, verb_forms


class OffensiveFilter:
    """Rejects blocked terms, their inflections, and phrases that contain either.

    A blocked term written `*stem*` is rejected inside longer words too. A word in
    `blocked_in_phrases` may only stand alone. A whole entry named as `innocent` is never rejected.
    """

    def __init__(self, blocked: set[str], blocked_in_phrases: set[str], innocent: set[str]) -> None:
        self._innocent = {fold(term) for term in innocent}
        self._in_phrases = blocked_in_phrases
        self._stems = [fold(term) for term in blocked if term.startswith("*")]
        terms = {fold(term) for term in blocked} - self._innocent
        forms = {form for term in terms for form in (term, s_form(term), *verb_forms(term))}
        self._forms = forms - self._innocent

    def rejects(self, spelling: str) -> bool:
        if fold(spelling) in self._innocent:
            return False
        words = [fold(word.removesuffix("'s")) for word in split_words(spelling)]
        if len(words) > 1 and self._in_phrases.intersection(words):
            return True
        if any(s in word and word not in self._innocent for word in words for s in self._stems):
            return True
        # Part of a phrase is compared word by word, or "go on" would spell "goon".
        return fold(spelling) in self._forms or any(word in self._forms for word in words)
