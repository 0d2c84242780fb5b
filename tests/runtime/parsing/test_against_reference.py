"""The engine finds the readings and scores that a slow, obvious parser finds."""

from random import Random

import generated
import pytest
from attrs import evolve
from reference import Reference, canonical, named

import lfdsl
from lfdsl.compiler.writing import write_entry
from lfdsl.runtime.model.weights import Model

PLAIN = "application composition raising coordination"
SETTINGS = [
    ("application", 6),
    ("application composition", 6),
    ("application raising", 6),
    ("application composition raising", 5),
    ("application coordination", 6),
    (PLAIN, 6),
    ("application composition relaxed", 4),
    (f"{PLAIN} relaxed", 3),
    (f"{PLAIN} skipping", 4),
]


def disagreements(seed, families, longest, sentences):
    """The sentences on which the two differ, and how many readings were compared."""
    random = Random(f"{families} {seed}")
    grammar = generated.grammar(random, families.split())
    reference, wrong, compared = Reference(grammar.lexicon), [], 0
    for _ in range(sentences):
        text = generated.sentence(random, grammar.lexicon, longest)
        wanted, result = reference.parse(text), grammar.parse(text, 100_000)
        scores = [reading.score for reading in result.readings]
        found = {canonical(named(reading.lf)): reading.score for reading in result.readings}
        best = [reading.score for reading in grammar.parse(text, 2).readings]
        if found != wanted or scores != sorted(wanted.values(), reverse=True) or best != scores[:2]:
            wrong.append(text)
        compared += len(wanted)
    return wrong, compared


@pytest.mark.parametrize(("families", "longest"), SETTINGS)
def test_readings_and_scores_agree(families, longest):
    outcomes = [disagreements(seed, families, longest, 8) for seed in range(4)]
    assert [wrong for wrong, _ in outcomes] == [[]] * 4
    assert sum(compared for _, compared in outcomes) >= 10


def rules_in(derivation):
    return {derivation.rule}.union(*map(rules_in, derivation.children))


@pytest.mark.parametrize(
    ("families", "needed"),
    [
        ("application composition crossing generalised", {"Bx", "B2x"}),
        ("application composition substitution", {"S", "Sx"}),
        ("application composition raising crossing generalised substitution", {"TBx", "TB2x"}),
        (PLAIN, {"cluster"}),
    ],
)
def test_further_rules_and_modalities_agree_on_every_short_phrase(families, needed):
    """Not only whole turns are compared, so that every rule has much to do."""
    used = set()
    for seed in range(3):
        random = Random(f"{families} {seed}")
        lexicon = generated.grammar(random, families.split(), further=True).lexicon
        grammar = lfdsl.Grammar(evolve(lexicon, starts=["X"]))
        reference = Reference(grammar.lexicon)
        words = sorted({entry.words for entry in lexicon.entries if not entry.template.connective})
        for _ in range(30):
            text = " ".join(
                random.choices(words, k=2 if families == PLAIN else random.randint(2, 4))
            )
            text += f" and {text}" * (families == PLAIN)
            readings = grammar.parse(text, 100_000).readings
            wanted = reference.parse(text)
            assert {canonical(named(r.lf)): r.score for r in readings} == wanted, text
            used |= {rule[1:] for reading in readings for rule in rules_in(reading.derivation)}
    assert needed <= used


def story(grammar, texts):
    """All that a dialogue's results say."""
    dialogue = grammar.dialogue()
    return [dialogue.say(text, 4).to_json() for text in texts]


@pytest.mark.parametrize("seed", range(3))
def test_saved_and_printed_grammars_parse_alike(seed, tmp_path):
    random = Random(seed)
    grammar = generated.grammar(random, [*PLAIN.split(), "ellipsis", "skipping"])
    texts = [generated.sentence(random, grammar.lexicon, 4) for _ in range(6)]
    grammar.save(tmp_path / "saved.lfc")
    expected = story(grammar, texts)
    assert any(turn["lf"] for turn in expected)
    for copy in (lfdsl.load(tmp_path / "saved.lfc"), lfdsl.loads(grammar.to_source())):
        assert story(copy, texts) == expected
        assert copy.to_source() == grammar.to_source()


@pytest.mark.parametrize("seed", range(3))
def test_a_score_is_the_sum_of_its_features_weights(seed):
    random = Random(seed)
    families = [*PLAIN.split(), "ellipsis", "relaxed", "skipping"]
    source = generated.grammar(random, families).to_source()
    source += 'weight "copy": "big" 0.5, "near" -1\nweight "rule": ">" 0.25, "role at" 1\n'
    grammar = lfdsl.loads(source + 'weight "skip": "um" 19\nweight "delete for old": "red" 2')
    lexicon = grammar.lexicon
    own = {("entry", write_entry(entry)): entry.weight for entry in lexicon.entries}
    own |= {("rule", rule.name): rule.weight for rule in lexicon.unary_rules}
    model, dialogue, steps = Model(lexicon.weights), grammar.dialogue(window=2), 0
    for _ in range(5):
        for reading in dialogue.say(generated.sentence(random, lexicon, 3), 12).readings:
            features = reading.features.items()
            total = sum(times * (own.get(f, 0) + model.weight(*f)) for f, times in features)
            assert reading.score == pytest.approx(total)
            steps += len(reading.steps)
    assert steps
