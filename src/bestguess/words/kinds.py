"""What the lexicon records of a word, in any language."""

from enum import IntFlag

# A word's size is that of the smallest SCOWL list that has it: at 10 everyone knows it, at 50 most
# adults do, and from 70 on it takes a dictionary. Other languages are put on the same scale.
UNLISTED_SIZE = 95


class Kind(IntFlag):
    """The kinds of word. A word may be of several."""

    NAME = 1  # or, in another language, a foreign word
    ABBREVIATION = 2
    INFLECTED = 4  # a plural, a past tense or an -ing form
    INFORMAL = 8
    FUNCTION = 16  # such as THE or WHICH
    NOUN = 32
    CONCRETE = 64  # a noun for something that can be seen or touched
