"""Notices: what a user should know about a result, or about input that was refused."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Notice:
    """A message in parts, so that the terminal and the page can each word it.

    The terminal, Python and the JSON show `str(notice)`. The page shows `text` alone, and offers
    a button in place of the remedy.

    Attributes:
        text: What happened. It names no flag and no command.
        code: The name by which a program knows this kind of message, such as `unknown-days`.
        remedy: What to type about it. It follows `text` directly, as in `"; see --rude"`.
    """

    text: str
    code: str = ""
    remedy: str = ""

    def __str__(self) -> str:
        return self.text + self.remedy


# A plain string stands for a notice with no code and no remedy.
Notes = tuple[Notice | str, ...]


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Noted:
    """A base for frozen dataclasses that carry notices. They are given `notes`.

    Attributes:
        notes: The notices as records, for passing on to another result. This is internal.
        notices: What the user should know about the result, as sentences.
    """

    notes: Notes = field(default=(), repr=False, compare=False)
    notices: tuple[str, ...] = field(init=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "notices", tuple(str(note) for note in self.notes))
        if following := getattr(super(), "__post_init__", None):  # a result may have other bases
            following()
