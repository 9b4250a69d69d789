"""What a word that the solver does not know would look like, by the letters around each gap.

The model gives the chance of each letter after the few before it (interpolated Kneser-Ney). It is
stored as an automaton: a state is a context, and a letter leads to the longest context known.
"""

from array import array
from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import pairwise

from .patterns import HIDDEN, Evidence

CONTEXT = 5
DISCOUNT = 0.9
#: A state's number and a chance are 16 bits each.
MOST = 0xFFFF
#: A way to fill a gap is dropped if it has less than this share of the likeliest context's weight.
FAINT = 2e-4
#: The most contexts that are followed through a run of letters that show.
BETWEEN_GAPS = 50

#: A state, its weight, a key, the key's chance there, and the state that it leads to.
Link = tuple[int, float, int, float, int]


class UnknownWords:
    def __init__(self, words: Iterable[bytes], symbols: int) -> None:
        #: The symbol before and after every word.
        self.edge = symbols
        self.width = symbols + 1
        followers, uses = _count(words, bytes([self.edge]))
        self.letters = [1 + uses[bytes([code])] for code in range(symbols)]
        # A context is used at least as often as any that holds it, so its parts are kept too.
        contexts = sorted(uses, key=lambda context: (-uses[context], len(context), context))[:MOST]
        contexts.sort(key=len)
        states = {context: state for state, context in enumerate(contexts)}
        longer = defaultdict(list)
        for context in contexts[1:]:
            longer[context[:-1]].append(context)
        self.chances, self.successors = array("H"), array("H")
        for context in contexts:
            if context:
                start = states[context[1:]] * self.width
                chances = self.chances[start : start + self.width]
                successors = self.successors[start : start + self.width]
            else:
                chances = array("H", [MOST // self.width] * self.width)
                successors = array("H", [0] * self.width)
            self.chances.extend(_smooth(followers[context], chances))
            for successor in longer[context]:
                successors[successor[-1]] = states[successor]
            self.successors.extend(successors)

    def glance(self, pattern: bytes, open_keys: bytes, weight: float) -> Evidence:
        """Share out a given weight by how common each letter is, whatever stands around it."""
        gaps, total = pattern.count(HIDDEN), sum(self.letters[key] for key in open_keys)
        absent = ((1 - self.letters[key] / total) ** gaps for key in open_keys)
        return Evidence(weight, [weight * (1 - chance) for chance in absent])

    def weigh(self, pattern: bytes, open_keys: bytes, effort: int) -> Evidence:
        """Sum over the ways to fill the gaps, following at most `effort` contexts into them."""
        steps, reached = self._forwards(pattern, open_keys, effort)
        total = sum(reached.values())
        absent = [1.0] * len(open_keys)
        # Backwards: the share of the total that lies ahead of each state, and so behind each link.
        ahead = dict.fromkeys(reached, 1 / total) if total else {}
        for code, links in reversed(steps):
            by_key, before = [0.0] * self.width, defaultdict[int, float](float)
            for state, weight, key, chance, successor in links:
                if successor in ahead:
                    onward = chance * ahead[successor]
                    before[state] += onward
                    by_key[key] += weight * onward
            ahead = before
            if code == HIDDEN:
                absent = [p * (1 - by_key[key]) for p, key in zip(absent, open_keys, strict=True)]
        return Evidence(total, [total * (1 - chance) for chance in absent])

    def _forwards(
        self, pattern: bytes, open_keys: bytes, effort: int
    ) -> tuple[list[tuple[int, list[Link]]], dict[int, float]]:
        """Each cell with the links followed through it, and the weight of each state at the end."""
        chances, successors, width = self.chances, self.successors, self.width
        steps, reached = [], {successors[self.edge]: 1.0}
        gaps = pattern.count(HIDDEN)
        for previous, code in pairwise([self.edge, *pattern, self.edge]):
            keys, states, faint = bytes([code]), list(reached), 0.0
            if code == HIDDEN and states:
                states = sorted(states, key=reached.__getitem__)[-max(1, effort // gaps) :]
                keys, faint = open_keys, FAINT * MOST * reached[states[-1]]
                effort, gaps = effort - len(states), gaps - 1
            elif previous != HIDDEN:  # The first letter after a gap has sorted the ways to fill it.
                states = sorted(states, key=reached.__getitem__)[-BETWEEN_GAPS:]
            links: list[Link] = []
            after = defaultdict[int, float](float)
            for state in states:
                row, weight = state * width, reached[state]
                for key in keys:
                    if weight * chances[row + key] >= faint:
                        chance, successor = chances[row + key] / MOST, successors[row + key]
                        after[successor] += weight * chance
                        links.append((state, weight, key, chance, successor))
            steps.append((code, links))
            reached = after
        return steps, reached


def _count(
    words: Iterable[bytes], edge: bytes
) -> tuple[dict[bytes, dict[int, int]], Counter[bytes]]:
    """For each context, a count for each symbol that follows it; and how often it is used."""
    longest = Counter(
        padded[max(0, end - CONTEXT - 1) : end]
        for padded in (edge + word + edge for word in words)
        for end in range(2, len(padded) + 1)
    )
    followers: dict[bytes, dict[int, int]] = defaultdict(dict)
    uses = Counter({b"": 0})
    by_length: list[dict[bytes, int]] = [{} for _ in range(CONTEXT + 2)]
    for run, times in longest.items():
        by_length[len(run)][run] = followers[run[:-1]][run[-1]] = times
    for length in range(CONTEXT + 1, 0, -1):
        shorter = by_length[length - 1]
        for run, times in by_length[length].items():
            uses[run[:-1]] += times
            if length > 1:
                shorter[run[1:]] = shorter.get(run[1:], 0) + times
                counts = followers[run[1:-1]]
                counts[run[-1]] = counts.get(run[-1], 0) + 1
    return followers, uses


def _smooth(counts: dict[int, int], fallback: Iterable[int]) -> list[int]:
    """The chances after a context: its own counts, less a little that goes by `fallback`."""
    total = sum(counts.values())
    spare = DISCOUNT * len(counts) / total if total else 1
    chances = [int(spare * chance) or 1 for chance in fallback]
    for symbol, count in counts.items():
        chances[symbol] += int((MOST - 1) * (count - DISCOUNT) / total)
    return chances
