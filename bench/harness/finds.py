"""Counts the finds of a word search, sharing no code with any solver."""

from collections.abc import Collection, Sequence

import numpy as np

# Reading onwards, then the same four reversed.
ONWARDS = [(0, 1), (1, -1), (1, 0), (1, 1)]
STEPS = ONWARDS + [(-down, -across) for down, across in ONWARDS]
BORDER = 26


def count_finds(rows: Sequence[str], words: Collection[str]) -> int:
    """Walk a trie from every cell at once. Letters are A to Z, and a palindrome is one find."""
    dead, root, size = 0, 1, 2
    children = np.full((size + sum(map(len, words)), BORDER + 1), dead, np.int32)
    is_word, is_palindrome = np.zeros(len(children), bool), np.zeros(len(children), bool)
    for word in words:
        node = root
        for letter in word.encode():
            edge = node, letter - ord("A")
            if children[edge] == dead:
                children[edge] = size
                size += 1
            node = int(children[edge])
        is_word[node], is_palindrome[node] = len(word) > 1, word == word[::-1]

    letters = np.array([list(row.encode()) for row in rows], np.uint8) - ord("A")
    cells = np.pad(letters, 1, constant_values=BORDER).ravel()
    total = 0
    for down, across in STEPS:
        counts = is_word if (down, across) in ONWARDS else is_word & ~is_palindrome
        places = np.flatnonzero(cells != BORDER)
        nodes = np.full(len(places), root)
        while len(places):
            nodes = children[nodes, cells[places]]
            total += int(counts[nodes].sum())
            alive = nodes != dead
            nodes, places = nodes[alive], places[alive] + down * (len(rows[0]) + 2) + across
    return total
