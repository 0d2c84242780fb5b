"""From other toolkits' files to `.lex` source."""

from lfdsl.api.files import PathLike, read_source
from lfdsl.grammar.source import Diagnostic
from lfdsl.logic.limits import DEFAULT_LIMITS, LfdslError, Limits, within_stack

TOOLKITS = ("spf", "nltk")


def convert(
    toolkit: str, *files: PathLike, limits: Limits = DEFAULT_LIMITS
) -> tuple[str, list[Diagnostic]]:
    """`.lex` source for all that could be taken, and an error for each thing that could not.

    A warning marks what was taken but will not behave quite as it did.
    """
    from lfdsl.compiler.peers.from_nltk import convert_nltk
    from lfdsl.compiler.peers.from_spf import convert_spf
    from lfdsl.compiler.writing import write_entry, write_lexicon

    if toolkit not in TOOLKITS:
        raise LfdslError(f"files are imported from {' or '.join(TOOLKITS)}, not `{toolkit}`")
    sources = [read_source(path, limits) for path in files]
    with within_stack(limits.depth):
        if toolkit == "spf":
            lexicon, problems = convert_spf(sources, limits)
            return write_lexicon(lexicon), problems
        lexicon, problems, hidden = convert_nltk(sources, limits)
        text = write_lexicon(lexicon)
    if hidden:
        text += "\n# NLTK uses only the first entry of a word and category, so it ignored these.\n"
    return text + "".join(f"# {write_entry(entry)}\n" for entry in hidden), problems
