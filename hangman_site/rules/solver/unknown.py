"""What a word that the solver does not know would look like, by the letters around each gap.

The model gives the chance of each letter after the few before it (interpolated Kneser-Ney). It is
stored as an automaton: a state is a context, and a letter leads to the longest context known.
"""

from array import array
from collections import Counter, defaultdict
from collections.abc import Iterable
from heapq import nlargest

from .patterns import HIDDEN, Evidence

CONTEXT = 5
DISCOUNT = 0.9
#: A state's number and a chance are 16 bits each.
MOST = 0xFFFF


class UnknownWords:
    def __init__(self, words: Iterable[bytes], symbols: int) -> None:
        #: The symbol before and after every word.
        self.edge = symbols
        self.width = symbols + 1
        followers, uses = _count(words, bytes([self.edge]))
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

    def weigh(self, pattern: bytes, open_keys: bytes, beam: int) -> Evidence:
        """Sum over the ways to fill the gaps, keeping the `beam` likeliest contexts at each."""
        chances, successors, width = self.chances, self.successors, self.width
        steps = []
        reached = {successors[self.edge]: 1.0}
        for code in [*pattern, self.edge]:
            keys = open_keys if code == HIDDEN else bytes([code])
            if len(reached) > (most := beam if code == HIDDEN else 4 * beam):
                reached = {state: reached[state] for state in nlargest(most, reached, reached.get)}
            steps.append((code, keys, reached))
            after: dict[int, float] = defaultdict(float)
            for state, weight in reached.items():
                row, weight = state * width, weight / MOST
                for key in keys:
                    after[successors[row + key]] += weight * chances[row + key]
            reached = after
        total = sum(reached.values())
        if not total:
            return Evidence(0.0, [0.0] * len(open_keys))

        # Backwards: how much of the total goes through each key at each gap.
        absent = [1.0] * len(open_keys)
        ahead = dict.fromkeys(reached, 1 / total)
        for code, keys, reached in reversed(steps):
            through, before = [0.0] * width, {}
            for state, weight in reached.items():
                row, onward = state * width, 0.0
                for key in keys:
                    if rest := ahead.get(successors[row + key]):
                        rest *= chances[row + key]
                        onward += rest
                        through[key] += weight * rest
                before[state] = onward / MOST
            ahead = before
            if code == HIDDEN:
                absent = [p * (1 - through[k] / MOST) for p, k in zip(absent, keys, strict=True)]
        return Evidence(total, [total * (1 - p) for p in absent])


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
