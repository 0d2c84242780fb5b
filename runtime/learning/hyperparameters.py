"""The numbers that tune training, each with its reason."""

from attrs import frozen

from lfdsl.compiler.search_settings import SearchSettings


@frozen
class Hyperparameters:
    # What the trained grammar is given, unless its source says otherwise
    search: SearchSettings = SearchSettings(  # noqa: RUF009
        beam=6, margin=10.0, entries=6, antecedents=3, silence=True, repairs=True
    )
    """The margin equals the update's, so that pruning keeps every rival that training cares for."""
    frames: int = 16
    """How many entries a span keeps where there are verbs, whose frames only the chart can tell."""
    window: int = 4
    """Accuracy on dialogues stops rising at three or four earlier turns, and time does not."""

    min_confidence: float = 0.75
    """About where one more answer is no longer worth its chance of being wrong."""

    # Calibration
    held_out_share: float = 0.15
    most_held_out: int = 600
    """Turns that the first half of the passes leave out. More would weaken the model."""
    fewest_to_calibrate: int = 100
    """With fewer labelled turns, each is needed for the weights, and the prior must serve."""
    stiffness: float = 20.0
    """How firmly the prior holds each weight. Held-out turns have only some dozens of errors."""
    most_spoilt: int = 150
    spoilt_count: float = 0.3
    """What a spoilt turn counts for, since most real turns are on the subject."""
    rare: int = 4
    words_for_rarity: int = 3000
    """A word heard no more often than that is a cause for doubt, fully so among this many words."""
    practice: int = 8
    """After this many turns that heed a phrase of logic, the model knows its scope best."""
    trust_in_logic: float = 3.0
    """How many turns must ignore a written negation, say, before the model may ignore it too."""

    # The update
    margin: float = 10.0
    """By how much a right analysis should beat the best wrong one. It sets the scale of scores."""
    longest_step: float = 0.3
    """Passive-aggressive's C. It keeps one mislabelled turn from undoing the rest."""
    deletion_margin: float = 3.0
    """By how much each right choice to keep or drop a part should beat the other choice."""
    own_context: bool = True
    """Whether a turn is also learned after the model's own wrong reading of the one before it."""
    smallest_weight: float = 0.02
    """Smaller weights are not saved. They are most of a model, and hardly change a ranking."""
    loss_tie: float = 0.3
    """In logs, losses closer than this tell two forms apart too little to learn from."""

    # Single sentences that are mixed with dialogues
    auxiliary_margin: float = 0.3
    """The share of `margin` that they ask for, so that the dialogues win where the two differ."""
    auxiliary_value: int = 3
    """The value of their own features, which should take up such a difference before others do."""

    # The schedule
    turns_in_all: int = 20_000
    """About how many turns to learn from, counting each pass. It sets the number of passes."""
    fewest_passes: int = 2
    most_passes: int = 10
    first_sentences: int = 6000
    first_uses: int = 20
    """Past so many sentences, the first lexicon takes only those with a word that has had fewer
    uses. Forced decoding is slow, and by then the rest show nothing new."""
    most_failures: int = 2
    """A turn that forced decoding fails on this often is left out, since failing is slow."""

    # The lexicon
    established: int = 3
    """How often a template must be used before other lexemes get it. Rarer ones are often noise."""
    established_share: float = 0.04
    """And what share it must have of the uses of their word class, or every word gets slow."""
    common: int = 16
    """A word that is heard more often than this must have a meaning more than once to keep it."""
    unseen_count: float = 0.05
    given_count: float = 0.7
    """The uses that an entry starts with, and that one in the source does, for its first weight."""
    new_frames: float = 0.2
    any_frame: float = 0.05
    """A verb keeps about this much of its chance for frames that it has not had, and of that any
    one frame gets at least so much. Otherwise skipping a marker is cheaper than a new frame."""
    skip_scale: float = 2.0
    """Skipping a word starts at so many times the log of how often it is skipped: a last resort."""
    unheard_skip: float = -6.0
    """Skipping a word that training never heard, such as a name that only the source lists."""
    form_scale: float = 3.0
    """What a point of a form's prior counts for."""

    # GENLEX's prior on an entry, in the units of an alignment's score
    prior_scale: float = 4.0
    """What a point of prior counts for beside the model's score, which is weak on new entries."""
    places: int = 3
    """At how many words a new supertag is tried. Forced decoding's time grows with this."""
    named: float = 3.0
    """An entity on its own name, which alignment cannot score."""
    role_hypothesis: float = -1.0
    """The least for a role that a name takes by itself. A word that says the role, such as "from",
    should win over that, but one that only tends to stand beside it should not."""
    distant_role: float = -3.0
    """A word that says a name's role from afar, as in "come back on the 11th". It does better as a
    neighbour that helps the name choose: as a function it may take the wrong name."""
    in_the_source: float = 1.5
    """For each constant of an entry that the author wrote."""
    silent_function: float = -1.5
    """A function on the silent word, which could otherwise explain anything."""
    each_entry: float = -1.0
    each_further_argument: float = -0.5
    """Of two analyses, the one with fewer and simpler entries generalises better."""
    word_habit: float = 0.3
    template_habit: float = 0.1
    """Per log of the uses of this entry, and of its template, so that analyses agree in style."""
