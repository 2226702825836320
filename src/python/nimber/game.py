"""A game, and the questions that it answers."""

from __future__ import annotations

import inspect
import json
import operator
import os
from pathlib import Path
from typing import TYPE_CHECKING, Any, Callable, Iterable, Mapping, Sequence, Union

from . import _core
from .results import Answer, Counts, Image, Move, Pattern, Summary, preformatted
from .settings import make_settings

if TYPE_CHECKING:
    from numpy.typing import NDArray

Datum = Union[int, str, Sequence["Datum"]]
Span = Union[range, int]
FilePath = Union[str, "os.PathLike[str]"]


class Sum:
    """What a move function yields for a move that leaves several components, or none."""

    __slots__ = ("parts",)

    def __init__(self, *parts: Datum) -> None:
        self.parts = parts


def _ends(spans: Iterable[Span]) -> list[tuple[int, int]]:
    ranges = [span if isinstance(span, range) else range(span, operator.index(span) + 1) for span in spans]
    for each in ranges:
        if each.step != 1 or not each:
            raise _core.InputError(f"{each} must have a step of 1 and not be empty; slice the table for other steps")
    return [(each.start, each.stop - 1) for each in ranges]


def _whole(number: int | str | None) -> int | None:
    return None if number is None else int(number)


class Game:
    """A game of the catalogue, a `.game` file, rule text, or a function that yields a component's options.

    Parameters are further keywords, or a mapping. `time` is in seconds for each question and `memory` in bytes.
    A game keeps what it has computed. Its questions release the GIL, and take turns where threads share it.
    """

    def __init__(
        self,
        game: FilePath | Callable[..., Iterable[Datum | Sum]],
        parameters: Mapping[str, Datum] | None = None,
        /,
        *,
        misere: bool = False,
        guess: bool = False,
        threads: int | None = None,
        time: float | None = None,
        memory: int | None = None,
        **keywords: Datum,
    ) -> None:
        settings = make_settings(misere, guess, threads, time, memory)
        self._parameters = {**(parameters or {}), **keywords}
        if not callable(game):
            self._name = os.fspath(game)
            self._game = _core.Game(self._name, self._parameters, settings)
            return
        if self._parameters:
            raise _core.InputError("a move function takes no parameters; close over them instead")
        function = game

        def list_moves(*arguments: Datum) -> list[Sequence[Datum]]:
            return [option.parts if isinstance(option, Sum) else (option,) for option in function(*arguments)]

        names = [name for name, each in inspect.signature(function).parameters.items() if each.default is each.empty]
        self._name = getattr(function, "__name__", "moves")
        self._game = _core.Game(list_moves, names, settings)

    def __repr__(self) -> str:
        return f"Game({self._name!r}{''.join(f', {name}={value!r}' for name, value in self._parameters.items())})"

    def _repr_html_(self) -> str:
        return preformatted(f"{self!r}\n\n{self.rules}")

    @property
    def rules(self) -> str:
        """The game in the rule language; empty where it is not written in it."""
        return self._game.rules()

    def solve(self, *components: Datum) -> Answer:
        """Who wins the sum. A component is `7`, `(3, 5)`, or text as on the command line: `"1000*7"`, `"5x7"`."""
        winner, value, status, reason, move = self._game.solve(components)
        return Answer(winner, value, status, reason, None if move is None else Move(*move))

    def explain(self, *components: Datum) -> str:
        """The answer in words, as the command line prints it."""
        return self._game.explain(components)

    def moves(self, *components: Datum, winning: bool = False, most: int = 1000) -> list[Move]:
        """The first legal moves, or the first winning ones."""
        return [Move(*move) for move in self._game.moves(components, winning, most)]

    def table(self, *spans: Span, outcomes: bool = False) -> NDArray[Any]:
        """A read-only array, not a copy, with one axis for each argument's `range` or fixed number.

        Its type is the narrowest unsigned one, whose greatest number stands for "no value".
        Outcomes are 0 where the player to move loses, 1 at a win and 2 at a draw.
        """
        return self._game.table(_ends(spans), outcomes)

    def summary(self, *spans: Span, checkpoint: FilePath = "") -> Summary:
        """What the table holds. A long run of a split game keeps no table."""
        found = json.loads(self._game.summary(_ends(spans), os.fspath(checkpoint)))
        count, zeros, total = (int(found[name]) for name in ("count", "zeros", "sum"))
        return Summary(count, _whole(found["largest"]), zeros, total, found["status"], found)

    def pattern(self, *, outcomes: bool = False, limit: int | None = None, checkpoint: FilePath = "") -> Pattern:
        """The period or formula. Parameters left unset stay symbols."""
        fields, report = self._game.pattern(outcomes, limit, os.fspath(checkpoint))
        found = json.loads(fields)
        period, preperiod, saltus = (_whole(found[name]) for name in ("period", "preperiod", "saltus"))
        return Pattern(found["status"], found["formula"], period, preperiod, saltus, found["reason"], found, report)

    def count(self, *spans: Span, components: int = 1, unordered: bool = False, mod: int | None = None) -> Counts:
        """How many sums of that many components the first player wins and loses."""
        return Counts(*self._game.count(_ends(spans), components, unordered, mod))

    def plot(
        self,
        *spans: Span,
        kind: str | None = None,
        fold: int | None = None,
        path: FilePath | None = None,
        size: tuple[int, int] = (960, 600),
    ) -> Image:
        """A picture of the 'values', a 'fold', the 'losing' positions or the 'rare' values, saved to any `path`."""
        ending = "png" if path is None else Path(path).suffix.lower()[1:]
        if ending not in ("png", "svg"):
            raise _core.InputError(f"{path} must end in .png or .svg")
        data = self._game.plot(_ends(spans), kind or ("fold" if fold else "values"), fold, ending == "svg", *size)
        if path is not None:
            _core.replace_file(os.fsencode(path), data)
        return Image(ending, data)
