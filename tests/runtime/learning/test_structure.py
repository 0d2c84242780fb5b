"""Languages in which order, nesting and scope matter, each learned from a few made-up sentences."""

from itertools import permutations, product

import pytest
from small_corpora import table

import lfdsl


def learn(folder, rows, passes=3):
    return lfdsl.train(data=table(folder / "train.tsv", list(rows)), passes=passes)


def reads(grammar, text, form):
    assert grammar.parse(text).readings[0].lf == grammar.term(form)


def categories(grammar, word):
    entries = sorted(grammar.decoder.lookup.phrases[word], key=lambda entry: -entry.weight)
    return [str(entry.template.category) for entry in entries]


def commands():
    for a, b in permutations(["walk", "run", "look"], 2):
        yield f"{a} and {b}", f"seq({a},{b})"
        yield f"{a} after {b}", f"seq({b},{a})"
        yield f"{a} twice and {b}", f"seq(seq({a},{a}),{b})"
    for a in ("walk", "run", "look"):
        yield f"{a} twice", f"seq({a},{a})"
    yield "jump", "jump"


@pytest.mark.parametrize(
    ("text", "form"),
    [
        ("walk and jump", "seq(walk,jump)"),
        ("walk after jump", "seq(jump,walk)"),
        ("jump twice", "seq(jump,jump)"),
    ],
)
def test_the_order_of_words_decides_the_order_of_arguments(tmp_path, text, form):
    grammar = learn(tmp_path, commands())
    best, *others = grammar.parse(text, 2).readings
    assert best.lf == grammar.term(form)
    assert all(best.score > other.score + 3 for other in others)


NAMES = ["ann", "bob", "cem"]


def event(verb, variable="e", **roles):
    said = [f"{role}({variable},{filler})" for role, filler in roles.items()]
    return f"λ{variable}." + " ∧ ".join([f"{verb}({variable})", *said])


def the(noun, more=""):
    return f"the(λ{noun[0]}.{noun}({noun[0]}){more and f' ∧ on({noun[0]},{more})'})"


def english():
    """ "Lifted" is only ever passive, and no subject has "on"."""
    for (a, b), noun in zip(permutations(NAMES, 2), ["cake", "dish", "mat"] * 2, strict=True):
        for verb in ("help", "push", "call"):
            yield f"{a} {verb}ed the {noun}", event(verb, agent=a, theme=the(noun))
        for verb in ("push", "call", "lift"):
            yield f"the {noun} was {verb}ed by {b}", event(verb, theme=the(noun), agent=b)
        for verb in ("walk", "jump"):
            yield f"{a} {verb}ed", event(verb, agent=a)
        yield (
            f"{b} pushed the {noun} on the rug",
            event("push", agent=b, theme=the(noun, the("rug"))),
        )
        inner = event("walk", "f", agent=a)
        yield f"{a} wanted to walk", event("want", agent=a, goal=f"some({inner})")
        yield f"{b} said that {a} walked", event("say", agent=b, claim=f"some({inner})")


@pytest.fixture(scope="module")
def events(tmp_path_factory):
    return learn(tmp_path_factory.mktemp("events"), english())


def test_a_verb_takes_the_frames_of_other_verbs(events):
    reads(events, "ann lifted bob", event("lift", agent="ann", theme="bob"))
    reads(events, "ann was helped by cem", event("help", theme="ann", agent="cem"))


def test_phrases_nest_deeper_than_in_training(events):
    inner = event("jump", "g", agent=the("cake", the("dish", the("mat"))))
    middle = event("say", "f", agent="bob", claim=f"some({inner})")
    text = "ann said that bob said that the cake on the dish on the mat jumped"
    reads(events, text, event("say", agent="ann", claim=f"some({middle})"))


def test_a_verb_of_control_uses_its_subject_twice(events):
    inner = event("walk", "f", agent=the("dish"))
    reads(
        events, "the dish wanted to walk", event("want", agent=the("dish"), goal=f"some({inner})")
    )


def test_slashes_have_directions_and_function_words_have_entries(events):
    assert categories(events, "helped")[0] == "(S\\NP)/NP"
    assert categories(events, "lifted")[0] == "(S\\NP)/PP[by]"
    assert categories(events, "by") == ["PP[by]/NP"]
    assert not events.parse("ann said that the cake was called by bob").readings[0].skipped


def test_a_grammar_of_events_survives_export_and_more_training(events, tmp_path):
    text, form = "ann was helped by cem", event("help", theme="ann", agent="cem")
    reads(lfdsl.loads(events.to_source()), text, form)
    events.save(tmp_path / "events.lfc")
    more = [*english(), ("bob kicked ann", event("kick", agent="bob", theme="ann"))]
    again = lfdsl.train(tmp_path / "events.lfc", data=table(tmp_path / "more.tsv", more), passes=2)
    reads(again, "cem kicked the mat", event("kick", agent="cem", theme=the("mat")))


def test_a_verb_final_language_with_case_markers_and_no_articles(tmp_path):
    nouns = {"inu": "dog", "neko": "cat", "tori": "bird", "uma": "horse", "saru": "monkey"}
    verbs = {"miru": "see", "ou": "chase", "yobu": "call", "osu": "push"}
    rows = []
    for k, ((a, b), verb) in enumerate(product(permutations(nouns, 2), verbs)):
        phrases = [f"{a} ga", f"{b} wo"][:: 1 if k % 3 else -1]
        form = event(verbs[verb], agent=the(nouns[a]), theme=the(nouns[b]))
        rows.append((" ".join([*phrases, verb]), form))
    grammar = learn(tmp_path, [row for k, row in enumerate(rows) if k % 5], passes=2)
    for row in rows[::5]:
        reads(grammar, *row)
    assert categories(grammar, "wo")[0] == "PP[wo]\\NP"


def test_quantifiers_take_a_noun_and_a_verb_phrase(tmp_path):
    forms = {"every": "∀{0}.{1}({0}) → {2}", "some": "∃{0}.{1}({0}) ∧ {2}"}
    rows = []
    for (p, q), (a, b) in product(product(forms, repeat=2), permutations(["dog", "cat", "fox"], 2)):
        for verb in ("see", "like"):
            phrase = forms[q].format("y", b, f"{verb}(x,y)")
            rows.append((f"{p} {a} {verb}s {q} {b}", forms[p].format("x", a, phrase)))
    grammar = learn(tmp_path, [row for k, row in enumerate(rows) if k % 5], passes=2)
    for row in rows[::5]:
        reads(grammar, *row)


def test_a_name_takes_the_endings_of_other_names_and_no_others(tmp_path):
    towns = ["adana", "bursa", "konya", "ordu", "rize"]
    rows = [
        (f"{a}dan {b}ya tren", f"λx.train(x) ∧ from(x,{a}:town) ∧ to(x,{b}:town)")
        for a, b in permutations(towns, 2)
    ]
    rows += [(f"{a}ya tren", f"λx.train(x) ∧ to(x,{a}:town)") for a in [*towns, "urfa"]]
    rows += [(f"{a}dan tren", f"λx.train(x) ∧ from(x,{a}:town)") for a in towns]
    grammar = learn(tmp_path, rows)
    reads(grammar, "urfadan tren", "λx.train(x) ∧ from(x,urfa:town)")
    assert "urfal" not in grammar.decoder.lookup.phrases
    assert "trendan" not in grammar.decoder.lookup.phrases


def test_a_name_in_another_spelling_is_found_by_its_sound(tmp_path):
    rows = [
        ("arizona no tenpi no jinkou", "population(tempe_az:city)"),
        ("meen no porutorando no jinkou", "population(portland_me:city)"),
        ("bosuton no menseki", "area(boston_ma:city)"),
        ("darasu no menseki", "area(dallas_tx:city)"),
    ]
    reads(learn(tmp_path, rows), "tenpi no menseki", "area(tempe_az:city)")
