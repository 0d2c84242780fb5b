"""The statements that say how readings are scored and searched for."""

from lfdsl.compiler.declarations import Unit
from lfdsl.compiler.search_settings import SCORERS, SearchSettings, changed
from lfdsl.grammar import syntax
from lfdsl.logic.spelling import did_you_mean


def collect_model(unit: Unit) -> None:
    lexicon = unit.lexicon
    for _, window in unit.each(syntax.Window):
        lexicon.window = window.turns
    for _, node in unit.each(syntax.WeightLine):
        lexicon.weights.setdefault(node.row, {}).update(node.columns)
    for statement, confidence in unit.each(syntax.Confidence):
        if not 0 <= confidence.least <= 1:
            unit.error(statement, statement.span, "a confidence is a number from 0 to 1")
        lexicon.min_confidence = confidence.least
    _collect_filler(unit)
    _choose_scorers(unit)
    _set_search(unit)


def _collect_filler(unit: Unit) -> None:
    phrases = []
    for statement, node in unit.each(syntax.FillerLine):
        for phrase in node.phrases:
            words = [item for item in phrase.items if isinstance(item, str)]
            if words and len(words) == len(phrase.items):
                phrases.append(" ".join(words))
            else:
                unit.error(
                    statement, phrase.span, "filler is one word or more, and captures nothing"
                )
    unit.lexicon.filler = list(dict.fromkeys(phrases))


def _choose_scorers(unit: Unit) -> None:
    for statement, node in unit.each(syntax.Scorers):
        for name in node.names:
            if name.text in SCORERS:
                unit.lexicon.scorers |= {name.text}
            else:
                hint = did_you_mean(name.text, SCORERS) or f"they are {', '.join(SCORERS)}"
                unit.error(statement, name.span, f"there is no scorer `{name.text}`", hint)


def _set_search(unit: Unit) -> None:
    known = SearchSettings._fields
    for statement, node in unit.each(syntax.SearchLine):
        for name, value in node.settings:
            if name.text not in known:
                hint = did_you_mean(name.text, known) or f"they are {', '.join(known)}"
                unit.error(statement, name.span, f"there is no search setting `{name.text}`", hint)
                continue
            try:
                unit.lexicon.search = changed(unit.lexicon.search, name.text, value)
            except ValueError as error:
                unit.error(statement, name.span, str(error))
