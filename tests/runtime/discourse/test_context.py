"""Dialogues with untrained weights, exact deletions, and saving a dialogue."""

import datetime
import json
from concurrent.futures import ThreadPoolExecutor
from itertools import permutations
from random import Random

import pytest
from helpers import CASES

import lfdsl
from lfdsl.logic.terms import AND, NOT, OR, App, Const, Lam, Var, join, operator
from lfdsl.runtime.discourse.deletions import best_deletions, decisions, plant, prune

SOURCE = (
    (CASES / "dialogue.lex").read_text("utf-8")
    + r"""
under :- (N\N)/NP : λy.λf.λx.f(x) ∧ cost(x) < y
over :- (N\N)/NP : λy.λf.λx.f(x) ∧ cost(x) > y
before :- (N\N)/NP : λy.λf.λx.f(x) ∧ depart(x) < y
{n:number} :- NP : {n}
there :- NP : !city
"""
)


@pytest.fixture(scope="module")
def flights():
    return lfdsl.loads(SOURCE)


def flights_that(*parts):
    return " ∧ ".join(["λx.flight(x)", *parts])


DIALOGUES = {
    "nearer turns win": (
        "flights to boston / flights to seattle / ones on friday",
        flights_that("to(x,SEA)", "day(x,FRI)"),
    ),
    "a follow-up keeps what it does not contradict": (
        "nonstop flights to boston / on friday / from newark",
        flights_that("nonstop(x)", "to(x,BOS)", "day(x,FRI)", "from(x,NEW)"),
    ),
    "a predicate displaces itself": (
        "flights from newark to boston / to seattle",
        flights_that("from(x,NEW)", "to(x,SEA)"),
    ),
    "a predicate displaces its conflicts": (
        "nonstop flights to boston / connecting",
        flights_that("connecting(x)", "to(x,BOS)"),
    ),
    "a comparison displaces only the same operator and function": (
        "flights under 300 over 100 before 9 / under 200",
        flights_that("cost(x) < 200", "cost(x) > 100", "depart(x) < 9"),
    ),
    "an entity is the outermost": (
        "the latest flight to boston / how much is it",
        "cost(argmax(λx.flight(x) ∧ to(x,BOS),depart))",
    ),
    "an entity of a sort": (
        "flights to boston on friday / flights from there",
        flights_that("from(x,BOS)"),
    ),
    "a fragment elaborates the last form whole": (
        "flights to boston / the cheapest / how much is it / on monday",
        "cost(argmin(λx.flight(x) ∧ to(x,BOS) ∧ day(x,MON),cost))",
    ),
    "a complete sentence inherits nothing": (
        "flights to boston on friday / list flights from newark",
        flights_that("from(x,NEW)"),
    ),
    "a failed turn changes nothing": (
        "flights to boston / zeppelins / to to / ? / on friday",
        flights_that("to(x,BOS)", "day(x,FRI)"),
    ),
}


@pytest.mark.parametrize(("turns", "form"), DIALOGUES.values(), ids=DIALOGUES)
def test_untrained_weights_behave(flights, turns, form):
    dialogue, saved = flights.dialogue(), flights.dialogue().to_json()
    for text in turns.split("/"):
        result, restored = dialogue.say(text), flights.restore(saved)
        assert restored.say(text, 3).lf == result.lf
        saved = restored.to_json()
    assert result.lf == flights.term(form)


def test_a_step_says_what_it_deleted(flights):
    dialogue = flights.dialogue()
    dialogue.say("flights from newark to boston")
    (step,) = dialogue.say("ones to seattle").readings[0].steps
    assert (step.kind, step.distance, step.deleted) == ("reference", 1, ("to",))
    assert step.kept == flights.term(flights_that("from(x,NEW)"))


def test_the_window_and_reset_forget(flights):
    dialogue = flights.dialogue(window=1)
    dialogue.say("flights to boston")
    dialogue.say("flights on friday")
    assert dialogue.say("flights to there").problem.kind == "no-antecedent"
    dialogue.reset()
    assert dialogue.say("ones").problem.kind == "no-antecedent"


def test_without_ellipsis_a_fragment_is_no_parse(flights):
    dialogue = flights.with_rules(["application"]).dialogue()
    dialogue.say("flights to boston")
    assert dialogue.say("on friday").problem.kind == "no-parse"
    assert dialogue.say("ones on friday").lf


@pytest.mark.parametrize(
    ("text", "kind", "said"),
    [
        (" ?! ", "empty", "empty input"),
        ("flihgts to boston", "unknown-word", "`flihgts`, token 1; did you mean `flights`"),
        ("flights to york", "unknown-word", "did you mean `new york`"),
        ("flights boston", "no-parse", "`flights` as N, `boston` as NP"),
        ("flights from friday", "no-parse", "`from` wants sort city, but `FRI` is of sort weekday"),
        ("how much is it", "no-antecedent", "needs an earlier entity"),
        ("list ones", "no-antecedent", "needs an earlier set"),
        ("the cheapest", "no-antecedent", "nothing was said before"),
        ("on friday", "no-antecedent", "nothing to refer to"),
        ("flights " * 201, "too-long", "limit of 200 tokens"),
    ],
    ids=lambda value: value[:20],
)
def test_a_failure_has_a_kind_and_a_cause(flights, text, kind, said):
    result = flights.parse(text)
    assert (result.lf, result.readings, result.problem.kind) == (None, [], kind)
    assert said in result.problem.message


def test_threads_share_a_grammar(flights):
    def talk(grammar, turns):
        dialogue = grammar.dialogue()
        return [dialogue.say(text, 3).to_json() for text in turns.split("/")]

    fresh, dialogues = lfdsl.loads(SOURCE), [turns for turns, _ in DIALOGUES.values()]
    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(talk, [fresh] * len(dialogues), dialogues))
    assert together == [talk(flights, turns) for turns in dialogues]


def test_a_saved_dialogue_keeps_its_date_and_window(flights):
    restored = flights.restore(flights.dialogue(datetime.date(2019, 3, 1), 2).to_json())
    assert (restored.today, restored.window) == (datetime.date(2019, 3, 1), 2)


@pytest.mark.parametrize(
    "form",
    [0, -1, True, None, [], ["λ", "e", 1], ["λ", "e", -1], ["@"], ["name", "p", ["e", "t"], 0]],
)
def test_a_dialogue_with_a_damaged_form_is_refused(flights, form):
    state = json.loads(flights.dialogue().to_json())
    with pytest.raises(lfdsl.LfdslError, match="damaged"):
        flights.restore(json.dumps(state | {"turns": [[form]]}))


def test_other_text_is_not_a_dialogue(flights):
    for text in ("", "[]", "{}", flights.dialogue().to_json()[:-3]):
        with pytest.raises(lfdsl.LfdslError, match="not a saved dialogue"):
            flights.restore(text)
    with pytest.raises(lfdsl.LfdslError, match="newer"):
        flights.restore('{"lfdsl-dialogue": 999}')


def statement(random, variables, depth):
    """A random statement in which every predicate is different."""
    shape = random.choice("p" if depth == 0 else "pp∧∨∃∃¬")
    if shape == "p":
        name = Const(f"p{random.getrandbits(32)}", ("e", ("e", "t")))
        return App(name, tuple(Var(random.randrange(variables)) for _ in range(2)))
    if shape == "¬":
        return App(NOT, (statement(random, variables, depth - 1),))
    parts = [statement(random, variables + (shape == "∃"), depth - 1) for _ in range(2)]
    whole = join(OR if shape == "∨" else AND, parts)
    return App(operator("∃"), (Lam("e", whole),)) if shape == "∃" else whole


def every_deletion(term, scores):
    """Each way to drop members of coordinations, emptying none and leaving no binder unused."""
    if isinstance(term, Lam):
        bodies = every_deletion(term.body, scores)
        return [(s, Lam("e", body)) for s, body in bodies if body.free & 1 >= term.body.free & 1]
    if not isinstance(term, App):
        return [(0, term)]
    optional, ways = term.head in (AND, OR), [(0, ())]
    for arg in term.args:
        keep, drop = scores(arg) if optional else (0, 0)
        choices = [(keep + s, (kept,)) for s, kept in every_deletion(arg, scores)]
        choices += [(drop, ())] * optional
        ways = [(a + b, so_far + more) for a, so_far in ways for b, more in choices]
    build = join if optional else App
    return [(score, build(term.head, args)) for score, args in ways if args]


@pytest.mark.parametrize("seed", range(40))
def test_the_best_deletions_are_those_of_brute_force(seed):
    random = Random(seed)
    form = Lam("e", join(AND, [statement(random, 1, 2) for _ in range(3)]))
    judged = {}

    def scores(part):
        return judged.setdefault(part, (random.randint(-9, 9) / 4, random.randint(-9, 9) / 4))

    ways, tree = every_deletion(form, scores), plant(form, (0,), 0)
    score, dropped = best_deletions(tree, lambda part: scores(part.term), False)
    assert score == max(total for total, _ in ways)
    assert (score, prune(tree, dropped, False)) in ways
    assert score == sum(scores(part.term)[gone] for part, gone in decisions(tree, dropped))


def test_a_misspelling_finds_its_word_among_thousands():
    words = ["".join(letters) for letters in permutations("aeinrst")]
    grammar = lfdsl.loads("start NP\n" + "".join(f"{word} :- NP : {word}:w\n" for word in words))
    assert grammar.parse("retainss").problem.suggestions[0] == "retains"
