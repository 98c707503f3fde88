"""Which files are inputs, and which file is the answer of each. This is the one rule, for every command."""

from __future__ import annotations

import os
import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence

# .out comes late: where there are two, it is often a program's saved output.
ANSWER_SUFFIXES = (".ans", ".a", ".sol", ".ok", ".expected", ".exp", ".answer", ".out", ".output", ".res")
UNCHECKED = ".unchecked"  # beside an input that a search found, and that may break the problem's rules
_INPUT_SUFFIXES = (".in", ".input", ".inp")
_PLAIN_SUFFIXES = ("", ".txt", ".dat")
_DATA_SUFFIXES = (".data", ".csv", ".json", ".bin", ".stdin", ".test", ".tst", ".i", ".q")
_ANSWER_WORDS = {
    "i": ("a", "o"),
    "in": ("ans", "exp", "answer", "expected", "expected_output", "out", "output"),
    "inp": ("ans", "exp", "expected", "out"),
    "input": ("answer", "expected", "expected_output", "ans", "exp", "output", "out"),
    "inputs": ("answers", "expected", "expected_outputs", "expected_output", "outputs"),
}
PAIRED_FOLDERS = {word for given, answers in _ANSWER_WORDS.items() if given != "i" for word in (given, *answers)}
_INPUT_WORD = re.compile(r"(?:inputs?|(?<![a-z])(?:inp|in))(?![a-z])")
# sum.in.1a, sum.in1, sum.i01, input.001, I.1
_NUMBER_LAST = re.compile(r"(|.*\.)(input|inp|in|i)([-_.]?\d\w*)")
# What an input is called even when it has no answer: in1, a_input2, input_big, but not "notes in english".
_PLAINLY_INPUT = re.compile(r"(input|inp|in)([-_\d].*)?|(.*input|.*[-_.\d](inp|in))[-_. ]?\d*")
_SAVED_OUTPUT = re.compile(r"(?<![a-z])(?<!expected_)out(puts?)?(?![a-z])")
_PACKED = re.compile(r"\.(xz|bz2|zst|lz4|lzma|zip|7z|rar)$")


def natural_order(name: str) -> list[str | int]:
    return [int(part) if index % 2 else part for index, part in enumerate(re.split(r"([0-9]+)", name))]


def paired(names: Sequence[str]) -> dict[str, str | None]:
    """The inputs among some files, each with its answer if it has one."""
    exact = set(names)
    # Where a file is there both plain and gzipped, the plain one is used.
    usable = [name for name in names if not (name.endswith(".gz") and name[:-3] in exact)]
    spellings: dict[str, list[str]] = {}
    for name in usable:
        spellings.setdefault(_key(name), []).append(name)
    pairs: dict[str, str | None] = {}
    for name in usable:
        found = next((spellings[wanted] for wanted in _answer_keys(_key(name)) if wanted in spellings), None)
        if found:  # A1.in and a1.in may both exist, so the likest spelling wins
            pairs[name] = found[0] if len(found) == 1 else _likest(name, found)
        elif is_input(name):
            pairs[name] = None
    answers = set(pairs.values())
    texts = [name for name in usable if _key(name).endswith(".txt") and not pairs.get(name)]
    pairs |= _texts_that_are_inputs(texts, spellings, answers)
    return {given: answer for given, answer in pairs.items() if given not in answers}


def _texts_that_are_inputs(
    texts: Sequence[str], spellings: Mapping[str, list[str]], taken: Collection[str | None]
) -> dict[str, str | None]:
    """1.txt is one where 1.ans or the like has no other input. So then is 2.txt, even with no answer."""
    found: dict[str, str | None] = {}
    for name in texts:
        keys = (_key(name).removesuffix(".txt") + end for end in ANSWER_SUFFIXES)
        found[name] = next((spellings[key][0] for key in keys if key in spellings), None)
    series = {_without_numbers(name) for name, answer in found.items() if answer and answer not in taken}
    free = {name: answer for name, answer in found.items() if not answer or answer not in taken}
    return {name: answer for name, answer in free.items() if _without_numbers(name) in series}


def _likest(given: str, answers: Sequence[str]) -> str:
    return max(answers, key=lambda answer: sum(ours == theirs for ours, theirs in zip(given, answer)))


def is_input(name: str) -> bool:
    """Whether the name alone says so."""
    folder, _, file = _key(name).rpartition("/")
    stem, suffix = os.path.splitext(file)
    if suffix in _INPUT_SUFFIXES or _NUMBER_LAST.fullmatch(file):
        return True
    in_folder_of_inputs = folder.rpartition("/")[2] in ("in", "input", "inputs") and stem != "readme"
    named = file.isdigit() or bool(_PLAINLY_INPUT.fullmatch(stem))
    return suffix in _PLAIN_SUFFIXES and (named or in_folder_of_inputs)


def case_names(inputs: Sequence[str]) -> dict[str, str]:
    """Each input's path without in/ or .in, unless two would then share a name."""
    short = {given: re.sub(r"(?i)^in(puts?)?/|\.(in|input|inp|txt|dat)(\.gz)?$", "", given) for given in inputs}
    return short if len(set(short.values())) == len(short) else {given: given for given in inputs}


def unpaired(names: Sequence[str], pairs: Mapping[str, str | None]) -> list[str]:
    """Of the files that no pair uses, those that are plainly part of a test."""
    used = {*pairs, *pairs.values()}
    left = [name for name in names if name not in used and name != "a.out"]
    if not left:
        return []
    packed = [name for name in left if _PACKED.search(name) and is_input(_PACKED.sub("", name))]
    packed = [name for name in packed if _PACKED.sub("", name) not in pairs]
    series = {_without_numbers(answer) for answer in pairs.values() if answer}
    stems = Counter(os.path.splitext(name)[0] for name in left if name.lower().endswith(_DATA_SUFFIXES))

    def is_lost_answer(name: str) -> bool:
        """2.out beside 1.in and 1.out, or neg.out beside a neg.data that is no known kind of input."""
        stem, suffix = os.path.splitext(name)
        return _without_numbers(name) in series or (suffix.lower() in (".out", ".ans") and stems[stem] > 0)

    rivals = {key for given in pairs for key in _answer_keys(_key(given))}  # as 1.out is, beside 1.in and 1.ans
    return packed + [name for name in left if is_lost_answer(name) and _key(name) not in rivals]


def passed_over(names: Sequence[str], pairs: Mapping[str, str | None]) -> list[tuple[str, str]]:
    """Each answer that has a rival, with that rival: 1.ans and 1.ok. A 1.out beside them is only a saved output."""
    used = {_key(name) for pair in pairs.items() for name in pair if name}
    left = {_key(name): name for name in names if _key(name) not in used and not _SAVED_OUTPUT.search(_key(name))}
    answered = ((given, answer) for given, answer in pairs.items() if answer) if left else ()
    return [(answer, left[key]) for given, answer in answered for key in _answer_keys(_key(given)) if key in left]


def _without_numbers(name: str) -> str:
    return re.sub(r"\d+", "#", _key(name))


def _key(name: str) -> str:
    """Neither letter case, a blank at the end nor gzip changes what a file is."""
    return name.lower().rstrip().removesuffix(".gz")


def _answer_keys(key: str) -> Iterator[str]:
    """Where the answer would be if this were an input, in the order tried."""
    folder, slash, file = key.rpartition("/")
    for answer in _answer_files(file):
        yield folder + slash + answer
    above, slash, last = folder.rpartition("/")
    stem, suffix = os.path.splitext(file)
    if last != "i" and (suffix in (*_PLAIN_SUFFIXES, *_INPUT_SUFFIXES) or _NUMBER_LAST.fullmatch(file)):
        for other_folder in _ANSWER_WORDS.get(last, ()):
            for answer in (file, *_answer_files(file), *(stem + end for end in ANSWER_SUFFIXES)):
                yield f"{above}{slash}{other_folder}/{answer}"


def _answer_files(file: str) -> Iterator[str]:
    stem, suffix = os.path.splitext(file)
    if suffix in _INPUT_SUFFIXES or file.isdigit():
        yield from (stem + end for end in ANSWER_SUFFIXES)
    if numbered := _NUMBER_LAST.fullmatch(file):
        start, word, number = numbered.groups()
        yield from (start + other + number for other in _ANSWER_WORDS[word])
    if suffix in (*_PLAIN_SUFFIXES, *_INPUT_SUFFIXES):
        # The last such word first, since a title may hold one too: "Ants in a row_input0.txt".
        for found in reversed(list(_INPUT_WORD.finditer(stem))):
            yield from (file[: found.start()] + other + file[found.end() :] for other in _ANSWER_WORDS[found[0]])
    if suffix == ".dat":
        yield from (stem + end for end in ANSWER_SUFFIXES)
