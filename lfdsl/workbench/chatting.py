"""A conversation at a prompt: turns, and commands that start with a colon. It prints nothing."""

import datetime
import json
import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from attrs import evolve

from lfdsl.api.assistant import CANDIDATES, Choice, choices_for
from lfdsl.api.files import PathLike
from lfdsl.api.grammars.grammar import Grammar
from lfdsl.api.grammars.recovery import Agenda, Recovery
from lfdsl.logic.limits import LfdslError
from lfdsl.logic.spelling import did_you_mean
from lfdsl.logic.terms import Term
from lfdsl.runtime.model.features import SKIP
from lfdsl.runtime.model.results import Reading, Result
from lfdsl.workbench.display.figures import number

if TYPE_CHECKING:
    from lfdsl.api.databases.database import Database

_READINGS = 5
_COMPLETIONS = 8
_MOST_READINGS = 1000
_COSTLY = -1.0
"""A word whose weight for being skipped is this low usually has a meaning of its own."""
_PLAUSIBLE = 0.3
"""With less confidence than this in all its candidates, a turn is better started over."""


class Exchange(NamedTuple):
    before: str
    """The dialogue as it was saved just before this turn."""
    result: Result
    rank: int = 1
    """Which reading joined the context."""
    agenda: Agenda = Agenda()
    """The recovery as it was just before this turn."""
    reply: str | None = None
    """What the system asked or confirmed after it."""
    answer: str | None = None
    """What the database gave for it."""
    choices: tuple[Choice, ...] = ()
    """What the user was asked to choose from."""

    @property
    def reading(self) -> Reading | None:
        return None if self.result.problem else self.result.readings[self.rank - 1]


class Command(NamedTuple):
    argument: str
    purpose: str
    run: Callable[[str], Iterable[str]]


class Chat:
    """`respond` gives the lines that answer a line of input.

    `load` makes the grammar, and `files` names its sources, which are watched for changes.
    A turn in doubt gets a question, which a number answers. With a `log`, a turn that cannot be
    read is recovered from by asking, and each dialogue is added to that file when it ends: call
    `end_dialogue` for the last.
    If `connect` gives a database for the grammar, each turn is answered from it.
    """

    def __init__(
        self,
        load: Callable[[], Grammar],
        files: Callable[[], Sequence[str]] = tuple,
        today: datetime.date | None = None,
        notation: str = "unicode",
        log: PathLike | None = None,
        connect: "Callable[[Grammar], Database | None]" = lambda _: None,
    ) -> None:
        self._load, self._files, self._connect = load, files, connect
        self._stamps = _stamps(files())
        self._database: Database | None = None
        self._open()
        self.notation = notation
        self.width = 100
        self.colour = False
        self._log = log
        self._agenda = Agenda()
        self.dialogue = self.grammar.dialogue(today, log=log is not None)
        self.turns: list[Exchange] = []
        self.finished = False
        commands: dict[str, tuple[str, str, Callable[[str], Iterable[str]]]] = {
            "why": ("[N]", "draw the last turn's derivation, or its Nth reading's", self._why),
            "readings": ("[N]", f"list up to N readings of it; {_READINGS} by default", self._list),
            "pick": ("N", "take its Nth reading instead", self._pick),
            "expect": ("FORM", "say why it was not read as FORM", self._expect),
            "context": ("", "list the meanings that are remembered", self._context),
            "undo": ("", "take back the last turn", self._undo),
            "reset": ("", "start a new dialogue", self._reset),
            "tests": ("", "print this dialogue as `test` lines", self._tests),
            "reload": ("", "read the grammar again, as happens when a file changes", self._reload),
            "help": ("", "list these commands", self._help),
            "quit": ("", "leave; so does Ctrl-D", self._quit),
        }
        self.commands = {name: Command(*parts) for name, parts in commands.items()}

    def _open(self) -> None:
        """Load the grammar, and give it the database's names. A failure changes nothing."""
        grammar = self._load()
        database = self._connect(grammar)
        if self._database:
            self._database.close()
        self._database, self.grammar = database, database.grammar if database else grammar

    def respond(self, line: str) -> Iterator[str]:
        """A mistake is answered like anything else, and never ends the conversation."""
        name, _, argument = line[1:].replace("\t", " ").partition(" ")
        try:
            if line != ":reload" and self._stamps != _stamps(list(self._stamps)):
                yield from self._reload("")
            if self.turns and self.turns[-1].choices and line.isdecimal() and len(line) == 1:
                yield from self._choose(int(line))
                return
            if not line.startswith(":"):
                yield from self._answer(self._say(line))
                return
            yield from self._command(name).run(argument.strip())
        except LfdslError as error:
            yield str(error)

    def _command(self, name: str) -> Command:
        """The one command that starts with `name`."""
        meant = [known for known in self.commands if name and known.startswith(name)]
        if len(meant) > 1:
            raise LfdslError(f"`:{name}` could be {' or '.join(f'`:{known}`' for known in meant)}")
        if not meant:
            hint = did_you_mean(f":{name}", [f":{known}" for known in self.commands])
            raise LfdslError(f"there is no command `:{name}`; {hint or '`:help` lists them'}")
        return self.commands[meant[0]]

    def end_dialogue(self) -> None:
        """Log the dialogue if that was asked for, and start another."""
        if self._log is not None:
            self.dialogue.append_log(self._log)
        self.dialogue = self.grammar.dialogue(self.dialogue.today, log=self._log is not None)
        self.turns, self._agenda = [], Agenda()

    def _say(self, text: str, rank: int = 1, picked: Result | None = None) -> Exchange:
        """With `picked`, the user has chosen its reading of this `rank`."""
        before, roles, answer = self.dialogue.to_json(), self.dialogue.roles, None
        conversation = self._database.restore(before) if self._database else None
        if conversation:
            self.dialogue = conversation.dialogue
        if picked:
            result, reading = evolve(picked, problem=None), picked.readings[rank - 1]
            self.dialogue.take(text, None)  # only for the log
            if conversation:
                answer = conversation.choose(reading)
            else:
                self.dialogue.choose(reading)
        elif conversation:
            reply = conversation.say(text, CANDIDATES)
            result, answer = reply.result, reply.answer
        else:
            result = self.dialogue.say(text, CANDIDATES)
        rows = str(answer) if answer and not result.problem else None
        turn = Exchange(before, result, rank, self._agenda, None, rows)
        if self._is_worth_a_question(result):
            turn = turn._replace(
                choices=choices_for(self.grammar, result, answer, self.dialogue.today)
            )
        if not turn.choices:
            turn = turn._replace(reply=self._recover(result, roles))
        self.turns.append(turn)
        return turn

    def _is_worth_a_question(self, result: Result) -> bool:
        recovers = self._log is not None and bool(self.grammar.lexicon.required)
        return not recovers or sum(r.confidence for r in result.readings) >= _PLAUSIBLE

    def _recover(self, result: Result, roles: dict[str, Term]) -> str | None:
        if self._log is None:
            return None
        recovery = Recovery(self.grammar, self.dialogue)
        recovery.agenda = self._agenda
        reply = recovery.react(result, roles)
        self._agenda = recovery.agenda
        return reply

    def _choose(self, number: int) -> Iterator[str]:
        turn = self._last()
        if number > len(turn.choices):
            raise LfdslError(f"give a number from 1 to {len(turn.choices)}, or 0 for none of them")
        if number:
            self._take_back()
            yield from self._answer(self._say(turn.result.text, number, turn.result))
        else:
            reply = self._recover(turn.result, self.dialogue.roles)
            self.turns[-1] = turn._replace(choices=(), reply=reply)
            yield reply or "then try other words"

    def complete(self, prefix: str) -> list[str]:
        """The commands, or the whole turns, that start so."""
        if prefix.startswith(":"):
            return [f":{name}" for name in self.commands if name.startswith(prefix[1:])]
        return [text for text, _ in self.grammar.complete(prefix, _COMPLETIONS, self.dialogue)]

    def _take_back(self) -> Exchange:
        turn = self._last()
        self.dialogue, self._agenda = self.grammar.restore(turn.before), turn.agenda
        return self.turns.pop()

    def _answer(self, turn: Exchange) -> Iterator[str]:
        if turn.choices:
            yield from self._question(turn)
            return
        yield self._shown(turn)
        restated = turn.reading and self.grammar.restate(turn.reading.lf, self.dialogue.today)
        split = self.grammar.lexicon.tokeniser.split
        if restated and split(restated) != split(turn.result.text):
            yield f"understood: {restated}"
        for typed, read in turn.reading.corrected if turn.reading else ():
            yield f"corrected: {typed} → {read}"
        if turn.reading and (skipped := self._missed(turn.reading)):
            yield f"skipped: {' '.join(skipped)}"
        yield from filter(None, (turn.answer, turn.reply))

    def _question(self, turn: Exchange) -> Iterator[str]:
        problem = turn.result.problem
        if problem and problem.word:
            yield problem.message
        yield "which did you mean?" if turn.choices[1:] else "did you mean this?"
        for position, choice in enumerate(turn.choices, start=1):
            yield f"  {position}. {choice.text}"
        yield "  0. none of these"

    def _missed(self, reading: Reading) -> list[str]:
        """The skipped words, but for those that a trained grammar has learned to pass over."""
        usual = self.grammar.lexicon.weights.get(SKIP.name, {})
        return [w for w in reading.skipped if usual.get(w.casefold(), _COSTLY) <= _COSTLY]

    def _shown(self, turn: Exchange) -> str:
        return turn.reading.lf.show(self.notation) if turn.reading else str(turn.result.problem)

    def _last(self) -> Exchange:
        if not self.turns:
            raise LfdslError("nothing has been said yet")
        return self.turns[-1]

    def _again(self, argument: str, default: int) -> tuple[Result, int]:
        """The last turn with as many readings as an argument asks for, and that number."""
        valid = argument.isdecimal() and len(argument) < 9 and 0 < int(argument) <= _MOST_READINGS
        if not valid and (argument or not default):
            raise LfdslError(f"give a number from 1 to {_MOST_READINGS}")
        turn, count = self._last(), int(argument or default)
        return self.grammar.restore(turn.before).read(turn.result.text, count), count

    def _nth(self, argument: str, default: int) -> tuple[Result, int]:
        result, rank = self._again(argument, default)
        if argument and len(result.readings) < rank:
            raise LfdslError(f"there is no reading {rank}; `:readings` lists them")
        return result, rank

    def _why(self, argument: str) -> Iterator[str]:
        from lfdsl.workbench.explaining import explain

        result, rank = self._nth(argument, self._last().rank)
        result.readings = result.readings[rank - 1 :]
        yield explain(result).text(self.width, self.notation, colour=self.colour).rstrip("\n")

    def _list(self, argument: str) -> Iterator[str]:
        result = self._again(argument, _READINGS)[0]
        if result.problem:
            yield str(result.problem)
        for rank, reading in enumerate(result.readings, 1):
            yield f"{rank}. {number(reading.score):>7}  {reading.lf.show(self.notation)}"

    def _pick(self, argument: str) -> Iterator[str]:
        result, rank = self._nth(argument, 0)
        self._take_back()
        yield from self._answer(self._say(result.text, rank, result))

    def _expect(self, argument: str) -> Iterator[str]:
        from lfdsl.workbench.expectations import why_not

        turn = self._last()
        if not argument:
            raise LfdslError("give the form that was meant: `:expect FORM`")
        context = self.grammar.restore(turn.before).context
        explanation = why_not(self.grammar, context, turn.result, self.grammar.term(argument))
        yield explanation.text(self.width, self.notation, colour=self.colour).rstrip("\n")

    def _context(self, _: str) -> Iterator[str]:
        forms = self.dialogue.forms
        for position, form in enumerate(forms):
            yield f"{len(forms) - position} back: {form.show(self.notation)}"
        if not forms:
            yield "the context is empty"

    def _undo(self, _: str) -> Iterator[str]:
        yield f"took back: {self._take_back().result.text}"

    def _reset(self, _: str) -> Iterable[str]:
        self.end_dialogue()
        return ()

    def _tests(self, _: str) -> Iterator[str]:
        self._last()  # refuses an empty dialogue
        for position, turn in enumerate(self.turns):
            text = json.dumps(turn.result.text, ensure_ascii=False)
            form = turn.reading.lf if turn.reading else "none"
            yield f"{'then' if position else 'test'} {text} => {form}"

    def _reload(self, _: str) -> Iterator[str]:
        """The turns are said again to the new grammar, and those that change are shown."""
        try:
            # If the files cannot be listed, the known ones are still taken as seen.
            self._stamps = _stamps(list(self._stamps))
            self._stamps = _stamps(self._files())
            self._open()
        except LfdslError as error:
            yield f"{error}\nstill using the grammar as it was"
            return
        earlier = self.turns
        self.end_dialogue()
        if self._log is not None:  # saying the turns again would log questions never asked
            yield "reloaded the grammar, and started a new dialogue"
            return
        yield "reloaded the grammar"
        for old in earlier:
            again = self.dialogue.read(old.result.text, old.rank)
            chosen = old.reading and (old.rank > 1 or again.problem)
            if chosen and len(again.readings) == old.rank:
                new = self._say(again.text, old.rank, again)
            else:
                new = self._say(again.text)
            if self._shown(new) != self._shown(old):
                yield f'"{old.result.text}" is now: {self._shown(new)}'

    def _help(self, _: str) -> Iterator[str]:
        for name, command in self.commands.items():
            yield f":{name} {command.argument}".ljust(15) + command.purpose

    def _quit(self, _: str) -> Iterable[str]:
        self.finished = True
        return ()


def _stamps(paths: Sequence[str]) -> dict[str, tuple[int, int] | None]:
    def stamp(path: str) -> tuple[int, int] | None:
        try:
            status = os.stat(path)
        except OSError:
            return None
        return status.st_mtime_ns, status.st_size

    return {path: stamp(path) for path in paths}
